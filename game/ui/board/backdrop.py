"""All that lies under the figures, drawn once and kept until something about it changes."""

import pygame
from pygame import FRect, Rect

from game.presentation.orders import Shading
from game.rules.distance import LengthUnit
from game.table.layout import Table
from game.table.map.solids import SolidKind
from game.table.pieces import LOW, Area
from game.table.regions import Region
from game.ui.art.table_top import table_top
from game.ui.art.terrain.painter import Painting
from game.ui.board.camera import Camera
from game.ui.board.pen import Pen
from game.ui.board.terrain_layer import TerrainLayer
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Gui

RULER = 20
"""The thickness of the rulers along the table's edges, in points."""
LEGEND = {
    "High: blocks sight": theme.BLOOD,
    "Low: gives cover": theme.GOLD,
    "Raised floor": (0x56, 0xB4, 0xE9),
    "Area terrain": (0x4C, 0xE0, 0x8A),
}


class Backdrop:
    """The table top, the painted ground, the shaded zones and the rulers."""

    def __init__(self, terrain: TerrainLayer, unit: LengthUnit):
        self._terrain, self._unit = terrain, unit

    def draw(
        self,
        gui: Gui,
        area: FRect,
        camera: Camera,
        painting: Painting,
        table: Table,
        shadings: tuple[Shading, ...],
        seen: Region | None,
    ) -> None:
        def paint() -> None:
            mat = camera.table_rect().clip(camera.view)
            for margin in _margins(camera.view, mat.inflate(-4, -4)):
                gui.surface.blit(table_top(gui.surface.size), margin, margin)
            pygame.draw.rect(gui.surface, theme.DARK, camera.table_rect().inflate(4, 4), 3)
            self._terrain.draw_ground(gui.surface, camera, painting, table)
            gui.surface.set_clip(mat)
            _shade(Pen(gui.surface, camera, gui.scale), shadings, seen)
            gui.surface.set_clip(camera.view)
            self._draw_rulers(gui, camera)

        ground = painting.scale, self._terrain.close_up, table.night, table.burning
        depends_on = self, camera.key, ground, shadings, seen
        gui.cached("backdrop", area, depends_on, paint, hovers=False)

    def inside_rulers(self, gui: Gui, camera: Camera) -> Rect:
        return camera.view.move(gui.px(RULER), gui.px(RULER)).clip(camera.view)

    def _draw_rulers(self, gui: Gui, camera: Camera) -> None:
        """Draws rulers along the top and left of the table, or of the view if the table runs out of it."""
        thick, size = gui.px(RULER), self._unit.centimetres
        shown = camera.table_rect().clip(self.inside_rulers(gui, camera))
        top = Rect(shown.left - thick, shown.top - thick, shown.width + thick, thick)
        left = Rect(shown.left - thick, shown.top, thick, shown.height)
        for band in top, left:
            gui.surface.blit(table_top(gui.surface.size), band, band)
        every = next((n for n in (1, 2, 5, 10, 20, 50) if n * size * camera.scale > gui.px(36)), 100)
        small = theme.Style("bold", 10)
        for mark in range(every, int(max(camera.layout.width, camera.layout.depth) / size), every):
            x, y = camera.pixel((mark * size, mark * size))
            label = gui.rendered(str(mark), small, theme.MUTED)
            if shown.left + thick < x < shown.right - thick / 2:
                gui.surface.blit(label, label.get_rect(center=(x, top.centery - 2)))
                pygame.draw.line(gui.surface, theme.MUTED, (x, top.bottom - 4), (x, top.bottom - 1))
            if shown.top + thick < y < shown.bottom - thick / 2:
                gui.surface.blit(label, label.get_rect(center=(left.centerx, y)))
        gui.surface.blit(gui.rendered(self._unit.name, small, theme.MUTED), top.move(2, 2))


def _margins(outer: Rect, inner: Rect) -> tuple[Rect, ...]:
    return (
        Rect(outer.left, outer.top, outer.width, inner.top - outer.top),
        Rect(outer.left, inner.bottom, outer.width, outer.bottom - inner.bottom),
        Rect(outer.left, inner.top, inner.left - outer.left, inner.height),
        Rect(inner.right, inner.top, outer.right - inner.right, inner.height),
    )


def _shade(pen: Pen, shadings: tuple[Shading, ...], seen: Region | None) -> None:
    if seen:
        pen.tint(seen, (14, 16, 40), 150, outside=True)
    for index, (region, _) in reversed(list(enumerate(shadings))):
        pen.tint(region, (150, 205, 255), 36 if index else 52)
        pen.outline(region, theme.WHITE, dashed=bool(index))


def draw_outlines(pen: Pen) -> None:
    """Outlines the terrain as the rules see it, in the colours of the legend."""
    high, low, floor, area = LEGEND.values()
    layout = pen.camera.layout
    for index, piece in enumerate(layout.pieces):
        if isinstance(piece, Area):
            pen.piece(index, area)
    for solid in sorted(layout.map.solids, key=lambda solid: not solid.is_floor):
        if solid.part is not SolidKind.GATE:
            for ring in solid.rings():
                pen.line(ring, floor if solid.is_floor else low if solid.top <= LOW else high, edged=False)
