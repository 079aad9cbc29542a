format: 1
title: The Diggers
rules: gold
briefing: >-
  The map was right, but others have read it too. Peasants are digging by the old chapel, under the guns of a few
  bandoleros. Have more men than they do on the diggings when round 8 ends. Do not dawdle, and do not rush in:
  more of the band will ride down the north road, and more again will come up the arroyo.
table: {width: 160, depth: 110}
turns: 8
options: {rising: false}

terrain:
  - {kind: road, width: 9, line: [[0, 68], [30, 66], [60, 70], [92, 76], [125, 72], [160, 78]]}
  - {kind: road, name: north road, width: 7, line: [[125, 72], [128, 45], [120, 20], [124, 0]]}
  - {kind: river, name: arroyo, width: 6, line: [[52, 110], [62, 98], [90, 94], [120, 98], [160, 92]]}
  - kind: ruin
    name: Chapel
    outline: [[84, 16], [106, 16], [106, 30], [84, 30]]
    doors: [[95, 30], [84, 23]]
    windows: [[106, 23]]
  - kind: ruin
    name: Shepherd's hut
    height: low
    outline: [[44, 38], [57, 38], [57, 50], [44, 50]]
    doors: [[44, 44]]
  - {kind: wall, name: graveyard wall, height: low, line: [[78, 34], [78, 48]]}
  - {kind: wall, name: graveyard wall, height: low, line: [[78, 54], [78, 66]]}
  - {kind: wall, name: graveyard wall, height: low, line: [[116, 64], [116, 52]]}
  - {kind: wall, height: low, line: [[34, 78], [46, 80]]}
  - {kind: wall, height: low, line: [[136, 50], [136, 62]]}
  - {kind: rock, height: low, outline: [[64, 55], [69, 53], [71, 59], [66, 61]]}
  - {kind: rock, height: low, at: [117, 40], radius: 3}
  - {kind: rock, height: high, outline: [[22, 14], [34, 9], [44, 16], [40, 26], [26, 27]]}
  - {kind: rock, height: high, outline: [[138, 14], [149, 10], [156, 18], [152, 29], [141, 27]]}
  - {kind: rock, height: high, outline: [[14, 98], [24, 95], [30, 102], [24, 108], [14, 107]]}
  - {kind: brush, outline: [[56, 12], [68, 8], [76, 16], [70, 27], [58, 25]]}
  - {kind: brush, outline: [[62, 78], [72, 77], [78, 84], [70, 89], [60, 86]]}
  - {kind: brush, outline: [[22, 46], [30, 44], [34, 52], [28, 58], [21, 55]]}
  - {kind: brush, outline: [[134, 100], [146, 98], [152, 105], [140, 109]]}

dig: {at: [97, 50], radius: 5, guarded: false}

band:
  per_team: 4
  peasants: 3
  jefe: none
  start:
    - outline: [[118, 36], [146, 36], [146, 68], [118, 68]]
  events:
    - round: 4
      text: Riders come down the north road.
      riders: 3
      zone: {outline: [[110, 0], [136, 0], [136, 9], [110, 9]]}
    - round: 6
      text: Men climb out of the arroyo.
      footmen: 3
      zone: {outline: [[96, 102], [132, 102], [132, 110], [96, 110]]}
    - round: 8
      text: More riders top the rise.
      riders: 2
      zone: {outline: [[150, 62], [160, 62], [160, 88], [150, 88]]}
  difficulty:
    easy: {per_team: 1}
    hard: {per_team: 7}

objectives:
  - {kind: hold, side: gang, name: The diggings, zone: {outline: [[88, 41], [106, 41], [106, 59], [88, 59]]}}

sides:
  - id: gang
    name: The Daltons
    deploy: {outline: [[0, 40], [14, 40], [14, 90], [0, 90]]}
    figures:
      - {name: Bob Dalton, rank: hero, weapons: [revolver, revolver, knife]}
      - {name: Grat Dalton, rank: sidekick, weapons: [winchester, revolver]}
      - {name: Emmett Dalton, rank: sidekick, weapons: [shotgun, revolver]}
      - {name: Bill Dalton, rank: sidekick, weapons: [revolver, knife], dynamite: 2}
