format: 1
title: The Abbé du Chayla
rules: camisards
briefing: >-
  Pont-de-Montvert, 24 July 1702: the killing that began the war. The Camisards are at the door of the
  abbé's house, by the bridge. He has four men with him, and the rest of the militia may come on from round
  2. The Camisards win by killing him, and the militia by getting him off the table. A failed rout test
  also loses.
table: {width: 48 ps, depth: 48 ps}
points: {usual: 300, least: 200, most: 300}
house_rules: {rout_one_in: 2, foot_move: 9}

terrain:
  - {kind: road, name: Main street, width: 8, line: [[58, 0], [62, 18], [60, 40], [60, 72], [56, 92], [62, 120]]}
  - {kind: road, name: Quay, width: 6, line: [[0, 50], [30, 51], [60, 51], [90, 50], [120, 48]]}
  - {kind: river, name: Tarn, width: 3 ps, line: [[0, 61], [22, 62], [44, 60], [76, 60], [98, 58], [120, 59]]}
  - {kind: bridge, width: 9, line: [[60, 53], [60, 67]]}
  - kind: house
    name: Abbé's house
    outline: [[66, 32], [82, 32], [82, 45], [66, 45]]
    doors: [[71, 45], [78, 32]]
    windows: [[66, 38], [78.5, 45], [82, 38]]
  - {kind: house, outline: [[36, 31], [52, 31], [52, 42], [36, 42]], doors: [[44, 42]], windows: [[52, 36], [36, 36]]}
  - {kind: house, outline: [[40, 9], [51, 9], [51, 23], [40, 23]], doors: [[51, 16]], windows: [[45, 23]]}
  - {kind: house, outline: [[70, 9], [84, 11], [82.6, 21], [68.6, 19]], doors: [[69.3, 14]], windows: [[75.6, 20]]}
  - {kind: house, outline: [[93, 31], [107, 30], [107.7, 40], [93.7, 41]], doors: [[100.7, 40.5]], windows: [[93.35, 36]]}
  - {kind: house, outline: [[12, 32], [26, 33], [25.3, 43], [11.3, 42]], doors: [[18.3, 42.5]], windows: [[25.65, 38]]}
  - {kind: wall, height: low, line: [[10, 22], [30, 23], [31, 10]]}
  - {kind: wall, height: low, line: [[93, 10], [93, 21], [110, 20]]}
  - {kind: wall, height: low, line: [[68, 78], [86, 76]]}
  - {kind: wall, height: low, line: [[30, 78], [48, 80]]}
  - kind: wood
    outline: [[6, 87], [13, 84], [20, 82], [25, 87], [31, 90], [36, 97], [35, 103], [30, 108],
              [24, 113], [16, 114], [10, 110], [6, 107], [3, 99], [5, 92]]
  - kind: wood
    outline: [[88, 93], [94, 89], [100, 87], [108, 89], [114, 90], [115, 98], [116, 105], [111, 110],
              [104, 113], [94, 113], [89, 109], [86, 100]]
  - kind: scree
    outline: [[100, 69], [105, 65], [111, 68], [115, 70], [116, 72], [114, 77], [108, 78], [104, 80],
              [98, 77], [97, 70]]
  - kind: brush
    outline: [[68, 92], [74, 88], [78, 89], [80, 95], [81, 102], [78, 107], [74, 106], [71, 105],
              [67, 102], [67, 94]]
  - kind: brush
    outline: [[7, 70], [13, 69], [19, 69], [21, 72], [22, 75], [19, 78], [15, 79], [9, 79], [5, 75],
              [6, 71]]

sides:
  - {id: camisards, name: The Camisards, lists: [camisards]}
  - {id: catholics, name: The militia, lists: [militia]}

set_up:
  - {kind: deploy, side: catholics, only: ward, zone: {indoors: true}}
  - {kind: deploy, side: catholics, at_most: 4, zone: {indoors: true}}
  - {kind: deploy, side: camisards, exactly: half, zone: {near_house: 8 ps, indoors: false}}
  - {kind: deploy, side: camisards, zone: {part: south-half}}
  - {kind: start, side: catholics}

special:
  - {kind: ward, side: catholics, name: The abbé, lives: 1, free: true, look: priest}
  - {kind: reserves, side: catholics, rolls: [5, 4, 3, 2], zone: {part: north-half, at_edge: true}}

objectives:
  - {kind: escape, side: catholics}
  - {kind: kill-ward, side: camisards}
  - {kind: rout}
