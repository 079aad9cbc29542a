"""The dialog that shows each side's points, and makes a side stronger or weaker."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from pygame import FRect

from game.rules.scenario.model import Scenario
from game.rules.scenario.options import Option, OptionValue
from game.ui.art.emblems import emblem
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui
from game.words import counted, lowered

ROW = 46


def own_options(options: Iterable[Option]) -> list[Option]:
    """The options other than the handicaps."""
    return [option for option in options if not option.side]


def draw_handicaps(
    gui: Gui,
    scenario: Scenario,
    settings: Mapping[str, OptionValue],
    choose: Callable[[str, OptionValue], object],
    close: Callable[[], object],
) -> None:
    sides, points = scenario.sides_in_play(settings), scenario.force_points(settings)
    options = {option.side: option for option in scenario.choices(settings) if option.side}
    room = widgets.dialog(gui, "Forces", 680, 210 + ROW * len(sides))
    handicap = lowered(next(iter(options.values())).about)
    about = f"Points measure what each side's men are worth. A handicap gives one side {handicap}"
    gui.paragraph(about, FRect(room.topleft, (room.width, 40)), theme.BODY, theme.MUTED)
    for index, side in enumerate(sides):
        row = FRect(room.left, room.top + 48 + ROW * index, room.width, ROW - 8)
        gui.image(emblem(side.colour, gui.px(24)), (row.left + 12, row.centery))
        gui.text(side.name, (row.left + 32, row.centery), theme.NAME, width=row.width - 340)
        worth = counted(points[side.id], "point")
        gui.text(worth, (row.right - 200, row.centery), theme.LABEL, theme.GOLD, "midright")
        if option := options.get(side.id):
            cell, change = FRect(row.right - 184, row.top, 184, row.height), partial(choose, option.key)
            words = f"{option.value:+}" if option.value else "No handicap"
            widgets.stepper(gui, f"option-{option.key}", cell, option.values, option.value, change, words)
    widgets.button(gui, "finish", FRect(room.centerx - 110, room.bottom - 44, 220, 44), "OK", close, lit=True)
    gui.key("back", close)
