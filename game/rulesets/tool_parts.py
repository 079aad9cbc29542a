"""Small parts from which all rule sets build their tools and cards of odds."""

from collections.abc import Sequence

from game.errors import Refusal
from game.presentation.orders import Plan, Pointer, Tool
from game.rules.engine import Command
from game.rules.rolls import Roll
from game.table.edges import from_edge, nearest_edge, on_edge
from game.table.geometry import Point
from game.table.layout import Layout

EXIT_RIM = 2.0
"""A click that would leave a base this near to an exit is on it."""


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


def exit_pointed_at(layout: Layout, pointed: Point, edges: Sequence[str], radius: float) -> str | None:
    """The one of some edges that a click for a base of some radius is on or beyond, if any."""
    close = [edge for edge in edges if from_edge(layout, pointed, edge) < radius + EXIT_RIM]
    return nearest_edge(layout, pointed, close) if close else None


def at_an_exit(layout: Layout, pointed: Point, edges: Sequence[str], radius: float) -> Point:
    """The spot that a click means. On or beyond one of some edges, that is where a base touches the edge."""
    edge = exit_pointed_at(layout, pointed, edges, radius)
    return on_edge(layout, pointed, edge, radius) if edge else pointed
