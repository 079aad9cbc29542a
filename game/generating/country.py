"""Lays the country round a place: growth, rocks, fields and stretches of wall."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.generating.shapes import Plot, blob, outlines, whole
from game.generating.site import GROWTH, SOLID, Site
from game.generating.ways import Road
from game.table.geometry import Path, Point, length, step
from game.table.lanes import Lane
from game.table.regions import Region, is_simple

TRIES = 25
"""How many spots are tried for each scattered piece."""
SHORTEST_WALL = 9.0


def on_the_table(site: Site, outline: Path) -> Path:
    """An outline cut to the table's edges. It is empty if little or nothing is left."""
    if len(outline) < 3 or not is_simple(outline):
        return ()
    whole_shape = Region.inside(outline)
    kept = whole_shape & site.table.region
    cut = outlines(kept, 0.8)[0] if kept.area > whole_shape.area / 3 else ()
    return cut if len(cut) > 2 and is_simple(cut) else ()


def patch(site: Site, kind: str, at: Point, radius: float, **keys: Any) -> bool:
    """Lays a rock or a patch of some ground, if there is room. It may run off the table."""
    outline = on_the_table(site, blob(site.random, at, radius))
    if not outline or not site.claim(Region.inside(outline), SOLID if kind == "rock" else GROWTH):
        return False
    site.add(kind, **keys, outline=outline)
    return True


def scatter(
    site: Site, kind: str, count: int, radii: Point, spot: Callable[[], Point] | None = None, **keys: Any
) -> int:
    """Lays up to `count` patches at spots that `spot` draws, or else anywhere. Returns how many had room.

    They go to the west and the east half in turn, so that neither side has all the cover.
    """
    spot, (least, most), laid = spot or partial(site.spot, 4), radii, 0
    for index in range(count):
        for attempt in range(TRIES):
            at, radius = spot(), most - (most - least) * attempt / TRIES
            is_in_turn = (at[0] < site.width / 2) == bool(index % 2) or attempt > TRIES - 8
            if is_in_turn and patch(site, kind, at, radius * site.random.uniform(0.8, 1), **keys):
                laid += 1
                break
    return laid


def beside(site: Site, line: Path, near: float, far: float) -> Callable[[], Point]:
    """Draws spots on either side of a line, such as a river, and between two distances from it."""
    lane, random = Lane(line), site.random
    return lambda: lane.point(
        random.uniform(0, lane.length), random.choice((-1, 1)) * random.uniform(near, far)
    )


def around(site: Site, centre: Point, near: float, far: float) -> Callable[[], Point]:
    """Draws spots that lie between two distances from a point."""
    return lambda: step(centre, site.random.uniform(0, 360), site.random.uniform(near, far))


def by_the_long_edges(site: Site) -> Callable[[], Point]:
    """Draws spots along the north and the south edge."""
    random = site.random
    return lambda: (
        random.uniform(0, site.width),
        abs(random.choice((0, site.depth)) - random.uniform(2, 14)),
    )


def field(site: Site, plot: Plot, names: str, border: dict[str, Any] | None = None) -> bool:
    """Lays a crop, as brush, if there is room. A border runs along its front and one side."""
    if not site.words.has_more(names) or not site.claim_plot(plot, SOLID if border else GROWTH):
        return False
    site.add("brush", site.words.draw(names), outline=plot.sized(plot.width - 3, plot.depth - 3).outline)
    if border:
        hand = site.random.choice((-1, 1))
        site.add(**border, line=plot.traced((hand, -1), (hand, 1), (-hand, 1)))
    return True


def wall_along(site: Site, line: Path, name: str | None = None) -> int:
    """Lays a low wall along those stretches of a line that are free. Returns how many there were."""
    stretches = [whole(each) for each in site.free_ground(SOLID).cut(line) if length(each) >= SHORTEST_WALL]
    for stretch in stretches:
        site.add("wall", name, height="low", line=stretch)
        site.reserve(Region.along(stretch, 1), SOLID)
    return len(stretches)


def roadside_wall(site: Site, road: Road, side: int, start: float, end: float) -> int:
    """Lays a low wall beside the road, between two distances from its middle, wherever there is room."""
    lane, legs = road.lane, max(1, round((end - start) / 12))
    marks = (road.halfway + start + (end - start) * leg / legs for leg in range(legs + 1))
    return wall_along(site, whole(lane.point(along, side * (road.width / 2 + 3.5)) for along in marks))
