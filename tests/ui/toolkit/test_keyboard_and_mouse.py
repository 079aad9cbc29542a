"""Chords, keyboard layouts, double clicks, trackpads and dense screens."""

import math
import threading

import pygame
import pytest

from game.storage.settings import current
from game.ui import app
from game.ui.menus import title
from game.ui.menus.settings import SettingsPage
from game.ui.toolkit import keys
from game.ui.toolkit.shortcuts import SHORTCUTS

CTRL, ALT, SHIFT = pygame.KMOD_LCTRL, pygame.KMOD_LALT, pygame.KMOD_LSHIFT
MEN = {"Bob Dalton": (80.0, 60.0), "Grat Dalton": (80.0, 70.0), "Lieutenant Silver": (170.0, 60.0)}
US = "qwertyuiopasdfghjkl;zxcvbnm,."
PLACES = [
    getattr(pygame, "KSCAN_" + {";": "SEMICOLON", ",": "COMMA", ".": "PERIOD"}.get(key, key.upper()))
    for key in US
]
LAYOUTS = {
    "russian": "йцукенгшщзфывапролджячсмитьбю",
    "greek": ";ςερτυθιοπασδφγηξκλ\N{ACUTE ACCENT}ζχψωβνμ,.",
    "german": "qwertzuiopasdfghjklöyxcvbnm,.",
    "azerty": "azertyuiopqsdfghjklmwxcvbn,;:",
}

pytestmark = pytest.mark.usefixtures("unpainted")


def key_down(key, mod=0, place=0):
    return pygame.Event(pygame.KEYDOWN, key=key, mod=mod, scancode=place)


def chord(window, key, mod):
    pygame.event.post(key_down(key, mod))
    window.frame()


def double_click(window, pixel):
    window.point(pixel)
    for clicks in 1, 2:
        window.post(pygame.MOUSEBUTTONDOWN, pos=pixel, button=1, clicks=clicks)
        window.post(pygame.MOUSEBUTTONUP, pos=pixel, button=1, clicks=clicks)
        window.frame()
        window.wait()


@pytest.mark.parametrize(
    ("key", "mod", "actions"),
    [
        (pygame.K_RETURN, ALT, {"full-screen"}),
        (pygame.K_RETURN, pygame.KMOD_RALT, {"full-screen"}),
        (pygame.K_RETURN, CTRL, set()),
        (pygame.K_RETURN, pygame.KMOD_NUM | pygame.KMOD_CAPS, {"finish"}),
        (pygame.K_x, CTRL, set()),
        (pygame.K_x, SHIFT, set()),
        (pygame.K_q, pygame.KMOD_LGUI, set()),
        (pygame.K_TAB, ALT, set()),
        (pygame.K_TAB, SHIFT, {"previous"}),
        (pygame.K_z, CTRL, {"undo"}),
        (pygame.K_z, CTRL | SHIFT, {"redo"}),
        (pygame.K_s, pygame.KMOD_LGUI, {"save"}),
        (pygame.K_s, CTRL | pygame.KMOD_RALT, set()),
        (pygame.K_s, pygame.KMOD_MODE, set()),
        (pygame.K_COMMA, SHIFT, {"step"}),
    ],
)
def test_a_chord_means_only_what_it_is_bound_to(drive, key, mod, actions):
    drive(title.Title())
    assert keys.actions_of(key_down(key, mod)) == actions


def test_chords_give_no_orders_and_ctrl_shift_z_redoes(staged):
    window = staged(MEN)
    window.click_table((84, 60))
    window.wait()
    for key, mod in (pygame.K_x, CTRL), (pygame.K_RETURN, CTRL), (pygame.K_RETURN, CTRL), (pygame.K_n, ALT):
        chord(window, key, mod)
    window.wait()
    assert len(window.match.entries) == 2
    chord(window, pygame.K_z, CTRL)
    assert len(window.match.entries) == 1
    chord(window, pygame.K_z, CTRL | SHIFT)
    assert len(window.match.entries) == 2


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_action_has_a_key_on_the_layout(drive, layout):
    drive(title.Title())
    events = (key_down(ord(key), 0, place) for key, place in zip(LAYOUTS[layout], PLACES, strict=True))
    reached = set().union(*map(keys.actions_of, events))
    assert reached == {action for action, shortcut in SHORTCUTS.items() if shortcut.key in set(US)}


