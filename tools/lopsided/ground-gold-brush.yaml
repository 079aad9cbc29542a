format: 1
title: One gang starts in the brush
rules: gold
table: {width: 80, depth: 90}

terrain:
  - {kind: brush, name: Mesquite, outline: [[52, 15], [80, 15], [80, 75], [52, 75]]}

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
    deploy: {outline: [[54, 20], [66, 20], [66, 70], [54, 70]]}
    figures:
      - {name: Bob Dalton, rank: hero, weapons: [revolver, revolver, knife]}
      - {name: Grat Dalton, rank: sidekick, weapons: [winchester, revolver]}
      - {name: Emmett Dalton, rank: sidekick, weapons: [shotgun, revolver]}
