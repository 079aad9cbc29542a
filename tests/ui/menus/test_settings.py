"""Settings, as a player meets them."""

import pygame
import pytest

from game.storage.settings import SettingsFile, current, settings_file
from game.ui.menus.settings import SettingsPage
from game.ui.menus.title import Title
from game.ui.toolkit import keys
from game.ui.toolkit.shortcuts import SHORTCUTS
from game.ui.toolkit.units import with_preferred_unit
from tests.ui.proof import words_on

pytestmark = pytest.mark.usefixtures("unpainted")

MEN = {"Bob Dalton": (80.0, 60.0), "Lieutenant Silver": (170.0, 60.0)}


def strike(window, *codes, **details):
    for code in codes:
        window.post(pygame.KEYDOWN, key=code, **details)
        window.frame()


def test_each_change_is_on_disk_at_once(drive):
    current().seen.add("hidden")
    window = drive(Title())
    for name in "settings", "units-in", "speed-2.0", "reduced_motion-True", "volume-3", "hints":
        window.click(name)
    window.press("full-screen")
    kept = SettingsFile(settings_file().path).settings
    assert (kept.units, kept.speed, kept.volume, kept.seen) == ("in", 2, 0.3, set())
    assert (kept.reduced_motion, kept.full_screen) == (True, True)


def test_a_broken_file_is_told_in_the_window(drive, bandolero_home):
    (bandolero_home / "settings.json").write_text("{")
    assert "settings-broken-1.json" in drive(Title()).app.notice


def test_the_scale_shrinks_the_panels_and_never_outgrows_the_window(drive):
    window = drive(Title(), size=(1920, 1080))
    window.click("settings")
    fitted = window.button("back").rect.width
    window.click("scale-2.0")
    assert "2560 x 1440" in window.app.notice
    window.click("scale-1.0")
    assert window.button("back").rect.width == pytest.approx(fitted / 1.5, abs=1)
    current().scale = 3
    window.frame()
    assert window.button("back").rect.width == fitted


def test_the_game_waits_under_the_settings_and_takes_them_up(staged):
    window = staged(MEN)
    game = window.screen
    for name in "menu", "settings", "speed-4.0", "key-face":
        window.click(name)
    strike(window, pygame.K_q, pygame.K_ESCAPE, pygame.K_ESCAPE)
    assert (window.screen, game.dialog, game.board.timeline.speed) == (game, None, 4)
    strike(window, pygame.K_f)
    assert window.user_input.tool.id == "move"
    strike(window, pygame.K_q)
    assert window.user_input.tool.id == "face"
    window.click("auto")
    window.wait()
    assert len(window.match.entries) > 1


def test_a_key_that_the_player_chose_is_not_taken_by_a_new_actions_default():
    current().keys["face"] = "f6"
    assert [keys.bound(action) for action in ("face", "chat", "point")] == ["f6", "", "f7"]


def test_shutting_the_window_over_the_settings_leaves_it_to_the_screen_beneath(drive):
    class Unsaved(Title):
        def may_close(self, app):
            return False

    window = drive(Unsaved())
    window.press("settings")
    assert isinstance(window.screen, SettingsPage)
    window.post(pygame.QUIT)
    window.frame()
    assert window.app.running
    assert isinstance(window.screen, Unsaved)


def test_a_clash_is_explained_before_a_key_is_taken_and_keys_can_be_reset(drive):
    window = drive(Title())
    window.click("settings")
    window.click("key-climb")
    strike(window, pygame.K_LEFT)
    assert "pans the table" in window.screen.key_bindings.message
    strike(window, pygame.K_s)
    assert "S is the key of “Shoot”." in window.screen.key_bindings.message
    assert not current().keys
    strike(window, pygame.K_s)
    assert current().keys == {"climb": "s", "shoot": ""}

    window.click("reset-keys")
    assert current().keys
    window.click("reset-keys")
    assert not current().keys


def test_no_keys_clash_as_they_come():
    assert not [action for action in SHORTCUTS if keys.conflicts(action, keys.bound(action))]


@pytest.mark.parametrize(
    ("letter", "place", "action"),
    [
        ("&", pygame.KSCAN_1, "setting-1"),
        ("é", pygame.KSCAN_2, "setting-2"),
        ("a", pygame.KSCAN_Q, "aim"),
        ("m", pygame.KSCAN_SEMICOLON, "move"),
        (",", pygame.KSCAN_M, "step-back"),
    ],
)
def test_azerty_needs_no_shift(drive, letter, place, action):
    drive(Title())
    assert action in keys.actions_of(pygame.Event(pygame.KEYDOWN, key=ord(letter), scancode=place))


def test_a_key_that_is_being_typed_is_no_shortcut(staged):
    keys.bind("full-screen", "q")
    window = staged(MEN)
    window.click("menu")
    window.click("name-daltons")
    strike(window, pygame.K_q)
    assert not current().full_screen


@pytest.mark.parametrize(
    ("units", "label", "shown"),
    [
        ("printed", "Walk 6 ps", "Walk 6 ps"),
        ("cm", "Walk 6 ps: he can fire", "Walk 6 ps (15.0 cm): he can fire"),
        ("cm", "10.0 in", "10.0 in (25.4 cm)"),
        ("in", "10.0 in", "10.0 in"),
        ("in", "25.4 cm", "25.4 cm (10.0 in)"),
        ("cm", "2 inside", "2 inside"),
    ],
)
def test_his_unit_follows_the_printed_one(units, label, shown):
    current().units = units
    assert with_preferred_unit(label) == shown


def test_paths_rings_and_the_ruler_give_his_unit(staged):
    current().units = "in"
    window = staged(MEN)

    def lengths():
        return [words for words in words_on(window) if " in)" in words]

    window.point(window.pixel((86, 60)))
    assert [words for words in lengths() if " cm (2." in words]
    window.press("ruler")
    assert lengths() == ["0.0 cm (0.0 in)"]
    window.press("rings")
    assert len(lengths()) > 2
