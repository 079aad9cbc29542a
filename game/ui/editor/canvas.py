"""The table: the game's own painting where there is one, and plain shapes until there is."""

import math
from functools import lru_cache, partial

import pygame
from pygame import FRect

from game.table.layout import Layout
from game.ui.art.table_top import table_top
from game.ui.board.pen import Ink
from game.ui.board.tile_cache import Mosaic
from game.ui.editor import background_jobs
from game.ui.editor.document import data_tree, field_names
from game.ui.editor.document.reshaping import box_of
from game.ui.editor.document.shapes import Shape
from game.ui.editor.editor_state import Desk
from game.ui.editor.tools import outlines
from game.ui.editor.tools.tracing import Photo
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui

COARSE, FINEST = 110_000, 2_500_000
"""Pixels in a whole table."""
MARGIN = 34
UNPAINTED = (196, 172, 128)


class Canvas:
    def __init__(self, desk: Desk):
        self._desk = desk
        self.painting: background_jobs.Job[background_jobs.Picture] = background_jobs.Job(
            background_jobs.PAINTER
        )
        self._mosaic = lru_cache(maxsize=1)(Mosaic)

    def repaint(self) -> None:
        """A coarse pass first, and then one as fine as the camera needs."""
        document, picture = self._desk.document, self.painting.answer
        terrain = document.data.get("terrain")
        table = background_jobs.bare_table(
            document.data, document.table, document.rules.scenario.usual_setting
        )
        coarse, finest = (math.sqrt(pixels / (table.width * table.depth)) for pixels in (COARSE, FINEST))
        if not picture or (picture.terrain, picture.table) != (terrain, table):
            self.painting.ask(background_jobs.paint, terrain, table, coarse)
        elif picture.scale < (wanted := min(finest, self._desk.camera.scale)) / 1.15:
            self.painting.ask(background_jobs.paint, terrain, table, wanted)

    def draw(self, gui: Gui, rect: FRect, photo: Photo | None, faulty: list[Shape]) -> Ink:
        desk, camera = self._desk, self._desk.camera
        camera.layout, desk.scale = desk.document.table, gui.scale
        camera.frame(gui.pixels(rect), gui.px(MARGIN))
        about = camera.key, desk.data, self.painting.answer, photo, faulty, desk.unit, desk.where, desk.group
        draw = partial(self._draw_afresh, gui, photo if photo and photo.placement.shown else None, faulty)
        gui.kept("canvas", rect, about, draw, hovers=False)
        gui.stain(rect)
        return Ink(gui.surface, camera, gui.scale)

    def _draw_afresh(self, gui: Gui, photo: Photo | None, faulty: list[Shape]) -> None:
        desk, camera, picture = self._desk, self._desk.camera, self.painting.answer
        ink, painted = Ink(gui.surface, camera, gui.scale), set()
        gui.surface.blit(table_top(gui.surface.size), camera.view, camera.view)
        if photo or not picture or Layout(picture.table.width, picture.table.depth) != camera.layout:
            gui.surface.fill(UNPAINTED, camera.mat().clip(camera.view))
        else:
            self._mosaic(picture.image, picture.scale, camera.scale).draw(gui.surface, camera)
            painted = set(map(id, picture.terrain or ()))
        if photo:
            photo.draw(gui.surface, camera)
        pygame.draw.rect(gui.surface, theme.GOLD if photo else theme.DARK, camera.mat().inflate(4, 4), 2)
        for shape in desk.document.shapes:
            if photo and shape.kind:
                ink.line(shape.path, outlines.colour_of(shape))
            elif not shape.kind or id(data_tree.get(desk.data, shape.where)) not in painted:
                outlines.draw_plain(ink, shape)
        for shape in faulty:
            outlines.draw_edge(ink, shape, theme.BLOOD)
        self._draw_rulers(gui)
        self._draw_names(gui)

    def _draw_names(self, gui: Gui) -> None:
        """Of all that is not terrain. A name that would meet another, or a measure, is left out."""
        data, camera, selected = self._desk.data, self._desk.camera, self._desk.shape
        mat = FRect([side / gui.scale for side in camera.mat()])
        measures = outlines.measures(gui, self._desk, selected) if selected else ()
        taken = [FRect(at, (0, 0)).inflate(widgets.tag_size(gui, text)) for text, at, _ in measures]
        for shape in (shape for shape in self._desk.document.shapes if shape.where[0] != "terrain"):
            x, y = gui.points(
                camera.pixel(box_of(shape.points).centre if shape.is_closed else shape.points[0])
            )
            text = field_names.name_of(data, shape.where[:2] if shape.where[0] == "sides" else shape.where)[
                :24
            ]
            if shape.sort == "spot":
                text, y = field_names.one(shape.where), y + 17
            rect = FRect(x, y, 0, 0).inflate(widgets.tag_size(gui, text)).clamp(mat)
            if rect.collidelist(taken) < 0:
                taken.append(rect)
                widgets.tag(gui, text, rect.center)

    def _draw_rulers(self, gui: Gui) -> None:
        camera, unit = self._desk.camera, self._desk.unit
        shown = camera.mat().clip(camera.view.inflate(-gui.px(44), -gui.px(36)))
        steps = (6, 12, 24, 48) if unit.name == "in" else (5, 10, 20, 50)
        every = next((n for n in steps if n * unit.centimetres * camera.scale > gui.px(40)), 100)
        left, top = gui.points(shown.topleft)
        for mark in range(
            every, int(max(camera.layout.width, camera.layout.depth) / unit.centimetres) + 1, every
        ):
            x, y = camera.pixel((mark * unit.centimetres, mark * unit.centimetres))
            if shown.left + 20 < x <= shown.right + 1:
                widgets.tag(gui, str(mark), (x / gui.scale, top - 11))
            if shown.top + 10 < y <= shown.bottom + 1:
                widgets.tag(gui, str(mark), (left - 16, y / gui.scale))
        widgets.tag(gui, unit.name, (left - 16, top - 11))
