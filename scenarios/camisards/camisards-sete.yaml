format: 1
title: The Landing at Sète
rules: camisards
briefing: >-
  28 July 1710. English seamen and marines have come ashore and are plundering the port, and a French
  force is marching in across the fields to throw them out. The fight ends when either group fails a rout
  test. Each man killed is worth a point and the rout 5, and the higher score wins.
table: {width: 48 ps, depth: 48 ps}
points: {usual: 500, least: 500, most: 1000}

sides:
  - {id: french, name: The French, lists: [royal], edge: north}
  - {id: english, name: The English, lists: [english], edge: south}

set_up:
  - kind: scenery
    side: english
    in_turn: true
    allow:
      - {pieces: [house], least: 4, most: 7, zone: {part: south-half}}
      - {pieces: [road], most: 1, zone: {part: south-half}}
      - {pieces: [wood, hill, wall, brush], least: 3, most: 8, zone: {part: north-half}}
      - {pieces: [wall], most: 4, zone: {part: south-half}}
  - {kind: deploy, side: english, zone: {part: south-half}}
  - {kind: deploy, side: french, zone: {depth: 8 ps}}
  - {kind: roll-off}
  - {kind: start, side: winner}

objectives:
  - {kind: kills}
  - {kind: rout, vp: 5}
