format: 1
title: Run to the River
rules: gold
briefing: >-
  Texas is across the Río Bravo, and the ford is in sight. Pull the cart off the east edge by the end of round 12.
  It is heavy, and moves once in a round. The band holds the ferryman's yard, it has men on the far bank, and
  its riders are a little way behind you. If they hold the cart for two rounds running, it is theirs.
table: {width: 180, depth: 110}
turns: 12
options: {rising: false}
house_rules: {cart_pulls: 1}

terrain:
  - {kind: river, name: Río Bravo, width: 20, line: [[148, 0], [142, 28], [146, 56], [154, 84], [148, 110]]}
  - {kind: road, width: 11, line: [[0, 62], [30, 60], [62, 54], [98, 58], [130, 56], [180, 52]]}
  - kind: house
    name: Ferry house
    outline: [[104, 26], [122, 26], [122, 42], [104, 42]]
    doors: [[112, 42]]
    windows: [[104, 34]]
  - kind: ruin
    name: Customs post
    outline: [[108, 70], [126, 70], [126, 84], [108, 84]]
    doors: [[126, 77]]
    windows: [[108, 77], [116, 70]]
  - {kind: ruin, name: Shrine, height: low, outline: [[58, 66], [69, 66], [69, 76], [58, 76]], doors: [[58, 71]]}
  - {kind: wall, height: low, line: [[94, 36], [94, 48]]}
  - {kind: wall, height: low, line: [[96, 68], [96, 80]]}
  - {kind: rock, height: high, outline: [[52, 24], [64, 20], [73, 28], [68, 39], [55, 38]]}
  - {kind: rock, height: high, outline: [[24, 90], [36, 86], [44, 94], [38, 104], [25, 102]]}
  - {kind: rock, height: low, at: [44, 47], radius: 3}
  - {kind: rock, height: low, at: [80, 68], radius: 3}
  - {kind: wood, name: cottonwoods, outline: [[112, 92], [128, 90], [138, 98], [130, 108], [112, 106]]}
  - {kind: wood, name: cottonwoods, outline: [[110, 4], [128, 2], [132, 14], [120, 20], [108, 15]]}
  - {kind: brush, outline: [[16, 16], [28, 12], [36, 22], [28, 32], [16, 28]]}
  - {kind: brush, outline: [[72, 88], [84, 86], [90, 96], [80, 103], [70, 98]]}
  - {kind: house, name: Boathouse, wooden: true, outline: [[166, 94], [178, 94], [178, 107], [166, 107]], doors: [[173, 94]]}
  - {kind: brush, outline: [[160, 20], [172, 16], [177, 28], [166, 34]]}

cart: {at: [22, 60]}

band:
  per_team: 10
  jefe_at: [170, 103]
  wins_at_limit: true
  start:
    - outline: [[97, 44], [132, 44], [132, 68], [97, 68]]
  events:
    - round: 4
      text: The riders have caught up with you.
      riders: 3
      zone: {outline: [[0, 36], [8, 36], [8, 84], [0, 84]]}
    - round: 7
      text: Men wade across from the far bank.
      footmen: 3
      zone: {outline: [[166, 38], [180, 38], [180, 66], [166, 66]]}
    - round: 12
      text: The rest of the band rides up.
      riders: 9
      zone: {outline: [[0, 36], [8, 36], [8, 84], [0, 84]]}
  difficulty:
    easy: {per_team: 7}
    hard: {per_team: 13}

objectives:
  - {kind: convoy, side: gang, edge: east, wins: true}
  - {kind: seize}

sides:
  - id: gang
    name: The Daltons
    deploy: {outline: [[4, 44], [26, 44], [26, 76], [4, 76]]}
    figures:
      - {name: Bob Dalton, rank: hero, weapons: [revolver, revolver, knife]}
      - {name: Grat Dalton, rank: sidekick, weapons: [winchester, revolver]}
      - {name: Emmett Dalton, rank: sidekick, weapons: [shotgun, revolver]}
      - {name: Bill Dalton, rank: sidekick, weapons: [revolver, knife], dynamite: 2}
