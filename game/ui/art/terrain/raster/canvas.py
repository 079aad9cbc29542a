"""The canvas that terrain is painted on, and the ways to find and paint the pixels of a shape."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from game.table.geometry import Path, Point
from game.ui.art.colours import Colour
from game.ui.art.terrain.raster.outlines import Bounds, bounds, line_distances, signed_distance
from game.ui.art.terrain.raster.palette import Palette
from game.ui.art.terrain.raster.patterns import Field, blend, noise

MAN_HEIGHT = 2.8
"""The height of a man, in centimetres."""

BATCH = 24_000
"""About how many pixels are painted at once: few enough to stay in the processor's cache."""

_CELL = 4
"""The width in pixels of the cells in which a shape's pixels are looked for."""


class Patch(NamedTuple):
    """Some pixels: their indices in the canvas, and their centres in centimetres."""

    at: Field
    x: Field
    y: Field

    def only(self, kept: Field) -> "Patch":
        return Patch(self.at[kept], self.x[kept], self.y[kept])


class Canvas:
    """An unlit colour and a height for every pixel, in flat arrays. `scale` is pixels to the centimetre."""

    def __init__(self, size: Point, scale: float, palette: Palette, corner: Point = (0.0, 0.0)):
        self.scale = scale
        self.palette = palette
        self.corner = corner
        self.columns, self.rows = (max(1, round(side * scale)) for side in size)
        self.colour = np.zeros((3, self.rows * self.columns), np.uint8)
        self.height = np.zeros(self.rows * self.columns, np.float32)
        self.overhead: list[tuple[Patch, float]] = []
        """Patches that cast a shadow from some height, but are left out of the picture."""

    def clip(self, area: Bounds) -> Bounds | None:
        """The part of an area that lies on the canvas, if any does."""
        (x, y), (left, top, right, bottom) = self.corner, area
        left, right = max(left, x), min(right, x + self.columns / self.scale)
        top, bottom = max(top, y), min(bottom, y + self.rows / self.scale)
        return (left, top, right, bottom) if left < right and top < bottom else None

    def patch(self, column: Field, row: Field) -> Patch:
        x = (column.astype(np.float32) + 0.5) / self.scale + self.corner[0]
        y = (row.astype(np.float32) + 0.5) / self.scale + self.corner[1]
        return Patch(row * self.columns + column, x, y)

    def pixel(self, x: Field, y: Field) -> tuple[Field, Field]:
        """The column and row of each point, which may lie off the canvas."""
        column, row = (x - self.corner[0]) * self.scale, (y - self.corner[1]) * self.scale
        return np.floor(column).astype(np.intp), np.floor(row).astype(np.intp)

    def height_at(self, x: Field, y: Field) -> Field:
        column, row = self.pixel(x, y)
        return self.height.take(np.ravel_multi_index((row, column), (self.rows, self.columns), "clip"))

    def bands(self) -> Iterator[tuple[slice, Field, Field]]:
        """The whole canvas, a few rows at a time: their indices, a row of x and a column of y."""
        stride = 1 + BATCH // self.columns
        for top in range(0, self.rows, stride):
            rows = np.arange(top, min(top + stride, self.rows))
            _, x, y = self.patch(np.arange(self.columns), rows[:, None])
            yield slice(top * self.columns, (top + stride) * self.columns), x, y

    def near(self, area: Bounds, outside: Callable[[Field, Field], Field]) -> Iterator[Patch]:
        """The pixels of every small cell that might touch a shape, given the distance outside that shape."""
        (left, right), (top, bottom) = self.pixel(np.array(area[::2]), np.array(area[1::2]))
        across = np.arange(max(0, left - 1), min(self.columns, right + 2), _CELL)
        down = np.arange(max(0, top - 1), min(self.rows, bottom + 2), _CELL)
        columns, rows = np.tile(across, len(down)), down.repeat(len(across))
        if not len(columns):
            return
        _, x, y = self.patch(columns + _CELL // 2, rows + _CELL // 2)
        cells = np.flatnonzero(outside(x, y) < _CELL / self.scale)
        south, east = np.divmod(np.arange(_CELL**2), _CELL)
        for start in range(0, len(cells), BATCH // _CELL**2):
            batch = cells[start : start + BATCH // _CELL**2, None]
            column, row = columns[batch] + east, rows[batch] + south
            kept = (column < self.columns) & (row < self.rows)
            yield self.patch(column[kept], row[kept])

    def inside(self, *rings: Path, margin: float = 0.0) -> Iterator[tuple[Patch, Field]]:
        """The pixels in a shape or within `margin` of it, and how far inside each one is."""
        area = bounds(rings[0], margin)
        for patch in self.near(area, lambda x, y: -signed_distance(x, y, *rings) - margin):
            depth = signed_distance(patch.x, patch.y, *rings)
            kept = depth > -margin - 0.5 / self.scale
            if kept.any():
                yield patch.only(kept), depth[kept]

    def beside(self, line: Path, reach: float) -> Iterator[tuple[Patch, Field, Field, Field]]:
        """The pixels within `reach` of a line, and their distances from it, along it and to its right."""
        area = bounds(line, reach)
        for patch in self.near(area, lambda x, y: line_distances(x, y, line, math.inf)[0] - reach):
            distance, along, aside = line_distances(patch.x, patch.y, line, reach)
            kept = distance < reach
            if kept.any():
                yield patch.only(kept), distance[kept], along[kept], aside[kept]

    def coverage(self, depth: Field) -> Field:
        """How much of a pixel is covered, when its centre is `depth` inside an edge."""
        share: Field = depth * self.scale + 0.5
        return share.clip(0, 1)

    def line_coverage(self, distance: Field, width: float) -> Field:
        """How much of a pixel is covered by a line, which may be finer than a pixel."""
        return self.coverage(width / 2 - distance) - self.coverage(-width / 2 - distance)

    def detail(self, size: float) -> float:
        """How strongly to paint a pattern of this size: one finer than the pixels would only shimmer."""
        return min(1.0, max(0.0, size * self.scale / 2 - 0.4))

    def fine_noise(self, x: Field, y: Field, size: float) -> Field:
        """Noise that fades away where it would be finer than the pixels."""
        return noise(x, y, size) * self.detail(size)

    def stain(self, patch: Patch, coverage: Field | float, colour: Colour | Field) -> None:
        """Blends a colour into a patch, and leaves its height alone."""
        below = self.colour.take(patch.at, axis=1).astype(np.float32)
        mixed = blend(below, colour, coverage).clip(0, 255)
        for channel, values in zip(self.colour, mixed.astype(np.uint8), strict=True):
            channel[patch.at] = values

    def lay(
        self, patch: Patch, coverage: Field | float, colour: Colour | Field, height: Field | float
    ) -> None:
        """Blends both a colour and a height into a patch."""
        self.stain(patch, coverage, colour)
        below = self.height[patch.at]
        self.height[patch.at] = below + (height - below) * coverage

    def pile(self, patch: Patch, coverage: Field, colour: Field, height: Field) -> None:
        """Paints things that may overlap each other or what is there, so that the highest shows."""
        rise = (height - self.height[patch.at]) * coverage
        showing = np.flatnonzero(rise > 0)
        order = showing[rise[showing].argsort()]
        self.lay(patch.only(order), coverage[order], colour.take(order, axis=1), height[order])
