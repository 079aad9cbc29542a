format: 1
title: The Tithe Barns
rules: camisards
briefing: >-
  The militia have seized the village's grain, and hold it in two barns at Mas Soubeyran. The Camisards
  have six rounds to burn both, or to rout the guard.
table: {width: 100, depth: 52}
points: {usual: 200, least: 200, most: 200}
options: {handicap_camisards: -25, handicap_militia: -100}
turns: 6

terrain:
  - {kind: road, width: 6, line: [[0, 27], [24, 26], [50, 28], [76, 27], [100, 24]]}
  - {kind: house, name: Near barn, outline: [[23, 37], [35, 37], [35, 46], [23, 46]], doors: [[29, 46]]}
  - {kind: house, name: Far barn, outline: [[78, 33], [91, 33], [91, 43], [78, 43]], doors: [[91, 38]]}
  - {kind: wall, height: low, line: [[34, 5], [34, 22]]}
  - {kind: wall, height: low, line: [[61, 6], [61, 22]]}
  - kind: wood
    outline: [[39, 36], [45, 32], [53, 34], [56, 41], [53, 49], [44, 50], [39, 45]]
  - kind: brush
    outline: [[2, 3], [10, 2], [14, 7], [11, 13], [3, 12]]
  - kind: scree
    outline: [[82, 4], [91, 2], [97, 6], [95, 14], [85, 13]]

sides:
  - {id: camisards, name: The Camisards, lists: [camisards], edge: west}
  - {id: militia, name: The militia, lists: [militia], edge: east}

set_up:
  - {kind: deploy, side: militia, zone: {depth: 16 ps}}
  - {kind: deploy, side: camisards, zone: {depth: 10 ps}}
  - {kind: start, side: camisards}

objectives:
  - {kind: burn, side: camisards, at_least: 2, wins: true}
  - {kind: rout}
