"""Playing a sound, with a device and without one."""

import subprocess
import sys

import pytest

from game.data import ASSETS


@pytest.mark.parametrize(("device", "busy"), [("dummy", "True"), ("none-such", "None")])
def test_a_sound_plays_if_there_is_a_device_and_is_no_error_if_not(monkeypatch, device, busy):
    monkeypatch.setenv("SDL_AUDIODRIVER", device)
    code = (
        "from game.ui.toolkit import speaker; from pygame import mixer; assert not mixer.get_init();"
        "speaker.play('fire', 0.5); import pygame; pygame.quit();"
        "speaker.play('fire', 0.5); print(mixer.get_init() and mixer.get_busy())"
    )
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, cwd=ASSETS.parent)
    assert (ran.stdout.strip(), ran.stderr) == (busy, "")
