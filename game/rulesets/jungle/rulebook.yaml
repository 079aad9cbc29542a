# The charts and numbers of Arquebusiers in Paradise. docs/rules/jungle.md says which of them are printed.
# A scenario may change any of these, in sections of the same names. Distances are in inches, and bases in
# centimetres. A pair of modifiers is that at short range, and that at long.

weapons:
  pistol: {dice: [1], kills_on: 2, short_range: 6, quick: true, sword: true, bearer: Pistolier}
  blunderbuss: {dice: [1, 2], kills_on: 2, short_range: 6, bearer: Gunner}
  musket: {dice: [2, 4], kills_on: 2, short_range: 12, rest: true, bearer: Musketeer}
  bow: {dice: [2, 3], kills_on: 3, short_range: 12, arrows: true, bearer: Bowman}

ranks:
  european:
    {name: European, morale_die: 6, spots_on: 1, defending: -3, in_jungle: 2, armour: true, rests: true,
     escorts: true, leader: Sergeant}
  mameluco: {name: Mameluco, morale_die: 8, spots_on: 3, in_jungle: -3, leader: Cabo}
  indio: {name: Indio, morale_die: 12, spots_on: 3, in_jungle: -3, charging: 2, leader: Chief}

house_rules:
  base: 2.5
  horse_base: 4
  mule_base: 4
  cart_base: 6

  ratings: [2, 2, 2, 3, 3, 4]
  most_cards: 4

  crawl_dice: 1
  walk_dice: 2
  fast_dice: 3
  run_dice: 3
  run_times: 2
  walk_falls: [0, 1]
  fast_falls: [1, 2]
  run_falls: [2, 3]
  obstacle: 2

  firer_walked: [-1, -3]
  firer_walked_fast: [-2, -5]
  musket_rest: [1, 1]
  firer_in_jungle: [-2, -4]
  first_shot: [2, 2]
  firer_wounded: [-2, -4]
  target_stationary: [2, 3]
  target_walked_fast: [-1, -2]
  target_running: [-2, -4]
  target_in_cover: [-2, -2]
  target_in_hard_cover: [-3, -4]
  target_in_jungle: [-1, -2]
  padded_armour: -1
  bad_leg_on: 2
  sight_in_brush: 12
  sight_in_jungle: 6

  contact: 1
  club: 1
  edged: 2
  fighter_wounded: -1
  wounds_by: 3
  kills_by: 4

  no_leader: 3
  leader_range: 12
  leader_range_in_jungle: 6
  retires_by: 3
  flees_by: 5

  keep_off: 12
  spotting_range: 12
  spotting_close: 4
  farthest_watch: 30

  escort_range: 2
  load_moves: 3
  cart_worth: 2
  mule_worth: 1
  burn_on: 4
  burn_wood_on: 3
  civilian_move: 12
  last_round: 15
