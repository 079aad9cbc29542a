"""A second window with nothing but the table, for another screen or a projector."""

import pygame
from pygame import FRect

from game.rules.seat import Seat
from game.rulesets.ruleset import RuleSet
from game.ui.board import mark_key
from game.ui.board.board import Board
from game.ui.toolkit import keys
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.window import fill_screen, pixel_density

SIZE = 960, 640


class TableWindow:
    """Shows what an onlooker knows, whoever has the main window."""

    def __init__(self, rules: RuleSet, onlooker: Seat):
        self._seat, self._is_full = onlooker, False
        self.window = pygame.Window("Bandolero: the table", SIZE, resizable=True, allow_high_dpi=True)
        self.gui = Gui(self.window.get_surface())
        self.board = Board(rules, onlooker.view, [])
        self.board.shows_markers = True
        self._shown = len(onlooker.history)

    def follow(self) -> None:
        """Queues what has happened since the last call. No bot may be thinking meanwhile."""
        history, timeline = self._seat.history, self.board.timeline
        if len(history) == self._shown + 1:
            timeline.add(history[-1].events, history[-1].view, logged=False)
        elif len(history) != self._shown or timeline.is_idle:
            timeline.jump_to(self._seat.view, [])
        self._shown = len(history)

    def handle(self, event: pygame.Event) -> None:
        is_a_double_click = event.type == pygame.MOUSEBUTTONDOWN and getattr(event, "clicks", 1) == 2
        if is_a_double_click or "full-screen" in keys.actions_of(event):
            fill_screen(self.window, not self._is_full)
            self._is_full = not self._is_full

    def draw(self, seconds: float, *, is_skipping: bool) -> None:
        gui, timeline = self.gui, self.board.timeline
        timeline.skip() if is_skipping else timeline.update(seconds)
        gui.begin(self.window.get_surface(), None, pixel_density(self.window))
        # The key to the marks falls below the window's edge.
        area = FRect(0, 0, gui.area.width, gui.area.height + mark_key.HEIGHT)
        self.board.draw_effects(gui, self.board.draw(gui, area))
        gui.surface.set_clip(None)
        self.window.flip()

    def close(self) -> None:
        self.window.destroy()
