"""The chat under the log, and the spots that players point at."""

import time
from functools import partial
from itertools import takewhile

import pygame
from pygame import FRect

from game.network.guest import Guest
from game.network.messages import LONGEST_LINE, Said, Say
from game.table.geometry import Point
from game.ui.art.emblems import chart_colour, emblem
from game.ui.board.board import Board
from game.ui.toolkit import keys, theme, widgets
from game.ui.toolkit.gui import LEADING, Gui
from game.ui.toolkit.text_field import TextFields

HEIGHT = 190
POINTED_FOR = 5.0
"""The seconds for which a spot is marked."""
LINE = theme.BODY.size * LEADING


class Chat:
    """The lines that have been said, the one that is being typed, and the marks on the table."""

    def __init__(self, guest: Guest, board: Board):
        self._guest, self._board = guest, board
        self.field = TextFields(LONGEST_LINE)
        self.is_pointing = False
        """Whether the next click on the table points at a spot, and gives no order."""
        self._marks: dict[str | None, tuple[Said, float]] = {}
        """The spot at which each side last pointed, and when."""
        self._last_seen: Said | None = None
        self._scrolled = 0

    @property
    def marks(self) -> list[Said]:
        return [said for said, since in self._marks.values() if time.monotonic() < since + POINTED_FOR]

    def update(self) -> None:
        said = self._guest.client.said
        if said and said[-1] is not self._last_seen:
            new = [*takewhile(lambda each: each is not self._last_seen, reversed(said))][::-1]
            self._marks |= {each.side: (each, time.monotonic()) for each in new if each.at}
            self._last_seen, self._scrolled = said[-1], 0

    def scroll(self, lines: int) -> None:
        self._scrolled = max(0, self._scrolled + lines)

    def point_at(self, spot: Point) -> None:
        layout, self.is_pointing = self._board.timeline.view.table.layout, False
        at = [min(max(0.0, spot[0]), layout.width), min(max(0.0, spot[1]), layout.depth)]
        self._guest.client.request(Say(at=at))

    def draw(self, gui: Gui, rect: FRect) -> None:
        gui.mark_dirty(rect)
        gui.box(rect, theme.DARK, radius=0)
        gui.divider(rect.left + 10, rect.top, rect.width - 20)
        room = rect.inflate(-20, -12)
        gui.text("Chat", (room.left + 2, room.top + 12), theme.HEADING)
        point, tip = FRect(room.right - 92, room.top, 92, 26), "Shows everyone the spot that you click next"
        toggle = partial(self._begin_pointing, gui)
        widgets.button(gui, "point", point, "Point", toggle, icon="pointer", tip=tip, lit=self.is_pointing)
        field = FRect(room.left, room.bottom - 30, room.width, 30)
        self._draw_lines(gui, FRect(room.left, room.top + 30, room.width, field.top - room.top - 34))
        self.field.draw(gui, "chat", field, "", self._say, keys.hinted("Say something", "chat"))

    def draw_marks(self, gui: Gui, table: FRect) -> None:
        """Rings each spot that has just been pointed at. One that is out of view is marked at the edge."""
        for said in self.marks:
            x, y = said.at or (0, 0)
            ring = FRect(0, 0, 0, 0).move_to(center=gui.points(self._board.camera.pixel((x, y))))
            ring = ring.clamp(table.inflate(-120, -110))
            colour = chart_colour(self._colour_of(said.side)) if said.side else theme.WHITE
            for shade, width in (theme.DARK, 7), (colour, 4):
                radius = gui.px(22 + self._board.timeline.pulse + width / 2)
                pygame.draw.aacircle(gui.surface, shade, gui.pixels(ring).center, radius, gui.px(width))
            widgets.tag(gui, self._name_of(said.side), (ring.centerx, ring.centery - 36))

    def _draw_lines(self, gui: Gui, room: FRect) -> None:
        rows, lines = int(room.height / LINE), list[tuple[str, Said | None]]()
        for said in (each for each in reversed(self._guest.client.said) if each.words):
            first, *rest = gui.wrap(f"{self._name_of(said.side)}: {said.words}", theme.BODY, room.width - 20)
            lines[:0] = [(first, said), *((line, None) for line in rest)]
            if len(lines) >= rows + self._scrolled:
                break
        self._scrolled = max(0, min(self._scrolled, len(lines) - rows))
        for row, (line, speaker) in enumerate(lines[: len(lines) - self._scrolled][-rows:]):
            y = room.top + LINE * (row + 0.5)
            if speaker and speaker.side:
                gui.image(emblem(self._colour_of(speaker.side), gui.px(15)), (room.left + 8, y))
            gui.text(line, (room.left + 20, y), theme.BODY, width=room.width - 20)

    def _begin_pointing(self, gui: Gui) -> None:
        """Points at once if the mouse is over the table, as it may be when the key is pressed."""
        if spot := self._board.pointed(gui):
            self.point_at(spot)
        else:
            self.is_pointing = not self.is_pointing

    def _say(self, words: str) -> None:
        if words:
            self._guest.client.request(Say(words=words))

    def _name_of(self, side: str | None) -> str:
        if side is None:
            return "The host"
        return self._guest.occupants[side].name or self._board.timeline.view.side(side).short_name

    def _colour_of(self, side: str | None) -> int:
        return self._board.timeline.view.side(str(side)).colour
