"""The menu over a game: who plays, conceding, saving and leaving."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.errors import BadInput
from game.rules.engine import why_not
from game.rules.occupants import Occupant
from game.ui.play.session import Session
from game.ui.shared.page import way_out
from game.ui.shared.seat_rows import ROW, SeatRows
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.screen import Shell

FIXED = "In a campaign, your opponent keeps his seat and fights to the end."
NOT_IN_A_CAMPAIGN = "A campaign is played with the program's dice, and no game master."


class GameMenu:
    """The menu dialog, which remembers the side that has been asked whether it really concedes."""

    def __init__(self, session: Session):
        self._session = session
        self.seats = SeatRows(session.host.occupants, self._reseat)
        self._conceding: str | None = None

    def draw(
        self,
        app: Shell,
        gui: Gui,
        close: Callable[[], None],
        save: Callable[[], None],
        to_the_switches: Callable[[], None],
    ) -> None:
        seat, rules = self._session.seat, self._session.rules
        view, sides = seat.view, seat.view.sides
        open_help = gui.action("help") or close
        room = widgets.dialog(gui, "Menu", 1300, 106 + ROW * len(sides) + 104)
        self.seats.draw(gui, FRect(room.left, room.top, room.width - 130, room.height), sides)
        for row, side in enumerate(sides):
            refusal, sure = why_not(view, rules.concede(side.id)), self._conceding == side.id
            cell = FRect(room.right - 120, room.top + ROW * row, 120, ROW - 8)
            name, label = f"concede-{side.id}", "Sure?" if sure else "Concede"
            concede, reason = partial(self._concede, side.id, close), refusal.reason if refusal else None
            reason = FIXED if side.id in self._session.host.fixed_sides else reason
            tip = "Takes this side's figures off the table for good"
            widgets.button(
                gui, name, cell, label, concede, icon="flag", why_not=reason, tip=tip, lit=sure, once=True
            )
        about = "The game saves itself after every order; Continue resumes it."
        if view.outcome:
            about = f"The game is over. Its seed was {seat.seed}."
        gui.text(about, (room.centerx, room.bottom - 72), theme.BODY, theme.MUTED, "center", room.width)
        row_of_buttons = FRect(room.left, room.bottom - 46, room.width, 46)
        leave, copy, real, settings, how, back = widgets.columns(row_of_buttons, 6)
        reason = None if self._session.host.may_be_at_a_real_table else NOT_IN_A_CAMPAIGN
        widgets.button(gui, "real-table", real, "Real table", to_the_switches, icon="ruler", why_not=reason)
        widgets.button(gui, "title", leave, way_out(app), app.leave_game, icon="close")
        widgets.button(gui, "save", copy, "Save a copy", save, icon="save")
        widgets.button(gui, "settings", settings, "Settings", app.to_settings, icon="menu")
        widgets.button(gui, "help", how, "Help", partial(self._close, open_help), icon="rules")
        resume = partial(self._close, close)
        widgets.button(gui, "back", back, "Back to the game", resume, icon="play", lit=True)

    def _reseat(self, side: str, occupant: Occupant) -> None:
        if side in self._session.host.fixed_sides:
            raise BadInput(FIXED)
        self._session.reseat(side, occupant)

    def _concede(self, side: str, close: Callable[[], None]) -> None:
        if self._conceding == side:
            self._session.concede(side)
            self._close(close)
        else:
            self._conceding = side

    def _close(self, close: Callable[[], object]) -> None:
        self._conceding = None
        close()
