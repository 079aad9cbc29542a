"""A man's head and shoulders, face on, in a square that runs from -50 to 50."""

from game.ui.art.colours import GOLD, INK, IVORY, LEATHER, lit, mix, rgb, shaded
from game.ui.art.figures import brazil_costumes, cevennes_costumes
from game.ui.art.figures.outfits import Outfit
from game.ui.art.vector import Sketch, oval

_FACE = "M-14.5 -16H14.5L14.8 2Q14 11 10.5 15.5Q6 21.5 0 21.5T-10.5 15.5Q-14 11 -14.8 2Z"
_JAW = "M-14.8 1Q-12 10 -7 9Q0 5.6 7 9Q12 10 14.8 1Q15 12 11 17Q6 23.6 0 23.6T-11 17Q-15 12 -14.8 1Z"
_MOUSTACHE = "M0 8.6Q3 7.2 6 9T9.2 13.4Q4 12.6 0 11Q-4 12.6 -9.2 13.4Q-9 10.8 -6 9T0 8.6Z"
_BRIM = "M-35 -22Q-27 -15 -17 -17.4H17Q27 -15 35 -22Q35 -8 17 -8Q0 -12.4 -17 -8Q-35 -8 -35 -22Z"
_TUFT = "M-3 16.4H3L3.8 20.6L0 23.6L-3.8 20.6Z"
_SHAVEN = "painted", "cassock", "shawl", "coat"


def draw_bust(sketch: Sketch, outfit: Outfit, variant: int) -> None:
    _clothes(sketch, outfit)
    with sketch.placed((0, 1), turn=(-4, 3, -2)[variant % 3]):
        if behind := {"sombrero": _sombrero, "feathers": brazil_costumes.diadem}.get(outfit.headgear):
            behind(sketch, outfit)
        _head(sketch, outfit)
        if outfit.dress not in _SHAVEN:
            _whiskers(sketch, outfit, variant)
        _mouth(sketch, outfit)
        _features(sketch, outfit)
        _HEADGEAR[outfit.headgear](sketch, outfit)


def _clothes(sketch: Sketch, outfit: Outfit) -> None:
    coat = sketch.linear((-36, 24), (36, 50), lit(outfit.coat, 0.2), outfit.coat, shaded(outfit.coat))
    sketch.shape("M-44 52Q-42 33 -29 29.5L-11 22H11L29 29.5Q42 33 44 52Z", coat)
    _DRESSES.get(outfit.dress, _neckerchief)(sketch, outfit)


def _neckerchief(sketch: Sketch, outfit: Outfit) -> None:
    sketch.shape("M-11 22H11L7 52H-7Z", outfit.shirt)
    if outfit.dress == "serape":
        sketch.line("M-27 31L-22 52M27 31L22 52", IVORY, 1.6, 0.8)
        sketch.rod("M-19 28L14 54", LEATHER, 7)
        sketch.line("".join(f"M{4 * n - 15.5} {27.4 + 3.15 * n}l-3 3.8" for n in range(7)), GOLD, 1.8)
    else:
        for lapel in "M-11 21L-20 30L-15 33L-18 37L-6 52Z", "M11 21L20 30L15 33L18 37L6 52Z":
            sketch.shape(lapel, lit(outfit.coat, 0.12))
            if outfit.leader:
                sketch.line(lapel, GOLD, 0.9)
    sketch.shape("M-8.5 12H8.5V27H-8.5Z", shaded(outfit.skin, 0.35))
    scarf = sketch.linear((-12, 22), (12, 36), lit(outfit.scarf, 0.15), shaded(outfit.scarf, 0.3))
    sketch.shape("M-11 20Q0 29 11 20L13 25Q8 33 1 39Q-8 33 -13 25Z", scarf)
    sketch.line("M-9 26Q0 32 9 26M-4 32Q1 35 5 31", INK, 0.7, 0.35)


def _head(sketch: Sketch, outfit: Outfit) -> None:
    sketch.shape("M-16 -14H16Q20 2 15 11H-15Q-20 2 -16 -14Z", outfit.hair)
    sketch.shape(oval((-15.4, 1.5), 2.4, 4.4) + oval((15.4, 1.5), 2.4, 4.4), shaded(outfit.skin, 0.18))
    skin = sketch.linear((-15, 0), (15, 4), lit(outfit.skin, 0.2), outfit.skin, shaded(outfit.skin, 0.15))
    sketch.shape(_FACE, skin)
    sketch.fill("M14.5 -16L14.8 2Q14 11 10.5 15.5Q7 20 3 21.2Q9 14 9 8Q12 4 10.5 -16Z", LEATHER, 0.22)
    sketch.fill("M-14.8 -14H-11.6L-12.6 3L-14.8 1ZM14.8 -14H11.6L12.6 3L14.8 1Z", outfit.hair)
    if not outfit.hatless:
        sketch.fill("M-14.6 -16H14.6V0Q2 -7 -14.6 -5Z", LEATHER, 0.35)


