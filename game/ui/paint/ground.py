"""Open ground, and the litter on it. None of it is big enough to be taken for cover."""

import numpy as np

from game.table.terrain import Layout
from game.ui.paint.canvas import Canvas, chance
from game.ui.paint.fields import Field, blend, clouds, noise, ramp
from game.ui.paint.plants import tufts
from game.ui.paint.rocks import pebbles
from game.ui.paint.shapes import scatter


def paint_ground(canvas: Canvas, layout: Layout) -> None:
    palette = canvas.palette
    for tile in canvas.tiles():
        x, y = tile.x, tile.y
        wealth, mottle, grit = _wealth(x, y), noise(x, y, 1.3), noise(y, x, 0.33) * canvas.detail(0.33)
        ragged = 0.1 * mottle + 0.08 * grit
        redness = clouds(y, x, 37) + ragged
        colour = blend(palette.sand, palette.clay, 0.85 * ramp(redness, -0.35, 0.9))
        colour = blend(colour, palette.sward, 0.7 * ramp(wealth + ragged, 0.1, 0.9))
        # The wind ripples only the bare, pale sand.
        bare = ramp(np.maximum(wealth, redness), 0.25, -0.45)
        ripples = np.sin(4.2 * x + 2.6 * y + 5 * noise(x, y, 8)) * bare * canvas.detail(0.7)
        tone = 1 + 0.035 * grit + 0.012 * mottle + 0.05 * noise(x + y, (x - y) * 0.45, 13)
        canvas.lay(tile, 1.0, colour * tone, 0.014 * ripples + 0.028 * mottle + 0.006 * grit)
    _litter(canvas, layout)


def _wealth(x: Field, y: Field) -> Field:
    """Where things grow."""
    return clouds(x, y, 29)


def _litter(canvas: Canvas, layout: Layout) -> None:
    rng, table = chance("litter"), (0, 0, layout.width, layout.depth)
    x, y = scatter(rng, table, 1.35)
    kept = rng.random(len(x)) < 0.07 + 0.6 * ramp(clouds(y, x, 17), 0.2, 1.1)
    pebbles(canvas, rng, x[kept], y[kept], 0.42)
    x, y = scatter(rng, table, 1.9)
    kept = rng.random(len(x)) < 0.025 + 0.55 * ramp(_wealth(x, y), 0.15, 1)
    tufts(canvas, rng, x[kept], y[kept], 0.75)
