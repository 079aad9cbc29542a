"""Draws where something in the log happened: an arrow for a move, and a line of fire for an attack."""

from collections.abc import Iterable
from typing import Any

from game.presentation.log import Note
from game.rules.state import State
from game.table.geometry import Disc, bearing, step
from game.ui.art import emblems
from game.ui.board.pen import Pen
from game.ui.toolkit import theme

BARB = 9
"""The length of an arrow's barb, in pixels."""


def draw_traces(pen: Pen, view: State[Any], notes: Iterable[Note]) -> None:
    for note in notes:
        colour = emblems.colour(view.side(note.side).colour) if note.side else theme.WHITE
        for kind, path in note.traces:
            if kind == "place":
                pen.brackets(Disc(path[0], 2), theme.SKY)
            elif kind == "move":
                back, barb = bearing(path[-1], path[-2]), BARB / pen.camera.scale
                pen.line(path, colour, 2)
                pen.line(
                    (step(path[-1], back - 28, barb), path[-1], step(path[-1], back + 28, barb)), colour, 2
                )
            else:
                pen.line(path, theme.BLOOD if kind == "hit" else theme.PARCHMENT, 2, dashed=True)
