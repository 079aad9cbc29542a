format: 1
title: The Escape
rules: camisards
briefing: >-
  The Camisards have broken into a jail to free one of their own, and the militia are closing in, in
  force. The captive only walks, and has five rounds to get off any edge; he is safe from shot and charge
  while a steady friend is beside him. Routing the militia also wins. With the preamble, the rescuers must
  first get past the sentinels.
table: {width: 48 ps, depth: 48 ps}

sides:
  - {id: camisards, name: The Camisards, lists: [camisards]}
  - {id: catholics, name: The militia, lists: [militia]}
turns: 5
options: {handicap_catholics: 50}
house_rules: {rout_one_in: 2}
variants:
  preamble: The rescuers must first reach the jail.

set_up:
  - kind: scenery
    side: camisards
    allow:
      - {pieces: [house], least: 1, most: 1, zone: {near_centre: 1 ps}}
      - {pieces: [house], most: 2}
      - {pieces: [road], most: 1}
      - {pieces: [wood], least: 2, most: 6}
      - {pieces: [scree], most: 2}
      - {pieces: [wall], most: 5}
      - {pieces: [brush], most: 4}
      - {pieces: [hill], most: 2}
  - {kind: deploy, side: camisards, exactly: 1, role: ward, zone: {indoors: true}}

  - {kind: deploy, unless: preamble, side: camisards, zone: {near_house: 6 ps}}
  - {kind: deploy, unless: preamble, side: catholics, zone: {from_enemies: 18 ps}}
  - {kind: roll-off, unless: preamble}
  - {kind: start, unless: preamble, side: winner}

  - kind: deploy
    when: preamble
    side: catholics
    only: henchmen
    at_most: quarter
    share_of: henchmen
    role: sentinel
    zone: {near_house: 12 ps, indoors: false}
  - {kind: edge, when: preamble, side: camisards}
  - {kind: deploy, when: preamble, side: camisards, zone: {depth: 12 ps}}
  - {kind: start, when: preamble, side: camisards}

special:
  - {kind: ward, side: camisards, name: The captive, lives: 2}
  - {kind: refuge, side: camisards}
  - {kind: rescue, when: preamble, side: camisards, by_turn: 10}
  - {kind: sentinels, when: preamble, side: catholics}
  - {kind: reserves, when: preamble, side: catholics, zone: {from_enemies: 18 ps}}

objectives:
  - {kind: escape, side: camisards}
  - {kind: rout}
  - {kind: hold-out, side: catholics}
