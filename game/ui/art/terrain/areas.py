"""Paints area terrain. Each kind has a soil of its own, whose edge is the edge that the rules use."""

from collections.abc import Callable

import numpy as np

from game.ui.art.colours import mix, shaded
from game.ui.art.terrain.plants import single_plants
from game.ui.art.terrain.plants.undergrowth import jungle_floor
from game.ui.art.terrain.raster.canvas import Canvas
from game.ui.art.terrain.raster.ground_masks import GroundMask
from game.ui.art.terrain.raster.patterns import blend, clouds, noise, ramp
from game.ui.art.terrain.raster.position_random import PositionRandom, uniform_at
from game.ui.art.terrain.raster.stamps import Stamps, blobs
from game.ui.art.terrain.rocks import rubble

AreaPainter = Callable[[Canvas, GroundMask], None]
"""A function that paints all that stands on an area's soil, except the trees."""


def paint_soil(canvas: Canvas, kind: str, mask: GroundMask) -> None:
    palette = canvas.palette
    colours = {
        "brush": (palette.moss, palette.grass[0] if palette.lush else mix(palette.sward, palette.clay, 0.3)),
        "wood": (palette.moss, palette.soil),
        "jungle": (shaded(palette.jungle[0], 0.1), shaded(mix(palette.moss, palette.soil, 0.5), 0.2)),
        "swamp": (mix(palette.mire[1], palette.soil, 0.45), shaded(palette.soil, 0.15)),
        "scree": (palette.fieldstone[0], palette.paving[0]),
    }[kind]
    for patch, depth in mask.pixels(canvas, 0.6):
        mottle = 0.6 * noise(patch.x, patch.y, 3) + 0.6 * noise(patch.x, patch.y, 17)
        fray = noise(patch.x, patch.y, 0.9)
        depth = depth + 0.25 * fray
        colour = blend(*colours, ramp(mottle + 0.3 * fray, -0.6, 0.9)) * (0.88 + 0.12 * ramp(depth, 0.2, 1))
        canvas.lay(patch, 0.96 * ramp(depth, -0.25, 0.2), colour, 0.04 * fray)


def _dry_brush(canvas: Canvas, mask: GroundMask) -> None:
    palette = canvas.palette
    single_plants.tufts(canvas, *mask.scatter(1.45, 0.3)[:2], 0.95)
    x, y = mask.border_points(1.9, 0.65)
    single_plants.bushes(canvas, x, y, uniform_at("size", x, y, 0.35, 1), palette.scrub, 0.15)
    x, y, depth = mask.scatter(2.9, 1.1)
    radius, kind = np.minimum(depth, uniform_at("size", x, y, 1.1, 2)), uniform_at("kind", x, y)
    bush, agave, cactus = kind < 0.66, (kind >= 0.66) & (kind < 0.83), kind >= 0.83
    single_plants.bushes(canvas, x[bush], y[bush], radius[bush], palette.scrub, 0.35)
    single_plants.agaves(canvas, x[agave], y[agave], radius[agave] * 1.25)
    single_plants.cacti(canvas, x[cactus], y[cactus])


def _wood(canvas: Canvas, mask: GroundMask) -> None:
    palette = canvas.palette
    single_plants.tufts(canvas, *mask.scatter(1.8, 0.3)[:2], 0.9)
    x, y = mask.border_points(1.8, 0.7)
    single_plants.bushes(canvas, x, y, uniform_at("size", x, y, 0.5, 1), palette.scrub, 0.2)


def _swamp(canvas: Canvas, mask: GroundMask) -> None:
    palette = canvas.palette
    for patch, depth in mask.pixels(canvas):
        wet = (clouds(patch.x, patch.y, 3.6) + 1.5) * ramp(depth, 0, 1.3) - 1.2
        water = blend(*palette.mire, ramp(wet, 0, 0.7)) * (1 + 0.08 * noise(patch.x * 0.3, patch.y, 0.6))
        canvas.lay(patch, ramp(wet, -0.06, 0.06), water, -0.2)
    x, y, _ = mask.scatter(1.1, 0.4)
    wet = clouds(x, y, 3.6)
    bank, afloat = wet < -0.4, (wet > 0) & (noise(x, y, 4) > 0.35)
    single_plants.tufts(canvas, x[bank][::2], y[bank][::2], 1.2)
    single_plants.tufts(canvas, *mask.border_points(1.6, 0.3), 0.9)
    x, y = x[afloat], y[afloat]
    random = PositionRandom("lilies", x, y)
    radius, colour = random.uniform(0.2, 0.42), blend(*palette.canopy, random.uniform())
    blobs(canvas, Stamps(x, y, radius, radius, 0, -0.14, 0.02, colour))


def _scree(canvas: Canvas, mask: GroundMask) -> None:
    palette = canvas.palette
    rubble(canvas, *mask.scatter(0.75, 0.1)[:2], 0.5, palette.paving)
    rubble(canvas, *mask.scatter(1.6, 0.6)[:2], 1.0, palette.pebble)


GROWTH: dict[str, AreaPainter] = {
    "brush": _dry_brush,
    "wood": _wood,
    "jungle": jungle_floor,
    "swamp": _swamp,
    "scree": _scree,
}
