"""A figure's portrait, with his side's emblem."""

from game.rules.state import Figure
from game.table.geometry import Point
from game.ui.art.emblems import emblem
from game.ui.art.figures.sprites import portrait
from game.ui.play.ending.finished_game import FinishedGame
from game.ui.toolkit.gui import Gui


def draw_portrait(gui: Gui, game: FinishedGame, figure: Figure, at: Point, size: float) -> None:
    look, colour = game.rules.sheet(game.state, figure.id).look, game.state.side(figure.side).colour
    gui.image(portrait(look, colour, gui.px(size)), at)
    gui.image(emblem(colour, gui.px(9 + size / 6)), (at[0] - size * 0.36, at[1] + size * 0.34))
