"""The end of a game: who won, and each side's hits beside what the odds promised."""

from collections.abc import Callable
from functools import lru_cache, partial

from pygame import FRect

from game.match import Match
from game.playtest.story import Luck, luck, verdict
from game.ui import theme, widgets
from game.ui.app import App
from game.ui.gui import Gui
from game.ui.paint.figures import portrait
from game.ui.paint.sides import emblem
from game.ui.screens import routes

HEADINGS = ("Standing", "Down", "Attacks", "Hits", "Odds promised")
ROW = 32


def draw_ending(app: App, gui: Gui, match: Match, close: Callable[[], None]) -> None:
    state = match.state
    if state.outcome is None:
        return
    winner = state.outcome.winner
    room = widgets.dialog(gui, verdict(match), 860, 106 + 150 + ROW * (len(state.sides) + 1) + 66)
    heroes = [figure for figure in state.standing if figure.side == winner][:6]
    for place, figure in enumerate(heroes):
        x = room.centerx + (place - (len(heroes) - 1) / 2) * 124
        look = match.rules.sheet(state, figure.id).look
        gui.image(portrait(look, state.side(figure.side).colour, gui.px(80)), (x, room.top + 40))
        gui.text(figure.name, (x, room.top + 93), theme.TAG, anchor="center", width=118)
    if not heroes:
        gui.icon("skull" if winner else "flag", (room.centerx, room.top + 48), 72, theme.MUTED)
    reason = f"{state.outcome.reason} Rounds played: {state.round}."
    gui.text(reason, (room.centerx, room.top + 124), theme.PROSE, anchor="center", width=room.width)

    table = FRect(room.left + 270, room.top + 150, room.width - 270, ROW)
    for cell, heading in zip(widgets.columns(table, len(HEADINGS)), HEADINGS, strict=True):
        gui.text(heading, cell.center, theme.TAG, theme.MUTED, "center")
    for side, attacks, hits, expected, standing, lost in _luck(match):
        table.y += ROW
        ink, player = theme.GOLD if side.id == winner else theme.PARCHMENT, match.seats[side.id].name
        gui.rule(room.left, table.top, room.width)
        gui.image(emblem(side.colour, gui.px(20)), (room.left + 12, table.centery))
        gui.text(
            side.name + f" ({player})" * bool(player),
            (room.left + 32, table.centery),
            theme.LABEL,
            ink,
            width=230,
        )
        figures = standing, lost, attacks, hits, f"{expected:.1f}"
        for cell, number in zip(widgets.columns(table, len(HEADINGS)), figures, strict=True):
            gui.text(str(number), cell.center, theme.PROSE, ink, "center")

    cells = widgets.columns(FRect(room.left, room.bottom - 46, room.width, 46), 4)
    widgets.button(gui, "back", cells[0], "See the table", close, icon="eye")
    widgets.button(
        gui, "replay", cells[1], "Watch the replay", partial(routes.to_replay, app, match), icon="play"
    )
    widgets.button(gui, "again", cells[2], "Play again", partial(routes.to_rematch, app, match), icon="redo")
    widgets.button(
        gui, "title", cells[3], "Title screen", partial(routes.to_title, app), icon="close", lit=True
    )


@lru_cache(maxsize=1)
def _luck(finished: Match) -> list[Luck]:
    return luck(finished)
