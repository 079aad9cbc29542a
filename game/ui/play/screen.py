"""The screen on which a game is played."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.errors import Refusal
from game.host import Host
from game.presentation.orders import Card, Plan
from game.rules.state import Figure
from game.table.geometry import Point
from game.ui.play.ending import Ending
from game.ui.play.guide.hints import Hints
from game.ui.play.input.order_input import Commander
from game.ui.play.overlays.hover import Hover
from game.ui.play.panels.controls import draw_controls, draw_result_bar
from game.ui.play.panels.frame import Frame, regions
from game.ui.play.panels.hand_over import draw_hand_over
from game.ui.play.panels.help import draw_help
from game.ui.play.panels.log_sheet import draw_bulletin
from game.ui.play.panels.menu import Menu
from game.ui.play.prompt import prompt
from game.ui.play.session import Session
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.screen import Screen, Shell

NEWS_BERTH = 130
"""Points above the table's foot, within which a move's label could lie under the news."""
ON_A_COPY = (
    "This game's file is open in another window, or another program has changed it. That file is left as it "
    "is, and your orders here go to a new one. Both will be under Saved games."
)


class GameScreen(Screen):
    def __init__(self, host: Host):
        self.session = Session(host)
        self.board = self.session.board
        self._frame = Frame(self.board, host.occupants)
        self._menu = Menu(self.session)
        self._hover = Hover(self.session)
        self.dialog: str | None = None
        """`menu`, `help`, `ending` or `copy`. The game waits while one is open."""
        self.ending: Ending | None = None
        self._hints = Hints()
        self._covered_for: str | None = None
        self._had_hands = False
        self._followed: Figure | None = None
        self._told_of_copy = False

    def update(self, app: Shell, seconds: float) -> None:
        at = None if self._waiting else self.board.pointed(app.gui)
        self._hover.at = at and self._hover.meant(app.gui, at)
        if self._waiting:
            return
        if self.session.host.autosave.is_copy and not self._told_of_copy:
            self.dialog, self._told_of_copy = "copy", True
            return
        self.board.update(seconds)
        if not self.session.host.is_thinking:
            self.board.aids.look(self.board.stage.view, self._hover.subject)
        self.session.update()
        if self._had_hands and not self.session.hands:
            self._frame.log.follow()
        self._had_hands = self.session.hands is not None
        self._grip()
        if (chosen := self.session.chosen) != self._followed:
            self._followed = chosen
            if chosen and isinstance(hands := self.session.hands, Commander) and not self.board.carrying:
                men = (hands.view.figures[figure] for figure in hands.selection)
                self.board.attend([man for man in men if man.status == "standing"])
        if self.board.stage.view.outcome and self.board.stage.caught_up and not self.ending:
            self.dialog, self.ending = "ending", Ending(self.session.host)

    def intercept(self, event: pygame.Event) -> bool:
        return self.dialog == "menu" and self._menu.seats.intercept(event)

    def handle(self, app: Shell, event: pygame.Event) -> None:
        if self.dialog == "ending" and self.ending:
            self.ending.fallen.handle(event)
        if self._waiting:
            return
        self._frame.handle(app.gui, event)
        self._grip()
        button = self.board.handle(app.gui, event, self._grab)
        if button == pygame.BUTTON_RIGHT:
            self._right_click(app)
        elif button == pygame.BUTTON_LEFT and (self.board.carrying or not app.is_double_click):
            self._click(app)
        if button:
            self.board.carrying = None

    def draw(self, app: Shell, gui: Gui) -> None:
        session, where = self.session, regions(gui)
        if session.covered_for != self._covered_for:
            self._covered_for = session.covered_for
            app.hush()
        if session.covered_for:
            draw_hand_over(app, gui, session.host, session.covered_for, session.uncover)
            return
        self._hover.draw_table(app, gui, where.table)
        if session.buyer:
            session.buyer.draw(gui, where.table)

        self._frame.draw(gui, self._prompt(), self._opener("menu"))
        self._draw_buttons(app, gui, where.top, where.bottom)
        free = self._draw_guide(gui, where.table)
        if warning := self._warning() or self._news(gui, free):
            said = widgets.bubble(gui, warning, FRect(free.midbottom, (0, 0)), theme.DANGER, 700)
            free = FRect(free.topleft, (free.width, said.top - free.top))
        if self._hover.asks_for_a_card and not app.idle:
            app.hush()
        if not app.notice:
            self._hover.draw_card(gui, free)
        self._frame.draw_rolls(gui)
        if session.recap:
            draw_bulletin(
                gui, self.board.stage.view, "Since you last looked", session.recap, session.recap.clear
            )
        elif self.dialog == "menu":
            self._menu.draw(app, gui, self._opener(None), partial(self._save, app))
        elif self.dialog == "copy":
            widgets.message(gui, "This window plays on a copy", ON_A_COPY, self._opener(None))
        elif self.dialog == "help":
            draw_help(gui, session.seat.scenario, session.rules, self._opener(None))
        elif self.dialog == "ending" and self.ending:
            self.ending.draw(app, gui, self._opener(None))

    def bookmark(self) -> tuple[str, Card | None]:
        return self.session.rules.id, self._hover.card

    def close(self) -> None:
        self.session.host.close()

    def rescue(self) -> Path:
        self.close()
        return self.session.host.save_copy("rescued")

    @property
    def _waiting(self) -> bool:
        return bool(self.dialog or self.session.covered_for or self.session.recap)

    def _draw_guide(self, gui: Gui, table: FRect) -> FRect:
        """Returns the part of the table that it leaves free."""
        if not self._waiting:
            self._hints.draw(gui, table, self.session)
        return table

    def _grab(self, at: Point) -> bool:
        hands, under = self.session.hands, self.board.figure_at(at)
        return isinstance(hands, Commander) and hands.grab(under.id if under else None, at)

    def _grip(self) -> None:
        """Tells his hands what the mouse and the Shift key are doing."""
        if isinstance(hands := self.session.hands, Commander):
            hands.adding = bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)
            if not self.board.carrying:
                hands.let_go()

    def _opener(self, dialog: str | None) -> Callable[[], None]:
        return partial(setattr, self, "dialog", dialog)

    def _prompt(self) -> str:
        return prompt(self.session)

    def _warning(self) -> str:
        session, trouble = self.session, self.session.host.autosave.trouble
        order = session.hands.warning if isinstance(session.hands, Commander) else ""
        unsaved = f"This game is not being saved: {trouble}. Earlier saves are untouched." if trouble else ""
        return f"{order} {unsaved}".strip()

    def _news(self, gui: Gui, table: FRect) -> str:
        """It gives way to a player who points near it."""
        near = self._hover.at and gui.points(gui.mouse)[1] > table.bottom - NEWS_BERTH
        return "" if near else self.session.news

    def _clicked(self, gui: Gui) -> Point:
        return self._hover.meant(gui, self.board.camera.point(gui.mouse))

    def _click(self, app: Shell) -> None:
        self.session.hurry()
        hands, at = self.session.hands, self._clicked(app.gui)
        under = self.board.figure_at(at)
        try:
            if hands is None:
                raise Refusal(self._prompt() or "One moment.")
            hands.click(at, under.id if under else None)
        except Refusal as refusal:
            app.say(refusal.reason)

    def _right_click(self, app: Shell) -> None:
        """On a man who has a card of odds, it opens the card's rules."""
        at = self._clicked(app.gui)
        if self.board.figure_at(at) and isinstance(plan := self._hover.ask(at), Plan) and plan.card:
            app.to_rules()
        else:
            self._cancel()

    def _cancel(self) -> bool:
        if "ruler" in self.board.aids.on:
            self.board.aids.toggle("ruler")
            return True
        return isinstance(self.session.hands, Commander) and self.session.hands.cancel()

    def _back(self) -> None:
        if not self._cancel():
            self.dialog = "menu"

    def _save(self, app: Shell) -> None:
        app.say(f"Saved as {self.session.host.save_copy().name}. Find it under Saved games.", trouble=False)

    def _draw_buttons(self, app: Shell, gui: Gui, top: FRect, bottom: FRect) -> None:
        left, right = widgets.columns(FRect(top.right - 84, 8, 72, 32), 2)
        widgets.button(gui, "help", left, "", self._opener("help"), icon="rules", tip="How to play")
        widgets.button(
            gui, "menu", right, "", self._opener("menu"), icon="menu", tip="Players, saving and leaving (Esc)"
        )
        gui.key("back", self._back)
        gui.key("rules", app.to_rules)
        gui.key("save", partial(self._save, app))
        if self.ending:
            draw_result_bar(gui, bottom, self._opener("ending"))
        else:
            draw_controls(gui, bottom, self.session)
