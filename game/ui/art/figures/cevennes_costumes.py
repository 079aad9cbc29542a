"""The clothes and hats of the Cévennes in 1702, for portraits. Coordinates run from -50 to 50."""

from game.ui.art.colours import GOLD, INK, IVORY, ROPE, Colour, lit, shaded
from game.ui.art.figures.outfits import BUFF, FUR, Outfit
from game.ui.art.vector import Paint, Sketch, box, oval


def _neck(sketch: Sketch, outfit: Outfit) -> None:
    sketch.shape("M-8 12H8V24L0 32L-8 24Z", shaded(outfit.skin, 0.3))


def _coat(sketch: Sketch, outfit: Outfit) -> None:
    """Draws a collarless coat, over a cravat and a waistcoat in the side's colour."""
    sketch.shape("M-11 22H11L9 52H-9Z", shaded(outfit.scarf, 0.15))
    if outfit.leader:
        sketch.line("M-12.4 24L-10.4 52M12.4 24L10.4 52", GOLD, 2)
    for y in 33, 39, 45:
        for x in -15, 15:
            sketch.ball((x, y), 1.3, GOLD)
    if outfit.dress == "uniform":
        sketch.rod("M26 30L-4 58", BUFF, 5.5)
    _neck(sketch, outfit)
    sketch.shape("M-9.4 20Q0 26 9.4 20V25L3 29L6 42L0 39L-5 42L-3 29L-9.4 25Z", IVORY)
    sketch.line("M-3 29H3M0 30V38", INK, 0.6, 0.35)


def _open_shirt(sketch: Sketch, outfit: Outfit) -> None:
    folds = "M-29 31Q-26 40 -28 50M29 31Q26 40 28 50M-15 35l-2 13M15 35l2 13M0 32V50"
    sketch.line(folds, shaded(outfit.coat), 0.9, 0.6)
    if outfit.dress == "camisa":
        sketch.rod("M25 30L-6 57", outfit.scarf, 5.5)
    _neck(sketch, outfit)
    sketch.shape("M0 33L-9 19L-17 26L-9 34ZM0 33L9 19L17 26L9 34Z", lit(outfit.shirt))


def _rags(sketch: Sketch, outfit: Outfit) -> None:
    _open_shirt(sketch, outfit)
    sketch.fill("M-30 31l9 -3l-2 5l2 4l-6 -2ZM19 29l7 3l-5 4Z", shaded(outfit.skin, 0.2))
    for y in 37, 41.5:
        sketch.rod(f"M-42 {y}Q0 {y + 5} 42 {y}", ROPE, 3.2)
        sketch.line("".join(f"M{x} {y + 3.6 - x * x / 700}l2 -2.4" for x in range(-32, 33, 4)), INK, 0.5, 0.5)


def _cassock(sketch: Sketch, outfit: Outfit) -> None:
    _neck(sketch, outfit)
    sketch.shape("M-9.4 20Q0 26 9.4 20V33H-9.4Z", outfit.coat)
    sketch.shape(box(-6, 26, 5.4, 12) + box(0.6, 26, 5.4, 12), IVORY)
    sketch.line("M-19 35V45M-22.4 38.4H-15.6", GOLD, 1.6)


def _slops(sketch: Sketch, outfit: Outfit) -> None:
    sketch.shape("M-13 23H13L15 52H-15Z", outfit.shirt)
    sketch.line("M-13 33H13M-13.6 38H13.6M-14 43H14", outfit.coat, 1.8)
    _neck(sketch, outfit)
    sketch.shape("M-10 20L0 29L10 20L13 25L2 33L6 41L0 36L-5 42L-2 33L-13 25Z", outfit.scarf)


def _shawl(sketch: Sketch, outfit: Outfit) -> None:
    _neck(sketch, outfit)
    sketch.shape("M-9 21L0 33L9 21L27 29L0 52L-27 29Z", outfit.shirt)


def _cloth(sketch: Sketch, colour: Colour) -> Paint:
    return sketch.linear((-20, -32), (24, -10), lit(colour, 0.22), colour, shaded(colour, 0.3))


def _tricorne(sketch: Sketch, outfit: Outfit) -> None:
    edge = "M-33 -19Q-22 -34 -11 -28Q-4 -24 0 -13Q4 -24 11 -28Q22 -34 33 -19"
    sketch.shape("M-16 -20Q-15 -37 0 -37T16 -20Z", _cloth(sketch, outfit.hat))
    if outfit.leader:
        for x in -27, 27, -22, 22, -16, 16, -10, 10:
            sketch.ball((x, -32 + (abs(x) - 16) ** 2 / 22), 3.4, IVORY)
    sketch.shape(edge + "Q26 -9 16 -9Q6 -10 0 -7.4Q-6 -10 -16 -9Q-26 -9 -33 -19Z", _cloth(sketch, outfit.hat))
    sketch.line(edge, outfit.lace, 2)
    sketch.ball((17, -20), 3.8, outfit.scarf)


