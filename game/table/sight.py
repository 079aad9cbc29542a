"""Sight and cover between two figures, by three parallel lines."""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import NamedTuple

from game.table.compiled.sight_lines import may_be_cut
from game.table.geometry import Disc, Point, between, nearest_on, step
from game.table.layout import Layout, Table, cached_per_layout
from game.table.map.ground_types import Weights
from game.table.map.rays import EDGE_RADIUS
from game.table.pieces import LOW
from game.table.regions import Region

EYE, CHEST, KNEE = 0.9, 0.6, 0.2
SADDLE = 0.4
SIDE_LINES = 0.8
"""The outer lines' offset, as a share of the smaller base's radius."""
KNEE_COVER = 5.0


class Stance(NamedTuple):
    at: Point
    radius: float
    mounted: bool = False


class Foliage(NamedTuple):
    """A rule set's values for area terrain."""

    cover: tuple[str, ...] = ()
    """The kinds that give cover to a figure in them."""
    depth: tuple[tuple[str, float], ...] = ()
    """How far sight reaches through each kind that limits it. Kinds add up in proportion."""


class Sight(NamedTuple):
    visible: bool
    cover: bool = False
    piece: int | None = None
    """What blocks the sight or gives the cover. None for a cart."""
    spot: Point | None = None


class _Cut(NamedTuple):
    share: float
    top: float
    piece: int | None


BARE = Foliage()
IN_THE_OPEN = Sight(True)


@cached_per_layout(8192)
def sight(
    table: Table, shooter: Stance, target: Stance, foliage: Foliage = BARE, carts: tuple[Disc, ...] = ()
) -> Sight:
    """Whether a shooter sees his target along any of three lines, and what covers or hides the target."""
    is_by_solids = carts or table.map.rays.may_meet(shooter.at, target.at, SIDE_LINES * shooter.radius)
    seen = _past_solids(table, shooter, target, carts) if is_by_solids else IN_THE_OPEN
    if not seen.visible:
        return seen
    left, right = sorted((shooter.at, target.at))
    if foliage.depth and table.map.depth(left, right, _weights(foliage)) > 1 + 1e-6:
        return _thicket(table.layout, shooter.at, target.at, foliage)
    if not seen.cover and (kind := table.map.kind_at(target.at)) in foliage.cover:
        return Sight(True, True, table.map.piece_at(target.at, kind), target.at)
    return seen


def _past_solids(table: Table, shooter: Stance, target: Stance, carts: tuple[Disc, ...]) -> Sight:
    eye = feet_of(table, shooter) + EYE
    feet = feet_of(table, target)
    span = math.dist(shooter.at, target.at)
    visible = False
    blocked = covered = None
    for start, end, cuts in _lines(table, shooter, target, carts, (eye, feet + EYE, feet + KNEE)):
        if block := next((cut for cut in cuts if _is_cut(cut, eye, feet + EYE)), None):
            blocked = blocked or Sight(False, False, block.piece, between(start, end, block.share))
        else:
            visible = True
        for cut in reversed(cuts):
            if covered or cut.share <= 0.5:
                break
            by_his_base = (1 - cut.share) * span - target.radius <= KNEE_COVER
            if _is_cut(cut, eye, feet + (KNEE if by_his_base else CHEST)):
                covered = Sight(True, True, cut.piece, between(start, end, cut.share))
        if visible and covered:
            break
    return blocked if blocked and not visible else covered or IN_THE_OPEN


def sees_through(
    layout: Layout, starts: Sequence[Point], ends: Sequence[Point], foliage: Foliage
) -> list[bool]:
    """For many lines at once, whether area terrain leaves sight along each."""
    clear: list[bool] = (layout.map.depths(starts, ends, _weights(foliage)) <= 1 + 1e-6).tolist()
    return clear


def seen_through(
    layout: Layout, viewers: Sequence[Point], targets: Sequence[Point], foliage: Foliage, reach: float
) -> list[list[int]]:
    """For each viewer, the targets within `reach` that area terrain leaves in sight, nearest first."""
    seen = layout.map.shallow_lines(viewers, targets, _weights(foliage), 1 + 1e-6, reach)
    found: list[list[int]] = [[] for _ in viewers]
    for _, viewer, target in sorted(seen):
        found[viewer].append(target)
    return found


@cache
def _weights(foliage: Foliage) -> Weights:
    """The share of a sight that a centimetre of each kind of ground uses up."""
    return tuple((kind, 1 / reach) for kind, reach in foliage.depth)


def sees_spot(table: Table, viewer: Stance, spot: Point) -> bool:
    """Whether he sees a door or window there, at a standing man's eye height."""
    eye = feet_of(table, viewer) + EYE
    cuts = (_Cut(c.share, c.solid.top, None) for c in table.crossings(viewer.at, spot))
    return not any(_is_cut(cut, eye, EYE) for cut in cuts)


