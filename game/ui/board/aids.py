"""The measuring aids: a figure's sight, a ruler, range rings, and the terrain as the rules see it."""

import math
import time
from typing import Any

from pygame import FRect

from game.rules.state import Figure, State
from game.rulesets.ruleset import RuleSet
from game.table.geometry import Disc, Point, bearing, between, circle, step, tenths
from game.table.regions import Region
from game.table.sight import field_of_view, sight
from game.ui.board.backdrop import LEGEND, draw_outlines
from game.ui.board.pen import Pen
from game.ui.toolkit import keys, theme, widgets
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.units import with_preferred_unit

AIDS = {
    "eye": "Shade what a figure can see; point at any figure. Tap the key, or hold it",
    "ruler": "A free ruler; click or drag to measure. Tap the key, or hold it",
    "rings": "Range rings; point at any figure",
    "outline": "Outline the terrain as the rules see it",
}
HELD = 0.35
"""A key that is down for more than these seconds shows its aid only while it is down."""


class Aids:
    """Which aids are on, and what they show."""

    def __init__(self, rules: RuleSet):
        self._rules = rules
        self.on: dict[str, float] = {}
        """When each aid that is on was turned on."""
        self.seen: Region | None = None
        self._in_sight: list[Figure] = []
        self._seen_by: object = None
        self._anchor: Point | None = None

    def toggle(self, aid: str) -> None:
        if self.on.pop(aid, None) is None:
            self.on[aid] = time.monotonic()
        self._anchor = None

    def release(self, key: str) -> None:
        for aid, since in list(self.on.items()):
            if keys.bound(aid) == key and time.monotonic() - since > HELD:
                self.toggle(aid)

    def press(self, point: Point) -> bool:
        """Starts the ruler at a point, and returns whether the ruler is on."""
        self._anchor = point
        return "ruler" in self.on

    def look(self, view: State[Any], subject: Figure | None) -> None:
        """Works out what the subject sees. It queries the table, so no bot may be thinking meanwhile."""
        if "eye" not in self.on or subject is None:
            self.seen, self._seen_by, self._in_sight = None, None, []
        elif self._seen_by != (subject.id, view.standing, view.table):
            self._seen_by = subject.id, view.standing, view.table
            stance, foliage = view.figures[subject.id].stance, view.rulebook.numbers.foliage
            self.seen = field_of_view(view.table, stance, foliage)
            self._in_sight = [
                other for other in view.standing if sight(view.table, stance, other.stance, foliage).visible
            ]

    def draw(self, gui: Gui, pen: Pen, view: State[Any], subject: Figure | None, weapon: int | None) -> None:
        if "outline" in self.on:
            draw_outlines(pen)
        for figure in self._in_sight:
            pen.badge(figure.base, "eye", theme.SKY, theme.DARK)
        if "rings" in self.on and subject:
            self._draw_rings(gui, pen, view, subject, weapon)
        if "ruler" in self.on and pen.camera.view.collidepoint(gui.mouse):
            end = pen.camera.point(gui.mouse)
            start = self._anchor = self._anchor or end
            pen.line((start, end), theme.WHITE)
            pen.dot(start, theme.WHITE, 3.5)
            unit, (x, y) = self._rules.unit, gui.points(pen.camera.pixel(between(start, end, 0.5)))
            label = f"{tenths(math.dist(start, end) / unit.centimetres):.1f} {unit.name}"
            widgets.tag(gui, with_preferred_unit(label), (x, y - 16), theme.WHITE)
        if "outline" in self.on:
            _draw_legend(gui, gui.points(pen.camera.view.bottomleft))

    def _draw_rings(self, gui: Gui, pen: Pen, view: State[Any], subject: Figure, weapon: int | None) -> None:
        items = self._rules.sheet(view, subject.id).items
        guns = [item for index, item in enumerate(items) if item.ranges and weapon in (None, index)]
        layout, unit, (x, y) = view.table.layout, self._rules.unit, subject.at
        # On a slant towards the far corner, the labels stay on the table and clear of each other.
        slant = math.copysign(4, layout.width / 2 - x), math.copysign(3, layout.depth / 2 - y)
        for reach, band in guns[0].ranges if guns else ():
            disc = Disc(subject.at, subject.radius + reach)
            ring = circle(*disc, sides=72)
            pen.line((*ring, ring[0]), theme.WHITE, 1.8)
            at = step(disc.at, bearing((0, 0), slant), disc.radius)
            label = f"{band} to {tenths(reach / unit.centimetres):g} {unit.name}"
            if layout.holds(at, gui.px(12) / pen.camera.scale):
                widgets.tag(gui, with_preferred_unit(label), gui.points(pen.camera.pixel(at)))


def _draw_legend(gui: Gui, corner: Point) -> None:
    rect = FRect(corner[0] + 26, corner[1] - 26 - 20 * len(LEGEND) - 12, 168, 20 * len(LEGEND) + 12)
    gui.box(rect, theme.DARK, theme.LINE)
    for row, (words, colour) in enumerate(LEGEND.items()):
        gui.box(FRect(rect.left + 10, rect.top + 14 + 20 * row, 18, 4), colour, radius=0)
        gui.text(words, (rect.left + 36, rect.top + 16 + 20 * row), theme.SMALL)
