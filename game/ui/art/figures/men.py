"""Men from above, in millimetres, facing along x."""

from game.table.geometry import Point, step, towards
from game.ui.art.colours import INK, IVORY, LEATHER, ROPE, TIMBER, Colour, lit, mix, rgb, shaded
from game.ui.art.figures.hats import draw_hat
from game.ui.art.figures.outfits import BUFF, GENIPAP, SCARLET, Outfit
from game.ui.art.figures.weapons import TWO_HANDED, draw_weapon
from game.ui.art.vector import Sketch, oval

_SHOULDERS = "M-1 -10.2C3 -10.2 4.4 -6 4.4 0S3 10.2 -1 10.2S-6.8 6 -6.8 0S-5 -10.2 -1 -10.2Z"
_CLOAK = "M0 -9.8Q-7 -11.6 -11.4 -7.6Q-10.4 -5 -13 -2.8Q-11.4 0 -13 2.8Q-10.4 5 -11.4 7.6Q-7 11.6 0 9.8Z"
_TROUSERS = rgb(0x5D5448)


def draw_man(sketch: Sketch, outfit: Outfit, weapon: str) -> None:
    if outfit.leader:
        cloth = SCARLET if outfit.headgear in ("sombrero", "feathers") else outfit.scarf
        sketch.shape(_CLOAK, sketch.linear((-3, 0), (-13, 0), shaded(cloth, 0.5), cloth))
        sketch.line("M-4 -5L-11 -5M-4 0H-12M-4 5L-11 5", INK, 0.5, 0.4)
    if outfit.dress == "shawl":
        sketch.ball((-0.6, 0), 10, shaded(outfit.coat, 0.1))
    _arms(sketch, outfit, weapon)
    sketch.shape(_SHOULDERS, sketch.dome((-1, 0), 12, lit(outfit.coat, 0.12)))
    _dress_details(sketch, outfit)
    draw_hat(sketch, outfit)


def _dress_details(sketch: Sketch, outfit: Outfit) -> None:
    match outfit.dress:
        case "serape":
            sketch.line("M-4 -8H2.4M-4 8H2.4", IVORY, 0.9)
        case "buff":
            sketch.line("M-4.6 7.6H2.6", outfit.scarf, 2.2)
            sketch.line("M-4.6 -7.6H2.6", LEATHER, 1.4)
            sketch.rod("M3.4 -7h1.4M-5.4 -7h-1.4", lit(TIMBER), 1)
        case "quilted":
            sketch.line("M-4 -8.6H2M-5.4 -6.8H3.2M-4 8.6H2M-5.4 6.8H3.2M-1 -10V10", shaded(outfit.coat), 0.35)
        case "painted":
            sketch.line("M-3.6 -8l1.4 1l1.4 -1l1.4 1l1.4 -1M-3.6 8l1.4 -1l1.4 1l1.4 -1l1.4 1", GENIPAP, 0.6)
        case "camisa":
            sketch.line("M-5 -6.4H3M-4 8.4H1.6M-5.4 6.4H3", shaded(outfit.coat), 0.4, 0.6)
            sketch.line("M-4.4 -7.8H2.4", outfit.scarf, 1.4)
        case "coat" | "uniform":
            sketch.line("M-4.6 -7.6H2.6", BUFF if outfit.dress == "uniform" else LEATHER, 1.6)
        case "cassock":
            sketch.shape("M3 -2.4H8V-0.4H3ZM3 0.4H8V2.4H3Z", IVORY)
            sketch.line(oval((0, 0), 5.6), IVORY, 1.1)
        case "slops":
            sketch.line("M-4 -8.4H1.6M-5.2 -6.4H3M-4 8.4H1.6M-5.2 6.4H3", IVORY, 0.7)
        case "shawl":
            sketch.shape("M3.4 -6.4L-2 -7.4L-9.4 0L-2 7.4L3.4 6.4Z", outfit.shirt)
        case "rags":
            sketch.fill("M-4 -8.6l3 1l2 -1.6l1 3l-4 0.6ZM-3 6l4 1l-2 2.4Z", outfit.skin)
            sketch.rod("M9.6 -3.4V3.4M8 -3.8V3.8M9 3Q11 8 15 7", ROPE, 1.1)


