"""Moves a man into contact with the house or civilian that is clicked, and says what he can then do."""

import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from game.errors import Refusal
from game.presentation.orders import LaterOrder, Pointer
from game.rules.objectives.arson import REACH, houses, houses_touched
from game.rules.objectives.kinds import Arson
from game.rulesets.camisards.presentation.arson_tools import chance_to_burn
from game.rulesets.camisards.presentation.escort_tools import chance_to_follow
from game.rulesets.camisards.rules.charts import PACE, WARD
from game.rulesets.camisards.rules.movement import Route, run
from game.rulesets.camisards.rules.pathfinder import pathfinder
from game.rulesets.camisards.rules.state import Camisards, Man
from game.rulesets.camisards.rules.terrain import touches
from game.rulesets.camisards.suggestions.group_moves import GroupMove
from game.table.geometry import centre_of

MEN_TRIED, SPOTS_TRIED = 3, 4
"""How many of a group's men, and of the places by a house, are worth the search for a way."""


class Contact(NamedTuple):
    """A move to a house or a civilian, and the words of its preview."""

    moves: GroupMove
    man: Man | None
    """The one man who goes. If none of a group can get there, they all go nearer."""
    words: str
    """What follows the move's length in the label."""
    later: tuple[LaterOrder, ...] = ()


def houses_to_burn(state: Camisards, man: Man) -> list[int]:
    """The houses that a man's side scores by burning, but for one that he is in."""
    if not state.goal.find(Arson, man.side) or man.rank == WARD:
        return []
    spared = *state.table.burning, state.table.map.house_at(man.at)
    return [house for house in houses(state.table.layout) if house not in spared]


def to_house(state: Camisards, men: list[Man], house: int, *, running: bool) -> Contact:
    plot = state.table.map.footprints[house]
    found = _first_there(
        sorted(men, key=lambda man: plot.distance(man.at) / run(state, man)),
        lambda man: _move_to_house(state, man, house),
        lambda there: house in houses_touched(state, there),
    )
    if found:
        moves, man = found
        if moves.state.figures[man.id].moved == "ran":
            return Contact(moves, man, "he reaches the house\nHaving run, he cannot burn it until next round")
        chance = chance_to_burn(state, house)
        words = f"he reaches the house\nBurn it as the moves end, in place of a shot: {chance}"
        there = Pointer(plot.nearest(moves.state.figures[man.id].at))
        return Contact(moves, man, words, (LaterOrder(man.id, "burn", there),))
    if not men[1:]:
        return Contact(_move_to_house(state, men[0], house), men[0], "he does not reach the house yet")
    (moves := GroupMove(state)).together(
        men, plot.nearest(centre_of([man.at for man in men])), running=running
    )
    return Contact(moves, None, "nobody reaches the house yet")


def to_civilian(state: Camisards, men: list[Man], index: int, *, running: bool) -> Contact:
    base = state.civilians[index].base

    def move(man: Man) -> GroupMove:
        (moves := GroupMove(state)).touch(man, base)
        return moves

    nearest_first = sorted(men, key=lambda man: math.dist(man.at, base.at) / run(state, man))
    if found := _first_there(nearest_first, move, lambda there: touches(state, there.base, base)):
        return Contact(*found, f"he reaches the civilian\nLead him off next round: {chance_to_follow(state)}")
    if not men[1:]:
        return Contact(move(men[0]), men[0], "he does not reach the civilian yet")
    (moves := GroupMove(state)).together(men, base.at, running=running)
    return Contact(moves, None, "nobody reaches the civilian yet")


def _first_there(
    men: list[Man], move: Callable[[Man], GroupMove], is_there: Callable[[Man], bool]
) -> tuple[GroupMove, Man] | None:
    """The first of some men whose move gets him there, with that move."""
    for man in men[:MEN_TRIED]:
        with suppress(Refusal):
            if is_there((moves := move(man)).state.figures[man.id]):
                return moves, man
    return None


def _move_to_house(state: Camisards, man: Man, house: int) -> GroupMove:
    """A man's shortest move to touch a house, or else towards it. It is empty if he touches it already."""
    moves, finder = GroupMove(state), pathfinder(state, man, False)
    if house in houses_touched(state, man):
        return moves
    clear = houses(state.table.layout)[house].thickness / 2 + man.radius + REACH / 2
    rim = sorted(
        state.table.map.footprints[house].grown(clear).rim(0.7), key=lambda at: math.dist(at, man.at)
    )
    spots = (at for at in rim if finder.has_room(at) and house in houses_touched(state, replace(man, at=at)))
    if not (nearest := list(islice(spots, SPOTS_TRIED))):
        raise Refusal("There is no room by that house.", house)
    for spot in nearest:
        if math.dist(spot, man.at) <= run(state, man) * PACE:
            with suppress(Refusal):
                moves.take(Route(man.id, finder.way_to(spot)))
                return moves
    moves.send(man, nearest[0], run(state, man))
    return moves
