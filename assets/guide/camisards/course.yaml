# The Camisards' guided game, played on table.yaml. game/ui/play/guide/course.py says what each key means.

seat: camisards
seed: 1
finish: {is: camisards.end-phase}
topics: [Groups, The objective, Cover, Volleys, Nerve, Melee, Reloading]

prologue:
  - {is: camisards.muster, counts: [[camisards/chief, 1], [camisards/peasant, 5], [camisards/camisard, 4]]}
  - {is: camisards.muster, counts: [[militia/captain, 1], [militia/militiaman, 3], [militia/watchman, 4]]}
  - is: camisards.deploy
    places: [[10, [68, 25]], [11, [63.5, 10]], [12, [63.5, 14]], [13, [63.5, 18]],
             [14, [68, 33]], [15, [68, 37]], [16, [72, 31]], [17, [72, 35]]]
  - {is: camisards.ready}
  - is: camisards.deploy
    places: [[0, [22, 29]], [1, [22, 33]], [2, [18, 29]], [3, [18, 33]], [4, [14, 31]],
             [5, [12, 44]], [6, [20, 7]], [7, [20, 11]], [8, [20, 15]], [9, [20, 19]]]
  - {is: camisards.ready}

remarks:
  - title: You lead the Camisards
    text: >-
      Your ten rebels are on the left. Burn both barns, or rout the militia, within six rounds. First all
      your men move, then all fire, then they fight. A blue ring marks your next click.
    done: {is: round-began}
  - topic: The objective
    title: He puts a torch to it
    text: >-
      The moves have ended, so he has tried to burn the barn, as you asked. The log shows his roll, and the top
      right of the screen keeps count of your goal.
    done: {is: camisards.burn}
  - topic: Nerve
    title: A test of Nerve
    text: >-
      A close call or a wound has made a man test his Nerve on two dice. One who fails gets a red token,
      falls back, and takes no orders until he rallies. A hero close by steadies him.
    done: {is: camisards.tested}
  - title: The rout test
    text: >-
      A side that has lost a third of its men tests its best Nerve in every round, and loses if it fails.
      So you need not kill them all. The left panel says how near each side is.
    done: {is: camisards.rout-tested}

lessons:
  - topic: Groups
    title: Send the scythes forward
    text: >-
      Men who stand together are picked together, and take one order. These have no muskets, so let them
      run: {numbers.foot_run} paces (ps) against a walk's {numbers.foot_move}. Click Run, then the ring.
    during: {is: camisards.moving}
    who: {rank: leader}
    pace: run
    at: [[45, 38]]
    shows: [men run]
    done: {is: camisards.went, figure: {rank: leader}}
  - topic: The objective
    title: Burn the barn
    text: >-
      Click the barn, and he walks up to it. As the moves end he tries to burn it, in place of a shot, and needs
      {numbers.burn_on} or more. A man who has run must wait a round.
    during: {is: camisards.moving}
    who: {name: Peasant 5}
    at: &barns [[29, 41], [84, 38]]
    shows: [Burn it]
    done: {is: camisards.went, figure: {name: Peasant 5}}
  - topic: Cover
    title: Line the wall
    text: >-
      A wall or a wood gives {numbers.dense_cover} to every shot at the men that it covers. Walk your
      musketeers up to the wall. They can still fire after a walk, at {numbers.walked}, but not after a run.
    during: {is: camisards.moving}
    who: {profile: camisards/camisard}
    at: [[31.5, 13]]
    shows: [men walk$]
    done: {is: camisards.went, figure: {profile: camisards/camisard}}
  - topic: Volleys
    title: Fire a volley
    text: >-
      Two dice and a man's Aim wound on {numbers.passes_on} or more. Point at the ringed enemy: the card gives
      your odds, and what range and cover take off. Click to fire them all.
    who: {profile: camisards/camisard}
    tool: volley
    target: {}
    shows: [fire the volley]
    done: {is: camisards.fire}
  - topic: Melee
    title: Charge
    text: >-
      Click an enemy to charge him, for {numbers.charging:+} in the fight. After the shooting, each side rolls two
      dice and adds its Fight: a win by 2 wounds. The card gives the odds.
    during: {is: camisards.moving}
    who: {profile: camisards/peasant}
    target: {}
    shows: [^charge]
    odds: 0.25
    done: {is: camisards.fought}
  - topic: Reloading
    title: Reload
    text: >-
      A black token is an empty gun. To load it, a man must stand still and give up a shooting phase, so a
      musket fires every other round. Click Reload.
    who: {loaded: false, profile: camisards/camisard}
    tool: reload
    done: {is: camisards.loaded}

advice:
  - title: Hand to hand
    text: Your men have more than one way to pair off. The tags give the odds of each fight. Click Fight.
    during: {is: camisards.splitting}
    button: finish
  - title: Set it on fire
    text: He touches the barn, and needs {numbers.burn_on} or more to set it on fire. Click it.
    tool: burn
    at: *barns
  - title: Fire
    text: The ring marks your best target, but the choice is yours.
    tool: volley
    target: {}
  - title: Get to the barn
    text: A man can touch this barn without running, and so try to burn it in this round. Click it.
    during: {is: camisards.moving}
    at: *barns
    shows: [Burn it]
  - title: Reload
    text: They have empty guns. Click Reload, and those men stand and load.
    who: {loaded: false, profile: camisards/camisard}
    tool: reload
  - title: Stand to fire
    text: Men who stand still shoot best. Click Stand, or move them if they have nobody in sight.
    during: {is: camisards.moving}
    who: {profile: camisards/camisard}
    tool: done
  - title: Charge
    text: An enemy is within reach. Point at him for the odds, and click to charge. Each extra man in a fight helps.
    during: {is: camisards.moving}
    target: {}
    shows: [^charge]
    odds: 0.25
  - title: Make for the far barn
    text: Burn both barns and the game is yours, however many of the militia still stand. Click the barn to head for it.
    during: {is: camisards.moving}
    pace: run
    at: [[84, 38]]
    shows: [^go to the house]
  - title: Stand
    text: Click Stand to leave them where they are, or click the ground to move them.
    during: {is: camisards.moving}
    tool: done
  - title: End the phase
    text: When your men have had their orders, the ringed button takes the round on to its next phase.
    button: finish

waiting:
  title: Watch the dice
  text: Every roll is shown, and kept in the log on the right. The enemy's dice are as honest as yours.

farewell: The lessons are over. Click New game, and try A Local Quarrel.