def _round_hat(sketch: Sketch, outfit: Outfit) -> None:
    brim = "M-33 -8Q-26 -19 0 -19T33 -8Q26 -5 16 -8.4Q0 -12.4 -16 -8.4Q-26 -5 -33 -8Z"
    sketch.shape("M-16 -16Q-17 -35 0 -35T16 -16Z", _cloth(sketch, outfit.hat))
    sketch.line("M-14.6 -20Q0 -23 14.6 -20", shaded(outfit.trim, 0.2), 3)
    sketch.shape(brim, _cloth(sketch, outfit.hat))
    if outfit.leader:
        sketch.line(brim, GOLD, 1.1)


def _long_hair(sketch: Sketch, outfit: Outfit) -> None:
    locks = "M0 -15Q-9 -15 -13 -6L-13 14Q-22 16 -20 4Q-22 -25 0 -25T20 4Q22 16 13 14L13 -6Q9 -15 0 -15Z"
    sketch.shape(locks, _cloth(sketch, outfit.hair))
    sketch.line("M0 -16V-23M-4 -20Q-17 -16 -17 12M4 -20Q17 -16 17 12", shaded(outfit.hair), 0.8, 0.7)


def _skullcap(sketch: Sketch, outfit: Outfit) -> None:
    _long_hair(sketch, outfit)
    sketch.shape("M-15 -18Q-10 -28 0 -28T15 -18Q0 -23 -15 -18Z", _cloth(sketch, outfit.hat))


def _cap(sketch: Sketch, outfit: Outfit) -> None:
    soldier = outfit.dress == "uniform"
    sketch.shape("M-16 -13Q-16 -37 4 -36Q27 -35 29 -3Q22 -9 18 -20L16 -13Z", _cloth(sketch, outfit.hat))
    sketch.line("M5 -29Q15 -28 18 -20", shaded(outfit.hat, 0.5), 1)
    sketch.rod("M-14 -12Q0 -17 14 -12", FUR if soldier else shaded(outfit.hat, 0.2), 8 if soldier else 5.5)
    if soldier:
        sketch.ball((29, -1), 2.6, GOLD)


def _fur_cap(sketch: Sketch, outfit: Outfit) -> None:
    sketch.shape("M6 -38Q27 -37 27 -12Q20 -17 12 -24Z", _cloth(sketch, outfit.hat))
    sketch.shape("M-18 -7Q-21 -43 0 -43T18 -7Q0 -13 -18 -7Z", _cloth(sketch, FUR))
    tufts = "".join(f"M{x} {y + abs(x) / 3}l{x / 12} -4" for x in range(-12, 13, 4) for y in (-33, -24, -16))
    sketch.line(tufts, INK, 0.7, 0.4)
    sketch.shape("M0 -22L-3.4 -28L-1 -27L0 -31L1 -27L3.4 -28Z" + oval((0, -19.6), 3.2), GOLD)


def _kerchief(sketch: Sketch, outfit: Outfit) -> None:
    if outfit.dress == "shawl":
        sketch.shape("M-15 -2Q-16 -20 0 -20T15 -2Q10 -11 0 -13Q-10 -11 -15 -2Z", outfit.hair)
        coif = "M-14 14Q-23 10 -21 -6Q-20 -28 0 -28T21 -6Q23 10 14 14Q19 -17 0 -17T-14 14Z"
        sketch.shape(coif, _cloth(sketch, outfit.hat))
    else:
        sketch.shape("M15 -11L27 -9L22 -4L25 4L17 -2Z", shaded(outfit.hat, 0.15))
        sketch.shape("M-17 -7Q-18 -27 0 -27T17 -5Q2 -14 -17 -7Z", _cloth(sketch, outfit.hat))
        sketch.line("M-13 -15Q2 -19 15 -9M-8 -22Q6 -22 15 -12", INK, 0.6, 0.3)


DRESSES = {
    "coat": _coat,
    "uniform": _coat,
    "camisa": _open_shirt,
    "smock": _open_shirt,
    "rags": _rags,
    "cassock": _cassock,
    "slops": _slops,
    "shawl": _shawl,
}
HEADGEAR = {
    "tricorne": _tricorne,
    "round": _round_hat,
    "bare": _long_hair,
    "skullcap": _skullcap,
    "cap": _cap,
    "fur": _fur_cap,
    "kerchief": _kerchief,
}
