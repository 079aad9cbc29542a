"""The end of a game, told as a story; then a rematch, the replay or the report."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

import pygame
from pygame import FRect

from game.presentation.battle_report import battle_report, counted, verdict
from game.presentation.highlights import deeds, strengths, tallies
from game.presentation.side_results import luck
from game.rules.match import Match
from game.storage import reports
from game.ui import routes
from game.ui.app import App
from game.ui.art.emblems import emblem
from game.ui.play.ending.fallen import Fallen
from game.ui.play.ending.honours import draw_honour, honours
from game.ui.play.ending.side_results import draw_sides, draw_strengths, height_of_sides
from game.ui.play.guide.course import course
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui

SIZE = 1240, 780
GAP = 16


class Ending:
    def __init__(self, match: Match):
        self._match = match
        done = deeds(match)
        felled = tallies(match, done)
        self.honours = honours(match, done, felled)
        self.fallen = Fallen(match, felled)
        self._luck, self._strengths = luck(match), strengths(match)
        self.advice = course().farewell if course().is_taught_in(match) else ""
        self.reported = ""
        """Where the report went."""

    def draw(self, app: App, gui: Gui, close: Callable[[], None]) -> None:
        match = self._match
        room = widgets.dialog(gui, verdict(match), *SIZE)
        self._draw_outcome(gui, room)
        plaques = FRect(room.left, room.top + 22, room.width, 120)
        for cell, honour in zip(widgets.columns(plaques, 3, GAP), self.honours, strict=True):
            draw_honour(gui, cell, match, honour)

        buttons = FRect(room.left, room.bottom - 48, room.width, 44)
        middle = FRect(room.left, plaques.bottom + GAP, room.width, buttons.top - plaques.bottom - 2 * GAP)
        left, right = widgets.columns(middle, 2, GAP)
        self.fallen.draw(gui, _panel(gui, left, "Who fell to whom"))
        needed = 48 + height_of_sides(gui, right.width - 2 * GAP, match, self._luck)
        dice = FRect(right.topleft, (right.width, min(right.height, needed)))
        chart = FRect(right.left, dice.bottom + GAP, right.width, right.bottom - dice.bottom - GAP)
        if chart.height < 100 or not match.state.round:
            dice.height = right.height
        else:
            draw_strengths(gui, _panel(gui, chart, "Strength, round by round"), match, self._strengths)
        draw_sides(gui, _panel(gui, dice, "How each side fared"), match, self._luck)
        self._draw_buttons(app, gui, buttons, close)

    def _draw_outcome(self, gui: Gui, room: FRect) -> None:
        state = self._match.state
        if outcome := state.outcome:
            length = f" The game lasted {counted(state.round, 'round')}." * bool(state.round)
            at = room.centerx, room.top - 2
            gui.text(outcome.reason + length, at, theme.PROSE, anchor="center", width=room.width)
            reach = gui.width_of(verdict(self._match), theme.BANNER) / 2 + 36
            if outcome.winner and reach < room.width / 2 - 20:
                arms = emblem(state.side(outcome.winner).colour, gui.px(36))
                for way in -1, 1:
                    gui.image(arms, (room.centerx + way * reach, room.top - 40))

    def _draw_buttons(self, app: App, gui: Gui, row: FRect, close: Callable[[], None]) -> None:
        lit = "new" if self.advice else "again"
        choices: tuple[tuple[str, str, str, Callable[[], None]], ...] = (
            ("back", "See the table", "eye", close),
            ("report", "Write the report", "save", self._report),
            ("replay", "Watch the replay", "play", partial(routes.to_replay, app, self._match)),
            ("again", "Play again", "redo", partial(routes.to_rematch, app, self._match)),
            ("new", "New game", "shoot", partial(routes.to_set_up, app)),
            ("title", "Title screen", "close", partial(routes.to_title, app)),
        )
        for cell, (name, label, icon, action) in zip(
            widgets.columns(row, len(choices)), choices, strict=True
        ):
            widgets.button(gui, name, cell, label, action, icon=icon, lit=name == lit)
        words = self.reported or self.advice
        gui.text(words, (row.centerx, row.bottom + 13), theme.BODY, theme.GOLD, "center", row.width)

    def _report(self) -> None:
        report = battle_report(self._match)
        self.reported = f"The battle report is in {reports.keep(self._match.scenario.title, report)}"
        with suppress(pygame.error):
            pygame.scrap.put_text(report)
            self.reported += ", and on the clipboard"


def _panel(gui: Gui, rect: FRect, heading: str) -> FRect:
    """Returns the room under its heading."""
    gui.box(rect, theme.CARD, theme.LINE, 8)
    gui.text(heading, (rect.left + GAP, rect.top + 22), theme.NAME, theme.GOLD)
    return FRect(rect.left + GAP, rect.top + 42, rect.width - 2 * GAP, rect.height - 52)
