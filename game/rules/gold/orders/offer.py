"""Makes tools and plans that have passed the rules' own checks."""

from collections.abc import Callable
from typing import Any

from game.errors import Refusal
from game.rules.core.dice import Dice
from game.rules.core.engine import Command, Play
from game.rules.core.orders import Plan, Pointer, Tool
from game.rules.gold.state import Gold


def offer(
    tool: str,
    label: str,
    prompt: str,
    plan: Callable[[Pointer], Plan],
    needs: Callable[[], object] = lambda: None,
    **more: Any,
) -> Tool:
    """`needs` raises a Refusal if the tool is of no use just now."""
    try:
        needs()
    except Refusal as refusal:
        return Tool(tool, label, prompt, plan, refusal, **more)
    return Tool(tool, label, prompt, plan, **more)


def after(state: Gold, *moves: Command) -> Gold:
    """The game after commands that roll no dice. Raises a Refusal if one is illegal."""
    play = Play(state, Dice(0))
    for move in moves:
        move.check(play.state)
        move.resolve(play)
    return play.state
