"""Drives the real window by posting the events that a mouse and keyboard would."""

import math
import time

import pygame

from game.ui.app import App
from game.ui.play.input.order_input import OrderInput
from game.ui.play.screen import GameScreen
from game.ui.toolkit import keys
from game.ui.toolkit.screen import Screen
from tests.builders import match_of


class Blank(Screen):
    """A screen with nothing on it."""

    def draw(self, app, gui):
        pass


class Driver:
    """A window on a screen, with the clicks and keys that a test needs."""

    def __init__(self, screen, size=(1280, 720)):
        self.app = App(size)
        pygame.event.clear()
        self.app.show(screen)
        self.clicks = 0
        self.frame()

    @property
    def screen(self):
        return self.app.screen

    @property
    def match(self):
        return match_of(self.screen.session.host)

    @property
    def user_input(self):
        return self.screen.session.user_input

    @property
    def interrupted(self):
        """Whether a hand-over, the recap after it, or a muster is in the way."""
        session = self.screen.session
        return bool(session.covered_for or session.recap or session.muster_input)

    def frame(self, seconds=0.016):
        self.app.frame(seconds)

    def post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, **details))

    def point(self, pixel):
        self.post(pygame.MOUSEMOTION, pos=pixel, rel=(0, 0), buttons=(0, 0, 0))
        self.frame()

    def click_pixel(self, pixel, button=pygame.BUTTON_LEFT):
        self.clicks += 1
        self.post(pygame.MOUSEBUTTONDOWN, pos=pixel, button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=pixel, button=button)
        self.frame()

    def button(self, name):
        return next((spot for spot in reversed(self.app.gui.hotspots) if spot.id == name and spot.rect), None)

    def click(self, name):
        assert self.button(name), f"no {name} among {[spot.id for spot in self.app.gui.hotspots]}"
        self.click_pixel(self.button(name).rect.center)

    def pixel(self, at):
        return tuple(map(round, self.screen.board.camera.pixel(at)))

    def look_at(self, at):
        """Pans, as the arrow keys would."""
        camera = self.screen.board.camera
        (x, y), (to_x, to_y) = camera.pixel(at), camera.view.center
        camera.pan(to_x - x, to_y - y)

    def click_table(self, at):
        self.click_pixel(self.pixel(at))

    def drag(self, start, end):
        self.clicks += 1
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.pixel(start), button=pygame.BUTTON_LEFT)
        self.post(pygame.MOUSEMOTION, pos=self.pixel(end), rel=(0, 0), buttons=(1, 0, 0))
        self.frame()
        self.post(pygame.MOUSEBUTTONUP, pos=self.pixel(end), button=pygame.BUTTON_LEFT)
        self.frame()

    def scroll(self, across=0, up=0):
        self.post(pygame.MOUSEWHEEL, x=int(across), y=int(up), precise_x=across, precise_y=up)
        self.frame()

    def press(self, action):
        self.post(pygame.KEYDOWN, key=keys.code(action))
        self.post(pygame.KEYUP, key=keys.code(action))
        self.frame()

    def wait(self):
        """Lets the game run until a person is needed, or it is over."""
        deadline = time.monotonic() + 120
        while isinstance(self.screen, GameScreen) and not (
            self.user_input or self.screen.dialog or self.interrupted
        ):
            assert time.monotonic() < deadline, "the window is stuck"
            self.screen.update(self.app, 60)
            if self.screen.board.timeline.view.outcome and self.screen.board.timeline.caught_up:
                break
            time.sleep(0.001)
        self.frame()

    def until(self, wanted):
        """Lets the screen work, without drawing it, until something is so."""
        deadline = time.monotonic() + 180
        while not wanted():
            assert time.monotonic() < deadline, "the window is stuck"
            self.screen.update(self.app, 0.02)
            time.sleep(0.005)
        self.frame()

    def wait_for_painting(self):
        """Waits for the table's fine painting. It sleeps, or its frames would starve the painter."""
        while self.screen.board.painter.busy:
            time.sleep(0.01)
            self.frame(0)

    def draft_and_accept(self):
        self.wait()
        while not (isinstance(self.user_input, OrderInput) or self.screen.dialog):
            self.click("auto")
            self.click("finish")
            self.wait()

    def give_an_order(self):
        """As a newcomer would: attack whoever shows the best odds, or else head for the nearest enemy."""
        user_input, before = self.user_input, len(self.match.entries)
        figures = user_input.view.figures
        man = figures[user_input.figure]
        if user_input.tags:
            self.click_table(
                figures[max(user_input.tags, key=lambda enemy: int(user_input.tags[enemy][:-1]))].at
            )
        elif self.button("unjam") and not self.button("unjam").why_not:
            self.click("unjam")
        elif user_input.shadings and (room := user_input.shadings[0].region.grown(-0.4)).area:
            enemies = [other for other in user_input.view.standing if other.side != man.side]
            self.click_table(room.nearest(min(enemies, key=lambda other: math.dist(other.at, man.at)).at))
        if len(self.match.entries) == before:
            # A click beside a friend picks him.
            if self.user_input.figure != man.id:
                self.click_table(man.at)
            self.click("done")
        self.wait()

    def play_a_turn(self):
        """Orders the seat's own figures by hand, and leaves the band to "Do it for me"."""
        seat, round_ = self.match.deciding, self.match.state.round
        while not self.screen.dialog and (self.match.deciding, self.match.state.round) == (seat, round_):
            if not self.user_input.orders.figures:
                self.click("finish")
            elif self.user_input.view.figures[self.user_input.figure].side == seat:
                self.give_an_order()
            else:
                self.click("auto")
            self.wait()

    def man(self, name):
        return next(man for man in self.match.state.figures if man.name == name)

    def preview(self, at):
        """What pointing at a spot shows."""
        self.point(self.pixel(at))
        board = self.screen.board
        spot = board.camera.point(self.app.gui.mouse)
        under = board.figure_at(spot)
        return self.user_input.preview(spot, under.id if under else None)

    def order(self, tool, at):
        self.click(tool)
        self.click_table(at)
        assert self.app.notice is None
        self.wait()

    def picture(self):
        return pygame.image.tobytes(self.app.gui.surface, "RGB")
