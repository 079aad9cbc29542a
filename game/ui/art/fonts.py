"""The game's typefaces, which measure and draw any text. Sizes are in pixels."""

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
FALLBACKS = (
    *("segoeui", "microsoftyahei", "yugothic", "malgungothic"),
    *("arialunicode", "arialunicodems", "hiraginosansgb", "applesdgothicneo"),
    *("dejavusans", "notosans", "notosanscjksc", "droidsansfallback"),
)
"""Fonts of Windows, macOS and Linux to try for a letter that ours lack."""
NO_LETTER = "\uffff"
OVERSAMPLED_SIZE = 64
"""Small text is drawn at up to this size, and then shrunk."""
LONGEST = 1000
"""The most characters drawn of one line. No window shows more, and SDL refuses a very wide picture."""
VARIATION_SELECTORS = re.compile("[\ufe00-\ufe0f\U000e0100-\U000e01ef]")
MOST_ACCENTS = 4
"""How many combining characters one letter may carry."""


class Font:
    """Measures and draws one line of any text.

    SDL_ttf rounds every letter's width and place to whole pixels, which crowds some small letters and
    parts others. So they are set several times too large, and shrunk.
    """

    def __init__(self, face: str, size: int):
        self._face, self._factor = face, max(1, min(4, OVERSAMPLED_SIZE // size))
        self._size = size * self._factor

    def size(self, text: str) -> tuple[int, int]:
        width = sum(source.size(run)[0] for source, run in self._runs(text))
        height = _open_font(_file(self._face), self._size).get_height()
        return -(-width // self._factor), -(-height // self._factor)

    def render(self, text: str, antialias: bool, colour: ColorLike) -> pygame.Surface:
        factor, (width, height) = self._factor, self.size(text)
        if not width:
            return pygame.Surface((0, height), pygame.SRCALPHA)
        large = pygame.Surface((width * factor, height * factor), pygame.SRCALPHA)
        # Shrinking blends in the colour of clear pixels too.
        large.fill((*pygame.Color(colour)[:3], 0))
        # A baseline between two rows of pixels would blur.
        left, baseline = 0, -(-_open_font(_file(self._face), self._size).get_ascent() // factor) * factor
        for source, run in self._runs(text):
            if not source.size(run)[0]:
                continue  # SDL_ttf refuses to draw text that has no width.
            picture = source.render(run, antialias, colour)
            large.blit(picture, (left, baseline - source.get_ascent()))
            if factor > 2:
                # Thin strokes would come out faint.
                large.blit(picture, (left + 1, baseline - source.get_ascent()))
            left += picture.width
        return pygame.transform.smoothscale(large, (width, height))

    def _runs(self, text: str) -> list[tuple[pygame.font.Font, str]]:
        text = printable(text[:LONGEST])
        if text.isascii():
            return [(_open_font(_file(self._face), self._size), text)]
        runs = groupby(text, partial(_file_with, self._face))
        return [(_open_font(file, self._size), "".join(letters)) for file, letters in runs]


@lru_cache(maxsize=96)
def font(face: str, size: int) -> Font:
    return Font(face, size)


def has_letter(face: str, letter: str) -> bool:
    return letter.isascii() or _has_glyph(_file(face), letter)


def printable(text: str) -> str:
    """The text as it can be drawn: control characters become spaces, and invisible ones are dropped."""
    if text.isascii() and text.isprintable():
        return text
    letters, accents = [], 0
    for letter in "".join(map(_substitute, unicodedata.normalize("NFC", text))):
        accents = accents + 1 if unicodedata.category(letter) in ("Mn", "Me") else 0
        if accents <= MOST_ACCENTS:
            letters.append(letter)
    return "".join(letters)


@lru_cache(maxsize=1024)
def _substitute(letter: str) -> str:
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
    return next((each for each in plainer if len(each) == 1 and has_letter("body", each)), letter)


@lru_cache
def _file(face: str) -> Path:
    return ASSETS / "fonts" / FILES[face]


@lru_cache(maxsize=1024)
def _file_with(face: str, letter: str) -> Path:
    """The font file that has a letter. The system's fonts are slow to list, so they are tried last."""
    if has_letter(face, letter):
        return _file(face)
    fallbacks = (Path(found) for name in FALLBACKS if (found := pygame.font.match_font(name)))
    return next((file for file in fallbacks if _has_glyph(file, letter)), _file(face))


@lru_cache(maxsize=1024)
def _has_glyph(file: Path, letter: str) -> bool:
    try:
        return _open_font(file, 200).metrics(letter) != _open_font(file, 200).metrics(NO_LETTER)
    except (OSError, pygame.error):
        return False


def _open_font(file: Path, size: int) -> pygame.font.Font:
    if not pygame.font.get_init():
        pygame.font.init()
        _cached_font.cache_clear()
    return _cached_font(file, size)


@lru_cache(maxsize=96)
def _cached_font(file: Path, size: int) -> pygame.font.Font:
    # A font dies when pygame quits, so it must not be handed out after a restart.
    pygame.register_quit(_cached_font.cache_clear)
    return pygame.font.Font(file, size)
