"""The editor's view of the table: the game's own painting where there is one, and plain shapes until then."""

import math
from functools import lru_cache, partial

import pygame
from pygame import FRect

from game.rules.values import data_tree
from game.table.geometry import Point
from game.table.layout import Layout
from game.table.pieces import SETTINGS
from game.ui.art.colours import Colour
from game.ui.art.table_top import table_top
from game.ui.board.pen import Pen
from game.ui.board.table_marks import draw_building_names
from game.ui.board.tile_cache import TileCache
from game.ui.editor.background_jobs import PAINTER, BackgroundJob, TablePicture, paint
from game.ui.editor.document import field_names
from game.ui.editor.document.reshaping import box_of
from game.ui.editor.document.shapes import Shape
from game.ui.editor.editor_state import EditorState
from game.ui.editor.tools import overlay
from game.ui.editor.tools.tracing import Photo
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui

COARSE, FINEST = 110_000, 2_500_000
"""The pixels in the first painting of a whole table, and the most in any."""
MARGIN = 34
UNPAINTED = (196, 172, 128)


class TableView:
    """Draws the table being edited, with its rulers and names, and has it repainted after a change."""

    def __init__(self, state: EditorState):
        self._state = state
        self.painting = BackgroundJob[TablePicture](PAINTER)
        self._tiles = lru_cache(maxsize=1)(TileCache)

    def repaint(self) -> None:
        """Asks for a coarse painting first, and then for one as fine as the camera needs."""
        document, picture = self._state.document, self.painting.result
        terrain = document.data.get("terrain")
        setting = data_tree.get(document.data, ("table", "setting"))
        if setting not in SETTINGS:
            setting = document.rules.scenario.usual_setting
        table = Layout(document.table.width, document.table.depth, (), setting)
        coarse, finest = (math.sqrt(pixels / (table.width * table.depth)) for pixels in (COARSE, FINEST))
        if not picture or (picture.terrain, picture.table) != (terrain, table):
            self.painting.request(paint, terrain, table, coarse)
        elif picture.scale < (wanted := min(finest, self._state.camera.scale)) / 1.15:
            self.painting.request(paint, terrain, table, wanted)

    def draw(self, gui: Gui, rect: FRect, photo: Photo | None, faulty: list[Shape]) -> Pen:
        state, camera = self._state, self._state.camera
        camera.layout, state.scale = state.document.table, gui.scale
        camera.frame(gui.pixels(rect), gui.px(MARGIN))
        selection = state.selected, state.group
        inputs = (
            camera.key,
            state.data,
            self.painting.result,
            photo,
            faulty,
            state.unit,
            selection,
            state.zones,
        )
        draw = partial(self._draw_table, gui, photo if photo and photo.placement.shown else None, faulty)
        gui.cached("canvas", rect, inputs, draw, hovers=False)
        gui.mark_dirty(rect)
        return Pen(gui.surface, camera, gui.scale)

    def _draw_table(self, gui: Gui, photo: Photo | None, faulty: list[Shape]) -> None:
        state, camera, picture = self._state, self._state.camera, self.painting.result
        pen, painted = Pen(gui.surface, camera, gui.scale), set()
        gui.surface.blit(table_top(gui.surface.size), camera.view, camera.view)
        if photo or not picture or Layout(picture.table.width, picture.table.depth) != camera.layout:
            gui.surface.fill(UNPAINTED, camera.table_rect().clip(camera.view))
        else:
            self._tiles(picture.image, picture.scale, camera.scale).draw(gui.surface, camera)
            painted = set(map(id, picture.terrain or ()))
        if photo:
            photo.draw(gui.surface, camera)
        pygame.draw.rect(
            gui.surface, theme.GOLD if photo else theme.DARK, camera.table_rect().inflate(4, 4), 2
        )
        for shape in state.document.shapes:
            if photo and shape.kind:
                pen.line(shape.path, overlay.colour_of(shape))
            elif not shape.kind or id(data_tree.get(state.data, shape.where)) not in painted:
                overlay.draw_plain(pen, shape)
        for zone in state.zones:
            is_selected = bool(state.selected) and data_tree.within(state.selected, zone.where)
            for ring in zone.rings:
                pen.line(
                    ring, theme.GOLD if is_selected else theme.SKY, 2 if is_selected else 1.5, dashed=True
                )
        for shape in faulty:
            overlay.draw_edge(pen, shape, theme.BLOOD)
        self._draw_rulers(gui)
        named = draw_building_names(gui, camera, picture.pieces) if picture and not photo else []
        self._draw_names(gui, named)

    def _draw_names(self, gui: Gui, taken: list[FRect]) -> None:
        """Labels the shapes that are not terrain. A label that would overlap another is left out."""
        data, camera, selected = self._state.data, self._state.camera, self._state.shape
        mat = FRect([side / gui.scale for side in camera.table_rect()])
        measures = overlay.measures(gui, self._state, selected) if selected else ()
        taken += [FRect(at, (0, 0)).inflate(widgets.tag_size(gui, text)) for text, at, _ in measures]

        def label(text: str, at: Point, fill: Colour) -> None:
            size = widgets.tag_size(gui, text)
            places = (FRect(at[0], at[1] + down, 0, 0).inflate(size).clamp(mat) for down in (0, 20, -20))
            if free := next((place for place in places if place.collidelist(taken) < 0), None):
                taken.append(free)
                widgets.tag(gui, text, free.center, fill)

        for shape in (shape for shape in self._state.document.shapes if shape.where[0] != "terrain"):
            at = box_of(shape.points).centre if shape.is_closed else shape.points[0]
            x, y = gui.points(camera.pixel(at))
            named = shape.where[:2] if shape.where[0] in ("sides", "objectives") else shape.where
            text = field_names.name_of(data, named)[:24]
            if shape.sort == "spot":
                text, y = field_names.entry_name(shape.where), y + 17
            label(text, (x, y), theme.DARK)
        for zone in self._state.zones:
            label(zone.label[:40], gui.points(camera.pixel(zone.inside)), theme.SKY)

    def _draw_rulers(self, gui: Gui) -> None:
        camera, unit = self._state.camera, self._state.unit
        shown = camera.table_rect().clip(camera.view.inflate(-gui.px(44), -gui.px(36)))
        steps = (6, 12, 24, 48) if unit.name == "in" else (5, 10, 20, 50)
        every = next((n for n in steps if n * unit.centimetres * camera.scale > gui.px(40)), 100)
        left, top = gui.points(shown.topleft)
        longest = int(max(camera.layout.width, camera.layout.depth) / unit.centimetres)
        for mark in range(every, longest + 1, every):
            x, y = camera.pixel((mark * unit.centimetres, mark * unit.centimetres))
            if shown.left + 20 < x <= shown.right + 1:
                widgets.tag(gui, str(mark), (x / gui.scale, top - 11))
            if shown.top + 10 < y <= shown.bottom + 1:
                widgets.tag(gui, str(mark), (left - 16, y / gui.scale))
        widgets.tag(gui, unit.name, (left - 16, top - 11))
