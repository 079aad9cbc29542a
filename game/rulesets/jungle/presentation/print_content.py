"""What the game pack prints for the jungle rules: the set-up, rosters, cards and secret map."""

from collections.abc import Iterator, Mapping, Sequence

from game.presentation.markers import markers
from game.presentation.objective_marks import objective_zones
from game.presentation.print_content import (
    Boxes,
    CardDeck,
    Cell,
    Chart,
    HandOut,
    PrintContent,
    SecretMap,
    StartingBase,
    TableZone,
    Topic,
    models_chart,
)
from game.rules.scenario.model import Scenario
from game.rules.scenario.options import OptionValue
from game.rulesets.jungle.presentation import print_charts
from game.rulesets.jungle.presentation.rules_sheet import rules_sheet, victory
from game.rulesets.jungle.rules.cards import rating_roll
from game.rulesets.jungle.rules.deployment import train_of, zone
from game.rulesets.jungle.rules.melee import has_sword
from game.rulesets.jungle.rules.state import AMBUSH, TRAIN, Jungle, Man, Unit
from game.rulesets.jungle.suggestions.points import points
from game.table.geometry import Disc
from game.table.regions import Region
from game.words import plural


def print_content(
    _scenario: Scenario, _options: Mapping[str, OptionValue], states: Sequence[Jungle]
) -> PrintContent:
    state = states[0]
    train, ambush = state.side(TRAIN), state.side(AMBUSH)
    men = [(state.side(man.side).name, _model(state, man), man.radius) for man in state.figures]
    loads = [(train.name, load.kind.capitalize(), load.radius) for load in state.loads]
    dice = ", ".join(
        f"two D{sides}"
        for sides in sorted({state.troop_of(unit.id).morale_die for unit in state.units} - {6})
    )
    order = ", ".join(unit.name for unit in state.units if unit.side == TRAIN)
    column = Region.union(map(Region.round, train_of(state)))
    far_end = Region.round(Disc(state.terms.route[-1], 9))
    return PrintContent(
        set_up=[
            "Lay the terrain out from the plan.",
            f"[house] Draw {train.spoken} up in column on the track, as the plan shows.",
            f"[house] Give the secret map on the last page to the player of {ambush.spoken}, who marks his "
            "men on it and keeps their figures off the table.",
            "Roll each unit's Command Rating, write it on the hand-out, and shuffle that many of its cards "
            "into the deck.",
        ],
        victory=victory(state),
        zones=[
            TableZone(f"The column; from the front: {order}.", column.grown(4).grown(-2.5), [TRAIN]),
            TableZone("The track's far end: loads leave by this edge.", far_end),
            *objective_zones(state),
        ],
        stands=[
            *(StartingBase(load.name, load.base) for load in state.loads),
            *(StartingBase(man.name, man.base, is_man=True) for man in state.standing),
        ],
        figures=models_chart(men + loads),
        dice=f"A handful of D6{f', {dice}' * bool(dice)}, a pencil, and a tape in inches.",
        hand_outs=[
            HandOut(side.id, list(_roster(state, side.id)), _charts(state, side.id)) for side in state.sides
        ],
        rules=list(rules_sheet(state)),
        tokens=[
            ("Empty", 22),
            *((word, 5) for word in ("Wound", "Prone", "Bad leg")),
            *((word, 3) for word in ("Halted", "Retiring", "Fleeing", "Captured")),
            *((word, len(state.units)) for word in ("Crawl", "Walk", "Fast", "Run")),
        ],
        cards=[_command_cards(state), _markers(state)],
        secrets=[_secret(state)],
    )


def _model(state: Jungle, man: Man) -> str:
    role = "mounted captain" if man.mounted else "leader" if man.leader else "man"
    return f"{plural(state.troop_of(man.unit).title)}: {role} with {state.weapon_of(man).name}"


def _arms(state: Jungle, man: Man) -> str:
    return state.weapon_of(man).name + ", sword" * has_sword(state, man) + ", horse" * man.mounted


def _troop(state: Jungle, unit: Unit) -> str:
    return plural(state.troop_of(unit.id).title) + ", veterans" * unit.veteran


def _roster(state: Jungle, side: str) -> Iterator[str | Chart]:
    for unit in (unit for unit in state.units if unit.side == side):
        men, troop = state.remaining(unit.id), state.troop_of(unit.id)
        worth = sum(points(state.rulebook, man.weapon, unit.troop) for man in men)
        yield (
            f"{unit.name}: {len(men)} {_troop(state, unit)}, [house] {worth} points. "
            f"Morale 2D{troop.morale_die}; spots on {troop.spots_on} or less. Command Rating ____"
        )
        boxes = Boxes(1), Boxes(1), Boxes(troop.wounds)
        rows = [(markers(state.figures)[man.id], man.name, _arms(state, man), *boxes) for man in men]
        yield Chart(("No.", "Name", "Arms", "First shot", "Bad leg", "Wounds"), rows)


def _charts(state: Jungle, side: str) -> list[Topic]:
    own = state.rulebook.only({man.weapon for man in state.roster.having("side", side)}, ())
    return [Topic("Shooting", [print_charts.weapons(own), print_charts.modifiers(state.numbers)])]


def _command_cards(state: Jungle) -> CardDeck:
    faces = []
    for unit in state.units:
        morale = f"morale 2D{state.troop_of(unit.id).morale_die}"
        about = f"{state.side(unit.side).name}. {_troop(state, unit)}, {morale}."
        faces += [(unit.name, about)] * max(rating_roll(state.numbers, unit.veteran).outcomes())
    return CardDeck(
        "Command cards",
        f"Each unit has {state.numbers.most_cards}. Use as many as its Command Rating.",
        faces,
    )


def _markers(state: Jungle) -> CardDeck:
    about = "Keep each on its unit's figures, beside the table, until the unit is revealed."
    hidden = (unit for unit in state.units if unit.hidden)
    faces = [(f"Hidden {number}", unit.name) for number, unit in enumerate(hidden, 1)]
    return CardDeck("Hidden-unit markers", about, faces)


def _secret(state: Jungle) -> SecretMap:
    hidden = (unit for unit in state.units if unit.hidden)
    rows: list[tuple[Cell, ...]] = [
        (number, unit.name, len(state.remaining(unit.id)), "(______ , ______)", "______ in", *[Boxes(1)] * 4)
        for number, unit in enumerate(hidden, 1)
    ]
    holds_for = "Springs within", "For anyone", "Loads only", "On signal", "Never"
    head = "Mark", "Unit", "Men", "Its leader is at", *holds_for
    about = (
        f"For the player of {state.side(AMBUSH).spoken} only. [house] Mark each man or group with its "
        f"unit's number, in brush or jungle and at least {state.numbers.keep_off} in from "
        "the train: anywhere that is not "
        f"struck out. Then write what each unit holds for, within {state.numbers.farthest_watch} in at most."
    )
    return SecretMap("Secret: the ambush", about, zone(state), Chart(head, rows))
