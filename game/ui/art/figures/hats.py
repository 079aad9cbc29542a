"""What men wear on their heads, from above, in millimetres, facing along x."""

from game.ui.art.colours import GOLD, INK, IVORY, STEEL, lit, mix, shaded
from game.ui.art.figures.cevennes_hats import HATS
from game.ui.art.figures.outfits import Outfit
from game.ui.art.vector import Sketch, oval, star

_CENTRE = 0.0, 0.0


def draw_hat(sketch: Sketch, wear: Outfit) -> None:
    hats = HATS | {
        "sombrero": _sombrero,
        "stetson": _stetson,
        "felt": _felt,
        "morion": _morion,
        "feathers": _feathers,
    }
    with sketch.placed(size=wear.brim / 7):
        hats[wear.headgear](sketch, wear)


def _sombrero(sketch: Sketch, wear: Outfit) -> None:
    hat = wear.hat
    bowl = (0.4, shaded(hat, 0.3), 1), (0.62, hat, 1), (0.92, lit(hat, 0.2), 1), (1, hat, 1)
    sketch.shape(oval(_CENTRE, 7), sketch.glow(_CENTRE, 7, *bowl))
    if wear.leader:
        sketch.line(oval(_CENTRE, 6.5), GOLD, 1)
        sketch.line(star(10, 5.6, 4.1), GOLD, 0.4)
    elif wear.dress == "serape":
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


def _felt(sketch: Sketch, wear: Outfit) -> None:
    """Broad, and cocked on the left."""
    hat = wear.hat
    brim = "M7 0C7 4 4 6.8 0 6.8S-7 4 -7 0Q-7 -4 -4 -5.4H4Q7 -4 7 0Z"
    sketch.shape(brim, sketch.glow(_CENTRE, 7, (0.5, shaded(hat, 0.25), 1), (0.85, hat, 1), (1, lit(hat), 1)))
    if wear.leader:
        sketch.line(brim, GOLD, 0.8)
    sketch.wash(oval(_CENTRE, 4), shaded(wear.trim, 0.25))
    sketch.wash(oval(_CENTRE, 3.2), sketch.dome(_CENTRE, 4.4, lit(hat, 0.15)))
    if wear.dress == "buff":
        _plume(sketch, wear)


def _morion(sketch: Sketch, wear: Outfit) -> None:
    dull = mix(STEEL, INK, 0.45)
    sketch.shape("M8.4 0Q4 5.2 0 5.2T-8.4 0Q-4 -5.2 0 -5.2T8.4 0Z", sketch.fade((0, -5), (0, 5), STEEL, dull))
    sketch.wash(oval(_CENTRE, 4.7, 3.9), dull)
    sketch.wash(oval(_CENTRE, 4.3, 3.5), sketch.dome((0, -0.6), 5, lit(STEEL)))
    sketch.line("M-4.6 0.4H4.6", dull, 1.1)
    sketch.line("M-4.8 0H4.8", GOLD if wear.leader else IVORY, 0.8)
    if wear.leader:
        _plume(sketch, wear)


def _plume(sketch: Sketch, wear: Outfit) -> None:
    sketch.shape(
        "M2.6 -3.4Q-3 -8.4 -9.6 -2.4Q-7.6 -2.8 -8 -1Q-3 -4 2.6 -3.4Z",
        IVORY if wear.leader else lit(wear.scarf),
    )
    sketch.line("M2 -3.6Q-3 -6 -8 -2.8", INK, 0.25, 0.4)


def _feathers(sketch: Sketch, wear: Outfit) -> None:
    for n in -3, 3, -2, 2, -1, 1, 0:
        with sketch.placed((0.6, 0), 180 + 24 * n, 1 - 0.05 * abs(n)):
            sketch.shape("M2 0Q7 -3.4 10 0Q7 3.4 2 0Z", wear.hat if n % 3 else lit(wear.scarf, 0.15))
    sketch.ball((0.8, 0), 3.9, wear.hair)
    sketch.line(oval((0.8, 0), 3.4), wear.hat, 0.8)
