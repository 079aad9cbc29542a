format: 1
title: The bank at Dry Fork
rules: gold
briefing: >-
  The Clantons have the bank's strongbox on a cart, and the river is the county line. They win if they get
  the cart off the east edge within eight rounds. It is heavy, and moves once in a round. If it is still on
  the table, points decide: for each man down, for the sheriff, and for whoever holds the saloon. The posse
  has brought a buffalo rifle and a Gatling gun.
table: {width: 6 ft, depth: 4 ft}
turns: 8

house_rules: {cart_pulls: 1}

weapons:
  sharps: {like: winchester, name: Sharps rifle, ranges: [30, 60, 90, 120, 150, 180]}
  derringer: {like: revolver, ranges: [5, 10]}
  gatling: {like: musket, name: Gatling gun, dice: 3}
  tomahawk: {like: knife, brawl: 10}

ranks:
  sheriff: {like: hero, wounds: 3}
  scout: {like: sidekick, move: 25}

terrain:
  - {kind: road, name: Main street, line: [[0, 61], [6 ft, 61]]}
  - {kind: road, name: Mill road, width: 6, line: [[91, 61], [104, 30], [135, 20], [6 ft, 24]]}
  - {kind: river, name: Dry Fork, line: [[140, 0], [135, 31], [140, 61], [147, 92], [142, 4 ft]]}
  - {kind: bridge, width: 12, line: [[131, 61], [149, 61]]}
  - {kind: house, name: Jail, outline: [[29, 39], [45, 39], [45, 51], [29, 51]], doors: [[34, 51]], windows: [[45, 45]]}
  - kind: house
    name: Saloon
    wooden: true
    outline: [[53, 34], [78, 34], [78, 52], [53, 52]]
    doors: [[65, 52], [53, 40]]
    windows: [[78, 44], [72, 52], [58, 52]]
  - {kind: house, name: Bank, outline: [[105, 40], [121, 40], [121, 52], [105, 52]], doors: [[110, 52]], windows: [[121, 46]]}
  - kind: house
    name: Store
    wooden: true
    outline: [[66, 70], [80, 70], [80, 86], [66, 86]]
    doors: [[66, 75]]
    windows: [[80, 78], [73, 70]]
  - kind: house
    name: Livery
    wooden: true
    outline: [[32, 72], [54, 72], [54, 88], [32, 88]]
    doors: [[43, 72], [54, 82]]
  - {kind: fence, name: Corral, line: [[107, 80], [95, 80], [95, 105], [126, 105], [126, 80], [116, 80]]}
  - {kind: wall, name: trough, height: low, line: [[86, 68], [93, 68]]}
  - {kind: rock, name: Well, height: low, at: [90, 50], radius: 2.5}
  - {kind: rock, height: low, at: [157, 76], radius: 4}
  - {kind: rock, height: low, at: [155, 47], radius: 3}
  - {kind: brush, at: [166, 38], radius: 9}
  - {kind: brush, at: [163, 98], radius: 11}
  - {kind: brush, at: [70, 14], radius: 10}

cart: {at: [78, 60]}
horses: [[105, 95], [116, 95]]

sides:
  - id: law
    name: The posse
    deploy: {outline: [[0, 30], [20, 30], [20, 90], [0, 90]]}
    figures:
      - {name: The sheriff, rank: sheriff, weapons: [winchester, derringer]}
      - {name: The buffalo hunter, rank: sidekick, weapons: [sharps, knife]}
      - {name: The gunner, rank: sidekick, weapons: [gatling]}
      - {name: The tracker, rank: scout, weapons: [revolver, tomahawk]}
      - {name: The deputy, rank: sidekick, weapons: [winchester, revolver]}
      - {name: The storekeeper, rank: sidekick, weapons: [musket, revolver]}
  - id: outlaws
    name: The Clantons
    deploy: {outline: [[82, 54], [120, 54], [120, 76], [82, 76]]}
    figures:
      - {name: Ike Clanton, rank: hero, weapons: [revolver, revolver]}
      - {name: Billy Clanton, rank: sidekick, weapons: [winchester, knife], dynamite: 1}
      - {name: Johnny Ringo, rank: sidekick, weapons: [winchester]}
      - {name: Curly Bill, rank: sidekick, weapons: [shotgun, revolver]}

objectives:
  - {kind: convoy, side: outlaws, edge: east, wins: true}
  - {kind: kill, side: outlaws, figure: The sheriff, vp: 2}
  - {kind: hold, zone: {outline: [[53, 34], [78, 34], [78, 52], [53, 52]]}, vp: 3}
  - {kind: kills}
