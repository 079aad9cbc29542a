"""Paints fences, and the walls, floors and roofs of wooden buildings."""

import math
from collections.abc import Sequence

import numpy as np

from game.table.map.solids import Solid
from game.table.pieces import LOW, Building, Fence
from game.ui.art.terrain.raster.canvas import MAN_HEIGHT, Canvas
from game.ui.art.terrain.raster.outlines import longest_edge, segments
from game.ui.art.terrain.raster.patterns import blend, cell_random, clouds, ramp, tint
from game.ui.art.terrain.raster.position_random import seeded_rng
from game.ui.art.terrain.raster.stamps import Stamps, blocks
from game.ui.art.terrain.timber import planks

_BAY = 4.5
"""The most centimetres between a fence's posts."""
_PITCH = 0.3


def paint_fence(canvas: Canvas, fence: Fence) -> None:
    top, (dark, pale) = LOW * MAN_HEIGHT, canvas.palette.plank
    rails, posts = [], [fence.line[-1]]
    for span in segments(fence.line):
        count = math.ceil(span.length / _BAY)
        bay = span.length / count
        rails += [(*span.at((n + 0.5) * bay), bay / 2, span.angle) for n in range(count)]
        posts += [span.at(n * bay) for n in range(count)]
    x, y, long, angle = np.array(rails).T
    colour = blend(dark, pale, cell_random(x, y))
    blocks(canvas, Stamps(x, y, long, 0.22, angle + 0.05 * cell_random(y, x) - 0.025, top, 0.1, colour), 0.1)
    x, y = np.array(posts).T
    blocks(canvas, Stamps(x, y, 0.42, 0.42, x, top + 0.3, 0.14, tint(canvas.palette.beam[1])), 0.18)


def paint_board_walls(canvas: Canvas, walls: Sequence[Solid]) -> None:
    for wall in sorted(walls, key=lambda solid: solid.top):
        for patch, depth in canvas.inside(*wall.rings()):
            colour = blend(*canvas.palette.beam, ramp(clouds(patch.x, patch.y, 2), -1, 1))
            canvas.lay(patch, canvas.coverage(depth), colour, wall.top * MAN_HEIGHT)


def paint_board_floor(canvas: Canvas, building: Building) -> None:
    grid = longest_edge(building.outline)
    for patch, depth in canvas.inside(building.outline):
        colour, relief = planks(canvas, *grid.to_local(patch.x, patch.y), 9)
        canvas.lay(patch, canvas.coverage(depth), colour, 0.12 + relief)


def lay_boards(canvas: Canvas, house: Building) -> None:
    """Paints a roof of weathered boards, which run down from a ridge along the house's length."""
    eave, age = longest_edge(house.outline), seeded_rng(house.outline).random()
    _, corners = eave.to_local(*np.array(house.outline).T)
    ridge = (corners.min() + corners.max()) / 2
    for patch, _ in canvas.inside(house.outline, margin=0.5):
        along, across = eave.to_local(patch.x, patch.y)
        down = np.abs(across - ridge)
        colour, relief = planks(canvas, down + 7 * (across > ridge), along, 14)
        colour = blend(colour, canvas.palette.mortar, 0.3 * age + 0.2 * ramp(clouds(along, across, 5), 0, 1))
        capped = canvas.coverage(0.5 - down)
        height = 6 - _PITCH * down + relief + 0.2 * capped
        canvas.lay(patch, 1.0, blend(colour, canvas.palette.beam[1], capped), height)
