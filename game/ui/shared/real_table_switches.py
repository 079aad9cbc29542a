"""The dialog that fits a game to a real table: each side's dice, the checklist, and the game master."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.rules.occupants import Occupant
from game.rules.state import Side
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui

ROW = 44
CHECKLIST = "Checklist", "What the bots do is listed in large type, for you to carry out."
REFEREE = "Game master", "Lets anyone at this computer correct the game. Such a game has no score."


class Switch(NamedTuple):
    """One row of the dialog."""

    id: str
    label: str
    about: str
    is_on: bool
    turn: Callable[[bool], object]
    words: tuple[str, str] = "Off", "On"


def dice_switches(
    sides: Sequence[Side], seats: Mapping[str, Occupant], reseat: Callable[[str, Occupant], object]
) -> list[Switch]:
    def turn(side: str, is_on: bool) -> None:
        reseat(side, replace(seats[side], has_real_dice=is_on))

    about, words = "Who rolls this side's dice.", ("The program's", "Real dice")
    return [
        Switch(
            f"dice-{side.id}", side.name, about, seats[side.id].has_real_dice, partial(turn, side.id), words
        )
        for side in sides
    ]


def draw_switches(gui: Gui, switches: Sequence[Switch], close: Callable[[], object]) -> None:
    room = widgets.dialog(gui, "At a real table", 1040, 170 + ROW * len(switches))
    for place, switch in enumerate(switches):
        row = FRect(room.left, room.top + ROW * place, room.width, ROW - 8)
        gui.text(switch.label, row.midleft, theme.NAME, width=230)
        gui.text(switch.about, (row.left + 240, row.centery), theme.BODY, theme.MUTED, width=row.width - 450)
        cell = FRect(row.right - 200, row.top, 200, row.height)
        widgets.stepper(
            gui, switch.id, cell, (False, True), switch.is_on, switch.turn, switch.words[switch.is_on]
        )
    widgets.button(
        gui,
        "finish",
        FRect(room.centerx - 110, room.bottom - 46, 220, 46),
        "Done",
        close,
        lit=True,
        once=True,
    )
    gui.key("back", close)
