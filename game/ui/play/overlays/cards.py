"""The cards that float by the mouse: the odds of a roll, and who a figure is."""

import math
from functools import partial
from itertools import groupby
from typing import Any, NamedTuple

import pygame
from pygame import FRect

from game.errors import Refusal
from game.presentation.orders import OddsCard, Plan
from game.presentation.sheets import Sheet
from game.rules.rolls import percent
from game.rules.state import Figure, State
from game.table.geometry import Disc, Point, between
from game.ui.art.emblems import emblem
from game.ui.board.board import Board
from game.ui.play.input.deployment_input import DeploymentInput
from game.ui.play.input.order_input import OrderInput
from game.ui.toolkit import keys, theme, widgets
from game.ui.toolkit.gui import Gui

WIDTH = 300
PAD = 14
ROW = 20
MOST_FACES = 12
FEW_LINES = 4
MARGIN = 14
"""The points that are kept clear round a base, for the figure's ring and weapon."""
NEAR, FAR = (34, 90), (160, 240, 330)
"""Gaps between the mouse and a card."""


class InView(NamedTuple):
    """What a card should not hide, the most important first."""

    actors: list[FRect]
    """The men who have the orders, and those whom they aim at."""
    targets: list[FRect]
    """The other tagged men, and the ends of a volley's lines."""
    rest: list[FRect]


def draw_card(
    gui: Gui,
    area: FRect,
    board: Board,
    user_input: OrderInput | DeploymentInput | None = None,
    preview: Plan | Refusal | None = None,
    pointed: Point | None = None,
) -> None:
    """Draws whichever card suits what is pointed at, if any does."""
    view, under = board.timeline.view, None if board.drag_start else board.figure_at(pointed)
    has_tool = isinstance(user_input, DeploymentInput) or (user_input and user_input.tool)
    sheet = under and board.rules.sheet(view, under.id)
    if isinstance(preview, Plan) and preview.card and user_input and user_input.figure is not None:
        card, keep_clear = preview.card, _in_view(gui, board, user_input, preview)
        about = _about(sheet) if sheet and under and card.title == under.name else ""
        strays = max((math.dist(spot, preview.aims[0]) for spot in preview.scatter), default=0)
        clearance = strays * board.camera.scale / gui.scale + 110 * bool(preview.fights)
        advice = f"Click to {preview.verb}", f"{keys.cap('rules')}: the rules"
        _odds_card(gui, view, card, advice, area, keep_clear, about, clearance, preview.warning)
    elif under and sheet:
        is_spent = sheet.acted and user_input and under.id not in user_input.orders.figures
        if isinstance(preview, Refusal):
            footer = preview.reason
        elif preview and not preview.commands and is_spent:
            footer = "He has acted."
        else:
            footer = f"Click to {preview.verb}" if preview else ""
        keep_clear = _in_view(gui, board, user_input)
        _figure_card(gui, view, under, sheet, area, footer, isinstance(preview, Refusal), keep_clear)
    elif isinstance(preview, Refusal) and has_tool:
        in_the_way = preview.piece is not None or preview.spot
        widgets.bubble(gui, preview.reason, gui.cursor, theme.DANGER if in_the_way else theme.PARCHMENT)
    elif (prop := board.prop_at(pointed)) and prop.name and not _is_ringed(preview, prop.at):
        picks = f" Click to {preview.verb}." if isinstance(preview, Plan) and not preview.commands else ""
        widgets.bubble(gui, f"{prop.name}. {prop.about}{picks}", gui.cursor)


def _is_ringed(preview: Plan | Refusal | None, at: Point) -> bool:
    """Whether a plan is about the thing at a spot, so that the plan's own label tells of it."""
    return isinstance(preview, Plan) and preview.area is not None and at in preview.area


def _in_view(
    gui: Gui,
    board: Board,
    user_input: OrderInput | DeploymentInput | None,
    plan: Plan | None = None,
) -> InView:
    box = partial(board.camera.box, gui, margin=MARGIN)
    orders = user_input if isinstance(user_input, OrderInput) else None
    picked, tagged = (orders.selection, orders.tags) if orders else ((), {})
    view, (aims, blast) = board.timeline.view, (plan.aims, plan.blast) if plan else ((), None)
    picked = (plan.actor,) if plan and plan.actor is not None else picked
    # Cover lies along the lines of fire, and most often near the target.
    shots = plan.shots if plan else ()
    cover = [box(Disc(between(*shot, share), 0)) for shot in shots for share in (0.5, 0.7, 0.85, 1)]
    men, starts = view.standing, [view.figures[figure].at for figure in picked[:1]]
    lines = (between(start, aim, share / 12) for start in starts for aim in aims[-1:] for share in range(13))
    return InView(
        [box(man.base) for man in men if man.id in picked or man.at in aims or (blast and man.at in blast)],
        [box(man.base) for man in men if man.id in tagged] + cover,
        [box(man.base) for man in men] + [box(Disc(at, 0)) for at in lines],
    )


