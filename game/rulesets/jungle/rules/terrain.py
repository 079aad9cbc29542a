"""The table as the jungle rules read it: kinds of ground, sight and contact."""

import math
from collections.abc import Callable, Iterable, Sequence

from game.caching import cache_by_identity
from game.rules.sight import sight_in
from game.rulesets.jungle.rules.charts import FOREST
from game.rulesets.jungle.rules.state import IN_INCHES, Jungle, Load, Man
from game.table.bases import NO_BASES, Bases
from game.table.geometry import Disc, Point
from game.table.layout import Layout, cached_per_layout
from game.table.map.clearance import Gait
from game.table.map.ground_types import kind_of
from game.table.paths.walking import Walker
from game.table.regions import Region
from game.table.sight import Sight, Stance

GROUNDS = ("track", "brush", "jungle")
"""The columns of the movement table."""
KINDS = ((), ("brush", "river", "ford", "scree"), (*FOREST, "swamp"))
"""What counts as each of the grounds. Anything else is as good as the track."""
COLUMNS: dict[str | None, int] = {kind: column for column, kinds in enumerate(KINDS) for kind in kinds}


def nearest(at: Point, men: Iterable[Man]) -> Man:
    return min(men, key=lambda man: math.dist(at, man.at))


def most(men: Sequence[Man], test: Callable[[Man], object]) -> bool:
    """Whether something is true of most of some men, which is what counts for a whole unit."""
    return 2 * sum(bool(test(man)) for man in men) > len(men)


def ground_at(layout: Layout, at: Point) -> int:
    return COLUMNS.get(layout.map.kind_at(at), 0)


def in_jungle(state: Jungle, man: Man) -> bool:
    return state.table.map.kind_at(man.at) in FOREST


@cached_per_layout()
def track(layout: Layout) -> Region:
    """The ground on which carts can go. A road that runs through a river is a ford."""
    spreads, kinds = layout.map.spreads, ("road", "bridge")
    return Region.union(spreads[index] for index in spreads if kind_of(layout.pieces[index]) in kinds)


def gait(state: Jungle, mover: Man | Load) -> Gait:
    walking = state.rulebook.numbers.walking
    if isinstance(mover, Man) and not mover.mounted:
        return walking
    # Horses and mules cross fences, and carts do not.
    is_a_cart = isinstance(mover, Load) and mover.kind == "cart"
    return Gait(mover.radius, False, None if is_a_cart else walking.low_wall_cost, only_fences=True)


def walker(state: Jungle, mover: Man | Load, others: Iterable[Disc] = NO_BASES) -> Walker:
    return Walker(state.table, gait(state, mover), others=others)


def bases(state: Jungle, but: Iterable[Man | Load] = ()) -> Bases:
    props = *(load.base for load in state.on_table), *state.civilian_bases
    return state.bases_left(props, {mover.at for mover in but})


def sight(state: Jungle, viewer: Man, target: Man | Load) -> Sight:
    stance = target.stance if isinstance(target, Man) else Stance(target.at, target.radius)
    return sight_in(state, viewer.stance, stance, state.numbers.foliage)


@cache_by_identity
def in_melee(state: Jungle) -> frozenset[int]:
    """The men to mark as in a melee. It goes by distance alone, so it is safe to ask while a bot thinks."""
    shown = (man for man in state.standing if not man.hidden)
    near = (
        (man, state.others_near(man.side, man.at, IN_INCHES.reach(man.base, state.numbers.contact)))
        for man in shown
    )
    return frozenset(man.id for man, foes in near if not all(foe.hidden for foe in foes))


def opponents(state: Jungle, man: Man) -> list[Man]:
    """The enemies whom a man is in contact with."""
    close = state.others_near(man.side, man.at, IN_INCHES.reach(man.base, state.numbers.contact))
    return [foe for foe in close if not state.table.first_high(man.at, foe.at)] if close else []
