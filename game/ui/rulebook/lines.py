"""Breaks text of mixed styles into lines. Lengths are in points."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pygame import FRect

from game.ui.art.fonts import font
from game.ui.shared.rule_pages import Span, Text
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.theme import Style

LEADING = 1.5
TAG_MARGIN = 7
WORD = re.compile(r"\S*\d (?:cm|ps)\b\S* ?|\S+ ?| ")
"""With the space after it. A length stays on one line with its unit."""


class Run(NamedTuple):
    """As much of a span as is on one line."""

    span: Span
    style: Style
    rect: FRect
    start: int
    """Of its first letter, in the whole text."""


def measure(gui: Gui, words: str, style: Style) -> float:
    return font(style.face, gui.px(style.size)).size(words)[0] / gui.scale


def flow(gui: Gui, text: Text, style: Style, left: float, top: float, width: float) -> list[Run]:
    runs: list[Run] = []
    x, start, pitch = left, 0, style.size * LEADING
    for word in _words(text):
        if x > left and x + _length(gui, word, style) > left + width:
            x, top = left, top + pitch
        for span in word:
            begins, last = start, runs[-1] if runs and x > left else None
            start += len(span.text)
            if last and span.kind != "mark" and (last.span.kind, last.span.link) == (span.kind, span.link):
                span, x, begins = span._replace(text=last.span.text + span.text), last.rect.left, last.start
                runs.pop()
            runs.append(
                Run(span, _style(span, style), FRect(x, top, _width(gui, span, style), pitch), begins)
            )
            x = runs[-1].rect.right
    return runs


def extent(gui: Gui, text: Text, style: Style) -> tuple[float, float]:
    """The width of its longest word, and of it all on one line."""
    longest = max((_length(gui, word, style) for word in _words(text)), default=0)
    return longest, sum(_width(gui, span, style) for span in text)


def _words(text: Text) -> Iterator[list[Span]]:
    """What must stay together: a word may change style, as a mark in brackets does."""
    word: list[Span] = []
    for span in text:
        for part in WORD.findall(span.text):
            word.append(span._replace(text=part))
            if part.endswith(" "):
                yield word
                word = []
    if word:
        yield word


def _length(gui: Gui, word: list[Span], style: Style) -> float:
    return sum(_width(gui, span._replace(text=span.text.rstrip()), style) for span in word)


def _width(gui: Gui, span: Span, style: Style) -> float:
    return measure(gui, span.text, _style(span, style)) + 2 * TAG_MARGIN * (span.kind == "mark")


def _style(span: Span, style: Style) -> Style:
    if span.kind == "mark":
        return Style("bold", style.size - 4)
    return Style("bold", style.size) if span.kind in ("strong", "em") else style
