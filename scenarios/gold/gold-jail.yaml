format: 1
title: The Prisoner of San Blas
rules: gold
briefing: >-
  The band has locked up Tomás, the one guide who knows the river, and will hang him at dawn. Reach the jail and
  lead him off any edge by the end of round 12. He walks only with one of you beside him, and no enemy near.
  The village sleeps until a shot or a sentry wakes it, and a patrol is never far off. A knife makes no noise.
table: {width: 150, depth: 120}
turns: 12
options: {rising: false}

terrain:
  - {kind: road, width: 10, line: [[0, 78], [30, 75], [62, 72], [100, 74], [150, 68]]}
  - {kind: road, width: 7, line: [[98, 74], [100, 45], [94, 20], [97, 0]]}
  - kind: house
    name: Jail
    outline: [[66, 48], [84, 48], [84, 63], [66, 63]]
    doors: [[75, 63]]
    windows: [[66, 55]]
  - kind: house
    name: Cantina
    outline: [[108, 44], [132, 44], [132, 62], [108, 62]]
    doors: [[108, 53], [120, 62]]
    windows: [[120, 44]]
  - kind: house
    name: Church
    outline: [[58, 10], [84, 10], [84, 30], [58, 30]]
    doors: [[84, 20]]
    windows: [[70, 30]]
  - kind: house
    name: Smithy
    outline: [[32, 50], [48, 50], [48, 65], [32, 65]]
    doors: [[40, 65], [40, 50]]
    windows: [[48, 57]]
  - kind: house
    name: Granary
    wooden: true
    outline: [[52, 84], [70, 84], [70, 98], [52, 98]]
    doors: [[61, 98]]
    windows: [[61, 84], [70, 91]]
  - kind: ruin
    name: Old stable
    outline: [[104, 86], [124, 86], [124, 100], [104, 100]]
    doors: [[114, 86]]
    windows: [[104, 93]]
  - {kind: rock, name: Well, height: low, at: [88, 84], radius: 2.5}
  - {kind: wall, name: garden wall, height: low, line: [[26, 86], [42, 86], [42, 100]]}
  - {kind: wall, height: low, line: [[78, 104], [94, 104]]}
  - {kind: wall, height: low, line: [[52, 40], [66, 40]]}
  - {kind: fence, name: corral, line: [[110, 34], [110, 16], [134, 16], [134, 34], [120, 34]]}
  - {kind: rock, height: high, outline: [[8, 12], [22, 7], [32, 15], [27, 27], [12, 27]]}
  - {kind: brush, outline: [[8, 44], [18, 40], [24, 50], [18, 62], [8, 58]]}
  - {kind: brush, outline: [[46, 106], [58, 104], [68, 110], [60, 118], [46, 116]]}
  - {kind: brush, outline: [[132, 98], [143, 96], [148, 108], [138, 114], [130, 108]]}

horses: [[117, 23], [127, 27]]

band:
  per_team: 9
  jefe: none
  start:
    - outline: [[110, 46], [130, 46], [130, 60], [110, 60]]
    - outline: [[106, 88], [122, 88], [122, 98], [106, 98]]
  sentries:
    - {at: [80, 68], facing: south}
    - {at: [55, 56], facing: north-west, weapons: [revolver]}
    - {at: [97, 90], facing: south-west}
  events:
    - {round: 7, text: The cocks crow and the village wakes., alarm: true}
    - after_alarm: 3
      text: The patrol rides in from the north.
      riders: 3
      zone: {outline: [[86, 0], [108, 0], [108, 8], [86, 8]]}
    - round: 12
      text: The hangman's party rides in with the dawn.
      riders: 3
      zone: {outline: [[142, 56], [150, 56], [150, 82], [142, 82]]}
  difficulty:
    easy: {per_team: 6}
    hard: {per_team: 12}

objectives:
  - {kind: evacuate, side: gang, name: Tomás, civilians: [[75, 54]], wins: true}

sides:
  - id: gang
    name: The Daltons
    deploy: {outline: [[0, 84], [16, 84], [16, 120], [0, 120]]}
    figures:
      - {name: Bob Dalton, rank: hero, weapons: [revolver, revolver, knife]}
      - {name: Grat Dalton, rank: sidekick, weapons: [winchester, revolver]}
      - {name: Emmett Dalton, rank: sidekick, weapons: [shotgun, revolver]}
      - {name: Bill Dalton, rank: sidekick, weapons: [revolver, knife], dynamite: 2}
