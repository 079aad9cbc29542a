"""Typing into the editor's fields and into a player's name, on any keyboard."""

from types import SimpleNamespace

import pygame
import pytest

from game.storage import catalogue
from game.ui.editor.document.document import Document
from game.ui.editor.screen import EditorScreen
from game.ui.menus.new_game import NewGame
from tests.ui.driver import Blank

ALT_GR = {
    "windows": pygame.KMOD_LCTRL | pygame.KMOD_RALT,
    "ctrl with alt": pygame.KMOD_LCTRL | pygame.KMOD_LALT,
    "linux": pygame.KMOD_MODE,
}


@pytest.fixture
def system(monkeypatch):
    """The clipboard, and what the system has been told about text input."""
    told = SimpleNamespace(typing=False, rect=None)
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "Pasted\ntext")
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: setattr(told, "typing", True))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: setattr(told, "typing", False))
    monkeypatch.setattr(pygame.key, "set_text_input_rect", lambda rect: setattr(told, "rect", rect))
    return told


class Typist:
    """Types into one field of a window, and reads its value back."""

    def __init__(self, window, name, value):
        self.window, self.name, self._value = window, name, value

    def key(self, key, mod=0, scancode=0):
        self.window.post(pygame.KEYDOWN, key=key, mod=mod, scancode=scancode)
        self.window.frame()

    def type(self, text):
        self.window.post(pygame.TEXTINPUT, text=text)
        self.window.frame()

    def compose(self, text):
        self.window.post(pygame.TEXTEDITING, text=text, start=len(text), length=0)
        self.window.frame()

    def entered(self):
        self.key(pygame.K_RETURN)
        return self._value()

    def picture(self):
        window = self.window
        return pygame.image.tobytes(window.app.gui.surface.subsurface(window.button(self.name).rect), "RGB")


@pytest.fixture(params=["title", "player's name"])
def typist(request, drive, system, unpainted):
    """Has typed "Jo" into a field, which still has the keyboard."""
    if request.param == "title":
        window = drive(editor := EditorScreen(Document.blank("gold")))
        typist = Typist(window, "/title", lambda: editor.state.data["title"])
    else:
        window = drive(set_up := NewGame())
        side = next(iter(set_up._seats))
        typist = Typist(window, f"name-{side}", lambda: set_up._seats[side].name)
    window.click(typist.name)
    typist.type("Jo")
    return typist


@pytest.mark.parametrize("held", ALT_GR.values(), ids=ALT_GR)
def test_alt_gr_types_and_is_no_shortcut(typist, held):
    for key, letter in zip("asvz", "ąś„ż", strict=True):
        typist.key(ord(key), held)
        typist.type(letter)
    assert typist.entered() == "Joąś„ż"
    assert not any(name.startswith("user:") for name in catalogue.paths())


def test_select_all_and_paste_work_on_a_russian_layout(typist):
    for letter, place in ("ф", pygame.KSCAN_A), ("м", pygame.KSCAN_V):
        typist.key(ord(letter), pygame.KMOD_LCTRL, place)
        typist.type(letter)  # X11 sends the letter as well.
        typist.window.post(pygame.KEYUP, key=ord(letter), scancode=place)
    typist.type("ы")
    assert typist.entered() == "Pasted text" + "ы"


def test_an_input_method_shows_its_composition_and_keeps_its_keys(typist, system):
    assert system.rect == typist.window.button(typist.name).rect
    before = typist.picture()
    typist.compose("にほ")
    assert typist.picture() != before
    for key in pygame.K_BACKSPACE, pygame.K_ESCAPE, pygame.K_TAB, pygame.K_RETURN:
        typist.key(key)
    typist.type("日本")
    assert typist.entered() == "Jo日本"


def test_a_cancelled_composition_gives_the_keys_back(typist):
    typist.compose("に")
    typist.key(pygame.K_BACKSPACE)
    typist.compose("")
    typist.key(pygame.K_BACKSPACE)
    assert typist.entered() == "J"


def test_clicking_away_keeps_the_syllable_being_composed(typist):
    typist.compose("한")
    typist.window.click_pixel((640, 2))
    typist.window.click(typist.name)
    assert typist.entered() == "Jo한"


@pytest.mark.parametrize("way", ["enter", "escape", "click", "another screen"])
def test_text_input_stops_when_the_field_loses_the_keyboard(typist, system, way):
    assert system.typing
    if way == "click":
        typist.window.click_pixel((640, 2))
    elif way == "another screen":
        typist.window.app.visit(Blank())
        typist.window.frame()
    else:
        typist.key(pygame.K_RETURN if way == "enter" else pygame.K_ESCAPE)
    assert not system.typing


@pytest.mark.parametrize("typist", ["player's name"], indirect=True)
def test_a_full_field_keeps_the_text_that_it_has(typist):
    typist.key(pygame.K_HOME)
    typist.type("x" * 30)
    assert typist.entered() == "x" * 22 + "Jo"


def test_escape_during_a_composition_does_not_close_the_editors_question(drive, system):
    typist = Typist(drive(editor := EditorScreen(Document.blank("gold"))), "answer", None)
    typist.window.click("photo")
    typist.compose("に")
    typist.key(pygame.K_ESCAPE)
    assert editor.state.question
