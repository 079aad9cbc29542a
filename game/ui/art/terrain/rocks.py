"""Paints natural stone, from pebbles to crags."""

import math

import numpy as np

from game.table.pieces import LOW, Rock
from game.ui.art.terrain.raster.canvas import MAN_HEIGHT, Canvas
from game.ui.art.terrain.raster.outlines import border_points, scatter_inside, signed_distance
from game.ui.art.terrain.raster.palette import ColourRange
from game.ui.art.terrain.raster.patterns import Field, blend, clouds, noise, ramp, tint
from game.ui.art.terrain.raster.position_random import PositionRandom, seeded_rng, uniform_at
from game.ui.art.terrain.raster.stamps import Stamps, blobs, boulders


def pebbles(canvas: Canvas, x: Field, y: Field, size: float) -> None:
    random = PositionRandom("pebbles", x, y)
    radius = size * (0.28 + 0.72 * random.uniform() ** 4)
    colour = blend(*canvas.palette.pebble, random.uniform())
    angle, foot = random.uniform(0, math.pi), canvas.height_at(x, y) + 0.03
    blobs(canvas, Stamps(x, y, radius, radius * 0.72, angle, foot, radius * 0.6, colour))


def rubble(canvas: Canvas, x: Field, y: Field, size: float, colours: ColourRange) -> None:
    radius = size * (0.35 + 0.65 * uniform_at("rubble", x, y) ** 2)
    _stones(canvas, x, y, radius, canvas.height_at(x, y) + 0.08, radius * 0.55, colours)


def paint_rock(canvas: Canvas, rock: Rock) -> None:
    """Paints a heap of boulders, on a core that fills the outline so that no gap seems to lead through."""
    rng, palette, top = seeded_rng(rock.outline), canvas.palette, rock.top * MAN_HEIGHT
    low = rock.top <= LOW
    colours = palette.fieldstone if low else palette.rock
    rubble(canvas, *_jittered(*border_points(rock.outline, 0.7, -0.5), 0.6), 0.5, colours)
    for patch, depth in canvas.inside(rock.outline, margin=2):
        canvas.stain(patch, 0.4 * ramp(depth, -2, 0.3), colours[0])
        core = top * 0.33 * ramp(depth, -0.6, 1) + 0.15 * noise(patch.x, patch.y, 1.2)
        canvas.lay(patch, canvas.coverage(depth - 0.1), tint(colours[0]) * 0.85, core)

    largest = 2.4 if low else 4.4
    for spacing, size in (1.3, 1.0), (2.3, 1.9):
        x, y = _jittered(*border_points(rock.outline, spacing, size * 0.7), size * 0.15)
        room = signed_distance(x, y, rock.outline).clip(0) + 0.5
        radius = np.minimum(size * rng.uniform(0.75, 1.25, len(x)), room)
        foot = top * rng.uniform(0.36, 0.5, len(x))
        _stones(canvas, x, y, radius, foot, radius * (0.5 if low else 0.8), colours)
    for size, least in (largest * 0.55, 1.4), (largest, largest * 0.5):
        x, y, depth = scatter_inside(rock.outline, size * 0.85, least)
        radius = np.minimum(depth * 1.15, size * rng.uniform(0.7, 1.15, len(x)))
        foot = top * (0.42 + 0.45 * ramp(depth, 1, largest * 1.5)) * rng.uniform(0.85, 1.1, len(x))
        _stones(canvas, x, y, radius, foot, radius * (0.5 if low else 0.85), colours)
    if palette.lush:
        for patch, _ in canvas.inside(rock.outline):
            damp = clouds(patch.x, patch.y, 2.4) + 0.3 * noise(patch.x, patch.y, 0.35)
            canvas.stain(patch, 0.75 * ramp(damp, 0.1, 0.5), palette.scrub[0])


def _jittered(x: Field, y: Field, spread: float) -> tuple[Field, Field]:
    random = PositionRandom("jostled", x, y)
    return x + random.about(spread), y + random.about(spread)


def _stones(
    canvas: Canvas, x: Field, y: Field, radius: Field, foot: Field, rise: Field, colours: ColourRange
) -> None:
    random = PositionRandom("stones", x, y)
    wide, angle = radius * random.uniform(0.75, 1), random.uniform(0, math.tau)
    boulders(canvas, Stamps(x, y, radius, wide, angle, foot, rise, blend(*colours, random.uniform())))
