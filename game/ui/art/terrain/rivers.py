"""Paints rivers: stony banks, water that deepens from them, and fords where it runs thin over gravel."""

from collections.abc import Sequence

import numpy as np

from game.table.pieces import Strip
from game.ui.art.colours import lit, mix
from game.ui.art.terrain.plants.single_plants import tufts
from game.ui.art.terrain.raster.canvas import Canvas, Patch
from game.ui.art.terrain.raster.ground_masks import GroundMasks
from game.ui.art.terrain.raster.outlines import rounded
from game.ui.art.terrain.raster.patterns import Field, blend, clouds, noise, ramp
from game.ui.art.terrain.raster.position_random import PositionRandom
from game.ui.art.terrain.rocks import pebbles, rubble

_WATER_LEVEL = -0.4


def paint_rivers(canvas: Canvas, rivers: Sequence[Strip], masks: GroundMasks) -> None:
    if not rivers:
        return
    _bed(canvas, masks)
    dry = np.ones(len(canvas.height), bool)
    # Water is transparent, and would darken if painted twice: where rivers meet, only the widest is painted.
    for river in sorted(rivers, key=lambda river: -river.width):
        half = river.width / 2
        for patch, _, along, aside in canvas.beside(rounded(river.line, half), 1.4 * half + 1):
            new = dry[patch.at]
            dry[patch.at] = False
            _water(canvas, patch.only(new), along[new], aside[new], half, masks)
    _banks(canvas, masks)


def _bed(canvas: Canvas, masks: GroundMasks) -> None:
    palette = canvas.palette
    for patch, depth in masks.rivers.pixels(canvas, 3):
        inland = 0.6 * clouds(patch.x, patch.y, 4) - depth
        # A road runs down to the water unbroken.
        verge = ramp(masks.roads.depth(patch.x, patch.y), 0.5, -1)
        shore = blend(mix(palette.soil, palette.track, 0.55), palette.moss, ramp(inland, 0.7, 1.7) * verge)
        colour = blend(shore, palette.pebble[1], 0.4 * ramp(inland, 0.3, -0.6))
        canvas.lay(patch, ramp(inland, 2.6, 0.5), colour, _WATER_LEVEL * ramp(inland, 2, -0.5))
    x, y, depth = masks.rivers.scatter(0.8, -0.6)
    shallow = np.minimum(depth - 1, -masks.fords.depth(x, y)) + 1.5 * noise(x, y, 3) < 1.2
    pebbles(canvas, x[shallow], y[shallow], 0.6)


def _water(canvas: Canvas, patch: Patch, along: Field, aside: Field, half: float, masks: GroundMasks) -> None:
    palette, x, y = canvas.palette, patch.x, patch.y
    ragged = clouds(x, y, 4)
    shore, ford = masks.rivers.depth(x, y) - 0.45 * ragged, masks.fords.depth(x, y) + ragged
    current = noise(along * 0.22, aside + 0.3 * noise(x, y, 2.5), 0.5) * canvas.detail(0.5)
    deep = ramp(shore + 0.3 * current + noise(x, y, 9), 0, min(7, half + 1.5))
    deep = deep * (1 - 0.85 * ramp(ford, -4.5, 1))
    water = blend(*palette.water, deep) * (1 + 0.03 * current)
    foam = 0.3 * ramp(shore + 0.15 * current, 0.35, 0.05) + _glints(patch, current, ford)
    coverage = canvas.coverage(shore) * (0.3 + 0.25 * ramp(shore, 0, 1.5) + 0.45 * ramp(deep, 0.1, 0.6))
    canvas.lay(patch, coverage, blend(water, lit(palette.water[0], 0.75), foam), _WATER_LEVEL)


def _glints(patch: Patch, current: Field, ford: Field) -> Field:
    """How white the water is: a little where the current shows, and more at the lips of a ford."""
    lively = ramp(noise(patch.x, patch.y, 7), -0.5, 0.8)
    return (0.3 * lively + 0.45 * ramp(np.abs(ford + 0.8), 1.6, 0.3)) * ramp(current, 0.25, 0.9)


def _banks(canvas: Canvas, masks: GroundMasks) -> None:
    x, y, depth = masks.rivers.scatter(1.1, -1.8)
    verge = masks.roads.depth(x, y) < -0.5
    patchy = noise(x, y, 6) + PositionRandom("banks", x, y).about(0.4) > 0.35
    stony = verge & (np.abs(depth - 0.2) < 1.1) & patchy
    reedy = verge & (depth < -0.9)
    rubble(canvas, x[stony], y[stony], 1.05, canvas.palette.pebble)
    tufts(canvas, x[reedy], y[reedy], 0.9)