def _mouth(sketch: Sketch, outfit: Outfit) -> None:
    sketch.line("M-3.4 15.2Q0 16.2 3.4 15.2", mix(outfit.skin, rgb(0x9A4A3A), 0.45), 1.5)
    sketch.line("M-4.8 14Q0 13.4 4.8 13.8", shaded(outfit.skin, 0.7), 0.9)


def _whiskers(sketch: Sketch, outfit: Outfit, variant: int) -> None:
    style = variant % 5
    sketch.fill(_JAW, outfit.hair, 0.95 if style == 2 else 0.16)
    if style in (0, 2, 3):
        sketch.fill(_MOUSTACHE, shaded(outfit.hair, 0.15))
    if style in (3, 4):
        sketch.fill(_TUFT, outfit.hair)


def _features(sketch: Sketch, outfit: Outfit) -> None:
    sketch.fill("M1 -3L3.8 6.4L0 8L-3 6.8L1.2 5.8Z", shaded(outfit.skin, 0.35))
    for flip in 1, -1:
        # Turned a quarter, so that the mirror runs down the nose: x is down, and y outwards.
        with sketch.placed(turn=90, flip=flip):
            sketch.fill("M-1.2 3.4Q-3.6 6.6 -1.5 9.8Q0.6 6.6 -1.2 3.4Z", mix(IVORY, outfit.skin, 0.25))
            sketch.fill(oval((-1.5, 6.4), 1.35), INK)
            sketch.line("M-1.4 3.4Q-3.6 6.6 -1.6 10", INK, 0.8)
            sketch.line("M-4.4 3Q-6 7 -4.8 10.6", shaded(outfit.hair, 0.2), 1.6)


def _stetson(sketch: Sketch, outfit: Outfit) -> None:
    felt = sketch.linear((-20, -30), (26, -14), lit(outfit.hat, 0.2), outfit.hat, shaded(outfit.hat, 0.3))
    sketch.shape("M-17 -16L-14.6 -35Q-12 -41 -6 -39.4Q0 -37 6 -39.4Q12 -41 14.6 -35L17 -16Z", felt)
    sketch.line("M-7 -35Q-8.6 -30 -6.4 -26M7 -35Q8.6 -30 6.4 -26", shaded(outfit.hat), 1.8, 0.4)
    sketch.fill("M-16.4 -23Q0 -20 16.4 -23L17 -15H-17Z", shaded(outfit.trim, 0.3))
    sketch.shape(_BRIM, felt)
    sketch.line("M-33.6 -17Q-30 -8.6 -17 -9Q0 -13.2 17 -9Q30 -8.6 33.6 -17", shaded(outfit.hat), 1.4, 0.6)


def _sombrero(sketch: Sketch, outfit: Outfit) -> None:
    """Draws a sombrero that is tipped back, so that the underside of the brim frames the face."""
    straw, reach = outfit.hat, outfit.brim * 4.9
    crown = sketch.linear((-13, 0), (13, 0), lit(straw, 0.2), straw, shaded(straw))
    sketch.shape("M-14 -22Q-11 -43 0 -43T14 -22Z", crown)
    sketch.line("M-11.4 -29.4Q0 -32 11.4 -29.4", outfit.trim, 2.6)
    underside = sketch.radial((0, -8), reach, (0.35, shaded(straw, 0.55), 1), (1, straw, 1))
    sketch.shape(oval((0, -13), reach, 14), underside)
    sketch.line(oval((0, -13), reach - 1.2, 12.8), GOLD if outfit.leader else lit(straw), 2.2)
    sketch.line(oval((0, -12.6), reach - 6.5, 9.4), outfit.trim, 0.9, 0.7)


def _sweatband(sketch: Sketch, outfit: Outfit) -> None:
    sketch.shape("M-16 -8Q0 -16 16 -8L15 -17H-15Z", shaded(outfit.hat, 0.45))


_DRESSES = brazil_costumes.DRESSES | cevennes_costumes.DRESSES
_HEADGEAR = brazil_costumes.HEADGEAR | cevennes_costumes.HEADGEAR
_HEADGEAR |= {"sombrero": _sweatband, "stetson": _stetson}
