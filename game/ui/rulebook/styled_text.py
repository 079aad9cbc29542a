"""Measures text of mixed styles, and lays it out as runs on lines. Lengths are in points."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from pygame import FRect

from game.ui.art.fonts import font
from game.ui.shared.rule_pages import Span, Text
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.text_layout import break_lines
from game.ui.toolkit.theme import Style

LEADING = 1.5
TAG_MARGIN = 7
WORD = re.compile(r"\S*\d (?:cm|ps)\b\S* ?|\S+ ?| ")
"""A word with the space after it. A length and its unit count as one word."""


class Run(NamedTuple):
    """As much of a span as is on one line."""

    span: Span
    style: Style
    rect: FRect
    start: int
    """The index of the run's first letter in the whole text."""


def measure(gui: Gui, words: str, style: Style) -> float:
    return font(style.face, gui.px(style.size)).size(words)[0] / gui.scale


def flow(gui: Gui, text: Text, style: Style, left: float, top: float, width: float) -> list[Run]:
    """Lays a text out in a column, from its top left corner."""
    pitch = style.size * LEADING

    def place(line: list[list[Span]], top: float, start: int) -> Iterator[Run]:
        x = left
        for span in _joined(line):
            rect = FRect(x, top, _width(gui, span, style), pitch)
            yield Run(span, _style(span, style), rect, start)
            x, start = rect.right, start + len(span.text)

    def fits(line: list[list[Span]]) -> bool:
        *_, before = place(line[:-1], 0, 0)
        return before.rect.right + _length(gui, line[-1], style) <= left + width

    runs: list[Run] = []
    for line in break_lines(_words(text), fits):
        runs += place(line, top, sum(len(run.span.text) for run in runs))
        top += pitch
    return runs


def extent(gui: Gui, text: Text, style: Style) -> tuple[float, float]:
    """The width of a text's longest word, and of the whole text on one line."""
    longest = max((_length(gui, word, style) for word in _words(text)), default=0)
    return longest, sum(_width(gui, span, style) for span in text)


def _words(text: Text) -> Iterator[list[Span]]:
    """The parts of a text that must stay on one line. A word may change style, as at a mark in brackets."""
    word: list[Span] = []
    for span in text:
        for part in WORD.findall(span.text):
            word.append(span._replace(text=part))
            if part.endswith(" "):
                yield word
                word = []
    if word:
        yield word


def _joined(line: list[list[Span]]) -> list[Span]:
    """A line's words as spans, with neighbours of one style joined."""
    spans: list[Span] = []
    for span in chain(*line):
        if spans and span.kind != "mark" and (spans[-1].kind, spans[-1].link) == (span.kind, span.link):
            span = span._replace(text=spans.pop().text + span.text)
        spans.append(span)
    return spans


def _length(gui: Gui, word: list[Span], style: Style) -> float:
    return sum(_width(gui, span._replace(text=span.text.rstrip()), style) for span in word)


def _width(gui: Gui, span: Span, style: Style) -> float:
    return measure(gui, span.text, _style(span, style)) + 2 * TAG_MARGIN * (span.kind == "mark")


def _style(span: Span, style: Style) -> Style:
    if span.kind == "mark":
        return Style("bold", style.size - 4)
    return Style("bold", style.size) if span.kind in ("strong", "em") else style
