format: 1
title: A Local Quarrel
rules: camisards
briefing: >-
  Two bands from the same valley have met in the open, and neither will give way. The loser of a roll-off
  lays the scenery, and the winner picks his edge. Once a third of a side is dead or gone it must test
  its nerve every round, and the first to fail loses. A good first game; it can also be fought by night.
table: {width: 48 ps, depth: 48 ps}

sides:
  - {id: camisards, name: The Camisards, lists: [camisards]}
  - {id: catholics, name: The militia, lists: [militia]}
options: {handicap_catholics: 25}

set_up:
  - {kind: roll-off}
  - kind: scenery
    side: loser
    allow:
      - {pieces: [house], most: 3}
      - {pieces: [road], most: 1}
      - {pieces: [wood], least: 2, most: 6}
      - {pieces: [scree], most: 2}
      - {pieces: [wall], most: 5}
      - {pieces: [brush], most: 4}
      - {pieces: [hill], most: 2}
  - {kind: edge, side: winner, opposite: true}
  - {kind: deploy, side: winner, zone: {depth: 12 ps}}
  - {kind: deploy, side: loser, zone: {depth: 12 ps}}
  - {kind: roll-off}
  - {kind: start, side: winner}

objectives:
  - {kind: rout}
