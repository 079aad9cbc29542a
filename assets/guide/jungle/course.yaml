# The jungle's guided game, played on table.yaml. game/ui/play/guide/course.py says what each key means.

seat: train
seed: 1
finish: {is: jungle.end-card}
topics: [Cards, Paces, Loads, Hidden men, Volleys, Morale, Charges, Reloading]

prologue:
  - is: jungle.deploy
    places: [[18, [72, 21]], [19, [74, 17]], [20, [76, 21.5]], [21, [78, 17.5]], [22, [80, 22]],
             [23, [82, 18]], [24, [84, 22.5]], [25, [86, 18.5]], [26, [88, 23]], [27, [90, 19]]]
  - {is: jungle.hold, unit: 2, watch: {is: jungle.watch, inches: 12}}
  - {is: jungle.lie-in-wait}

remarks:
  - title: You lead the Dutch
    text: >-
      Bring the cart off the right-hand end of the track within six rounds, or drive off the Portuguese. They
      are hidden somewhere in the brush. A blue ring marks your next click.
    done: {is: round-began}
  - topic: Cards
    title: The cards say who acts
    text: >-
      There are no turns. Each unit has two to four cards in a deck, and the top bar shows the one that is
      drawn. That unit may move, then fire. An empty deck ends the round.
    done: {is: jungle.drawn}
  - topic: Hidden men
    title: Ambush!
    text: >-
      Hidden men have a standing order, such as to spring when you come near, and then they act at once. You
      roll to spot them within {numbers.spotting_range} inches. They cannot hide again.
    done: {is: jungle.found}
  - topic: Morale
    title: A test of morale
    text: >-
      A unit tests when a man is hit, and before it charges. If two dice come to more than the men that it
      has left, it halts, falls back or flees, until it passes a test.
    done: {is: jungle.tested}

lessons:
  - topic: Paces
    title: Pick a pace
    text: >-
      Each man rolls his own move: two dice of inches at an easy walk, three at a fast one. Haste spoils his
      aim, and off the track he may fall. Follow the ring to Move, to Fast, and up the track.
    who: {unit: 0}
    pace: fast
    at: [[60, 31]]
    shows: [^move]
    done: {is: jungle.unit-moved, unit: 0}
  - topic: Loads
    title: Bring up the cart
    text: >-
      The cart is a load: it moves with the men beside it, up to {numbers.load_moves} times a round, and can be
      seized if they leave it. Click the ring to escort it along the track.
    who: {unit: 1}
    tool: escort
    at: &exit [[120, 33]]
    shows: [The loads go]
    done: {is: jungle.hauled}
  - topic: Volleys
    title: Fire a volley
    text: >-
      Point at the ringed enemy: the card gives the hits to expect. A man's dice must beat the range in
      inches, and his first shot of the game is his best. Click to fire them all.
    tool: volley
    target: {}
    odds: 0.5
    done: {is: jungle.fire}
  - topic: Charges
    title: Charge
    text: >-
      Click Charge, then the enemy. Your men test morale, and those who reach him fight a die against a
      die. The loser runs, or is wounded or killed. Empty guns serve as clubs.
    who: {unit: 0}
    tool: charge
    target: {}
    odds: 0.2
    done: {is: jungle.move, charge: true}
  - topic: Reloading
    title: Reload
    text: >-
      A black badge is an empty gun, and loading it takes a man's whole card. Click Reload. From now on, just
      end the card: men who do nothing else reload by themselves.
    tool: reload
    done: {is: jungle.reload}

advice:
  - title: Take the cart back
    text: The enemy has seized the cart. It is yours again if you touch it while none of his men is beside it.
    pace: fast
    prop: {kind: ox-cart}
    shows: [^lay hands]
  - title: Fire
    text: They have a fair shot. Click the ringed enemy to fire a volley.
    who: {unit: 0}
    tool: volley
    target: {}
    odds: 0.5
  - title: Keep the cart moving
    text: You win as soon as the cart leaves by the end of the track. A fast walk gets it there soonest.
    who: {unit: 1}
    tool: escort
    pace: fast
    at: *exit
    shows: [The loads go]
  - title: Fire
    text: They have a fair shot. Click the ringed enemy to fire a volley.
    tool: volley
    target: {}
    odds: 0.5
  - title: Reload
    text: Some of their guns are empty. Click Reload, or end the card and they reload by themselves.
    tool: reload
  - title: Close in
    text: They have no fair shot from here. Go nearer at an easy walk, after which they can still fire.
    who: {unit: 0}
    pace: walk
    towards: {}
    stride: 20
    shows: [^move]
  - title: Lead the way
    text: Send the vanguard on up the track, so that any enemy meets it before he meets the cart.
    who: {unit: 0}
    pace: fast
    at: [[92, 36]]
    shows: [' ([5-9]|\d\d)\.\d in: ']
  - title: Bring the cart on
    text: Any unit that is beside the cart can escort it. You win as soon as it leaves by the end of the track.
    tool: escort
    pace: fast
    at: *exit
    shows: [The loads go]
  - title: Go to the cart
    text: The cart moves only with men beside it, and an enemy who finds it alone can seize it.
    who: {unit: 1}
    pace: fast
    prop: {kind: ox-cart}
    shows: [' ([2-9]|\d\d)\.\d in: ']
  - title: End the card
    text: They need do no more on this card. The ringed button ends it, and the next card is drawn.
    button: finish

waiting:
  title: Watch the cards
  text: Every card and roll is shown, and kept in the log on the right. The enemy's dice are as honest as yours.

farewell: The lessons are over. Click New game, and try Jungle Patrol.