def field_of_view(table: Table, viewer: Stance, foliage: Foliage = BARE, rays: int = 720) -> Region:
    """Where he sees, along his centre line, the head of a man on the ground. For shading only."""
    bearings = [360 * ray / rays for ray in range(rays + 1)]
    limits = zip(bearings, _horizons(table.layout, viewer.at, bearings, foliage), strict=True)
    spans = [_clear_spans(table, viewer, degrees, far) for degrees, far in limits]
    sectors = []
    # Neighbouring rays with as many clear spans as each other make one sector for each span.
    for count, group in groupby(zip(bearings, spans, strict=True), key=lambda ray: len(ray[1])):
        run = list(group)
        run = [(run[0][0] - 190 / rays, run[0][1]), *run, (run[-1][0] + 190 / rays, run[-1][1])]
        for index in range(count):
            near, far = ([step(viewer.at, d, clear[index][end]) for d, clear in run] for end in (0, 1))
            sectors.append(Region.inside([*near, *reversed(far)]).grown(0.02))
    return Region.union(sectors)


def _horizons(layout: Layout, at: Point, bearings: list[float], foliage: Foliage) -> list[float]:
    """How far area terrain lets him see on each bearing, found by halving."""
    stride = math.hypot(layout.width, layout.depth)
    found = [0.1 if foliage.depth else stride] * len(bearings)
    while foliage.depth and (stride := stride / 2) > 0.1:
        ends = [step(at, degrees, far + stride) for degrees, far in zip(bearings, found, strict=True)]
        clear = sees_through(layout, [at] * len(ends), ends, foliage)
        found = [far + stride * seen for far, seen in zip(found, clear, strict=True)]
    return found


def _clear_spans(table: Table, viewer: Stance, degrees: float, far: float) -> list[tuple[float, float]]:
    eye = feet_of(table, viewer) + EYE
    spans, seen_from = [], 0.05
    for crossing in table.crossings(viewer.at, step(viewer.at, degrees, far)):
        top, distance = crossing.solid.top, crossing.share * far
        if top > EYE:
            if distance > seen_from + 0.5:
                spans.append((seen_from, distance))
            # From above a wall, it hides only the dead ground behind it.
            seen_from = max(seen_from, distance * (eye - EYE) / (eye - top) if eye > top else far)
    return [*spans, (seen_from, far)] if seen_from < far else spans


def feet_of(table: Table, stance: Stance) -> float:
    """The height of a figure's feet, on his floor or in the saddle."""
    return table.map.floor_at(stance.at) + (SADDLE if stance.mounted else 0.0)


def _is_cut(cut: _Cut, start: float, end: float) -> bool:
    return start + (end - start) * cut.share < cut.top - 1e-9


def _lines(
    table: Table, a: Stance, b: Stance, carts: tuple[Disc, ...], heights: tuple[float, float, float]
) -> Iterator[tuple[Point, Point, list[_Cut]]]:
    """The three lines from `a` to `b`. Each is always cast from the same end, which makes sight mutual.

    The `heights` are those of a's eye, b's eye and b's knee. A line that passes over all solids has no cuts.
    """
    flipped, tree, tops = b.at < a.at, table.map.solid_tree, table.tops
    (ax, ay), (bx, by) = (b.at, a.at) if flipped else (a.at, b.at)
    offset = SIDE_LINES * min(a.radius, b.radius) / (math.hypot(bx - ax, by - ay) or 1.0)
    for side in (0.0, offset, -offset):
        dx, dy = (ay - by) * side, (bx - ax) * side
        start, end = (ax + dx, ay + dy), (bx + dx, by + dy)
        from_a = (*end, *start) if flipped else (*start, *end)
        met = table.crossings(start, end) if may_be_cut(tree, tops, *from_a, 2 * EDGE_RADIUS, heights) else ()
        cuts = [_Cut(c.share, c.solid.top, c.solid.piece) for c in met]
        for cart in carts:
            if chord := _through(cart, start, end):
                cuts = sorted(cuts + chord, key=lambda cut: cut.share)
        if flipped:
            yield end, start, [_Cut(1 - share, top, piece) for share, top, piece in reversed(cuts)]
        else:
            yield start, end, cuts


def _through(cart: Disc, start: Point, end: Point) -> list[_Cut]:
    closest = nearest_on(start, end, cart.at)
    miss, span = math.dist(closest, cart.at), math.dist(start, end)
    if miss >= cart.radius or not span:
        return []
    middle, half = math.dist(start, closest), math.sqrt(cart.radius**2 - miss**2)
    return [_Cut(min(1.0, max(0.0, along / span)), LOW, None) for along in (middle - half, middle + half)]


def _thicket(layout: Layout, a: Point, b: Point, foliage: Foliage) -> Sight:
    """Blames the kind that takes up most of the sight, where the line first meets it."""
    kind, _ = max(foliage.depth, key=lambda limit: layout.map.depth(a, b, ((limit[0], 1 / limit[1]),)))
    spot = a if layout.map.kind_at(a) == kind else between(a, b, layout.map.entry(a, b, (kind,)) or 0.0)
    return Sight(False, False, layout.map.piece_at(spot, kind), between(a, b, 0.5))
