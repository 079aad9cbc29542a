"""The painted table with where men fall, fire and walk, or what can be seen from a spot; or else a chart."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial

import pygame
from pygame import FRect

from game.playtest.totals import Totals
from game.rules.seat import Seat
from game.rulesets import rule_set
from game.table.geometry import Disc
from game.table.sight import Stance, field_of_view
from game.ui.board.camera import Camera
from game.ui.board.pen import Pen
from game.ui.preview import charts, heat_map
from game.ui.shared.page import Snapshot
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui

MAPS = {
    "falls": "Falls",
    "fire": "Fire",
    "routes": "Routes",
    "sight": "Sight",
    "lead": "The lead",
    "downs": "By whom",
}
DIMMED = (150, 150, 150)

_seen_from = lru_cache(maxsize=8)(field_of_view)


class Maps:
    """The maps and charts of a playtest, with a tab for each."""

    def __init__(self) -> None:
        self.shown = "falls"
        self._painted: tuple[object, pygame.Surface] | None = None

    def set_table(self, sample: Seat) -> None:
        """Takes the table of a sample game, without its figures."""
        state, self._rules = sample.view, rule_set(sample.scenario.rules)
        self._sample, self._camera = sample, Camera(state.table.layout)
        bare = replace(state, figures=tuple(replace(man, status="waiting") for man in state.figures))
        self._snapshot, self._painted = Snapshot(self._rules, bare), None

    def draw(self, gui: Gui, room: FRect, totals: Totals) -> None:
        tabs = widgets.columns(FRect(room.left, room.top, room.width, 36), len(MAPS))
        for tab, (name, label) in zip(tabs, MAPS.items(), strict=True):
            show = partial(setattr, self, "shown", name)
            widgets.button(gui, f"map-{name}", tab, label, show, lit=name == self.shown)
        table = FRect(room.left, room.top + 46, room.width, room.height - 46 - 44)
        caption = FRect(room.left, table.bottom + 6, room.width, 38)
        if chart := charts.CHARTS.get(self.shown):
            chart(gui, table, totals, self._sample.view.sides)
            gui.paragraph(charts.ABOUT[self.shown], caption, theme.BODY, theme.MUTED)
            return
        self._snapshot.draw(gui, table)
        self._camera.frame(gui.pixels(table), margin=0)
        if self.shown == "sight":
            self._draw_sight(gui, caption)
        elif self.shown == "routes":
            sides, layout = self._sample.view.sides, self._camera.layout
            self._overlay(
                gui, len(totals.routes), partial(charts.routes_picture, totals.routes, sides, layout)
            )
            self._draw_caption(gui, caption, charts.ABOUT["routes"], ", under the routes of them all.")
        else:
            self._draw_heat(gui, caption, totals)
        # The picture and the heat map may round to different pixels.
        pygame.draw.rect(gui.surface, theme.LINE, self._camera.table_rect().inflate(2, 2), 2)

    def _overlay(self, gui: Gui, count: int, paint: Callable[[tuple[int, int]], pygame.Surface]) -> None:
        """Dims the table and lays a picture on it, which is painted again when the count changes."""
        mat = self._camera.table_rect()
        depends_on = self.shown, count, mat.size
        if not self._painted or self._painted[0] != depends_on:
            self._painted = depends_on, paint(mat.size)
        gui.surface.fill(DIMMED, mat, pygame.BLEND_RGB_MULT)
        gui.surface.blit(self._painted[1], mat)

    def _draw_heat(self, gui: Gui, caption: FRect, totals: Totals) -> None:
        counts = totals.falls if self.shown == "falls" else totals.fire
        self._overlay(gui, totals.games, partial(heat_map.heat, counts, self._camera.layout))
        scale = FRect(caption.right - 132, caption.top + 4, 96, 10)
        gui.image(heat_map.key(gui.pixels(scale).size), scale.center)
        gui.text("few", (scale.left - 6, scale.centery), theme.SMALL, theme.MUTED, "midright")
        gui.text("many", (scale.right + 6, scale.centery), theme.SMALL, theme.MUTED)
        what = "Where men fall" if self.shown == "falls" else "Where they shoot and throw from"
        words = f"{what}: {counts.total():,} so far."
        self._draw_caption(gui, caption, words, ", under the heat of them all.")

    def _draw_sight(self, gui: Gui, caption: FRect) -> None:
        table, numbers = self._sample.view.table, self._sample.view.rulebook.numbers
        if self._camera.table_rect().collidepoint(gui.mouse):
            x, y = map(round, self._camera.point(gui.mouse))
            pen = Pen(gui.surface, self._camera, gui.scale)
            seen = _seen_from(table, Stance((x, y), numbers.radius()), numbers.foliage)
            pen.tint(seen, theme.DARK, 175, outside=True)
            pen.ghost(Disc((x, y), numbers.radius()))
            words = f"What a man on foot sees from {x},{y} cm" + (", by day." if table.night else ".")
        else:
            words = "Point at the table to see what a man would see from there."
        self._draw_caption(gui, caption, words, ".")

    def _draw_caption(self, gui: Gui, caption: FRect, words: str, of_the_example: str) -> None:
        gui.text(words, (caption.left, caption.top + 9), theme.BODY, theme.MUTED)
        scenario = self._sample.scenario
        if scenario.is_laid_in_play:
            laid = "set this table up differently" if scenario.terrain else "lay a different table"
            warning = f"The players {laid} in each game. This is one example{of_the_example}"
            at = caption.left, caption.top + 28
            gui.text(warning, at, theme.BODY, theme.GOLD, width=caption.width)
