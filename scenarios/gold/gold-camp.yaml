format: 1
title: El Jefe's Camp
rules: gold
briefing: >-
  El Jefe sleeps in a miner's cabin at the head of the valley, with his men round the fire and sentries on the paths.
  Take him down by the end of round 11, when he rides off with the dawn. He has one wound like any man, but he will
  keep behind the others, and once the camp wakes his outriders will come in.
table: {width: 160, depth: 120}
turns: 11
options: {rising: false}

terrain:
  - {kind: road, width: 6, line: [[30, 120], [44, 96], [70, 80], [96, 60], [116, 42]]}
  - {kind: road, width: 6, line: [[96, 60], [124, 72], [160, 76]]}
  - {kind: river, name: creek, width: 5, line: [[0, 56], [24, 62], [48, 78], [70, 98], [84, 120]]}
  - kind: house
    name: Cabin
    wooden: true
    outline: [[112, 20], [130, 20], [130, 34], [112, 34]]
    doors: [[120, 34], [112, 26]]
    windows: [[130, 27]]
  - kind: ruin
    name: Stamp mill
    outline: [[62, 28], [78, 28], [78, 42], [62, 42]]
    doors: [[78, 35], [68, 42]]
    windows: [[62, 35]]
  - {kind: rock, name: mine head, outline: [[96, 0], [160, 0], [160, 40], [148, 34], [140, 14], [118, 10], [102, 12]]}
  - {kind: rock, outline: [[0, 0], [52, 0], [46, 14], [30, 26], [12, 30], [0, 40]]}
  - {kind: rock, outline: [[112, 120], [118, 102], [136, 94], [160, 98], [160, 120]]}
  - {kind: rock, height: high, outline: [[88, 80], [97, 77], [103, 84], [97, 92], [88, 89]]}
  - {kind: rock, height: high, outline: [[48, 52], [57, 50], [61, 58], [55, 64], [47, 60]]}
  - {kind: rock, height: low, at: [108, 52], radius: 2}
  - {kind: rock, height: low, at: [72, 62], radius: 3}
  - {kind: wall, name: spoil heap, height: low, thickness: 2, line: [[88, 40], [86, 50]]}
  - {kind: wall, name: spoil heap, height: low, thickness: 2, line: [[112, 62], [124, 62]]}
  - {kind: fence, name: picket line, line: [[134, 44], [150, 50], [148, 62]]}
  - {kind: scree, outline: [[56, 4], [80, 2], [92, 10], [80, 20], [58, 18]]}
  - {kind: brush, outline: [[20, 72], [32, 72], [38, 82], [28, 90], [17, 84]]}
  - {kind: brush, outline: [[26, 38], [38, 34], [44, 42], [36, 50], [25, 48]]}
  - {kind: brush, outline: [[92, 100], [104, 98], [108, 108], [98, 114], [90, 110]]}
  - {kind: brush, outline: [[112, 78], [124, 79], [128, 87], [116, 92], [109, 86]]}

horses: [[138, 52], [141, 60]]

band:
  per_team: 7
  jefe_at: [124, 25]
  start:
    - outline: [[94, 38], [130, 38], [130, 58], [94, 58]]
  sentries:
    - {at: [78, 70], facing: south-west}
    - {at: [56, 42], facing: west}
    - {at: [110, 72], facing: south, weapons: [revolver]}
  events:
    - {round: 6, text: The watch changes and the camp stirs., alarm: true}
    - after_alarm: 3
      text: Outriders come in from the east.
      riders: 3
      zone: {outline: [[150, 66], [160, 66], [160, 90], [150, 90]]}
  difficulty:
    easy: {per_team: 4}
    hard: {per_team: 10}

objectives:
  - {kind: kill, side: gang, figure: El Jefe}

sides:
  - id: gang
    name: The Daltons
    deploy: {outline: [[0, 96], [44, 106], [44, 120], [0, 120]]}
    figures:
      - {name: Bob Dalton, rank: hero, weapons: [revolver, revolver, knife]}
      - {name: Grat Dalton, rank: sidekick, weapons: [winchester, revolver]}
      - {name: Emmett Dalton, rank: sidekick, weapons: [shotgun, revolver]}
      - {name: Bill Dalton, rank: sidekick, weapons: [revolver, knife], dynamite: 2}
