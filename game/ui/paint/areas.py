"""Area terrain. Each kind has a floor of its own, whose edge is the edge that the rules use."""

import math

import numpy as np
from numpy.random import Generator

from game.table.geometry import Path
from game.table.terrain import Area
from game.ui.paint import plants
from game.ui.paint.canvas import Canvas, chance
from game.ui.paint.colours import Colour, mix, rgb, shaded
from game.ui.paint.fields import blend, clouds, noise, ramp, tint
from game.ui.paint.rocks import pebbles, rubble
from game.ui.paint.shapes import hem, rounded, sow
from game.ui.paint.stamps import Things, blobs, blocks

_BULLION = rgb(0xF2B92C)


def paint_area(canvas: Canvas, area: Area) -> None:
    painters = {
        "wood": _wood,
        "jungle": _jungle,
        "swamp": _swamp,
        "scree": _scree,
        "hill": _hill,
        "dig": _dig,
    }
    painters.get(area.kind, _brush)(canvas, chance(area), area.outline)


def raise_hill(canvas: Canvas, hill: Area) -> None:
    """Lifts the ground in terraces, and with it whatever has been painted there."""
    for patch, depth in canvas.inside(_worn(hill.outline), margin=1):
        gullies = 0.15 * noise(patch.x, patch.y, 1.6)
        inland = depth + gullies + noise(patch.x, patch.y, 6) * (0.4 + ramp(depth, 0, 6))
        for foot in -0.3, 3.6, 7.5:
            slope = ramp(inland, foot, foot + 2)
            canvas.height[patch.at] += slope * slope * (3 - 2 * slope)


def _worn(outline: Path) -> Path:
    """An outline with its corners weathered away."""
    return rounded((*outline, *outline[:2]), 4)[1:-1]


def _floor(canvas: Canvas, outline: Path, colour: Colour, other: Colour) -> None:
    for patch, depth in canvas.inside(outline, margin=0.6):
        mottle = clouds(patch.x, patch.y, 3)
        depth = depth + 0.25 * noise(patch.x, patch.y, 0.9)
        tone = 0.88 + 0.12 * ramp(depth, 0.2, 1)
        canvas.stain(
            patch, 0.88 * ramp(depth, -0.25, 0.2), blend(colour, other, ramp(mottle, -0.6, 0.9)) * tone
        )


def _brush(canvas: Canvas, rng: Generator, outline: Path) -> None:
    palette = canvas.palette
    _floor(canvas, outline, palette.moss, mix(palette.sward, palette.clay, 0.3))
    plants.tufts(canvas, rng, *sow(rng, outline, 1.45, 0.3)[:2], 0.95)
    x, y = hem(outline, 1.9, 0.65)
    plants.bushes(canvas, rng, x, y, rng.uniform(0.35, 1, len(x)), palette.scrub, 0.15)
    x, y, depth = sow(rng, outline, 2.9, 1.1)
    radius, kind = np.minimum(depth, rng.uniform(1.1, 2, len(x))), rng.random(len(x))
    bush, agave, cactus = kind < 0.66, (kind >= 0.66) & (kind < 0.83), kind >= 0.83
    plants.bushes(canvas, rng, x[bush], y[bush], radius[bush], palette.scrub, 0.35)
    plants.agaves(canvas, rng, x[agave], y[agave], radius[agave] * 1.25)
    plants.cacti(canvas, rng, x[cactus], y[cactus])


def _wood(canvas: Canvas, rng: Generator, outline: Path) -> None:
    palette = canvas.palette
    _floor(canvas, outline, palette.moss, palette.soil)
    plants.tufts(canvas, rng, *sow(rng, outline, 1.8, 0.3)[:2], 0.9)
    x, y = hem(outline, 1.8, 0.7)
    plants.bushes(canvas, rng, x, y, rng.uniform(0.5, 1, len(x)), palette.scrub, 0.2)
    x, y, depth = sow(rng, outline, 4.3, 1.6)
    plants.trees(canvas, rng, x, y, np.minimum(depth + 0.3, rng.uniform(2.6, 3.8, len(x))), palette.canopy)


