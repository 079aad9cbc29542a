"""Places and draws the short list of what the other sides last did, and the number by each one's arrow."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.table.geometry import Disc
from game.ui.art import emblems
from game.ui.board.camera import Camera
from game.ui.board.deeds import Deed
from game.ui.board.tags.free_space import GAPS, FreeSpace, draw_tie
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Gui

HEADING = "What the enemy last did"
ROW, NUMBER, PAD = 18, 15, 6
WIDEST = 400
"""The most points that a deed's words may take."""


class PlacedNumber(NamedTuple):
    """A deed's number on the table, with its rectangle and the head of its arrow."""

    number: int
    rect: FRect
    subject: FRect


class DeedList:
    """The list, in a corner of the view that is free of men, and its numbers."""

    def __init__(self, gui: Gui, camera: Camera, space: FreeSpace, deeds: Sequence[Deed]):
        self._deeds, self.numbers = deeds, list[PlacedNumber]()
        self.rect = _corner(gui, space, deeds) if deeds else None
        for number, deed in enumerate(deeds if self.rect else (), 1):
            head = camera.box(gui, Disc(deed.trace.path[-1], 0), 6)
            if space.area.contains(head) and (rect := space.near(head, (NUMBER, NUMBER), GAPS[:9])):
                self.numbers.append(PlacedNumber(number, rect, head))

    @property
    def rects(self) -> list[FRect]:
        return [*filter(None, [self.rect]), *(each.rect for each in self.numbers)]

    def draw_ties(self, gui: Gui) -> None:
        for _, rect, subject in self.numbers:
            draw_tie(gui, rect, subject, theme.DANGER)

    def draw(self, gui: Gui) -> None:
        for number, rect, _ in self.numbers:
            _draw_number(gui, number, rect)
        # The list gives way to a player who wants to see what is under it.
        if not self.rect or self.rect.inflate(24, 24).collidepoint(gui.points(gui.mouse)):
            return
        gui.box(self.rect, theme.DARK, theme.DANGER, 4)
        left, y = self.rect.left + PAD, self.rect.top + PAD / 2 + ROW / 2
        gui.text(HEADING, (left, y), theme.TAG, theme.DANGER)
        for number, deed in enumerate(self._deeds, 1):
            y += ROW
            _draw_number(gui, number, FRect(left, y - NUMBER / 2, NUMBER, NUMBER))
            gui.image(emblems.emblem(deed.colour, gui.px(15)), (left + 27, y))
            gui.text(deed.words, (left + 38, y), theme.TAG, width=WIDEST)


def _corner(gui: Gui, space: FreeSpace, deeds: Sequence[Deed]) -> FRect | None:
    widest = max(gui.width_of(words, theme.TAG) for words in (HEADING, *(deed.words for deed in deeds)))
    size, area = (
        (min(widest, WIDEST) + 38 + 2 * PAD, ROW * (len(deeds) + 1) + PAD),
        space.area.inflate(-8, -8),
    )
    corners = FRect(area.topleft, size), FRect((0, 0), size).move_to(topright=area.topright)
    places = (corner.move(0, down) for down in range(0, int(area.height - size[1]), 12) for corner in corners)
    return space.first_of(places)


def _draw_number(gui: Gui, number: int, rect: FRect) -> None:
    gui.box(rect, theme.DANGER, theme.DARK, 2)
    gui.text(str(number), rect.center, theme.TAG, theme.DARK, "center")
