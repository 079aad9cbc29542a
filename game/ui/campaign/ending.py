"""The end of a campaign: its story, the score, and the table of best results."""

from collections.abc import Sequence

from pygame import FRect

from game.campaign import story
from game.campaign.campaign import Campaign
from game.errors import BadInput
from game.storage import results
from game.storage.results import Result
from game.ui.campaign.road_map import RoadMap
from game.ui.shared.page import Pager
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import LEADING, Gui
from game.ui.toolkit.screen import Shell

SIDE = 520
SHOWN, ROW = 5, 24


def table_of(title: str, level: str) -> str:
    """The name under which a campaign's results at one level are kept."""
    return f"campaign/{title}/{level}"


class Ending:
    """A finished campaign's page. Making it enters a lone player's score among the results."""

    def __init__(self, campaign: Campaign):
        road, state, self._campaign = campaign.road, campaign.state, campaign
        self._paragraphs = story.chronicle(road, state)
        if gang := state.gang:
            men = (story.epitaph(road, man, is_dead=man in gang.dead) for man in (*gang.men, *gang.dead))
            self._paragraphs += "", *men
        self._pager, self._player = Pager[str]([], 1), story.lone_player(road, state)
        self.best: list[Result] = []
        self._trouble = ""
        if side := self._player:
            table = table_of(road.spec.campaign, story.level(road, state, side))
            name = next(filter(None, (seat.name for seat in state.seats)), story.side_name(road, state, side))
            result = Result(
                table, campaign.id, story.score(road, state, side).total, road.winner(state) == side, name
            )
            try:
                self.best = results.add(result)
            except BadInput as error:
                self._trouble = f"This result is not kept: {error}."

    def draw(self, app: Shell, gui: Gui, room: FRect, road_map: RoadMap) -> None:
        road, state = self._campaign.road, self._campaign.state
        left = FRect(room.left, room.top + 44, room.width - SIDE - 32, room.height - 100)
        gui.text(
            story.verdict(road, state), (room.left, room.top + 16), theme.Style("title", 26), width=left.width
        )
        self._draw_story(gui, left)
        again = FRect(left.left, room.bottom - 46, 280, 46)
        widgets.button(gui, "again", again, "Another campaign", app.to_campaigns, icon="redo", lit=True)
        self._pager.draw(gui, FRect(left.right - 230, room.bottom - 40, 230, 34))
        right = FRect(room.right - SIDE, room.top, SIDE, 312)
        road_map.draw(gui, right, state)
        top = right.bottom + 12
        for side in (side for side in road.spec.sides if self._player in (None, side.id)):
            score = story.score(road, state, side.id)
            heading = "Your score" if self._player else side.name
            _draw_row(gui, FRect(right.left, top, SIDE, 30), heading, score.total, theme.HEADING, theme.GOLD)
            for row, line in enumerate(score.lines):
                _draw_row(gui, FRect(right.left, top + 32 + ROW * row, SIDE, ROW), *line)
            top += 44 + ROW * len(score.lines)
        below = FRect(right.left, top, SIDE, room.bottom - top)
        if self._trouble:
            gui.paragraph(self._trouble, below, colour=theme.DANGER)
        elif self._player:
            draw_best(gui, below, story.level(road, state, self._player), self.best, self._campaign.id)

    def _draw_story(self, gui: Gui, room: FRect) -> None:
        pitch = theme.PROSE.size * LEADING + 5
        lines = [line for each in self._paragraphs for line in gui.wrap(each, theme.PROSE, room.width)]
        if self._pager.items != lines:
            self._pager = Pager(lines, int(room.height // pitch))
        for row, line in enumerate(self._pager.shown):
            gui.text(line, (room.left, room.top + (row + 0.5) * pitch), theme.PROSE)


def draw_best(gui: Gui, room: FRect, level: str, best: Sequence[Result], game: str = "") -> None:
    """Draws a table of best results, with that of one game lit."""
    gui.text(f"Best results: {level}", (room.left, room.top + 14), theme.NAME, theme.GOLD, width=room.width)
    if not best:
        gui.text("None yet.", (room.left, room.top + 42), theme.BODY, theme.MUTED)
    for row, each in enumerate(best[:SHOWN]):
        words = f"{row + 1}. {each.name} {'won' if each.has_won else 'lost'}, on {each.day}"
        colour = theme.GOLD if each.game == game else theme.PARCHMENT
        line = FRect(room.left, room.top + 30 + ROW * row, room.width, ROW)
        _draw_row(gui, line, words, each.score, colour=colour)


def _draw_row(
    gui: Gui,
    row: FRect,
    words: str,
    points: int,
    style: theme.Style = theme.BODY,
    colour: theme.Colour = theme.PARCHMENT,
) -> None:
    gui.text(words, row.midleft, style, colour, width=row.width - 80)
    gui.text(f"{points:,}", row.midright, style, colour, "midright")
