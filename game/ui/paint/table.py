"""Paints a whole table from its layout."""

import re
from dataclasses import dataclass
from typing import TypeVar

import pygame

from game.table.solids import Part, solids
from game.table.terrain import Area, Building, Layout, Piece, Platform, Rock, Stairs, Strip
from game.ui.paint.areas import paint_area, raise_hill
from game.ui.paint.buildings import paint_floor, paint_openings
from game.ui.paint.canvas import Canvas
from game.ui.paint.ground import paint_ground
from game.ui.paint.light import light
from game.ui.paint.masonry import paint_walls, paint_well, strew_rubble
from game.ui.paint.palette import DESERT, Palette
from game.ui.paint.rocks import paint_rock
from game.ui.paint.roofs import Roof, paint_roof
from game.ui.paint.strips import paint_bridge, paint_rivers, paint_roads
from game.ui.paint.timber import paint_platform, paint_stairs

__all__ = ["Painting", "Roof", "paint_table"]

P = TypeVar("P", bound=Piece)


@dataclass(frozen=True)
class Painting:
    scale: float
    ground: pygame.Surface
    """The table with its roofs off, and without its gates."""
    roofs: dict[int, Roof]
    """By the index of the house among the layout's pieces."""


def paint_table(layout: Layout, scale: float, palette: Palette = DESERT) -> Painting:
    canvas = Canvas((layout.width, layout.depth), scale, palette)
    _paint_country(canvas, layout)
    _paint_works(canvas, layout)
    for area in _all(layout, Area):
        if area.kind == "hill":
            raise_hill(canvas, area)
    roofs = {
        index: paint_roof(piece, scale, palette)
        for index, piece in enumerate(layout.pieces)
        if isinstance(piece, Building) and piece.roofed
    }
    return Painting(scale, light(canvas), roofs)


def _all(layout: Layout, kind: type[P]) -> list[P]:
    return [piece for piece in layout.pieces if isinstance(piece, kind)]


def _paint_country(canvas: Canvas, layout: Layout) -> None:
    strips = _all(layout, Strip)
    paint_ground(canvas, layout)
    paint_roads(canvas, [strip for strip in strips if strip.kind == "road"])
    for area in sorted(_all(layout, Area), key=lambda area: area.kind != "hill"):
        paint_area(canvas, area)
    paint_rivers(canvas, [strip for strip in strips if strip.kind == "river"])
    for strip in strips:
        if strip.kind == "bridge":
            paint_bridge(canvas, strip)


def _paint_works(canvas: Canvas, layout: Layout) -> None:
    """Everything that stands on the ground, from the lowest up."""
    buildings, platforms = _all(layout, Building), _all(layout, Platform)
    walls = [solid for solid in solids(layout) if solid.part in (Part.WALL, Part.HOUSE_WALL, Part.SILL)]
    strew_rubble(canvas, walls)
    for building in buildings:
        paint_floor(canvas, building)
    for rock in _all(layout, Rock):
        (paint_well if re.search(r"\bwell", rock.name.lower()) else paint_rock)(canvas, rock)
    for stairs in _all(layout, Stairs):
        paint_stairs(canvas, stairs, platforms)
    for platform in platforms:
        paint_platform(canvas, platform)
    paint_walls(canvas, walls)
    for building in buildings:
        if building.roofed:
            paint_openings(canvas, building)
