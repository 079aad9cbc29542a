# The charts and numbers of the Camisards war. All are house rules, as the source's core rules are lost.
# A scenario may change any of these, in sections of the same names. Distances are in paces, and bases in
# centimetres. A rank's id begins with the name of its army list.

weapons:
  pistol: {ranges: [4, 8]}
  blunderbuss: {ranges: [4, 8], close_bonus: 2}
  musket: {ranges: [10, 20]}
  fowling-piece: {ranges: [12, 24]}
  scythe: {}
  halberd: {}
  half-pike: {name: half-pike}
  sword: {}
  sabre: {}
  cutlass: {}
  bayonet: {}

ranks:
  camisards/chief:
    {name: Chief, role: leader, wounds: 2, points: 36, aim: 1, fight: 3, nerve: 4,
     arms: [pistol, sword], hillfolk: true, look: camisard, ready_made: [1, 1, 1, 1]}
  camisards/brigadier:
    {name: Brigadier, role: hero, wounds: 2, points: 26, aim: 1, fight: 2, nerve: 3,
     arms: [pistol, sword], hillfolk: true, look: camisard, ready_made: [0, 1, 2, 4]}
  camisards/prophet:
    {name: Prophet, role: hero, wounds: 2, points: 20, aim: 0, fight: 0, nerve: 4,
     hillfolk: true, preacher: true, look: prophet, ready_made: [1, 1, 1, 2]}
  camisards/camisard:
    {name: Camisard, points: 16, aim: 1, fight: 0, nerve: 3,
     arms: [musket], hillfolk: true, look: camisard, ready_made: [4, 6, 13, 28]}
  camisards/peasant:
    {name: Peasant, points: 11, aim: 0, fight: 1, nerve: 3,
     arms: [scythe], hillfolk: true, look: camisard, ready_made: [5, 7, 11, 22]}
  camisards/hunter:
    {name: Hunter, points: 21, aim: 2, fight: 0, nerve: 3,
     arms: [fowling-piece], hillfolk: true, rare: true, look: camisard, ready_made: [1, 2, 3, 6]}

  militia/captain:
    {name: Captain, role: leader, wounds: 2, points: 28, aim: 1, fight: 2, nerve: 3,
     arms: [pistol, sword], look: militia, ready_made: [1, 1, 1, 1]}
  militia/sergeant:
    {name: Sergeant, role: hero, wounds: 2, points: 20, aim: 0, fight: 2, nerve: 3,
     arms: [halberd], look: militia, ready_made: [1, 1, 3, 6]}
  militia/priest:
    {name: Priest, role: hero, wounds: 2, points: 18, aim: 0, fight: 0, nerve: 3,
     preacher: true, look: priest, ready_made: [0, 1, 1, 2]}
  militia/militiaman:
    {name: Militiaman, points: 12, aim: 0, fight: 0, nerve: 2,
     arms: [musket], look: militia, ready_made: [8, 12, 20, 42]}
  militia/watchman:
    {name: Watchman, points: 9, aim: 0, fight: 1, nerve: 2,
     arms: [half-pike], look: militia, ready_made: [1, 3, 5, 11]}
  militia/cadet:
    {name: Cadet of the Cross, points: 15, aim: 0, fight: 1, nerve: 2,
     arms: [musket], hillfolk: true, look: militia, ready_made: [3, 4, 7, 14]}

  royal/captain:
    {name: Captain, role: leader, wounds: 2, points: 35, aim: 1, fight: 3, nerve: 4,
     arms: [pistol, sword], look: royal, ready_made: [1, 1, 1, 1]}
  royal/sergeant:
    {name: Sergeant, role: hero, wounds: 2, points: 22, aim: 0, fight: 2, nerve: 4,
     arms: [halberd], look: royal, ready_made: [1, 1, 3, 5]}
  royal/fusilier:
    {name: Fusilier, points: 17, aim: 1, fight: 1, nerve: 2,
     arms: [musket, bayonet], drilled: true, look: royal, ready_made: [7, 9, 16, 30]}
  royal/grenadier:
    {name: Grenadier, points: 22, aim: 1, fight: 2, nerve: 3,
     arms: [musket, sabre], drilled: true, rare: true, look: grenadier, ready_made: [1, 2, 2, 5]}
  royal/dragoon:
    {name: Dragoon, points: 23, aim: 1, fight: 1, nerve: 3,
     arms: [musket, sabre], mounted: true, rare: true, look: dragoon, ready_made: [0, 1, 2, 5]}
  royal/miquelet:
    {name: Miquelet, points: 18, aim: 1, fight: 0, nerve: 2,
     arms: [fowling-piece], hillfolk: true, rare: true, look: miquelet, ready_made: [0, 1, 2, 6]}

  english/captain:
    {name: Captain, role: leader, wounds: 2, points: 35, aim: 1, fight: 3, nerve: 4,
     arms: [pistol, sword], look: marine, ready_made: [1, 1, 1, 1]}
  english/boatswain:
    {name: Boatswain, role: hero, wounds: 2, points: 26, aim: 1, fight: 2, nerve: 3,
     arms: [blunderbuss, cutlass], look: sailor, ready_made: [1, 1, 1, 5]}
  english/marine:
    {name: Marine, points: 18, aim: 1, fight: 1, nerve: 3,
     arms: [musket, bayonet], drilled: true, look: marine, ready_made: [3, 6, 19, 22]}
  english/boarder:
    {name: Boarder, points: 11, aim: 0, fight: 1, nerve: 3,
     arms: [pistol, cutlass], look: sailor, ready_made: [4, 7, 2, 23]}
  english/seaman:
    {name: Seaman, points: 12, aim: 0, fight: 0, nerve: 3,
     arms: [musket], look: sailor, ready_made: [3, 4, 6, 15]}

house_rules:
  base: 2.5
  horse_base: 4
  convoy_base: 6

  foot_move: 6
  foot_run: 10
  horse_move: 9
  horse_run: 15
  slow_move: 6
  wall_cost: 2
  guard_range: 2

  passes_on: 9
  close_call: 7
  long_range: -1
  walked: -1
  light_cover: -1
  dense_cover: -2
  sight_in_dense: 12
  night_sight: 12
  night_sight_in_dense: 6

  charging: 1
  charging_mounted: 2
  charged_in_cover: 1
  most_extra_men: 2
  demoralised: -2

  hero_range: 6
  hero_near: 1
  preacher_near: 2
  falls_back: 3
  flees: 10
  rout_one_in: 3

  burn_on: 4
  burn_wood_on: 3
  lead_on: 4
  last_round: 15
