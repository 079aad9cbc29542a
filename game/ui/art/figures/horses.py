"""A saddled horse from above, in millimetres, facing along x."""

from game.ui.art.colours import GOLD, INK, IVORY, LEATHER, Colour, lit, rgb, shaded
from game.ui.art.vector import Sketch, box, oval

_COATS = rgb(0xA9622F), rgb(0x5E4234), rgb(0x8A4A28), rgb(0xE4DED2)
_MANE = rgb(0x2F2018)

_BODY = (
    "M-20 0C-20 -6 -16 -7.8 -12 -7.6S-5 -6.4 -1 -6.9S9 -7.4 11 -4.4"
    "L11 4.4C9 7.4 3 7.4 -1 6.9S-8 7.4 -12 7.6S-20 6 -20 0Z"
)
_NECK = "M6 -5Q13 -4.6 20 -2.5V2.5Q13 4.6 6 5Z"
_HEAD = "M18 0Q18 -3.4 21.5 -3.2L28 -1.9Q30.4 -1.9 30.4 0T28 1.9L21.5 3.2Q18 3.4 18 0Z"
_TAIL = "M-19 -1.2Q-24 -3.4 -29.4 1.6Q-27 1.4 -28 3.4Q-23 3.6 -19 1.2Z"


def draw_horse(sketch: Sketch, variant: int, blanket: Colour) -> None:
    coat = _COATS[variant % len(_COATS)]
    sketch.shape(_TAIL, _MANE)
    sketch.line("M-20 0Q-24 -1 -27 1", lit(_MANE), 0.4)
    sketch.shape(_BODY + _NECK, sketch.cylinder(7.6, coat))
    sketch.line("M-19 0H-10", shaded(coat), 0.5, 0.6)
    sketch.shape(_HEAD, sketch.cylinder(3.8, coat))
    sketch.fill("M22 0L23.4 -1L29.4 -0.5V0.5L23.4 1Z", IVORY, 0.9)
    sketch.fill("M7 0L9 -1.4L21.6 -0.6V0.6L18 2.2L17 1.4L14.6 2.9L13.6 1.8L11 3.1L10 1.8L8 2.4Z", _MANE)
    sketch.shape(box(-8, -7.4, 13, 14.8), blanket)
    for flip in 1, -1:
        with sketch.placed(flip=flip):
            sketch.shape("M20.2 1.4L17.2 4.2L20.6 3Z", shaded(coat, 0.2))
            sketch.fill(oval((23.2, 2.5), 0.7, 0.45), INK)
            sketch.line("M26.6 0V2.2Q16 7.4 4 1.6", _MANE, 0.45)
            sketch.line("M-7.6 6H4.6", IVORY, 0.7)
            sketch.rod("M-0.6 3V8", LEATHER, 2.2)
    sketch.shape(oval((-1.4, 0), 5.6, 4.2), sketch.dome((-1.4, 0), 6, lit(LEATHER, 0.1)))
    sketch.line("M-4.4 -3Q-7 0 -4.4 3", lit(LEATHER, 0.4), 0.8)
    sketch.ball((3.2, 0), 1, GOLD)
