format: 1
title: Night at the Mission
rules: gold
briefing: >-
  The padre has given you his yard for the night, but the band is here before you have the cart inside. Last until
  the end of round 9, and do not let them hold the cart for two rounds running. They come in three waves, from any
  side. Keep an eye on the east gate: somebody in the mission has been paid to draw the bar.
table: {width: 160, depth: 120}
turns: 9
options: {rising: false}

terrain:
  - {kind: road, width: 9, line: [[0, 66], [28, 63], [54, 62], [106, 62], [134, 60], [160, 54]]}
  - {kind: wall, name: yard wall, height: high, thickness: 2, line: [[54, 56], [54, 40], [66, 40]]}
  - {kind: wall, name: yard wall, height: high, thickness: 2, line: [[94, 40], [106, 40], [106, 56]]}
  - {kind: wall, name: yard wall, height: high, thickness: 2, line: [[106, 68], [106, 84], [94, 84]]}
  - {kind: wall, name: garden wall, height: low, thickness: 2, line: [[94, 84], [66, 84]]}
  - {kind: wall, name: yard wall, height: high, thickness: 2, line: [[66, 84], [54, 84], [54, 68]]}
  - {kind: gate, name: west gate, open: true, line: [[54, 56], [54, 68]]}
  - {kind: gate, name: east gate, line: [[106, 68], [106, 56]]}
  - kind: house
    name: Mission
    outline: [[66, 24], [94, 24], [94, 46], [66, 46]]
    doors: [{at: [80, 46], width: 7}]
    windows: [[66, 32], [94, 32], [80, 24]]
  - {kind: rock, name: Well, height: low, at: [64, 75], radius: 2.5}
  - {kind: wall, name: trough, height: low, line: [[96, 72], [96, 78]]}
  - {kind: ruin, name: Kiln, outline: [[20, 26], [34, 26], [34, 38], [20, 38]], doors: [[34, 32]], windows: [[27, 38]]}
  - kind: ruin
    name: Sheepfold
    height: low
    outline: [[122, 82], [140, 82], [140, 96], [122, 96]]
    doors: [[140, 89]]
  - {kind: wall, height: low, line: [[62, 102], [76, 104]]}
  - {kind: wall, height: low, line: [[126, 30], [126, 44]]}
  - {kind: rock, height: high, outline: [[22, 88], [33, 85], [39, 93], [33, 102], [22, 99]]}
  - {kind: rock, height: high, outline: [[134, 8], [146, 5], [153, 13], [147, 22], [136, 20]]}
  - {kind: wood, name: orchard, outline: [[86, 98], [102, 96], [110, 104], [102, 113], [86, 111]]}
  - {kind: brush, outline: [[44, 6], [56, 4], [61, 12], [53, 19], [43, 15]]}
  - {kind: brush, outline: [[102, 8], [114, 7], [118, 16], [108, 21]]}

fort:
  outline: [[54, 40], [66, 40], [66, 24], [94, 24], [94, 40], [106, 40], [106, 84], [54, 84]]
  entrances: [[54, 62], [106, 62]]
cart: {at: [30, 63]}

band:
  per_team: 9
  jefe: none
  start:
    - outline: [[0, 0], [30, 0], [30, 8], [0, 12]]
    - outline: [[0, 108], [20, 112], [20, 120], [0, 120]]
    - outline: [[151, 30], [160, 30], [160, 78], [151, 78]]
  events:
    - {round: 2, text: A second wave comes out of the dark., footmen: 6}
    - {round: 4, text: The east gate swings open., opens: east gate}
    - round: 4
      text: Riders spur for it.
      riders: 5
      zone: {outline: [[151, 30], [160, 30], [160, 78], [151, 78]]}
  difficulty:
    easy: {per_team: 6}
    hard: {per_team: 12}

objectives:
  - {kind: hold-out, side: gang}
  - {kind: seize}

sides:
  - id: gang
    name: The Daltons
    deploy: {outline: [[58, 44], [102, 44], [102, 80], [58, 80]]}
    figures:
      - {name: Bob Dalton, rank: hero, weapons: [revolver, revolver, knife]}
      - {name: Grat Dalton, rank: sidekick, weapons: [winchester, revolver]}
      - {name: Emmett Dalton, rank: sidekick, weapons: [shotgun, revolver]}
      - {name: Bill Dalton, rank: sidekick, weapons: [revolver, knife], dynamite: 2}
