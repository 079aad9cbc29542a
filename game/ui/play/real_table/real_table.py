"""Chooses which panel for a real table is open, and keeps the second screen."""

from functools import partial

import pygame
from pygame import FRect

from game.ui.play.real_table.checklist_panel import ChecklistPanel
from game.ui.play.real_table.dice_panel import DicePanel
from game.ui.play.real_table.panel import Panel
from game.ui.play.real_table.referee_panel import RefereePanel
from game.ui.play.real_table.table_window import TableWindow
from game.ui.play.session import Session
from game.ui.shared.real_table_switches import CHECKLIST, REFEREE, Switch, dice_switches
from game.ui.toolkit import widgets
from game.ui.toolkit.gui import Gui

SECOND_SCREEN = (
    "Second screen",
    "Another window with just the table, and no secrets. F11 there fills its screen.",
)


class RealTable:
    """All that one game's window adds for a real table."""

    def __init__(self, session: Session):
        self._session = session
        self._checklist, self._referee = ChecklistPanel(session), RefereePanel(session)
        self.second_screen: TableWindow | None = None

    @property
    def panel(self) -> Panel | None:
        session = self._session
        if session.dice_input:
            return DicePanel(session, session.dice_input)
        if session.is_refereeing:
            return self._referee
        return self._checklist if session.waits_for_the_table and session.board.timeline.caught_up else None

    def update(self, seconds: float) -> None:
        session = self._session
        session.board.shows_markers = session.host.has_checklist
        if self.second_screen:
            self.second_screen.draw(seconds, is_skipping=session.board.timeline.caught_up)

    def switches(self) -> list[Switch]:
        session, host = self._session, self._session.host
        return [
            *dice_switches(session.seat.view.sides, host.occupants, session.reseat),
            Switch("checklist", *CHECKLIST, host.has_checklist, self._keep_a_checklist),
            Switch("has-referee", *REFEREE, host.has_referee, self._allow_corrections),
            Switch("second-screen", *SECOND_SCREEN, bool(self.second_screen), self.show_second_screen),
        ]

    def draw_button(self, gui: Gui, rect: FRect) -> None:
        """Draws the game master's button, if the game has one."""
        session, tip = self._session, "The game master's corrections"
        if session.host.has_referee:
            toggle = (
                partial(setattr, session, "is_refereeing", False)
                if session.is_refereeing
                else session.start_refereeing
            )
            widgets.button(
                gui, "referee", rect, "", toggle, icon="pointer", tip=tip, lit=session.is_refereeing
            )

    def show_second_screen(self, is_shown: bool) -> None:
        session = self._session
        if self.second_screen:
            self.second_screen.close()
        session.host.dismiss_bot()
        self.second_screen = TableWindow(session.rules, session.host.seat()) if is_shown else None
        session.on_change = self.second_screen.follow if self.second_screen else lambda: None

    def handle_second_screen(self, event: pygame.Event) -> None:
        if event.type == pygame.WINDOWCLOSE:
            self.show_second_screen(False)
        elif self.second_screen:
            self.second_screen.handle(event)

    def _keep_a_checklist(self, is_on: bool) -> None:
        self._session.host.has_checklist = is_on
        self._session.start_the_checklist()

    def _allow_corrections(self, is_on: bool) -> None:
        self._session.host.has_referee = is_on
        self._session.is_refereeing &= is_on
