format: 1
title: The Burning of the Cévennes
rules: camisards
briefing: >-
  Autumn 1703. The army has orders to empty the hill villages and burn them. In five rounds it scores a
  point for each house set on fire and each villager led off the table, while the Camisards come down to
  stop it. Each side scores a point for every man killed, and 5 for a rout.
table: {width: 48 ps, depth: 48 ps}
points: {usual: 300, least: 200, most: 500}

sides:
  - {id: camisards, name: The Camisards, lists: [camisards], edge: south}
  - {id: catholics, name: The royal army, lists: [royal], edge: north}
turns: 5
options: {handicap_camisards: 25}

set_up:
  - kind: scenery
    side: catholics
    in_turn: true
    allow:
      - {pieces: [house], least: 3, most: 3, zone: {part: north-third}}
      - {pieces: [wood, scree, wall], least: 3, most: 7, zone: {part: middle-third}}
      - {pieces: [brush, hill], least: 2, most: 4, zone: {part: south-third}}
  - {kind: civilians, side: camisards, free: royal/fusilier, zone: {part: north-third}}
  - {kind: deploy, side: catholics, zone: {depth: 8 ps}}
  - {kind: deploy, side: camisards, zone: {depth: 8 ps}}
  - {kind: roll-off}
  - {kind: start, side: winner}

objectives:
  - {kind: evacuate, side: catholics}
  - {kind: burn, side: catholics}
  - {kind: kills}
  - {kind: rout, vp: 5}
