format: 1
title: Noon in San Telmo
rules: gold
briefing: >-
  The gold cart has lost a linchpin in the plaza of San Telmo, with rival gangs standing round it and
  the band closing in from both ends of the street. There are no ramparts here: only doorways,
  windows and garden walls. Drive the band off, then be the last gang standing. A good first game.
table: {width: 150, depth: 110}

terrain:
  - {kind: road, width: 11, line: [[0, 60], [25, 57], [55, 55], [95, 55], [125, 53], [150, 48]]}
  - {kind: road, width: 8, line: [[75, 55], [76, 80], [72, 110]]}
  - kind: house
    name: Church
    outline: [[64, 10], [86, 10], [86, 36], [64, 36]]
    doors: [{at: [75, 36], width: 7}]
    windows: [[64, 23], [86, 23]]
  - kind: house
    name: Cantina
    outline: [[34, 28], [55, 28], [55, 45], [34, 45]]
    doors: [[46, 45], [40, 28]]
    windows: [[34, 37], [55, 37]]
  - kind: house
    name: Store
    outline: [[96, 27], [115, 27], [115, 43], [96, 43]]
    doors: [[103, 43]]
    windows: [[115, 35], [96, 35], [106, 27]]
  - kind: house
    name: Stable
    outline: [[38, 68], [60, 68], [60, 82], [50, 82], [50, 90], [38, 90]]
    doors: [[52, 68], [50, 86]]
    windows: [[38, 76], [60, 75]]
  - kind: house
    name: Jail
    outline: [[90, 67], [106, 67], [106, 82], [90, 82]]
    doors: [[90, 74]]
    windows: [[98, 67], [106, 75]]
  - kind: ruin
    name: Burnt farm
    outline: [[114, 78], [131, 78], [131, 93], [114, 93]]
    doors: [[114, 87]]
    windows: [[123, 78], [131, 86]]
  - kind: ruin
    name: Old mill
    outline: [[12, 10], [27, 10], [27, 24], [12, 24]]
    doors: [[27, 17]]
    windows: [[19, 24]]
  - {kind: rock, name: Well, at: [65, 46], radius: 2.5, height: low}
  - {kind: wall, name: churchyard wall, height: low, line: [[86, 12], [104, 12], [104, 20]]}
  - {kind: wall, name: garden wall, height: low, line: [[84, 88], [84, 97], [103, 97]]}
  - {kind: wall, name: corral, height: low, line: [[38, 70], [25, 70], [25, 84]]}
  - {kind: wall, height: low, line: [[27, 37], [27, 48]]}
  - {kind: wall, height: low, line: [[115, 63], [124, 63], [124, 69]]}
  - {kind: wall, height: low, line: [[83, 46], [90, 46]]}
  - {kind: wall, height: low, line: [[63, 64], [69, 64]]}
  - {kind: rock, height: high, outline: [[126, 8], [136, 5], [143, 12], [139, 20], [128, 18]]}
  - {kind: rock, height: high, outline: [[8, 96], [17, 93], [24, 99], [20, 106], [10, 105]]}
  - {kind: brush, outline: [[38, 6], [50, 4], [56, 12], [50, 19], [39, 16]]}
  - {kind: brush, outline: [[48, 97], [58, 92], [65, 98], [61, 106], [50, 106]]}
  - {kind: brush, outline: [[122, 27], [131, 25], [136, 32], [131, 40], [122, 38]]}
  - {kind: brush, outline: [[134, 96], [144, 94], [147, 103], [138, 107]]}

cart: {at: [76, 54]}
horses: [[30, 75], [32, 82], [94, 90]]

band:
  per_team: 5
  peasants: 4
  start:
    - outline: [[16, 32], [28, 32], [28, 76], [16, 76]]
    - outline: [[124, 32], [136, 32], [136, 76], [124, 76]]

sides:
  - id: daltons
    name: The Daltons
    deploy: {outline: [[33, 20], [116, 20], [116, 91], [33, 91]]}
    figures:
      - {name: Bob Dalton, rank: hero, weapons: [revolver, revolver, knife]}
      - {name: Grat Dalton, rank: sidekick, weapons: [winchester, revolver]}
      - {name: Emmett Dalton, rank: sidekick, weapons: [shotgun, revolver]}
      - {name: Bill Dalton, rank: sidekick, weapons: [revolver, knife], dynamite: 2}
  - id: pinkertons
    name: The Pinkertons
    deploy: {outline: [[33, 20], [116, 20], [116, 91], [33, 91]]}
    figures:
      - {name: Chief Mallory, rank: hero, weapons: [revolver, revolver, knife]}
      - {name: Agent Boone, rank: sidekick, weapons: [winchester, revolver]}
      - {name: Agent Flynn, rank: sidekick, weapons: [shotgun, revolver]}
      - {name: Agent Sayre, rank: sidekick, weapons: [revolver, knife], dynamite: 2}
  - id: earps
    name: The Earps
    deploy: {outline: [[33, 20], [116, 20], [116, 91], [33, 91]]}
    figures:
      - {name: Wyatt Earp, rank: hero, weapons: [revolver, revolver, knife]}
      - {name: Virgil Earp, rank: sidekick, weapons: [winchester, revolver]}
      - {name: Doc Holliday, rank: sidekick, weapons: [shotgun, revolver]}
      - {name: Morgan Earp, rank: sidekick, weapons: [revolver, knife], dynamite: 2}
