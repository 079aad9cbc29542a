"""The dialog at the end of a game: its story, and buttons for a rematch, the replay or the report."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

import pygame
from pygame import FRect

from game.campaign.campaign import FightHost
from game.host import Host
from game.presentation.battle_report import battle_report
from game.presentation.highlights import kill_lists, resolved_attacks, strengths
from game.presentation.log import reason_of, verdict
from game.presentation.side_results import results_by_side
from game.presentation.solo_score import solo_side
from game.storage import exports
from game.ui.art.emblems import emblem
from game.ui.play.ending import score
from game.ui.play.ending.fallen import FallenList
from game.ui.play.ending.finished_game import FinishedGame
from game.ui.play.ending.honours import draw_honour, honours
from game.ui.play.ending.score import ScorePanel
from game.ui.play.ending.side_results import draw_sides, draw_strengths, height_of_sides
from game.ui.play.guide.course import course_taught_in
from game.ui.shared.page import way_out
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.screen import Shell
from game.words import counted

SIZE = 1240, 780
GAP = 16


class EndingDialog:
    """The verdict, the honours, the fallen and each side's results."""

    def __init__(self, host: Host):
        self._host, self._seat = host, host.seat()
        history, view = self._seat.history, self._seat.view
        self._game = FinishedGame(host.rules, view, host.occupants)
        done = resolved_attacks(history)
        felled = kill_lists(history, done)
        self.honours = honours(self._game, done, felled)
        self.fallen = FallenList(self._game, felled)
        self._luck, self._strengths = results_by_side(history), strengths(history)
        self.advice = course.farewell if (course := course_taught_in(host)) else ""
        side = None if self.advice or host.is_elsewhere or isinstance(host, FightHost) else solo_side(view)
        self.score = ScorePanel(host, side) if side else None
        self.reported = ""
        """The sentence that says where the report went, once it is written."""

    def draw(self, app: Shell, gui: Gui, close: Callable[[], None]) -> None:
        game = self._game
        room = widgets.dialog(gui, verdict(game.state), *SIZE)
        self._draw_outcome(gui, room)
        cards = FRect(room.left, room.top + 22, room.width, 120)
        for cell, honour in zip(widgets.columns(cards, 3, GAP), self.honours, strict=True):
            draw_honour(gui, cell, game, honour)

        buttons = FRect(room.left, room.bottom - 48, room.width, 44)
        middle = FRect(room.left, cards.bottom + GAP, room.width, buttons.top - cards.bottom - 2 * GAP)
        left, right = widgets.columns(middle, 2, GAP)
        if self.score:
            self.score.draw(gui, FRect(left.topleft, (left.width, score.HEIGHT)))
            left = FRect(
                left.left, left.top + score.HEIGHT + GAP, left.width, left.height - score.HEIGHT - GAP
            )
        self.fallen.draw(gui, _panel(gui, left, "Who fell to whom"))
        needed = 48 + height_of_sides(gui, right.width - 2 * GAP, game, self._luck)
        dice = FRect(right.topleft, (right.width, min(right.height, needed)))
        chart = FRect(right.left, dice.bottom + GAP, right.width, right.bottom - dice.bottom - GAP)
        if chart.height < 100 or not game.state.round:
            dice.height = right.height
        else:
            draw_strengths(gui, _panel(gui, chart, "Strength, round by round"), game, self._strengths)
        draw_sides(gui, _panel(gui, dice, "How each side fared"), game, self._luck)
        self._draw_buttons(app, gui, buttons, close)

    def _draw_outcome(self, gui: Gui, room: FRect) -> None:
        state = self._game.state
        if outcome := state.outcome:
            length = f" The game lasted {counted(state.round, 'round')}." if state.round else ""
            at = room.centerx, room.top - 2
            gui.text(reason_of(state) + length, at, theme.PROSE, anchor="center", width=room.width)
            reach = gui.width_of(verdict(state), theme.BANNER) / 2 + 36
            if outcome.winner and reach < room.width / 2 - 20:
                arms = emblem(state.side(outcome.winner).colour, gui.px(36))
                for way in -1, 1:
                    gui.image(arms, (room.centerx + way * reach, room.top - 40))

    def _draw_buttons(self, app: Shell, gui: Gui, row: FRect, close: Callable[[], None]) -> None:
        lit = "new" if self.advice else "again"
        choices: tuple[tuple[str, str, str, Callable[[], None]], ...] = (
            ("back", "See the table", "eye", close),
            ("report", "Write the report", "save", self._report),
            ("replay", "Watch the replay", "play", partial(app.to_replay, self._host)),
            ("again", "Play again", "redo", lambda: app.to_game(self._host.rematch())),
            ("new", "New game", "shoot", app.to_new_game),
            ("title", way_out(app), "close", app.leave_game),
        )
        if isinstance(self._host, FightHost):
            lit, ride_on = "ride-on", partial(app.to_campaign, self._host.campaign)
            choices = *choices[:3], (lit, "On with the campaign", "flag", ride_on), choices[-1]
        elif self._host.is_elsewhere:
            lit, choices = "replay", (*choices[:3], choices[-1])
        cells = widgets.columns(row, len(choices))
        for cell, (name, label, icon, action) in zip(cells, choices, strict=True):
            widgets.button(gui, name, cell, label, action, icon=icon, lit=name == lit)
        words = self.reported or self.advice
        gui.text(words, (row.centerx, row.bottom + 13), theme.BODY, theme.GOLD, "center", row.width)

    def _report(self) -> None:
        report = battle_report(self._seat, self._host.rules.score_text)
        self.reported = f"The battle report is in {exports.save_report(self._seat.scenario.title, report)}"
        with suppress(pygame.error):
            pygame.scrap.put_text(report)
            self.reported += ", and on the clipboard"


def _panel(gui: Gui, rect: FRect, heading: str) -> FRect:
    """Draws an empty panel, and returns the room under its heading."""
    gui.box(rect, theme.CARD, theme.LINE, 8)
    gui.text(heading, (rect.left + GAP, rect.top + 22), theme.NAME, theme.GOLD)
    return FRect(rect.left + GAP, rect.top + 42, rect.width - 2 * GAP, rect.height - 52)
