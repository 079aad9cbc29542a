format: 1
title: Jungle Patrol
rules: jungle
briefing: >-
  A first game of the jungle rules, with two units a side. One Dutch company and its scouts must bring two
  carts and three mules over the ford and off the far end; a cart is worth 2 and a mule 1, and more than half
  wins. Two Portuguese units lie hidden beside the track. Scouts spot an ambush three times as often as
  Europeans do, and a gun that has been fired takes a whole card to reload.
table: {width: 60 in, depth: 36 in}

sides:
  - id: train
    name: The Dutch patrol
    units:
      - id: scouts
        name: Potiguara scouts
        troop: indio
        men: {usual: 14, least: 10, most: 20}
        weapons: {musket: 1, bow: 1}
      - id: company
        name: Dutch soldiers
        troop: european
        men: {usual: 12, least: 10, most: 15}
        weapons: {pistol: 1, blunderbuss: 3, musket: 6}
  - id: ambush
    name: The Portuguese
    units:
      - id: soldiers
        name: Olinda soldiers
        troop: european
        men: {usual: 12, least: 10, most: 15}
        weapons: {pistol: 1, blunderbuss: 3, musket: 6}
      - id: warriors
        name: Tabajara warriors
        troop: indio
        men: {usual: 15, least: 10, most: 20}
        weapons: {musket: 2, bow: 3}

column: {captains: 1, carts: 2, mules: 3}

terrain:
  # Jungle and swamp lie over the brush, and the track and the river clear all three.
  - {kind: brush, outline: [[0, 0], [152.4, 0], [152.4, 91.44], [0, 91.44]]}
  - kind: road
    name: Track
    width: 13
    line: [[0, 52], [11.3, 53.9], [22.6, 52.4], [33.4, 48.5], [43.8, 43.8], [54.6, 39.6],
           [65.8, 37.4], [77.1, 38.9], [87.2, 44.2], [97.3, 49.7], [108.4, 52.6], [119.8, 52.6],
           [131.1, 50.4], [142, 46.8], [152.4, 42]]
  - kind: river
    width: 14
    line: [[118, 0], [122.5, 8.4], [124, 17.9], [123.4, 27.4], [122.3, 37], [122.1, 46.5], [123.8, 56],
           [127.4, 64.8], [132.1, 73.2], [134.7, 82.4], [132, 91.4]]
  - kind: jungle
    outline: [[0, 0], [58, 0], [56, 14], [42, 26], [34, 31], [22, 34], [11, 33], [0, 34]]
  - kind: jungle
    outline: [[70, 0], [106, 0], [110, 16], [104, 32], [90, 28], [74, 18]]
  - kind: jungle
    outline: [[0, 70], [15, 72], [26, 70], [35, 64], [48, 62], [66, 55], [80, 60], [82, 76], [74, 91.44],
              [0, 91.44]]
  - kind: jungle
    outline: [[94, 91.44], [96, 74], [108, 68], [118, 76], [120, 91.44]]
  - kind: jungle
    outline: [[136, 0], [152.4, 0], [152.4, 26], [138, 28], [136, 12]]
  - kind: swamp
    outline: [[138, 60], [150, 58], [152.4, 72], [144, 74]]
  - {kind: rock, height: high, at: [64, 20], radius: 3}
  - {kind: rock, height: low, at: [88, 66], radius: 2.5}
