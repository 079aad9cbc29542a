"""Where each kind of ground shows, as the rules have it, in a form that is quick to paint from."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from scipy.ndimage import map_coordinates

from game.table.geometry import between
from game.table.layout import Layout
from game.table.map.ground_types import LAYERS, GroundTypes, kind_of
from game.table.regions import Region
from game.ui.art.terrain.raster.canvas import Canvas, Patch
from game.ui.art.terrain.raster.outlines import Segment, bounds, edges, scatter
from game.ui.art.terrain.raster.patterns import Field
from game.ui.art.terrain.raster.position_random import uniform_at

_AREAS = "jungle", "wood", "swamp", "scree", "brush"
_FAR = 9.0
"""Depths are measured no further than this."""


class GroundMask:
    """One kind of ground, and how far inside it each point lies. It runs on past the table's edge."""

    def __init__(self, region: Region, layout: Layout):
        width, depth = layout.width, layout.depth
        self._table = 0.0, 0.0, width, depth
        sides = _sides(region & Region.inside(((0, 0), (width, 0), (width, depth), (0, depth))))
        # Sorted, since a ring may start at another corner once there are more pieces.
        self._borders = sorted(segment for segment in sides if layout.holds(between(*segment, 0.5), 0.1))
        y, x = np.mgrid[: math.ceil(depth) + 1, : math.ceil(width) + 1].astype(np.float32)
        self._depths = np.full_like(x, _FAR)
        for segment in self._borders:
            left, top, right, bottom = (max(0, round(edge)) for edge in bounds(segment, _FAR))
            near = np.s_[top : bottom + 1, left : right + 1]
            self._depths[near] = np.minimum(self._depths[near], segment.distance(x[near], y[near]))
        self._depths[~_within(sides, x[0].clip(0.1, width - 0.1), y[:, 0].clip(0.1, depth - 0.1))] *= -1

    def depth(self, x: Field, y: Field) -> Field:
        """How far inside the ground each point is. It is negative outside."""
        depth: Field = map_coordinates(self._depths, (y, x), order=1, mode="nearest")
        return depth

    def pixels(self, canvas: Canvas, margin: float = 0.0) -> Iterator[tuple[Patch, Field]]:
        """The pixels in the ground or within about `margin` of it, and their depths."""
        for patch in canvas.near(self._table, lambda x, y: -self.depth(x, y) - margin):
            yield patch, self.depth(patch.x, patch.y)

    def scatter(self, spacing: float, margin: float) -> tuple[Field, Field, Field]:
        """Scattered points at least `margin` inside, and their depths."""
        x, y = scatter(self._table, spacing)
        depth = self.depth(x, y)
        kept = depth > margin
        return x[kept], y[kept], depth[kept]

    def border_points(self, spacing: float, margin: float) -> tuple[Field, Field]:
        """Evenly spaced points round the border, `margin` inside it."""
        x, y = np.reshape(list(_spaced_points(self._borders, spacing, margin)), (-1, 2)).T
        # Near a sharp corner, a step in from one edge is a step out over the next.
        kept = self.depth(x, y) > margin - 0.4 * abs(margin) - 0.1
        return x[kept], y[kept]


def _sides(region: Region) -> list[Segment]:
    """The sides of a region's outlines and holes, each with the region on its right."""
    sides = []
    for outline, *holes in region.parts():
        sides += edges(outline) + [Segment(end, start) for hole in holes for start, end in edges(hole)]
    return sides


def _within(sides: list[Segment], x: Field, y: Field) -> Field:
    """Whether each point of a grid is inside, because an odd number of sides lie to its right."""
    odd = np.zeros((len(y), len(x)), bool)
    for (x0, y0), (x1, y1) in sides:
        rows = (y < y0) != (y < y1)
        odd[rows] ^= x < x0 + (y[rows, None] - y0) / (y1 - y0) * (x1 - x0)
    return odd


def _spaced_points(borders: list[Segment], spacing: float, aside: float) -> Iterator[tuple[float, float]]:
    """Points along each segment. Each is spaced by itself, so that a change to one moves no others."""
    x, y = np.reshape([segment.start for segment in borders], (-1, 2)).T
    for segment, spare in zip(borders, uniform_at("hem", x, y).tolist(), strict=True):
        count = int(segment.length / spacing + spare)
        for n in range(count):
            yield segment.at((n + 0.5) * segment.length / count, aside)


class GroundMasks(NamedTuple):
    """The masks of every kind of ground on a table."""

    areas: dict[str, GroundMask]
    """What shows of each kind of flat area terrain, from the lowest layer up."""
    roads: GroundMask
    rivers: GroundMask
    """Roads and rivers are whole: they run on under what crosses them."""
    fords: GroundMask


@lru_cache(maxsize=6)
def ground_masks(layout: Layout) -> GroundMasks:
    # The layout's own ground types are not used, since another thread may be using their shapes.
    pieces = GroundTypes(layout.pieces).spreads.items()
    whole = {
        kind: Region.union(spread for n, spread in pieces if kind_of(layout.pieces[n]) == kind)
        for kind in LAYERS
    }
    areas = {
        kind: GroundMask(whole[kind] - Region.union(whole[over] for over in LAYERS[:level]), layout)
        for level, kind in reversed(list(enumerate(LAYERS)))
        if kind in _AREAS and whole[kind].area
    }
    crossings = (Region.inside(outline) for outline, *_ in (whole["road"] & whole["river"]).parts())
    fords = Region.union(crossing for crossing in crossings if not (crossing & whole["bridge"]).area)
    roads, rivers = GroundMask(whole["road"], layout), GroundMask(whole["river"], layout)
    return GroundMasks(areas, roads, rivers, GroundMask(fords, layout))
