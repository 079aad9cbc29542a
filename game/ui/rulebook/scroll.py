"""How far a long page is scrolled, by wheel, keys or bar."""

import pygame
from pygame import FRect

from game.ui.rulebook.page_view import CODE, RED, SHAPES
from game.ui.toolkit.gui import Gui

NOTCH = 76
HELD = 900
"""The points a second by which the page scrolls once an arrow key has been down for a moment."""
MOMENT = 0.3
ARROWS = {pygame.K_UP: -1, pygame.K_DOWN: 1}


class Scroll:
    """A page's scroll position and its scroll bar."""

    def __init__(self) -> None:
        self.top = 0.0
        self._shown = self._length = 1.0
        self._track = self._thumb = FRect()
        self._grip: float | None = None
        """While the thumb is dragged, how far down it the mouse is."""
        self._held = 0.0

    def fit(self, shown: float, length: float) -> None:
        self._shown, self._length = shown, max(shown, length)
        self.to(self.top)

    def to(self, top: float) -> None:
        self.top = max(0.0, min(top, self._length - self._shown))

    def update(self, seconds: float) -> None:
        way = sum(way for key, way in ARROWS.items() if pygame.key.get_pressed()[key])
        self._held = self._held + seconds if way else 0.0
        if self._held > MOMENT:
            self.to(self.top + way * HELD * seconds)

    def handle(self, gui: Gui, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self.to(self.top - event.y * NOTCH)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._grip = None
        elif event.type == pygame.MOUSEMOTION:
            self._drag(gui)
        elif event.type == pygame.KEYDOWN:
            page = self._shown - NOTCH
            steps = {
                pygame.K_PAGEUP: -page,
                pygame.K_PAGEDOWN: page,
                pygame.K_SPACE: page,
                pygame.K_HOME: -self._length,
                pygame.K_END: self._length,
            }
            self.to(self.top + steps.get(event.key, ARROWS.get(event.key, 0) * NOTCH))

    def draw(self, gui: Gui, track: FRect) -> None:
        share = track.height / self._length
        self._track = track
        self._thumb = FRect(track.left, track.top + self.top * share, track.width, self._shown * share)
        hovered = gui.hotspot("scroll", track.inflate(14, 0), lambda: self._grab(gui))
        gui.box(track, SHAPES["head"], radius=5)
        gui.box(self._thumb, RED if hovered or self._grip is not None else CODE, radius=5)

    def _grab(self, gui: Gui) -> None:
        down = gui.points(gui.mouse)[1] - self._thumb.top
        self._grip = down if 0 <= down <= self._thumb.height else self._thumb.height / 2
        self._drag(gui)

    def _drag(self, gui: Gui) -> None:
        if self._grip is not None:
            down = gui.points(gui.mouse)[1] - self._grip - self._track.top
            self.to(down * self._length / self._track.height)
