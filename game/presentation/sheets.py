"""The shapes in which a rule set describes figures, units and the table to the screen."""

from typing import NamedTuple

from game.presentation.looks import Look
from game.table.geometry import Disc


class SheetItem(NamedTuple):
    """A weapon or another piece of equipment on a figure's sheet."""

    icon: str
    name: str
    status: str = ""
    trouble: bool = False
    ranges: tuple[tuple[float, str], ...] = ()
    """Range rings: each band's reach in centimetres, and its label."""


class Sheet(NamedTuple):
    """A figure's sheet: his look, wounds, equipment and actions."""

    look: Look
    role: str
    lives: int
    wounds: int
    items: tuple[SheetItem, ...]
    actions: int | None
    """The actions that the figure has left, or would start with. It is None where the rules count none."""
    acted: bool
    tokens: tuple[str, ...] = ()
    """The icons of the figure's conditions, such as a jam, which are shown by his base."""
    facts: str = ""
    """A line of text that is shown in place of wounds and actions."""
    idle: str = "waits"
    """A word or two on why he takes no order, for when others of his side do."""


class Banner(NamedTuple):
    """The label that is shown over a unit."""

    figures: tuple[int, ...]
    name: str
    remarks: tuple[tuple[str, str], ...] = ()
    """The remarks on the unit, each an icon and a word or two."""
    lit: bool = False
    alarm: bool = False


class Sign(NamedTuple):
    """A few words on the table, by a place or a man that the game turns on."""

    by: Disc
    words: str


class FaceUpCard(NamedTuple):
    """The card that is face up, where turns go by cards."""

    side: str
    name: str
    left: int
