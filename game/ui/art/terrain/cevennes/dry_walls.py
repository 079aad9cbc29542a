"""Walls of flat stones laid dry, and the doorways of the houses that are built of them."""

from collections.abc import Iterator, Sequence

import numpy as np

from game.table.map.solids import Solid, SolidKind
from game.table.pieces import LOW, Building
from game.ui.art.colours import lit, rgb
from game.ui.art.terrain.buildings import lay_slabs, opening_line
from game.ui.art.terrain.raster.canvas import MAN_HEIGHT, Canvas
from game.ui.art.terrain.raster.outlines import segments
from game.ui.art.terrain.raster.patterns import blend, clouds, ramp
from game.ui.art.terrain.raster.position_random import seeded_rng, uniform_at
from game.ui.art.terrain.raster.stamps import Stamps, blocks
from game.ui.art.terrain.walls import Stone, paint_core

DOOR = rgb(0xB45F34)
"""The colour of doors. Nothing else on the table has it, so that they are easy to find."""


def paint_dry_walls(canvas: Canvas, walls: Sequence[Solid]) -> None:
    for wall in sorted(walls, key=lambda solid: solid.top):
        paint_core(canvas, wall)
    stones = [(*stone, wall.top) for wall in walls for stone in _stones(wall)]
    x, y, long, wide, angle, proud, top = np.reshape(stones, (-1, 7)).T
    palette, shade = canvas.palette, uniform_at("walls", x, y)
    colour = np.where(top <= LOW, blend(*palette.fieldstone, shade), blend(*palette.ashlar, shade))
    blocks(canvas, Stamps(x, y, long, wide, angle, top * MAN_HEIGHT - 0.15 + proud, 0.12, colour), 0.18, 0.2)


def _stones(wall: Solid) -> Iterator[Stone]:
    """A wall's stones, which run right through it. A field wall's are thin; a house's are squared."""
    rng, rough = seeded_rng(wall.line), wall.part is SolidKind.WALL
    for segment in segments(wall.line):
        overrun = 0 if segment.end == wall.line[-1] else wall.thickness / 2
        along, end = 0.0, segment.length + overrun
        while along < end - 0.1:
            long = min(end - along, rng.uniform(0.4, 0.95) if rough else rng.uniform(0.8, 1.6))
            x, y = segment.at(along + long / 2, rng.normal(0, 0.05 * rough))
            wide = wall.thickness / 2 + rng.uniform(0.02, 0.22) * rough
            angle = segment.angle + rng.normal(0, 0.11 * rough)
            yield x, y, long / 2, wide, angle, rng.uniform(0, 0.2)
            along += long


def paint_doorways(canvas: Canvas, house: Building) -> None:
    """Paints trodden earth, two pale steps and a coloured threshold that juts from under the eaves."""
    palette, half = canvas.palette, house.thickness / 2
    for door in (opening_line(house, opening) for opening in house.doors):
        middle = door.length / 2
        path = door.at(middle, -2), door.at(middle, -3)
        for patch, distance, *_ in canvas.beside(path, middle + 2):
            worn = ramp(distance + 0.7 * clouds(patch.x, patch.y, 1.6), middle + 1, middle - 1)
            canvas.stain(patch, 0.7 * worn * (np.abs(canvas.height[patch.at]) < 0.11), palette.track)
        lay_slabs(canvas, door, 3, (-half - 2.5, -half - 1.5), 0.25, lit(palette.ashlar[1], 0.15))
        lay_slabs(canvas, door, 2, (-half - 1.5, -half - 0.5), 0.45, lit(palette.ashlar[1], 0.4))
        lay_slabs(canvas, door, 5, (-half - 0.6, half), 0.65, DOOR)
