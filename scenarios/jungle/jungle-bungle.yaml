format: 1
title: Bungle in the Jungle
rules: jungle
briefing: >-
  Brazil, 1630. A Dutch supply train winds along a cart track towards a ford, and somewhere beside that
  track the Portuguese and their allies are lying in wait. A cart is worth 2 and a mule 1. The train wins
  by getting more than half of its loads off the far end; the ambushers win by stopping it, or by holding
  more than half when a round ends. Units act as their cards are drawn, and every move is rolled.
table: {width: 96 in, depth: 60 in}

sides:
  - id: train
    name: The Dutch train
    units:
      - id: scouts
        name: Potiguara scouts
        troop: indio
        men: {usual: 20, least: 0, most: 20}
        weapons: {musket: 1, bow: 1}
      - {id: cart-guards, name: Cart guards, troop: european, men: 10, weapons: {pistol: 1, blunderbuss: 3, musket: 6}}
      - {id: mule-guards, name: Mule guards, troop: european, men: 10, weapons: {pistol: 1, blunderbuss: 3, musket: 6}}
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
        men: {usual: 15, least: 13, most: 17}
        weapons: {musket: 2, bow: 3}
      - id: hunters
        name: River hunters
        troop: indio
        men: {usual: 15, least: 13, most: 17}
        weapons: {musket: 2, bow: 3}

column:
  captains: {usual: 2, least: 1, most: 2}
  carts: {usual: 4, least: 3, most: 4}
  mules: {usual: 5, least: 5, most: 6}

terrain:
  # Jungle and swamp lie over the brush, and the track and the river clear all three.
  - {kind: brush, outline: [[0, 0], [243.84, 0], [243.84, 152.4], [0, 152.4]]}
  - kind: road
    name: Track
    width: 13
    line: [[0, 84], [11.6, 87.3], [23.6, 88.2], [35.6, 86.9], [47.2, 83.4], [58, 78], [68, 71.3],
           [78.3, 65], [89.7, 61.3], [101.7, 61.7], [113.1, 65.6], [123.1, 72.4], [132.2, 80.3],
           [142.1, 87.2], [153.4, 91.4], [165.4, 92.3], [177, 89.2], [187.5, 83.3], [197.8, 76.9],
           [208.6, 71.5], [220.1, 68], [232.1, 67.3], [243.8, 70]]
  - kind: river
    width: 17
    line: [[184, 0], [189.9, 14.6], [189.5, 30.6], [187.8, 46.5], [190.2, 62.2], [196.5, 76.9],
           [203, 91.5], [206, 107], [202.5, 122.6], [199.5, 138.2], [206, 152.4]]
  - kind: jungle
    outline: [[0, 0], [76, 0], [80, 11], [80, 20], [73, 30], [66, 42], [56, 51], [46, 60], [35, 63],
              [22, 68], [11, 65], [0, 62]]
  - kind: jungle
    outline: [[96, 0], [168, 0], [168, 16], [172, 28], [170, 40], [166, 54], [159, 61], [152, 68],
              [136, 60], [129, 54], [120, 46], [108, 39], [100, 36], [97, 27], [92, 18]]
  - kind: jungle
    outline: [[0, 108], [14, 110], [24, 108], [35, 104], [50, 104], [62, 98], [72, 90], [84, 85],
              [94, 82], [108, 88], [110, 98], [112, 108], [104, 116], [96, 128], [90, 140], [84, 152.4],
              [0, 152.4]]
  - kind: jungle
    outline: [[106, 152.4], [110, 141], [116, 130], [124, 121], [134, 112], [146, 108], [156, 108],
              [164, 111], [176, 112], [179, 120], [184, 130], [185, 141], [182, 152.4]]
  - kind: jungle
    outline: [[208, 0], [243.84, 0], [243.84, 50], [232, 48], [222, 50], [208, 40], [208, 25], [206, 13]]
  - kind: jungle
    outline: [[224, 90], [234, 90], [243.84, 88], [243.84, 152.4], [222, 152.4], [223, 139], [222, 122],
              [224, 108]]
  - kind: swamp
    outline: [[180, 96], [192, 94], [198, 108], [192, 122], [184, 112]]
  - kind: swamp
    outline: [[170, 58], [178, 46], [182, 60], [180, 72], [172, 74]]
  - {kind: rock, height: high, at: [88, 42], radius: 3.5}
  - {kind: rock, height: low, at: [124, 102], radius: 3}
  - {kind: rock, height: low, at: [214, 86], radius: 2.5}
