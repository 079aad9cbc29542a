"""What men wear on their heads, from above, in millimetres, facing along x."""

from game.ui.art.colours import GOLD, INK, IVORY, STEEL, lit, mix, shaded
from game.ui.art.figures import cevennes_hats
from game.ui.art.figures.outfits import Outfit
from game.ui.art.vector import ORIGIN, Sketch, oval, star


def draw_hat(sketch: Sketch, outfit: Outfit) -> None:
    with sketch.placed(size=outfit.brim / 7):
        _HATS[outfit.headgear](sketch, outfit)


def _sombrero(sketch: Sketch, outfit: Outfit) -> None:
    hat = outfit.hat
    bowl = (0.4, shaded(hat, 0.3), 1), (0.62, hat, 1), (0.92, lit(hat, 0.2), 1), (1, hat, 1)
    sketch.shape(oval(ORIGIN, 7), sketch.radial(ORIGIN, 7, *bowl))
    if outfit.leader:
        sketch.line(oval(ORIGIN, 6.5), GOLD, 1)
        sketch.line(star(10, 5.6, 4.1), GOLD, 0.4)
    elif outfit.dress == "serape":
        sketch.line(star(14, 6.3, 5.3), shaded(outfit.coat, 0.1), 0.35, 0.8)
    else:
        sketch.line(oval(ORIGIN, 5.9) + oval(ORIGIN, 4.7), shaded(hat), 0.25, 0.6)
    sketch.fill(oval(ORIGIN, 3.4), outfit.trim if outfit.leader else shaded(outfit.trim, 0.25))
    sketch.fill(oval(ORIGIN, 2.6), sketch.dome((-0.3, 0), 3.2, lit(hat, 0.12)))


def _stetson(sketch: Sketch, outfit: Outfit) -> None:
    hat = outfit.hat
    rim, dip = lit(hat), shaded(hat, 0.1)
    curl = sketch.linear((0, -6.2), (0, 6.2), rim, dip, hat, hat, dip, rim)
    sketch.shape("M7.8 0C7.8 4 4 6.2 0 6.2S-7.2 4 -7.2 0S-4 -6.2 0 -6.2S7.8 -4 7.8 0Z", curl)
    sketch.fill(oval(ORIGIN, 4.6, 3.6), shaded(outfit.trim, 0.45))
    crown = "M4.2 0C4.2 1.6 1.4 3.1 -1 3.1S-4.1 1.8 -4.1 0S-3.4 -3.1 -1 -3.1S4.2 -1.6 4.2 0Z"
    sketch.fill(crown, sketch.dome(ORIGIN, 6, lit(hat, 0.15)))
    sketch.line("M-2.2 0H2.2", shaded(hat, 0.4), 1.1, 0.6)


def _felt(sketch: Sketch, outfit: Outfit) -> None:
    """Draws a broad felt hat, cocked on the left."""
    hat = outfit.hat
    brim = "M7 0C7 4 4 6.8 0 6.8S-7 4 -7 0Q-7 -4 -4 -5.4H4Q7 -4 7 0Z"
    felt = sketch.radial(ORIGIN, 7, (0.5, shaded(hat, 0.25), 1), (0.85, hat, 1), (1, lit(hat), 1))
    sketch.shape(brim, felt)
    if outfit.leader:
        sketch.line(brim, GOLD, 0.8)
    sketch.fill(oval(ORIGIN, 4), shaded(outfit.trim, 0.25))
    sketch.fill(oval(ORIGIN, 3.2), sketch.dome(ORIGIN, 4.4, lit(hat, 0.15)))
    if outfit.dress == "buff":
        _plume(sketch, outfit)


def _morion(sketch: Sketch, outfit: Outfit) -> None:
    dull = mix(STEEL, INK, 0.45)
    brim = "M8.4 0Q4 5.2 0 5.2T-8.4 0Q-4 -5.2 0 -5.2T8.4 0Z"
    sketch.shape(brim, sketch.linear((0, -5), (0, 5), STEEL, dull))
    sketch.fill(oval(ORIGIN, 4.7, 3.9), dull)
    sketch.fill(oval(ORIGIN, 4.3, 3.5), sketch.dome((0, -0.6), 5, lit(STEEL)))
    sketch.line("M-4.6 0.4H4.6", dull, 1.1)
    sketch.line("M-4.8 0H4.8", GOLD if outfit.leader else IVORY, 0.8)
    if outfit.leader:
        _plume(sketch, outfit)


def _plume(sketch: Sketch, outfit: Outfit) -> None:
    plume = "M2.6 -3.4Q-3 -8.4 -9.6 -2.4Q-7.6 -2.8 -8 -1Q-3 -4 2.6 -3.4Z"
    sketch.shape(plume, IVORY if outfit.leader else lit(outfit.scarf))
    sketch.line("M2 -3.6Q-3 -6 -8 -2.8", INK, 0.25, 0.4)


def _feathers(sketch: Sketch, outfit: Outfit) -> None:
    for n in -3, 3, -2, 2, -1, 1, 0:
        with sketch.placed((0.6, 0), 180 + 24 * n, 1 - 0.05 * abs(n)):
            sketch.shape("M2 0Q7 -3.4 10 0Q7 3.4 2 0Z", outfit.hat if n % 3 else lit(outfit.scarf, 0.15))
    sketch.ball((0.8, 0), 3.9, outfit.hair)
    sketch.line(oval((0.8, 0), 3.4), outfit.hat, 0.8)


_HATS = cevennes_hats.HATS | {
    "sombrero": _sombrero,
    "stetson": _stetson,
    "felt": _felt,
    "morion": _morion,
    "feathers": _feathers,
}
