"""Draws a melee as pairs: a band joins each, and a tag clear of the crowd gives its odds or result."""

from collections.abc import Sequence

from pygame import FRect

from game.presentation.orders import FightTag
from game.table.geometry import bearing, between
from game.ui.board.pen import Pen
from game.ui.board.tags.free_space import GAPS, FreeSpace, draw_tie
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui

FILLS = {"good": theme.GOLD, "bad": theme.DANGER, "plain": theme.PARCHMENT}
TURNS = (0, 180, 25, -25, 155, -155, 55, -55, 125, -125, 90, -90)
"""The directions in which a tag is tried, in degrees from straight behind the attacker."""


def draw_fights(gui: Gui, pen: Pen, fights: Sequence[FightTag], space: FreeSpace) -> list[FRect]:
    """Draws fights with their tags in free space, and returns the tags' rectangles."""
    tags = []
    for fight in fights:
        fill, (own, foe) = FILLS[fight.tone], fight.pairs[0]
        middle = FRect(gui.points(pen.camera.pixel(between(own, foe, 0.5))), (0, 0))
        ways = [bearing(foe, own) + turn for turn in TURNS]
        size = widgets.tag_size(gui, fight.text)
        if space.area.collidepoint(middle.center) and (place := space.near(middle, size, GAPS[2:], ways)):
            draw_tie(gui, place, middle, fill)
            tags.append((place, fight.text, fill))
        for pair in fight.pairs:
            pen.line((between(*pair, 0.25), between(*pair, 0.75)), fill, 7)
    for place, text, fill in tags:
        widgets.tag(gui, text, place.center, fill)
    return [place for place, _, _ in tags]
