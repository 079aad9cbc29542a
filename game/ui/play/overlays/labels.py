"""The words on the table while a person gives orders: odds, reach, and what a move would lead to."""

import math
import re
from functools import lru_cache
from itertools import islice

from pygame import FRect

from game.presentation.orders import Plan, Sightline
from game.table.geometry import Disc, Point, between
from game.table.regions import Region
from game.ui.board import mark_key
from game.ui.board.board import Board
from game.ui.board.pen import Pen
from game.ui.board.tags.fight_tags import draw_fights
from game.ui.play.input.order_input import OrderInput
from game.ui.play.overlays.label_layout import LabelLayout
from game.ui.play.overlays.order_marks import Sightlines
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Gui

BEST = 3
"""How many targets have their odds on the table, unless Shift asks for all."""

Captions = list[tuple[FRect, int]]
"""Where each target's tag or banner is, with the target."""


def draw_labels(
    gui: Gui, board: Board, user_input: OrderInput, plan: Plan | None, sightlines: Sightlines
) -> Captions:
    camera, figures, targets = board.camera, user_input.view.figures, user_input.tags
    banners = board.tags.banners if board.tags else ()
    captions = [(each.rect, man) for each in banners for man in each.banner.figures if man in targets]
    ghosts = [march.ghost for march in plan.marches] if plan else []
    layout = LabelLayout(gui, camera, board.free_space(gui), ghosts)
    # The odds of the next fights wait until the results of the last have gone.
    coming = user_input.fights if board.timeline.is_idle else ()
    fights = plan.fights if plan and plan.fights else coming
    draw_fights(gui, Pen(gui.surface, camera, gui.scale), fights, layout.space)
    has_chances = any(tag.endswith("%") for tag in targets.values())
    board.odds_tags = [mark_key.CHANCE] * has_chances + [mark_key.FIGHT] * bool(user_input.fights)
    # The odds from where he stands would mislead while he is weighing another spot.
    if not (plan and plan.ghost):
        best_first = sorted(targets, key=lambda figure: -_chance_in(targets[figure]))
        tags = ((layout.beside(targets[each], figures[each].base), each) for each in best_first)
        # Each is drawn as it is asked for.
        captions += islice(
            ((place, each) for place, each in tags if place), None if user_input.adding else BEST
        )
    if not (plan and plan.label):
        for region, label in user_input.shadings:
            if label and region.area and user_input.figure is not None:
                layout.beside(label, Disc(_farthest(region, figures[user_input.figure].at), 0), theme.SKY)
    elif plan.aims and not plan.ghost and user_input.figure is not None:
        middle = between(figures[user_input.figure].at, plan.aims[-1], 0.5)
        layout.beside(plan.label, Disc(middle, 0), theme.GOLD, always=True)
    else:
        first, *rest = plan.label.splitlines()
        if sightlines is not None:
            rest.append(in_sight(sightlines))
        mouse = camera.point(gui.mouse)
        # A group's label keeps clear of its ghosts.
        near = (math.dist(ghost.at, mouse) + ghost.radius for ghost in ghosts)
        under = plan.ghost or Disc(mouse, max((apart for apart in near if apart < 9), default=1.0))
        layout.under(under, (first, theme.GOLD), *((line, theme.DARK) for line in rest))
    # The lines from tags to their subjects pass under the men in between.
    board.draw_insignia(gui)
    return captions


def _chance_in(tag: str) -> float:
    """The last number in a tag, which is a chance or the hits to expect."""
    return float(["0", *re.findall(r"\d+(?:\.\d+)?", tag)][-1])


def draw_sight_label(gui: Gui, board: Board, ghost: Disc, sightlines: tuple[Sightline, ...]) -> None:
    """Says, by a man who is being deployed, which enemies would see him."""
    LabelLayout(gui, board.camera, board.free_space(gui)).under(ghost, (in_sight(sightlines), theme.DARK))


def in_sight(sightlines: tuple[Sightline, ...]) -> str:
    if not sightlines:
        return "No enemy in sight"
    seen, exposed = len(sightlines), sum(line.exposed for line in sightlines)
    if seen == 1:
        return "1 enemy in sight, with a clear shot" if exposed else "1 enemy in sight"
    return f"{seen} enemies in sight, {'all' if exposed == seen else exposed or 'none'} with a clear shot"


@lru_cache(maxsize=4)
def _farthest(region: Region, start: Point) -> Point:
    corners = (point for part in region.parts() for point in part[0])
    return max(corners, key=lambda point: math.dist(point, start))
