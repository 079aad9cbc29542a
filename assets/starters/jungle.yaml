format: 1
title: My jungle track
rules: jungle
table: {width: 60 in, depth: 36 in}
terrain:
  - {kind: brush, outline: [[0, 0], [152.4, 0], [152.4, 91.44], [0, 91.44]]}
  - {kind: road, name: Track, width: 13, line: [[0, 45.72], [152.4, 45.72]]}
sides:
  - id: train
    name: The train
    units:
      - {id: escort, name: Soldiers, troop: european, men: 12, weapons: {musket: 1}}
  - id: ambush
    name: The ambush
    units:
      - {id: warriors, name: Warriors, troop: indio, men: 15, weapons: {musket: 1, bow: 2}}
column: {carts: 1, mules: 2}
