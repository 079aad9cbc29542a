"""The rules sheet of the game pack. Its numbers come from the tables that play uses."""

from collections.abc import Iterator

from game.presentation.print_content import Chart, Topic, passing_faces
from game.rulesets.jungle.presentation import print_charts
from game.rulesets.jungle.rules.fire_table import WEAPONS
from game.rulesets.jungle.rules.hiding import CLOSE, SPOTS_ON, SPOTTING_RANGE
from game.rulesets.jungle.rules.loads import ESCORT, MOVES_A_ROUND
from game.rulesets.jungle.rules.melee import ARMS, FATES
from game.rulesets.jungle.rules.morale import RESULTS
from game.rulesets.jungle.rules.state import INCH, Jungle
from game.rulesets.jungle.rules.terrain import CONTACT, FOLIAGE, OBSTACLE
from game.rulesets.jungle.rules.victory import LAST_ROUND
from game.rulesets.jungle.rules.wounds import BAD_LEG

CARD = (
    "The unit whose card is drawn takes a turn; an empty deck ends the round. [reading] On a card: (1) "
    "test morale again if it failed; (2) pick one pace, and each man moves at it, stands or loads; (3) "
    "fire once, unless he crawled or ran; (4) fight hand to hand; (5) units that had a man hit test "
    "morale. [house] Then loads change hands and ambushes spring."
)


def rules_sheet(state: Jungle) -> Iterator[Topic]:
    yield Topic("Cards", [print_charts.ratings(), CARD])
    yield _movement()
    yield Topic("Shooting", list(_shooting(state)))
    if state.terms.range_floor:
        yield _range_floor()
    yield Topic("Hand-to-hand", [_melee()])
    yield Topic("Morale", [print_charts.morale(), _morale()])
    yield _hiding()
    yield Topic("Loads and winning", [_loads(), *victory(state)])


def victory(state: Jungle) -> list[str]:
    kinds = {load.kind: load.worth for load in state.loads}
    worths = " and ".join(f"a {kind} is worth {worth}" for kind, worth in kinds.items())
    total = sum(load.worth for load in state.loads)
    return [
        f"[house] The loads come to {total}, as {worths}; the train wins as soon as more than half has left "
        "by the far edge, draws with exactly half, and otherwise loses.",
        "[house] What is still on the table goes to the ambushers when a round ends with them holding more "
        f"than half (or all that is left), or after round {LAST_ROUND}; if a side has no men, it goes to "
        "the other.",
    ]


def _movement() -> Topic:
    return Topic(
        "Movement",
        [
            print_charts.paces(),
            f"A fall is read from the dropped die. An obstacle takes off {OBSTACLE / INCH:g} in. [reading] "
            "Name the path, then roll for each man, for the worst ground that he enters; a better reading "
            "takes him at least to its edge; double a run last.",
            "[house] A fall halves his move and leaves him prone, unable to fire on this card, and rising "
            "costs 2 in; a rider adds a D6, except in jungle or swamp, where he only walks; wood is jungle "
            f"and scree is brush; nobody climbs; stop over {CONTACT} in from known enemies unless charging.",
        ],
    )


def _shooting(state: Jungle) -> Iterator[str | Chart]:
    sight = {kind: f"{depth / INCH:g}" for kind, depth in FOLIAGE.depth}
    yield (
        "The margin is dice plus modifiers, less the range in inches ([reading] rounded up). A margin of 0 "
        "or more wounds. An arrow at long range has -1 against Europeans."
    )
    yield print_charts.weapons()
    yield print_charts.modifiers()
    yield (
        "[reading] A target's pace is that of his last card, or of any forced move since; brush is cover, "
        "and carts, walls and buildings are hard cover; only the best cover counts; each man has one first "
        "shot; a European musketeer who stood has a rest."
    )
    yield (
        f"[house] Sight goes through {sight['brush']} in of brush or {sight['jungle']} of jungle; the train "
        "starts at a walk; prone or crawling men are in cover; name all targets first; no firing into or "
        f"out of a melee; a shot's wound is a bad leg on a D6 of {passing_faces(BAD_LEG)}; "
        "a second wound kills."
    )
    bows = "[house] Bows need no loading." if state.terms.quick_bows else "[reading] So does a bow."
    yield (
        "A pistol loads in half a turn ([reading] then fire, or half a move); other guns take a whole one. "
        f"{bows}"
    )


def _range_floor() -> Topic:
    starts = ", ".join(f"{name} {w.short_range + 1} in" for name, w in WEAPONS.items() if len(w.dice) > 1)
    about = (
        "At short range, work out what the dice need (range less modifiers). Work it out again with the "
        f"long modifiers, as if the range were: {starts}. If that is no more than the number below, roll it "
        "as that long shot."
    )
    return Topic("The range floor [house]", [about, print_charts.range_floor()])


def _melee() -> str:
    said = {"run": "he runs away", "wound": "he is wounded", "kill": "he is killed"}
    fates = print_charts.by_margin(FATES, said)
    return (
        f"Both roll ([reading] a D6): {ARMS['edged']:+} edged weapon, {ARMS['club']:+} clubbing, -1 "
        f"wounded. Beaten {fates}. [house] Enemies within {CONTACT} in are in contact, and cannot move, "
        "load or fire; each man of the drawn unit fights his nearest; anyone without a sword is "
        "clubbing, unless prone or fleeing; who runs rolls a run at once."
    )


def _morale() -> str:
    said = {"halt": "it goes no nearer", "retire": "it retires at a fast walk", "flee": "it flees at a run"}
    return (
        "A unit fails if the total is more than the men it has left: "
        f"{print_charts.by_margin(RESULTS, said)}. In a melee it flees instead, or surrenders if it "
        "would have fled. [reading] Also test before a charge; a failure acts at once, and lasts until a "
        "pass; what is true of most men counts; any captain is a leader."
    )


def _hiding() -> Topic:
    spots = ", ".join(f"{troop.capitalize()}s {most}" for troop, most in SPOTS_ON.items())
    return Topic(
        "Hiding and spotting",
        [
            f"A D6 finds an ambush if it shows at most: {spots}. Within {CLOSE} in, take 1 from the die.",
            "[house] On each enemy card, the ambusher rolls in secret for each hidden unit in sight within "
            f"{SPOTTING_RANGE} in; a unit is also revealed for good by firing, charging, going faster than "
            f"a crawl, moving a load, or an enemy within {CONTACT} in.",
            "[house] A holding unit passes its cards; if what it waits for is in sight and in range as an "
            "enemy card ends, it takes a turn at once and gives up its next card; if spotted first, it "
            "waits for its card.",
        ],
    )


def _loads() -> str:
    return (
        f"Loads never run. [house] One moves with a unit that has a free man within {ESCORT} in, at its "
        f"pace, once a card and {MOVES_A_ROUND} times a round; it never falls; carts keep to the track and "
        f"fords; as a card ends, one with no unhidden escort within {ESCORT} in goes to an enemy who "
        "touches it."
    )
