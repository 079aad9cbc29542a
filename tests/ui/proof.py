"""Proofreads a frame: finds text that is cut short, out of sight, or printed over other text."""

from contextlib import contextmanager
from itertools import combinations
from typing import NamedTuple
from unittest.mock import patch

from pygame import Rect

from game.ui.play.overlays.label_layout import LabelLayout
from game.ui.toolkit import text_layout, theme
from game.ui.toolkit.gui import Gui


class Text(NamedTuple):
    """Some words that were drawn, with the pixels that they cover."""

    words: str
    pixels: Rect
    clip: Rect
    shortened: bool


class Proof:
    """The texts of a frame."""

    def __init__(self):
        self.texts = []

    def of(self, window):
        """The texts that can be read in a frame drawn afresh."""
        self.texts.clear()
        window.app.gui.clear_cache()
        window.app._draw()
        return self.texts

    def faults(self, window, *, scrolls=False):
        """On a page that `scrolls`, text may run off the top and the foot."""
        texts = self.of(window)
        if scrolls:
            texts = [
                text
                for text in texts
                if text.clip.top <= text.pixels.top and text.pixels.bottom <= text.clip.bottom
            ]
        yield from (f"cut short: {text.words!r}" for text in texts if text.shortened)
        yield from (f"clipped: {text.words!r}" for text in texts if not text.clip.contains(text.pixels))
        for one, other in combinations(texts, 2):
            # The same words twice are a drop shadow. A descender may touch the line below.
            if one.words != other.words and min(one.pixels.clip(other.pixels).size) > 1:
                yield f"overlap: {one.words!r} and {other.words!r}"

    def cover(self, panel):
        self.texts[:] = [text for text in self.texts if not panel.colliderect(text.pixels.clip(text.clip))]


def words_on(window):
    with proofs() as proof:
        return [text.words for text in proof.of(window)]


@contextmanager
def proofs():
    """While it lasts, every Gui reports its text, and the panels that it lays over text."""
    proof, text, box, dim, under = Proof(), Gui.text, Gui.box, Gui.dim, LabelLayout.under

    def write(gui, words, at, style=theme.BODY, colour=theme.PARCHMENT, anchor="midleft", width=0):
        place = text(gui, words, at, style, colour, anchor, width)
        if pixels := gui.rendered(words, style, colour, width).get_bounding_rect(128):
            shown, _ = text_layout.fit(words, style.face, gui.px(style.size), round(width * gui.scale))
            shortened = shown.endswith("…") and not words.endswith("…")
            pixels.move_ip(gui.pixels(place).topleft)
            proof.texts.append(Text(words, pixels, gui.surface.get_clip(), shortened))
        return place

    def fill(gui, rect, colour, *args, **more):
        # Anything taller than a label is meant to hide what it lies on.
        if colour and rect.height > 30:
            proof.cover(gui.pixels(rect).clip(gui.surface.get_clip()))
        box(gui, rect, colour, *args, **more)

    def cover_all(gui):
        proof.texts.clear()
        dim(gui)

    def follow_the_mouse(tags, *args):
        """Like a card, the label by the mouse is meant to hide what it passes over."""
        before = len(proof.texts)
        under(tags, *args)
        label, proof.texts[before:] = proof.texts[before:], []
        for line in label:
            proof.cover(line.pixels)
        proof.texts += label

    with (
        patch.multiple(Gui, text=write, box=fill, dim=cover_all),
        patch.object(LabelLayout, "under", follow_the_mouse),
    ):
        yield proof
