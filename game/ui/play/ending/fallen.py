"""The list of who fell to whom, a page at a time."""

from collections import Counter

import pygame
from pygame import FRect

from game.presentation.highlights import Downed, KillList
from game.ui.art.figures.outfits import outfit_of
from game.ui.play.ending.finished_game import FinishedGame
from game.ui.play.ending.portraits import draw_portrait
from game.ui.shared.page import Pager
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui
from game.words import listed

ROWS, LEAST_ROW = 8, 42
FACE = 38
VICTIM = 30
MOST_FACES = 5
TURNS = {pygame.K_LEFT: -1, pygame.K_UP: -1, pygame.K_RIGHT: 1, pygame.K_DOWN: 1}


class FallenList:
    """One row for each man who felled anyone, with his victims."""

    def __init__(self, game: FinishedGame, tallies: list[KillList]):
        self._game = game
        self.pager = Pager(
            [KillList(man, sorted(falls, key=self._is_ranker)) for man, falls in tallies], ROWS
        )

    def handle(self, event: pygame.Event) -> None:
        by = -event.y if event.type == pygame.MOUSEWHEEL else 0
        if event.type == pygame.KEYDOWN:
            by = TURNS.get(event.key, 0)
        self.pager.turn_to(self.pager.page + by)

    def draw(self, gui: Gui, room: FRect) -> None:
        pager = self.pager
        pager.per_page = max(1, min(ROWS, int(room.height // LEAST_ROW)))
        pager.turn_to(pager.page)
        if not pager.items:
            gui.text("Nobody fell.", room.center, theme.PROSE, theme.MUTED, "center")
        if pager.pages > 1:
            corner = FRect(room.right - 150, room.top - 34, 150, 28)
            label = f"{pager.page + 1} of {pager.pages}"
            widgets.stepper(gui, "fallen", corner, range(pager.pages), pager.page, pager.turn_to, label)
        pitch = room.height / pager.per_page
        for row, tally in enumerate(pager.shown):
            self._draw_tally(gui, FRect(room.left, room.top + row * pitch, room.width, pitch), tally)

    def _is_ranker(self, fall: Downed) -> bool:
        """Whether the victim is no hero or leader. Those are named first, as there may be no room for all."""
        return not outfit_of(self._game.rules.sheet(self._game.state, fall.victim.id).look, 0).leader

    def _draw_tally(self, gui: Gui, row: FRect, tally: KillList) -> None:
        victor, falls = tally
        gui.divider(row.left, row.top, row.width, 1.2)
        gui.hotspot(f"tally-{victor.id}", row, tip=f"{victor.name} felled {listed([*map(_dated, falls)])}.")
        draw_portrait(gui, self._game, victor, (row.left + FACE / 2, row.centery + 1), FACE)
        left, shown = row.left + FACE + 10, falls[:MOST_FACES]
        pitch = VICTIM + 3
        for place, fall in enumerate(reversed(shown)):
            at = row.right - pitch * (place + 0.5), row.centery
            draw_portrait(gui, self._game, fall.victim, at, VICTIM)
        width = row.right - pitch * len(shown) - 8 - left
        name = gui.text(victor.name, (left, row.centery - 8), theme.LABEL, width=width - 70)
        count = gui.text(f"felled {len(falls)}", (name.right + 6, row.centery - 8), colour=theme.GOLD)
        side, spare = f"for {self._game.state.side(victor.side).spoken}", left + width - count.right - 4
        if gui.width_of(side, theme.BODY) <= spare:
            gui.text(side, (count.right + 4, row.centery - 8), colour=theme.MUTED)
        gui.text(_victims(gui, tally, width), (left, row.centery + 10), colour=theme.MUTED, width=width)


def _dated(fall: Downed) -> str:
    return f"{fall.victim.name} in {f'round {fall.round}' if fall.round else 'the opening'}"


def _victims(gui: Gui, tally: KillList, width: float) -> str:
    """As many victims' names as fit. One of the band may rise and fall again."""
    names = []
    for victim, times in Counter(fall.victim for fall in tally.falls).items():
        name = "himself" if victim == tally.victor else victim.name
        own = " (his own side)" if victim.side == tally.victor.side and victim != tally.victor else ""
        names.append(name + own + {1: "", 2: " twice"}.get(times, f" {times} times"))
    for kept in range(len(names), 0, -1):
        words = listed([*names[:kept], f"{len(names) - kept} more"] if kept < len(names) else names)
        if gui.width_of(words, theme.BODY) <= width:
            break
    return words
