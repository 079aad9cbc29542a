format: 1
title: One gang starts behind walls
rules: gold
table: {width: 70, depth: 90}

terrain:
  - {kind: wall, name: North wall, height: low, line: [[13, 20], [13, 42]]}
  - {kind: wall, name: South wall, height: low, line: [[13, 48], [13, 70]]}
  - {kind: rock, at: [26, 45], radius: 3, height: low}

sides:
  - id: earps
    name: The Earps
    deploy: {outline: [[0, 20], [12, 20], [12, 70], [0, 70]]}
    figures:
      - {name: Wyatt Earp, rank: hero, weapons: [revolver, revolver, knife]}
      - {name: Virgil Earp, rank: sidekick, weapons: [winchester, revolver]}
      - {name: Doc Holliday, rank: sidekick, weapons: [shotgun, revolver]}
  - id: daltons
    name: The Daltons
    deploy: {outline: [[58, 20], [70, 20], [70, 70], [58, 70]]}
    figures:
      - {name: Bob Dalton, rank: hero, weapons: [revolver, revolver, knife]}
      - {name: Grat Dalton, rank: sidekick, weapons: [winchester, revolver]}
      - {name: Emmett Dalton, rank: sidekick, weapons: [shotgun, revolver]}
