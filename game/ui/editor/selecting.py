"""Selects things on the table, and drags them or their handles."""

import math
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

import pygame

from game.errors import BadInput
from game.table.geometry import Path, Point, bearing, between, centre_of
from game.ui import theme
from game.ui.editor import marks, reshaping, tree
from game.ui.editor.desk import JOINING, Desk, Tool
from game.ui.editor.reshaping import box_of, is_rectangle, kept_on, moved, stretched, turned
from game.ui.editor.shapes import Shape, shapes_in, under
from game.ui.gui import Gui
from game.ui.table.ink import Ink

Pull = Callable[[Point], Any]
"""The data as it would be if the mouse were let go at a point."""
TURN = 15


class Handle(NamedTuple):
    at: Point
    icon: str
    pull: Pull
    corner: int | None = None


class Selecting(Tool):
    def __init__(self, desk: Desk):
        self._desk = desk
        self._start: Point = (0, 0)
        self._pull: Pull | None = None
        self._preview: Any = None
        self._beneath: Shape | None = None

    @property
    def hint(self) -> str:  # type: ignore[override]
        if not (shape := self._desk.shape):
            return "Pick a piece on the left to lay it, or click one on the table. The wheel zooms."
        if shape.sort == "spot":
            return "Drag it to move it, or type its place on the right."
        return "Drag it, a corner, or a handle to turn or resize. + adds a corner; a right click removes one."

    def press(self, at: Point) -> None:
        desk, self._start, self._beneath = self._desk, at, None
        if handle := self._handle_at(at):
            self._pull, desk.corner = handle.pull, handle.corner
            return
        found = under(desk.document.shapes, at, desk.reach * 0.7)
        if desk.shape in found and (found[0].sort != "spot" or found[0] == desk.shape):
            # A drag moves what is selected; a second click goes on to what lies beneath it.
            self._beneath = found[(found.index(desk.shape) + 1) % len(found)]
        else:
            desk.select(found[0].where if found else ())
        self._pull = partial(self._move, desk.shape) if desk.shape else None

    def move(self, at: Point) -> None:
        if self._pull and (self._preview or math.dist(at, self._start) > self._desk.reach / 3):
            self._preview = self._pull(at)

    def release(self, at: Point) -> None:
        self.move(at)
        if self._preview:
            self._desk.document.change(self._preview)
        elif self._beneath:
            self._desk.select(self._beneath.where)
        self.let_go()

    def let_go(self) -> None:
        self._pull = self._preview = self._beneath = None

    def finish(self, at: Point) -> None:
        handle, shape = self._handle_at(at), self._desk.shape
        if not (shape and handle and handle.corner is not None):
            raise BadInput(
                "A right click removes a corner of the selected piece; a right drag slides the table."
            )
        remove_corner(self._desk, shape, handle.corner)

    def draw(self, gui: Gui, ink: Ink) -> None:
        desk = self._desk
        shapes = desk.document.shapes
        if self._preview:
            top = desk.where[:2] if desk.where[0] == "terrain" else desk.where[:1]
            shapes = list(shapes_in(desk.document.form_at(top), tree.get(self._preview, top), top))
        whole_list = desk.where in ((), ("terrain",))
        for shape in () if whole_list else (s for s in shapes if tree.within(s.where, desk.where)):
            if self._preview:
                marks.draw_plain(ink, shape)
            if not shape.on or shape.where == desk.where:
                marks.draw_edge(ink, shape, theme.GOLD)
            if shape.where == desk.where:
                marks.draw_measures(gui, ink, desk, shape, turned=bool(self._preview))
        for handle in () if self._preview else self.handles():
            lit = handle.corner is not None and handle.corner == desk.corner
            marks.draw_handle(gui, gui.points(ink.camera.pixel(handle.at)), handle.icon, lit)

    def handles(self) -> list[Handle]:
        desk, shape = self._desk, self._desk.shape
        if not shape or (shape.sort == "spot" and not shape.size):
            return []
        if shape.sort == "spot":
            x, y = shape.points[0]
            return [Handle((x + shape.size + desk.reach, y), "resize", partial(self._widen, shape))]
        box, off = box_of(shape.points), 2.6 * desk.reach
        found = [Handle(at, "", partial(self._corner, shape, n), n) for n, at in enumerate(shape.points)]
        found.append(Handle(box.place(0, -box.size[1] / 2 - 1.6 * off), "turn", partial(self._turn, shape)))
        if len(shape.points) > 2:
            at = box.place(box.size[0] / 2 + off * 0.7, box.size[1] / 2 + off * 0.7)
            found.append(Handle(at, "resize", partial(self._resize, shape)))
        if desk.document.form_at(shape.held).most != len(shape.points):
            doors = [other.points[0] for other in desk.document.shapes if other.on == shape]
            for index, (a, b) in enumerate(pairwise(shape.path), 1):
                middle = between(a, b, 0.5)
                if math.dist(a, b) > 8 * desk.reach and all(math.dist(middle, d) > off for d in doors):
                    found.append(Handle(middle, "plus", partial(self._insert, shape, index)))
        # A handle must stay where it can be reached.
        view = desk.camera.view.inflate(-24 * desk.scale, -24 * desk.scale)
        return [
            h._replace(
                at=desk.camera.point(pygame.FRect(desk.camera.pixel(h.at), (0, 0)).clamp(view).topleft)
            )
            if h.icon in ("turn", "resize")
            else h
            for h in found
        ]

    def _handle_at(self, at: Point) -> Handle | None:
        nearest = min(self.handles(), key=lambda handle: math.dist(handle.at, at), default=None)
        return nearest if nearest and math.dist(nearest.at, at) <= self._desk.reach else None

    def _with(self, shape: Shape, points: Path) -> Any:
        document = self._desk.document
        return reshaping.reshaped(document.data, shape, kept_on(points, document.table), document.shapes)

    def _move(self, shape: Shape, at: Point) -> Any:
        desk, points = self._desk, moved(shape.points, self._start, at)
        for end in (points[0], points[-1]) if shape.kind in JOINING else ():
            if joint := desk.joint(end, shape.where):
                return self._with(shape, moved(points, end, joint))
        return self._with(
            shape, moved(points, points[0], (desk.rounded(points[0][0]), desk.rounded(points[0][1])))
        )

    def _corner(self, shape: Shape, index: int, at: Point) -> Any:
        points, at = shape.points, self._desk.snapped(at, shape.kind, shape.where)
        if shape.sort == "outline" and is_rectangle(points) and not pygame.key.get_mods() & pygame.KMOD_SHIFT:
            box, fixed = box_of(points), points[index - 2]
            (x0, y0), (x1, y1) = box.offset(fixed), box.offset(at)
            return self._with(shape, stretched(points, fixed, (abs(x1 - x0), abs(y1 - y0))))
        return self._with(shape, (*points[:index], at, *points[index + 1 :]))

    def _insert(self, shape: Shape, index: int, at: Point) -> Any:
        at = self._desk.snapped(at, shape.kind, shape.where)
        return self._with(shape, (*shape.points[:index], at, *shape.points[index:]))

    def _turn(self, shape: Shape, at: Point) -> Any:
        box = box_of(shape.points)
        degrees = box.degrees + bearing(box.centre, at) - bearing(box.centre, self._start)
        degrees = round(degrees / TURN) * TURN if self._desk.snaps else degrees
        return self._with(shape, turned(shape.points, box.centre, degrees - box.degrees))

    def _resize(self, shape: Shape, at: Point) -> Any:
        box = box_of(shape.points)
        (x0, y0), (x1, y1), (width, depth) = box.offset(self._start), box.offset(at), box.size
        size = self._desk.rounded(width + x1 - x0), self._desk.rounded(depth + y1 - y0)
        return self._with(shape, stretched(shape.points, box.place(-width / 2, -depth / 2), size))

    def _widen(self, shape: Shape, at: Point) -> Any:
        desk = self._desk
        radius = desk.rounded(2 * (math.dist(centre_of(shape.points), at) - desk.reach)) / 2
        return reshaping.resized(desk.data, shape, radius, desk.document.shapes)


def remove_corner(desk: Desk, shape: Shape, index: int) -> None:
    if len(shape.points) <= (3 if shape.sort == "outline" else 2):
        raise BadInput("It has no corner to spare. Delete the whole piece instead.")
    points = (*shape.points[:index], *shape.points[index + 1 :])
    desk.document.change(reshaping.reshaped(desk.data, shape, points, desk.document.shapes))
    desk.corner = None


def adjust(desk: Desk, change: Callable[[Path], Path]) -> None:
    """Changes the selected shape by a key, a button or a typed value."""
    if not (shape := desk.shape):
        raise BadInput("Nothing is selected. Click a piece first.")
    points = kept_on(change(shape.points), desk.document.table)
    desk.document.change(reshaping.reshaped(desk.data, shape, points, desk.document.shapes))


def turn_by(desk: Desk, degrees: float) -> None:
    if desk.shape and desk.shape.sort == "spot":
        raise BadInput("It is the same all round, so there is nothing to turn.")
    adjust(desk, lambda points: turned(points, box_of(points).centre, degrees))
