"""The screen on which a game is played."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.host import Host
from game.presentation.orders import Plan
from game.rules.state import Figure
from game.table.geometry import Point
from game.ui.board import mark_key
from game.ui.board.tags.free_space import FreeSpace
from game.ui.play.ending.dialog import EndingDialog
from game.ui.play.guide.hints import Hints
from game.ui.play.overlays.headlines import Headlines, draw_news
from game.ui.play.overlays.hover import Hover
from game.ui.play.panels.common_panels import CommonPanels, regions
from game.ui.play.panels.controls import draw_controls, draw_result_bar
from game.ui.play.panels.hand_over import (
    draw_hand_over,
    draw_new_player,
    draw_stop_button,
    forget_the_pointer,
)
from game.ui.play.panels.help import draw_help
from game.ui.play.panels.log_sheet import draw_log_sheet
from game.ui.play.panels.menu import GameMenu
from game.ui.play.prompt import prompt
from game.ui.play.real_table.panel import Panel
from game.ui.play.real_table.real_table import RealTable
from game.ui.play.session import Session
from game.ui.shared.real_table_switches import draw_switches
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.screen import Bookmark, Screen, Shell

ON_A_COPY = (
    "This game's file is open in another window, or another program has changed it. That file is left as it "
    "is, and your orders here go to a new one. Both will be under Saved games."
)


class GameScreen(Screen):
    """The board, the panels round it and any dialog over it. It passes clicks on to the session."""

    def __init__(self, host: Host, session: Session | None = None):
        self.session = session or Session(host)
        self.board = self.session.board
        self._panels = CommonPanels(self.board, host.occupants)
        self._panels.log.play_again = self.session.play_again
        self._menu = GameMenu(self.session)
        self._hover = Hover(self.session)
        self.dialog: str | None = None
        """The dialog for which the game waits, such as `menu`, `help` or `ending`."""
        self.ending: EndingDialog | None = None
        self._hints = Hints()
        self.headlines = Headlines(self.board.timeline.log)
        self._covered_for: str | None = None
        self._viewer = self.session.seat.side
        self._had_input = False
        self._followed: Figure | None = None
        self._told_of_copy = False
        self.real_table = RealTable(self.session)

    def update(self, app: Shell, seconds: float) -> None:
        at = None if self._waiting else self.board.pointed(app.gui)
        self._hover.at = at and self._hover.meant_point(app.gui, at)
        self.real_table.update(seconds)
        if self._waiting:
            return
        if self.session.host.autosave.is_copy and not self._told_of_copy:
            self.dialog, self._told_of_copy = "copy", True
            return
        self.board.update(seconds)
        if not self.session.host.is_thinking:
            self.board.aids.look(self.board.timeline.view, self._hover.subject)
        self.session.update()
        self.headlines.update(self.board.timeline.log, seconds)
        if self._had_input and not self.session.user_input:
            self._panels.log.follow()
        self._had_input = self.session.user_input is not None
        self._sync_input()
        if (chosen := self.session.chosen) != self._followed:
            self._followed = chosen
            if chosen and (order_input := self.session.order_input) and not self.board.drag_start:
                men = (order_input.view.figures[figure] for figure in order_input.selection)
                self.board.bring_into_view([man for man in men if man.status == "standing"])
        if not self.board.timeline.view.outcome:
            # A roll that ended the game may be taken back.
            self.ending = None
        elif self.board.timeline.caught_up and not (self.ending or self.real_table.panel):
            self.dialog, self.ending = "ending", EndingDialog(self.session.host)

    def intercept(self, event: pygame.Event) -> bool:
        if self.dialog == "menu":
            return self._menu.seats.intercept(event)
        panel = None if self._waiting else self.real_table.panel
        return panel is not None and panel.intercept(event)

    def handle_other_window(self, event: pygame.Event) -> None:
        self.real_table.handle_second_screen(event)

    def handle(self, app: Shell, event: pygame.Event) -> None:
        if self.dialog == "ending" and self.ending:
            self.ending.fallen.handle(event)
        if self._waiting:
            return
        self._panels.handle(app.gui, event)
        self._sync_input()
        button = self.board.handle(app.gui, event, self._grab)
        if button == pygame.BUTTON_RIGHT:
            self._right_click(app)
        elif button == pygame.BUTTON_LEFT and (self.board.drag_start or not app.is_double_click):
            self._click(app)
        if button:
            self.board.drag_start = None

    def draw(self, app: Shell, gui: Gui) -> None:
        session, where = self.session, regions(gui)
        if session.covered_for != self._covered_for:
            self._covered_for = session.covered_for
            app.clear_notice()
        if self._viewer and not session.seat.side:
            forget_the_pointer(app, where.table)
            self._hover.at = None
        self._viewer = session.seat.side
        if session.covered_for:
            draw_hand_over(app, gui, session.host, session.covered_for, session.uncover)
            return
        self.board.traced = self._panels.log.pointed_at(gui) or session.missed
        self.board.player = session.own_side
        self.board.able = session.order_input.orders.figures if session.order_input else ()
        if panel := self.real_table.panel:
            self._draw_with_a_panel(app, gui, panel)
            return
        self._hover.draw_table(app, gui, self._room_for_table(where.table))
        if session.muster_input:
            session.muster_input.draw(gui, where.table)

        self._panels.draw(gui, self._prompt(), self._opener("menu"), session.own_side, session.order_input)
        draw_new_player(gui, where.table, session)
        draw_stop_button(gui, where.roster, session)
        self.board.draw_zoom_buttons(gui, where.table)
        self._draw_top_buttons(app, gui, where.top)
        if self.ending:
            draw_result_bar(gui, where.bottom, self._opener("ending"))
        else:
            draw_controls(gui, where.bottom, session)
        free = self._draw_guide(
            gui, FRect(where.table.topleft, (where.table.width, where.table.height - mark_key.HEIGHT))
        )
        free = self._draw_messages(gui, free)
        if self._hover.asks_for_a_card and not app.mouse_is_idle:
            app.clear_notice()
        if not app.notice:
            self._hover.draw_card(gui, free)
        self._draw_dialog(app, gui)

    def _draw_with_a_panel(self, app: Shell, gui: Gui, panel: Panel) -> None:
        """Draws the game while it waits for real dice, the checklist or the game master."""
        where, board = regions(gui), self.board
        area = panel.room_for_table(where)
        self._panels.draw(
            gui, panel.prompt, self._opener("menu"), self.session.own_side, has_sides=area.left > 0
        )
        pen = board.draw(gui, area, (), partial(panel.draw_marks, pointed=self._hover.at))
        board.aids.draw(gui, pen, board.timeline.view, board.figure_at(self._hover.at), None)
        board.draw_effects(gui, pen)
        gui.surface.set_clip(None)
        board.draw_zoom_buttons(gui, area)
        self._draw_top_buttons(app, gui, where.top)
        gui.mark_dirty(gui.area)
        panel.draw(gui, where)
        if trouble := self._warning():
            widgets.bubble(gui, trouble, FRect(area.midbottom, (0, 0)), theme.DANGER, 500)
        self._draw_dialog(app, gui)

    def _draw_dialog(self, app: Shell, gui: Gui) -> None:
        session = self.session
        self._panels.draw_rolls(gui)
        if session.recap:
            view = self.board.timeline.view
            draw_log_sheet(gui, view, "Since you last looked", session.recap, session.recap.clear)
        elif self.dialog == "menu":
            self._draw_menu(app, gui, self._opener(None))
        elif self.dialog == "real-table":
            draw_switches(gui, self.real_table.switches(), self._opener(None))
        elif self.dialog == "copy":
            widgets.message(gui, "This window plays on a copy", ON_A_COPY, self._opener(None))
        elif self.dialog == "help":
            draw_help(gui, session.seat.scenario, session.rules, self._opener(None))
        elif self.dialog == "ending" and self.ending:
            self.ending.draw(app, gui, self._opener(None))

    def _draw_menu(self, app: Shell, gui: Gui, close: Callable[[], None]) -> None:
        self._menu.draw(app, gui, close, partial(self._save, app), self._opener("real-table"))

    def _prompt(self) -> str:
        return prompt(self.session)

    def bookmark(self) -> Bookmark:
        rules, view = self.session.rules, self.board.timeline.view
        return Bookmark(
            rules.id, self._hover.card, list(rules.rules_sheet(view)), bool(view.rulebook.house_rules)
        )

    def close(self) -> None:
        self.real_table.show_second_screen(False)
        self.session.host.close()

    def rescue(self) -> Path | None:
        self.close()
        return self.session.host.save_copy("rescued")

    @property
    def _waiting(self) -> bool:
        return bool(self.dialog or self.session.covered_for or self.session.recap)

    def _room_for_table(self, area: FRect) -> FRect:
        """The part of the middle of the window in which the table is drawn."""
        return area

    def _draw_guide(self, gui: Gui, table: FRect) -> FRect:
        """Draws any hint, and returns the part of the table that it leaves free."""
        if not self._waiting:
            self._hints.draw(gui, table, self.session)
        return table

    def _grab(self, at: Point) -> bool:
        order_input, under = self.session.order_input, self.board.figure_at(at)
        if panel := self.real_table.panel:
            return panel.grab(under)
        return order_input is not None and order_input.grab(under.id if under else None, at)

    def _sync_input(self) -> None:
        """Tells the order input whether Shift is down and whether a drag goes on."""
        if order_input := self.session.order_input:
            order_input.adding = bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)
            if not self.board.drag_start:
                order_input.let_go()

    def _opener(self, dialog: str | None) -> Callable[[], None]:
        return partial(setattr, self, "dialog", dialog)

    def _warning(self) -> str:
        session, trouble = self.session, self.session.host.autosave.trouble
        order = session.order_input.warning if session.order_input else ""
        unsaved = f"This game is not being saved: {trouble}. Earlier saves are untouched." if trouble else ""
        return f"{order} {unsaved}".strip()

    def _draw_messages(self, gui: Gui, table: FRect) -> FRect:
        """Draws any warning, news and headlines, and returns the part of the table that is left for cards."""
        # While men move, a message that kept off them would jump about.
        space = self.board.free_space(gui) if self.board.timeline.is_idle else FreeSpace(table, ())
        if warning := self._warning():
            said = [widgets.bubble(gui, warning, FRect(table.midbottom, (0, 0)), theme.DANGER, 700)]
            space.taken += said
        else:
            said = draw_news(gui, table, space, self.session.news, is_pointing=bool(self._hover.at))
        said += self.headlines.draw(gui, table, space, self.board.timeline.view)
        low = (rect.top for rect in said if rect.top > table.bottom - table.height / 3)
        bottom = min(low, default=table.bottom)
        return FRect(table.topleft, (table.width, bottom - table.top))

    def _clicked(self, gui: Gui) -> Point:
        return self._hover.meant_point(gui, self.board.camera.point(gui.mouse))

    def _click(self, app: Shell) -> None:
        self.session.hurry()
        user_input, at = self.session.user_input, self._clicked(app.gui)
        under = self.board.figure_at(at)
        if panel := self.real_table.panel:
            panel.click(at, under)
        elif user_input:
            user_input.click(at, under.id if under else None)
        else:
            app.say(self._prompt() or "One moment.")

    def _right_click(self, app: Shell) -> None:
        """Opens the rules behind a man's card of odds, or else puts down the tool."""
        at = self._clicked(app.gui)
        if self.board.figure_at(at) and isinstance(plan := self._hover.preview_at(at), Plan) and plan.card:
            app.to_rules()
        else:
            self._cancel()

    def _cancel(self) -> bool:
        if "ruler" in self.board.aids.on:
            self.board.aids.toggle("ruler")
            return True
        return self.session.order_input is not None and self.session.order_input.cancel()

    def _back(self) -> None:
        if not self._cancel():
            self.dialog = "menu"

    def _save(self, app: Shell) -> None:
        app.say(f"Saved as {self.session.host.save_copy().name}. Find it under Saved games.", trouble=False)

    def _draw_top_buttons(self, app: Shell, gui: Gui, top: FRect) -> None:
        self.real_table.draw_button(gui, FRect(top.right - 124, 8, 32, 32))
        left, right = widgets.columns(FRect(top.right - 84, 8, 72, 32), 2)
        widgets.button(gui, "help", left, "", self._opener("help"), icon="rules", tip="How to play")
        tip = "Players, saving and leaving (Esc)"
        widgets.button(gui, "menu", right, "", self._opener("menu"), icon="menu", tip=tip)
        gui.key("back", self._back)
        gui.key("rules", app.to_rules)
        gui.key("save", partial(self._save, app))
