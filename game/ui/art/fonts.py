"""The typefaces. Sizes are in pixels."""

import re
import unicodedata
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
LONGEST = 1000
"""The characters of a line that are set. No window shows more, and SDL refuses a very wide picture."""
VARIATION_SELECTORS = re.compile("[\ufe00-\ufe0f\U000e0100-\U000e01ef]")
MOST_ACCENTS = 4
"""How many combining characters one letter may carry."""


class Font:
    """Measures and draws one line of any text.

    SDL_ttf rounds every letter's width and place to whole pixels, which crowds some small letters and
    parts others. So they are set several times too large, and shrunk.
    """

    def __init__(self, face: str, size: int):
        self._face, self._grain = face, max(1, min(4, FINE // size))
        self._size = size * self._grain

    def size(self, text: str) -> tuple[int, int]:
        width = sum(source.size(run)[0] for source, run in self._runs(text))
        height = _opened(_file(self._face), self._size).get_height()
        return -(-width // self._grain), -(-height // self._grain)

    def render(self, text: str, antialias: bool, colour: ColorLike) -> pygame.Surface:
        grain, (width, height) = self._grain, self.size(text)
        if not width:
            return pygame.Surface((0, height), pygame.SRCALPHA)
        large = pygame.Surface((width * grain, height * grain), pygame.SRCALPHA)
        # Shrinking blends in the colour of clear pixels too.
        large.fill((*pygame.Color(colour)[:3], 0))
        # A baseline between two rows of pixels would blur.
        left, baseline = 0, -(-_opened(_file(self._face), self._size).get_ascent() // grain) * grain
        for source, run in self._runs(text):
            if not source.size(run)[0]:
                continue  # SDL_ttf refuses to draw text that has no width.
            picture = source.render(run, antialias, colour)
            large.blit(picture, (left, baseline - source.get_ascent()))
            if grain > 2:
                # Thin strokes would come out faint.
                large.blit(picture, (left + 1, baseline - source.get_ascent()))
            left += picture.width
        return pygame.transform.smoothscale(large, (width, height))

    def _runs(self, text: str) -> list[tuple[pygame.font.Font, str]]:
        text = printable(text[:LONGEST])
        if text.isascii():
            return [(_opened(_file(self._face), self._size), text)]
        runs = groupby(text, partial(_lender, self._face))
        return [(_opened(file, self._size), "".join(letters)) for file, letters in runs]


@lru_cache(maxsize=96)
def font(face: str, size: int) -> Font:
    return Font(face, size)


def has(face: str, letter: str) -> bool:
    return letter.isascii() or _holds(_file(face), letter)


def printable(text: str) -> str:
    """The text without what cannot be drawn: a control character is a space, and an invisible one is gone."""
    if text.isascii() and text.isprintable():
        return text
    letters, accents = [], 0
    for letter in "".join(map(_nearest, unicodedata.normalize("NFC", text))):
        accents = accents + 1 if unicodedata.category(letter) in ("Mn", "Me") else 0
        if accents <= MOST_ACCENTS:
            letters.append(letter)
    return "".join(letters)


@lru_cache(maxsize=1024)
def _nearest(letter: str) -> str:
    """What is drawn for a character. A letter that our faces lack loses accents until they have it."""
    category = unicodedata.category(letter)
    if category == "Cf" or VARIATION_SELECTORS.match(letter):
        return ""
    if category == "Cs":
        return "\N{REPLACEMENT CHARACTER}"
    if category == "Cc" or letter.isspace():
        return " "
    parts = unicodedata.normalize("NFD", letter)
    plainer = (unicodedata.normalize("NFC", parts[:end]) for end in range(len(parts), 0, -1))
    return next((each for each in plainer if len(each) == 1 and has("body", each)), letter)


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
