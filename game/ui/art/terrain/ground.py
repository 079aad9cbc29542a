"""Paints open ground, and the stones and weeds on it. None is big enough to be taken for cover."""

from collections.abc import Callable

import numpy as np

from game.table.layout import Layout
from game.ui.art.terrain.plants.single_plants import bushes, tufts
from game.ui.art.terrain.raster.canvas import Canvas
from game.ui.art.terrain.raster.outlines import Bounds, scatter
from game.ui.art.terrain.raster.patterns import Field, blend, clouds, noise, ramp
from game.ui.art.terrain.raster.position_random import uniform_at
from game.ui.art.terrain.rocks import pebbles

_GRAIN = 0.075
_DRY = -0.19
"""The height above which the ground is not under water."""

GroundPainter = Callable[[Canvas, Field, Field], tuple[Field, Field]]
"""A function that gives the colours and heights for a row of x and a column of y."""


def paint_ground(canvas: Canvas, layout: Layout, ground: GroundPainter) -> None:
    for band, x, y in canvas.bands():
        colour, height = ground(canvas, x, y)
        rim = _dimmed(x, layout.width) * _dimmed(y, layout.depth)
        canvas.colour[:, band] = (colour * rim.ravel()).clip(0, 255)
        canvas.height[band] = height.ravel()


def roughen(canvas: Canvas) -> None:
    """Gives all but water the fine grain that shows only from close by."""
    if not (strength := canvas.detail(_GRAIN)):
        return
    for band, x, y in canvas.bands():
        grain = (noise(x, y, _GRAIN) + 0.6 * noise(x, y, 1.9 * _GRAIN)).ravel()
        grain *= strength * (canvas.height[band] > _DRY)
        canvas.colour[:, band] = (canvas.colour[:, band] * (1 + 0.05 * grain)).clip(0, 255)
        canvas.height[band] += 0.003 * grain


def _dimmed(place: Field, span: float) -> Field:
    """How much to darken the mat towards its edges, which draws the eye inwards."""
    return 1 - 0.08 * np.square(ramp(np.minimum(place, span - place), 22, 0))


def earth(canvas: Canvas, x: Field, y: Field) -> tuple[Field, Field]:
    """The colour and height of pale sand, giving way to baked clay and to thin turf."""
    palette = canvas.palette
    swell, mottle, grit = noise(x, y, 4.3), noise(x, y, 1.2), canvas.fine_noise(x, y, 0.3)
    ragged = 0.1 * swell + 0.13 * mottle + 0.14 * grit
    baked, grassy = ramp(clouds(x, y, 33) + ragged, -0.2, 0.8), ramp(_fertility(x, y) + ragged, 0.2, 0.95)
    colour = blend(palette.sand, palette.clay, 0.8 * baked.ravel())
    colour = blend(colour, palette.sward, 0.75 * grassy.ravel())

    bare = (1 - baked) * (1 - grassy)
    waves = np.sin(4.2 * x + 2.6 * y + 5 * noise(x, y, 8) + swell)
    ripples = waves * bare * ramp(noise(x, y, 19), -0.6, 0.4) * canvas.detail(0.7)
    crazing = np.minimum(abs(noise(x, y, 1.9) + 0.15 * mottle), abs(noise(x, y, 2.3) - 0.15 * mottle))
    cracks = ramp(crazing, 0.09, 0) * ramp(baked - grassy + 0.2 * swell, 0.75, 1.1) * canvas.detail(0.35)
    # Dunes are shaded here and not by the sun, since things must stand level on them.
    dunes = clouds(x + 1.5, y + 1.5, 21) - clouds(x - 1.5, y - 1.5, 21)
    tone = 1 + 0.05 * dunes + 0.05 * grit + 0.015 * mottle - 0.1 * cracks
    height = 0.017 * ripples + 0.05 * swell + (0.05 - 0.03 * bare) * mottle + 0.008 * grit - 0.012 * cracks
    return colour * tone.ravel(), height


def turf(canvas: Canvas, x: Field, y: Field) -> tuple[Field, Field]:
    """The colour and height of short grass, paler than any brush and worn in places to red earth."""
    palette = canvas.palette
    mottle, grit = noise(x, y, 1.2), canvas.fine_noise(x, y, 0.3)
    ragged = 0.15 * mottle + 0.25 * grit
    green, worn = ramp(_fertility(x, y) + ragged, -0.8, 0.6), ramp(clouds(x, y, 19) + ragged, 0.3, 1.2)
    colour = blend(blend(palette.sand, palette.sward, green.ravel()), palette.clay, 0.45 * worn.ravel())
    return colour * (1 + 0.06 * grit).ravel(), 0.05 * noise(x, y, 4.3) + 0.03 * mottle + 0.01 * grit


def _fertility(x: Field, y: Field) -> Field:
    return clouds(x, y, 29)


def strew_litter(canvas: Canvas, table: Bounds) -> None:
    x, y = scatter(table, 2.4 if canvas.palette.lush else 1.35)
    kept = uniform_at("kind", x, y) < 0.1 + 0.75 * ramp(clouds(x, y, 17), 0.1, 1)
    pebbles(canvas, x[kept], y[kept], 0.48)
    x, y = scatter(table, 1.9)
    kept = uniform_at("kind", x, y) < 0.025 + 0.55 * ramp(_fertility(x, y), 0.15, 1)
    tufts(canvas, x[kept], y[kept], 0.8)
    x, y = scatter(table, 2.6)
    kept = uniform_at("kind", x, y) < 0.015 + 0.35 * ramp(_fertility(x, y) + noise(x, y, 6), 0.5, 1.5)
    bushes(canvas, x[kept], y[kept], uniform_at("size", x, y, 0.25, 0.55)[kept], canvas.palette.scrub, 0.05)
