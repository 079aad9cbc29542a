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
from game.ui.editor.editor_state import JOINING, EditorState

Drag = Callable[[Point], Any]
"""A function that gives the data as it would be if the mouse were let go at a point."""
TURN_STEP = 15


class Handle(NamedTuple):
    """A point that can be dragged, its icon, and what dragging it does."""

    at: Point
    icon: str
    drag: Drag
    corner: int | None = None


class Handles:
    """The handles of the selected shape, for a drag that began at `start`."""

    def __init__(self, state: EditorState, start: Point):
        self._state, self._start = state, start

    def all(self) -> list[Handle]:
        state, shape = self._state, self._state.shape
        if not shape or (shape.sort == "spot" and not shape.size):
            return []
        if shape.sort == "spot":
            x, y = shape.points[0]
            return [Handle((x + shape.size + state.reach, y), "resize", partial(self._widen, shape))]
        box, off = box_of(shape.points), 2.6 * state.reach
        found = [Handle(at, "", partial(self._corner, shape, n), n) for n, at in enumerate(shape.points)]
        at = self._in_view(box.place(0, -box.size[1] / 2 - 1.6 * off))
        found.append(Handle(at, "turn", partial(self._turn, shape)))
        if len(shape.points) > 2:
            at = self._in_view(box.place(box.size[0] / 2 + off * 0.7, box.size[1] / 2 + off * 0.7))
            found.append(Handle(at, "resize", partial(self._resize, shape)))
        if not state.group and state.document.schema_at(shape.points_where).most != len(shape.points):
            doors = [other.points[0] for other in state.document.shapes if other.parent == shape]
            for index, (a, b) in enumerate(pairwise(shape.path), 1):
                middle = between(a, b, 0.5)
                if math.dist(a, b) > 8 * state.reach and all(math.dist(middle, d) > off for d in doors):
                    found.append(Handle(middle, "plus", partial(self._insert, shape, index)))
        return found

    def at(self, at: Point) -> Handle | None:
        nearest = min(self.all(), key=lambda handle: math.dist(handle.at, at), default=None)
        return nearest if nearest and math.dist(nearest.at, at) <= self._state.reach else None

    def move(self, shape: Shape, at: Point) -> Any:
        """The data with a whole shape dragged to `at`. A wall's end snaps to any joint that is near."""
        state, points = self._state, moved(shape.points, self._start, at)
        for end in (points[0], points[-1]) if shape.kind in JOINING else ():
            if joint := state.joint_near(end, shape.where):
                return state.reshaped(shape, moved(points, end, joint))
        x, y = points[0]
        return state.reshaped(shape, moved(points, (x, y), (state.rounded(x), state.rounded(y))))

    def _in_view(self, at: Point) -> Point:
        """The nearest point at which a handle can be reached."""
        camera, margin = self._state.camera, 24 * self._state.scale
        view = camera.view.inflate(-margin, -margin)
        return camera.point(pygame.FRect(camera.pixel(at), (0, 0)).clamp(view).topleft)

    def _corner(self, shape: Shape, index: int, at: Point) -> Any:
        points, at = shape.points, self._state.snapped(at, shape.kind, shape.where)
        freed = pygame.key.get_mods() & pygame.KMOD_SHIFT and not self._state.group
        if shape.sort == "outline" and is_rectangle(points) and not freed:
            box, fixed = box_of(points), points[index - 2]
            (x0, y0), (x1, y1) = box.offset(fixed), box.offset(at)
            return self._state.reshaped(shape, stretched(points, fixed, (abs(x1 - x0), abs(y1 - y0))))
        return self._state.reshaped(shape, (*points[:index], at, *points[index + 1 :]))

    def _insert(self, shape: Shape, index: int, at: Point) -> Any:
        at = self._state.snapped(at, shape.kind, shape.where)
        return self._state.reshaped(shape, (*shape.points[:index], at, *shape.points[index:]))

    def _turn(self, shape: Shape, at: Point) -> Any:
        box = box_of(shape.points)
        degrees = box.degrees + bearing(box.centre, at) - bearing(box.centre, self._start)
        degrees = round(degrees / TURN_STEP) * TURN_STEP if self._state.snaps else degrees
        return self._state.reshaped(shape, turned(shape.points, box.centre, degrees - box.degrees))

    def _resize(self, shape: Shape, at: Point) -> Any:
        box = box_of(shape.points)
        (x0, y0), (x1, y1), (width, depth) = box.offset(self._start), box.offset(at), box.size
        size = self._state.rounded(width + x1 - x0), self._state.rounded(depth + y1 - y0)
        return self._state.reshaped(shape, stretched(shape.points, box.place(-width / 2, -depth / 2), size))

    def _widen(self, shape: Shape, at: Point) -> Any:
        state = self._state
        radius = state.rounded(2 * (math.dist(centre_of(shape.points), at) - state.reach)) / 2
        return reshaping.resized(state.data, shape, radius, state.document.shapes)
