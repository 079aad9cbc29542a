"""Small solid things, painted by the hundred: blobs, blocks and boulders."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from game.ui.paint.canvas import Canvas, Patch
from game.ui.paint.fields import Field, luck, noise

_BATCH = 60_000


@dataclass(frozen=True)
class Things:
    """Many things of one shape. Each has its own measures, or they share one."""

    x: Field
    y: Field
    long: Field | float
    """Half the length."""
    wide: Field | float
    """Half the width."""
    angle: Field | float
    """In radians."""
    foot: Field | float
    """The height at the edge."""
    rise: Field | float
    """How much higher the top is."""
    colour: Field


def _each(measure: Field | float, which: Field) -> Field:
    return np.asarray(measure, np.float32).take(which, mode="clip")


def _windows(canvas: Canvas, things: Things) -> Iterator[tuple[Patch, Field, Field, Field]]:
    """The pixels in each thing's rectangle: whose they are, and their place along and across it."""
    everyone = np.arange(len(things.x))
    x, y, long, wide, angle = (
        _each(measure, everyone) for measure in (things.x, things.y, things.long, things.wide, things.angle)
    )
    columns, rows = canvas.pixel(x, y)
    cos, sin, pad = np.cos(angle), np.sin(angle), 0.5 / canvas.scale
    extent = np.maximum(long * abs(cos) + wide * abs(sin), long * abs(sin) + wide * abs(cos))
    reaches = np.ceil(extent * canvas.scale + 0.5).astype(int)
    for reach in np.unique(reaches):
        alike = np.flatnonzero(reaches == reach)
        offsets = np.arange(-reach, reach + 1)
        for batch in np.array_split(alike, min(len(alike), 1 + len(alike) * len(offsets) ** 2 // _BATCH)):
            n = batch[:, None, None]
            column, row = columns[n] + offsets, rows[n] + offsets[:, None]
            patch = canvas.patch(column, row)
            shape = len(batch), len(offsets), len(offsets)
            dx, dy = patch.x.reshape(shape) - x[n], patch.y.reshape(shape) - y[n]
            u, v = dx * cos[n] + dy * sin[n], dy * cos[n] - dx * sin[n]
            within = (abs(u) < long[n] + pad) & (abs(v) < wide[n] + pad)
            within &= ((column >= 0) & (column < canvas.columns)) & ((row >= 0) & (row < canvas.rows))
            kept = np.flatnonzero(within)
            yield patch.only(kept), batch[kept // len(offsets) ** 2], u.take(kept), v.take(kept)


def blobs(canvas: Canvas, things: Things, droop: float = 0.0) -> None:
    """Rounded things. With a `droop` they are leaves, which taper and fall by that slope to the tip."""
    for patch, which, u, v in _windows(canvas, things):
        long, wide = _each(things.long, which), _each(things.wide, which)
        along, across = (u / long) ** 2, v / wide
        out = along + abs(across) if droop else np.sqrt(along + across**2)
        cover = canvas.cover((1 - out) * wide) * (2 * wide * canvas.scale).clip(0, 1)
        swell = (1 - out).clip(0) if droop else np.sqrt((1 - out**2).clip(0))
        height = _each(things.foot, which) + _each(things.rise, which) * swell + droop * (long - u)
        canvas.pile(patch, cover, things.colour.take(which, axis=1, mode="clip"), height)


def blocks(canvas: Canvas, things: Things, bevel: float, wear: float = 0.0) -> None:
    """Oblong things with rounded edges, chipped and pitted by `wear`."""
    for patch, which, u, v in _windows(canvas, things):
        over_end = (abs(u) - _each(things.long, which) + bevel).clip(0)
        over_side = (abs(v) - _each(things.wide, which) + bevel).clip(0)
        pits = noise(patch.x, patch.y, 0.55) * (wear * canvas.detail(0.55))
        depth = bevel - np.sqrt(over_end**2 + over_side**2)
        shoulder = 1 - (1 - (depth / bevel).clip(0)) ** 2
        tilt = (luck(which, 1) - 0.5) * u + (luck(which, 2) - 0.5) * v
        height = (
            _each(things.foot, which) + _each(things.rise, which) * shoulder + wear * (tilt + 0.15 * pits)
        )
        colour = things.colour.take(which, axis=1, mode="clip") * (1 + 0.2 * pits)
        canvas.pile(patch, canvas.cover(depth + 0.2 * pits), colour, height)


def boulders(canvas: Canvas, things: Things) -> None:
    """Faceted things: each is what is left under a ring of steep planes, and a few gentle ones."""
    everyone = np.arange(len(things.x))
    for patch, which, u, v in _windows(canvas, things):
        wide = _each(things.wide, which)
        u, v = u / _each(things.long, which), v / wide
        depth, top = 1.15 - np.sqrt(u * u + v * v), np.ones_like(u)
        flank = np.full_like(u, np.inf)
        for facet in range(7):
            angle = (facet + 0.7 * luck(everyone, facet)) * (math.tau / 7)
            inward = (
                (0.76 + 0.2 * luck(everyone, facet + 7))[which]
                - u * np.cos(angle)[which]
                - v * np.sin(angle)[which]
            )
            np.minimum(depth, inward, out=depth)
            np.minimum(flank, inward * (1.1 + 1.2 * luck(everyone, facet + 14))[which], out=flank)
            if facet % 3 == 0:
                np.minimum(top, 0.5 + 0.38 * inward, out=top)
        pits = noise(patch.x, patch.y, 0.7) * canvas.detail(0.7)
        shape = np.minimum(flank, top).clip(0)
        height = _each(things.foot, which) + _each(things.rise, which) * shape + 0.02 * pits
        colour = things.colour.take(which, axis=1, mode="clip") * (0.88 + 0.2 * shape + 0.03 * pits)
        canvas.pile(patch, canvas.cover(depth * wide), colour, height)
