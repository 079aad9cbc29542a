"""The news of a player's losses, and the banners for a goal, a leader's fall or another turn of events."""

from collections.abc import Sequence
from typing import Any

from pygame import FRect

from game.presentation.log import Note
from game.rules.state import State
from game.ui.art.emblems import emblem
from game.ui.board.tags.free_space import FreeSpace
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import LEADING, Gui

SECONDS = 6.0
MOST = 2
"""How many banners are shown at once. The rest wait their turn."""
STYLE = theme.Style("bold", 19)
WIDEST, NEWS_WIDEST = 720, 700
NEWS_CLEARANCE = 105
"""The points above and below the news within which a move's label could lie under it."""


class Headlines:
    """The log's headlines that have yet to be read. Skipping and a faster animation do not shorten them."""

    def __init__(self, log: Sequence[Note]):
        self._count = sum(bool(note.headline) for note in log)
        self._waiting: list[tuple[Note, float]] = []
        """Each headline's note, and the seconds that it has left."""

    @property
    def shown(self) -> list[Note]:
        return [note for note, _ in self._waiting[:MOST]]

    def update(self, log: Sequence[Note], seconds: float) -> None:
        # Every side's log has the same headlines, so their count holds across a hand-over.
        told = [note for note in log if note.headline]
        if len(told) < self._count:
            self._waiting.clear()
        aged = ((note, left - seconds * (place < MOST)) for place, (note, left) in enumerate(self._waiting))
        self._waiting = [each for each in aged if each[1] > 0]
        self._waiting += ((note, SECONDS) for note in told[self._count :])
        self._count = len(told)

    def draw(self, gui: Gui, area: FRect, space: FreeSpace, view: State[Any]) -> list[FRect]:
        """Draws the banners in the lowest free space of an area, and returns their rectangles."""
        rects = list[FRect]()
        for note in reversed(self.shown):
            lines = gui.wrap(note.headline, STYLE, min(WIDEST, area.width - 160))
            width = max(gui.width_of(line, STYLE) for line in lines) + 2
            rect = FRect(0, 0, width + 70, len(lines) * STYLE.size * LEADING + 20)
            bottom = rects[-1].top if rects else area.bottom
            rects.append(rect := space.at_or_above(rect.move_to(midbottom=(area.centerx, bottom - 8))))
            # A banner gives way to a player who wants to see what is under it.
            if rect.collidepoint(gui.points(gui.mouse)):
                continue
            gui.box(rect, theme.PARCHMENT, theme.DARK, 10)
            if note.side:
                gui.image(emblem(view.side(note.side).colour, gui.px(30)), (rect.left + 28, rect.centery))
            gui.paragraph(
                note.headline, FRect(rect.left + 54, rect.top + 10, width, rect.height), STYLE, theme.DARK
            )
        return rects


def draw_news(gui: Gui, area: FRect, space: FreeSpace, news: str, *, is_pointing: bool) -> list[FRect]:
    """Draws any news in the lowest free space of an area, unless the player points near it.

    Returns the rectangle of what it drew.
    """
    if not news:
        return []
    rect = space.at_or_above(widgets.bubble_over(gui, news, FRect(area.midbottom, (0, 0)), NEWS_WIDEST))
    if is_pointing and abs(gui.points(gui.mouse)[1] - rect.centery) < NEWS_CLEARANCE:
        return []
    return [widgets.bubble(gui, news, FRect(rect.centerx, rect.bottom + 8, 0, 0), theme.DANGER, NEWS_WIDEST)]
