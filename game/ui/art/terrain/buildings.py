"""What a building has besides walls and a roof: its floor, doorsteps and windows."""

import math

import numpy as np

from game.table.geometry import nearest_on
from game.table.pieces import LOW, Building, Opening
from game.ui.art.colours import Colour, lit
from game.ui.art.terrain.plants.single_plants import tufts
from game.ui.art.terrain.raster.canvas import MAN_HEIGHT, Canvas
from game.ui.art.terrain.raster.outlines import Segment, edges, longest_edge, scatter_inside
from game.ui.art.terrain.raster.patterns import blend, clouds, courses, noise, ramp, tint
from game.ui.art.terrain.raster.position_random import seeded_rng
from game.ui.art.terrain.raster.stamps import Stamps, blocks


def paint_doorsteps(canvas: Canvas, house: Building) -> None:
    """Paints steps that jut out from each door, so that they show under the eaves."""
    half = house.thickness / 2
    for door in (opening_line(house, opening) for opening in house.doors):
        lay_slabs(canvas, door, 3, (-half - 1.7, -half), 0.3, lit(canvas.palette.ashlar[0], 0.6))
        lay_slabs(canvas, door, 1, (-half, half), 0.4, canvas.palette.plank[1])


def paint_windows(canvas: Canvas, house: Building) -> None:
    """Paints a coloured sill that juts out from each window."""
    half, top = house.thickness / 2, LOW * MAN_HEIGHT + 0.4
    for window in (opening_line(house, opening) for opening in house.windows):
        lay_slabs(canvas, window, 2, (-half - 0.45, half), top, canvas.palette.shutter)
        # A lintel would hide the sill, so only its shadow is painted. Doors let the sun in: it marks them.
        for patch, *_ in canvas.beside(window, half / 2):
            canvas.overhead.append((patch, house.top * MAN_HEIGHT - 0.1))


def opening_line(house: Building, opening: Opening) -> Segment:
    """The line across an opening, with the room on its right."""
    at = opening.at
    edge = min(edges(house.outline), key=lambda s: math.dist(nearest_on(s.start, s.end, at), at))
    middle = math.dist(edge.start, at)
    return Segment(edge.at(middle - opening.width / 2), edge.at(middle + opening.width / 2))


def lay_slabs(
    canvas: Canvas, gap: Segment, count: int, span: tuple[float, float], top: float, colour: Colour
) -> None:
    """Paints a row of slabs across an opening. `span` is measured inwards from the middle of the wall."""
    size = gap.length / count
    x, y = np.array([gap.at((n + 0.5) * size, sum(span) / 2) for n in range(count)]).T
    row = Stamps(x, y, size / 2 - 0.03, (span[1] - span[0]) / 2, gap.angle, top - 0.1, 0.1, tint(colour))
    blocks(canvas, row, 0.16, 0.05)


def paint_tiled_floor(canvas: Canvas, house: Building) -> None:
    grid = longest_edge(house.outline)
    for patch, depth in canvas.inside(house.outline):
        joint, tile = courses(*grid.to_local(patch.x, patch.y), 2, 2, stagger=0)
        colour = blend(*canvas.palette.floor, tile) * (1 + 0.05 * clouds(patch.x, patch.y, 3))
        colour = blend(colour, canvas.palette.mortar, 0.6 * canvas.line_coverage(joint, 0.12))
        canvas.lay(patch, canvas.coverage(depth), colour, 0.12 + 0.04 * ramp(joint, 0, 0.2))


def paint_broken_paving(canvas: Canvas, ruin: Building) -> None:
    rng, palette, grid = seeded_rng(ruin.outline), canvas.palette, longest_edge(ruin.outline)
    for patch, depth in canvas.inside(ruin.outline):
        x, y = patch.x, patch.y
        joint, slab = courses(*grid.to_local(x, y), 2.5, 1.7)
        chips = noise(x, y, 0.8)
        drift = clouds(x, y, 8)
        whole = canvas.coverage(joint - 0.08 + 0.05 * chips) * (slab > 0.16) * ramp(drift, 0.75, 0.3)
        canvas.stain(patch, 0.45 * ramp(depth, 0.2, 1.2) * ramp(drift, 0.9, 0.3), palette.soil)

        colour = blend(*palette.paving, slab) * (1 + 0.04 * chips)
        canvas.lay(patch, whole * ramp(depth, 0.3, 1.1), colour, 0.1 + 0.06 * slab + 0.012 * chips)
    tufts(canvas, *scatter_inside(ruin.outline, 3.6, 1)[:2], 0.7)
    if ruin.top > LOW:
        x, y, depth = scatter_inside(ruin.outline, 0.95, 0.9)
        fallen = noise(x, y, 5) - 0.12 * depth > 0.1
        x, y = x[fallen], y[fallen]
        long, angle, foot = rng.uniform((0.2, 0, 0.2), (0.55, math.pi, 0.3), (len(x), 3)).T
        colour = blend(blend(*palette.tile, rng.random(len(x))), palette.sand, 0.2)
        blocks(canvas, Stamps(x, y, long, 0.24, angle, foot, 0.06, colour), 0.1, 0.15)
