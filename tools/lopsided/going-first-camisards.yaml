format: 1
title: One side always fires first
rules: camisards
table: {width: 20 ps, depth: 24 ps}
points: {usual: 200}
ranks:
  militia/militiaman: {aim: 3, points: 12}

terrain:
  - {kind: road, width: 6, line: [[0, 30], [50, 30]]}

sides:
  - {id: west, name: The men of Florac, lists: [militia], edge: west}
  - {id: east, name: The men of Anduze, lists: [militia], edge: east}

set_up:
  - {kind: deploy, side: west, zone: {depth: 8 ps}}
  - {kind: deploy, side: east, zone: {depth: 8 ps}}
  - {kind: start, side: west}
