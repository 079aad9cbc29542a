"""The handles of the selected shape, and what dragging each of them does."""

import math
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

import pygame

from game.table.geometry import Point, bearing, between, centre_of
from game.ui.editor.document import reshaping
from game.ui.editor.document.reshaping import box_of, is_rectangle, moved, stretched, turned
from game.ui.editor.document.shapes import Shape
from game.ui.editor.editor_state import JOINING, Desk

Pull = Callable[[Point], Any]
"""The data as it would be if the mouse were let go at a point."""
TURN = 15


class Handle(NamedTuple):
    at: Point
    icon: str
    pull: Pull
    corner: int | None = None


class Handles:
    def __init__(self, desk: Desk, start: Point):
        """`start` is where the drag began."""
        self._desk, self._start = desk, start

    def all(self) -> list[Handle]:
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
        if not desk.group and desk.document.form_at(shape.held).most != len(shape.points):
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

    def at(self, at: Point) -> Handle | None:
        nearest = min(self.all(), key=lambda handle: math.dist(handle.at, at), default=None)
        return nearest if nearest and math.dist(nearest.at, at) <= self._desk.reach else None

    def move(self, shape: Shape, at: Point) -> Any:
        desk, points = self._desk, moved(shape.points, self._start, at)
        for end in (points[0], points[-1]) if shape.kind in JOINING else ():
            if joint := desk.joint(end, shape.where):
                return self._desk.reshaped(shape, moved(points, end, joint))
        return self._desk.reshaped(
            shape, moved(points, points[0], (desk.rounded(points[0][0]), desk.rounded(points[0][1])))
        )

    def _corner(self, shape: Shape, index: int, at: Point) -> Any:
        points, at = shape.points, self._desk.snapped(at, shape.kind, shape.where)
        freed = pygame.key.get_mods() & pygame.KMOD_SHIFT and not self._desk.group
        if shape.sort == "outline" and is_rectangle(points) and not freed:
            box, fixed = box_of(points), points[index - 2]
            (x0, y0), (x1, y1) = box.offset(fixed), box.offset(at)
            return self._desk.reshaped(shape, stretched(points, fixed, (abs(x1 - x0), abs(y1 - y0))))
        return self._desk.reshaped(shape, (*points[:index], at, *points[index + 1 :]))

    def _insert(self, shape: Shape, index: int, at: Point) -> Any:
        at = self._desk.snapped(at, shape.kind, shape.where)
        return self._desk.reshaped(shape, (*shape.points[:index], at, *shape.points[index:]))

    def _turn(self, shape: Shape, at: Point) -> Any:
        box = box_of(shape.points)
        degrees = box.degrees + bearing(box.centre, at) - bearing(box.centre, self._start)
        degrees = round(degrees / TURN) * TURN if self._desk.snaps else degrees
        return self._desk.reshaped(shape, turned(shape.points, box.centre, degrees - box.degrees))

    def _resize(self, shape: Shape, at: Point) -> Any:
        box = box_of(shape.points)
        (x0, y0), (x1, y1), (width, depth) = box.offset(self._start), box.offset(at), box.size
        size = self._desk.rounded(width + x1 - x0), self._desk.rounded(depth + y1 - y0)
        return self._desk.reshaped(shape, stretched(shape.points, box.place(-width / 2, -depth / 2), size))

    def _widen(self, shape: Shape, at: Point) -> Any:
        desk = self._desk
        radius = desk.rounded(2 * (math.dist(centre_of(shape.points), at) - desk.reach)) / 2
        return reshaping.resized(desk.data, shape, radius, desk.document.shapes)
