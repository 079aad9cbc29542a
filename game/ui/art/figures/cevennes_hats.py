"""The hats and bare heads of the Cévennes in 1702, from above, in millimetres, facing along x."""

from game.ui.art.colours import GOLD, INK, IVORY, lit, shaded
from game.ui.art.figures.outfits import FUR, Outfit
from game.ui.art.vector import ORIGIN, Sketch, oval, star


def _tricorne(sketch: Sketch, outfit: Outfit) -> None:
    """Draws a tricorne, with lace to show the three corners, which black felt would not."""
    brim = "M8.4 0Q3 5.4 -4.6 7.2Q-6.6 0 -4.6 -7.2Q3 -5.4 8.4 0Z"
    sketch.shape(brim, shaded(outfit.hat, 0.2))
    sketch.fill(oval((-0.2, 0), 3.3), sketch.dome((-0.2, 0), 4, lit(outfit.hat, 0.1)))
    if outfit.leader:
        sketch.line("M6 0L-3.6 5.4V-5.4Z", IVORY, 1.5)
    sketch.line(brim, outfit.lace, 1.1)
    sketch.ball((2.4, -4.2), 1.3, outfit.scarf)


def _round_hat(sketch: Sketch, outfit: Outfit) -> None:
    hat = outfit.hat
    felt = sketch.radial(ORIGIN, 7, (0.5, shaded(hat), 1), (0.85, hat, 1), (1, lit(hat), 1))
    sketch.shape(oval(ORIGIN, 7), felt)
    sketch.fill(oval(ORIGIN, 4.3), shaded(outfit.trim, 0.2))
    sketch.fill(oval(ORIGIN, 3.5), sketch.dome(ORIGIN, 4.4, lit(hat, 0.1)))
    if outfit.leader:
        sketch.line(oval(ORIGIN, 6.7), GOLD, 0.9)


def _bare(sketch: Sketch, outfit: Outfit) -> None:
    sketch.ball((2, 0), 4.4, outfit.skin)
    hair = "M3.6 0Q3.6 -4.8 -0.6 -5.4Q-6.2 -5.4 -6.2 0T-0.6 5.4Q3.6 4.8 3.6 0Z"
    sketch.shape(hair, sketch.dome((-0.6, 0), 6, outfit.hair))
    sketch.line("M3 0H-2M1.6 -2Q0 -4 -3.4 -3.4M1.6 2Q0 4 -3.4 3.4", shaded(outfit.hair), 0.45)


def _skullcap(sketch: Sketch, outfit: Outfit) -> None:
    _bare(sketch, outfit)
    sketch.ball((-1.8, 0), 3, outfit.hat)


def _cap(sketch: Sketch, outfit: Outfit) -> None:
    """Draws a cap with a long bag that hangs behind. A soldier's has a band of fur and a tassel."""
    soldier = outfit.dress == "uniform"
    sketch.ball((0.6, 0), 5.6, FUR if soldier else shaded(outfit.hat, 0.2))
    bag = "M4.4 0Q4.4 -4 0 -4Q-6 -3.6 -9.6 5Q-5 3.6 0 4Q4.4 4 4.4 0Z"
    sketch.shape(bag, sketch.dome(ORIGIN, 9, outfit.hat))
    sketch.line("M1 -1Q-4 -1 -7 3", shaded(outfit.hat), 0.5)
    if soldier:
        sketch.ball((-9.8, 5.2), 1.4, GOLD)


def _fur_cap(sketch: Sketch, outfit: Outfit) -> None:
    sketch.shape(star(18, 7, 6), sketch.dome(ORIGIN, 7, FUR))
    sketch.shape("M1.4 0Q1.4 -3 -2 -3L-8.6 0L-2 3Q1.4 3 1.4 0Z", outfit.hat)
    sketch.ball((4.4, 0), 1.5, GOLD)


def _kerchief(sketch: Sketch, outfit: Outfit) -> None:
    sketch.shape("M-4 0L-9 -3.4L-7.6 0L-9 3.4Z", outfit.hat)
    sketch.ball((1.8, 0), 4.4, outfit.hair if outfit.dress == "shawl" else outfit.skin)
    sketch.ball((-0.4, 0), 5, outfit.hat)
    sketch.line("M1.4 -4.4Q3.6 0 1.4 4.4M-4 0L-1 -2M-4 0L-1 2", INK, 0.4, 0.35)


HATS = {
    "tricorne": _tricorne,
    "round": _round_hat,
    "bare": _bare,
    "skullcap": _skullcap,
    "cap": _cap,
    "fur": _fur_cap,
    "kerchief": _kerchief,
}
