format: 1
title: Hold the fort
rules: gold
briefing: >-
  Your four have the gold inside the old fort, and the whole band knows it. They may come from any
  side. Keep a man by the cart, for if they hold it for two rounds it is theirs. El Jefe will ride up once
  half his men are down, but he is careful of his skin. Hunt him down by round 30, and the rest will run.
table: {width: 180, depth: 120}
options: {team: earps, band: seat}

terrain:
  # The fort: two gates, four towers, and a breach in the south wall.
  - kind: wall
    name: fort wall
    height: high
    thickness: 2
    line: [[60, 54], [60, 37], [55, 35], [53, 30], [55, 25], [60, 23], [65, 25], [67, 30],
           [113, 30], [115, 25], [120, 23], [125, 25], [127, 30], [125, 35], [120, 37], [120, 54]]
  - kind: wall
    name: south-west wall
    height: high
    thickness: 2
    line: [[60, 66], [60, 83], [55, 85], [53, 90], [55, 95], [60, 97], [65, 95], [67, 90], [90, 90]]
  - {kind: wall, name: breach, height: low, thickness: 2, line: [[90, 90], [101, 90]]}
  - kind: wall
    name: south-east wall
    height: high
    thickness: 2
    line: [[101, 90], [113, 90], [115, 95], [120, 97], [125, 95], [127, 90], [125, 85], [120, 83], [120, 66]]
  - {kind: gate, name: west gate, line: [[60, 54], [60, 66]]}
  - {kind: gate, name: east gate, line: [[120, 66], [120, 54]]}
  - kind: platform
    name: fort wall-walk
    outline: [[60, 52], [60, 37], [55, 35], [53, 30], [55, 25], [60, 23], [65, 25], [67, 30],
              [113, 30], [115, 25], [120, 23], [125, 25], [127, 30], [125, 35], [120, 37], [120, 52],
              [114, 52], [114, 36], [66, 36], [66, 52]]
  - kind: platform
    name: south-west wall-walk
    outline: [[60, 68], [60, 83], [55, 85], [53, 90], [55, 95], [60, 97], [65, 95], [67, 90],
              [86, 90], [86, 84], [66, 84], [66, 68]]
  - kind: platform
    name: south-east wall-walk
    outline: [[105, 90], [113, 90], [115, 95], [120, 97], [125, 95], [127, 90], [125, 85], [120, 83],
              [120, 68], [114, 68], [114, 84], [105, 84]]
  - {kind: stairs, outline: [[66, 44], [71, 44], [71, 52], [66, 52]]}
  - {kind: stairs, outline: [[109, 44], [114, 44], [114, 52], [109, 52]]}
  - {kind: stairs, outline: [[66, 68], [71, 68], [71, 76], [66, 76]]}
  - {kind: stairs, outline: [[109, 68], [114, 68], [114, 76], [109, 76]]}
  - kind: ruin
    name: Chapel
    outline: [[86, 37], [104, 37], [104, 51], [86, 51]]
    doors: [[95, 51]]
    windows: [[86, 44]]
  - kind: house
    name: Barracks
    outline: [[75, 70], [90, 70], [90, 83], [75, 83]]
    doors: [[90, 76.5]]
    windows: [[82, 70]]
  - {kind: rock, name: Well, at: [99, 69], radius: 2.5, height: low}

  # The country round it.
  - {kind: road, width: 10, line: [[0, 72], [18, 69], [38, 62], [60, 60], [120, 60], [142, 58], [162, 50], [180, 47]]}
  - {kind: road, width: 7, line: [[38, 62], [41, 80], [37, 100], [40, 120]]}
  - kind: ruin
    name: Old mission
    outline: [[24, 12], [42, 12], [42, 26], [24, 26]]
    doors: [[33, 26]]
    windows: [[42, 19], [24, 19]]
  - kind: ruin
    name: Goat pen
    height: low
    outline: [[14, 86], [29, 86], [29, 99], [14, 99]]
    doors: [[29, 92]]
  - kind: ruin
    name: Toll house
    outline: [[141, 74], [157, 74], [157, 88], [141, 88]]
    doors: [[149, 74]]
    windows: [[141, 81], [157, 81]]
  - {kind: wall, height: low, line: [[27, 53], [27, 41], [33, 36]]}
  - {kind: wall, height: low, line: [[140, 43], [140, 31], [150, 31]]}
  - {kind: wall, height: low, line: [[78, 102], [78, 109], [90, 109]]}
  - {kind: wall, height: low, line: [[92, 15], [106, 13]]}
  - {kind: rock, height: high, outline: [[143, 8], [153, 4], [162, 9], [160, 18], [149, 20]]}
  - {kind: rock, height: high, outline: [[52, 108], [60, 105], [67, 110], [64, 117], [54, 116]]}
  - {kind: rock, height: low, outline: [[47, 72], [51, 70], [53, 75], [49, 78]]}
  - {kind: rock, height: low, outline: [[130, 68], [134, 66], [136, 71], [131, 73]]}
  - {kind: rock, height: high, outline: [[122, 108], [130, 105], [136, 111], [131, 117], [123, 115]]}
  - {kind: brush, outline: [[64, 6], [74, 3], [84, 7], [82, 15], [70, 16]]}
  - {kind: brush, outline: [[4, 30], [13, 27], [19, 35], [16, 46], [6, 44]]}
  - {kind: brush, outline: [[98, 104], [110, 102], [115, 110], [108, 116], [98, 113]]}
  - {kind: brush, outline: [[152, 98], [164, 94], [173, 101], [169, 111], [156, 110]]}
  - {kind: brush, outline: [[156, 27], [166, 24], [174, 31], [168, 39], [158, 38]]}

