"""Where each kind of ground shows, as the rules have it, in a form that is quick to paint from."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from numpy.random import Generator
from scipy.ndimage import map_coordinates
from shapely.geometry.base import BaseGeometry

from game.table.country import LAYERS, kind_of, spreads
from game.table.geometry import between
from game.table.terrain import Layout
from game.ui.paint.canvas import Canvas, Patch
from game.ui.paint.fields import Field
from game.ui.paint.shapes import Leg, bounds, legs, scatter

_AREAS = "jungle", "wood", "swamp", "scree", "brush"
_FAR = 9.0
"""Depths are measured no further than this."""


class Plot:
    """Some ground, and how far inside it each spot lies. It seems to run on past the table's edge."""

    def __init__(self, shape: BaseGeometry, layout: Layout):
        self._table = 0.0, 0.0, layout.width, layout.depth
        shape = shape & shapely.box(*self._table)
        self._borders = [
            leg
            for ring in shapely.get_rings(shapely.get_parts(shapely.orient_polygons(shape)))
            for leg in legs(tuple(ring.coords))
            if layout.holds(between(*leg, 0.5), 0.1)
        ]
        y, x = np.mgrid[: math.ceil(layout.depth) + 1, : math.ceil(layout.width) + 1].astype(np.float32)
        self._depths = np.full_like(x, _FAR)
        for leg in self._borders:
            left, top, right, bottom = (max(0, round(edge)) for edge in bounds(leg, _FAR))
            near = np.s_[top : bottom + 1, left : right + 1]
            self._depths[near] = np.minimum(self._depths[near], leg.distance(x[near], y[near]))
        shapely.prepare(shape)
        within = shapely.contains_xy(shape, x.clip(0.1, layout.width - 0.1), y.clip(0.1, layout.depth - 0.1))
        self._depths[~within] *= -1

    def depth(self, x: Field, y: Field) -> Field:
        """Negative outside."""
        depth: Field = map_coordinates(self._depths, (y, x), order=1, mode="nearest")
        return depth

    def pixels(self, canvas: Canvas, margin: float = 0.0) -> Iterator[tuple[Patch, Field]]:
        """The pixels in the plot or about `margin` from it, and their depths."""
        for patch in canvas.near(self._table, lambda x, y: -self.depth(x, y) - margin):
            yield patch, self.depth(patch.x, patch.y)

    def sow(self, rng: Generator, spacing: float, margin: float) -> tuple[Field, Field, Field]:
        """Scattered points at least `margin` inside, and their depths."""
        x, y = scatter(rng, self._table, spacing)
        depth = self.depth(x, y)
        kept = depth > margin
        return x[kept], y[kept], depth[kept]

    def hem(self, spacing: float, margin: float) -> tuple[Field, Field]:
        """Evenly spaced points round the border, `margin` inside it."""
        x, y = np.reshape(list(_paced(self._borders, spacing, margin)), (-1, 2)).T
        # Near a sharp corner, a step in from one edge is a step out over the next.
        kept = self.depth(x, y) > margin - 0.4 * abs(margin) - 0.1
        return x[kept], y[kept]


def _paced(borders: list[Leg], spacing: float, aside: float) -> Iterator[tuple[float, float]]:
    along = 0.0
    for leg in borders:
        while along < leg.length:
            yield leg.at(along, aside)
            along += spacing
        along -= leg.length


class Survey(NamedTuple):
    areas: dict[str, Plot]
    """What shows of each kind of flat area terrain, from the lowest layer up."""
    roads: Plot
    rivers: Plot
    """Roads and rivers are whole: they run on under what crosses them."""
    fords: Plot


@lru_cache(maxsize=6)
def survey(layout: Layout) -> Survey:
    # Past the cache, since the rules' own shapes may be in use on another thread.
    pieces = spreads.__wrapped__(layout).items()
    whole = {
        kind: shapely.union_all([spread.shape for n, spread in pieces if kind_of(layout.pieces[n]) == kind])
        for kind in LAYERS
    }
    areas = {
        kind: Plot(whole[kind] - shapely.union_all([whole[over] for over in LAYERS[:level]]), layout)
        for level, kind in reversed(list(enumerate(LAYERS)))
        if kind in _AREAS and whole[kind].area
    }
    crossings = shapely.get_parts(whole["road"] & whole["river"])
    fords = shapely.union_all(crossings[~shapely.intersects(crossings, whole["bridge"])])
    return Survey(areas, Plot(whole["road"], layout), Plot(whole["river"], layout), Plot(fords, layout))
