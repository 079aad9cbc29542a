"""Heads of 1702 from above, in millimetres, facing along x."""

from game.ui.art.colours import GOLD, INK, IVORY, lit, shaded
from game.ui.art.figures.outfits import FUR, Outfit
from game.ui.art.vector import Sketch, oval, star

_CENTRE = 0.0, 0.0


def _tricorne(sketch: Sketch, wear: Outfit) -> None:
    """Its lace shows the three corners, which black felt would not."""
    brim = "M8.4 0Q3 5.4 -4.6 7.2Q-6.6 0 -4.6 -7.2Q3 -5.4 8.4 0Z"
    sketch.shape(brim, shaded(wear.hat, 0.2))
    sketch.wash(oval((-0.2, 0), 3.3), sketch.dome((-0.2, 0), 4, lit(wear.hat, 0.1)))
    if wear.leader:
        sketch.line("M6 0L-3.6 5.4V-5.4Z", IVORY, 1.5)
    sketch.line(brim, wear.lace, 1.1)
    sketch.ball((2.4, -4.2), 1.3, wear.scarf)


def _round_hat(sketch: Sketch, wear: Outfit) -> None:
    hat = wear.hat
    sketch.shape(
        oval(_CENTRE, 7), sketch.glow(_CENTRE, 7, (0.5, shaded(hat), 1), (0.85, hat, 1), (1, lit(hat), 1))
    )
    sketch.wash(oval(_CENTRE, 4.3), shaded(wear.trim, 0.2))
    sketch.wash(oval(_CENTRE, 3.5), sketch.dome(_CENTRE, 4.4, lit(hat, 0.1)))
    if wear.leader:
        sketch.line(oval(_CENTRE, 6.7), GOLD, 0.9)


def _bare(sketch: Sketch, wear: Outfit) -> None:
    sketch.ball((2, 0), 4.4, wear.skin)
    hair = "M3.6 0Q3.6 -4.8 -0.6 -5.4Q-6.2 -5.4 -6.2 0T-0.6 5.4Q3.6 4.8 3.6 0Z"
    sketch.shape(hair, sketch.dome((-0.6, 0), 6, wear.hair))
    sketch.line("M3 0H-2M1.6 -2Q0 -4 -3.4 -3.4M1.6 2Q0 4 -3.4 3.4", shaded(wear.hair), 0.45)


def _skullcap(sketch: Sketch, wear: Outfit) -> None:
    _bare(sketch, wear)
    sketch.ball((-1.8, 0), 3, wear.hat)


def _cap(sketch: Sketch, wear: Outfit) -> None:
    """A long bag that hangs behind. A soldier's has a band of fur, and a tassel."""
    soldier = wear.dress == "uniform"
    sketch.ball((0.6, 0), 5.6, FUR if soldier else shaded(wear.hat, 0.2))
    sketch.shape(
        "M4.4 0Q4.4 -4 0 -4Q-6 -3.6 -9.6 5Q-5 3.6 0 4Q4.4 4 4.4 0Z", sketch.dome(_CENTRE, 9, wear.hat)
    )
    sketch.line("M1 -1Q-4 -1 -7 3", shaded(wear.hat), 0.5)
    if soldier:
        sketch.ball((-9.8, 5.2), 1.4, GOLD)


def _fur_cap(sketch: Sketch, wear: Outfit) -> None:
    sketch.shape(star(18, 7, 6), sketch.dome(_CENTRE, 7, FUR))
    sketch.shape("M1.4 0Q1.4 -3 -2 -3L-8.6 0L-2 3Q1.4 3 1.4 0Z", wear.hat)
    sketch.ball((4.4, 0), 1.5, GOLD)


def _kerchief(sketch: Sketch, wear: Outfit) -> None:
    sketch.shape("M-4 0L-9 -3.4L-7.6 0L-9 3.4Z", wear.hat)
    sketch.ball((1.8, 0), 4.4, wear.hair if wear.dress == "shawl" else wear.skin)
    sketch.ball((-0.4, 0), 5, wear.hat)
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
