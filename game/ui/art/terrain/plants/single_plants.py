"""Paints plants straight onto a canvas, each built of leaves round a point."""

import math

import numpy as np

from game.ui.art.colours import lit
from game.ui.art.terrain.raster.canvas import Canvas
from game.ui.art.terrain.raster.palette import ColourRange
from game.ui.art.terrain.raster.patterns import Field, blend, tint
from game.ui.art.terrain.raster.position_random import PositionRandom, uniform_at
from game.ui.art.terrain.raster.stamps import Stamps, blobs


def rosettes(
    canvas: Canvas,
    x: Field,
    y: Field,
    radius: Field,
    colours: ColourRange,
    *,
    leaves: int,
    width: float,
    foot: Field | float,
    droop: float,
) -> None:
    """Paints leaves that spring from a point, as grass and agaves do. `width` is a share of the radius."""
    plant, leaf = np.divmod(np.arange(len(x) * leaves), leaves)
    own, random = PositionRandom("rosettes", x, y), PositionRandom("leaves", x[plant] + leaf, y[plant])
    # The golden angle, as a real plant has it; later leaves are shorter and lie on top.
    angle = own.uniform(0, math.tau)[plant] + leaf * 2.4 + random.about(0.12)
    youth = leaf / leaves
    long = radius[plant] * (1 - 0.5 * youth**2) * random.uniform(0.42, 0.52)
    wide = radius[plant] * width
    colour = blend(*colours, 0.45 * own.uniform()[plant] + 0.55 * youth)
    base = np.broadcast_to(foot, x.shape)[plant] + youth * radius[plant] * droop
    middle = x[plant] + long * np.cos(angle), y[plant] + long * np.sin(angle)
    blobs(canvas, Stamps(*middle, long, wide, angle, base, wide * 0.6, colour), droop)


def tufts(canvas: Canvas, x: Field, y: Field, size: float) -> None:
    radius, foot = size * uniform_at("tufts", x, y, 0.5, 1.1), canvas.height_at(x, y) + 0.04
    rosettes(canvas, x, y, radius, canvas.palette.grass, leaves=10, width=0.085, foot=foot, droop=0.2)


def agaves(canvas: Canvas, x: Field, y: Field, radius: Field) -> None:
    rosettes(canvas, x, y, radius, canvas.palette.agave, leaves=19, width=0.15, foot=0.7, droop=0.35)


def bushes(
    canvas: Canvas, x: Field, y: Field, radius: Field, colours: ColourRange, foot: Field | float
) -> None:
    """Paints dark domes, covered in leaves that grow paler towards the top."""
    heart = tint(colours[0]) * 0.62
    blobs(canvas, Stamps(x, y, radius * 0.85, radius * 0.85, 0, foot, radius * 0.55, heart))
    plant = np.repeat(np.arange(len(x)), (26 * radius**2).astype(int) + 12)
    leaf = np.arange(len(plant)) - np.searchsorted(plant, plant)
    own, random = PositionRandom("bushes", x, y), PositionRandom("leaves", x[plant] + leaf, y[plant])
    out, angle = np.sqrt(random.uniform()), random.uniform() * math.tau
    crest, reach = np.sqrt(1 - out**2), out * (radius[plant] - 0.12)
    colour = blend(*colours, 0.5 * own.uniform()[plant] + 0.3 * crest + 0.25 * random.uniform())
    base = np.broadcast_to(foot, x.shape)[plant] + 0.58 * crest * radius[plant] + 0.08 * random.uniform()
    spot = x[plant] + reach * np.cos(angle), y[plant] + reach * np.sin(angle)
    long = random.uniform(0.2, 0.32) * (0.45 + 0.5 * radius[plant]).clip(0, 1)
    blobs(canvas, Stamps(*spot, long, long * 0.65, angle + random.about(0.6), base, 0.07, colour))


def cacti(canvas: Canvas, x: Field, y: Field) -> None:
    """Paints clumps of ribbed columns, some of them in flower."""
    clump, stem = np.divmod(np.arange(len(x) * 4), 4)
    angle, reach = uniform_at("cacti", x, y, 0, math.tau)[clump] + stem * 2.0, np.where(stem > 0, 1.2, 0)
    x, y = x[clump] + reach * np.cos(angle), y[clump] + reach * np.sin(angle)
    random = PositionRandom("stems", x, y)
    radius = np.where(stem > 0, random.uniform(0.42, 0.62), 0.8)
    foot, (dark, pale) = 0.6 + radius * 1.8, canvas.palette.cactus
    blobs(canvas, Stamps(x, y, radius, radius, 0, foot, radius * 0.7, blend(dark, pale, random.uniform())))
    column, rib = np.divmod(np.arange(len(x) * 9), 9)
    angle, reach = rib * math.tau / 9 + column, radius[column] * 0.55
    spot = x[column] + reach * np.cos(angle), y[column] + reach * np.sin(angle)
    crest = foot[column] + radius[column] * 0.62
    blobs(canvas, Stamps(*spot, reach * 0.65, 0.04, angle, crest, 0.01, tint(lit(pale, 0.3))))
    _blossoms(canvas, x[::3], y[::3])


def _blossoms(canvas: Canvas, x: Field, y: Field) -> None:
    colour = blend(*canvas.palette.blossom, uniform_at("blossoms", x, y).round())
    blobs(canvas, Stamps(x, y, 0.15, 0.15, 0, canvas.height_at(x, y) + 0.08, 0.08, colour))
