# Games here are short, and the Earps win nearly all of them.
format: 1
title: Three against one
rules: gold
table: {width: 2 ft, depth: 1 ft}

sides:
  - id: earps
    name: The Earps
    deploy: {outline: [[0, 0], [10, 0], [10, 30], [0, 30]]}
    figures:
      - {name: Virgil Earp, rank: sidekick, weapons: [winchester]}
      - {name: Morgan Earp, rank: sidekick, weapons: [winchester]}
      - {name: Warren Earp, rank: sidekick, weapons: [winchester]}
  - id: daltons
    name: The Daltons
    deploy: {outline: [[50, 0], [60, 0], [60, 30], [50, 30]]}
    figures:
      - {name: Grat Dalton, rank: sidekick, weapons: [winchester]}
