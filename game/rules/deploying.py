"""Putting figures on the table. Each rule set says who may be placed, and in which zone."""

import math
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from game.errors import Refusal
from game.rules.engine import Play
from game.rules.events import Placed
from game.rules.state import Figure, State
from game.table.geometry import Disc, Point, snap
from game.table.paths.walking import Walker

T = TypeVar("T")


def check_places(
    places: Iterable[tuple[T, Point]], walker: Callable[[T], Walker], check_zone: Callable[[T, Point], None]
) -> None:
    """Raises a Refusal unless each base is on the table, in its zone, and has room beside those before it."""
    taken: list[Disc] = []
    for base, at in places:
        walking = walker(base)
        if not walking.table.layout.holds(at):
            raise Refusal("That is off the table.")
        check_zone(base, snap(at))
        walking.beside(*taken).check_room(snap(at))
        taken.append(Disc(snap(at), walking.gait.radius))


def put_down(play: Play[Any], figure: int, at: Point, facing: int) -> None:
    """Stands a figure on the table. Nobody is told of a hidden one."""
    play.change(figure, at=snap(at), facing=facing, status="standing")
    if not play.state.figures[figure].hidden:
        play.tell(Placed(figure, snap(at), facing))


def nearest_threat(state: State[Any], at: Point, enemies: Iterable[Figure]) -> Point:
    """The spot that a figure faces as he is placed: the nearest enemy, or else the middle of the table."""
    middle = state.table.layout.width / 2, state.table.layout.depth / 2
    return min((enemy.at for enemy in enemies), key=lambda spot: math.dist(spot, at), default=middle)
