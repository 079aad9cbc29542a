"""Paints roofs over any outline, and the curved tiles that cover them in hot countries."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pygame

from game.table.geometry import Point
from game.table.pieces import Building
from game.ui.art.colours import INK, lit
from game.ui.art.terrain.ground import roughen
from game.ui.art.terrain.raster.canvas import Canvas, Patch
from game.ui.art.terrain.raster.light import light_with_alpha
from game.ui.art.terrain.raster.outlines import Bounds, Segment, edges, longest_edge, scatter_inside
from game.ui.art.terrain.raster.palette import Palette
from game.ui.art.terrain.raster.patterns import Field, blend, cell_random, clouds, ramp, tint
from game.ui.art.terrain.raster.position_random import seeded_rng
from game.ui.art.terrain.raster.stamps import Stamps, blocks

_PITCH = 0.36
_TILE_WIDTH = 0.95
_TILE_LENGTH = 1.45
_RIDGE = 0.45
"""Half the width of the tiles that cap a ridge."""


@dataclass(frozen=True)
class Roof:
    """A picture that is laid over a house, and its place on the table."""

    image: pygame.Surface
    corner: Point
    """The image's top left, in centimetres."""


class Slopes(NamedTuple):
    """How far each pixel lies along its eave, up from it, off the nearest ridge and along that."""

    along: Field
    up: Field
    off_ridge: Field
    on_ridge: Field


RoofPainter = Callable[[Canvas, Building], None]


def paint_roof(house: Building, area: Bounds, scale: float, palette: Palette, roofing: RoofPainter) -> Roof:
    """A house's roof within an area. It stops at the middle of the wall, to leave the doors in view."""
    left, top, right, bottom = area
    corner = math.floor(left * scale) / scale, math.floor(top * scale) / scale
    canvas = Canvas((right - corner[0], bottom - corner[1]), scale, palette, corner)
    alpha = np.zeros(len(canvas.height), np.uint8)
    roofing(canvas, house)
    roughen(canvas)
    for patch, depth in canvas.inside(house.outline, margin=0.5):
        canvas.stain(patch, 0.7 * canvas.coverage(0.08 - depth), INK)
        alpha[patch.at] = 255 * canvas.coverage(depth + 0.1)
    return Roof(light_with_alpha(canvas, alpha), corner)


def lay_tiles(canvas: Canvas, house: Building) -> None:
    age = seeded_rng(house.outline).random()
    for patch, _ in canvas.inside(house.outline, margin=0.5):
        canvas.lay(patch, 1.0, *_tiling(canvas, patch, edges(house.outline), age))
    _chimney(canvas, house)


def hipped(patch: Patch, eaves: list[Segment]) -> Slopes:
    along, up = np.array([eave.to_local(patch.x, patch.y) for eave in eaves]).swapaxes(0, 1)
    claims = np.abs(up)
    for n, eave in enumerate(eaves):
        # A slope reaches only as far as the mitres at the ends of its eave.
        before, after = eaves[n - 1].mitre(eave), eave.mitre(eaves[(n + 1) % len(eaves)])
        beyond = np.maximum(up[n] * before - along[n], along[n] - eave.length + up[n] * after)
        claims[n] += 2 * beyond.clip(0) + 9 * (-0.6 - up[n]).clip(0)
    pixel = np.arange(len(patch.x))
    own, rival = claims.argsort(axis=0)[:2]
    angles = np.array([eave.angle for eave in eaves])
    fold = 2 * np.abs(np.sin((angles[own] - angles[rival]) / 2))
    off_ridge = np.abs(up[rival, pixel] - up[own, pixel]) / (fold + 1e-3) + 9 * (fold < 0.5)
    ridge = (angles[own] + angles[rival]) / 2 + math.pi / 2
    on_ridge = patch.x * np.cos(ridge) + patch.y * np.sin(ridge)
    return Slopes(along[own, pixel], up[own, pixel], off_ridge, on_ridge)


def _tiling(canvas: Canvas, patch: Patch, eaves: list[Segment], age: float) -> tuple[Field, Field]:
    palette = canvas.palette
    along, up, off_ridge, on_ridge = hipped(patch, eaves)
    column, across = np.divmod(along / _TILE_WIDTH, 1)
    row, rise = np.divmod(up / _TILE_LENGTH + 0.15 * cell_random(column, 3), 1)
    barrel = np.sin(across * math.pi).clip(0) ** 0.7
    fine = canvas.detail(0.6)
    colour = blend(*palette.tile, 0.9 * cell_random(column, row))
    colour = blend(colour, palette.mortar, 0.5 * age * ramp(cell_random(row, column), 0.8, 1))
    colour *= 1 - fine * (0.36 * (1 - barrel) + 0.3 * ramp(rise, 0.78, 1))
    height = _PITCH * up + fine * (0.17 * barrel + 0.07 * (1 - rise))

    cap, lap = np.divmod(on_ridge / _TILE_LENGTH, 1)
    capped = canvas.coverage(_RIDGE - off_ridge)
    cap_colour = blend(palette.tile[1], lit(palette.tile[1], 0.1), cell_random(cap, 5))
    colour = blend(colour, cap_colour * (1 - 0.3 * ramp(lap, 0.8, 1)), capped)
    cap_height = _PITCH * up + 0.2 + 0.3 * np.sqrt((1 - (off_ridge / _RIDGE) ** 2).clip(0))
    dust = 0.3 * age + 0.35 * ramp(clouds(patch.x, patch.y, 5), -0.2, 1.2)
    return blend(colour, palette.fieldstone[1], dust), height + (cap_height - height) * capped


def _chimney(canvas: Canvas, house: Building) -> None:
    rng = seeded_rng(house.outline)
    x, y, depth = scatter_inside(house.outline, 2, 2.6)
    spot = np.argsort(depth + rng.random(len(x)) * 3)[:1]
    x, y, top, angle = x[spot], y[spot], _PITCH * depth[spot] + 1.5, longest_edge(house.outline).angle
    blocks(canvas, Stamps(x, y, 1, 1, angle, top, 0.15, tint(canvas.palette.plaster)), 0.2, 0.1)
    blocks(canvas, Stamps(x, y, 0.5, 0.5, angle, top + 0.2, 0.01, tint(INK)), 0.1)
