"""Turns text into pictures, cached, and fits it to a width. Sizes are in pixels."""

import re
from functools import lru_cache

import pygame

from game.ui.art.fonts import LONGEST, Font, font, has, printable
from game.ui.toolkit.theme import Colour

SQUEEZE = 0.8
"""Text may shrink to this share of its size before it is cut short."""
WORD = re.compile(r"\S*\d (?:cm|in|ps)\b\S*|\S+")
"""A length stays on one line with its unit."""
LONGEST_PARAGRAPH = 20_000
"""The characters of a paragraph that are wrapped. More would take seconds, and fit no window."""


@lru_cache(maxsize=2048)
def line(text: str, face: str, size: int, colour: Colour, width: int = 0) -> pygame.Surface:
    text, lettered_in = fit(text, face, size, width)
    return lettered_in.render(text, True, colour)


def fit(text: str, face: str, size: int, width: int) -> tuple[str, Font]:
    text, smallest = printable(text[:LONGEST]), round(size * SQUEEZE)
    face = _face_for(text, face)
    while width and size > smallest and font(face, size).size(text)[0] > width:
        size -= 1
    while width and len(text) > 2 and font(face, size).size(text)[0] > width:
        text = text[: -2 - len(text) // 40] + "…"
    return text, font(face, size)


@lru_cache(maxsize=1024)
def wrap(text: str, face: str, size: int, width: int) -> tuple[str, ...]:
    """A word longer than the line, such as a path, is broken."""
    text = printable(text[:LONGEST_PARAGRAPH]) + "…" * (len(text) > LONGEST_PARAGRAPH)
    measure, lines = font(_face_for(text, face), size).size, [""]
    for word in WORD.findall(text):
        if lines[-1] and measure(f"{lines[-1]} {word}")[0] <= width:
            lines[-1] += f" {word}"
            continue
        if lines[-1]:
            lines.append("")
        for letter in word:
            if lines[-1] and measure(lines[-1] + letter)[0] > width:
                lines.append("")
            lines[-1] += letter
    return tuple(lines)


def _face_for(text: str, face: str) -> str:
    """The face of titles has few accents."""
    return face if face != "title" or all(has(face, letter) for letter in text) else "bold"