def test_a_latin_letter_goes_by_its_name_and_a_chosen_foreign_one_still_works(drive):
    drive(title.Title())
    assert keys.actions_of(key_down(pygame.K_z, 0, pygame.KSCAN_Y)) == {"undo"}
    current().keys["move"] = "ф"
    assert keys.actions_of(key_down(ord("ф"), 0, pygame.KSCAN_A)) == {"move"}


def test_a_chord_is_not_taken_as_a_new_key(drive):
    window = drive(SettingsPage())
    window.click("key-move")
    chord(window, pygame.K_q, CTRL)
    assert current().keys == {}


def test_a_double_click_does_not_end_a_turn_that_has_not_been_played(staged):
    window = staged(MEN)
    double_click(window, window.button("finish").rect.center)
    assert (window.match.deciding, len(window.match.entries)) == ("daltons", 1)
    window.click("finish")
    assert len(window.match.entries) == 2


def test_a_double_click_gives_one_order_and_does_not_concede(staged):
    window = staged(MEN)
    double_click(window, window.button("done").rect.center)
    assert len(window.match.entries) == 2
    window.click("menu")
    double_click(window, window.button("concede-daltons").rect.center)
    assert len(window.match.entries) == 2


def test_a_double_click_that_closes_a_dialog_does_not_reach_the_table(staged):
    window = staged(MEN)
    window.click("menu")
    double_click(window, window.button("back").rect.center)
    assert (window.screen.dialog, window.app.notice, len(window.match.entries)) == (None, None, 1)


def test_quick_clicks_on_a_button_that_repeats_all_count(staged):
    window = staged(MEN)
    camera = window.screen.board.camera
    camera.zoom_by(0)
    double_click(window, window.button("zoom-in").rect.center)
    assert camera.zoom == pytest.approx(1.25**4)


def test_two_fingers_pan_and_with_ctrl_they_zoom(staged):
    window = staged(MEN)
    camera = window.screen.board.camera
    window.point(camera.view.center)
    window.scroll(up=4)
    zoom, (x, y) = camera.zoom, camera.centre
    window.scroll(across=0.6, up=-0.4)
    window.scroll(up=-1)
    assert (camera.zoom, camera.centre[0] > x, camera.centre[1] > y) == (zoom, True, True)
    pygame.key.set_mods(CTRL)
    window.scroll(up=0.5)
    pygame.key.set_mods(0)
    assert camera.zoom == pytest.approx(zoom * math.sqrt(1.25))


def test_on_a_dense_screen_the_mouse_finds_its_button_and_the_scale_keeps_its_size(drive, monkeypatch):
    monkeypatch.setattr(app, "pixel_density", lambda _: 2.0, raising=False)
    current().scale = 1.0
    window = drive(title.Title(), size=(2560, 1440))
    assert window.app.gui.area.size == (1440, 810)
    x, y = window.button("settings").rect.center
    window.click_pixel((x / 2, y / 2))
    assert isinstance(window.screen, SettingsPage)


def test_the_window_asks_for_dense_pixels_and_lets_the_screensaver_run(drive, monkeypatch):
    asked, real = {}, pygame.Window
    monkeypatch.setattr(pygame, "Window", lambda *given, **more: asked.update(more) or real(*given, **more))
    drive(title.Title())
    assert asked.get("allow_high_dpi")
    assert pygame.display.get_allow_screensaver()


def test_a_key_on_the_title_waits_for_the_rules_to_load(drive, monkeypatch):
    loaded, seen = threading.Event(), []
    monkeypatch.setattr(title, "import_module", lambda _: loaded.wait(0.3) or loaded.set())
    monkeypatch.setattr(app.App, "to_rules", lambda _: seen.append(loaded.is_set()))
    window = drive(title.Title())
    window.frame()
    window.press("rules")
    assert seen == [True]
