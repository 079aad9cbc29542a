"""Draws what is written or marked on the table itself: objectives' ground, and the names of buildings."""

from collections.abc import Iterable
from itertools import product

from pygame import FRect

from game.presentation.objective_marks import MarkedGround
from game.table.geometry import centre_of
from game.table.pieces import Building, Piece
from game.table.regions import Region
from game.ui.art import emblems
from game.ui.board.camera import Camera
from game.ui.board.pen import Pen
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Gui
from game.words import capital

UNNAMED = ("the house", "the ruin")
WATCHED = (210, 30, 30)
NAME_STYLE = theme.Style("bold", 12)


def draw_marked_ground(pen: Pen, marks: Iterable[MarkedGround]) -> None:
    for outline, side, is_watched in marks:
        if is_watched:
            pen.tint(Region.inside(outline), WATCHED, 64)
            continue
        colour = theme.GOLD if side is None else emblems.colour(side)
        pen.tint(Region.inside(outline), colour, 50)
        pen.line((*outline, outline[0]), colour, 2, dashed=True)


def draw_building_names(
    gui: Gui, camera: Camera, pieces: Iterable[Piece], avoided: Iterable[FRect] = ()
) -> list[FRect]:
    """Writes each named building's name on it, where that fits and hides nothing. Returns the room taken."""
    taken, names = list(avoided), []
    for building in (each for each in pieces if isinstance(each, Building) and each.name not in UNNAMED):
        left, top, right, bottom = Region.inside(building.outline).bounds
        name, scale = capital(building.name.removeprefix("the ")), camera.scale / gui.scale
        size = gui.width_of(name, NAME_STYLE) + 8, 16
        x, y = gui.points(camera.pixel(centre_of(building.outline)))
        aside = max(0.0, (bottom - top) * scale / 2 - 12)
        places = (FRect(x, y + down, 0, 0).inflate(size) for down in (0, -aside, aside))
        rect = next((place for place in places if place.collidelist(taken) < 0), None)
        if rect and rect.width <= 2 * (right - left) * scale and gui.in_points(camera.view).contains(rect):
            taken.append(rect)
            names.append(rect)
            # Lettering without a box sets the names apart from the tags, which ask for attention.
            for dx, dy in product((-1, 0, 1), repeat=2):
                edge = rect.centerx + dx * gui.px(1) / gui.scale, rect.centery + dy * gui.px(1) / gui.scale
                gui.image(gui.rendered(name, NAME_STYLE, theme.DARK), edge)
            gui.text(name, rect.center, NAME_STYLE, theme.PARCHMENT, "center")
    return names
