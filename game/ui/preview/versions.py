"""Versions of a scenario side by side, each with what differs, its wins and a picture."""

import math
from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect, Surface

from game.playtest.balance.balancing import Balancing
from game.playtest.balance.trial import Trial
from game.playtest.balance.version import Version
from game.playtest.report import hours_of, mean_rounds
from game.playtest.statistics import interval
from game.rules.objectives.kinds import HoldZone
from game.table.geometry import Path
from game.ui.art.emblems import chart_colour, colour, emblem
from game.ui.board.background_painter import COARSE, coarse_painting
from game.ui.board.camera import Camera
from game.ui.board.pen import Pen
from game.ui.preview import charts
from game.ui.preview.findings import draw_share
from game.ui.preview.maps import DIMMED
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import LEADING, Gui

TABS = {"table": "What differs", "routes": "Routes", "lead": "The lead", "downs": "Who downs whom"}
ON_THE_TABLE = (
    "Zones are in their sides' colours. What is moved is lit, and a broken line shows where it was."
)
MOST_LINES, FOOT = 6, 84
"""The lines for a version's changes in words, and the height of what lies under its wins."""


class Versions:
    """A column for the scenario as it is and one for each offer, under a row of tabs."""

    def __init__(self, toggle: Callable[[Version], None]):
        self.shown, self._toggle = "table", toggle
        self._pictures: dict[int, tuple[object, Surface]] = {}

    def draw(
        self, gui: Gui, room: FRect, run: Balancing, applied: Version | None, why_not: str | None
    ) -> None:
        tabs = widgets.columns(FRect(room.left, room.top, room.width, 36), len(TABS))
        for tab, (name, label) in zip(tabs, TABS.items(), strict=True):
            show = partial(setattr, self, "shown", name)
            widgets.button(gui, f"versions-{name}", tab, label, show, lit=name == self.shown)
        about = charts.ABOUT.get(self.shown, ON_THE_TABLE)
        gui.text(about, (room.left, room.top + 52), theme.BODY, theme.MUTED, width=room.width)
        trials = [run.original, *run.offers]
        cards = widgets.columns(
            FRect(room.left, room.top + 70, room.width, room.height - 70), max(2, len(trials))
        )
        lines = max(len(gui.wrap(" ".join(t.version.words), theme.BODY, cards[0].width - 20)) for t in trials)
        for place, (trial, card) in enumerate(zip(trials, cards, strict=False)):
            fresh = run.confirmation
            is_confirmed = bool(fresh and fresh.games and fresh.version is trial.version)
            gui.box(card, theme.CARD, theme.GOLD if trial.version is applied else theme.LINE)
            inner = card.inflate(-20, -16)
            below = _draw_changes(gui, inner, place, trial.version, min(lines, MOST_LINES))
            self._draw_games(gui, below, place, run, fresh if fresh and is_confirmed else trial)
            if place:
                is_applied, button = (
                    trial.version is applied,
                    FRect(inner.left, inner.bottom - 38, inner.width, 38),
                )
                label, icon = ("Undo", "undo") if is_applied else ("Apply", "done")
                toggle = partial(self._toggle, trial.version)
                widgets.button(
                    gui,
                    f"apply-{place}",
                    button,
                    label,
                    toggle,
                    icon=icon,
                    why_not=why_not,
                    lit=place == 1,
                    once=True,
                )

    def _draw_games(self, gui: Gui, room: FRect, place: int, run: Balancing, trial: Trial) -> None:
        sides, totals, wins = run.start.sides, trial.totals, run.target.wins(trial.totals)
        pitch, games = min(26, 130 / len(wins)), sum(wins.values())
        top = room.bottom - FOOT - pitch * len(wins)
        picture = FRect(room.left, room.top, room.width, top - 8 - room.top)
        if chart := charts.CHARTS.get(self.shown):
            chart(gui, picture, totals, sides)
        else:
            self._draw_table(gui, picture, place, run, trial)
        if not games:
            return
        for row, side in enumerate(map(run.start.side, wins)):
            line = FRect(room.left, top + row * pitch, room.width, pitch)
            gui.image(emblem(side.colour, gui.px(min(20, pitch))), (line.left + 10, line.centery))
            bar, share = FRect(line.left + 26, line.centery - 5, line.width - 70, 10), wins[side.id] / games
            draw_share(gui, bar, share, interval(wins[side.id], games), chart_colour(side.colour))
            gui.text(f"{share:.0%}", line.midright, theme.LABEL, anchor="midright")
            gui.hotspot(
                f"share-{place}-{side.id}", line, tip=f"{side.name}: {wins[side.id]} of {games} wins."
            )
        played = f"{totals.games} {'fresh ' * (trial is run.confirmation)}games"
        length = f"{mean_rounds(totals):.1f} rounds, about {hours_of(totals)['mean']:.1f} hours"
        for row, text in enumerate((played, length)):
            gui.text(text, (room.left, room.bottom - FOOT + 12 + 18 * row), theme.SMALL, theme.MUTED)

    def _draw_table(self, gui: Gui, rect: FRect, place: int, run: Balancing, trial: Trial) -> None:
        layout = trial.version.scenario.starting_table.layout
        camera, routes = Camera(layout), trial.totals.routes if self.shown == "routes" else []
        camera.frame(gui.pixels(rect), margin=0)
        mat = camera.table_rect()
        depends_on = layout, mat.size, routes and (trial, len(routes))
        if self._pictures.get(place, (None,))[0] != depends_on:
            painting = coarse_painting(layout, math.sqrt(COARSE / (layout.width * layout.depth)))
            picture = pygame.transform.smoothscale(painting.ground, mat.size)
            picture.fill(DIMMED, special_flags=pygame.BLEND_RGB_MULT)
            picture.blit(charts.routes_picture(routes, run.start.sides, layout, mat.size))
            self._pictures[place] = depends_on, picture
        gui.surface.blit(self._pictures[place][1], mat)
        if self.shown == "table":
            pen, was, now = (
                Pen(gui.surface, camera, gui.scale),
                _outlines(run.original.version),
                _outlines(trial.version),
            )
            for (old, _), (new, shade) in zip(was, now, strict=True):
                if old != new:
                    pen.line(old, theme.PARCHMENT, 1, dashed=True)
                    pen.line(new, shade or theme.GOLD, 3)
                elif shade:
                    pen.line(new, shade, 1.5)


def _draw_changes(gui: Gui, room: FRect, place: int, version: Version, lines: int) -> FRect:
    """Draws a version's title and its changes in so many lines, and returns the room below them."""
    title = ("As it is", "The best change", "Another", "A third")[place]
    gui.text(title, (room.left, room.top + 12), theme.HEADING, theme.GOLD)
    words = " ".join(version.words)
    box = FRect(room.left, room.top + 30, room.width, lines * theme.BODY.size * LEADING + 6)
    gui.paragraph(words, box, theme.BODY)
    gui.hotspot(f"changes-{place}", box, tip=words)
    return FRect(room.left, box.bottom, room.width, room.bottom - box.bottom)


def _outlines(version: Version) -> list[tuple[Path, theme.Colour | None]]:
    """All that a change may move, in a fixed order. Zones have colours, and are drawn even if they stay."""
    scenario, variations = version.scenario, version.variations
    zones = [
        (zone, colour(s.colour)) for s in variations.sides.values() for _, zone in variations.zones(s.id)
    ]
    zones += ((each.zone.outline, theme.WHITE) for each in scenario.objectives if isinstance(each, HoldZone))
    return [
        *((spec.line, None) for spec in scenario.terrain),
        *(((*zone, zone[0]), shade) for zone, shade in zones),
    ]
