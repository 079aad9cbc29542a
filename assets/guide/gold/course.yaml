# Gold's guided game, played on table.yaml. game/ui/play/guide/course.py says what each key means.

seat: rangers
seed: 440
finish: {is: gold.end-turn}
topics: [Moving, Shooting, Jams, Cover, Climbing, Dynamite, Gates, Horses, Facing, The band]

# Round 1 is played before the player sits down. With this seed, Long Tom's shot in it rolls a 1.
prologue:
  - {is: gold.deploy, figure: 4, at: [67, 9]}
  - {is: gold.deploy, figure: 0, at: [20, 22]}
  - {is: gold.deploy, figure: 5, at: [65, 33]}
  - {is: gold.deploy, figure: 1, at: [28, 9]}
  - {is: gold.deploy, figure: 2, at: [26, 39]}
  - {is: gold.deploy, figure: 3, at: [19, 35]}
  - {is: gold.end-turn}
  - {is: gold.end-turn}
  - {is: gold.end-turn}
  - {is: gold.shoot, figure: 1, gun: 0, mode: single, targets: [4]}
  - {is: gold.end-turn}
  - {is: gold.end-turn}

remarks:
  - title: You join the rangers in round 2
    text: >-
      Your four men are on the left. The band in the middle has your gold, and two rustlers on the right
      want it too: beat both. A blue ring always marks your next click.
    done: {is: round-began, round: 2}
  - title: A wound slows a man
    text: >-
      One of your men has been hit. Red drops are wounds, and any wound halves his move. A hero is out at
      his fourth, and a sidekick at his second.
    done: {is: wounded, figure: {side: rangers}}
  - title: The band has run
    text: It runs once El Jefe and half his men are down. Now beat the rustlers, and the gold is yours.
    done: {is: gold.band-left}

lessons:
  - topic: Moving
    title: Get behind the wall
    text: >-
      Each man has two actions, and a move of up to 20 cm is one. Point at the ring: red lines would show
      who has a clear shot at him there. Click it to move.
    who: {name: Captain Reyes}
    at: [[34, 17]]
    shows: [^move]
    done: {is: gold.move}
  - topic: Shooting
    title: Open fire
    text: >-
      Point at the ringed man: the card shows your chance, and your die. The nearer he is,
      the smaller the die and the better your odds. Click to fire: a man fires once a turn.
    who: {side: rangers}
    target: {side: band}
    shows: [hits on]
    done: {is: gold.shoot}
  - topic: Jams
    title: Clear the jam
    text: >-
      A roll of 1 jams a gun, as the black badge shows. Clearing it takes an action, and must wait for
      the man's next turn. That has come: click Unjam.
    who: {side: rangers}
    tool: unjam
    done: {is: gold.unjam}
  - topic: Cover
    title: Shoot at a man in cover
    text: >-
      Point at the ringed rustler: the card shows his cover taking your die two sizes up. A wall that
      you stand close behind costs you nothing. Click to fire.
    who: {name: Long Tom}
    target: {side: rustlers}
    shows: [^Cover]
    done: {is: gold.fired, cover: true, figure: {name: Long Tom}}
  - topic: Climbing
    title: Climb the wall
    text: >-
      A high wall blocks all sight, but a man on its wall-walk sees over it and has cover. Climbing up
      takes one action, and no roll. Click Climb, then the ring.
    who: {name: Powder Pete}
    tool: climb
    at: [[30.5, 39]]
    shows: [climb up]
    done: {is: gold.climb}
  - topic: Dynamite
    title: Light a stick
    text: >-
      Click Dynamite, then the ring. It lands there one time in three, and the dots show where else.
      Anyone in the blast, friend or foe, is wounded on 4 or more.
    who: {side: rangers}
    tool: dynamite
    at: [[54, 27], [50, 30], [56, 34]]
    shows: ["Enemies in this blast [1-9]", Friends in this blast 0]
    done: {is: gold.throw}
  - topic: Gates
    title: Open the gate
    text: >-
      Click the gate: opening or shutting it takes one action. This one opens from either side, but a
      fort's gate must be forced from outside, on a 5 or 6.
    who: {name: Kid Ortega}
    at: [[15, 32]]
    shows: [open it]
    done: {is: gold.work-gate}
  - topic: Horses
    title: Mount up
    text: Any man can take a loose horse, for one action. Click the horse.
    who: {name: Kid Ortega}
    prop: {kind: horse}
    shows: [^mount]
    done: {is: gold.mount}
  - topic: Facing
    title: Watch your back
    text: >-
      A man who is struck from behind has -2 in a brawl. Turning is free once he has acted: pick him
      again, then click where he should look.
    who: {side: rangers}
    acted: true
    tool: face
    at: [[44, 27]]
    done: {is: gold.face}
  - topic: The band
    title: Roll for the band
    text: >-
      Nobody owns the bandoleros. After his own men, each player rolls to see how many of them he may
      set on his rivals. Click Roll for band.
    finish: Roll for band
    done: {is: gold.band-rolled}
  - topic: The band
    title: Set them on the rustlers
    text: >-
      They take orders as your own men do, and cannot attack you while you lead them. Click the ringed
      rustler. Beware: his gang gets the same chance.
    who: {side: band}
    target: {side: rustlers}
    done: {is: attacked, figure: {side: band}}
  - topic: Horses
    title: Ride out
    text: >-
      A rider goes twice as far as a man on foot, and fires from the saddle. A shot that just misses him
      hits his horse. Click the ring to ride.
    who: {side: rangers, mounted: true}
    towards: {}
    shows: [^move]
    done: {is: gold.move, figure: {side: rangers, mounted: true}}

advice:
  - title: An offer of a truce
    text: A truce binds nobody, but all see who breaks it. You have come for the rustlers too, so click Refuse.
    finish: Refuse
  - title: Hand over the chores
    text: >-
      Order the rest of the band yourself, or click Do it for me. It will play any turn for you, and
      leaves you the last word.
    who: {side: band}
    button: auto
  - title: Clear the jam
    text: A jammed gun is no use until it is cleared, which takes one action.
    who: {side: rangers}
    tool: unjam
  - title: Win the gold
    text: "{goal} The ring marks your best attack, but the choice is yours."
    who: {side: rangers}
    target: {}
    odds: 0.4
  - title: Close in
    text: >-
      He has no good shot from here. One move nearer still leaves him an action to fire. Click the
      ring, or any nearer spot in cover.
    who: {side: rangers}
    towards: {}
    shows: [^move]
  - title: Take a long shot
    text: The tags give his chance to wound each enemy. A shot costs nothing but the risk of a jam.
    who: {side: rangers}
    target: {}
    shows: [hits on]
  - title: One shot a turn
    text: His other action can move him. Click the ground to get into cover, or click Done.
    who: {side: rangers}
    after: {is: gold.shoot}
    button: done
  - title: No shot to take
    text: >-
      Click the ground to get nearer or into cover, or click Done to leave this man where he stands.
    who: {side: rangers}
    button: done
  - title: Roll for the band
    text: Your men have acted. Now borrow some bandoleros.
    finish: Roll for band
  - title: End your turn
    text: There is no more to do. Turn order changes each round, so the enemy may go twice in a row.
    button: finish

acted:
  title: He has acted
  text: All that he can do now is turn. Click where he should look, or follow the ring to go on.

waiting:
  title: Watch the dice
  text: Every roll is shown, and kept in the log on the right. The enemy's dice are as honest as yours.

farewell: The lessons are over. Click New game, and try Noon in San Telmo.
