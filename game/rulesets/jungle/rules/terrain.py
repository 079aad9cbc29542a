"""The table as the jungle rules read it: inches, going, sight and contact."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from game.caching import cache_by_identity
from game.rulesets.jungle.rules.state import INCH, Jungle, Load, Man
from game.table import sight as lines
from game.table.clearance import Gait
from game.table.geometry import Disc, Point, gap, tenths
from game.table.ground_types import kind_at, kind_of, spreads
from game.table.rays import first_high
from game.table.regions import Region
from game.table.sight import Foliage, Sight, Stance
from game.table.terrain import Layout
from game.table.walking import Walker

FOREST = ("jungle", "wood")
THICKETS = ("brush", *FOREST)
FOLIAGE = Foliage(THICKETS, (("brush", 12 * INCH), *((kind, 6 * INCH) for kind in FOREST)))

GROUNDS = ("track", "brush", "jungle")
"""The columns of the movement table."""
KINDS = ((), ("brush", "river", "scree"), (*FOREST, "swamp"))
"""What counts as each of the grounds. Anything else is as good as the track."""
OBSTACLE = 2 * INCH
CONTACT = 1


def inches(a: Disc, b: Disc) -> float:
    """Base edge to base edge, rounded once: the label and the roll both come from this number."""
    return tenths(max(0.0, gap(a, b)) / INCH)


def near(base: Disc, men: Iterable[Man], limit: float) -> list[Man]:
    """Those within so many inches."""
    reach = base.radius + (limit + 0.1) * INCH
    close = (man for man in men if math.dist(base.at, man.at) < reach + man.radius)
    return [man for man in close if inches(base, man.base) <= limit]


def nearest(at: Point, men: Iterable[Man]) -> Man:
    return min(men, key=lambda man: math.dist(at, man.at))


def most(men: Sequence[Man], test: Callable[[Man], object]) -> bool:
    """Where a unit straddles conditions, the majority decides."""
    return 2 * sum(bool(test(man)) for man in men) > len(men)


def ground_at(layout: Layout, at: Point) -> int:
    kind = kind_at(layout, at)
    return next((ground for ground, kinds in enumerate(KINDS) if kind in kinds), 0)


def in_jungle(state: Jungle, man: Man) -> bool:
    return kind_at(state.table.layout, man.at) in FOREST


@lru_cache(maxsize=16)
def track(layout: Layout) -> Region:
    """Where carts can go. A road that runs through a river is a ford."""
    return Region.union(
        spread
        for index, spread in spreads(layout).items()
        if kind_of(layout.pieces[index]) in ("road", "bridge")
    )


def gait(mover: Man | Load) -> Gait:
    if isinstance(mover, Man) and not mover.mounted:
        return Gait(mover.radius, low_wall_toll=OBSTACLE)
    return Gait(mover.radius, on_foot=False)


def walker(state: Jungle, mover: Man | Load, others: Iterable[Disc] = ()) -> Walker:
    return Walker(state.table, gait(mover), others=tuple(others))


def bases(state: Jungle, but: Iterable[Man | Load] = ()) -> list[Disc]:
    lifted = {mover.at for mover in but}
    everything: tuple[Man | Load, ...] = (*state.standing, *state.on_table)
    return [each.base for each in everything if each.at not in lifted]


def sight(state: Jungle, viewer: Man, target: Man | Load) -> Sight:
    stance = target.stance if isinstance(target, Man) else Stance(target.at, target.radius)
    span = math.dist(viewer.at, target.at)
    between = (c for c in state.carts if math.dist(viewer.at, c.at) + math.dist(c.at, target.at) < span + 9)
    return lines.sight(state.table, viewer.stance, stance, FOLIAGE, tuple(between))


@cache_by_identity
def in_melee(state: Jungle) -> frozenset[int]:
    """For the marks on the table. It goes by distance alone, so that it can be asked while a bot thinks."""
    shown = [man for man in state.standing if not man.hidden]
    foes = {side.id: state.enemies(side.id) for side in state.sides}
    return frozenset(man.id for man in shown if near(man.base, foes[man.side], CONTACT))


@cache_by_identity
def opponents(state: Jungle, man: Man) -> list[Man]:
    """The enemies that he is in contact with."""
    close = near(man.base, (other for other in state.standing if other.side != man.side), CONTACT)
    return [other for other in close if not first_high(state.table, man.at, other.at)]
