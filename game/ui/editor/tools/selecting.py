"""The editor's default tool, for selecting."""

import math
from functools import partial
from typing import Any

import pygame

from game.errors import BadInput
from game.rules.values import data_tree
from game.table.geometry import Point
from game.ui.board.pen import Pen
from game.ui.editor.actions import remove_corner
from game.ui.editor.document.reshaping import rectangle
from game.ui.editor.document.shapes import Shape, shapes_in, under
from game.ui.editor.editor_state import EditorState, EditorTool
from game.ui.editor.tools import overlay
from game.ui.editor.tools.handles import Drag, Handles
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Gui


class SelectTool(EditorTool):
    """Selects things on the table, and drags them or their handles."""

    def __init__(self, state: EditorState):
        self._state = state
        self._start: Point = (0, 0)
        self._drag: Drag | None = None
        self._preview: Any = None
        self._beneath: Shape | None = None
        self._band: Point | None = None
        """The far corner of a box that is being dragged round several pieces."""

    @property
    def hint(self) -> str:  # type: ignore[override]
        if not (shape := self._state.shape):
            return "Pick a piece on the left to lay it. Click one on the table, or drag a box round several."
        if self._state.group:
            return "Drag them together, or drag a handle to turn or resize them. Click one to have it alone."
        if shape.sort == "spot":
            return "Drag it to move it, or type its place on the right."
        return "Drag it, a corner, or a handle to turn or resize. + adds a corner; a right click removes one."

    def press(self, at: Point) -> None:
        state, again = self._state, math.dist(at, self._start) < self._state.reach
        self._start, self._beneath, table = at, None, state.document.table
        if handle := self.handles.at(at):
            self._drag, state.corner = handle.drag, None if state.group else handle.corner
            return
        found = under(state.document.shapes, at, state.reach * 0.7)
        if state.group and state.shape and state.shape.encloses(at):
            self._beneath = next(iter(found), None)
        elif again and state.shape in found:
            # A drag moves what is selected; a second click goes on to what lies beneath it.
            self._beneath = found[(found.index(state.shape) + 1) % len(found)]
        else:
            state.select(found[0].where if found else ())
        shape, shift = state.shape, pygame.key.get_mods() & pygame.KMOD_SHIFT
        if shape and not shift and (state.group or shape.area < 0.9 * table.width * table.depth):
            self._drag = partial(self.handles.move, shape)
        else:
            self._band = at

    def move(self, at: Point) -> None:
        if self._band:
            self._band = at
        elif self._drag and (self._preview or math.dist(at, self._start) > self._state.reach / 3):
            self._preview = self._drag(at)

    def release(self, at: Point) -> None:
        self.move(at)
        state = self._state
        if self._preview:
            state.document.change(self._preview)
        elif self._band and math.dist(at, self._start) > state.reach:
            band = _box(self._start, at)
            pieces = [shape for shape in state.document.shapes if shape.kind]
            state.select_group([piece.where for piece in pieces if all(map(band.encloses, piece.points))])
        elif self._beneath:
            state.select(self._beneath.where)
        self.let_go()

    def let_go(self) -> None:
        self._drag = self._preview = self._beneath = self._band = None

    def finish(self, at: Point) -> None:
        handle, shape = self.handles.at(at), self._state.shape
        if not (shape and handle and handle.corner is not None):
            raise BadInput(
                "A right click removes a corner of the selected piece; a right drag slides the table."
            )
        remove_corner(self._state, shape, handle.corner)

    def draw(self, gui: Gui, pen: Pen) -> None:
        state, data = self._state, self._preview or self._state.data
        if self._band:
            pen.line(_box(self._start, self._band).path, theme.WHITE, 1, dashed=True)
        single = () if state.selected in ((), ("terrain",)) else (state.selected,)
        for where in state.group or single:
            # The search starts at the whole piece, so that a door knows its house.
            top = where[:2] if where[0] == "terrain" else where[:1]
            for shape in shapes_in(state.document.schema_at(top), data_tree.get(data, top), top):
                if self._preview and data_tree.within(shape.where, where):
                    overlay.draw_plain(pen, shape)
                if shape.where == where or (data_tree.within(shape.where, where) and not shape.parent):
                    overlay.draw_edge(pen, shape, theme.GOLD)
                if shape.where == state.selected:
                    overlay.draw_measures(gui, state, shape, turned=bool(self._preview))
        if state.group and state.shape and not self._preview:
            overlay.draw_measures(gui, state, state.shape)
        for handle in () if self._preview else self.handles.all():
            lit = handle.corner is not None and handle.corner == state.corner
            overlay.draw_handle(gui, pen.camera, handle.at, handle.icon, lit)

    @property
    def handles(self) -> Handles:
        return Handles(self._state, self._start)


def _box(a: Point, b: Point) -> Shape:
    return Shape((), (), "outline", rectangle(a, b))
