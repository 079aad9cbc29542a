"""Lays short labels on the table so that they hide neither figures nor each other."""

from collections.abc import Iterable

import pygame
from pygame import FRect

from game.table.geometry import Disc, Point, towards
from game.ui.board.camera import Camera
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.units import with_preferred_unit

PITCH = 18
SIDES = ((0, -1), (1, 0), (-1, 0), (0, 1), (0.8, -0.8), (-0.8, -0.8), (0.8, 0.8), (-0.8, 0.8))


class LabelLayout:
    """The labels of one frame, and the bases and earlier labels that each must avoid."""

    def __init__(self, gui: Gui, camera: Camera, bases: Iterable[Disc], labels: Iterable[FRect]):
        self._gui = gui
        self._area = gui.in_points(camera.view)
        self._scale = camera.scale / gui.scale
        self._origin = gui.points(camera.pixel((0, 0)))
        self._bases = [self._box(base) for base in bases]
        self._labels = list(labels)

    def beside(
        self, text: str, base: Disc, fill: theme.Colour = theme.DARK, *, always: bool = False
    ) -> FRect | None:
        """Draws a label by a base, and returns where. Without room it is left out, unless `always`."""
        text = with_preferred_unit(text)
        box, size = self._box(base), widgets.tag_size(self._gui, text)
        if not self._area.colliderect(box.inflate(2, 2)):
            return None
        place = self._least_in_the_way(box, size, (1, 12, 26) if always else (4, 14))
        if self._hidden_by(place) and not always:
            return None
        self._labels.append(place)
        if not box.inflate(16, 16).colliderect(place):
            # A label that stands clear of a crowd is tied to its man.
            edge = towards(box.center, place.center, box.width / 2 + 1)
            ends = [(self._gui.px(x), self._gui.px(y)) for x, y in (edge, place.center)]
            pygame.draw.aaline(self._gui.surface, fill, ends[0], ends[1], self._gui.px(2))
        widgets.tag(self._gui, text, place.center, fill)
        return place

    def under(self, base: Disc, *lines: tuple[str, theme.Colour]) -> None:
        """Draws a stack of labels by a base, even where there is no room."""
        box, texts = self._box(base), [with_preferred_unit(label) for label, _ in lines]
        size = max(widgets.tag_size(self._gui, text)[0] for text in texts), PITCH * len(lines)
        stack = self._least_in_the_way(box, size, (11, 34))
        for row, (text, (_, fill)) in enumerate(zip(texts, lines, strict=True)):
            widgets.tag(self._gui, text, (stack.centerx, stack.top + PITCH * (row + 0.5)), fill)

    def _least_in_the_way(self, box: FRect, size: Point, gaps: tuple[int, ...]) -> FRect:
        places = (
            FRect((0, 0), size)
            .move_to(
                centerx=box.centerx + dx * (gap + (box.width + size[0]) / 2),
                centery=box.centery + dy * (gap + (box.height + size[1]) / 2),
            )
            .clamp(self._area)
            for gap in gaps
            for dx, dy in SIDES
        )
        own = box.scale_by(0.85)
        return min(places, key=lambda place: self._hidden_by(place) + 3 * place.colliderect(own))

    def _hidden_by(self, place: FRect) -> int:
        """How much a place would hide. Words count for more than men, since half a label cannot be read."""
        return len(place.collidelistall(self._bases)) + 8 * len(place.collidelistall(self._labels))

    def _box(self, base: Disc, share: float = 1.0) -> FRect:
        (x, y), (left, top), half = base.at, self._origin, base.radius * self._scale * share
        return FRect(left + x * self._scale - half, top + y * self._scale - half, 2 * half, 2 * half)
