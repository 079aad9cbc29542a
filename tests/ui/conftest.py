import pygame
import pytest

from game.match import Match, usual_seats
from game.storage import catalogue
from game.ui.game.screen import GameScreen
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
    pygame.display.quit()


@pytest.fixture
def play(drive):
    """Opens a game with a person in every team's seat."""

    def open_game(scenario="gold-fort", seed=1, size=(1280, 720), **settings):
        loaded = catalogue.load(scenario)
        match = Match(loaded, settings, seed, usual_seats(loaded.sides_in_play(settings)))
        return drive(GameScreen(match), size=size)

    return open_game