def _arms(sketch: Sketch, outfit: Outfit, weapon: str) -> None:
    def arm(shoulder: float, elbow: Point, hand: Point) -> None:
        sketch.rod(f"M0 {shoulder}Q{elbow[0]} {elbow[1]} {hand[0] - 1} {hand[1]}", outfit.shirt, 3.3)
        if outfit.dress in ("coat", "uniform"):
            sketch.ball(towards(hand, elbow, 2), 2, outfit.scarf)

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
    elif weapon == "bow":
        left, right = (17.2, -0.6), (7.0, 1.6)
        arm(-8, (8, -6.4), left)
        arm(8, (7, 11), right)
        hold((6.5, 0), 0)
    elif outfit.dress == "rags":
        left, right = (11.4, -1.4), (11.4, 1.4)
        arm(-8, (6, -8), left)
        arm(8, (6, 8), right)
    elif outfit.headgear == "bare" and weapon == "none":
        # A preacher has one arm raised, and the psalms open in the other hand.
        left, right = (7.6, -5.4), (13, 9)
        arm(-8, (4, -10), left)
        arm(8, (6, 11), right)
        with sketch.placed((10, -4), 12):
            draw_weapon(sketch, "book")
    else:
        left = (11.5, -6.0) if weapon == "two-guns" else (6.6, -7.4)
        right = (6.6, 7.4) if weapon == "none" else (11.5, 6.0)
        arm(-8, (4, -9.8), left)
        arm(8, (4, 9.8), right)
        hold(right, -4)
        if weapon == "two-guns":
            hold(left, 4)
    sketch.ball(left, 1.6, outfit.skin)
    sketch.ball(right, 1.6, outfit.skin)


def draw_prone(sketch: Sketch, outfit: Outfit, weapon: str) -> None:
    """Draws a man on his elbows, with his head up and his weapon before him."""
    sketch.rod("M-5 -2.2L-9 -7L-14.5 -6M-5 2.2L-16.5 3.6", _leg_colour(outfit, lit(_TROUSERS, 0.45)), 3.8)
    sketch.rod("M-14.5 -6h-2M-16.5 3.6l-2 0.4", _leg_colour(outfit, LEATHER), 3)
    sketch.rod("M5 -4L9 -7.4L13.5 0M5 4L7 8L11 3.4", outfit.shirt, 2.9)
    body = "M-6.6 -4.4L4.6 -5.6Q7.6 -5 7.6 0T4.6 5.6L-6.6 4.4Z"
    sketch.shape(body, sketch.dome((0, 0), 10, lit(outfit.coat, 0.12)))
    sketch.line("M-5 -3.6L3 4.6", outfit.scarf, 1.8)
    with sketch.placed((10, 2.6), -5, 0.8):
        draw_weapon(sketch, weapon)
    with sketch.placed((7.4, -0.6), size=0.72):
        draw_hat(sketch, outfit)


def _leg_colour(outfit: Outfit, clad: Colour) -> Colour:
    return outfit.skin if outfit.dress == "painted" else clad


def draw_fallen(sketch: Sketch, outfit: Outfit) -> None:
    """Draws a man face down, with his head along x and his hat beside him."""
    sketch.rod("M-3 -2L-9 -4.6L-15 -3.6M-3 2L-9 2.6L-14 6.4", _leg_colour(outfit, _TROUSERS), 3.8)
    sketch.rod("M-14 -3.8L-17 -3.3L-17.4 -5.2M-13.4 6L-15.8 7.8L-14.8 9.4", _leg_colour(outfit, LEATHER), 2.7)
    sketch.rod("M7 -4L10 -9L15 -8.6M7 4L3.6 8.8L-1 9.6", outfit.shirt, 2.8)
    for hand in (16.2, -8.4), (-2.2, 9.8):
        sketch.ball(hand, 1.4, outfit.skin)
    sketch.shape("M-4.6 -4.4L6.6 -5.4Q9.6 -5 9.6 0T6.6 5.4L-4.6 4.4Z", mix(outfit.coat, outfit.scarf, 0.15))
    sketch.line("M-2.4 -4v8", LEATHER, 1.3)
    sketch.shape("M9.6 -3.2L5 0L9.6 3.2Z", outfit.scarf)
    sketch.ball((11.8, 0), 2.9, outfit.hair)
    if outfit.dress in ("cassock", "shawl"):
        sketch.shape("M-3.4 -4.4L-13.4 -6.6Q-15 1 -12 8L-3.4 4.4Z", outfit.coat)
    with sketch.placed((11.8, 0), size=0.72) if outfit.hatless else sketch.placed((13.4, 9.4), 40, 0.72):
        draw_hat(sketch, outfit)
