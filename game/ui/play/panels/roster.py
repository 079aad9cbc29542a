"""The column of sides: each one's portrait, player and strength."""

from collections.abc import Callable, Iterable, Mapping

from pygame import FRect

from game.presentation.looks import Look
from game.rules.occupants import HUMAN, Occupant
from game.ui.art.emblems import emblem
from game.ui.art.figures.outfits import outfit_of
from game.ui.art.figures.sprites import portrait
from game.ui.art.table_top import wood
from game.ui.board.board import Board
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Gui


def draw_roster(
    gui: Gui, column: FRect, board: Board, seats: Mapping[str, Occupant], on_side: Callable[[], object] | None
) -> None:
    view, rules = board.timeline.logged_view, board.rules
    gui.surface.blit(wood(gui.pixels(column).size), gui.pixels(column))
    gui.divider(column.right - 1, column.top, 1, column.height)
    pitch = min(174, (column.height - 8) / len(view.sides))
    size = min(62, pitch - 52)
    for row, side in enumerate(view.sides):
        cell = FRect(4, column.top + 4 + row * pitch, column.width - 6, pitch - 2)
        seat, men = seats[side.id], [figure for figure in view.figures if figure.side == side.id]
        standing = sum(man.status == "standing" and not man.hidden for man in men)
        hidden = sum(man.hidden for man in men)
        out = bool(men) and not any(man.is_in_game for man in men)
        deciding = view.decision is not None and view.decision.seat == side.id
        hovered = gui.hotspot(f"side-{side.id}", cell, on_side, tip="Change who plays" if on_side else "")
        if deciding or (hovered and on_side):
            gui.box(cell, theme.LEATHER, theme.GOLD if deciding else theme.LINE, 8)
        x, y = cell.centerx, cell.top + min(8, (pitch - size - 48) / 2)
        looks = (rules.sheet(view, man.id).look for man in men)
        face = _leading(looks, side.colour)
        if face:
            gui.image(portrait(face, side.colour, gui.px(size)), (x, y + size / 2))
        else:
            gui.image(emblem(side.colour, gui.px(size * 0.7)), (x, y + size / 2))
        if out:
            gui.box(FRect(x - size / 2, y, size, size), theme.DARK, radius=size)
            gui.icon("skull", (x, y + size / 2), size * 0.55, theme.FADED)
        if face:
            gui.image(emblem(side.colour, gui.px(19)), (x - size * 0.42, y + size - 9))
        colour = theme.GOLD if deciding else theme.MUTED if out else theme.PARCHMENT
        gui.text(side.short_name, (x, y + size + 9), theme.TAG, colour, "center", cell.width - 10)
        who = (seat.name or "Player") if seat.player == HUMAN else f"{seat.player.capitalize()} bot"
        if not side.is_player_side and side.id not in rules.turn_order(view) and not deciding:
            who = "Shared"
        # A long name is known by its first words.
        who = gui.wrap(who, theme.SMALL, cell.width)[0]
        gui.text(who, (x, y + size + 23), theme.SMALL, theme.MUTED, "center", cell.width - 6)
        counts = [f"{count} {what}" for count, what in ((standing, "standing"), (hidden, "hidden")) if count]
        for line, count in enumerate(counts or ["none left" if out else "to deploy"]):
            gui.text(count, (x, y + size + 37 + 14 * line), theme.SMALL, theme.MUTED, "center")
        for line, words in enumerate(rules.side_status(view, side.id)):
            gui.text(words, (x, y + size + 54 + 15 * line), theme.TAG, theme.GOLD, "center", cell.width - 6)


def _leading(looks: Iterable[Look], colour: int) -> Look | None:
    """The look of a side's first leader who is no native ally, or else of its first man."""
    first = None
    for look in looks:
        if look.role not in ("indio", "mameluco") and outfit_of(look, colour).leader:
            return look
        first = first or look
    return first
