# The charts and numbers of Gold of the Confederates. docs/rules/gold.md says which of them are printed.
# A scenario may change any of these, in sections of the same names. Lengths are in centimetres.

weapons:
  revolver: {ranges: [10, 20, 30, 40, 50, 60], brawl: 4, paired: true}
  winchester: {name: Winchester, ranges: [20, 40, 60, 80, 100, 120], brawl: 6, rifle: true}
  musket: {ranges: [20, 40, 60], brawl: 6, rifle: true}
  shotgun: {ranges: [10, 20, 30], brawl: 6, both_barrels: 20}
  knife: {brawl: 8}
  shovel: {brawl: 10}
  beam: {brawl: 10}
  machete: {brawl: 12}
  sword: {brawl: 20}

ranks:
  hero: {wounds: 4, top_faces: 3}
  sidekick: {wounds: 2, top_faces: 2}
  bandolero: {wounds: 1, top_faces: 1}
  peasant: {wounds: 1, top_faces: 1}
  jefe: {name: El Jefe, wounds: 1, top_faces: 1}

house_rules:
  base: 3
  horse_base: 5
  cart_base: 6
  foot_move: 20
  horse_move: 40
  wounded_move: 50
  low_wall_cost: 5
  stairs_cost: 5
  water_cost: 2
  mount_range: 2
  cart_pulls: 2
  gate_range: 2
  force_gate_on: 5

  columns: [4, 6, 8, 10, 12, 20]
  cover_shift: 2
  point_blank: 10
  point_blank_shift: 1
  twice_shift: 1
  second_gun_shift: 1
  aim_bonus: 1
  aim_from: 8

  brawl_range: 5
  bare_hands: 4
  rear_penalty: 2

  throw_range: 30
  on_target: 3
  deviation_dice: 3
  blast: 10
  blast_wounds_on: 4
  blast_indoors_on: 3

  opening_die: 10
  closing: 10
  rising_below: 2
  near_the_fort: 20
  by_the_dig: 10
  by_the_cart: 20
  seize_range: 10
  seize_rounds: 2
  quiet_rounds: 10

  burn_on: 4
  burn_wood_on: 3
  escort_range: 5
  civilian_move: 20
  last_round: 30
