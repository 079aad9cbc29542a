"""Selects things on the table, and drags them or their handles."""

import math
from functools import partial
from typing import Any

import pygame

from game.errors import BadInput
from game.table.geometry import Point
from game.ui.board.pen import Ink
from game.ui.editor.actions import remove_corner
from game.ui.editor.document import data_tree
from game.ui.editor.document.shapes import Shape, shapes_in, under
from game.ui.editor.editor_state import Desk, Tool
from game.ui.editor.tools import outlines
from game.ui.editor.tools.handles import Handles, Pull
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Gui


class Selecting(Tool):
    def __init__(self, desk: Desk):
        self._desk = desk
        self._start: Point = (0, 0)
        self._pull: Pull | None = None
        self._preview: Any = None
        self._beneath: Shape | None = None
        self._band: Point | None = None
        """The far corner of a box that is being dragged round several pieces."""

    @property
    def hint(self) -> str:  # type: ignore[override]
        if not (shape := self._desk.shape):
            return "Pick a piece on the left to lay it. Click one on the table, or drag a box round several."
        if self._desk.group:
            return "Drag them together, or drag a handle to turn or resize them. Click one to have it alone."
        if shape.sort == "spot":
            return "Drag it to move it, or type its place on the right."
        return "Drag it, a corner, or a handle to turn or resize. + adds a corner; a right click removes one."

    def press(self, at: Point) -> None:
        desk, again = self._desk, math.dist(at, self._start) < self._desk.reach
        self._start, self._beneath, table = at, None, desk.document.table
        if handle := self.handles.at(at):
            self._pull, desk.corner = handle.pull, None if desk.group else handle.corner
            return
        found = under(desk.document.shapes, at, desk.reach * 0.7)
        if desk.group and desk.shape and desk.shape.encloses(at):
            self._beneath = next(iter(found), None)
        elif again and desk.shape in found:
            # A drag moves what is selected; a second click goes on to what lies beneath it.
            self._beneath = found[(found.index(desk.shape) + 1) % len(found)]
        else:
            desk.select(found[0].where if found else ())
        shape, shift = desk.shape, pygame.key.get_mods() & pygame.KMOD_SHIFT
        if shape and not shift and (desk.group or shape.area < 0.9 * table.width * table.depth):
            self._pull = partial(self.handles.move, shape)
        else:
            self._band = at

    def move(self, at: Point) -> None:
        if self._band:
            self._band = at
        elif self._pull and (self._preview or math.dist(at, self._start) > self._desk.reach / 3):
            self._preview = self._pull(at)

    def release(self, at: Point) -> None:
        self.move(at)
        desk = self._desk
        if self._preview:
            desk.document.change(self._preview)
        elif self._band and math.dist(at, self._start) > desk.reach:
            band = _box(self._start, at)
            desk.gather(
                [s.where for s in desk.document.shapes if s.kind and all(map(band.encloses, s.points))]
            )
        elif self._beneath:
            desk.select(self._beneath.where)
        self.let_go()

    def let_go(self) -> None:
        self._pull = self._preview = self._beneath = self._band = None

    def finish(self, at: Point) -> None:
        handle, shape = self.handles.at(at), self._desk.shape
        if not (shape and handle and handle.corner is not None):
            raise BadInput(
                "A right click removes a corner of the selected piece; a right drag slides the table."
            )
        remove_corner(self._desk, shape, handle.corner)

    def draw(self, gui: Gui, ink: Ink) -> None:
        desk, data = self._desk, self._preview or self._desk.data
        if self._band:
            ink.line(_box(self._start, self._band).path, theme.WHITE, 1, dashed=True)
        for where in desk.group or [desk.where] * (desk.where not in ((), ("terrain",))):
            # From its top, so that a door knows its house.
            top = where[:2] if where[0] == "terrain" else where[:1]
            for shape in shapes_in(desk.document.form_at(top), data_tree.get(data, top), top):
                if self._preview and data_tree.within(shape.where, where):
                    outlines.draw_plain(ink, shape)
                if shape.where == where or (data_tree.within(shape.where, where) and not shape.on):
                    outlines.draw_edge(ink, shape, theme.GOLD)
                if shape.where == desk.where:
                    outlines.draw_measures(gui, desk, shape, turned=bool(self._preview))
        if desk.group and desk.shape and not self._preview:
            outlines.draw_measures(gui, desk, desk.shape)
        for handle in () if self._preview else self.handles.all():
            lit = handle.corner is not None and handle.corner == desk.corner
            outlines.draw_handle(gui, gui.points(ink.camera.pixel(handle.at)), handle.icon, lit)

    @property
    def handles(self) -> Handles:
        return Handles(self._desk, self._start)


def _box(a: Point, b: Point) -> Shape:
    return Shape((), (), "outline", (a, (b[0], a[1]), b, (a[0], b[1])))
