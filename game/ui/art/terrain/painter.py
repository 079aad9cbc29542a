"""Paints a whole table from its layout."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeVar

import pygame
from pygame import Rect

from game.table.layout import Layout
from game.table.map.ground_types import kind_of
from game.table.map.solids import SolidKind
from game.table.pieces import Area, Building, Fence, Piece, Platform, Rock, Stairs, Strip
from game.ui.art.terrain.areas import paint_soil
from game.ui.art.terrain.buildings import paint_broken_paving, paint_tiled_floor, paint_windows
from game.ui.art.terrain.earthworks import paint_dig, raise_hill
from game.ui.art.terrain.ground import paint_ground, roughen
from game.ui.art.terrain.plants.canopy import paint_canopy
from game.ui.art.terrain.raster.canvas import Canvas
from game.ui.art.terrain.raster.ground_masks import GroundMasks, ground_masks
from game.ui.art.terrain.raster.light import light
from game.ui.art.terrain.raster.outlines import bounds
from game.ui.art.terrain.rocks import paint_rock
from game.ui.art.terrain.roofs import Roof, paint_roof
from game.ui.art.terrain.styles import STYLES, TerrainStyle
from game.ui.art.terrain.timber import paint_platform, paint_stairs
from game.ui.art.terrain.walls import paint_well, strew_rubble
from game.ui.art.terrain.wooden import lay_boards, paint_board_floor, paint_board_walls, paint_fence

_SUNWARD, _AROUND = 10.0, 2.5
"""The centimetres round a part of a table that shade it: towards the sun, and every other way."""
P = TypeVar("P", bound=Piece)
_WALL_KINDS = SolidKind.WALL, SolidKind.PARAPET, SolidKind.HOUSE_WALL, SolidKind.SILL
_kept_roof = lru_cache(maxsize=32)(paint_roof)
"""Keeps the roofs of a whole table, which the editor paints again after every change."""


@dataclass(frozen=True, eq=False)
class Painting:
    """The finished pictures of a table's terrain, at `scale` pixels to the centimetre."""

    scale: float
    ground: pygame.Surface
    """The table with its roofs off, and without its gates."""
    roofs: dict[int, Roof]
    """Each house's roof, by the house's index among the layout's pieces."""
    understorey: pygame.Surface | None
    """The ground under the trees, if there are any. It is transparent where they hide nothing."""
    corner: tuple[int, int] = (0, 0)
    """The pixels from the table's corner to that of the ground, which may show only a part of the table."""

    @property
    def rect(self) -> Rect:
        return Rect(self.corner, self.ground.size)


def paint_table(layout: Layout, scale: float) -> Painting:
    return _paint(
        layout, Canvas((layout.width, layout.depth), scale, STYLES[layout.setting].palette), _kept_roof
    )


def paint_part(layout: Layout, scale: float, part: Rect) -> Painting:
    """Some pixels of the picture that `paint_table` would give, for little more than their own cost."""
    whole = Rect(0, 0, round(layout.width * scale), round(layout.depth * scale))
    before, after = round(_SUNWARD * scale), round(_AROUND * scale)
    wider = Rect(part.x - before, part.y - before, part.w + before + after, part.h + before + after).clip(
        whole
    )
    size, corner = (wider.w / scale, wider.h / scale), (wider.x / scale, wider.y / scale)
    painted = _paint(layout, Canvas(size, scale, STYLES[layout.setting].palette, corner), paint_roof)
    kept = part.clip(whole).move(-wider.x, -wider.y)
    ground = painted.ground.subsurface(kept).copy()
    understorey = painted.understorey and painted.understorey.subsurface(kept).copy()
    return Painting(scale, ground, painted.roofs, understorey, part.clip(whole).topleft)


