"""Turns text into pictures, cached, and fits it to a width. Sizes are in pixels."""

import re
from functools import lru_cache

import pygame

from game.ui.paint.fonts import font
from game.ui.theme import Colour

SQUEEZE = 0.8
"""Text may shrink to this share of its size before it is cut short."""
WORD = re.compile(r"\S*\d (?:cm|in|ps)\b\S*|\S+")
"""A length stays on one line with its unit."""


@lru_cache(maxsize=2048)
def line(text: str, face: str, size: int, colour: Colour, width: int = 0) -> pygame.Surface:
    text, smallest = _printable(text), round(size * SQUEEZE)
    while width and size > smallest and font(face, size).size(text)[0] > width:
        size -= 1
    while width and len(text) > 2 and font(face, size).size(text)[0] > width:
        text = text[: -2 - len(text) // 40] + "…"
    return font(face, size).render(text, True, colour)


@lru_cache(maxsize=1024)
def wrap(text: str, face: str, size: int, width: int) -> tuple[str, ...]:
    """A word longer than the line, such as a path, is broken."""
    measure, lines = font(face, size).size, [""]
    for word in WORD.findall(_printable(text)):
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


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text)
