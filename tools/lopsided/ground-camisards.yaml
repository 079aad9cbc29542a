format: 1
title: One side starts in the woods
rules: camisards
table: {width: 32 ps, depth: 36 ps}
points: {usual: 200}

terrain:
  - {kind: wood, name: Chestnut wood, outline: [[2, 20], [22, 20], [22, 70], [2, 70]]}

sides:
  - {id: west, name: The men of Florac, lists: [militia], edge: west}
  - {id: east, name: The men of Anduze, lists: [militia], edge: east}

set_up:
  - {kind: deploy, side: west, zone: {depth: 8 ps}}
  - {kind: deploy, side: east, zone: {depth: 8 ps}}
  - {kind: roll-off}
  - {kind: start, side: winner}
