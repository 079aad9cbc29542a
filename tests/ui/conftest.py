"""Fixtures that open screens and games in a window."""

from dataclasses import replace

import pygame
import pytest

from game.host import Host
from game.rules.match import Match
from game.rules.occupants import usual_seats
from game.rules.record import Entry
from game.rulesets.gold.rules.state import Turn
from game.rulesets.gold.rules.turn import EndOfRound, NewRound
from game.storage import catalogue
from game.ui.art.terrain.painter import Painting
from game.ui.board import background_painter
from game.ui.editor import table_view
from game.ui.play.screen import GameScreen
from game.ui.toolkit import memory
from tests.ui.driver import Driver


@pytest.fixture
def drive():
    """Opens a screen in a window, and shuts it afterwards."""
    drivers = []

    def open_screen(screen, **more):
        drivers.append(Driver(screen, **more))
        return drivers[-1]

    yield open_screen
    for driver in drivers:
        driver.screen.close()
        # Left to the collector, an old window would be freed under a later one.
        driver.app._window.destroy()
    pygame.display.quit()


@pytest.fixture(autouse=True)
def quick_painting(monkeypatch):
    """Shrinks both passes of each painter. The finest would take seconds, and run on into later tests."""
    for painter in background_painter, table_view:
        monkeypatch.setattr(painter, "COARSE", 40_000)
        monkeypatch.setattr(painter, "FINEST", 130_000)


@pytest.fixture(autouse=True)
def no_collecting(request, monkeypatch):
    """Skips the garbage collection at each change of screen, which would take minutes in the suite."""
    if request.path.name != "test_memory.py":
        monkeypatch.setattr(memory, "release", lambda: None)


@pytest.fixture(autouse=True)
def no_gauge(request, monkeypatch):
    """Keeps the editor's gauge from starting a process in every test that lets a second pass."""
    if request.path.name != "test_gauge.py":
        monkeypatch.setattr("game.ui.editor.gauge.PAUSE", float("inf"))


@pytest.fixture
def unpainted(monkeypatch):
    """Leaves every table blank, for tests that do not look at it."""

    def blank(layout, scale):
        return Painting(scale, pygame.Surface((layout.width * scale, layout.depth * scale)), {}, None)

    monkeypatch.setattr(background_painter, "paint_table", blank)
    monkeypatch.setattr(background_painter.BackgroundPainter, "close_up", lambda *_: None)
    yield
    background_painter.painter_for.cache_clear()
    background_painter.coarse_painting.cache_clear()


@pytest.fixture
def play(drive):
    """Opens a game with a person in every team's seat."""

    def open_game(scenario="gold-fort", seed=1, size=(1280, 720), **settings):
        loaded = catalogue.load(scenario)
        match = Match(loaded, settings, seed, usual_seats(loaded.sides_in_play(settings)))
        return drive(GameScreen(Host(match)), size=size)

    return open_game


@pytest.fixture
def staged(drive):
    """Opens the fort at the Daltons' turn, with only the named men on it: {name: at, or fields}."""

    def open_position(men, shut=None, **changes):
        scenario = catalogue.load("gold-fort")
        start = Match(scenario, {"teams": 2}, 1).state
        figures = []
        for man in start.figures:
            given = men.get(man.name)
            fields = given if isinstance(given, dict) else {"at": given}
            figures.append(
                replace(man, status="standing", **fields) if given else replace(man, status="gone")
            )
        table = start.table if shut is None else replace(start.table, shut=shut)
        steps = (Turn("daltons"), Turn("silver"), EndOfRound(), NewRound())
        state = replace(start, figures=tuple(figures), table=table, steps=steps, round=1, **changes)
        match = Match(scenario, {"teams": 2}, 1, usual_seats(state.sides), [Entry(None, None, (), state, {})])
        window = drive(GameScreen(Host(match)))
        window.wait()
        return window

    return open_position
