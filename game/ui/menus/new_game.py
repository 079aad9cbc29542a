"""Choosing a scenario, who plays it, and its options."""

from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.host import Host
from game.rules.occupants import HUMAN, LONGEST_NAME, Occupant
from game.rules.scenario.model import Scenario
from game.rules.scenario.options import OptionValue
from game.rulesets import rule_set
from game.rulesets.bots import BOTS, sample
from game.storage import catalogue, scenario_file, settings
from game.ui.menus.surprise import Surprise
from game.ui.shared.handicaps import draw_handicaps, own_options
from game.ui.shared.page import Snapshot, draw_page
from game.ui.shared.real_table_switches import CHECKLIST, REFEREE, Switch, dice_switches, draw_switches
from game.ui.shared.scenario_list import ScenarioList
from game.ui.shared.seat_rows import ROW, WHO_WIDTH, SeatRows
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.screen import Screen, Shell
from game.words import capital, listed


class NewGame(Screen):
    """The new game screen: the list of scenarios, a picture of the chosen one, and its options and seats."""

    opens_dropped_files = True

    def __init__(self, path: Path | None = None, *, is_to_host: bool = False):
        """With a `path`, it opens on that scenario file, which need not be in the list."""
        self._is_to_host = is_to_host
        """Whether the game is for a network, in which case the seats are given out on the next screen."""
        self._list = ScenarioList()
        self._seats: dict[str, Occupant] = {}
        self._shows_forces = self._shows_switches = False
        self._has_checklist = self._has_referee = False
        self._seat_rows = SeatRows(self._seats, self._seats.__setitem__)
        if path:
            self._choose(scenario_file.load(path), path)
        else:
            self._as_last_time()

    def intercept(self, event: pygame.Event) -> bool:
        return self._seat_rows.intercept(event)

    def draw(self, app: Shell, gui: Gui) -> None:
        room = draw_page(app, gui, "Host a game" if self._is_to_host else "New game")
        corner, tip = FRect(room.right - 392, 26, 190, 40), "A new table, with its own forces and goal"
        widgets.button(
            gui, "surprise", corner, "Surprise me", partial(self._surprise_me, app), icon="cards", tip=tip
        )
        self._list.draw(gui, FRect(room.left, room.top, 244, room.height), self._scenario, self._choose)
        middle = FRect(room.left + 264, room.top, 564, room.height)
        self._snapshot.draw(gui, FRect(middle.left, middle.top, middle.width, 376))
        title = self._scenario.title
        gui.text(title, (middle.left, middle.top + 410), theme.Style("title", 26), width=middle.width)
        gui.text(self._about, (middle.left, middle.top + 440), theme.BODY, theme.MUTED, width=middle.width)
        top = middle.top + 458
        if self._warnings:
            warning = f"This file may not play as it should: {'; '.join(self._warnings)}."
            top = gui.paragraph(warning, FRect(middle.left, top, middle.width, 80), colour=theme.DANGER) + 8
        briefing = FRect(middle.left, top, middle.width, middle.bottom - top)
        gui.paragraph(self._scenario.briefing, briefing, theme.PROSE)

        right = FRect(middle.right + 24, room.top, room.right - middle.right - 24, room.height)
        # Options change the number of players, and must not move from under the mouse as they do.
        pitch = min(ROW, (right.height - 150) / (self._most_sides + len(self._options)))
        gui.text("Options", (right.left, right.top + 10), theme.HEADING, theme.GOLD)
        self._draw_options(gui, FRect(right.left, right.top + 32, right.width, pitch))
        players = right.move(0, 42 + pitch * len(self._options))
        gui.text("Players", (players.left, players.top + 10), theme.HEADING, theme.GOLD)
        forces, show = FRect(players.right - WHO_WIDTH, players.top - 4, WHO_WIDTH, 28), self._show_forces
        widgets.button(
            gui, "forces", forces, "Points and handicaps", partial(show, True), lit=self._has_a_handicap
        )
        if self._is_to_host:
            saves = partial(app.to_saves, is_to_host=True)
            widgets.button(gui, "load", corner.move(-202, 0), "Host a save", saves, icon="load")
            sides = f"{capital(listed([side.spoken for side in self._sides]))}. Next you give out the seats."
            gui.paragraph(sides, FRect(players.left, players.top + 36, players.width, 100), theme.PROSE)
        else:
            self._draw_real_table_button(gui, forces.move(-WHO_WIDTH - 8, 0))
            self._seat_rows.draw(gui, players.move(0, 32), self._sides, pitch)
        foot, start = FRect(right.left, right.bottom - 54, right.width, 54), partial(self._start, app)
        label = "Choose the players" if self._is_to_host else "Start the game"
        widgets.button(gui, "finish", foot, label, start, icon="play", lit=True, style=theme.HEADING)
        if self._shows_forces:
            draw_handicaps(gui, self._scenario, self._settings, self._set, partial(show, False))
        if self._shows_switches:
            draw_switches(gui, self._switches(), partial(setattr, self, "_shows_switches", False))

    def _draw_real_table_button(self, gui: Gui, rect: FRect) -> None:
        tip = "Real dice, a checklist of the bots' moves, and a game master"
        show, is_on = partial(setattr, self, "_shows_switches", True), any(s.is_on for s in self._switches())
        widgets.button(gui, "real-table", rect, "At a real table", show, tip=tip, lit=is_on)

    def _switches(self) -> list[Switch]:
        return [
            *dice_switches(self._sides, self._seats, self._seats.__setitem__),
            Switch("checklist", *CHECKLIST, self._has_checklist, partial(setattr, self, "_has_checklist")),
            Switch("has-referee", *REFEREE, self._has_referee, partial(setattr, self, "_has_referee")),
        ]

    def _surprise_me(self, app: Shell) -> None:
        app.visit(Surprise(self._scenario.rules, partial(self._after_a_surprise, app)))

    def _after_a_surprise(self, app: Shell, table: Scenario | None, path: Path | None) -> None:
        """Comes back, with the new table chosen if there is one, and lists any tables that were kept."""
        app.come_back()
        self._list.refresh()
        if path and (name := f"user:{path.stem}") in self._list.scenarios:
            self._list.turn_to(name)
            table = self._list.scenarios[name]
        if table:
            self._choose(table)

    def _show_forces(self, shown: bool) -> None:
        self._shows_forces = shown

    def _draw_options(self, gui: Gui, row: FRect) -> None:
        for option in self._options:
            cell = FRect(row.right - WHO_WIDTH, row.top, WHO_WIDTH, row.height - 8)
            room = cell.left - row.left - 8
            gui.text(option.label, (row.left, cell.centery - 8), theme.LABEL, width=room)
            gui.text(option.about, (row.left, cell.centery + 8), theme.SMALL, theme.MUTED, width=room)
            words = str(option.value).capitalize()
            if isinstance(option.value, bool):
                words = "Yes" if option.value else "No"
            choose = partial(self._set, option.key)
            widgets.stepper(gui, f"option-{option.key}", cell, option.values, option.value, choose, words)
            row = row.move(0, row.height)

    def _as_last_time(self) -> None:
        """Chooses the scenario that was last started, with its seats, or else the first in the list."""
        last, known = settings.current(), self._list.scenarios
        self._choose(known.get(last.last_scenario) or next(iter(known.values())))
        for side, (player, name) in last.last_seats.items() if last.last_scenario in known else ():
            if side in self._seats and player in (HUMAN, *BOTS):
                self._seats[side] = Occupant(player, name[:LONGEST_NAME])

    def _choose(self, scenario: Scenario, path: Path | None = None) -> None:
        files = (catalogue.find(name) for name, each in self._list.scenarios.items() if each is scenario)
        # A generated table has no file until it is kept, and no warnings.
        path = path or next(files, None)
        warnings = scenario_file.warnings(scenario, path) if path else []
        self._warnings = [line.replace(f"{path}:", "line ") for line in warnings]
        self._scenario = scenario
        self._settings: dict[str, OptionValue] = {}
        self._seated: set[str] = set()
        utmost = [{option.key: option.values[-1]} for option in own_options(scenario.choices({}))]
        self._most_sides = max(len(scenario.sides_in_play(each)) for each in ({}, *utmost))
        self._refresh()

    def _set(self, key: str, value: OptionValue) -> None:
        # A setting that cannot be played is refused before anything is changed.
        sample(self._scenario, self._settings | {key: value})
        self._settings[key] = value
        self._refresh()

    def _refresh(self) -> None:
        options = self._scenario.choices(self._settings)
        self._options = [each for each in own_options(options) if len(each.values) > 1]
        self._has_a_handicap = any(option.value for option in options if option.side)
        self._sides = self._scenario.sides_in_play(self._settings)
        self._seat_new_sides()
        rules, shown = rule_set(self._scenario.rules), sample(self._scenario, self._settings).view
        self._snapshot = Snapshot(rules, shown)
        layout, laid = shown.table.layout, self._scenario.is_laid_in_play and not self._scenario.terrain
        unit = rules.unit
        size = f"{layout.width / unit.centimetres:.0f} x {layout.depth / unit.centimetres:.0f}"
        by_players = ", laid by the players" if laid else ""
        self._about = f"{size} {unit.spelt}{by_players}. {rules.source}"

    def _seat_new_sides(self) -> None:
        """Seats any side that has just come into play: a person in the first, and bots in the rest."""
        for side in self._sides:
            if side.id not in self._seated:
                name = self._seats[side.id].name if side.id in self._seats else ""
                self._seats[side.id] = Occupant(HUMAN if side == self._sides[0] else "scripted", name)
        self._seated = {side.id for side in self._sides}

    def _start(self, app: Shell) -> None:
        if self._is_to_host:
            app.to_hosting(self._scenario, self._settings)
            return
        last, seats = settings.current(), ((side.id, self._seats[side.id]) for side in self._sides)
        names = (name for name, each in self._list.scenarios.items() if each is self._scenario)
        last.last_scenario = next(names, "")
        last.last_seats = {side: [seat.player, seat.name] for side, seat in seats}
        host = Host.start(self._scenario, self._settings, self._seats)
        host.has_checklist, host.has_referee = self._has_checklist, self._has_referee
        app.to_game(host)
