"""The plants that grow in large numbers. Each is modelled alone, round the origin, and then copied."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from game.ui.art.colours import lit, rgb
from game.ui.art.terrain.plants import single_plants
from game.ui.art.terrain.raster.canvas import Canvas
from game.ui.art.terrain.raster.palette import ColourRange
from game.ui.art.terrain.raster.patterns import blend, tint
from game.ui.art.terrain.raster.stamps import Stamps, blobs

_ORIGIN = np.zeros(1)


class Species(NamedTuple):
    """A kind of plant: the function that models it, its size and colours, and how many variants it has."""

    model: Callable[[Canvas, Generator, float, ColourRange], None]
    radius: float
    """The radius of the model. Its copies should be of about this size."""
    colours: ColourRange
    variants: int = 3


def crown(canvas: Canvas, rng: Generator, radius: float, colours: ColourRange) -> None:
    """Models a tree's crown, as a dome of leafy boughs."""
    bough = np.arange(round(4 + 2.6 * radius))
    out, angle = np.sqrt(bough / bough[-1]), bough * 2.4 + rng.normal(0, 0.25, len(bough))
    size = rng.uniform(0.75, 1.25, len(bough)) * (0.5 + 0.2 * radius)
    reach = out * (radius - size) * rng.uniform(0.85, 1.1, len(bough))
    foot = 1 + radius * (0.3 * (1 - out**2) + rng.uniform(0, 0.16, len(bough)))
    single_plants.bushes(canvas, reach * np.cos(angle), reach * np.sin(angle), size, colours, foot)


def flowering(canvas: Canvas, rng: Generator, radius: float, colours: ColourRange) -> None:
    crown(canvas, rng, radius, canvas.palette.canopy)
    x, y = rng.normal(0, radius * 0.42, (2, 60, 1)) + rng.normal(0, 0.28, (2, 60, 14))
    on = canvas.height_at(x, y) > 1
    x, y = x[on], y[on]
    petals = blend(*colours, rng.random(len(x)))
    blobs(canvas, Stamps(x, y, 0.2, 0.15, x * 9, canvas.height_at(x, y) + 0.05, 0.05, petals))


def fronds(canvas: Canvas, rng: Generator, radius: float, colours: ColourRange) -> None:
    """Models a palm or a fern, as arching ribs feathered with leaflets."""
    count, pairs = round(4 + 1.8 * radius), round(3 + 2.8 * radius)
    frond, place = np.divmod(np.arange(count * pairs), pairs)
    youth, along = frond / count, (place + 1) / pairs
    length = 0.93 * radius * (1 - 0.42 * youth**2) * rng.uniform(0.88, 1, count)[frond]
    bend = rng.normal(0, 0.2, count)[frond] * along
    angle = rng.random() * math.tau + frond * 2.4 + bend
    x, y = along * length * np.cos(angle), along * length * np.sin(angle)
    height = 1 + radius * (0.2 * youth + 0.3 * along - 0.3 * along**2)
    colour = blend(*colours, 0.15 + 0.55 * youth + 0.3 * along)
    long = length * (0.03 + 0.07 * np.sin(math.pi * along**0.8))
    for side in -1, 1:
        turn = angle + bend + side * (1.15 - 0.6 * along**2)
        middle = x + long * np.cos(turn), y + long * np.sin(turn)
        leaflets = Stamps(*middle, long, 0.5 * length / pairs, turn, height - 0.4 * long, 0.015, colour)
        blobs(canvas, leaflets, 0.2)
    rib = tint(lit(colours[1], 0.15))
    blobs(canvas, Stamps(x, y, 0.8 * length / pairs, 0.013 * radius, angle + bend, height + 0.02, 0.01, rib))


def palm(canvas: Canvas, rng: Generator, radius: float, colours: ColourRange) -> None:
    fronds(canvas, rng, radius, colours)
    blobs(canvas, Stamps(_ORIGIN, _ORIGIN, 0.3, 0.3, 0, 1 + 0.27 * radius, 0.2, tint(rgb(0xB5A04E))))


def broadleaf(canvas: Canvas, rng: Generator, radius: float, colours: ColourRange) -> None:
    (x, y), size = rng.normal(0, 0.04, (2, 1)), np.full(1, radius)
    single_plants.rosettes(canvas, x, y, size, colours, leaves=11, width=0.17, foot=0.6, droop=0.2)


def grass(canvas: Canvas, rng: Generator, radius: float, colours: ColourRange) -> None:
    x, y = rng.uniform(-0.35, 0.35, (2, 3)) * radius
    size = np.full(3, 0.7 * radius)
    single_plants.rosettes(canvas, x, y, size, colours, leaves=13, width=0.06, foot=0.6, droop=0.06)


def litter(canvas: Canvas, rng: Generator, radius: float, colours: ColourRange) -> None:
    x, y, angle = rng.uniform(-0.85, 0.85, (3, 14))
    colour = blend(*colours, rng.random(len(x)))
    blobs(canvas, Stamps(x * radius, y * radius, 0.28, 0.13, angle * 9, 0.6, 0.04, colour), 0.05)
