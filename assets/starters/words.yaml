# What the editor calls the keys and kinds of a scenario file. Any other is shown as it is spelt.
rules:
  gold: [Gunfighters, "Teams of heroes and sidekicks in the Mexican desert, with a band of bandoleros if you want one."]
  jungle: [Jungle ambush, "A train of carts and mules on a track in Brazil, and hidden units that lie in wait for it."]
  camisards: [The Camisards, "Two groups bought with points, in the Cévennes of 1702, with set-up steps and objectives."]
roles: [winner, loser, first, second]
new_sides: [rangers, raiders, strangers, outriders, volunteers, rebels, wardens, exiles, drovers, smugglers]

labels:
  setting: Painted as
  id: Short name
  fort: Fort's outline
  deploy: Deployment
  start: Start
  per_team: Men per team
  jefe: El Jefe
  wins_at_limit: Wins on time
  column: Loads and captains
  route: Train's route
  lists: Army lists
  set_up: Set-up steps
  special: Special rules
  turns: Turn limit
  allow: Scenery limits
  vp: Victory points
  when: Only in variant
  unless: Not in variant
  edge: Table edge
  wins: Wins at once
  hold: Hold a zone
  kill: Kill one man
  get-away: Get away
  convoy: Convoy
  hold-out: Hold out
  seize: The band seizes the gold
  kill-ward: Kill the ward

entries:
  terrain: Piece
  start: Band start
  lists: Army list
  set_up: Step
  special: Special rule
  allow: Limit
  footmen: Man's arms
  riders: Man's arms
  difficulty: Level
  sentries: Sentry

tips:
  wall: A high wall blocks sight, and a low one gives cover. Its ends snap to other walls.
  fence: Men and horses cross it as a low wall. It gives no cover.
  gate: It opens and shuts. Draw it across a gap in a wall.
  house: One room with a roof. Give it a door.
  ruin: Four walls or more, with no roof.
  doors: They go in the walls of houses and ruins.
  windows: They go in the walls of houses and ruins.
  rock: A high rock blocks sight, and a low one gives cover.
  platform: A raised floor, such as a wall-walk. Put stairs against it.
  stairs: They lead up to the platform that they touch.
  river: It slows whoever wades it. A road drawn through it is a ford.
  bridge: Draw it across a river.
  wooden: It is painted as boards, and catches fire more easily.
  objectives: What the sides play for. With none, the rules' usual goal holds.
  turns: The last round.
  vp: What it scores. The side with most wins when the turns run out.
  wins: Whether meeting it ends the game.
  at_least: How often it must be done, if it wins at once.
  leader: A name for its leader, by which an objective can name him.
  width: A number in the unit on show, or with its own, such as 6 ft, 48 in or 120 cm.
  depth: A number in the unit on show, or with its own, such as 4 ft, 36 in or 90 cm.
  units: The unit of the game pack's plan and of the checklist. It is that of the width, unless given.
  id: One word, by which options and commands know it.
  deploy: Where this side sets up its figures.
  options: The choices that a game starts with, unless the players change them.
  fort: The ground that the band makes for. Its walls are terrain, drawn apart.
  entrances: The points on the fort's outline by which the band comes in.
  dig: Where the peasants start.
  cart: The cart with the gold.
  horses: Loose horses, for anyone to mount.
  band: The bandoleros, whom the players run against each other. Draw a zone in which they come on.
  kits: Other arms for a team, one entry for each figure in order.
  approaches: How many of the start zones are used, drawn by lot. All, unless given.
  footmen: For the band, the arms dealt out to the men on foot in turn. For an event, how many come on.
  riders: For the band, the arms dealt out to the riders in turn. For an event, how many come on.
  jefe_at: Where El Jefe starts, on foot. He is with the band, unless given.
  guarded: Whether each team must start with a man by the dig.
  sentries: With any sentry, the band sleeps until a noise or a sentry wakes it.
  sees: How far he notices a man in his front half. It is half as far for a man in cover.
  events: What happens as a round begins. Give each a round, or a number of rounds after the alarm.
  opens: The name of a gate that swings open.
  alarm: Whether it wakes the band.
  route: The middle of the train's track, from its start to the far edge. The first road, unless drawn.
  men: Give a least and a most to let the players choose.
  lists: The ready-made force is from the first.
  set_up: They are taken in order, before the first turn.
  allow: The players lay scenery only if the table has no terrain.
  variants: Options that turn steps, rules and objectives on and off, each with a line about it.
  exactly: A number, or half or quarter.
  at_most: A number, or half or quarter.
