format: 1
title: Many against few
rules: camisards
table: {width: 40 ps, depth: 36 ps}
points: {usual: 200}

terrain:
  - {kind: road, width: 6, line: [[0, 45], [100, 45]]}

sides:
  - {id: west, name: The men of Florac, lists: [militia], edge: west}
  - {id: east, name: The men of Anduze, lists: [militia], edge: east}

set_up:
  - {kind: deploy, side: west, zone: {depth: 8 ps}}
  - {kind: deploy, side: east, zone: {depth: 8 ps}}
  - {kind: roll-off}
  - {kind: start, side: winner}

options: {handicap_east: 100, handicap_west: -25}
