format: 1
title: The Powder Cart
rules: jungle
briefing: >-
  Brazil, 1630. Two Dutch squads must bring a cart of powder along the track and off its far end. A few
  Portuguese lie hidden somewhere beside it.
table: {width: 48 in, depth: 24 in}
turns: 6

sides:
  - id: train
    name: The Dutch
    units:
      - {id: vanguard, name: Vanguard, troop: european, men: 10, weapons: {musket: 1, blunderbuss: 2}}
      - {id: guards, name: Cart guards, troop: european, men: 8, weapons: {musket: 1}}
  - id: ambush
    name: The Portuguese
    units:
      - {id: raiders, name: Olinda raiders, troop: european, men: 10, weapons: {pistol: 2, blunderbuss: 1}}

column: {carts: 1}

terrain:
  - {kind: brush, outline: [[0, 0], [121.92, 0], [121.92, 60.96], [0, 60.96]]}
  - kind: road
    name: Track
    width: 13
    line: [[0, 36], [14, 37], [28, 36], [42, 33], [56, 31], [70, 32], [84, 35], [98, 36], [110, 35], [121.9, 33]]
  - kind: jungle
    outline: [[0, 0], [62, 0], [58, 9], [46, 15], [30, 19], [14, 20], [0, 19]]
  - kind: jungle
    outline: [[0, 53], [20, 54], [40, 51], [58, 47], [76, 50], [84, 60.96], [0, 60.96]]
  - kind: jungle
    outline: [[104, 0], [121.92, 0], [121.92, 17], [112, 15], [105, 8]]
  - {kind: rock, height: low, at: [100, 52], radius: 2.5}