def _paint(layout: Layout, canvas: Canvas, roof: Callable[..., Roof]) -> Painting:
    style, masks = STYLES[layout.setting], ground_masks(layout)
    _paint_landscape(canvas, layout, masks, style)
    _paint_structures(canvas, layout, style)
    for hill in _areas(layout, "hill"):
        raise_hill(canvas, hill)
    roughen(canvas)
    roofs = {
        index: roof(piece, shown, canvas.scale, style.palette, lay_boards if piece.wooden else style.roofing)
        for index, piece in enumerate(layout.pieces)
        if isinstance(piece, Building) and piece.roofed and (shown := canvas.clip(bounds(piece.outline, 1)))
    }
    ground = light(canvas)
    return Painting(canvas.scale, ground, roofs, paint_canopy(ground, canvas, layout, masks, style.forests))


def sketch_table(layout: Layout, scale: float) -> Painting:
    """A table in flat colours, to stand in for one with so many pieces that painting it takes seconds."""
    palette = STYLES[layout.setting].palette
    ground = pygame.Surface((round(layout.width * scale), round(layout.depth * scale)), depth=32)
    ground.fill(palette.sand)
    colours = {"river": palette.water[0], "road": palette.track, "floor": palette.floor[0]}
    shapes = [
        (part[0], colours.get(kind_of(layout.pieces[index]) or "", palette.scrub[0]))
        for index, spread in layout.map.spreads.items()
        for part in spread.parts()
    ]
    for outline, colour in (*shapes, *((solid.rings()[0], palette.rock[0]) for solid in layout.map.solids)):
        pygame.draw.polygon(ground, colour, [(x * scale, y * scale) for x, y in outline])
    return Painting(scale, ground, {}, None)


def _all(layout: Layout, kind: type[P]) -> list[P]:
    return [piece for piece in layout.pieces if isinstance(piece, kind)]


def _areas(layout: Layout, kind: str) -> list[Area]:
    return [area for area in _all(layout, Area) if area.kind == kind]


def _strips(layout: Layout, kind: str) -> list[Strip]:
    return [strip for strip in _all(layout, Strip) if strip.kind == kind]


def _paint_landscape(canvas: Canvas, layout: Layout, masks: GroundMasks, style: TerrainStyle) -> None:
    paint_ground(canvas, layout, style.ground)
    style.litter(canvas, (0, 0, layout.width, layout.depth))
    for hill in _areas(layout, "hill"):
        style.hill(canvas, hill)
    for kind, mask in masks.areas.items():
        paint_soil(canvas, kind, mask)
    style.roads(canvas, _strips(layout, "road"))
    style.rivers(canvas, _strips(layout, "river"), masks)
    # Plants come after, so that their leaves hang over verges and banks.
    for kind, mask in masks.areas.items():
        style.growth[kind](canvas, mask)
    for dig in _areas(layout, "dig"):
        paint_dig(canvas, dig)
    for bridge in _strips(layout, "bridge"):
        style.bridge(canvas, bridge)


def _paint_structures(canvas: Canvas, layout: Layout, style: TerrainStyle) -> None:
    """Paints all that is built on the ground, and the rocks, from the lowest up."""
    buildings, platforms = _all(layout, Building), _all(layout, Platform)
    wooden = {i for i, piece in enumerate(layout.pieces) if isinstance(piece, Building) and piece.wooden}
    built = [solid for solid in layout.map.solids if solid.part in _WALL_KINDS]
    walls = [solid for solid in built if solid.piece not in wooden]
    strew_rubble(canvas, walls)
    for building in buildings:
        if building.wooden:
            paint_board_floor(canvas, building)
        else:
            (paint_tiled_floor if building.roofed else paint_broken_paving)(canvas, building)
    for rock in _all(layout, Rock):
        (paint_well if re.search(r"\bwell", rock.name.lower()) else paint_rock)(canvas, rock)
    for stairs in _all(layout, Stairs):
        paint_stairs(canvas, stairs, platforms)
    for platform in platforms:
        paint_platform(canvas, platform)
    for fence in _all(layout, Fence):
        paint_fence(canvas, fence)
    style.walls(canvas, walls)
    paint_board_walls(canvas, [solid for solid in built if solid.piece in wooden])
    for building in buildings:
        if building.roofed:
            style.doors(canvas, building)
            paint_windows(canvas, building)
