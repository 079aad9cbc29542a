format: 1
title: Five against three
rules: gold
table: {width: 120, depth: 90}

terrain:
  - {kind: rock, at: [60, 45], radius: 3, height: low}
  - {kind: wall, height: high, line: [[45, 15], [45, 35]]}
  - {kind: wall, height: high, line: [[75, 75], [75, 55]]}
  - {kind: wall, height: low, line: [[30, 55], [30, 70], [45, 70]]}
  - {kind: wall, height: low, line: [[90, 35], [90, 20], [75, 20]]}

sides:
  - id: earps
    name: The Earps
    deploy: {outline: [[0, 20], [12, 20], [12, 70], [0, 70]]}
    figures:
      - {name: Wyatt Earp, rank: hero, weapons: [revolver, revolver, knife]}
      - {name: Virgil Earp, rank: sidekick, weapons: [winchester, revolver]}
      - {name: Doc Holliday, rank: sidekick, weapons: [shotgun, revolver]}
      - {name: Morgan Earp, rank: sidekick, weapons: [winchester, knife]}
      - {name: Warren Earp, rank: sidekick, weapons: [revolver, knife]}
  - id: daltons
    name: The Daltons
    deploy: {outline: [[108, 20], [120, 20], [120, 70], [108, 70]]}
    figures:
      - {name: Bob Dalton, rank: hero, weapons: [revolver, revolver, knife]}
      - {name: Grat Dalton, rank: sidekick, weapons: [winchester, revolver]}
      - {name: Emmett Dalton, rank: sidekick, weapons: [shotgun, revolver]}
