"""Plays the files of `assets/sounds`. With no audio device it does nothing."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

import pygame

from game.data import ASSETS

VOICES = 16


def play(name: str, volume: float, side: float = 0.0, seconds: float = 0.0) -> None:
    """Plays a sound. `side` runs from -1, the left, to 1. Given `seconds`, it is cut off after them."""
    if (sound := _sound(name)) and (channel := sound.play(maxtime=round(1000 * seconds))):
        channel.set_volume(volume * min(1, 1 - side), volume * min(1, 1 + side))


@cache
def _sound(name: str) -> pygame.mixer.Sound | None:
    return pygame.mixer.Sound(ASSETS / "sounds" / f"{name}.wav") if _has_device() else None


@cache
def _has_device() -> bool:
    """Opens the audio device. That waits for the first sound, so that it delays no screen."""
    try:
        with _stderr_silenced():
            pygame.mixer.init()
    except pygame.error:
        return False
    pygame.mixer.set_num_channels(VOICES)
    # The device and its sounds die when pygame quits.
    pygame.register_quit(_has_device.cache_clear)
    pygame.register_quit(_sound.cache_clear)
    return True


@contextmanager
def _stderr_silenced() -> Iterator[None]:
    """Hides the eight lines that ALSA writes straight to the terminal when there is no sound card."""
    if sys.platform != "linux" or sys.__stderr__ is None:
        yield
        return
    terminal, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    try:
        yield
    finally:
        os.dup2(terminal, 2)
        os.close(terminal)
        os.close(nowhere)