fort:
  outline: [[60, 37], [55, 35], [53, 30], [55, 25], [60, 23], [65, 25], [67, 30],
            [113, 30], [115, 25], [120, 23], [125, 25], [127, 30], [125, 35], [120, 37],
            [120, 83], [125, 85], [127, 90], [125, 95], [120, 97], [115, 95], [113, 90],
            [67, 90], [65, 95], [60, 97], [55, 95], [53, 90], [55, 85], [60, 83]]
  entrances: [[60, 60], [120, 60]]
cart: {at: [90, 60]}
horses: [[75, 41], [81, 41], [101, 80], [107, 80]]

band:
  per_team: 14
  jefe: late
  wins_at_limit: true
  approaches: 2
  start:
    - outline: [[0, 26], [9, 26], [14, 54], [14, 66], [9, 94], [0, 94]]
    - outline: [[180, 26], [171, 26], [166, 54], [166, 66], [171, 94], [180, 94]]
    - outline: [[0, 0], [14, 0], [9, 26], [0, 26]]
    - outline: [[166, 0], [180, 0], [180, 26], [171, 26]]
    - outline: [[0, 94], [9, 94], [14, 120], [0, 120]]
    - outline: [[171, 94], [180, 94], [180, 120], [166, 120]]
  difficulty:
    easy: {per_team: 10, footmen: [[musket], [revolver]], riders: [[revolver]]}
    hard: {per_team: 17, extra_dice: 1}

kits:
  marksmen:
    - {weapons: [winchester, revolver]}
    - {weapons: [winchester, revolver]}
    - {weapons: [winchester, knife]}
    - {weapons: [revolver, knife]}
  raiders:
    - {weapons: [revolver, revolver, machete]}
    - {weapons: [shotgun, knife], dynamite: 1}
    - {weapons: [shotgun, revolver]}
    - {weapons: [revolver, knife], dynamite: 3}

sides:
  - id: daltons
    name: The Daltons
    figures:
      - {name: Bob Dalton, rank: hero, weapons: [revolver, revolver, knife]}
      - {name: Grat Dalton, rank: sidekick, weapons: [winchester, revolver]}
      - {name: Emmett Dalton, rank: sidekick, weapons: [shotgun, revolver]}
      - {name: Bill Dalton, rank: sidekick, weapons: [revolver, knife], dynamite: 2}
  - id: silver
    name: Silver's men
    figures:
      - {name: Lieutenant Silver, rank: hero, weapons: [revolver, revolver, knife]}
      - {name: Dutch Keller, rank: sidekick, weapons: [winchester, revolver]}
      - {name: Reno Pike, rank: sidekick, weapons: [shotgun, revolver]}
      - {name: Kid Laredo, rank: sidekick, weapons: [revolver, knife], dynamite: 2}
  - id: pinkertons
    name: The Pinkertons
    figures:
      - {name: Chief Mallory, rank: hero, weapons: [revolver, revolver, knife]}
      - {name: Agent Boone, rank: sidekick, weapons: [winchester, revolver]}
      - {name: Agent Flynn, rank: sidekick, weapons: [shotgun, revolver]}
      - {name: Agent Sayre, rank: sidekick, weapons: [revolver, knife], dynamite: 2}
  - id: earps
    name: The Earps
    figures:
      - {name: Wyatt Earp, rank: hero, weapons: [revolver, revolver, knife]}
      - {name: Virgil Earp, rank: sidekick, weapons: [winchester, revolver]}
      - {name: Doc Holliday, rank: sidekick, weapons: [shotgun, revolver]}
      - {name: Morgan Earp, rank: sidekick, weapons: [revolver, knife], dynamite: 2}
  - id: carter
    name: Carter's hunters
    figures:
      - {name: Judge Carter, rank: hero, weapons: [revolver, revolver, knife]}
      - {name: Eli Crane, rank: sidekick, weapons: [winchester, revolver]}
      - {name: Moss Tucker, rank: sidekick, weapons: [shotgun, revolver]}
      - {name: Jonah Webb, rank: sidekick, weapons: [revolver, knife], dynamite: 2}
