# The guided first game, played on table.yaml. game/ui/play/guide/course.py says what each key means.

seat: rangers
seed: 440

# Round 1 is played before the player sits down. With this seed, Long Tom's shot in it rolls a 1.
prologue:
  - {is: gold.deploy, figure: 3, at: [67, 9]}
  - {is: gold.deploy, figure: 0, at: [17, 23]}
  - {is: gold.deploy, figure: 4, at: [65, 33]}
  - {is: gold.deploy, figure: 1, at: [28, 9]}
  - {is: gold.deploy, figure: 2, at: [15, 33]}
  - {is: gold.end-turn}
  - {is: gold.end-turn}
  - {is: gold.end-turn}
  - {is: gold.shoot, figure: 1, gun: 0, mode: single, targets: [3]}
  - {is: gold.end-turn}
  - {is: gold.end-turn}

lessons:
  - topic: Moving
    title: You join the rangers in round 2
    text: >-
      The black band has your gold, and two pink rustlers want it too: beat both. Each man has two
      actions; moving up to 20 cm is one. Click the blue ring to send Reyes forward.
    who: Captain Reyes
    at: [34, 22]
    done: gold.move
  - topic: Shooting
    title: Open fire
    text: >-
      Point at the ringed man: the card shows your chance, and your die. The nearer he is,
      the smaller the die and the better your odds. Click to fire: a man fires once a turn.
    who: rangers
    target: band
    done: gold.shoot
  - topic: Jams
    title: Clear the jam
    text: >-
      A roll of 1 jams a gun, as the black badge shows. Clearing it takes an action, and must wait for
      the man's next turn. That has come: click Unjam.
    who: rangers
    tool: unjam
    done: gold.unjam
  - topic: Cover
    title: Shoot at a man in cover
    text: >-
      Point at Slim Harper: the card shows his wall taking your die two sizes up. Your own wall costs
      nothing. A click picks the best way to fire, such as twice with a bigger die.
    who: Long Tom
    target: Slim Harper
    done: gold.shoot
  - topic: Cover
    title: Get behind the wall
    text: >-
      Cover works for you too. As you point at the ground, red lines show who would have a clear
      shot at you there. Click the ring, close behind the wall.
    who: Powder Pete
    at: [27, 33]
    done: gold.move
  - topic: Dynamite
    title: Light a stick
    text: >-
      Click Dynamite, then the ring. It lands there one time in three, and the dots show where else.
      Anyone in the blast, friend or foe, is wounded on 4 or more.
    who: rangers
    tool: dynamite
    at: [52, 22]
    done: gold.throw
  - topic: The band
    title: Roll for the band
    text: >-
      Nobody owns the bandoleros. After his own men, each player rolls to see how many of them he may
      set on his rivals. Click Roll for band.
    finish: Roll for band
    done: gold.end-turn
  - topic: The band
    title: Set them on the rustlers
    text: >-
      They take orders as your own men do, and cannot attack you while you lead them. Click the ringed
      rustler. Beware: his gang gets the same chance next.
    who: band
    target: rustlers
    done: attacked

# With no lesson to give, the coach gives the first of these that can be followed.
advice:
  - title: An offer of a truce
    text: A truce binds nobody, but all see who breaks it. You have come for the rustlers too, so click Refuse.
    finish: Refuse
  - title: Hand over the chores
    text: >-
      Order the rest of the band yourself, or click Do it for me. It will play any turn for you, and
      leaves you the last word.
    who: band
    button: auto
  - title: Clear the jam
    text: A jammed gun is no use until it is cleared, which takes one action.
    who: rangers
    tool: unjam
  - title: Win the gold
    text: "{goal} The ring marks your best shot, but the choice is yours."
    who: rangers
    target: anyone
    odds: 0.45
  - title: Close in
    text: >-
      He is too far for a good shot. One move nearer still leaves him an action to fire. Click the
      ring, or any nearer spot in cover.
    who: rangers
    towards: anyone
  - title: Take a long shot
    text: The tags give his chance to wound each enemy. A shot costs nothing but the risk of a jam.
    who: rangers
    target: anyone
  - title: One shot a turn
    text: His other action can move him. Click the ground to get into cover, or click Done.
    who: rangers
    after: gold.shoot
    button: done
  - title: No shot to take
    text: >-
      Click the ground to get nearer or into cover, or click Done to leave this man where he stands.
    who: rangers
    button: done
  - title: Roll for the band
    text: Your men have acted. Now borrow some bandoleros.
    finish: Roll for band
  - title: End your turn
    text: Everyone has acted. Turn order changes each round, so the enemy may go twice in a row.
    finish: End turn

acted:
  title: He has acted
  text: All that he can do now is turn. Click where he should look, or follow the ring to go on.

wounded:
  title: A wound slows him
  text: >-
    Red drops are wounds. Any wound halves a man's move, to 10 cm on foot. A hero is out at his fourth,
    and a sidekick at his second. Follow the ring to go on.

rout:
  title: The band has run
  text: >-
    The band is gone: it runs once El Jefe and half his men are down. Now beat the rustlers, and the
    gold is yours. Follow the ring to go on.

waiting:
  title: Watch the dice
  text: Every roll is shown, and kept in the log on the right. The enemy's dice are as honest as yours.

farewell: The lessons are over. Click New game, and try Noon in San Telmo.
