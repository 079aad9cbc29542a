"""What two people see as they change places: the new player's name, or a screen that hides the table."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.host import Host
from game.ui.art.emblems import emblem
from game.ui.play.session import Session
from game.ui.shared.page import draw_leather, way_out
from game.ui.toolkit import keys, theme, widgets
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.screen import Shell

ANNOUNCED = 1.3
"""The seconds for which a change of player is announced."""


def draw_hand_over(app: Shell, gui: Gui, host: Host, side: str, show: Callable[[], None]) -> None:
    draw_leather(gui)
    gui.clear_cache()
    view, (x, y) = host.seat().view, gui.area.center
    gui.image(emblem(view.side(side).colour, gui.px(96)), (x, y - 170))
    called = host.occupants[side].name or view.side(side).spoken
    gui.text(f"Over to {called}", (x, y - 70), theme.BANNER, theme.GOLD, "center", 1100)
    lines = [f"The table is covered to keep the hidden men of {view.side(side).spoken} secret."]
    others = [host.occupants[other].name or "the other player" for other in host.people if other != side]
    if others:
        lines.append(f"Ask {' and '.join(others)} to look away until they are off the screen again.")
    for row, line in enumerate(lines):
        gui.text(line, (x, y - 12 + 28 * row), theme.PROMPT, anchor="center", width=1100)
    rect = FRect(x - 170, y + 70, 340, 54)
    widgets.button(gui, "uncover", rect, "Show the table", show, icon="eye", lit=True, style=theme.HEADING)
    # The key that ends a turn must not also uncover the next player's secrets.
    advice = f"Click Show the table, or press {keys.cap('uncover')}."
    gui.key("finish", partial(app.say, advice, trouble=False, near=rect))
    leave = FRect(x - 110, y + 146, 220, 40)
    widgets.button(gui, "title", leave, way_out(app), app.leave_game, icon="close")


def forget_the_pointer(app: Shell, table: FRect) -> None:
    """Takes the mouse and any notice away from where hidden men have just been shown."""
    app.clear_notice()
    if table.collidepoint(app.gui.points(app.gui.mouse)):
        app.gui.mouse = app.gui.pixels(table).centerx, 0
        pygame.mouse.set_pos(app.gui.mouse)


def draw_stop_button(gui: Gui, roster: FRect, session: Session) -> None:
    """Draws the switch by which a person asks for his hidden men's cards, while he has such men."""
    view = session.board.timeline.logged_view
    if view.round and any(man.hidden and man.side in session.host.people for man in view.figures):
        is_on = session.stops_for_hidden_men
        label = "Let hidden cards pass" if is_on else "Stop at hidden cards"
        tip = "Hidden units follow their standing orders, unless the game stops at their cards for new ones"
        rect = FRect(roster.left + 8, roster.bottom - 66, roster.width - 16, 58)
        widgets.button(gui, "wake", rect, label, session.toggle_stopping, icon="wake", tip=tip, lit=is_on)


def draw_new_player(gui: Gui, table: FRect, session: Session) -> None:
    """For a moment, names the person who is to take the mouse from another."""
    side, since = session.new_player
    if (
        side
        and session.host.deciding == side
        and session.board.timeline.now < since + ANNOUNCED * session.board.timeline.speed
    ):
        taking = session.seat.view.side(side)
        words = f"Over to {session.host.occupants[side].name or taking.spoken}"
        width = min(table.width - 120, gui.width_of(words, theme.BANNER))
        rect = FRect(0, 0, width + 96, 64).move_to(midtop=(table.centerx, table.top + 100))
        gui.box(rect, theme.DARK, theme.GOLD, 12)
        gui.image(emblem(taking.colour, gui.px(40)), (rect.left + 38, rect.centery))
        gui.text(words, (rect.left + 70, rect.centery), theme.BANNER, theme.GOLD, width=width + 2)
