"""Draws where something in the log happened: an arrow for a move, and a line of fire for an attack."""

import math
from collections.abc import Iterable

from game.presentation.log import Note
from game.presentation.traces import Trace
from game.table.geometry import Disc, bearing, step, towards
from game.ui.board.pen import Pen
from game.ui.toolkit import theme

COLOURS = {"hit": theme.BLOOD, "miss": theme.DANGER, "move": theme.SKY}
SHORT = 9
"""The pixels by which a line of fire stops short of its target, so that its head shows."""


def draw_traces(pen: Pen, notes: Iterable[Note]) -> None:
    for note in notes:
        for trace in note.traces:
            draw_trace(pen, trace)


def draw_trace(pen: Pen, trace: Trace) -> None:
    """Draws a hit as a bold red arrow, a miss as a dashed one, and a move as a thin pale one."""
    kind, path = trace
    if kind == "place" or path[0] == path[-1]:
        pen.dot(path[0], theme.SKY, 3)
        pen.ring(Disc(path[0], 2), theme.SKY, 3, gap=6)
        return
    if kind != "move":
        short = min(SHORT / pen.camera.scale, math.dist(*path[-2:]) / 2)
        path = *path[:-1], towards(path[-1], path[-2], short)
    colour = COLOURS[kind]
    pen.line(path, colour, 2.5 if kind == "hit" else 1.5, dashed=kind == "miss")
    back, barb = bearing(path[-1], path[-2]), (11 if kind == "hit" else 8) / pen.camera.scale
    head = step(path[-1], back - 26, barb), path[-1], step(path[-1], back + 26, barb)
    pen.line(head, colour, 2.5 if kind == "hit" else 1.5)
