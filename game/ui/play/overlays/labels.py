"""The words on the table while a person gives orders: odds, reach, and what a move would lead to."""

import math
from functools import lru_cache

from pygame import FRect

from game.presentation.orders import Plan, Sightline
from game.table.geometry import Disc, Point, between
from game.table.regions import Region
from game.ui.board.backdrop import RULER
from game.ui.board.board import Board
from game.ui.play.input.order_input import Commander
from game.ui.play.overlays.label_layout import Tags
from game.ui.play.overlays.order_marks import Sightlines
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Gui

ZOOM_BUTTONS = 38, 96
"""The size of the corner that they fill."""

Captions = list[tuple[FRect, int]]
"""Where each target's tag or banner is, with the target."""


def draw_labels(
    gui: Gui, board: Board, hands: Commander, plan: Plan | None, sightlines: Sightlines
) -> Captions:
    camera, figures = board.camera, hands.view.figures
    captions = [
        (rect, man) for rect, banner, _ in board.banners for man in banner.figures if man in hands.tags
    ]
    ghosts = [march.ghost for march in plan.marches] if plan else []
    tags = Tags(gui, camera, [*(figure.base for figure in hands.view.standing), *ghosts], _taken(gui, board))
    # The odds from where he stands would mislead while he is weighing another spot.
    if not (plan and plan.ghost):
        for figure, text in hands.tags.items():
            if place := tags.beside(text, figures[figure].base, always=len(hands.selection) > 1):
                captions.append((place, figure))
    if not (plan and plan.label):
        for region, label in hands.shadings:
            if label and region.area and hands.figure is not None:
                tags.beside(label, Disc(_farthest(region, figures[hands.figure].at), 0), theme.SKY)
    elif plan.aims and not plan.ghost and hands.figure is not None:
        middle = between(figures[hands.figure].at, plan.aims[-1], 0.5)
        tags.beside(plan.label, Disc(middle, 0), theme.GOLD, always=True)
    else:
        first, *rest = plan.label.splitlines()
        if sightlines is not None:
            rest.append(in_sight(sightlines))
        mouse = camera.point(gui.mouse)
        # A group's label keeps clear of its ghosts.
        near = (math.dist(ghost.at, mouse) + ghost.radius for ghost in ghosts)
        under = plan.ghost or Disc(mouse, max((apart for apart in near if apart < 9), default=1.0))
        tags.under(under, (first, theme.GOLD), *((line, theme.DARK) for line in rest))
    return captions


def draw_danger(gui: Gui, board: Board, ghost: Disc, sightlines: tuple[Sightline, ...]) -> None:
    """By a man who is being deployed."""
    tags = Tags(gui, board.camera, (figure.base for figure in board.stage.view.standing), _taken(gui, board))
    tags.under(ghost, (in_sight(sightlines), theme.DARK))


def in_sight(sightlines: tuple[Sightline, ...]) -> str:
    if not sightlines:
        return "No enemy in sight"
    seen, exposed = len(sightlines), sum(line.exposed for line in sightlines)
    if seen == 1:
        return "1 enemy in sight" + ", with a clear shot" * exposed
    return f"{seen} enemies in sight, {'all' if exposed == seen else exposed or 'none'} with a clear shot"


def _taken(gui: Gui, board: Board) -> list[FRect]:
    """The banners and signs, the rulers, and the zoom buttons."""
    view, mat = (
        FRect(gui.points(rect.topleft), gui.points(rect.size))
        for rect in (board.camera.view, board.camera.mat())
    )
    shown = mat.clip(view.move(RULER, RULER).clip(view))
    return [
        *board.hoisted,
        FRect(shown.left - RULER, shown.top - RULER, shown.width + RULER, RULER),
        FRect(shown.left - RULER, shown.top, RULER, shown.height),
        FRect((0, 0), ZOOM_BUTTONS).move_to(bottomright=view.bottomright),
    ]


@lru_cache(maxsize=4)
def _farthest(region: Region, start: Point) -> Point:
    return max(
        (point for part in region.parts() for point in part[0]), key=lambda point: math.dist(point, start)
    )
