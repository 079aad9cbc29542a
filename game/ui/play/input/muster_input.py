"""The muster: a person buys his force from an army list, and sees which limit it breaks."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from game.presentation.orders import Buying
from game.rules.engine import Command
from game.rules.state import State
from game.ui.art.figures.sprites import portrait
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui

WIDTH, ROW = 860, 60
MOST_OF_A_KIND = 120


class MusterInput:
    """The force chosen so far, and its panel. It lasts for one decision of the Buying shape."""

    def __init__(self, view: State[Any], orders: Buying, submit: Callable[[tuple[Command, ...]], None]):
        assert view.decision
        self.orders, self._side, self._submit = orders, view.side(view.decision.seat), submit
        self.counts = list(orders.ready_made)

    @property
    def broken(self) -> tuple[str, ...]:
        return self.orders.broken(tuple(self.counts))

    @property
    def advice(self) -> str:
        if tuple(self.counts) == self.orders.ready_made:
            return "This is the ready-made force. Click Muster to take it."
        return "Muster takes this force. Ready-made throws away your changes."

    def reset(self) -> None:
        self.counts[:] = self.orders.ready_made

    def buy(self) -> None:
        self._submit((self.orders.buy(tuple(self.counts)),))

    def draw(self, gui: Gui, area: FRect) -> None:
        lines, broken = self.orders.lines, self.broken
        pitch = min(ROW, (area.height - 204) // len(lines))
        panel = FRect(area.center, (0, 0)).inflate(WIDTH, 160 + pitch * len(lines))
        gui.hotspot("muster", panel)
        gui.box(panel, theme.LEATHER, theme.GOLD, 10)
        room = panel.inflate(-48, -28)
        gui.text(self._side.name, (room.left, room.top + 20), theme.Style("title", 26), theme.GOLD, width=440)
        spent = sum(line.points * count for line, count in zip(lines, self.counts, strict=True))
        colour = theme.DANGER if spent > self.orders.points else theme.PARCHMENT
        total = f"{sum(self.counts)} figures, {spent} of {self.orders.points} points"
        gui.text(total, (room.right, room.top + 22), theme.ODDS, colour, "midright")
        for index in range(len(lines)):
            self._draw_line(gui, FRect(room.left, room.top + 50 + pitch * index, room.width, pitch), index)
        foot = FRect(room.left, room.bottom - 70, room.width, 46)
        gui.divider(foot.left, foot.top - 10, foot.width)
        limits = " ".join(broken or self.orders.limits)
        gui.paragraph(limits, foot, theme.PROSE, theme.DANGER if broken else theme.MUTED)
        gui.text(self.advice, (room.right, room.bottom - 10), theme.LABEL, theme.GOLD, "midright")

    def _draw_line(self, gui: Gui, row: FRect, index: int) -> None:
        line, count, y = self.orders.lines[index], self.counts[index], row.centery
        gui.divider(row.left, row.top, row.width)
        gui.image(portrait(line.look, self._side.colour, gui.px(row.height - 8)), (row.left + 26, y))
        colour = theme.PARCHMENT if count else theme.MUTED
        lift = min(10, row.height / 4 - 0.5)
        gui.text(line.name, (row.left + 62, y - lift), theme.NAME, colour, width=320)
        gui.text(line.stats, (row.left + 392, y - lift), colour=colour)
        gui.text(line.remarks, (row.left + 62, y + lift + 1), theme.SMALL, theme.MUTED, width=row.width - 210)
        gui.text(f"{line.points} pts", (row.right - 160, y - lift), theme.LABEL, colour, "midright")
        choose, cell = partial(self.counts.__setitem__, index), FRect(row.right - 136, y - 16, 136, 32)
        widgets.stepper(gui, f"recruit-{index}", cell, range(MOST_OF_A_KIND), count, choose, str(count))
