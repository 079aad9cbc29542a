"""Paints walls and wells. High walls are pale dressed stone, low ones fieldstone, and houses' plastered."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise, product

import numpy as np

from game.table.geometry import Path
from game.table.map.solids import Solid, SolidKind
from game.table.pieces import LOW, Rock
from game.ui.art.colours import shaded
from game.ui.art.terrain.raster.canvas import MAN_HEIGHT, Canvas
from game.ui.art.terrain.raster.outlines import Segment, border_points, bounds, segments, signed_distance
from game.ui.art.terrain.raster.patterns import blend, clouds, noise, ramp, tint
from game.ui.art.terrain.raster.position_random import seeded_rng, uniform_at
from game.ui.art.terrain.raster.stamps import Stamps, blocks
from game.ui.art.terrain.rocks import rubble
from game.ui.art.terrain.timber import beams

Stone = tuple[float, float, float, float, float, float]
"""A stone's x and y, half its length and width, its angle, and how far it stands proud."""


def strew_rubble(canvas: Canvas, walls: Sequence[Solid]) -> None:
    """Paints chips of fallen stone along the foot of walls."""
    spots = []
    for wall in (wall for wall in walls if wall.part is SolidKind.WALL):
        rng = seeded_rng(wall.line)
        for segment, side in product(segments(wall.line), (-1, 1)):
            span = segment.length
            count = round(span * wall.thickness**2 * 0.5 if wall.top <= LOW else span * 0.4)
            for _ in range(count):
                along = rng.random() * span
                spots.append(segment.at(along, side * (wall.thickness / 2 + rng.exponential(0.5))))
    x, y = np.reshape(spots, (-1, 2)).T
    rubble(canvas, x, y, 0.45, canvas.palette.pebble)


def paint_walls(canvas: Canvas, walls: Sequence[Solid]) -> None:
    palette = canvas.palette
    for wall in sorted(walls, key=lambda solid: solid.top):
        (_adobe if wall.part is SolidKind.HOUSE_WALL else paint_core)(canvas, wall)
    for low, colours, bevel, wear in (
        (True, palette.fieldstone, 0.36, 0.3),
        (False, palette.ashlar, 0.22, 0.24),
    ):
        stones = [
            (*stone, wall.top * MAN_HEIGHT)
            for wall in walls
            if wall.part is not SolidKind.HOUSE_WALL and (wall.top <= LOW) is low
            for stone in _stones(wall)
        ]
        x, y, long, wide, angle, proud, top = np.reshape(stones, (-1, 7)).T
        colour = blend(*colours, (uniform_at("walls", x, y, 0, 0.75) + proud * 0.5).clip(0, 1))
        rise = bevel * 0.7
        blocks(canvas, Stamps(x, y, long, wide, angle, top + proud - rise, rise, colour), bevel, wear)


def paint_core(canvas: Canvas, wall: Solid) -> None:
    for patch, depth in canvas.inside(*wall.rings()):
        canvas.lay(patch, canvas.coverage(depth), canvas.palette.mortar, wall.top * MAN_HEIGHT - 0.4)


def _adobe(canvas: Canvas, wall: Solid) -> None:
    palette = canvas.palette
    for patch, depth in canvas.inside(*wall.rings()):
        worn = clouds(patch.x, patch.y, 2.4)
        colour = blend(palette.plaster, palette.clay, 0.6 * ramp(worn, 0.45, 0.7))
        height = wall.top * MAN_HEIGHT - 0.15 * ramp(depth, 0.3, 0) - 0.03 * worn
        canvas.lay(patch, canvas.coverage(depth), colour, height)


def _stones(wall: Solid) -> Iterator[Stone]:
    rng, low = seeded_rng(wall.line), wall.top <= LOW
    rows = max(1, round(wall.thickness))
    width = wall.thickness / rows
    for segment, before, after in _mitred(wall.line):
        for row in range(rows):
            aside = (row + 0.5) * width - wall.thickness / 2
            # Each row runs on to the mitre, on whichever side of it is the longer.
            start = before * aside - abs(before) * width / 2
            end = segment.length - after * aside + abs(after) * width / 2
            count = max(1, round((end - start) / (1.35 if low else 1.9)))
            joints = np.linspace(start, end, count + 1)
            joints[1:-1] += rng.uniform(-0.3, 0.3, count - 1) * (end - start) / count
            for n, (a, b) in enumerate(pairwise(joints.tolist())):
                proud = rng.uniform(0, 0.2) + (0.4 if not low and (n + row) % 2 and rng.random() < 0.7 else 0)
                turn = rng.normal(0, 0.12 if low else 0.02)
                long, wide = abs(b - a) / 2 - 0.03, width / 2 + (0.06 if low else -0.02)
                yield *segment.at((a + b) / 2, aside), long, wide, segment.angle + turn, proud


def _mitred(line: Path) -> Iterator[tuple[Segment, float, float]]:
    """Each segment of a line, with the mitres at its two ends."""
    run = segments(line)
    mitres = [max(-1.0, min(1.0, segment.mitre(run[(n + 1) % len(run)]))) for n, segment in enumerate(run)]
    if run and line[0] != line[-1]:
        mitres[-1] = 0.0
    for n, segment in enumerate(run):
        yield segment, mitres[n - 1], mitres[n]


def paint_well(canvas: Canvas, well: Rock) -> None:
    rng, palette, top = seeded_rng(well.outline), canvas.palette, well.top * MAN_HEIGHT
    left, upper, right, lower = bounds(well.outline)
    radius = min(right - left, lower - upper) / 2
    kerb = min(1.1, radius * 0.45)
    for patch, depth in canvas.inside(well.outline):
        canvas.lay(patch, canvas.coverage(depth), palette.mortar, top - 0.3)
        water = tint(shaded(palette.water[1], 0.25)) * (1 + 0.25 * noise(patch.x * 0.4, patch.y, 0.4))
        canvas.lay(patch, canvas.coverage(depth - kerb), water, top - 1.3)
    x, y = border_points(well.outline, 1.3, kerb / 2)
    # Each stone lies square to the slope of the distance from the edge.
    here = signed_distance(x, y, well.outline)
    east, south = (signed_distance(x + dx, y + dy, well.outline) - here for dx, dy in np.eye(2) / 10)
    colour = blend(*palette.ashlar, rng.random(len(x)))
    angle = np.arctan2(south, east) + math.pi / 2
    blocks(canvas, Stamps(x, y, 0.52, kerb / 2, angle, top - 0.1, 0.15, colour), 0.2, 0.15)
    middle = (left + right) / 2, (upper + lower) / 2
    ends = [(middle[0] + side * radius * 0.75, middle[1] - side * radius * 0.25) for side in (-1, 1)]
    beams(canvas, [Segment(*ends)], top + 0.45)
