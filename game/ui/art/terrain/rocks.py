"""Natural stone, from pebbles to crags."""

import math

import numpy as np

from game.table.pieces import LOW, Rock
from game.ui.art.terrain.raster.canvas import MAN, Canvas, chance
from game.ui.art.terrain.raster.outlines import hem, inset, sow
from game.ui.art.terrain.raster.palette import Range
from game.ui.art.terrain.raster.patterns import Field, blend, clouds, noise, ramp, tint
from game.ui.art.terrain.raster.position_random import Lots
from game.ui.art.terrain.raster.stamps import Things, blobs, boulders


def pebbles(canvas: Canvas, x: Field, y: Field, size: float) -> None:
    lots = Lots("pebbles", x, y)
    radius = size * (0.28 + 0.72 * lots.uniform() ** 4)
    colour = blend(*canvas.palette.pebble, lots.uniform())
    angle, foot = lots.uniform(0, math.pi), canvas.height_at(x, y) + 0.03
    blobs(canvas, Things(x, y, radius, radius * 0.72, angle, foot, radius * 0.6, colour))


def rubble(canvas: Canvas, x: Field, y: Field, size: float, colours: Range) -> None:
    radius = size * (0.35 + 0.65 * Lots("rubble", x, y).uniform() ** 2)
    _stones(canvas, x, y, radius, canvas.height_at(x, y) + 0.08, radius * 0.55, colours)


def paint_rock(canvas: Canvas, rock: Rock) -> None:
    """A heap of boulders, on a core that fills the footprint so that no gap seems to lead through."""
    rng, palette, top = chance(rock.outline), canvas.palette, rock.top * MAN
    low = rock.top <= LOW
    colours = palette.fieldstone if low else palette.rock
    rubble(canvas, *_jostled(*hem(rock.outline, 0.7, -0.5), 0.6), 0.5, colours)
    for patch, depth in canvas.inside(rock.outline, margin=2):
        canvas.stain(patch, 0.4 * ramp(depth, -2, 0.3), colours[0])
        core = top * 0.33 * ramp(depth, -0.6, 1) + 0.15 * noise(patch.x, patch.y, 1.2)
        canvas.lay(patch, canvas.cover(depth - 0.1), tint(colours[0]) * 0.85, core)

    largest = 2.4 if low else 4.4
    for spacing, size in (1.3, 1.0), (2.3, 1.9):
        x, y = _jostled(*hem(rock.outline, spacing, size * 0.7), size * 0.15)
        radius = np.minimum(size * rng.uniform(0.75, 1.25, len(x)), inset(x, y, rock.outline).clip(0) + 0.5)
        foot = top * rng.uniform(0.36, 0.5, len(x))
        _stones(canvas, x, y, radius, foot, radius * (0.5 if low else 0.8), colours)
    for size, least in (largest * 0.55, 1.4), (largest, largest * 0.5):
        x, y, depth = sow(rock.outline, size * 0.85, least)
        radius = np.minimum(depth * 1.15, size * rng.uniform(0.7, 1.15, len(x)))
        foot = top * (0.42 + 0.45 * ramp(depth, 1, largest * 1.5)) * rng.uniform(0.85, 1.1, len(x))
        _stones(canvas, x, y, radius, foot, radius * (0.5 if low else 0.85), colours)
    if palette.lush:
        for patch, _ in canvas.inside(rock.outline):
            damp = clouds(patch.x, patch.y, 2.4) + 0.3 * noise(patch.x, patch.y, 0.35)
            canvas.stain(patch, 0.75 * ramp(damp, 0.1, 0.5), palette.scrub[0])


def _jostled(x: Field, y: Field, spread: float) -> tuple[Field, Field]:
    lots = Lots("jostled", x, y)
    return x + lots.about(spread), y + lots.about(spread)


def _stones(
    canvas: Canvas, x: Field, y: Field, radius: Field, foot: Field, rise: Field, colours: Range
) -> None:
    lots = Lots("stones", x, y)
    wide, angle = radius * lots.uniform(0.75, 1), lots.uniform(0, math.tau)
    boulders(canvas, Things(x, y, radius, wide, angle, foot, rise, blend(*colours, lots.uniform())))
