format: 1
campaign: The Road North
briefing: >-
  Coahuila, 1867. A dying Confederate has sold you a map, and the gold is where he said. Between it and Texas lie two
  hundred miles of El Jefe's country. Your men keep their wounds, their arms and their names from fight to fight,
  and the dead stay dead. A road is four to eight fights, or about two hours.
sides:
  - {id: gang, name: The gang}
  - {id: band, name: The band}

table: {width: 200, depth: 120}
terrain:
  - {kind: river, name: Río Bravo, width: 7, line: [[96, 0], [122, 9], [150, 8], [172, 17], [188, 32], [200, 36]]}
  - {kind: river, width: 3, line: [[0, 44], [18, 40], [40, 30], [66, 24], [84, 12], [100, 2]]}
  - {kind: rock, outline: [[0, 0], [52, 0], [44, 10], [28, 13], [16, 24], [0, 26]]}
  - {kind: rock, outline: [[56, 112], [64, 105], [80, 106], [92, 112], [96, 120], [54, 120]]}
  - {kind: rock, outline: [[58, 88], [66, 83], [78, 85], [84, 91], [74, 94], [62, 93]]}
  - {kind: rock, outline: [[164, 76], [176, 62], [192, 58], [200, 64], [200, 120], [150, 120], [156, 100], [168, 92]]}
  - {kind: rock, outline: [[88, 62], [96, 58], [103, 63], [99, 70], [90, 69]]}
  - {kind: scree, outline: [[104, 102], [124, 98], [142, 104], [140, 116], [108, 117]]}
  - {kind: brush, outline: [[6, 66], [18, 60], [28, 68], [22, 80], [8, 79]]}
  - {kind: brush, outline: [[56, 38], [66, 34], [72, 42], [64, 48], [55, 45]]}
  - {kind: brush, outline: [[128, 52], [138, 48], [144, 55], [136, 62], [127, 59]]}
  - {kind: wood, outline: [[94, 16], [106, 14], [114, 21], [104, 27], [93, 24]]}
  - {kind: wood, outline: [[176, 38], [188, 41], [192, 49], [180, 52], [173, 46]]}
  - {kind: ruin, outline: [[12, 92], [19, 92], [19, 97], [12, 97]]}
  - {kind: ruin, outline: [[38, 54], [52, 54], [52, 63], [38, 63]]}
  - {kind: house, outline: [[76, 36], [82, 36], [82, 41], [76, 41]]}
  - {kind: house, outline: [[85, 34], [92, 34], [92, 39], [85, 39]]}
  - {kind: house, outline: [[94, 39], [99, 39], [99, 44], [94, 44]]}
  - {kind: house, outline: [[110, 74], [121, 74], [121, 80], [110, 80]]}
  - {kind: house, outline: [[123, 22], [133, 22], [133, 28], [123, 28]]}
  - {kind: house, wooden: true, outline: [[156, 59], [162, 59], [162, 64], [156, 64]]}

