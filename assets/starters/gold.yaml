format: 1
title: My table
rules: gold
table: {width: 120, depth: 90}
sides:
  - id: law
    name: The law
    deploy: {outline: [[0, 0], [15, 0], [15, 90], [0, 90]]}
    figures:
      - {name: The sheriff, rank: hero, weapons: [winchester, revolver]}
      - {name: The deputy, rank: sidekick, weapons: [shotgun, revolver]}
  - id: outlaws
    name: The outlaws
    deploy: {outline: [[105, 0], [120, 0], [120, 90], [105, 90]]}
    figures:
      - {name: The kid, rank: hero, weapons: [revolver, revolver]}
      - {name: The drifter, rank: sidekick, weapons: [winchester, knife], dynamite: 1}
