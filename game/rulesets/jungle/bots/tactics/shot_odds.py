"""The odds between two men who are not yet where they will stand."""

import math
from functools import cache
from typing import NamedTuple

from game.rulesets.jungle.rules.charts import FOREST, INCH, JungleRulebook
from game.rulesets.jungle.rules.fire_table import TARGET, Chances, Shot, chances
from game.rulesets.jungle.rules.paces import PathGround, move_odds
from game.rulesets.jungle.rules.shooting import LIGHT_COVER, has_a_rest
from game.rulesets.jungle.rules.state import STAND, Jungle, Man
from game.rulesets.jungle.rules.terrain import ground_at
from game.table.geometry import Point

NEAREST = 2
"""About the fewest inches to which a man closes without a charge."""


class Post(NamedTuple):
    """A man, and where he is after going at some pace."""

    man: Man
    at: Point
    pace: str


class Firer(NamedTuple):
    """What decides a shot's odds on the firer's side."""

    rulebook: JungleRulebook
    weapon: str
    first_shot: bool
    has_a_rest: bool
    wounded: bool
    in_jungle: bool
    ground: int
    range_floor: bool


class ShotTarget(NamedTuple):
    """What decides a shot's odds on the target's side."""

    pace: str
    cover: str
    armour: bool


def as_firer(state: Jungle, post: Post) -> Firer:
    man, layout = post.man, state.table.layout
    rest = has_a_rest(state, man)
    ground = layout.map.kind_at(post.at) in FOREST, ground_at(layout, post.at)
    return Firer(
        state.rulebook, man.weapon, man.first_shot, rest, man.wounded, *ground, state.terms.range_floor
    )


def as_target(state: Jungle, post: Post) -> ShotTarget:
    man, kind = post.man, state.table.map.kind_at(post.at)
    covered = kind in LIGHT_COVER or (man.prone and post.at == man.at)
    cover = "cover" if covered else "jungle" if kind in FOREST else "none"
    pace = post.pace if post.pace in TARGET else "walk"
    return ShotTarget(pace, cover, state.troop_of(man.unit).armour)


def odds(firer: Firer, pace: str, target: ShotTarget, inches: int) -> Chances:
    rest = firer.has_a_rest and pace == STAND
    flags = firer.first_shot, rest, firer.wounded, firer.in_jungle, target.armour, firer.range_floor
    return chances(Shot(firer.rulebook, firer.weapon, inches, pace, target.pace, target.cover, *flags))


@cache
def later_odds(firer: Firer, target: ShotTarget, inches: int, in_sight: bool) -> Chances:
    """A firer's best chances on a card to come: from where he stands, or after closing on foot."""
    shots = [odds(firer, STAND, target, inches)] if in_sight else []
    for pace in ("walk", "fast"):
        stride = round(
            move_odds(firer.rulebook, pace, False, PathGround(math.inf, firer.ground)).distance / INCH
        )
        shots.append(odds(firer, pace, target, max(NEAREST, inches - stride)))
    return max(shots, key=lambda shot: shot.hit)
