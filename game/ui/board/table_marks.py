"""Draws what is written or marked on the table itself: objectives' ground, and the names of buildings."""

from collections.abc import Iterable

from pygame import FRect

from game.presentation.objective_marks import MarkedGround
from game.rules.state import Figure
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
NAME_STYLE = theme.Style("bold", 12)


def draw_marked_ground(pen: Pen, marks: Iterable[MarkedGround]) -> None:
    for outline, side in marks:
        colour = theme.GOLD if side is None else emblems.colour(side)
        pen.tint(Region.inside(outline), colour, 50)
        pen.line((*outline, outline[0]), colour, 2, dashed=True)


def draw_building_names(
    gui: Gui, camera: Camera, pieces: Iterable[Piece], men: Iterable[Figure] = ()
) -> list[FRect]:
    """Writes each named building's name on it, where that fits and hides nobody. Returns the room taken."""
    taken = [camera.box(gui, man.base) for man in men]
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
            gui.box(rect, theme.DARK, radius=3)
            gui.text(name, rect.center, NAME_STYLE, theme.PARCHMENT, "center")
    return taken
