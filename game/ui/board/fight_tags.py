"""Draws a melee as pairs: a line joins each, and a tag clear of the crowd gives its odds or result."""

from collections.abc import Iterable, Sequence

from pygame import FRect

from game.presentation.orders import FightTag
from game.table.geometry import Disc, Point, bearing, between, step
from game.ui.board.pen import Pen
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui

FILLS = {"good": theme.GOLD, "bad": theme.DANGER, "plain": theme.PARCHMENT}
GAPS = range(30, 200, 14)
"""The points from a fight at which its tag is tried."""
TURNS = (0, 180, 25, -25, 155, -155, 55, -55, 125, -125, 90, -90)
"""The directions in which a tag is tried, in degrees from straight behind the attacker."""


def draw_fights(
    gui: Gui, pen: Pen, fights: Sequence[FightTag], bases: Iterable[Disc], labels: Iterable[FRect] = ()
) -> list[FRect]:
    """Draws fights with their tags off the `bases` and `labels`, and returns the tags' rectangles."""
    if not fights:
        return []
    taken, places = [*(pen.camera.box(gui, base, margin=2) for base in bases), *labels], list[FRect]()
    for fight in fights:
        fill, (own, foe) = FILLS[fight.tone], fight.pairs[0]
        middle = between(own, foe, 0.5)
        at, size = gui.points(pen.camera.pixel(middle)), widgets.tag_size(gui, fight.text)
        place = _free_place(gui.in_points(pen.camera.view), at, bearing(foe, own), size, taken + places)
        places.append(place)
        pen.line((middle, pen.camera.point(gui.pixels(place).center)), fill, 1)
        for pair in fight.pairs:
            pen.line((between(*pair, 0.25), between(*pair, 0.75)), fill, 3)
    for fight, place in zip(fights, places, strict=True):
        widgets.tag(gui, fight.text, place.center, FILLS[fight.tone])
    return places


def _free_place(area: FRect, at: Point, behind: float, size: Point, taken: list[FRect]) -> FRect:
    spots = (step(at, behind + turn, gap) for gap in GAPS for turn in TURNS)
    places = (FRect((0, 0), size).move_to(center=spot).clamp(area) for spot in spots)
    free = (place for place in places if place.inflate(2, 2).collidelist(taken) < 0)
    return next(free, FRect((0, 0), size).move_to(center=at))
