format: 1
title: The Ambush
rules: camisards
briefing: >-
  A royal column is on the march, and the Camisards have chosen their ground. They lay the scenery and
  deploy last, as close as 8 paces. After five rounds or a rout, each side scores a point for every enemy
  killed or still demoralised on the table. With the convoy, the column scores 10 more by bringing it off
  the far edge.
table: {width: 48 ps, depth: 48 ps}

sides:
  - {id: camisards, name: The Camisards, lists: [camisards]}
  - {id: catholics, name: The royal army, lists: [royal]}
turns: 5
house_rules: {slow_move: 9}
variants:
  convoy: The column has a convoy, worth 10 VP.

set_up:
  - kind: scenery
    side: camisards
    allow:
      - {pieces: [house], most: 2}
      - {pieces: [road], most: 1}
      - {pieces: [wood], least: 2, most: 6}
      - {pieces: [scree], most: 2}
      - {pieces: [wall], most: 5}
      - {pieces: [brush], most: 4}
      - {pieces: [hill], most: 2}
  - {kind: edge, side: catholics}
  - {kind: convoy, when: convoy, side: catholics, zone: {from_other_edges: 12 ps}}
  - {kind: deploy, side: catholics, zone: {from_other_edges: 12 ps}}
  - {kind: deploy, side: camisards, zone: {from_enemies: 8 ps}}
  - {kind: roll-off}
  - {kind: start, side: winner}

special:
  - {kind: leaving, side: catholics, edges: far}
  - {kind: leaving, side: camisards, from_turn: 3}

objectives:
  - {kind: kills}
  - {kind: demoralised}
  - {kind: convoy, when: convoy, side: catholics, vp: 10}
