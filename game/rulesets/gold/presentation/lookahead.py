"""Looks ahead through moves, to plan what comes after them."""

from game.rules.dice import Dice
from game.rules.engine import Command, Play
from game.rulesets.gold.rules.state import Gold


def after(state: Gold, *moves: Command) -> Gold:
    """The game after commands that roll no dice. Raises a Refusal if one is illegal."""
    play = Play(state, Dice(0))
    for move in moves:
        move.check(play.state)
        move.resolve(play)
    return play.state
