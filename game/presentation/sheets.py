"""What can be read off the table, in shapes that the screen knows."""

from typing import NamedTuple

from game.presentation.looks import Look
from game.table.geometry import Disc


class Item(NamedTuple):
    icon: str
    name: str
    status: str = ""
    trouble: bool = False
    ranges: tuple[tuple[float, str], ...] = ()
    """Range rings: each band's reach in centimetres, and its label."""


class Sheet(NamedTuple):
    """What can be read off a figure."""

    look: Look
    role: str
    lives: int
    wounds: int
    items: tuple[Item, ...]
    actions: int | None
    """Those left, or those that he would start with; None where the rules count none."""
    acted: bool
    tokens: tuple[str, ...] = ()
    """The icons of what ails him, shown by his base."""
    facts: str = ""
    """Stands in place of wounds and actions."""


class Banner(NamedTuple):
    """What flies over a unit."""

    figures: tuple[int, ...]
    name: str
    remarks: tuple[tuple[str, str], ...] = ()
    """Each an icon and a word or two."""
    lit: bool = False
    alarm: bool = False


class Sign(NamedTuple):
    """A few words on the table, by a place or a man that the game turns on."""

    by: Disc
    words: str


class Deal(NamedTuple):
    """The card that is face up, where turns go by cards."""

    side: str
    name: str
    left: int
