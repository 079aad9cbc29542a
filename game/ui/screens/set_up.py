"""Choosing a scenario, who plays it, and its options."""

import secrets
from functools import partial

import pygame
from pygame import FRect

from game.bots import sample
from game.match import Match, Seat, usual_seats
from game.rules.core.options import Value
from game.storage import catalogue
from game.ui import theme, widgets
from game.ui.app import App, Screen
from game.ui.gui import Gui
from game.ui.screens import routes
from game.ui.screens.page import Snapshot, draw_page, draw_pager
from game.ui.seating import ROW, WHO, Seating

LISTED, PITCH = 13, 46


class SetUp(Screen):
    def __init__(self) -> None:
        self._scenarios, self._broken = catalogue.load_all()
        self._page = 0
        self._seats: dict[str, Seat] = {}
        self._seating = Seating(self._seats, self._seats.__setitem__)
        self._choose(next(iter(self._scenarios)))

    def intercept(self, event: pygame.Event) -> bool:
        return self._seating.intercept(event)

    def draw(self, app: App, gui: Gui) -> None:
        room = draw_page(app, gui, "New game")
        self._draw_list(gui, FRect(room.left, room.top, 244, room.height))
        middle = FRect(room.left + 264, room.top, 564, room.height)
        self._snapshot.draw(gui, FRect(middle.left, middle.top, middle.width, 376))
        gui.text(
            self._scenario.title,
            (middle.left, middle.top + 410),
            theme.Style("title", 26),
            width=middle.width,
        )
        gui.text(self._about, (middle.left, middle.top + 440), theme.BODY, theme.MUTED, width=middle.width)
        gui.paragraph(
            self._scenario.briefing,
            FRect(middle.left, middle.top + 458, middle.width, middle.height - 458),
            theme.PROSE,
        )

        right = FRect(middle.right + 24, room.top, room.right - middle.right - 24, room.height)
        pitch = min(ROW, (right.height - 150) / (len(self._sides) + len(self._options)))
        gui.text("Players", (right.left, right.top + 10), theme.HEADING, theme.GOLD)
        self._seating.draw(gui, right.move(0, 32), self._sides, pitch)
        top = right.top + 42 + pitch * len(self._sides)
        gui.text("Options", (right.left, top + 10), theme.HEADING, theme.GOLD)
        self._draw_options(gui, FRect(right.left, top + 32, right.width, pitch))
        start = FRect(right.left, right.bottom - 54, right.width, 54)
        widgets.button(
            gui,
            "finish",
            start,
            "Start the game",
            partial(self._start, app),
            icon="play",
            lit=True,
            style=theme.HEADING,
        )

    def _draw_list(self, gui: Gui, column: FRect) -> None:
        names = list(self._scenarios)
        for row, name in enumerate(names[self._page * LISTED :][:LISTED]):
            rect, chosen = (
                FRect(column.left, column.top + PITCH * row, column.width, PITCH - 3),
                self._scenarios[name] is self._scenario,
            )
            hovered = gui.hot(f"scenario-{name}", rect, partial(self._choose, name))
            gui.box(
                rect,
                theme.CHOSEN if chosen else theme.HOVER if hovered else theme.BUTTON,
                theme.GOLD if chosen else theme.LINE,
            )
            ink = theme.GOLD if chosen else theme.PARCHMENT
            gui.text(
                self._scenarios[name].title,
                (rect.left + 14, rect.top + 14),
                theme.NAME,
                ink,
                width=rect.width - 24,
            )
            players = sum(side.colour >= 0 for side in self._scenarios[name].sides_in_play({}))
            about = f"{name}: " + ("solo" if players == 1 else f"{players} sides")
            gui.text(about, (rect.left + 14, rect.top + 32), theme.SMALL, theme.MUTED, width=rect.width - 24)
        pager = FRect(column.left, column.top + PITCH * LISTED, column.width, 32)
        draw_pager(gui, pager, self._page, -(-len(names) // LISTED), partial(setattr, self, "_page"))
        if self._broken:
            note = FRect(column.left, column.bottom - 48, column.width, 48)
            gui.hot("broken", note, tip=str(self._broken[0]).splitlines()[0])
            gui.paragraph(
                f"{len(self._broken)} of your files cannot be played. Point here to see why.",
                note,
                colour=theme.DANGER,
            )

    def _draw_options(self, gui: Gui, row: FRect) -> None:
        for option in self._options:
            cell = FRect(row.right - WHO, row.top, WHO, row.height - 8)
            room = cell.left - row.left - 8
            gui.text(option.label, (row.left, cell.centery - 8), theme.LABEL, width=room)
            gui.text(option.about, (row.left, cell.centery + 8), theme.SMALL, theme.MUTED, width=room)
            words = (
                ("Yes" if option.value else "No")
                if isinstance(option.value, bool)
                else str(option.value).capitalize()
            )
            widgets.stepper(
                gui,
                f"option-{option.key}",
                cell,
                option.values,
                option.value,
                partial(self._set, option.key),
                words,
            )
            row = row.move(0, row.height)

    def _choose(self, name: str) -> None:
        self._scenario = self._scenarios[name]
        self._settings: dict[str, Value] = {}
        self._refresh()

    def _set(self, key: str, value: Value) -> None:
        self._settings[key] = value
        self._refresh()

    def _refresh(self) -> None:
        self._options = self._scenario.choices(self._settings)
        self._sides = self._scenario.sides_in_play(self._settings)
        self._seats.update(usual_seats(self._sides) | self._seats)
        shown = sample(self._scenario, self._settings)
        self._snapshot = Snapshot(shown.rules, shown.state)
        layout, laid = shown.state.table.layout, self._scenario.is_laid_in_play and not self._scenario.terrain
        self._about = f"{layout.width:.0f} x {layout.depth:.0f} cm" + ", laid by the players" * laid
        self._about += f". {shown.rules.source}"

    def _start(self, app: App) -> None:
        routes.to_game(app, Match(self._scenario, self._settings, secrets.randbelow(10**9), self._seats))
