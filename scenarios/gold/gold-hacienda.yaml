format: 1
title: Fire at the Hacienda
rules: gold
briefing: >-
  The band keeps its powder and fodder at Las Ánimas. Burn two of the three buildings by the end of round 11: a man
  who stands against a wall as a round ends may set it alight, and wood catches best. The garrison sleeps, but the
  first flames will wake it, and the vaqueros will ride in from the range.
table: {width: 160, depth: 120}
turns: 11
options: {rising: false}

terrain:
  - {kind: road, width: 9, line: [[0, 104], [40, 106], [78, 108], [96, 96], [96, 70]]}
  - {kind: road, width: 7, line: [[78, 108], [120, 112], [160, 106]]}
  - {kind: wall, name: yard wall, height: high, thickness: 2, line: [[54, 58], [54, 94], [90, 94]]}
  - {kind: wall, name: breach, height: low, thickness: 2, line: [[54, 46], [54, 58]]}
  - {kind: wall, name: yard wall, height: high, thickness: 2, line: [[54, 46], [54, 24], [96, 24]]}
  - {kind: wall, name: garden wall, height: low, thickness: 2, line: [[96, 24], [112, 24]]}
  - {kind: wall, name: yard wall, height: high, thickness: 2, line: [[112, 24], [142, 24], [142, 94], [102, 94]]}
  - {kind: gate, name: main gate, open: true, line: [[90, 94], [102, 94]]}
  - kind: house
    name: Barn
    wooden: true
    outline: [[62, 70], [82, 70], [82, 86], [62, 86]]
    doors: [[82, 78]]
  - kind: house
    name: Powder store
    wooden: true
    outline: [[118, 32], [134, 32], [134, 45], [118, 45]]
    doors: [[126, 45]]
  - kind: house
    name: Casa Grande
    outline: [[112, 60], [136, 60], [136, 84], [112, 84]]
    doors: [[112, 72], [124, 60]]
    windows: [[112, 80], [124, 84], [112, 64]]
  - {kind: ruin, name: Bake oven, height: low, outline: [[70, 32], [82, 32], [82, 42], [70, 42]], doors: [[76, 42]]}
  - {kind: rock, name: Well, height: low, at: [94, 56], radius: 2.5}
  - {kind: fence, name: corral, line: [[44, 66], [20, 66], [20, 90], [44, 90], [44, 78]]}
  - {kind: rock, height: high, outline: [[26, 30], [35, 27], [41, 34], [36, 42], [27, 40]]}
  - {kind: rock, height: low, at: [88, 12], radius: 3}
  - {kind: brush, outline: [[40, 6], [54, 3], [66, 8], [60, 16], [44, 17]]}
  - {kind: brush, outline: [[104, 4], [118, 3], [126, 10], [118, 17], [105, 14]]}
  - {kind: brush, outline: [[146, 44], [156, 42], [159, 56], [149, 62]]}
  - {kind: brush, outline: [[4, 54], [12, 52], [16, 60], [8, 66]]}

horses: [[28, 74], [34, 83]]

band:
  per_team: 6
  jefe: none
  start:
    - outline: [[114, 62], [134, 62], [134, 82], [114, 82]]
    - outline: [[86, 40], [114, 40], [114, 58], [86, 58]]
  sentries:
    - {at: [60, 52], facing: west}
    - {at: [104, 31], facing: north}
    - {at: [96, 100], facing: south-west, weapons: [revolver]}
  events:
    - {round: 6, text: The cook is up and sees you., alarm: true}
    - after_alarm: 2
      text: Vaqueros ride in from the range.
      riders: 3
      zone: {outline: [[146, 98], [160, 98], [160, 118], [146, 118]]}
    - round: 11
      text: The main body of the band comes home.
      riders: 3
      zone: {outline: [[0, 94], [8, 94], [8, 118], [0, 118]]}
  difficulty:
    easy: {per_team: 3}
    hard: {per_team: 9}

objectives:
  - {kind: burn, side: gang, at_least: 2, wins: true}

sides:
  - id: gang
    name: The Daltons
    deploy: {outline: [[0, 0], [14, 0], [14, 44], [0, 44]]}
    figures:
      - {name: Bob Dalton, rank: hero, weapons: [revolver, revolver, knife]}
      - {name: Grat Dalton, rank: sidekick, weapons: [winchester, revolver]}
      - {name: Emmett Dalton, rank: sidekick, weapons: [shotgun, revolver]}
      - {name: Bill Dalton, rank: sidekick, weapons: [revolver, knife], dynamite: 2}
