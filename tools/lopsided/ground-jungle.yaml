format: 1
title: Nowhere to hide near the track
rules: jungle
table: {width: 110, depth: 260}

terrain:
  - {kind: brush, outline: [[0, 235], [50, 235], [50, 260], [0, 260]]}
  - {kind: road, width: 13, line: [[0, 40], [110, 40]]}

sides:
  - id: train
    name: The Dutch
    units:
      - {id: company, name: Dutch soldiers, troop: european, men: 9, weapons: {musket: 1}}
  - id: ambush
    name: The Portuguese
    units:
      - {id: soldiers, name: Olinda soldiers, troop: european, men: 9, weapons: {musket: 1}}

column: {mules: 3}
