"""The four edges of a table."""

import math
from collections.abc import Iterable

from game.table.geometry import Disc, Path, Point, snap
from game.table.layout import Layout
from game.table.regions import Region

EDGES = ("north", "east", "south", "west")
AT_THE_EDGE = 0.3
"""The most centimetres between a base and an edge that it is at."""


def opposite(edge: str) -> str:
    return EDGES[EDGES.index(edge) - 2]


def from_edge(layout: Layout, at: Point, edge: str) -> float:
    return (at[1], layout.width - at[0], layout.depth - at[1], at[0])[EDGES.index(edge)]


def nearest_edge(layout: Layout, at: Point, edges: Iterable[str] = EDGES) -> str:
    return min(edges, key=lambda edge: from_edge(layout, at, edge))


def on_table(layout: Layout, at: Point, radius: float) -> Point:
    """The nearest spot to `at` where a base is wholly on the table."""
    return min(max(at[0], radius), layout.width - radius), min(max(at[1], radius), layout.depth - radius)


def on_edge(layout: Layout, at: Point, edge: str, radius: float) -> Point:
    """Where a base touches an edge, straight out from a spot."""
    x, y = on_table(layout, at, radius)
    spots = (x, radius), (layout.width - radius, y), (x, layout.depth - radius), (radius, y)
    return snap(spots[EDGES.index(edge)])


def along_edges(layout: Layout, edges: Iterable[str], radius: float, spacing: float = 5.0) -> Path:
    """Spots at which a base touches some edges, from end to end of each."""
    marks = range(math.ceil(max(layout.width, layout.depth) / spacing) + 1)
    spots = (on_edge(layout, (n * spacing, n * spacing), edge, radius) for edge in edges for n in marks)
    return tuple(dict.fromkeys(spots))


def is_at_edge(layout: Layout, base: Disc, edges: Iterable[str] = EDGES) -> bool:
    return any(from_edge(layout, base.at, edge) <= base.radius + AT_THE_EDGE for edge in edges)


def strip(layout: Layout, edge: str, near: float, far: float) -> Region:
    """The ground that lies between two distances from an edge."""
    return Region.inside(strip_corners(layout, edge, near, far))


def strip_corners(layout: Layout, edge: str, near: float, far: float) -> Path:
    width, depth = layout.width, layout.depth
    left, top, right, bottom = {
        "north": (0, near, width, far),
        "south": (0, depth - far, width, depth - near),
        "west": (near, 0, far, depth),
        "east": (width - far, 0, width - near, depth),
    }[edge]
    return (left, top), (right, top), (right, bottom), (left, bottom)


def whole_table(layout: Layout) -> Region:
    return strip(layout, "north", 0, layout.depth)


def by_edges(layout: Layout, edges: Iterable[str], radius: float) -> Region:
    """Where the centre of a base is when that is at one of some edges."""
    return Region.union(strip(layout, edge, 0, radius + AT_THE_EDGE) for edge in edges)
