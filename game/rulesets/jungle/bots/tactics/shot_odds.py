"""The odds between two men who are not yet where they will stand."""

import math
from functools import cache
from typing import NamedTuple

from game.rulesets.jungle.rules.fire_table import TARGET, Chances, Shot, chances
from game.rulesets.jungle.rules.paces import Going, prospect
from game.rulesets.jungle.rules.state import INCH, STAND, Jungle, Man
from game.rulesets.jungle.rules.terrain import FOREST, ground_at
from game.table.geometry import Point

NEAREST = 2
"""Inches: about as near as a man gets without a charge."""


class Post(NamedTuple):
    """A man, and where he is after going at some pace."""

    man: Man
    at: Point
    pace: str


class Firer(NamedTuple):
    weapon: str
    first_shot: bool
    has_a_rest: bool
    wounded: bool
    in_jungle: bool
    ground: int
    range_floor: bool


class Mark(NamedTuple):
    pace: str
    cover: str
    european: bool


def as_firer(state: Jungle, post: Post) -> Firer:
    man, layout = post.man, state.table.layout
    rest = man.weapon == "musket" and state.units[man.unit].troop == "european"
    ground = layout.map.kind_at(post.at) in FOREST, ground_at(layout, post.at)
    return Firer(man.weapon, man.first_shot, rest, man.wounded, *ground, state.terms.range_floor)


def as_mark(state: Jungle, post: Post) -> Mark:
    man, kind = post.man, state.table.map.kind_at(post.at)
    covered = kind == "brush" or (man.prone and post.at == man.at)
    return Mark(
        post.pace if post.pace in TARGET else "walk",
        "cover" if covered else "jungle" if kind in FOREST else "none",
        state.units[man.unit].troop == "european",
    )


def odds(firer: Firer, pace: str, mark: Mark, inches: int) -> Chances:
    rest = firer.has_a_rest and pace == STAND
    his = firer.first_shot, rest, firer.wounded, firer.in_jungle
    return chances(
        Shot(firer.weapon, inches, pace, mark.pace, mark.cover, *his, mark.european, firer.range_floor)
    )


@cache
def promise(firer: Firer, mark: Mark, inches: int, in_sight: bool) -> Chances:
    """His best shot on a card to come: where he stands, or after closing on foot."""
    shots = [odds(firer, STAND, mark, inches)] if in_sight else []
    for pace in ("walk", "fast"):
        stride = round(prospect(pace, False, Going(math.inf, firer.ground)).distance / INCH)
        shots.append(odds(firer, pace, mark, max(NEAREST, inches - stride)))
    return max(shots, key=lambda shot: shot.hit)
