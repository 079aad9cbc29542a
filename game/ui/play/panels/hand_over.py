"""The screen that hides the table while two people change places."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.host import Host
from game.ui.art.emblems import emblem
from game.ui.play.viewer import hiding_sides
from game.ui.shared.page import draw_leather, way_out
from game.ui.toolkit import keys, theme, widgets
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.screen import Shell


def draw_hand_over(app: Shell, gui: Gui, host: Host, side: str, show: Callable[[], None]) -> None:
    draw_leather(gui)
    gui.clear_cache()
    view, (x, y) = host.seat().view, gui.area.center
    gui.image(emblem(view.side(side).colour, gui.px(96)), (x, y - 170))
    called = host.occupants[side].name or view.side(side).spoken
    gui.text(f"Over to {called}", (x, y - 70), theme.BANNER, theme.GOLD, "center", 1100)
    hiders = " and ".join(view.side(hider).spoken for hider in hiding_sides(host))
    lines = [f"The table is covered to keep the hidden men of {hiders} secret."]
    others = [host.occupants[other].name or "the other player" for other in host.people if other != side]
    if side not in hiding_sides(host):
        lines.append("Only what everyone can see will be shown.")
    elif others:
        lines.append(f"Ask {' and '.join(others)} to look away.")
    for row, line in enumerate(lines):
        gui.text(line, (x, y - 12 + 28 * row), theme.PROMPT, anchor="center", width=1100)
    rect = FRect(x - 170, y + 70, 340, 54)
    widgets.button(gui, "uncover", rect, "Show the table", show, icon="eye", lit=True, style=theme.HEADING)
    # The key that ends a turn must not also uncover the next player's secrets.
    advice = f"Click Show the table, or press {keys.cap('uncover')}."
    gui.key("finish", partial(app.say, advice, trouble=False, near=rect))
    leave = FRect(x - 110, y + 146, 220, 40)
    widgets.button(gui, "title", leave, way_out(app), app.leave_game, icon="close")
