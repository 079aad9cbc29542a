"""The typefaces. Sizes are in pixels."""

from functools import lru_cache, partial
from itertools import groupby
from pathlib import Path

import pygame
from pygame.typing import ColorLike

from game.data import ASSETS

FILES = {
    "title": "Rye-Regular.ttf",
    "body": "AtkinsonHyperlegibleNext-Regular.ttf",
    "bold": "AtkinsonHyperlegibleNext-Bold.ttf",
}
SPARES = (
    *("segoeui", "microsoftyahei", "yugothic", "malgungothic"),
    *("arialunicode", "arialunicodems", "hiraginosansgb", "applesdgothicneo"),
    *("dejavusans", "notosans", "notosanscjksc", "droidsansfallback"),
)
"""Fonts of Windows, macOS and Linux that may lend a letter which ours lack."""
NO_LETTER = "\uffff"
FINE = 64
"""Small text is set at up to this size."""


class Font:
    """SDL_ttf rounds every letter's width and place to whole pixels, which crowds some small letters and
    parts others. So they are set several times too large, and shrunk."""

    def __init__(self, face: str, size: int):
        self._face, self._grain = face, max(1, min(4, FINE // size))
        self._size = size * self._grain

    def size(self, text: str) -> tuple[int, int]:
        width = sum(source.size(run)[0] for source, run in self._runs(text))
        height = _opened(_file(self._face), self._size).get_height()
        return -(-width // self._grain), -(-height // self._grain)

    def render(self, text: str, antialias: bool, colour: ColorLike) -> pygame.Surface:
        grain, (width, height) = self._grain, self.size(text)
        large = pygame.Surface((width * grain, height * grain), pygame.SRCALPHA)
        # Shrinking blends in the colour of clear pixels too.
        large.fill((*pygame.Color(colour)[:3], 0))
        # A baseline between two rows of pixels would blur.
        left, baseline = 0, -(-_opened(_file(self._face), self._size).get_ascent() // grain) * grain
        for source, run in self._runs(text):
            picture = source.render(run, antialias, colour)
            large.blit(picture, (left, baseline - source.get_ascent()))
            if grain > 2:
                # Thin strokes would come out faint.
                large.blit(picture, (left + 1, baseline - source.get_ascent()))
            left += picture.width
        return pygame.transform.smoothscale(large, (width, height)) if width else large

    def _runs(self, text: str) -> list[tuple[pygame.font.Font, str]]:
        if text.isascii():
            return [(_opened(_file(self._face), self._size), text)]
        runs = groupby(text, partial(_lender, self._face))
        return [(_opened(file, self._size), "".join(letters)) for file, letters in runs]


@lru_cache(maxsize=96)
def font(face: str, size: int) -> Font:
    return Font(face, size)


def has(face: str, letter: str) -> bool:
    return letter.isascii() or _holds(_file(face), letter)


@lru_cache
def _file(face: str) -> Path:
    return ASSETS / "fonts" / FILES[face]


@lru_cache(maxsize=1024)
def _lender(face: str, letter: str) -> Path:
    """The system's fonts are slow to list, so they are left alone until a letter is missing."""
    if has(face, letter):
        return _file(face)
    spares = (Path(found) for name in SPARES if (found := pygame.font.match_font(name)))
    return next((file for file in spares if _holds(file, letter)), _file(face))


@lru_cache(maxsize=1024)
def _holds(file: Path, letter: str) -> bool:
    try:
        return _opened(file, 200).metrics(letter) != _opened(file, 200).metrics(NO_LETTER)
    except (OSError, pygame.error):
        return False


def _opened(file: Path, size: int) -> pygame.font.Font:
    if not pygame.font.get_init():
        pygame.font.init()
        _kept.cache_clear()
    return _kept(file, size)


@lru_cache(maxsize=96)
def _kept(file: Path, size: int) -> pygame.font.Font:
    # A font dies when pygame quits, so it must not be handed out after a restart.
    pygame.register_quit(_kept.cache_clear)
    return pygame.font.Font(file, size)
