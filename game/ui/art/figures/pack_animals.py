"""Beasts of burden from above, with their loads, facing along x on a base of radius 25."""

from game.ui.art.colours import INK, IRON, IVORY, LEATHER, TIMBER, Colour, lit, rgb, shaded
from game.ui.art.vector import Sketch, box, oval

_OX, _RED_OX, _MULE = rgb(0xF4ECDC), rgb(0x7E4424), rgb(0x66544A)
_SACKING, _ROPE = rgb(0xE8D8AC), rgb(0x7A5A34)
_BRAZILWOOD, _CANVAS = rgb(0xA8402A), rgb(0xF0E6CC)


def draw_ox_cart(sketch: Sketch, cloth: Colour) -> None:
    """Draws a cart behind a yoke of oxen, with sugar and dyewood half under a cloth."""
    sketch.rod("M-14 -19V19", LEATHER, 2.6)
    for y in -18.0, 14.0:
        sketch.shape(box(-24, y, 20, 4), sketch.linear((-24, 0), (-4, 0), INK, lit(TIMBER), INK))
    for y, coat in (-7.6, _OX), (7.6, _RED_OX):
        with sketch.placed((0.6, y), size=0.95):
            _ox(sketch, coat)
    sketch.rod("M-2 0H19", shaded(TIMBER, 0.4), 1.8)
    sketch.rod("M18.6 -14V14", shaded(TIMBER, 0.3), 2.4)
    sketch.shape(box(-27.5, -13, 27, 26), shaded(TIMBER, 0.15))
    sketch.fill(box(-25.8, -11.3, 23.6, 22.6), shaded(LEATHER, 0.5))
    sketch.rod("M-29 9H-3.4M-28 6H-3", _BRAZILWOOD, 2.4)
    for y in -7.6, -0.6:
        _sack(sketch, -8.4, y, 5.6, 3.6)
    sketch.shape("M-26.6 -12.4H-14.4Q-12.4 0 -14.4 12.4H-26.6Q-28 0 -26.6 -12.4Z", sketch.cylinder(13, cloth))
    sketch.line("M-23.4 -13V13M-17.4 -13V13", _SACKING, 0.7, 0.8)


def draw_wagon(sketch: Sketch) -> None:
    """Draws a covered wagon behind a pair of mules."""
    for y in -5.6, 5.6:
        with sketch.placed((17, y), size=0.5):
            _mule(sketch)
            sketch.rod("M8 -6Q11 0 8 6", _BRAZILWOOD, 3.6)
    sketch.rod("M2 0H23M6 -9V9", TIMBER, 1.3)
    for x, long in (-24, 13), (-7, 10):
        sketch.rod(f"M{x + long / 2} -14V14", LEATHER, 2)
        for y in -14, 11.6:
            sketch.shape(box(x, y, long, 2.4), sketch.linear((x, 0), (x + long, 0), IRON, lit(TIMBER), IRON))
    sketch.shape(box(-26, -9, 30.5, 18), TIMBER)
    sketch.shape(box(-0.4, -7.6, 3.4, 15.2), lit(TIMBER, 0.25))
    sags = "q3 1.2 6 0" * 4, "q-3 -1.2 -6 0" * 4
    tilt = f"M-25 -10.4{sags[0]}q-2 10.4 0 20.8{sags[1]}q1.6 -10.4 0 -20.8Z"
    sketch.shape(tilt, sketch.cylinder(11, _CANVAS))
    sketch.line("".join(f"M{x} -10v20" for x in (-19, -13, -7)), _ROPE, 0.7, 0.55)
    sketch.fill(box(-17.6, 2, 3.4, 4), _ROPE, 0.3)


def _ox(sketch: Sketch, coat: Colour) -> None:
    body = "M1 0Q1 -6 6 -6Q11 -7 16 -5.6Q19 -5 22 -2.8V2.8Q19 5 16 5.6Q11 7 6 6Q1 6 1 0Z"
    sketch.shape(body, sketch.cylinder(7, coat))
    sketch.line("M2 0H17", shaded(coat), 0.7, 0.6)
    for flip in 1, -1:
        with sketch.placed(flip=flip):
            sketch.shape("M23 2Q22 7.6 28.4 7Q24.6 5.6 25 2Z", IVORY)
    head = "M21.4 0Q21.4 -3.4 24.4 -3.2L29 -2Q31.2 0 29 2L24.4 3.2Q21.4 3.4 21.4 0Z"
    sketch.shape(head, sketch.cylinder(4, coat))
    sketch.fill(oval((29, 0), 1.2, 1.8), shaded(_MULE))


def _mule(sketch: Sketch) -> None:
    sketch.rod("M-18 0Q-22 -1 -25 1.6", shaded(_MULE), 1.4)
    body = "M-19 0Q-19 -7 -11 -7H5Q10 -6 18 -2.6V2.6Q10 6 5 7H-11Q-19 7 -19 0Z"
    sketch.shape(body, sketch.cylinder(7.5, _MULE))
    sketch.shape("M16 0Q16 -3.6 20 -3.4L26 -2.2Q29.4 0 26 2.2L20 3.4Q16 3.6 16 0Z", sketch.cylinder(4, _MULE))
    sketch.fill(oval((26, 0), 1.8, 2), lit(_MULE, 0.65))
    sketch.line("M-18 0H19", shaded(_MULE, 0.6), 1.3)
    for flip in 1, -1:
        with sketch.placed(flip=flip):
            sketch.shape("M19.6 1.6Q15 2.6 13 8.4Q18.6 7 20.4 3Z", lit(_MULE, 0.2))
            sketch.fill(oval((22, 2.4), 0.7, 0.5), INK)


def draw_mule(sketch: Sketch, blanket: Colour) -> None:
    _mule(sketch)
    for y in -9.4, 9.4:
        _sack(sketch, -3, y, 8, 4.6)
    sketch.shape(box(-11, -7, 16, 14), sketch.cylinder(9, blanket))
    sketch.line("M-3 -13.6V13.6", _ROPE, 0.9)


def _sack(sketch: Sketch, x: float, y: float, long: float, wide: float) -> None:
    with sketch.placed((x, y)):
        plump = f"M{-long} 0Q{-long} {-wide} 0 {-wide}T{long} 0T0 {wide}T{-long} 0Z"
        sketch.shape(plump, sketch.dome((0, 0), max(long, wide) * 1.1, _SACKING))
        sketch.line(f"M{-0.7 * long} 0H{0.7 * long}", _ROPE, 0.3, 0.6)
