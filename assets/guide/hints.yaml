# One-time hints. One is due when everything in its `when` holds: the record tag of the player's
# decision, that of an event which he has seen since his last order, or the id of a tool that he can use.
# The first that is due is shown. Ids are kept in players' settings, so they never change.
# A text gives a figure that a scenario can change by its key among the rulebook's numbers, in braces.

- id: jungle-goal
  when: [jungle.deploying]
  icon: flag
  title: How to win
  text: >-
    Stop the train from getting its loads off the far end of the track: a cart counts {cart_worth}, a
    mule {mule_worth}. A load with no guard within {escort_range} in can be seized.
- id: jungle-loads
  when: [jungle.card]
  icon: cart
  title: How the train wins
  text: >-
    The train wins by getting enough loads off the far end: a cart counts {cart_worth}, a mule {mule_worth}.
    Escort moves them. A load with no guard within {escort_range} in can be seized.
- id: jungle-hiding
  when: [jungle.deploying]
  icon: hidden
  title: Hiding
  text: >-
    Your units start hidden in brush or jungle. Firing, charging or going faster than a crawl gives
    a unit away, and the enemy may spot it within {spotting_range} in.
- id: jungle-holding
  when: [jungle.deploying, hold]
  icon: hold
  title: Standing orders
  text: >-
    A hidden unit lets its cards pass until what its banner names has come. Then it shows itself
    and acts at once. Hold changes the order.
- id: jungle-cards
  when: [jungle.card]
  icon: cards
  title: The cards
  text: >-
    Each unit has a few cards in the deck. The one drawn, in the top bar, says who acts: that
    unit may move, then fire once. An empty deck ends the round.
- id: jungle-morale
  when: [jungle.tested]
  icon: shaken
  title: Morale
  text: >-
    A unit tests when a man is hit, and before it charges. It fails if two dice come to more than
    the men it has left, less those just killed, and then halts, retires or flees. Keep a leader near.
- id: jungle-melee
  when: [jungle.fought]
  icon: charge
  title: Hand-to-hand
  text: >-
    Men in contact fight as a card ends, a die each. A beaten man runs; beaten by {wounds_by} he is wounded,
    and by {kills_by} killed. After a draw both stay locked.
- id: jungle-ambush
  when: [jungle.found]
  icon: eye
  title: Out of hiding
  text: >-
    A unit that is spotted, or gives itself away, cannot hide again. Some troops spot a hidden unit
    more often than others, and make the better scouts.
- id: jungle-loading
  when: [jungle.card, reload]
  icon: reload
  title: Reloading
  text: >-
    A black badge is an empty gun. Reloading takes a man's whole card, or half for a pistol. Men who do
    nothing else reload by themselves.
- id: jungle-volleys
  when: [jungle.card, volley]
  icon: volley
  title: Volleys
  text: >-
    Point at an enemy for the odds, and click to fire. Each man's first shot has {first_shot[0]:+}, so save it for
    close range. Men who crawled or ran cannot fire.
- id: jungle-paces
  when: [jungle.card, move]
  icon: walk
  title: Paces and falls
  text: >-
    Pick a pace below, then click the ground. Each man rolls his own distance. Haste spoils his aim,
    and off the track he may fall and lose his shot.

- id: camisards-objectives
  when: [camisards.mustering]
  icon: flag
  title: How to win
  text: >-
    Your goal is in the gold line above the log. Victory points (VP), where they count, are under
    each side's portrait. Lengths are in paces (ps).
- id: camisards-muster
  when: [camisards.mustering]
  icon: muster
  title: The muster
  text: >-
    The ready-made force is a sound start. Aim is for shooting, Fight for close combat, and Nerve
    for standing firm. A hero is harder to kill, and steadies men near him.
- id: camisards-scenery
  when: [camisards.laying]
  icon: wood
  title: Scenery
  text: >-
    Walls and houses give cover. A wood covers only the men in it, and sight reaches {sight_in_dense} paces
    through it. Do it for me lays the table for you.
- id: camisards-leading
  when: [camisards.moving, lead]
  icon: lead
  title: Leading civilians
  text: >-
    A man who starts the round touching a civilian can lead him. On a D6 of {lead_on}+ both go {slow_move} paces.
    The civilian scores when they reach any edge.
- id: camisards-burning
  when: [camisards.shooting, burn]
  icon: burn
  title: Burning houses
  text: >-
    A man who touches a house from outside, and did not run, can burn it in place of a shot, on a D6
    of {burn_on}+. Anyone inside is lost, so get your own men out first.
- id: camisards-rout
  when: [camisards.rout-tested]
  icon: flee
  title: The rout test
  text: >-
    A side that has lost too many men tests its best Nerve every round, and each
    test is harder than the last. A failure ends the game.
- id: camisards-nerve
  when: [camisards.tested]
  icon: shaken
  title: Nerve
  text: >-
    A close call or a wound makes a man test his Nerve. If he fails, he takes no orders and runs
    until he rallies. A hero within {hero_range} paces helps.
- id: camisards-phases
  when: [camisards.moving]
  icon: move
  title: Move, then fire
  text: >-
    First all your men move, then all fire. A man on foot who walks up to {foot_move} paces fires at {walked:+}. One who
    runs up to {foot_run} paces cannot fire. To reload, most must stand still.
- id: camisards-charges
  when: [camisards.moving, move]
  icon: charge
  title: Charges
  text: >-
    Click an enemy in sight to charge him: up to {foot_run} paces on foot, for {charging:+} in the fight. Extra men help,
    as does a wall to defend. Men in contact cannot fire.
- id: camisards-losses
  when: [camisards.hurt]
  icon: skull
  title: Towards a rout
  text: >-
    Under each portrait are the losses that the side can still bear. After those it must test for
    rout in every round, so you need not kill them all.
- id: camisards-shooting
  when: [camisards.shooting]
  icon: volley
  title: Fire and reload
  text: >-
    Two dice and the firer's Aim wound on {passes_on} or more. A gun then takes a shooting phase to reload; men
    who stood still and did not fire reload by themselves.
