"""Lays roads, side roads, rivers, bridges and fords."""

from typing import NamedTuple

from game.generating.shapes import Plot, curve, rounded, whole
from game.generating.site import Site, needed
from game.table.geometry import Path, Point
from game.table.lanes import Lane
from game.table.regions import Region


class Road(NamedTuple):
    """The road from the west edge to the east."""

    line: Path
    width: int
    middle: Plot
    """Its straight stretch at the table's centre. Whatever stands there is placed in this plot's terms."""

    @property
    def lane(self) -> Lane:
        return Lane(self.line)

    @property
    def halfway(self) -> float:
        """How far along the road the centre of its straight stretch is."""
        return self.lane.place(self.middle.centre).along

    def frontage(self, along: float, side: int, width: float, depth: float, back: float = 3) -> Plot:
        """A plot that faces the road from its north (-1) or its south (1), `along` from its middle."""
        lane, along = self.lane, self.halfway + along
        centre = lane.point(along, side * (self.width / 2 + back + depth / 2))
        return Plot(centre, width, depth, lane.heading(along) + (180 if side > 0 else 0))


def strip(site: Site, kind: str, line: Path, width: int, name: str | None = None) -> None:
    """Lays a road or a river. It may cross others, but not a building, a wall or a rock."""
    ground = Region.along(line, width)
    needed(not site.meets_a_solid(ground))
    site.add(kind, name, width=width, line=line)
    site.reserve(ground)


def main_road(
    site: Site, width: int, straight: float, *, tilt: float = 14, sway: float = 5, shift: float = 0
) -> Road:
    """Lays the road. Its middle is straight for so far, and about `shift` south of the table's centre."""
    random = site.random
    centre = site.width / 2 + random.uniform(-3, 3), site.depth / 2 + shift + random.uniform(-5, 5)
    # Buildings that are nearly square to the table look like a mistake.
    angle = random.choice((0, 1, -1)) * random.uniform(tilt / 2, tilt)
    middle, halves = Plot(centre, straight, width, angle), []
    for end, x in (-1, 0), (1, site.width):
        start = middle.at(end * straight / 2, 0)
        run = abs(x - start[0])
        y = min(max(start[1] + random.uniform(-0.4, 0.4) * run, site.depth / 4), site.depth * 3 / 4)
        halves.append(curve(random, start, angle + (180 if end < 0 else 0), (x, y), sway * run / 60))
    road = Road((*halves[0][::-1], *halves[1]), width, middle)
    strip(site, "road", road.line, width)
    return road


def to_the_edge(site: Site, start: Point, heading: float, side: int, sway: float) -> Path:
    """A line from a point to the north (-1) or the south (1) edge."""
    y = site.depth if side > 0 else 0
    x = start[0] + site.random.uniform(-0.4, 0.4) * abs(y - start[1])
    return curve(site.random, start, heading, (min(max(x, 10), site.width - 10), y), sway)


def side_road(site: Site, road: Road, along: float, side: int, width: int = 6) -> Path:
    """Lays a road from the main one to the north (-1) or the south (1) edge."""
    lane, along = road.lane, road.halfway + along
    line = to_the_edge(site, lane.point(along), lane.heading(along) + 90 * side, side, 3)
    strip(site, "road", line, width)
    return line


def river(site: Site, road: Road, width: int, along: float = 0) -> Path:
    """Lays a named river from north to south. It crosses the road squarely, which makes a ford there."""
    lane, along = road.lane, road.halfway + along
    north, south = (to_the_edge(site, lane.point(along), lane.heading(along) + 90 * s, s, 7) for s in (-1, 1))
    line, name = (*north[::-1], *south[1:]), site.words.draw("rivers")
    strip(site, "river", line, width, name)
    site.words.note(river=name)
    return line


def bridge(site: Site, road: Road, span: float) -> None:
    """Lays a bridge at the middle of the road."""
    site.add("bridge", width=road.width + 2, line=road.middle.sized(span, 0).traced((-1, 0), (1, 0)))


def ford(site: Site, road: Road, water: Path, side: int) -> None:
    """Lays a track that leaves the road, fords a river to its north (-1) or south (1), and joins it again."""
    lane, bank = road.lane, Lane(water)
    along = bank.place(road.middle.centre).along + side * site.random.uniform(28, 34)
    reach = site.random.uniform(38, 46)
    crossing = bank.point(along, 20), bank.point(along, -20)
    line = whole((lane.point(road.halfway - reach), *crossing, lane.point(road.halfway + reach)))
    strip(site, "road", rounded(line), road.width - 2)