def _jungle(canvas: Canvas, rng: Generator, outline: Path) -> None:
    palette = canvas.palette
    _floor(canvas, outline, shaded(palette.jungle[0], 0.15), shaded(palette.moss))
    for x, y in hem(outline, 1.8, 1), sow(rng, outline, 3, 1.2)[:2]:
        radius = rng.uniform(1.1, 1.8, len(x))
        plants.rosettes(canvas, rng, x, y, radius, palette.jungle, leaves=9, width=0.2, foot=0.4, droop=0.3)
    x, y, depth = sow(rng, outline, 5.4, 1.8)
    plants.trees(canvas, rng, x, y, np.minimum(depth + 0.3, rng.uniform(2.8, 4, len(x))), palette.jungle)
    plants.blossoms(canvas, rng, *sow(rng, outline, 4, 1)[:2])
    x, y, _ = sow(rng, outline, 8, 2.8)
    radius = rng.uniform(2.6, 3.4, len(x))
    plants.rosettes(canvas, rng, x, y, radius, palette.canopy, leaves=15, width=0.11, foot=3.7, droop=0.25)


def _swamp(canvas: Canvas, rng: Generator, outline: Path) -> None:
    palette = canvas.palette
    _floor(canvas, outline, shaded(palette.moss, 0.15), shaded(palette.soil, 0.15))
    for patch, depth in canvas.inside(outline):
        wet = (clouds(patch.x, patch.y, 5.5) + 1.5) * ramp(depth, 0, 1.6) - 1.45
        water = blend(*palette.mire, ramp(wet, 0, 0.7)) * (1 + 0.08 * noise(patch.x * 0.3, patch.y, 0.6))
        canvas.lay(patch, ramp(wet, -0.06, 0.06), water, -0.2)
    x, y, _ = sow(rng, outline, 1.1, 0.4)
    wet = clouds(x, y, 5.5)
    bank, afloat = wet < -0.1, (wet > 0.2) & (noise(x, y, 4) > 0.35)
    plants.tufts(canvas, rng, x[bank], y[bank], 1.2)
    plants.tufts(canvas, rng, *hem(outline, 1.3, 0.4), 1)
    radius, colour = rng.uniform(0.2, 0.42, afloat.sum()), blend(*palette.canopy, rng.random(afloat.sum()))
    blobs(canvas, Things(x[afloat], y[afloat], radius, radius, 0, -0.14, 0.02, colour))


def _scree(canvas: Canvas, rng: Generator, outline: Path) -> None:
    palette = canvas.palette
    _floor(canvas, outline, palette.fieldstone[0], palette.paving[0])
    rubble(canvas, rng, *sow(rng, outline, 0.75, 0.1)[:2], 0.5, palette.paving)
    rubble(canvas, rng, *sow(rng, outline, 1.6, 0.6)[:2], 1.0, palette.pebble)


def _hill(canvas: Canvas, rng: Generator, outline: Path) -> None:
    palette = canvas.palette
    for patch, depth in canvas.inside(_worn(outline)):
        rising = ramp(depth + 2 * clouds(patch.x, patch.y, 7), 0.5, 7)
        canvas.stain(patch, 0.55 * ramp(depth, 0, 1), blend(palette.rock[0], palette.sward, rising))
    plants.tufts(canvas, rng, *sow(rng, outline, 2.8, 2)[:2], 0.75)
    pebbles(canvas, rng, *sow(rng, outline, 2.2, 0)[:2], 0.45)


def _dig(canvas: Canvas, rng: Generator, outline: Path) -> None:
    palette = canvas.palette
    for patch, depth in canvas.inside(outline, margin=2):
        clods = clouds(patch.x, patch.y, 1.4)
        depth = depth + 0.35 * noise(patch.x, patch.y, 2.6)
        pit = ramp(depth, 0.7, 1.9)
        earth = blend(mix(palette.soil, palette.clay, 0.5), shaded(palette.soil, 0.15), ramp(depth, 0, 2))
        height = 0.45 * ramp(depth, -1.2, 0.3) - 1.0 * pit + 0.09 * clods
        canvas.lay(patch, ramp(depth + 0.5 * clods, -1.4, -0.4), earth * (1 + 0.06 * clods), height)
    rubble(canvas, rng, *hem(outline, 0.9, -0.2), 0.4, (palette.soil, palette.clay))
    x, y, _ = sow(rng, outline, 1.5, 2)
    angle, foot = rng.random(len(x)) * math.pi, rng.uniform(-0.3, 0, len(x))
    blocks(canvas, Things(x, y, 0.55, 0.26, angle, foot, 0.12, tint(_BULLION)), 0.12)
    x, y, _ = sow(rng, outline, 1.7, 0)
    blobs(canvas, Things(x, y, 0.17, 0.14, 0, canvas.height_at(x, y) + 0.1, 0.1, tint(_BULLION)))
