"""Renders text, shrinks it to fit a width, and breaks it into lines. Sizes are in pixels."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import TypeVar

import pygame

from game.ui.art.fonts import LONGEST, Font, font, has_letter, printable
from game.ui.toolkit.theme import Colour

T = TypeVar("T")

SQUEEZE = 0.8
"""Text may shrink to this share of its size before it is cut short."""
WORD = re.compile(r"\S*\d (?:cm|in|ps)\b\S*|\S+")
"""A word, or a length with its unit, which must stay on one line."""
LONGEST_PARAGRAPH = 20_000
"""The characters of a paragraph that are wrapped. More would take seconds, and fit no window."""


@lru_cache(maxsize=768)
def line(text: str, face: str, size: int, colour: Colour, width: int = 0) -> pygame.Surface:
    text, fitted_font = fit(text, face, size, width)
    return fitted_font.render(text, True, colour)


def fit(text: str, face: str, size: int, width: int) -> tuple[str, Font]:
    """The text and the font that fit a width. The font shrinks first, and then the text is cut short."""
    text, smallest = printable(text[:LONGEST]), round(size * SQUEEZE)
    face = _face_for(text, face)
    while width and size > smallest and font(face, size).size(text)[0] > width:
        size -= 1
    while width and len(text) > 2 and font(face, size).size(text)[0] > width:
        text = text[: -2 - len(text) // 40] + "…"
    return text, font(face, size)


def break_lines(
    words: Iterable[T], fits: Callable[[list[T]], bool], split: Callable[[T], list[T]] = lambda word: [word]
) -> list[list[T]]:
    """Fills each line with as many words as fit. `split` may cut a word that starts a line over several."""
    lines: list[list[T]] = []
    for word in words:
        if lines and fits([*lines[-1], word]):
            lines[-1].append(word)
        else:
            lines += ([part] for part in split(word))
    return lines


@lru_cache(maxsize=1024)
def wrap(text: str, face: str, size: int, width: int) -> tuple[str, ...]:
    """The lines of a plain paragraph. A word longer than the line, such as a path, is broken."""
    text = printable(text[:LONGEST_PARAGRAPH]) + "…" * (len(text) > LONGEST_PARAGRAPH)
    measure = font(_face_for(text, face), size).size

    def split(word: str) -> list[str]:
        return ["".join(part) for part in break_lines(word, lambda part: measure("".join(part))[0] <= width)]

    lines = break_lines(WORD.findall(text), lambda words: measure(" ".join(words))[0] <= width, split)
    return tuple(map(" ".join, lines)) or ("",)


def _face_for(text: str, face: str) -> str:
    """The face in which to draw the text. Bold stands in for the title face, which has few accents."""
    return face if face != "title" or all(has_letter(face, letter) for letter in text) else "bold"
