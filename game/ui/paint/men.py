"""Men from above, in millimetres, facing along x."""

from game.table.geometry import Point, step
from game.ui.paint.colours import GOLD, INK, IVORY, LEATHER, lit, mix, rgb, shaded
from game.ui.paint.outfits import Outfit
from game.ui.paint.sketch import Sketch, oval, star
from game.ui.paint.weapons import TWO_HANDED, draw_weapon

_CENTRE = 0.0, 0.0
_SHOULDERS = "M-1 -10.2C3 -10.2 4.4 -6 4.4 0S3 10.2 -1 10.2S-6.8 6 -6.8 0S-5 -10.2 -1 -10.2Z"
_CLOAK = "M0 -9.8Q-7 -11.6 -11.4 -7.6Q-10.4 -5 -13 -2.8Q-11.4 0 -13 2.8Q-10.4 5 -11.4 7.6Q-7 11.6 0 9.8Z"
_TROUSERS = rgb(0x5D5448)


def draw_man(sketch: Sketch, wear: Outfit, weapon: str) -> None:
    if wear.leader:
        cloth = rgb(0xB3261E) if wear.sombrero else wear.scarf
        sketch.shape(_CLOAK, sketch.fade((-3, 0), (-13, 0), shaded(cloth, 0.5), cloth))
        sketch.line("M-4 -5L-11 -5M-4 0H-12M-4 5L-11 5", INK, 0.5, 0.4)
    _arms(sketch, wear, weapon)
    sketch.shape(_SHOULDERS, sketch.dome((-1, 0), 12, lit(wear.coat, 0.12)))
    if wear.serape:
        sketch.line("M-4 -8H2.4M-4 8H2.4", IVORY, 0.9)
    draw_hat(sketch, wear)


def _arms(sketch: Sketch, wear: Outfit, weapon: str) -> None:
    def arm(shoulder: float, elbow: Point, hand: Point) -> None:
        sketch.rod(f"M0 {shoulder}Q{elbow[0]} {elbow[1]} {hand[0] - 1} {hand[1]}", wear.shirt, 3.3)

    def hold(hand: Point, turn: float) -> None:
        with sketch.placed(hand, turn):
            draw_weapon(sketch, weapon)

    left: Point
    right: Point
    if weapon in TWO_HANDED:
        right = 6.5, 5.6
        left = step(right, -9, 7)
        arm(-8, (9, -8), (left[0] + 0.6, left[1] - 1.6))
        arm(8, (4, 10.5), right)
        hold(right, -9)
    else:
        left = (11.5, -6.0) if weapon == "two-guns" else (6.6, -7.4)
        right = (6.6, 7.4) if weapon == "none" else (11.5, 6.0)
        arm(-8, (4, -9.8), left)
        arm(8, (4, 9.8), right)
        hold(right, -4)
        if weapon == "two-guns":
            hold(left, 4)
    sketch.ball(left, 1.6, wear.skin)
    sketch.ball(right, 1.6, wear.skin)


def draw_hat(sketch: Sketch, wear: Outfit) -> None:
    with sketch.placed(size=wear.brim / 7):
        (_sombrero if wear.sombrero else _stetson)(sketch, wear)


def _sombrero(sketch: Sketch, wear: Outfit) -> None:
    hat = wear.hat
    bowl = (0.4, shaded(hat, 0.3), 1), (0.62, hat, 1), (0.92, lit(hat, 0.2), 1), (1, hat, 1)
    sketch.shape(oval(_CENTRE, 7), sketch.glow(_CENTRE, 7, *bowl))
    if wear.leader:
        sketch.line(oval(_CENTRE, 6.5), GOLD, 1)
        sketch.line(star(10, 5.6, 4.1), GOLD, 0.4)
    elif wear.serape:
        sketch.line(star(14, 6.3, 5.3), shaded(wear.coat, 0.1), 0.35, 0.8)
    else:
        sketch.line(oval(_CENTRE, 5.9) + oval(_CENTRE, 4.7), shaded(hat), 0.25, 0.6)
    sketch.wash(oval(_CENTRE, 3.4), wear.trim if wear.leader else shaded(wear.trim, 0.25))
    sketch.wash(oval(_CENTRE, 2.6), sketch.dome((-0.3, 0), 3.2, lit(hat, 0.12)))


def _stetson(sketch: Sketch, wear: Outfit) -> None:
    hat = wear.hat
    curl = sketch.fade((0, -6.2), (0, 6.2), lit(hat), shaded(hat, 0.1), hat, hat, shaded(hat, 0.1), lit(hat))
    sketch.shape("M7.8 0C7.8 4 4 6.2 0 6.2S-7.2 4 -7.2 0S-4 -6.2 0 -6.2S7.8 -4 7.8 0Z", curl)
    sketch.wash(oval(_CENTRE, 4.6, 3.6), shaded(wear.trim, 0.45))
    crown = "M4.2 0C4.2 1.6 1.4 3.1 -1 3.1S-4.1 1.8 -4.1 0S-3.4 -3.1 -1 -3.1S4.2 -1.6 4.2 0Z"
    sketch.wash(crown, sketch.dome(_CENTRE, 6, lit(hat, 0.15)))
    sketch.line("M-2.2 0H2.2", shaded(hat, 0.4), 1.1, 0.6)


def draw_fallen(sketch: Sketch, wear: Outfit) -> None:
    """A man face down, his head along x and his hat beside him."""
    sketch.rod("M-3 -2L-9 -4.6L-15 -3.6M-3 2L-9 2.6L-14 6.4", _TROUSERS, 3.8)
    sketch.rod("M-14 -3.8L-17 -3.3L-17.4 -5.2M-13.4 6L-15.8 7.8L-14.8 9.4", LEATHER, 2.7)
    sketch.rod("M7 -4L10 -9L15 -8.6M7 4L3.6 8.8L-1 9.6", wear.shirt, 2.8)
    for hand in (16.2, -8.4), (-2.2, 9.8):
        sketch.ball(hand, 1.4, wear.skin)
    sketch.shape("M-4.6 -4.4L6.6 -5.4Q9.6 -5 9.6 0T6.6 5.4L-4.6 4.4Z", mix(wear.coat, wear.scarf, 0.15))
    sketch.line("M-2.4 -4v8", LEATHER, 1.3)
    sketch.shape("M9.6 -3.2L5 0L9.6 3.2Z", wear.scarf)
    sketch.ball((11.8, 0), 2.9, wear.hair)
    with sketch.placed((13.4, 9.4), 40, 0.72):
        draw_hat(sketch, wear)
