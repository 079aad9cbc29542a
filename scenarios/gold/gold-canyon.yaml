format: 1
title: Dead Mule Canyon
rules: gold
briefing: >-
  It was the short way, and it is a trap. The band has blocked the canyon ahead, and has men among the rocks on both
  sides. Get three men off the east edge by the end of round 10. Those who only run are shot in the back, but riders
  will be on your heels by round 4.
table: {width: 200, depth: 90}
turns: 10
options: {rising: false}

terrain:
  - {kind: road, width: 8, line: [[0, 47], [35, 45], [70, 52], [105, 44], [140, 40], [170, 48], [200, 45]]}
  - kind: rock
    name: north cliff
    outline: [[0, 0], [92, 0], [86, 12], [70, 24], [52, 21], [34, 27], [16, 23], [0, 28]]
  - kind: rock
    name: north cliff
    outline: [[122, 0], [200, 0], [200, 24], [184, 28], [168, 18], [148, 21], [130, 13]]
  - kind: rock
    name: south cliff
    outline: [[0, 66], [18, 69], [36, 64], [54, 72], [72, 78], [80, 90], [0, 90]]
  - kind: rock
    name: south cliff
    outline: [[112, 90], [118, 76], [134, 66], [152, 63], [168, 71], [186, 65], [200, 68], [200, 90]]
  - {kind: scree, outline: [[88, 14], [96, 2], [118, 2], [126, 14], [114, 22], [98, 22]]}
  - {kind: scree, outline: [[78, 78], [90, 68], [108, 68], [114, 78], [108, 88], [84, 88]]}
  - {kind: wall, name: barricade, height: low, thickness: 2, line: [[146, 21], [143, 36], [146, 50], [150, 63]]}
  - {kind: rock, height: high, outline: [[88, 30], [96, 27], [101, 33], [96, 39], [89, 37]]}
  - {kind: rock, height: high, outline: [[116, 52], [123, 50], [127, 56], [121, 61], [115, 58]]}
  - {kind: rock, height: low, at: [60, 38], radius: 3}
  - {kind: rock, height: low, at: [58, 59], radius: 3.5}
  - {kind: rock, height: low, at: [82, 58], radius: 3}
  - {kind: rock, height: low, at: [120, 30], radius: 3}
  - {kind: rock, height: low, at: [172, 35], radius: 3}
  - {kind: brush, outline: [[68, 29], [77, 26], [81, 34], [74, 39], [67, 36]]}
  - {kind: brush, outline: [[164, 55], [174, 53], [180, 59], [172, 65], [163, 62]]}
  - {kind: brush, outline: [[10, 52], [20, 52], [24, 59], [14, 62]]}

band:
  per_team: 8
  jefe: none
  start:
    - outline: [[150, 26], [166, 26], [166, 58], [152, 58]]
    - outline: [[98, 4], [118, 4], [118, 20], [98, 20]]
    - outline: [[86, 72], [108, 72], [108, 86], [86, 86]]
  events:
    - round: 4
      text: Riders gallop up the canyon behind you.
      riders: 3
      zone: {outline: [[0, 32], [9, 32], [9, 62], [0, 62]]}
    - round: 10
      text: The rest of the band rides up.
      riders: 3
      zone: {outline: [[0, 32], [9, 32], [9, 62], [0, 62]]}
  difficulty:
    easy: {per_team: 5}
    hard: {per_team: 11}

objectives:
  - {kind: get-away, side: gang, men: 3, edge: east}

sides:
  - id: gang
    name: The Daltons
    deploy: {outline: [[34, 34], [52, 34], [52, 56], [34, 56]]}
    figures:
      - {name: Bob Dalton, rank: hero, weapons: [revolver, revolver, knife]}
      - {name: Grat Dalton, rank: sidekick, weapons: [winchester, revolver]}
      - {name: Emmett Dalton, rank: sidekick, weapons: [shotgun, revolver]}
      - {name: Bill Dalton, rank: sidekick, weapons: [revolver, knife], dynamite: 2}
