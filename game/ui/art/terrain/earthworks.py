"""Paints ground that rises or sinks: hills and digs."""

import math
from collections.abc import Iterator

from game.table.geometry import Path
from game.table.pieces import Area
from game.ui.art.colours import mix, rgb, shaded
from game.ui.art.terrain.plants import single_plants
from game.ui.art.terrain.raster.canvas import Canvas, Patch
from game.ui.art.terrain.raster.outlines import border_points, rounded, scatter_inside
from game.ui.art.terrain.raster.patterns import Field, blend, clouds, noise, ramp, tint
from game.ui.art.terrain.raster.position_random import seeded_rng
from game.ui.art.terrain.raster.stamps import Stamps, blobs, blocks
from game.ui.art.terrain.rocks import pebbles, rubble

TERRACES = -0.3, 3.6, 7.5
"""How far in from the edge of a hill each of its slopes begins."""
_INGOT = rgb(0xF2B92C)


def paint_hill(canvas: Canvas, hill: Area) -> None:
    palette, outline = canvas.palette, hill.outline
    for patch, depth in canvas.inside(_eroded(outline)):
        rising = ramp(depth + 2 * clouds(patch.x, patch.y, 7), 0.5, 7)
        canvas.stain(patch, 0.55 * ramp(depth, 0, 1), blend(palette.rock[0], palette.sward, rising))
    single_plants.tufts(canvas, *scatter_inside(outline, 2.8, 2)[:2], 0.75)
    pebbles(canvas, *scatter_inside(outline, 2.2, 0)[:2], 0.45)


def raise_hill(canvas: Canvas, hill: Area) -> None:
    """Lifts the ground in terraces, and with it whatever has been painted there."""
    for patch, inland in contours(canvas, hill):
        # It swells between the terraces too, so that one whole side is in the sun.
        canvas.height[patch.at] += 0.2 * inland.clip(0, 9)
        for foot in TERRACES:
            slope = ramp(inland, foot, foot + 2)
            canvas.height[patch.at] += slope * slope * (3 - 2 * slope)


def contours(canvas: Canvas, hill: Area) -> Iterator[tuple[Patch, Field]]:
    """The pixels of a hill, and how far in from its weathered edge each one is."""
    for patch, depth in canvas.inside(_eroded(hill.outline), margin=1):
        gullies = 0.15 * noise(patch.x, patch.y, 1.6)
        yield patch, depth + gullies + noise(patch.x, patch.y, 6) * (0.4 + ramp(depth, 0, 6))


def _eroded(outline: Path) -> Path:
    """An outline with its corners weathered away."""
    return rounded((*outline, *outline[:2]), 4)[1:-1]


def paint_dig(canvas: Canvas, dig: Area) -> None:
    rng, palette, outline = seeded_rng(dig.outline), canvas.palette, dig.outline
    for patch, depth in canvas.inside(outline, margin=2):
        clods = clouds(patch.x, patch.y, 1.4)
        depth = depth + 0.35 * noise(patch.x, patch.y, 2.6)
        pit = ramp(depth, 0.7, 1.9)
        earth = blend(mix(palette.soil, palette.clay, 0.5), shaded(palette.soil, 0.15), ramp(depth, 0, 2))
        height = 0.45 * ramp(depth, -1.2, 0.3) - 1.0 * pit + 0.09 * clods
        canvas.lay(patch, ramp(depth + 0.5 * clods, -1.4, -0.4), earth * (1 + 0.06 * clods), height)
    rubble(canvas, *border_points(outline, 0.9, -0.2), 0.4, (palette.soil, palette.clay))
    x, y, _ = scatter_inside(outline, 1.5, 2)
    angle, foot = rng.random(len(x)) * math.pi, rng.uniform(-0.3, 0, len(x))
    blocks(canvas, Stamps(x, y, 0.55, 0.26, angle, foot, 0.12, tint(_INGOT)), 0.12)
    x, y, _ = scatter_inside(outline, 1.7, 0)
    blobs(canvas, Stamps(x, y, 0.17, 0.14, 0, canvas.height_at(x, y) + 0.1, 0.1, tint(_INGOT)))
