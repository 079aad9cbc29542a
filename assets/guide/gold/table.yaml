format: 1
title: The Cart at Dry Wells
rules: gold
briefing: >-
  Bandoleros have stopped the gold cart at Dry Wells, and two rustlers are watching from the farm.
  Drive off the band, see off the rustlers, and the gold is yours.
table: {width: 100, depth: 50}
options: {band_dice: 1, rising: false}

terrain:
  - {kind: road, width: 9, line: [[0, 25], [22, 23], [48, 22], [74, 24], [100, 21]]}
  - kind: house
    name: Post house
    outline: [[3, 2], [17, 2], [17, 13], [3, 13]]
    doors: [[10, 13]]
    windows: [[17, 7]]
  - kind: house
    name: Farm
    outline: [[82, 2], [97, 2], [97, 13], [82, 13]]
    doors: [[89, 13]]
    windows: [[82, 7]]
  - {kind: wall, name: Yard wall, height: low, line: [[17, 3], [31, 3], [31, 13]]}
  - {kind: wall, name: Trough, height: low, line: [[37, 14], [37, 20]]}
  - {kind: wall, name: Corral wall, height: high, thickness: 2, line: [[0, 32], [12, 32]]}
  - {kind: gate, name: Corral gate, line: [[12, 32], [22, 32]]}
  - {kind: wall, name: Corral wall, height: high, thickness: 2, line: [[22, 32], [34, 32], [34, 50]]}
  - {kind: platform, outline: [[28, 32], [34, 32], [34, 50], [28, 50]]}
  - {kind: wall, name: Farm wall, height: low, line: [[82, 3], [64, 3], [64, 13]]}
  - {kind: rock, name: Well, at: [43, 8], radius: 2.5, height: low}
  - {kind: rock, height: high, outline: [[84, 36], [90, 33], [97, 36], [96, 43], [86, 43]]}
  - {kind: brush, outline: [[42, 38], [50, 35], [58, 38], [56, 44], [44, 44]]}

cart: {at: [50, 22]}
horses: [[16, 38.5]]

band:
  temperament: bold
  per_team: 1
  peasants: 3
  jefe: late
  footmen: [[revolver], [musket]]
  start:
    - outline: [[57, 17], [60, 17], [60, 27], [57, 27]]

sides:
  - id: rangers
    name: The rangers
    deploy: {outline: [[2, 2], [30, 2], [30, 48], [2, 48]]}
    figures:
      - {name: Captain Reyes, rank: hero, weapons: [revolver, revolver, knife]}
      - {name: Long Tom, rank: sidekick, weapons: [winchester]}
      - {name: Powder Pete, rank: sidekick, weapons: [winchester, knife], dynamite: 1}
      - {name: Kid Ortega, rank: sidekick, weapons: [revolver]}
  - id: rustlers
    name: The rustlers
    deploy: {outline: [[64, 2], [98, 2], [98, 43], [64, 43]]}
    figures:
      - {name: Slim Harper, rank: sidekick, weapons: [revolver]}
      - {name: Red Doyle, rank: sidekick, weapons: [revolver]}

# The guide has no room to teach the band's seizing of the cart.
objectives: [{kind: rout}]
