"""The panels round the table that a game and a replay share: top bar, roster, aids and log."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from game.presentation.sheets import FaceUpCard
from game.rules.occupants import Occupant
from game.ui.art.emblems import emblem
from game.ui.board.aids import AIDS
from game.ui.board.animation.timeline import SPEEDS
from game.ui.board.board import Board
from game.ui.play.input.order_input import OrderInput
from game.ui.play.panels.log import LogPanel
from game.ui.play.panels.log_sheet import draw_log_sheet
from game.ui.play.panels.roster import draw_roster
from game.ui.play.panels.squad import draw_squad
from game.ui.toolkit import keys, theme, widgets
from game.ui.toolkit.gui import LEADING, Gui

TOP, BOTTOM, ROSTER, SIDEBAR = 48, 80, 164, 236


class Regions(NamedTuple):
    """The rectangles into which a game or a replay divides the window."""

    top: FRect
    bottom: FRect
    roster: FRect
    sidebar: FRect
    table: FRect


def regions(gui: Gui) -> Regions:
    width, height = gui.area.size
    middle = height - TOP - BOTTOM
    return Regions(
        FRect(0, 0, width, TOP),
        FRect(0, height - BOTTOM, width, BOTTOM),
        FRect(0, TOP, ROSTER, middle),
        FRect(width - SIDEBAR, TOP, SIDEBAR, middle),
        FRect(ROSTER, TOP, width - ROSTER - SIDEBAR, middle),
    )


def draw_bar(gui: Gui, bar: FRect) -> None:
    gui.box(bar, theme.LEATHER, radius=0)
    gui.divider(0, bar.top or bar.bottom - 1, bar.width)


def _draw_goals(gui: Gui, room: FRect, status: str) -> float:
    """Draws the goal line, and any objectives under it, as far as there is room. Returns where they end."""
    style, lines, top = theme.Style("body", 13), status.splitlines(), room.top
    for index, line in enumerate(lines):
        left = FRect(room.left, top, room.width, room.bottom - top)
        if index and left.height < 4 * style.size * LEADING and lines[index + 1 :]:
            rest = f"And {len(lines) - index} more: see the rules."
            gui.hotspot("more-goals", FRect(left.topleft, (left.width, 18)), tip=" ".join(lines[index:]))
            return gui.paragraph(rest, left, style, theme.MUTED)
        top = gui.paragraph(line, left, style, theme.PARCHMENT if index else theme.GOLD) + 3 * bool(lines[1:])
    return top


class CommonPanels:
    """The top bar, the roster and the sidebar, each drawn again only when it changes."""

    def __init__(self, board: Board, seats: Mapping[str, Occupant]):
        self._board, self._seats = board, seats
        self.log = LogPanel()
        self.foot = 0.0
        """The height that the log leaves free at the foot of the sidebar."""
        self.absent: set[str] = set()
        """The sides whose players are not connected."""

    def handle(self, gui: Gui, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEWHEEL and regions(gui).sidebar.collidepoint(gui.points(gui.mouse)):
            self.log.scroll(-event.y, self._board.timeline.log)

    def draw(
        self,
        gui: Gui,
        prompt: str,
        on_side: Callable[[], object] | None = None,
        squad: str | None = None,
        order_input: OrderInput | None = None,
        *,
        has_sides: bool = True,
    ) -> None:
        """Draws the panels, with the men of the side `squad`. The screen draws its own buttons over them."""
        where, timeline = regions(gui), self._board.timeline
        seats = tuple(self._seats.values()), frozenset(self.absent)
        top = partial(self._draw_top, gui, where.top, prompt)
        gui.cached("top", where.top, (timeline.logged_view, prompt, seats), top)
        if not has_sides:
            return

        def roster() -> None:
            top = draw_roster(gui, where.roster, self._board, self._seats, self.absent, on_side) + 4
            if squad and timeline.logged_view.has_men(squad):
                gui.text("Your men", (8, top + 10), theme.NAME)
                room = FRect(4, top + 24, where.roster.width - 9, where.roster.bottom - top - 26)
                draw_squad(gui, room, self._board.rules, timeline.logged_view, squad, order_input)

        picked = order_input and (order_input, order_input.selection)
        gui.cached("roster", where.roster, (timeline.logged_view, squad, picked, seats), roster)
        log = timeline.log[-1:], self.log.shown(timeline.log)
        depends_on = timeline.logged_view, self._board.viewer, log, tuple(self._board.aids.on)
        gui.cached("sidebar", where.sidebar, depends_on, partial(self._draw_sidebar, gui, where.sidebar))

    def draw_rolls(self, gui: Gui) -> None:
        """Draws a group's rolls over everything, if the player has opened them from the log."""
        if note := self.log.opened:
            close = partial(setattr, self.log, "opened", None)
            draw_log_sheet(gui, self._board.timeline.view, note.title, note.parts, close)

    def _draw_top(self, gui: Gui, bar: FRect, prompt: str) -> None:
        view, y = self._board.timeline.logged_view, bar.centery
        draw_bar(gui, bar)
        gui.text(f"Round {view.round}" if view.round else "Set-up", (16, y), theme.HEADING, width=100)
        gui.divider(124, 11, 1, 26)
        deal = self._board.rules.face_up_card(view)
        x = self._draw_deal(gui, deal, 136, y) if deal else self._draw_order(gui, 136, y)
        gui.divider(x + 6, 11, 1, 26)
        room = FRect(x + 20, 4, bar.width - x - 20 - 132, bar.height - 6)
        if gui.width_of(prompt, theme.PROMPT) * 0.86 <= room.width:
            gui.text(prompt, (room.left, y), theme.PROMPT, width=room.width)
        else:
            gui.paragraph(prompt, room, theme.Style("body", 15))

    def _draw_deal(self, gui: Gui, deal: FaceUpCard, x: float, y: float) -> float:
        """Draws the deck and the card that lies face up, and returns where they end."""
        deck = FRect(x + 4, y - 17, 26, 34)
        gui.hotspot("deck", deck, tip=f"Cards left in this round's deck: {deal.left}")
        for card in deck.move(-4, -1), deck:
            gui.box(card, theme.TONES["bad"][0], theme.PARCHMENT, 4)
        gui.text(str(deal.left), deck.center, theme.LABEL, anchor="center")
        face = FRect(deck.right + 8, y - 17, min(170, gui.width_of(deal.name, theme.NAME)) + 48, 34)
        gui.box(face, theme.PARCHMENT, theme.GOLD, 5)
        gui.image(emblem(self._board.timeline.view.side(deal.side).colour, gui.px(22)), (face.left + 18, y))
        gui.text(deal.name, (face.left + 35, y), theme.NAME, theme.DARK, width=170)
        return face.right + 6

    def _draw_order(self, gui: Gui, x: float, y: float) -> float:
        """Draws the sides in their order of play, and returns where they end."""
        view = self._board.timeline.logged_view
        deciding, order = view.decision and view.decision.seat, self._board.rules.turn_order(view)
        playing = {figure.side for figure in view.figures if figure.is_in_game}
        for side in map(view.side, dict.fromkeys((*order, *(side.id for side in view.sides)))):
            if side.id == deciding:
                name = self._seats[side.id].name or side.name
                x += 4
                pill = FRect(x, y - 16, min(190, gui.width_of(name, theme.LABEL)) + 48, 32)
                gui.box(pill, theme.BUTTON, theme.GOLD, 16)
                gui.text(name, (x + 35, y), theme.LABEL, theme.GOLD, width=190)
                x += 3
            if (side.id in order and side.id in playing) or side.id == deciding:
                gui.image(emblem(side.colour, gui.px(22)), (x + 14, y))
                x = pill.right + 6 if side.id == deciding else x + 28
        return x

    def _draw_sidebar(self, gui: Gui, panel: FRect) -> None:
        gui.box(panel, theme.DARK, radius=0)
        column = panel.inflate(-20, -18)
        board, timeline = self._board, self._board.timeline
        *cells, last = widgets.columns(FRect(column.left, column.top, column.width, 32), len(AIDS) + 1, 5)
        for cell, (aid, tip) in zip(cells, AIDS.items(), strict=True):
            toggle = partial(board.aids.toggle, aid)
            widgets.button(gui, aid, cell, "", toggle, icon=aid, tip=tip, lit=aid in board.aids.on)
        tip = keys.hinted("The speed of animation", "speed")
        widgets.button_box(gui, "speed", last, self._change_speed, tip)
        gui.text(f"{timeline.speed:g}x", last.center, theme.LABEL, anchor="center")
        goal = FRect(column.left + 2, column.top + 40, column.width - 4, (column.height - self.foot) / 2)
        bottom = _draw_goals(gui, goal, board.rules.goal_line(timeline.logged_view, board.viewer))
        goal.height = max(40, bottom + 4 - goal.top)
        below = FRect(column.left, goal.bottom, column.width, column.bottom - goal.bottom + 6 - self.foot)
        self.log.draw(gui, below, timeline.logged_view, timeline.log)

    def _change_speed(self) -> None:
        timeline = self._board.timeline
        timeline.speed = min((speed for speed in SPEEDS if speed > timeline.speed), default=min(SPEEDS))
