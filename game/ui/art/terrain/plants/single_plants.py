"""Plants, each built of leaves round a point."""

import math

import numpy as np

from game.ui.art.colours import lit
from game.ui.art.terrain.raster.canvas import Canvas
from game.ui.art.terrain.raster.palette import Range
from game.ui.art.terrain.raster.patterns import Field, blend, tint
from game.ui.art.terrain.raster.position_random import Lots
from game.ui.art.terrain.raster.stamps import Things, blobs


def rosettes(
    canvas: Canvas,
    x: Field,
    y: Field,
    radius: Field,
    colours: Range,
    *,
    leaves: int,
    width: float,
    foot: Field | float,
    droop: float,
) -> None:
    """Leaves that spring from a point: grass, agaves, ferns and palms. `width` is a share of the radius."""
    plant, leaf = np.divmod(np.arange(len(x) * leaves), leaves)
    own, lots = Lots("rosettes", x, y), Lots("leaves", x[plant] + leaf, y[plant])
    # The golden angle, as a real plant has it; later leaves are shorter and lie on top.
    angle = own.uniform(0, math.tau)[plant] + leaf * 2.4 + lots.about(0.12)
    youth = leaf / leaves
    long = radius[plant] * (1 - 0.5 * youth**2) * lots.uniform(0.42, 0.52)
    wide = radius[plant] * width
    colour = blend(*colours, 0.45 * own.uniform()[plant] + 0.55 * youth)
    base = np.broadcast_to(foot, x.shape)[plant] + youth * radius[plant] * droop
    middle = x[plant] + long * np.cos(angle), y[plant] + long * np.sin(angle)
    blobs(canvas, Things(*middle, long, wide, angle, base, wide * 0.6, colour), droop)


def tufts(canvas: Canvas, x: Field, y: Field, size: float) -> None:
    radius, foot = size * Lots("tufts", x, y).uniform(0.5, 1.1), canvas.height_at(x, y) + 0.04
    rosettes(canvas, x, y, radius, canvas.palette.grass, leaves=10, width=0.085, foot=foot, droop=0.2)


def agaves(canvas: Canvas, x: Field, y: Field, radius: Field) -> None:
    rosettes(canvas, x, y, radius, canvas.palette.agave, leaves=19, width=0.15, foot=0.7, droop=0.35)


def bushes(canvas: Canvas, x: Field, y: Field, radius: Field, colours: Range, foot: Field | float) -> None:
    """Dark domes, clothed in leaves that grow paler towards the top."""
    heart = tint(colours[0]) * 0.62
    blobs(canvas, Things(x, y, radius * 0.85, radius * 0.85, 0, foot, radius * 0.55, heart))
    plant = np.repeat(np.arange(len(x)), (26 * radius**2).astype(int) + 12)
    leaf = np.arange(len(plant)) - np.searchsorted(plant, plant)
    own, lots = Lots("bushes", x, y), Lots("leaves", x[plant] + leaf, y[plant])
    out, angle = np.sqrt(lots.uniform()), lots.uniform() * math.tau
    crest, reach = np.sqrt(1 - out**2), out * (radius[plant] - 0.12)
    colour = blend(*colours, 0.5 * own.uniform()[plant] + 0.3 * crest + 0.25 * lots.uniform())
    base = np.broadcast_to(foot, x.shape)[plant] + 0.58 * crest * radius[plant] + 0.08 * lots.uniform()
    spot = x[plant] + reach * np.cos(angle), y[plant] + reach * np.sin(angle)
    long = lots.uniform(0.2, 0.32) * (0.45 + 0.5 * radius[plant]).clip(0, 1)
    blobs(canvas, Things(*spot, long, long * 0.65, angle + lots.about(0.6), base, 0.07, colour))


def cacti(canvas: Canvas, x: Field, y: Field) -> None:
    """Clumps of columns, ribbed with spines, some in flower."""
    clump, stem = np.divmod(np.arange(len(x) * 4), 4)
    angle, reach = Lots("cacti", x, y).uniform(0, math.tau)[clump] + stem * 2.0, np.where(stem > 0, 1.2, 0)
    x, y = x[clump] + reach * np.cos(angle), y[clump] + reach * np.sin(angle)
    lots = Lots("stems", x, y)
    radius = np.where(stem > 0, lots.uniform(0.42, 0.62), 0.8)
    foot, (dark, pale) = 0.6 + radius * 1.8, canvas.palette.cactus
    blobs(canvas, Things(x, y, radius, radius, 0, foot, radius * 0.7, blend(dark, pale, lots.uniform())))
    column, rib = np.divmod(np.arange(len(x) * 9), 9)
    angle, reach = rib * math.tau / 9 + column, radius[column] * 0.55
    spot = x[column] + reach * np.cos(angle), y[column] + reach * np.sin(angle)
    crest = foot[column] + radius[column] * 0.62
    blobs(canvas, Things(*spot, reach * 0.65, 0.04, angle, crest, 0.01, tint(lit(pale, 0.3))))
    blossoms(canvas, x[::3], y[::3])


def blossoms(canvas: Canvas, x: Field, y: Field) -> None:
    colour = blend(*canvas.palette.blossom, Lots("blossoms", x, y).uniform().round())
    blobs(canvas, Things(x, y, 0.15, 0.15, 0, canvas.height_at(x, y) + 0.08, 0.08, colour))