start: [dig]
places:
  - id: dig
    name: The Diggings
    at: [24, 101]
    scenario: gold-dig
    text: The gold lies by a ruined chapel, and somebody else's peasants are already digging.
    outcomes:
      gang: {text: The strongbox comes out of the ground., gold: 120, points: 100, next: [fort, canyon]}
      band:
        text: You come back by night for the strongbox, but the band has had most of the loose coin.
        gold: 30
        next: [canyon, hacienda]

  - id: fort
    name: The Old Fort
    at: [46, 68]
    scenario: gold-solo
    sides: {gang: earps}
    text: Stand a siege behind good walls. It is a long fight, but El Jefe will come himself, and you can thin his band.
    outcomes:
      gang: {text: The band breaks and leaves its dead., gold: 90, points: 150, next: [jail, hacienda]}
      band: {text: You slip out by the breach., gold: -60, next: [canyon, jail]}

  - id: canyon
    name: Dead Mule Canyon
    at: [74, 99]
    scenario: gold-canyon
    text: The short way north is too quiet. A mule train was robbed here, and its silver was never found.
    on_foot: true
    outcomes:
      gang: {text: You come out of the canyon with the mule train's silver., gold: 130, points: 150, next: [hacienda, jail]}
      band: {text: You are driven back the way that you came., gold: -60, next: [fort, hacienda]}

  - id: jail
    name: San Blas
    at: [88, 48]
    scenario: gold-jail
    text: Tomás knows every ford on the river, and is a fine shot. They mean to hang him at dawn.
    on_foot: true
    more_men: 3
    outcomes:
      gang:
        text: The cell is empty when the hangman comes.
        gold: 40
        points: 150
        joins: {name: Tomás, rank: sidekick, weapons: [winchester, machete]}
        next: [mission, camp]
      band: {text: They hang Tomás at dawn., gold: -30, next: [hacienda, mission, camp]}

  - id: hacienda
    name: Las Ánimas
    at: [116, 86]
    scenario: gold-hacienda
    text: The band's powder is here, and so is its pay.
    on_foot: true
    more_men: 3
    outcomes:
      gang: {text: You ride off by the light of the fire., gold: 160, points: 150, next: [camp, mission, jail]}
      band: {text: The powder stays dry., gold: -60, next: [jail, mission]}

  - id: camp
    name: El Jefe's Camp
    at: [150, 68]
    scenario: gold-camp
    text: There is a price on his head, and without him the band will be weaker at the river.
    on_foot: true
    more_men: 5
    outcomes:
      gang: {text: The governor pays the reward., gold: 200, points: 300, leader_dies: true, next: [ford, mission]}
      band: {text: El Jefe rides off laughing., gold: -80, next: [mission, ford]}

  - id: mission
    name: The Mission
    at: [128, 35]
    scenario: gold-mission
    text: The padre has walls, beds and a cellar of his own. The band is an hour behind you.
    on_foot: true
    more_men: 5
    outcomes:
      gang: {text: The padre blesses you and opens his cellar., gold: 110, points: 200, next: [ford, camp]}
      band: {text: You get the cart back at dawn. It is lighter than it was., gold: -120, next: [camp, ford]}

  - id: ford
    name: The Río Bravo
    at: [166, 20]
    scenario: gold-ford
    text: Texas is on the far bank, and all that is left of the band is in the way.
    more_men: 9
    outcomes:
      gang: {text: The cart comes dripping up the bank into Texas., gold: 500, points: 1000, wins: true}
      band: {text: The gold stays in Mexico., gold: -1000, wins: true}

gangs:
  - name: The Daltons
    about: Four brothers, with a gun for every range.
    gold: 40
    figures:
      - {name: Bob Dalton, rank: hero, weapons: [revolver, revolver, knife]}
      - {name: Grat Dalton, rank: sidekick, weapons: [winchester, revolver]}
      - {name: Emmett Dalton, rank: sidekick, weapons: [shotgun, revolver]}
      - {name: Bill Dalton, rank: sidekick, weapons: [revolver, knife], dynamite: 2}
  - name: Carter's hunters
    about: Buffalo men. They kill from afar, and are poor.
    figures:
      - {name: Judge Carter, rank: hero, weapons: [winchester, knife]}
      - {name: Eli Crane, rank: sidekick, weapons: [winchester]}
      - {name: Moss Tucker, rank: sidekick, weapons: [musket, knife]}
      - {name: Jonah Webb, rank: sidekick, weapons: [musket, machete]}
  - name: Silver's men
    about: Three old cavalrymen, with horses and gold to hire more.
    gold: 130
    figures:
      - {name: Lieutenant Silver, rank: hero, weapons: [revolver, revolver, sword], horse: true}
      - {name: Dutch Keller, rank: sidekick, weapons: [winchester, revolver], horse: true}
      - {name: Kid Laredo, rank: sidekick, weapons: [revolver, knife], dynamite: 2, horse: true}

hirelings:
  - {name: Reno Pike, rank: sidekick, weapons: [shotgun, revolver], price: 100}
  - {name: Ignacio Vela, rank: sidekick, weapons: [winchester, machete], price: 120}
  - {name: Preacher Cole, rank: sidekick, weapons: [revolver, revolver], price: 100}
  - {name: Anse Rudd, rank: sidekick, weapons: [revolver], dynamite: 3, price: 110}
  - {name: Sam Redfern, rank: sidekick, weapons: [winchester, knife], price: 120}
  - {name: Lucio Baca, rank: sidekick, weapons: [revolver, machete], horse: true, price: 110}
  - {name: Isaiah Freeman, rank: sidekick, weapons: [winchester, revolver], price: 130}
  - {name: Frenchy Dumont, rank: sidekick, weapons: [musket, sword], price: 90}
  - {name: Ned Harkness, rank: sidekick, weapons: [shotgun, knife], price: 90}
  - {name: Wade Tolliver, rank: sidekick, weapons: [revolver, knife], price: 80}
  - {name: Otto Brandt, rank: sidekick, weapons: [musket], dynamite: 2, price: 100}
  - {name: Mateo Ruiz, rank: sidekick, weapons: [musket, machete], price: 80}
  - {name: Cal Dorsey, rank: sidekick, weapons: [revolver], price: 70}
  - {name: Esteban Roca, rank: hero, weapons: [winchester, revolver], price: 260}
  - {name: Major Ashby, rank: hero, weapons: [revolver, revolver, sword], price: 240}
  - {name: Gideon Marsh, rank: hero, weapons: [shotgun, revolver, knife], price: 230}

prices: {doctor: 20, winchester: 60, shotgun: 30, revolver: 20, machete: 10, dynamite: 20, horse: 40}
for_each_man: 2
bounty: 2
thins_by: 10
fatal_if_won: 1
fatal_if_lost: 2

traits:
  dead-eye: {name: Dead eye, about: One more face of his die hits., adds: {top_faces: 1}}
  tough: {name: Tough, about: He takes one more wound before he is down., adds: {wounds: 1}}
  fleet: {name: Fleet, about: He moves 8 cm farther on foot., adds: {move: 8}}
  gunsmith:
    name: Gunsmith
    about: His guns never jam.
    weapons: {revolver: {jams: false}, winchester: {jams: false}, musket: {jams: false}, shotgun: {jams: false}}
  far-sighted:
    name: Far-sighted
    about: Every range of his guns is half as long again.
    weapons:
      revolver: {ranges: [15, 30, 45, 60, 75, 90]}
      winchester: {ranges: [30, 60, 90, 120, 150, 180]}
      musket: {ranges: [30, 60, 90]}
      shotgun: {ranges: [15, 30, 45]}
  knife-hand:
    name: Knife hand
    about: He brawls with a D20 when he has a blade.
    weapons: {knife: {brawl: 20}, machete: {brawl: 20}}
