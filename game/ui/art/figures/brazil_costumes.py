"""The clothes and hats of Brazil in 1630, for portraits. Coordinates run from -50 to 50."""

from game.ui.art.colours import GOLD, INK, IVORY, LEATHER, STEEL, TIMBER, lit, mix, shaded
from game.ui.art.figures.outfits import GENIPAP, SCARLET, Outfit
from game.ui.art.vector import Sketch, oval


def _doublet(sketch: Sketch, outfit: Outfit) -> None:
    """Draws a doublet, with a sash in the side's colour and a bandolier of charges."""
    if outfit.dress == "quilted":
        stitches = "".join(f"M{x} 31l-12 22M{x} 31l12 22" for x in range(-28, 29, 8))
        sketch.line(stitches, shaded(outfit.coat), 0.7, 0.7)
    sketch.rod("M24 31L-12 56", outfit.scarf, 8)
    sketch.rod("M-23 29L12 56", LEATHER, 4)
    sketch.rod("M-20 35v7M-13.5 40v7M-7 45v7", lit(TIMBER), 3)
    sketch.shape("M-8.5 12H8.5V24L0 30L-8.5 24Z", shaded(outfit.skin, 0.35))
    if outfit.dress == "buff":
        for collar in "M0 27L-10 19L-23 28L-8 38Z", "M0 27L10 19L23 28L8 38Z":
            sketch.shape(collar, IVORY)
            if outfit.leader:
                sketch.line(collar, GOLD, 1)


def _necklace(sketch: Sketch, outfit: Outfit) -> None:
    """Draws shell beads over painted shoulders, or over a chief's mantle of ibis feathers."""
    sketch.fill("M-8.5 12H8.5L10 24Q0 32 -10 24Z", shaded(outfit.skin, 0.25))
    zigzags = "M-36 40l5 -4l4 5l5 -4M36 40l-5 -4l-4 5l-5 -4M-38 46l5 -4l4 5l5 -4M38 46l-5 -4l-4 5l-5 -4"
    sketch.line(zigzags, GENIPAP, 1.4)
    if outfit.leader:
        for row in 2, 1, 0:
            for x in -35, -28, -21, -15, 35, 28, 21, 15:
                sketch.shape(oval((x, 22 + abs(x) * 0.4 + 8 * row), 4, 7), lit(SCARLET, 0.07 * row))
    sketch.rod("M-13 24Q0 54 13 24", outfit.scarf, 1.8)
    for x in range(-10, 11, 4):
        sketch.ball((x, 32 - x * x * 0.08), 1.9, IVORY)


def diadem(sketch: Sketch, outfit: Outfit) -> None:
    """Draws the feathers of a headdress, which stand behind the head."""
    for n in -5, 5, -4, 4, -3, 3, -2, 2, -1, 1, 0:
        with sketch.placed((0, -8), 13 * n, (1.08 if outfit.leader else 0.98) - 0.035 * abs(n)):
            colour = outfit.hat if n % 2 else outfit.scarf
            feather = "M0 -8Q-8 -28 0 -37Q8 -28 0 -8Z"
            sketch.shape(feather, sketch.linear((0, -12), (0, -37), shaded(colour), lit(colour)))
            sketch.line("M0 -12V-33", INK, 0.4, 0.4)


def _fringe(sketch: Sketch, outfit: Outfit) -> None:
    sketch.shape("M-17 -2Q-20 -24 0 -24T17 -2L13 -8.6H-13Z", outfit.hair)
    band = "M-16 -15Q0 -20.6 16 -15"
    sketch.rod(band, outfit.hat, 4)
    sketch.line("M-14 -14.6l3 -3l3 1.4l3 -2.6l2.6 2l2.4 -2.2l2.4 2.2l2.6 -2l3 2.6l3 -1.4l3 3", GENIPAP, 0.8)
    sketch.line("M-12.4 4H-6M12.4 4H6M-11.6 6.6H-7M11.6 6.6H7", GENIPAP, 1, 0.8)


def _felt_hat(sketch: Sketch, outfit: Outfit) -> None:
    felt = sketch.linear((-20, -30), (26, -10), lit(outfit.hat, 0.2), outfit.hat, shaded(outfit.hat, 0.3))
    sketch.shape("M-16 -15L-13 -36Q0 -41 13 -37L16 -17Z", felt)
    sketch.fill("M-15.2 -22Q0 -21 15 -24L16 -15H-16Z", shaded(outfit.trim, 0.25))
    if outfit.dress == "buff":
        plume = "M9 -21Q8 -42 25 -38Q36 -34 35 -22Q30 -30 24 -29Q16 -28 9 -21Z"
        sketch.shape(plume, IVORY if outfit.leader else outfit.scarf)
        sketch.line("M10 -22Q17 -40 32 -28", INK, 0.5, 0.4)
    sketch.shape("M-38 -7Q-24 -19 0 -18Q24 -19 37 -23Q34 -8 17 -8.6Q0 -12 -17 -7.6Q-30 -3 -38 -7Z", felt)
    edging = "M-36 -7Q-29 -4.4 -17 -8.6Q0 -13 17 -9.6Q32 -9 35.6 -21"
    sketch.line(edging, GOLD if outfit.leader else shaded(outfit.hat), 1.2)


def _morion(sketch: Sketch, outfit: Outfit) -> None:
    steel = sketch.linear((-16, -28), (20, -12), IVORY, STEEL, mix(STEEL, INK, 0.55))
    sketch.shape("M4 -34Q14 -47 27 -35Q31 -28 28 -21Q22 -34 8 -28Z", outfit.scarf)
    sketch.shape("M-17 -10Q-18 -33 0 -35Q18 -33 17 -10Z", steel)
    sketch.shape("M-2.2 -18Q-3 -36 0 -44Q3 -36 2.2 -18Z", GOLD if outfit.leader else steel)
    sketch.shape("M-27 -3Q-16 -13 0 -21Q16 -13 27 -3Q12 -6 0 -13Q-12 -6 -27 -3Z", steel)
    for x in -13, -8, 8, 13:
        sketch.fill(oval((x, -23.4 + abs(x) * 0.5), 1), GOLD)


DRESSES = {"buff": _doublet, "quilted": _doublet, "painted": _necklace}
HEADGEAR = {"felt": _felt_hat, "morion": _morion, "feathers": _fringe}
