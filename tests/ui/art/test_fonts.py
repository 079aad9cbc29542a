"""The letters that the fonts draw."""

from pathlib import Path

import pygame
import pytest

from game.ui.art import fonts
from game.ui.toolkit import text_layout, theme


@pytest.mark.parametrize("face", ["title", "body", "bold"])
def test_accented_letters_are_drawn(face):
    def drawn(text):
        return pygame.image.tobytes(text_layout.line(text, face, 30, theme.WHITE), "RGBA")

    letters = "ÉèçñãõÅøßœŁŠőČřğș"
    pictures = [drawn(letter) for letter in letters]
    assert len(set(pictures)) == len(letters)
    assert all(any(picture[3::4]) and picture != drawn(fonts.NO_LETTER) for picture in pictures)
    assert (drawn("e\u0301"), drawn("ệ")) == (drawn("é"), drawn("e"))


@pytest.mark.parametrize("face", ["body", "bold"])
@pytest.mark.parametrize("size", [11, 12, 14])
def test_small_words_keep_the_proportions_of_large_ones(face, size):
    for words in "This window fits", "Harper with", "Long Tom clears", "7.6 cm", "or why":
        large = text_layout.line(words, face, 200, theme.WHITE).width
        assert text_layout.line(words, face, size, theme.WHITE).width == pytest.approx(
            large * size / 200, abs=2
        )


def test_a_letter_that_our_fonts_lack_is_borrowed_from_the_system(monkeypatch):
    def drawn(text):
        return pygame.image.tobytes(text_layout.line(text, "title", 30, theme.WHITE), "RGBA")

    # pygame's own font has Cyrillic, and is on every machine.
    spare = Path(pygame.__file__).with_name(pygame.font.get_default_font())
    monkeypatch.setattr(
        pygame.font, "match_font", lambda name: spare if name == fonts.FALLBACKS[-1] else None
    )
    assert len({drawn(f"Ivan {letter}") for letter in f"ЖЯ{fonts.NO_LETTER}"}) == 3