def _odds_card(
    gui: Gui,
    view: State[Any],
    card: OddsCard,
    advice: tuple[str, ...],
    area: FRect,
    keep_clear: InView,
    about: str,
    clearance: float,
    warning: str,
) -> None:
    alarm = 19 * len(gui.wrap(warning, theme.BODY, WIDTH - 2 * PAD)) + 6 if warning else 0
    is_unfolded = bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)
    lines, faces = (card.lines, card.faces) if is_unfolded else (card.lines[:FEW_LINES], ())
    if (lines, faces) != (card.lines, card.faces):
        advice = advice[0], f"Shift: all the arithmetic. {advice[1]}"
    (words, chance), *others = card.chances
    rest = ", ".join(f"{percent(chance)} {words}" for words, chance in others)
    rest_height = 18 * len(gui.wrap(rest, theme.BODY, WIDTH - 2 * PAD)) * bool(rest)
    heading, footer = 62 if about else 42, 10 + alarm + 16 * len(advice)
    height = heading + 40 + rest_height + ROW * len(lines) + 27 * len(faces) + footer
    rect = _place(gui, height, area, keep_clear, clearance)
    y = _heading(gui, rect, card.title, view.side(card.side).colour, about)
    left, right = rect.left + PAD, rect.right - PAD
    figure = gui.text(percent(chance), (left, y + 4), theme.ODDS, theme.GOLD)
    gui.text(words, (figure.right + 7, y + 6), theme.LABEL, width=right - figure.right - 7)
    gui.paragraph(rest, FRect(left, y + 19, right - left, rest_height + 2), theme.BODY)
    y += 34 + rest_height
    for reason, effect in lines:
        room = gui.text(effect, (right, y), theme.LABEL, theme.MUTED, "midright").left - left - 8
        gui.text(reason, (left, y), colour=theme.MUTED, width=room)
        y += ROW
    for tones in faces:
        _draw_faces(gui, FRect(left, y - 4, min(right - left, 30 * len(tones)), 22), tones)
        y += 27
    if warning:
        foot = FRect(left, rect.bottom - footer, right - left, alarm)
        gui.paragraph(warning, foot, theme.BODY, theme.DANGER)
    for row, line in enumerate(reversed(advice), 1):
        at = rect.centerx, rect.bottom - 16 * row
        gui.text(line, at, theme.SMALL, theme.MUTED, "center", right - left)


def _draw_faces(gui: Gui, strip: FRect, tones: tuple[str, ...]) -> None:
    """Draws a die's faces by their results. If there are too many, each run of like ones is one cell."""
    crowded = len(tones) > MOST_FACES
    cells = widgets.columns(strip, len(tones), 1 if crowded else 3)
    for _, run in groupby(range(len(tones)), tones.__getitem__ if crowded else None):
        first, *rest = run
        cell = cells[first].union(cells[first + len(rest)])
        fill, colour = theme.TONES[tones[first]]
        gui.box(cell, fill, radius=3)
        label = f"{first + 1}-{rest[-1] + 1}" if rest else str(first + 1)
        gui.text(label, cell.center, theme.TAG, colour, "center", cell.width)


def _figure_card(
    gui: Gui,
    view: State[Any],
    figure: Figure,
    sheet: Sheet,
    area: FRect,
    footer: str,
    trouble: bool,
    keep_clear: InView,
) -> None:
    lines = gui.wrap(footer, theme.BODY, WIDTH - 2 * PAD) if footer else ()
    rect = _place(gui, 68 + ROW * len(sheet.items) + 19 * len(lines) + 6 * bool(lines), area, keep_clear)
    y = _heading(gui, rect, figure.name, view.side(figure.side).colour, _about(sheet))
    for item in sheet.items:
        colour = theme.DANGER if item.trouble else theme.PARCHMENT
        gui.icon(item.icon, (rect.left + PAD + 9, y), 18, colour)
        gui.text(item.name, (rect.left + PAD + 26, y), colour=colour)
        gui.text(item.status, (rect.right - PAD, y), colour=colour, anchor="midright")
        y += ROW
    if lines:
        room = FRect(rect.left + PAD, y - 5, WIDTH - 2 * PAD, 19 * len(lines))
        gui.paragraph(footer, room, theme.BODY, theme.DANGER if trouble else theme.GOLD)


def _about(sheet: Sheet) -> str:
    left = sheet.lives - sheet.wounds
    health = "out at the next wound" if left == 1 else f"out at {left} more wounds"
    return f"{sheet.role}; {sheet.facts.lower() or health}"


def _place(gui: Gui, height: float, area: FRect, keep_clear: InView, clearance: float = 0) -> FRect:
    """Draws an empty card near the mouse, or farther off to clear the actors and their targets."""
    x, y = mouse = gui.points(gui.mouse)

    def at(gap: float, dx: int, dy: int) -> FRect:
        centre = x + dx * (clearance + gap + WIDTH / 2), y + dy * (clearance + gap + height / 2)
        return FRect(0, 0, WIDTH, height).move_to(center=centre).clamp(area.inflate(-8, -8))

    def harm(gap: float, place: FRect) -> tuple[float, ...]:
        actors, targets, rest = (len(place.collidelistall(boxes)) for boxes in keep_clear)
        return place.inflate(30, 30).collidepoint(mouse), actors, targets, max(gap, *NEAR), rest

    ways = (1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)
    _, rect = min(((gap, at(gap, *way)) for gap in NEAR + FAR for way in ways), key=lambda pair: harm(*pair))
    gui.box(rect, theme.CARD, theme.LINE, 8)
    return rect


def _heading(gui: Gui, rect: FRect, title: str, colour: int, about: str) -> float:
    """Draws a card's heading, and returns the middle of the first row under it."""
    gui.image(emblem(colour, gui.px(20)), (rect.left + PAD + 10, rect.top + 20))
    gui.text(title, (rect.left + PAD + 28, rect.top + 20), theme.NAME, width=WIDTH - 2 * PAD - 28)
    gui.text(about, (rect.left + PAD, rect.top + 42), theme.SMALL, theme.MUTED, width=WIDTH - 2 * PAD)
    top = rect.top + 36 + 20 * bool(about)
    gui.divider(rect.left + PAD, top, WIDTH - 2 * PAD)
    return top + 15
