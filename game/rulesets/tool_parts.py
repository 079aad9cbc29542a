"""Small parts from which all rule sets build their tools and cards of odds."""

from game.errors import Refusal
from game.presentation.orders import Plan, Pointer, Tool
from game.rules.engine import Command
from game.rules.rolls import Roll


def instant_tool(
    tool: str, label: str, prompt: str, command: Command, verb: str, refusal: Refusal | None = None
) -> Tool:
    """A tool that gives one fixed command, and needs no pointing."""
    return Tool(tool, label, prompt, lambda _: Plan((command,), verb), refusal, instant=True)


def pointed_figure(pointer: Pointer) -> int:
    """The id of the figure that an attack is pointed at. Raises a Refusal if there is none."""
    if pointer.figure is None:
        raise Refusal("Point at an enemy.")
    return pointer.figure


def face_tones(roll: Roll[bool]) -> tuple[str, ...]:
    """The tone of each face of a roll of one die, for its card."""
    return tuple("good" if roll.read((face,)) else "plain" for face in range(1, roll.dice[0] + 1))
