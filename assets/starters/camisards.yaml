format: 1
title: My valley
rules: camisards
table: {width: 48 ps, depth: 48 ps}
sides:
  - {id: camisards, name: The Camisards, lists: [camisards]}
  - {id: catholics, name: The militia, lists: [militia]}
set_up:
  - {kind: roll-off}
  - {kind: edge, side: winner, opposite: true}
  - {kind: deploy, side: winner, zone: {depth: 12 ps}}
  - {kind: deploy, side: loser, zone: {depth: 12 ps}}
  - {kind: start, side: loser}
objectives:
  - {kind: rout}
