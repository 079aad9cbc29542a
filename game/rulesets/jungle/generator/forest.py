"""Grows brush and jungle over whatever a place leaves uncleared."""

from collections.abc import Sequence

from game.generating import ways
from game.generating.shapes import outlines
from game.generating.site import Site
from game.generating.ways import Road
from game.table.geometry import Disc, Path
from game.table.lanes import Lane
from game.table.regions import Region

SMALLEST = 150.0
"""The square centimetres of the smallest stand of jungle or brush."""


def verges(site: Site, line: Path, least: float, most: float) -> Region:
    """The ground along a track or a river, out to a distance that swells and narrows."""
    lane, random = Lane(line), site.random
    marks = range(0, round(lane.length) + 20, 20)
    swells = (Disc(lane.point(along, random.uniform(-5, 5)), random.uniform(least, most)) for along in marks)
    return Region.union((Region.along(line, 2 * least), Region.round(*swells)))


def grow(site: Site, road: Road, glades: Sequence[Region] = (), clearing: Region | None = None) -> None:
    """Lays jungle that keeps back from the track and the glades, and brush everywhere but in the clearing."""
    random, laid = site.random, site.pieces[:]
    site.pieces.clear()
    # The track parts the brush, so that neither half has a hole in it.
    _cover(site, "brush", [clearing, Region.along(road.line, 5)] if clearing else [], 3)
    open_ground = [verges(site, road.line, 14, 23), *glades, *([clearing.grown(5)] if clearing else [])]
    for side in -1, 1:
        start = road.lane.point(random.uniform(0.15, 0.85) * road.lane.length)
        open_ground.append(verges(site, ways.to_the_edge(site, start, 90 * side, side, 6), 4, 8))
    _cover(site, "jungle", open_ground, 6)
    site.pieces += laid


def _cover(site: Site, kind: str, but_for: Sequence[Region], rounding: float) -> None:
    """Lays a kind of growth over all but some ground."""
    table = site.table.region
    # Shrinking and growing again rounds the stands, and drops those that are only slivers.
    stands = (table.grown(20) - Region.union(but_for)).grown(-rounding).grown(rounding) & table
    for outline in outlines(stands, 2):
        if len(outline) > 2 and Region.inside(outline).area > SMALLEST:
            site.add(kind, outline=outline)
