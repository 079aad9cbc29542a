format: 1
title: The ranch
rules: gold
briefing: Hold out for three rounds.
table: {width: 80, depth: 60}
turns: 3
options: {rising: false}
terrain:
  - {kind: wall, height: low, line: [[20, 20], [20, 40]]}
band:
  per_team: 4
  jefe_at: [74, 6]
  start:
    - outline: [[60, 14], [80, 14], [80, 60], [60, 60]]
objectives:
  - {kind: hold-out, side: gang}
sides:
  - id: gang
    name: The hands
    deploy: {outline: [[0, 0], [16, 0], [16, 60], [0, 60]]}
    figures:
      - {name: Ames, rank: hero, weapons: [revolver]}
      - {name: Burke, rank: sidekick, weapons: [revolver]}
