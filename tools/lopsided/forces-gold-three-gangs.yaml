format: 1
title: One gang of three is twice as large
rules: gold
table: {width: 120, depth: 120}

terrain:
  - {kind: rock, at: [60, 60], radius: 8, height: high}

sides:
  - id: earps
    name: The Earps
    deploy: {outline: [[54, 4], [66, 4], [66, 16], [54, 16]]}
    figures:
      - {name: Wyatt Earp, rank: hero, weapons: [revolver, revolver, knife]}
      - {name: Virgil Earp, rank: sidekick, weapons: [winchester, revolver]}
      - {name: Doc Holliday, rank: sidekick, weapons: [shotgun, revolver]}
  - id: daltons
    name: The Daltons
    deploy: {outline: [[97, 79], [109, 79], [109, 91], [97, 91]]}
    figures:
      - {name: Bob Dalton, rank: hero, weapons: [revolver, revolver, knife]}
      - {name: Grat Dalton, rank: sidekick, weapons: [winchester, revolver]}
      - {name: Emmett Dalton, rank: sidekick, weapons: [shotgun, revolver]}
  - id: clantons
    name: The Clantons
    deploy: {outline: [[11, 79], [23, 79], [23, 91], [11, 91]]}
    figures:
      - {name: Ike Clanton, rank: hero, weapons: [revolver, revolver, knife]}
      - {name: Billy Clanton, rank: sidekick, weapons: [winchester, revolver]}
      - {name: Johnny Ringo, rank: sidekick, weapons: [shotgun, revolver]}
      - {name: Curly Bill, rank: hero, weapons: [winchester, revolver]}
      - {name: Frank McLaury, rank: sidekick, weapons: [winchester, knife]}
      - {name: Tom McLaury, rank: sidekick, weapons: [revolver, knife]}
