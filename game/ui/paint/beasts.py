"""Beasts of burden from above, with their loads, facing along x on a base of radius 25."""

from game.ui.paint.colours import INK, IRON, IVORY, LEATHER, TIMBER, Colour, lit, rgb, shaded
from game.ui.paint.sketch import Paint, Sketch, box, oval

_OX, _MULE = rgb(0xE6DAC2), rgb(0x7C685A)
_SACKING, _ROPE = rgb(0xE8D8AC), rgb(0x7A5A34)
_BRAZILWOOD, _CANVAS = rgb(0xA8402A), rgb(0xF0E6CC)


def draw_ox_cart(sketch: Sketch) -> None:
    """Solid wheels, and a load of sugar and dyewood."""
    sketch.rod("M-13 -15.5V15.5", LEATHER, 2.2)
    for y in -14.6, 11.6:
        sketch.shape(box(-21.5, y, 17, 3), sketch.fade((-22, 0), (-4, 0), LEATHER, lit(TIMBER), LEATHER))
    _ox(sketch)
    sketch.rod("M-2 -8L20 -6M-2 8L20 6", TIMBER, 1.3)
    sketch.rod("M19.4 -7.4V7.4", lit(TIMBER, 0.1), 1.9)
    sketch.shape(box(-26, -10, 25.5, 20), TIMBER)
    sketch.wash(box(-24.6, -8.6, 22.7, 17.2), shaded(LEATHER, 0.5))
    sketch.rod("M-27.5 6.8H-3M-26.5 4H-2.4", _BRAZILWOOD, 2.2)
    for y in -5.6, -0.6:
        _sack(sketch, -19.8, y, 4.4, 2.6)
    _sack(sketch, -14.4, -3, 2.8, 4.6)
    sketch.ball((-6.6, -3.6), 4.2, lit(TIMBER, 0.15))
    sketch.line(oval((-6.6, -3.6), 3.5), IRON, 0.7)
    sketch.line("M-7.8 -6.6v6M-5.4 -6.6v6", LEATHER, 0.3)
    sketch.line("M-21 2V10M-8 2V10", _SACKING, 0.6)


def draw_wagon(sketch: Sketch) -> None:
    """Four wheels and a canvas tilt on hoops, behind a pair of mules."""
    for y in -5.6, 5.6:
        with sketch.placed((17, y), size=0.5):
            _mule(sketch)
            sketch.rod("M8 -6Q11 0 8 6", _BRAZILWOOD, 3.6)
    sketch.rod("M2 0H23M6 -9V9", TIMBER, 1.3)
    for x, long in (-24, 13), (-7, 10):
        sketch.rod(f"M{x + long / 2} -14V14", LEATHER, 2)
        for y in -14, 11.6:
            sketch.shape(box(x, y, long, 2.4), sketch.fade((x, 0), (x + long, 0), IRON, lit(TIMBER), IRON))
    sketch.shape(box(-26, -9, 30.5, 18), TIMBER)
    sketch.shape(box(-0.4, -7.6, 3.4, 15.2), lit(TIMBER, 0.25))
    sags = "q3 1.2 6 0" * 4, "q-3 -1.2 -6 0" * 4
    sketch.shape(
        f"M-25 -10.4{sags[0]}q-2 10.4 0 20.8{sags[1]}q1.6 -10.4 0 -20.8Z", _hide(sketch, _CANVAS, 11)
    )
    sketch.line("".join(f"M{x} -10v20" for x in (-19, -13, -7)), _ROPE, 0.7, 0.55)
    sketch.wash(box(-17.6, 2, 3.4, 4), _ROPE, 0.3)


def _ox(sketch: Sketch) -> None:
    sketch.shape(
        "M1 0Q1 -6 6 -6Q11 -7 16 -5.6Q19 -5 22 -2.8V2.8Q19 5 16 5.6Q11 7 6 6Q1 6 1 0Z", _hide(sketch, _OX, 7)
    )
    sketch.wash("M4 -5.6Q9 -7 11 -4T7 0T4 -5.6ZM12 6Q10 2 14 1.6T17 5Z", rgb(0x9A5A30), 0.9)
    for flip in 1, -1:
        with sketch.placed(flip=flip):
            sketch.shape("M23 2Q22 7.6 28.4 7Q24.6 5.6 25 2Z", IVORY)
    sketch.shape(
        "M21.4 0Q21.4 -3.4 24.4 -3.2L29 -2Q31.2 0 29 2L24.4 3.2Q21.4 3.4 21.4 0Z", _hide(sketch, _OX, 4)
    )
    sketch.wash(oval((29, 0), 1.2, 1.8), shaded(_MULE))


def _mule(sketch: Sketch) -> None:
    sketch.rod("M-18 0Q-22 -1 -25 1.6", shaded(_MULE), 1.4)
    sketch.shape(
        "M-19 0Q-19 -7 -11 -7H5Q10 -6 18 -2.6V2.6Q10 6 5 7H-11Q-19 7 -19 0Z", _hide(sketch, _MULE, 7.5)
    )
    sketch.shape("M16 0Q16 -3.6 20 -3.4L26 -2.2Q29.4 0 26 2.2L20 3.4Q16 3.6 16 0Z", _hide(sketch, _MULE, 4))
    sketch.wash(oval((26, 0), 1.8, 2), lit(_MULE, 0.65))
    sketch.line("M-18 0H19", shaded(_MULE, 0.6), 1.3)
    for flip in 1, -1:
        with sketch.placed(flip=flip):
            sketch.shape("M19.6 1.6Q15 2.6 13 8.4Q18.6 7 20.4 3Z", lit(_MULE, 0.2))
            sketch.wash(oval((22, 2.4), 0.7, 0.5), INK)


def draw_mule(sketch: Sketch, blanket: Colour) -> None:
    _mule(sketch)
    sketch.shape(box(-11, -7.6, 18, 15.2), blanket)
    for y in -8.6, 8.6:
        _sack(sketch, -2, y, 8.4, 4.8)
    sketch.shape(box(-6.4, -3, 8.8, 6), lit(TIMBER, 0.1))
    sketch.line("M-5.4 -13V13M1.4 -13V13", _ROPE, 0.8)


def _hide(sketch: Sketch, coat: Colour, half: float) -> Paint:
    return sketch.fade((0, -half), (0, half), shaded(coat), coat, lit(coat, 0.22), coat, shaded(coat))


def _sack(sketch: Sketch, x: float, y: float, long: float, wide: float) -> None:
    with sketch.placed((x, y)):
        plump = f"M{-long} 0Q{-long} {-wide} 0 {-wide}T{long} 0T0 {wide}T{-long} 0Z"
        sketch.shape(plump, sketch.dome((0, 0), max(long, wide) * 1.1, _SACKING))
        sketch.line(f"M{-0.7 * long} 0H{0.7 * long}", _ROPE, 0.3, 0.6)
