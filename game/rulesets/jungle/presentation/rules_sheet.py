"""The rules sheet of the game pack. Its numbers come from the tables that play uses."""

from collections.abc import Iterable, Iterator

from game.presentation.house_rule_text import house_rules_topic
from game.presentation.objective_text import goal_rules
from game.presentation.print_content import Chart, Topic
from game.rulesets.jungle.presentation import print_charts
from game.rulesets.jungle.presentation.sheets import is_only_about_loads
from game.rulesets.jungle.rules.charts import JungleNumbers, JungleRulebook, Weapon
from game.rulesets.jungle.rules.melee import fates
from game.rulesets.jungle.rules.morale import results
from game.rulesets.jungle.rules.state import Jungle
from game.rulesets.jungle.rules.victory import turns_on_the_loads
from game.words import either, listed, plural, times

CARD = (
    "The unit whose card is drawn takes a turn; an empty deck ends the round. [reading] On a card: (1) "
    "test morale again if it failed; (2) pick one pace, and each man moves at it, stands or reloads; (3) "
    "fire once, unless he crawled or ran; (4) fight hand to hand; (5) units that had a man hit test "
    "morale. [house] Then loads change hands and ambushes spring."
)


def rules_sheet(state: Jungle) -> Iterator[Topic]:
    rulebook, numbers = state.rulebook, state.numbers
    yield from house_rules_topic(rulebook)
    yield Topic("Cards", [print_charts.ratings(numbers), CARD])
    yield _movement(numbers)
    yield Topic("Shooting", list(_shooting(state)))
    if state.terms.range_floor:
        yield _range_floor(rulebook)
    yield Topic("Hand-to-hand", [_melee(numbers)])
    yield Topic("Morale", [print_charts.morale(rulebook), _morale(numbers)])
    yield _hiding(rulebook)
    yield Topic("Loads and winning", [_loads(numbers), *victory(state)])


def victory(state: Jungle) -> list[str]:
    if is_only_about_loads(state):
        return _by_loads(state)
    reach, move = f"{state.numbers.escort_range} in", f"{state.numbers.civilian_move} in"
    loads = _by_loads(state) if turns_on_the_loads(state) else []
    return [*goal_rules(state, reach, move, "the smaller share of its men lost"), *loads]


def _by_loads(state: Jungle) -> list[str]:
    kinds = {load.kind: load.worth for load in state.loads}
    worths = " and ".join(f"a {kind} is worth {worth}" for kind, worth in kinds.items())
    total = sum(load.worth for load in state.loads)
    return [
        f"[house] The loads come to {total}, as {worths}; the train wins as soon as more than half has left "
        "by the far edge, draws with exactly half, and otherwise loses.",
        "[house] What is still on the table goes to the ambushers when a round ends with them holding more "
        f"than half (or all that is left), or after round {state.last_round}; if "
        "a side has no men, it goes to "
        "the other.",
    ]


def _movement(numbers: JungleNumbers) -> Topic:
    return Topic(
        "Movement",
        [
            print_charts.paces(numbers),
            f"A fall is read from the dropped die. An obstacle takes off {numbers.obstacle} in. [reading] "
            "Name the path, then roll for each man, for the worst ground that he enters; a better reading "
            "takes him at least to its edge; multiply a run last.",
            "[house] A fall halves his move and leaves him prone, unable to fire on this card, and rising "
            f"costs {numbers.obstacle} in; a rider adds a D6, except in jungle or swamp, where "
            "he only walks; wood is jungle "
            f"and scree is brush; nobody climbs; stop over {numbers.contact} in from "
            "known enemies unless charging.",
        ],
    )


def _shooting(state: Jungle) -> Iterator[str | Chart]:
    numbers, weapons = state.numbers, state.rulebook.weapons
    yield (
        "The margin is dice plus modifiers, less the range in inches ([reading] rounded up). A margin of 0 "
        f"or more wounds. An arrow at long range has {numbers.padded_armour:+} against "
        f"{_troops(state, 'armour')}."
    )
    yield print_charts.weapons(state.rulebook)
    yield print_charts.modifiers(numbers)
    yield (
        "[reading] A target's pace is that of his last card, or of any forced move since; "
        "brush and hills are cover, "
        "and carts, walls and buildings are hard cover; only the best cover counts; each man has one first "
        f"shot; {_troops(state, 'rests')} who stood have a rest for a {_arms(weapons, 'rest')}."
    )
    yield (
        f"[house] Sight goes through {numbers.sight_in_brush} in of brush or {numbers.sight_in_jungle} "
        "of jungle; the train "
        "starts at a walk; prone or crawling men are in cover; name all targets first; no firing into or "
        f"out of a melee; a shot's wound is a bad leg on a D6 of {numbers.bad_leg_on} or less; "
        f"{_fatal_wounds(state)}."
    )
    bows = "[house] Bows need no reloading." if state.terms.quick_bows else "[reading] So does a bow."
    yield (
        f"A {_arms(weapons, 'quick')} reloads in half a turn ([reading] then fire, "
        "or half a move); other guns "
        f"take a whole one. {bows}"
    )


