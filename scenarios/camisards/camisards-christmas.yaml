format: 1
title: Christmas Night
rules: camisards
briefing: >-
  Mas de Cauvy, 24 December 1702. Jean Cavalier's men are keeping Christmas at a farm when the king's
  troops come upon them. The Camisards choose their side and lay out the farm and its fields. The
  Catholics may mix royal troops with militia. The first group to fail a rout test loses.
table: {width: 48 ps, depth: 48 ps}
points: {usual: 300, least: 200, most: 500}

sides:
  - {id: camisards, name: The Camisards, lists: [camisards]}
  - {id: catholics, name: The royal army, lists: [royal, militia]}

set_up:
  - {kind: edge, side: camisards, opposite: true}
  - kind: scenery
    side: camisards
    allow:
      - {pieces: [house], least: 2, most: 4, zone: {part: own-third}}
      - {pieces: [road], most: 2}
      - {pieces: [wood], least: 2, most: 6}
      - {pieces: [wall], least: 2, most: 6}
  - {kind: roll-off}
  - {kind: choose-order, side: winner}
  - {kind: deploy, side: first, zone: {depth: 8 ps}}
  - {kind: deploy, side: second, zone: {depth: 8 ps}}
  - {kind: start, side: second}

objectives:
  - {kind: rout}
