"""What the rounds that are left mean to a bot: who can still get away, and when to stop being careful."""

import math

from game.rules.goal import Objective
from game.rules.objectives.kinds import ConvoyLeaves, HoldOut
from game.rulesets.gold.rules.state import ACTIONS, IN_CM, Gold, Man
from game.rulesets.gold.rules.terrain import allowance

LATE = 0.5
"""The share of the house limit on rounds after which a fight must be brought to an end."""
POOR_ATTACK = 0.3
"""The worth of an attack that is too slow a way to end a fight."""


def rounds_left(state: Gold) -> int:
    """The rounds still to be played, counting this one."""
    return state.last_round - state.round + 1


def is_late(state: Gold) -> bool:
    """Whether a game that has no limit of its own is in danger of being stopped by the house limit."""
    return state.goal.turns is None and state.round > LATE * state.last_round


def can_wait(state: Gold, side: str) -> bool:
    """Whether a side wins if nothing happens before the scenario's rounds run out."""
    goal = state.goal
    if not goal.turns or goal.is_scored:
        return False
    if holding_out := goal.find(HoldOut):
        return holding_out.side == side
    tasks = [each for each in goal.winning if each.key != "seize"]
    return bool(tasks) and all(each.side not in ("", side) for each in tasks)


def rounds_needed(state: Gold, man: Man, objective: Objective) -> float:
    """The fewest rounds in which a man could get himself, or the cart, to where an objective wants."""
    if (to_go := objective.to_go(state, man.side)) is None:
        return math.inf
    move = allowance(state, man)
    if isinstance(objective, ConvoyLeaves) and state.cart:
        pulls = min(ACTIONS, state.numbers.cart_pulls)
        return (IN_CM.between(man.base, state.cart.base) / ACTIONS + to_go / pulls) / move
    return to_go / (ACTIONS * move)


def is_getting_away(state: Gold, side: str) -> bool:
    """Whether any man of a side has time enough to win the game by leaving the table."""
    ways = (each for each in state.goal.winning if each.side == side and not each.is_judged_last)
    return any(
        rounds_needed(state, man, way) <= rounds_left(state) for way in ways for man in state.men(side)
    )
