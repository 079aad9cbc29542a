"""Small solid things, painted by the hundred: blobs, blocks and boulders."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from game.ui.art.terrain.raster.canvas import BATCH, Canvas, Patch
from game.ui.art.terrain.raster.patterns import Field, noise
from game.ui.art.terrain.raster.position_random import PositionRandom

_FINEST = 0.3
"""Stamps of a smaller half width, in pixels, would hardly show and are left out."""


@dataclass(frozen=True)
class Stamps:
    """Many solids of one shape. Each measure is an array with a value for each, or one number for all."""

    x: Field
    y: Field
    half_length: Field | float
    half_width: Field | float
    radians: Field | float
    foot: Field | float
    """The height at the edge."""
    rise: Field | float
    """How much higher the top is."""
    colour: Field

    def height(self, which: Field, share: Field) -> Field:
        height: Field = _each(self.foot, which) + _each(self.rise, which) * share
        return height


def _each(measure: Field | float, which: Field) -> Field:
    return np.asarray(measure, np.float32).take(which, mode="clip")


def _windows(canvas: Canvas, stamps: Stamps) -> Iterator[tuple[Patch, Field, Field, Field]]:
    """The pixels in each stamp's rectangle, the stamp's index, and their place along and across it."""
    indices = np.arange(len(stamps.x))
    measures = stamps.x, stamps.y, stamps.half_length, stamps.half_width, stamps.radians
    x, y, long, wide, angle = (_each(measure, indices) for measure in measures)
    cos, sin, pad = np.cos(angle), np.sin(angle), 0.5 / canvas.scale
    across, down = long * abs(cos) + wide * abs(sin), long * abs(sin) + wide * abs(cos)
    left, top = canvas.pixel(x - across, y - down)
    right, bottom = canvas.pixel(x + across, y + down)
    left, top = left.clip(0), top.clip(0)
    columns, rows = (right + 1).clip(0, canvas.columns) - left, (bottom + 1).clip(0, canvas.rows) - top
    counts = columns.clip(0) * rows.clip(0) * (wide * canvas.scale > _FINEST)
    firsts = counts.cumsum() - counts
    for batch in np.split(indices, np.flatnonzero(np.diff(firsts // BATCH)) + 1):
        which = np.repeat(batch, counts[batch])
        if len(which):
            row, column = np.divmod(np.arange(len(which)) + firsts[batch[0]] - firsts[which], columns[which])
            patch = canvas.patch(left[which] + column, top[which] + row)
            dx, dy, c, s = patch.x - x[which], patch.y - y[which], cos[which], sin[which]
            u, v = dx * c + dy * s, dy * c - dx * s
            kept = np.flatnonzero((abs(u) < long[which] + pad) & (abs(v) < wide[which] + pad))
            yield patch.only(kept), which[kept], u[kept], v[kept]


def blobs(canvas: Canvas, stamps: Stamps, droop: float = 0.0) -> None:
    """Paints rounded stamps. With a `droop` they are leaves, which taper and fall by that slope."""
    for patch, which, u, v in _windows(canvas, stamps):
        long, wide = _each(stamps.half_length, which), _each(stamps.half_width, which)
        along, across = (u / long) ** 2, v / wide
        out = along + abs(across) if droop else np.sqrt(along + across**2)
        coverage = canvas.coverage((1 - out) * wide) * (2 * wide * canvas.scale).clip(0, 1)
        swell = (1 - out).clip(0) if droop else np.sqrt((1 - out**2).clip(0))
        height = stamps.height(which, swell) + droop * (long - u)
        canvas.pile(patch, coverage, stamps.colour.take(which, axis=1, mode="clip"), height)


def blocks(canvas: Canvas, stamps: Stamps, bevel: float, wear: float = 0.0) -> None:
    """Paints oblong stamps with rounded edges, chipped and pitted by `wear`."""
    random = PositionRandom("blocks", stamps.x, stamps.y)
    pitch, roll = random.uniform(-0.5, 0.5), random.uniform(-0.5, 0.5)
    for patch, which, u, v in _windows(canvas, stamps):
        over_end = (abs(u) - _each(stamps.half_length, which) + bevel).clip(0)
        over_side = (abs(v) - _each(stamps.half_width, which) + bevel).clip(0)
        pits = noise(patch.x, patch.y, 0.55) * (wear * canvas.detail(0.55))
        depth = bevel - np.sqrt(over_end**2 + over_side**2)
        shoulder = 1 - (1 - (depth / bevel).clip(0)) ** 2
        tilt = pitch[which] * u + roll[which] * v
        height = stamps.height(which, shoulder) + wear * (tilt + 0.15 * pits)
        colour = stamps.colour.take(which, axis=1, mode="clip") * (1 + 0.2 * pits)
        canvas.pile(patch, canvas.coverage(depth + 0.2 * pits), colour, height)


def boulders(canvas: Canvas, stamps: Stamps) -> None:
    """Paints faceted stamps. Each is what is left under a ring of steep planes and a few gentle ones."""
    random = PositionRandom("boulders", stamps.x, stamps.y)
    turns, reaches, slopes = (
        np.array([random.uniform(*span) for _ in range(7)], np.float32)
        for span in ((0, 0.7), (0.76, 0.96), (1.1, 2.3))
    )
    angle = (np.arange(7, dtype=np.float32)[:, None] + turns) * (math.tau / 7)
    planes = np.array([np.cos(angle), np.sin(angle), reaches, slopes])
    for patch, which, u, v in _windows(canvas, stamps):
        wide = _each(stamps.half_width, which)
        u, v = u / _each(stamps.half_length, which), v / wide
        cos, sin, reach, slope = planes.take(which, axis=2)
        inward = reach - u * cos - v * sin
        shape = np.minimum((inward * slope).min(0), 0.5 + 0.38 * inward[::3].min(0)).clip(0)
        pits = canvas.fine_noise(patch.x, patch.y, 0.6)
        height = stamps.height(which, shape) + 0.025 * pits
        colour = stamps.colour.take(which, axis=1, mode="clip") * (0.86 + 0.24 * shape + 0.04 * pits)
        canvas.pile(patch, canvas.coverage(inward.min(0) * wide), colour, height)
