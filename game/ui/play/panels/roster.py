"""The column of sides: each one's portrait, player and strength."""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence

from pygame import FRect

from game.presentation.looks import Look
from game.rules.occupants import HUMAN, Occupant
from game.rules.state import Figure, Side
from game.table.geometry import Point
from game.ui.art.emblems import emblem
from game.ui.art.figures.outfits import outfit_of
from game.ui.art.figures.sprites import portrait
from game.ui.board.board import Board
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Gui
from game.words import counted

ROW, STATUS, FACE = 38, 15, 34


def draw_roster(
    gui: Gui,
    column: FRect,
    board: Board,
    seats: Mapping[str, Occupant],
    absent: Container[str],
    on_side: Callable[[], object] | None,
) -> float:
    """Draws a row for each side, and returns where they end."""
    view, rules, top = board.timeline.logged_view, board.rules, column.top + 4
    gui.box(column, theme.DARK, radius=0)
    gui.divider(column.right - 1, column.top, 1, column.height)
    for side in view.sides:
        men = view.roster.having("side", side.id)
        hidden = sum(man.hidden for man in men)
        is_partly_hidden = 0 < hidden < _left(men)
        status = *[f"{hidden} hidden"] * is_partly_hidden, *rules.side_status(view, side.id)
        status += ("Not connected",) * (side.id in absent and seats[side.id].player == HUMAN)
        cell = FRect(4, top, column.width - 9, ROW + STATUS * len(status))
        top = cell.bottom + 2
        is_out = bool(men) and not any(man.is_in_game for man in men)
        hovered = gui.hotspot(f"side-{side.id}", cell, on_side, tip="Change who plays" if on_side else "")
        if (deciding := view.deciding == side.id) or (hovered and on_side):
            gui.box(cell, theme.LEATHER, theme.GOLD if deciding else theme.LINE, 8)
        face = _leading((rules.sheet(view, man.id).look for man in men), side.colour)
        _draw_face(gui, (cell.left + 3 + FACE / 2, cell.top + ROW / 2), side, face, is_out=is_out)
        left = cell.left + FACE + 9
        room, colour = (
            cell.right - left - 3,
            theme.GOLD if deciding else theme.MUTED if is_out else theme.PARCHMENT,
        )
        gui.text(side.short_name, (left, cell.top + 11), theme.TAG, colour, width=room)
        is_shared = not (side.is_player_side or side.id in rules.turn_order(view) or deciding)
        about = _about(gui, "Shared" if is_shared else _who(seats[side.id]), men, room)
        gui.text(about, (left, cell.top + 27), theme.SMALL, theme.MUTED, width=room)
        for line, words in enumerate(status):
            gui.text(words, (left, cell.top + ROW + 4 + STATUS * line), theme.TAG, theme.GOLD, width=room)
    return top


def _draw_face(gui: Gui, at: Point, side: Side, face: Look | None, *, is_out: bool) -> None:
    if is_out:
        gui.icon("skull", at, FACE * 0.6, theme.FADED)
    elif face:
        gui.image(portrait(face, side.colour, gui.px(FACE)), at)
    gui.image(emblem(side.colour, gui.px(17)), (at[0] + 12, at[1] + 10) if face else at)


def _who(seat: Occupant) -> str:
    return (seat.name or "Player") if seat.player == HUMAN else "Bot"


def _about(gui: Gui, who: str, men: Sequence[Figure], room: float) -> str:
    """Who plays a side, and how many men it has. A long name is known by its first words."""
    left, hidden = _left(men), sum(man.hidden for man in men)
    count = f"{hidden} hidden" if hidden == left > 0 else counted(left, "man", "men")
    if not left:
        waiting = sum(man.is_in_game for man in men)
        count = "to deploy" if waiting == len(men) else f"{waiting} to come" if waiting else "none left"
    name = gui.wrap(who, theme.SMALL, room - gui.width_of(f": {count}", theme.SMALL))[0]
    return f"{name}: {count}"


def _left(men: Sequence[Figure]) -> int:
    return sum(man.status == "standing" or man.hidden for man in men)


def _leading(looks: Iterable[Look], colour: int) -> Look | None:
    """The look of a side's first leader who is no native ally, or else of its first man."""
    first = None
    for look in looks:
        if look.role not in ("indio", "mameluco") and outfit_of(look, colour).leader:
            return look
        first = first or look
    return first