def _troops(state: Jungle, trait: str) -> str:
    return listed(
        [plural(troop.title) for troop in state.rulebook.ranks if getattr(troop, trait)] or ["no troops"]
    )


def _arms(weapons: Iterable[Weapon], trait: str) -> str:
    return either([weapon.name for weapon in weapons if getattr(weapon, trait)] or ["weapon of no kind here"])


def _fatal_wounds(state: Jungle) -> str:
    others = (
        f", or for {plural(each.title)} wound {each.wounds}"
        for each in state.rulebook.ranks
        if each.wounds != 2
    )
    return f"a second wound kills{''.join(others)}"


def _range_floor(rulebook: JungleRulebook) -> Topic:
    starts = ", ".join(f"{w.name} {w.short_range + 1} in" for w in rulebook.weapons if len(w.dice) > 1)
    about = (
        "At short range, work out what the dice need (range less modifiers). Work it out again with the "
        f"long modifiers, as if the range were: {starts}. If that is no more than the number below, roll it "
        "as that long shot."
    )
    return Topic("The range floor [house]", [about, print_charts.range_floor(rulebook)])


def _melee(numbers: JungleNumbers) -> str:
    said = {"run": "he runs away", "wound": "he is wounded", "kill": "he is killed"}
    beaten = print_charts.by_margin(fates(numbers), said)
    return (
        f"Both roll ([reading] a D6): {numbers.edged:+} edged weapon, {numbers.club:+} clubbing, "
        f"{numbers.fighter_wounded:+} wounded. Beaten {beaten}. "
        f"[house] Enemies within {numbers.contact} in are in contact, and cannot move, "
        "reload or fire; each man of the drawn unit fights his nearest; anyone without a sword is "
        "clubbing, unless prone or fleeing; who runs rolls a run at once."
    )


def _morale(numbers: JungleNumbers) -> str:
    said = {"halt": "it goes no nearer", "retire": "it retires at a fast walk", "flee": "it flees at a run"}
    return (
        "A unit fails if the total is more than the men it has left: "
        f"{print_charts.by_margin(results(numbers), said)}. In a melee it flees instead, or surrenders if it "
        "would have fled. [reading] Also test before a charge; a failure acts at once, and lasts until a "
        "pass; what is true of most men counts; any captain is a leader."
    )


def _hiding(rulebook: JungleRulebook) -> Topic:
    numbers = rulebook.numbers
    spots = ", ".join(f"{plural(troop.title)} {troop.spots_on}" for troop in rulebook.ranks)
    return Topic(
        "Hiding and spotting",
        [
            f"A D6 finds an ambush if it shows at most: {spots}. Within {numbers.spotting_close} "
            "in, take 1 from the die.",
            "[house] On each enemy card, the ambusher rolls in secret for each hidden unit in sight within "
            f"{numbers.spotting_range} in; a unit is also revealed for good by firing, "
            "charging, going faster than "
            f"a crawl, moving a load, or an enemy within {numbers.contact} in.",
            "[house] A hidden unit has a standing order: to spring as an enemy card ends with anyone in "
            "sight, or a load, within a distance; as any card ends with another unit revealed; or never. To "
            "spring, it is revealed, takes a turn at once and gives up its next card.",
        ],
    )


def _loads(numbers: JungleNumbers) -> str:
    return (
        "Loads never run. [house] One moves with a unit that has a free man within "
        f"{numbers.escort_range} in, at its "
        f"pace, once a card and {times(numbers.load_moves)} a round; it never falls; "
        "carts keep to the track and "
        f"fords; as a card ends, one with no unhidden escort within {numbers.escort_range} "
        "in goes to an enemy who "
        "touches it."
    )
