format: 1
title: Worship in the Desert
rules: camisards
briefing: >-
  The faithful have gathered by night in a wood to hear a preacher, and the militia have found them. Only
  the sentinels can move until the alarm is raised: by a shot, by a man who survives a fight, or by one who
  sees most of the attackers. The first group to fail a rout test loses.
table: {width: 48 ps, depth: 48 ps}
options: {night: true}

sides:
  - {id: camisards, name: The Camisards, lists: [camisards]}
  - {id: catholics, name: The militia, lists: [militia]}

set_up:
  - kind: scenery
    side: camisards
    allow:
      - {pieces: [wood], least: 1, most: 1, zone: {near_centre: 1 ps}}
      - {pieces: [road], most: 1}
      - {pieces: [wood, scree], least: 2, most: 6}
      - {pieces: [wall], most: 3}
      - {pieces: [brush, hill], most: 5}
  - {kind: deploy, side: camisards, only: henchmen, at_most: quarter, role: sentinel}
  - {kind: deploy, side: camisards, zone: {near_centre: 4 ps}}
  - {kind: edge, side: catholics}
  - {kind: deploy, side: catholics, zone: {depth: 12 ps}}
  - {kind: start, side: catholics}

special:
  - {kind: sentinels, side: camisards}

objectives:
  - {kind: rout}
