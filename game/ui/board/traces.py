"""Draws where something in the log happened: an arrow for a move, and a line of fire for an attack."""

import math
from collections.abc import Iterable

from game.presentation.log import Note
from game.presentation.traces import Trace
from game.table.geometry import Disc, Point, bearing, step, towards
from game.ui.art import tokens
from game.ui.board.pen import Pen
from game.ui.toolkit import theme

STROKES = {
    # Red is lost on grass in grey, so a hit has a white edge.
    "hit": ((theme.DARK, 7), (theme.WHITE, 5), (tokens.BLOOD, 3)),
    "miss": ((theme.DARK, 4), (theme.DANGER, 2)),
    "move": ((theme.DARK, 4), (theme.SKY, 2)),
}
"""The colours and widths in which each kind of arrow is drawn, from the widest."""
SKULL = 15
SHORT = 10
"""The points by which a line of fire stops short of its target, so that its head shows."""


def draw_traces(pen: Pen, notes: Iterable[Note]) -> None:
    for note in notes:
        for trace in note.traces:
            draw_trace(pen, trace)


def draw_trace(pen: Pen, trace: Trace) -> None:
    """Draws a hit as a bold red arrow, a miss as a dashed one, and a move as a pale one."""
    kind, path = trace
    if kind == "place" or path[0] == path[-1]:
        pen.dot(path[0], theme.SKY, 3)
        pen.ring(Disc(path[0], 2), theme.SKY, 3, gap=6)
        return
    if kind != "move":
        short = min(pen.across(SHORT), math.dist(*path[-2:]) / 2)
        path = *path[:-1], towards(path[-1], path[-2], short)
    back, barb = bearing(path[-1], path[-2]), pen.across(12 if kind == "hit" else 10)
    head = step(path[-1], back - 26, barb), path[-1], step(path[-1], back + 26, barb)
    for colour, width in STROKES[kind]:
        pen.line(path, colour, width, dashed=kind == "miss", edged=False)
        pen.line(head, colour, width, edged=False)


def draw_fallen(pen: Pen, spots: Iterable[Point]) -> None:
    """Draws a skull on each spot at which a man has just fallen."""
    for spot in spots:
        pen.mark(tokens.skull, spot, SKULL)
