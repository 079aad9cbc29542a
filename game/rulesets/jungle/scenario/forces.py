"""Raises the two forces, and draws the train up in column on its track."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from game.errors import BadInput
from game.rules.distance import rounded_facing
from game.rules.names import nth_name, read_names
from game.rules.state import NOWHERE
from game.rulesets.jungle.rules.charts import JungleRulebook
from game.rulesets.jungle.rules.state import TRAIN, Jungle, Load, Man, Unit
from game.rulesets.jungle.rules.terrain import bases, walker
from game.rulesets.jungle.scenario.sections import Force
from game.table.geometry import Point, spiral
from game.table.lanes import lane

COLUMN_GAP = 0.5
ABREAST = 4
NAMES = read_names(Path(__file__).parents[1] / "names.yaml")


def weapons(shares: Mapping[str, int], count: int) -> list[str]:
    """Deals out so many weapons, as near to their shares as whole men allow."""
    dealt = Counter[str]()
    for _ in range(count):
        dealt[max(shares, key=lambda weapon: shares[weapon] / (2 * dealt[weapon] + 1))] += 1
    return [weapon for weapon in shares for _ in range(dealt[weapon])]


def leader_names(rulebook: JungleRulebook, force: Force) -> dict[str, str]:
    """The name of each unit's leader, by the unit's id. It depends on the file alone, never on an option."""
    names, given = {}, Counter[str]()
    for entry in force.units:
        troop = rulebook.rank[entry.troop]
        people = f"{troop.picture}-of-the-{force.id}"
        names[entry.id] = entry.leader or nth_name(troop.leader, NAMES[people], given[people])
        given[people] += 1
    return names


def captain_name(index: int) -> str:
    return nth_name("Captain", NAMES["captains"], index)


def men(
    rulebook: JungleRulebook, unit: Unit, arms: list[str], leaders: list[str], before: list[Man]
) -> Iterator[Man]:
    """A unit's men, given the names of its own leader and then of any captains who ride with it.

    The rest are numbered through both sides, so that a name alone tells each apart.
    """
    first, (leader, *captains) = len(before), leaders
    rest = (f"{rulebook.weapon[arm].bearer} {n}" for n, arm in enumerate(arms[1:], first + 2))
    armed = zip((leader, *rest, *captains), (*arms, *["pistol"] * len(captains)), strict=True)
    for place, (name, weapon) in enumerate(armed):
        mounted = place >= len(arms)
        yield Man(
            first + place,
            unit.side,
            name,
            rulebook.numbers.radius(mounted),
            mounted=mounted,
            hidden=unit.hidden,
            unit=unit.id,
            weapon=weapon,
            leader=mounted or not place,
            pace="walk" if unit.side == TRAIN else "stand",
        )


def form_column(state: Jungle, carts: int, mules: int) -> Jungle:
    """Puts the train on its track. Natives lead, and the escorts march beside the loads."""
    units = [unit for unit in state.units if unit.side == TRAIN]
    escorts = [unit.id for unit in units if state.troop_of(unit.id).escorts] or [units[-1].id]
    names = [(kind, n + 1) for kind, count in (("cart", carts), ("mule", mules)) for n in range(count)]
    numbers = state.numbers
    sizes = {
        "cart": (numbers.cart_radius, numbers.cart_worth),
        "mule": (numbers.mule_base / 2, numbers.mule_worth),
    }
    loads = [
        Load(place, kind, *sizes[kind], NOWHERE, number=number) for place, (kind, number) in enumerate(names)
    ]
    along = 1.0
    for unit in reversed(units):
        guarded = [load for load in loads if escorts[load.id * len(escorts) // len(loads)] == unit.id]
        state, along = _draw_up(state, state.remaining(unit.id), guarded[::-1], along)
    return replace(state, loads=tuple(sorted(state.loads, key=lambda load: load.id)))


def _draw_up(state: Jungle, unit: list[Man], guarded: list[Load], along: float) -> tuple[Jungle, float]:
    """Places a unit and its loads from the rear, from `along` the track. Also returns where its head is."""
    waiting = sorted(unit, key=lambda man: man.leader)
    for index, load in enumerate(guarded):
        along += load.radius
        at, facing = _spot(state, load, along, 0)
        state = replace(state, loads=(*state.loads, replace(load, at=at, facing=facing)))
        # Every load gets one man before any gets two.
        for side in (1, -1)[: 2 if len(waiting) > len(guarded) - index else 1]:
            if waiting:
                state = _stand(
                    state,
                    waiting.pop(0),
                    along,
                    side * (state.numbers.cart_radius + state.numbers.radius() + COLUMN_GAP),
                )
        along += load.radius + COLUMN_GAP
    # The rest march in files on both verges, which leaves the middle of the track to the loads.
    spacing, rider = 2 * state.numbers.radius() + COLUMN_GAP, state.numbers.radius(mounted=True)
    for index, man in enumerate(waiting):
        rank, file = divmod(index, ABREAST)
        aside = state.numbers.cart_radius + man.radius + COLUMN_GAP + file // 2 * spacing
        state = _stand(state, man, along + rider + rank * spacing, aside * (1, -1)[file % 2])
    return state, along + (math.ceil(len(waiting) / ABREAST) - 1) * spacing + 2 * rider


def _stand(state: Jungle, man: Man, along: float, aside: float) -> Jungle:
    at, facing = _spot(state, man, along, aside)
    placed = replace(man, at=at, facing=facing, status="standing")
    return state.with_figures([placed])


def _spot(state: Jungle, mover: Man | Load, along: float, aside: float) -> tuple[Point, int]:
    route, crowd = lane(state.terms.route), bases(state)
    if isinstance(mover, Load):
        spots: Iterator[Point] = (route.point(along + shift / 2) for shift in range(40))
    else:
        spots = spiral(route.point(along, aside), 20)
    at = walker(state, mover, crowd).first_room(spots)
    if at is None or along > route.length * 2 / 3:
        raise BadInput(
            "the train has no room on the first two thirds of its track; make it smaller, or the track longer"
        )
    return at, rounded_facing(route.heading(along))
