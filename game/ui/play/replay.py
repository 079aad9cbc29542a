"""Watching a game again: play, pause, step, scrub, and take over from the start of a round."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.host import Host
from game.presentation.log import notes, verdict_and_reason
from game.ui.board.board import Board
from game.ui.play.overlays import cards
from game.ui.play.panels.common_panels import CommonPanels, draw_bar, regions
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.screen import Screen, Shell


class ReplayScreen(Screen):
    """Shows a game's record, entry by entry."""

    def __init__(self, host: Host, back: Callable[[], None] | None = None):
        """`back` leaves the replay, and by default leads to the title screen."""
        self._back, self._host = back, host
        self.seat = host.seat()
        self._history = list(self.seat.history)
        self._last = len(self._history) - 1
        self.position, self.playing = 0, True
        self.board = Board(host.rules, self._history[0].view, [])
        self._panels = CommonPanels(self.board, host.occupants)
        self._round_starts: dict[int, int] = {}
        for index, entry in enumerate(self._history):
            self._round_starts.setdefault(entry.view.round, index)
        self._track: pygame.Rect | None = None
        """The scrubber's place, while it is held."""
        self._pointed: tuple[float, float] | None = None

    def update(self, app: Shell, seconds: float) -> None:
        self._pointed = self.board.pointed(app.gui)
        self.board.update(seconds)
        self.board.aids.look(self.board.timeline.view, self.board.figure_at(self._pointed))
        if self._track:
            self.seek(round((app.gui.mouse[0] - self._track.left) / self._track.width * self._last))
        elif self.playing and self.board.timeline.backlog < 0.1:
            self.playing = self.position < self._last
            self._advance()

    def handle(self, app: Shell, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEBUTTONUP and self._track:
            self.update(app, 0)
            self._track = None
        self._panels.handle(app.gui, event)
        if self.board.handle(app.gui, event):
            app.say("This is a replay. Click Take over to play on from this round.")

    def draw(self, app: Shell, gui: Gui) -> None:
        where, view = regions(gui), self.board.timeline.view
        pen, under = self.board.draw(gui, where.table), self.board.figure_at(self._pointed)
        self.board.aids.draw(gui, pen, view, under, None)
        self.board.draw_effects(gui, pen)
        gui.surface.set_clip(None)
        ended = verdict_and_reason(view) if view.outcome else ""
        self.board.traced = self._panels.log.pointed_at(gui)
        self._panels.draw(gui, ended or f"Replay of {self.seat.scenario.title}.")
        self.board.draw_zoom_buttons(gui, where.table)
        leave = FRect(where.top.right - 44, 8, 32, 32)
        back = self._back or app.to_title
        widgets.button(gui, "back", leave, "", back, icon="close", tip="Leave the replay")
        transport = partial(self._draw_transport, app, gui, where.bottom)
        gui.cached("transport", where.bottom, (self.position, self.playing), transport)
        cards.draw_card(gui, where.table, self.board, pointed=self._pointed)
        self._panels.draw_rolls(gui)

    def seek(self, position: int) -> None:
        position = min(self._last, max(0, position))
        if position != self.position:
            self.position = position
            so_far = self._history[: position + 1]
            self.board.timeline.jump_to(so_far[-1].view, list(notes(so_far)))

    def _draw_transport(self, app: Shell, gui: Gui, bar: FRect) -> None:
        draw_bar(gui, bar)
        bar = bar.inflate(-24, -18)
        back, play, forward = widgets.columns(FRect(bar.left, bar.top, 270, bar.height), 3)
        at_start = "This is the start." if self.position == 0 else None
        at_end = "This is the end." if self.position == self._last else None
        widgets.button(gui, "step-back", back, "Back", self._step_back, icon="previous", why_not=at_start)
        label, icon = ("Pause", "pause") if self.playing else ("Play", "play")
        widgets.button(gui, "skip", play, label, self._toggle, icon=icon, lit=self.playing)
        widgets.button(gui, "step", forward, "Step", self._step, icon="next", why_not=at_end)

        shown = self._history[self.position].view.round
        start = self._round_starts[shown]
        over = "The game is over here." if self._history[start].view.outcome else None
        take = FRect(bar.right - 260, bar.top + 8, 260, bar.height - 16)
        label = f"Take over from round {shown}" if shown else "Take over from the set-up"
        tip = "Plays on from there as a new game. This save stays as it is"
        take_over = partial(self._take_over, app, start)
        widgets.button(gui, "take-over", take, label, take_over, icon="human", why_not=over, tip=tip)

        track = FRect(forward.right + 28, bar.top + 20, take.left - forward.right - 56, 8)
        gui.hotspot("scrub", track.inflate(20, 40), partial(setattr, self, "_track", gui.pixels(track)))
        gui.box(track, theme.DARK, theme.LINE, 4)
        labelled = 0.0
        for number, index in self._round_starts.items():
            x = track.left + track.width * index / max(1, self._last)
            gui.divider(x, track.bottom + 3, 1, 7)
            if number and x > labelled:
                at = x, track.bottom + 20
                labelled = gui.text(str(number), at, theme.SMALL, theme.MUTED, "center").right + 10
        done = track.width * self.position / max(1, self._last)
        gui.box(FRect(track.left, track.top, done, track.height), theme.GOLD, radius=4)
        gui.box(FRect(track.left + done - 9, track.centery - 9, 18, 18), theme.PARCHMENT, theme.DARK, 9)

    def _take_over(self, app: Shell, position: int) -> None:
        app.to_game(self._host.take_over(position), choose_players=True)

    def _toggle(self) -> None:
        if not self.playing and self.position == self._last:
            self.seek(0)
        self.playing = not self.playing

    def _step(self) -> None:
        self.playing = False
        self.board.timeline.skip()
        self._advance()

    def _step_back(self) -> None:
        self.playing = False
        self.seek(self.position - 1)

    def _advance(self) -> None:
        if self.position < self._last:
            self.position += 1
            _, _, events, view = self._history[self.position]
            self.board.timeline.add(events, view)
