"""Each side has a colour, and an emblem for players who cannot tell the colours apart."""

from functools import lru_cache

import pygame

from game.ui.art.colours import INK, Colour, lit, rgb, shaded
from game.ui.art.vector import Sketch, box, oval, star

BAND = -1
"""The side number that stands for the band of bandoleros."""

_WHITE = rgb(0xFFFFFF)
_CROSS = "M-6 -3.4L-3.4 -6L0 -2.6L3.4 -6L6 -3.4L2.6 0L6 3.4L3.4 6L0 2.6L-3.4 6L-6 3.4L-2.6 0Z"
_DIAMOND = "M0 -7.4L5.2 0L0 7.4L-5.2 0Z"
_SHIELD = "M-5 -5.6H5V0Q5 4.6 0 7Q-5 4.6 -5 0Z"
_EYE = "M-7.8 0Q0 -9.4 7.8 0Q0 9.4 -7.8 0Z" + oval((0, 0), 2.6)
_ARROWHEAD = "M0 -7.4L5.8 5.4L0 2.4L-5.8 5.4Z"
_HORSESHOE = "M-5.6 -5.6H-1.8C-4.6 5 4.6 5 1.8 -5.6H5.6C10.6 10.6 -10.6 10.6 -5.6 -5.6Z"
_BARS = box(-5.6, -4.8, 11.2, 3.4) + box(-5.6, 1.4, 11.2, 3.4)
_HEART = "M0 7C-12 -2 -4 -9 0 -3C4 -9 12 -2 0 7Z"
_TOWER = (
    "M-5.6 -6.4H-3.2V-3.4H-1.2V-6.4H1.2V-3.4H3.2V-6.4H5.6V-1.6L2.6 0V3.6H5.6V6.4H-5.6V3.6H-2.6V0L-5.6 -1.6Z"
)

# A background, a symbol and its colour. The first six are Okabe and Ito's, or white. The band's is dark, so
# that the teams stand out from it in grey too.
_DESIGNS = (
    (rgb(0xF0E442), _DIAMOND, INK),
    (rgb(0xCC79A7), _SHIELD, INK),
    (rgb(0x0072B2), _EYE, _WHITE),
    (rgb(0xFFFFFF), star(5, 7.8, 3.3), INK),
    (rgb(0x009E73), _ARROWHEAD, _WHITE),
    (rgb(0x56B4E9), _HORSESHOE, INK),
    (rgb(0x7048C8), _BARS, _WHITE),
    (rgb(0xFFCFC4), _HEART, rgb(0xB01030)),
    (rgb(0xD8480C), _TOWER, _WHITE),
)
_BAND_DESIGN = rgb(0x2B2320), _CROSS, _WHITE
_BAND_IN_CHARTS = rgb(0xA89880)


def _design(side: int) -> tuple[Colour, str, Colour]:
    return _BAND_DESIGN if side == BAND else _DESIGNS[side % len(_DESIGNS)]


def colour(side: int) -> Colour:
    return _design(side)[0]


def chart_colour(side: int) -> Colour:
    """A side's colour for a line or a bar on a dark page, on which the band's own would not show."""
    return _BAND_IN_CHARTS if side == BAND else colour(side)


@lru_cache(maxsize=256)
def emblem(side: int, size: int) -> pygame.Surface:
    background, symbol, tint = _design(side)
    sketch = Sketch(11)
    sketch.fill(oval((0, 0), 11), INK)
    paint = sketch.linear((-8, -8), (8, 8), lit(background, 0.15), background, shaded(background, 0.12))
    sketch.fill(oval((0, 0), 9.9), paint)
    sketch.fill(symbol, tint)
    return sketch.image(size)
