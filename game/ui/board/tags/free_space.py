"""Finds places for tags on the table, where they hide no man and no other tag."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import product

import pygame
from pygame import FRect

from game.table.geometry import Point, between, step
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Gui

GAPS = (3, 12, 22, 34, 48, 64, 82, 104, 130, 160, 200, 250, 310)
"""The points from its subject at which a tag is tried."""
WAYS = (-90, 0, 180, 90, -45, -135, 45, 135, -68, -112, 68, 112, -22, -158, 22, 158)
"""The directions in which a tag is tried at each of those distances, best first."""


class FreeSpace:
    """An area of the window, and the rectangles in it that are taken. All are in points."""

    def __init__(self, area: FRect, taken: Iterable[FRect]):
        self.area, self.taken = area, list(taken)

    def near(
        self,
        subject: FRect,
        size: Point,
        gaps: Sequence[float] = GAPS,
        ways: Sequence[float] = WAYS,
    ) -> FRect | None:
        """Takes the nearest free place round a subject, if there is one."""
        return self.first_of(self.places_round(subject, size, gaps, ways))

    def places_round(
        self, subject: FRect, size: Point, gaps: Sequence[float], ways: Sequence[float], margin: float = 0
    ) -> Iterator[FRect]:
        """The places round a subject, free or not, from the nearest. They are `margin` within the area."""
        area = self.area.inflate(-2 * margin, -2 * margin)
        across, down = (subject.width + size[0]) / 2, (subject.height + size[1]) / 2
        for gap, (dx, dy) in product(gaps, [step((0, 0), way, 1) for way in ways]):
            # Stretched from a circle to a square, a slanting place clears the subject's corner.
            longer = max(abs(dx), abs(dy))
            x, y = (
                subject.centerx + dx * (across / longer + gap),
                subject.centery + dy * (down / longer + gap),
            )
            if not (place := FRect((0, 0), size).move_to(center=(x, y)).clamp(area)).colliderect(subject):
                yield place

    def first_of(self, places: Iterable[FRect]) -> FRect | None:
        """Takes the first of some places that is free, if one is."""
        found = next(filter(self._is_clear, places), None)
        self.taken += filter(None, [found])
        return found

    def at_or_above(self, place: FRect) -> FRect:
        """Takes the lowest free place that is not below one, or else that place itself."""
        raised = (place.move(0, -up) for up in range(0, int(place.top - self.area.top), 12))
        if not (found := self.first_of(raised)):
            self.taken.append(place)
        return found or place

    def is_free(self, place: FRect) -> bool:
        """Whether a place is within the area, and clear of all that is taken."""
        return self.area.contains(place) and self._is_clear(place)

    def take_line(self, start: Point, end: Point) -> None:
        """Takes the room that a line runs through."""
        count = int(math.dist(start, end) // 8) + 1
        self.taken += (FRect(between(start, end, n / count), (0, 0)).inflate(4, 4) for n in range(count))

    def _is_clear(self, place: FRect) -> bool:
        return place.inflate(2, 2).collidelist(self.taken) < 0


def start_of_tie(tag: FRect, subject: FRect) -> Point:
    """Where within a tag the line to its subject begins."""
    return FRect(subject.center, (0, 0)).clamp(tag.inflate(-8, -8)).center


def draw_tie(gui: Gui, tag: FRect, subject: FRect, colour: theme.Colour, width: float = 1.2) -> None:
    """Draws a line from a tag to its subject, unless they are next to each other."""
    if not subject.inflate(16, 16).colliderect(tag):
        start = start_of_tie(tag, subject)
        end = FRect(start, (0, 0)).clamp(subject.scale_by(0.7)).center
        ends = [(x * gui.scale, y * gui.scale) for x, y in (start, end)]
        for shade, across in (theme.DARK, width + 2), (colour, width):
            pygame.draw.aaline(gui.surface, shade, ends[0], ends[1], gui.px(across))
