"""Any text can be measured, wrapped and drawn."""

import pygame
import pytest
from hypothesis import example, given, settings

from game.ui.art.fonts import FILES, font
from game.ui.toolkit import text_layout, theme
from tests.awkward_text import NAMES, REFUSED, any_text

EVERYTHING = NAMES | REFUSED


def drawn(text):
    picture = font("body", 16).render(text, True, theme.GOLD)
    return picture.size, pygame.image.tobytes(picture, "RGBA")


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(any_text)
@example("".join(EVERYTHING.values()))
def test_any_text_is_drawn_at_the_size_that_it_measures(text):
    for face in FILES:
        assert font(face, 16).render(text, True, theme.GOLD).size == font(face, 16).size(text)
        assert text_layout.line(text, face, 16, theme.GOLD, 200).width <= 200
    assert all(font("body", 16).size(line)[0] <= 200 for line in text_layout.wrap(text, "body", 16, 200))


@pytest.mark.parametrize(
    ("text", "looks_like"),
    [
        ("Du\N{VARIATION SELECTOR-16}el", "Duel"),
        ("Du\N{ZERO WIDTH JOINER}el", "Duel"),
        ("a\0b\x1bc", "a b c"),
        ("caf\udce9", "caf\N{REPLACEMENT CHARACTER}"),
        ("cafe\N{COMBINING ACUTE ACCENT}", "café"),
    ],
    ids=ascii,
)
def test_what_cannot_be_drawn_leaves_the_rest_as_it_was(text, looks_like):
    assert drawn(text) == drawn(looks_like)


def test_a_word_of_a_million_letters_is_cut_short():
    word = "W" * 1_000_000
    assert text_layout.fit(word, "title", 60, 500)[0].endswith("W…")
    assert text_layout.wrap(word, "body", 16, 500)[-1].endswith("…")
