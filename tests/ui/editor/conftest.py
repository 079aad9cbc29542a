"""A driver for the editor's window, and a fixture that opens one."""

import time

import pygame
import pytest

from game.storage import catalogue
from game.ui.editor.document.document import Document
from game.ui.editor.screen import EditorScreen
from game.ui.editor.start import EditorStart
from tests.ui.driver import Driver


class EditorDriver(Driver):
    @property
    def state(self):
        return self.screen.state

    @property
    def data(self):
        return self.state.data

    def pixel(self, at):
        return tuple(map(round, self.state.camera.pixel(at)))

    def key(self, key, mod=0):
        self.post(pygame.KEYDOWN, key=key, mod=mod)
        self.frame()

    def clicks_on(self, *names):
        for name in names:
            self.click(name)

    def type(self, field, text):
        self.click(field)
        self.key(pygame.K_a, pygame.KMOD_CTRL)
        self.post(pygame.TEXTINPUT, text=text)
        self.key(pygame.K_RETURN)

    def until(self, done):
        deadline = time.monotonic() + 60
        while not done():
            assert time.monotonic() < deadline, "the editor is stuck"
            time.sleep(0.01)
            self.frame(0.1)
        self.frame()

    def problems(self):
        self.until(lambda: self.screen.problems.are_current)
        return self.screen.problems.found


@pytest.fixture
def edit():
    """Opens the editor: at its start, on a blank table of some rules, or on a scenario."""
    windows = []

    def open_editor(name=None, *, rules=None):
        document = Document.blank(rules) if rules else name and Document.open(catalogue.find(str(name)))
        windows.append(EditorDriver(EditorScreen(document) if document else EditorStart()))
        return windows[-1]

    yield open_editor
    for window in windows:
        window.screen.close()
        # Left to the garbage collector, it would take down whichever window had come to have its address.
        window.app._window.destroy()
    pygame.display.quit()
