"""Small parts from which all rule sets build their tools and cards of odds."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from game.errors import Refusal
from game.presentation.orders import FightTag, Plan, Pointer, Tool
from game.rules.engine import Command
from game.rules.rolls import Modifier, Roll, percent
from game.rules.rulebook import HOUSE_RULE
from game.table.edges import from_edge, nearest_edge, on_edge
from game.table.geometry import Point
from game.table.layout import Layout
from game.table.sight import Sight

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


def by_weight(rolls: Sequence[Iterable[Modifier]]) -> list[Modifier]:
    """The signed modifiers of some men's rolls, one line to a reason.

    Penalties come first and then bonuses, the heaviest of each first. Notes of house rules come last.
    """
    numbers, notes = defaultdict[str, list[int]](list), []
    for line in (line for roll in rolls for line in roll):
        if line.reason.startswith(HOUSE_RULE):
            notes.append(line)
        else:
            numbers[line.reason].append(int(line.effect))
    lines = []
    for reason, each in sorted(numbers.items(), key=lambda row: (sum(row[1]) >= 0, -abs(sum(row[1])))):
        least, most = sorted((min(each), max(each)), key=abs)
        some = f" ({len(each)} of them)" * (len(each) < len(rolls))
        lines.append(Modifier(reason + some, f"{least:+}" + f" to {most:+}" * (most != least)))
    return [*lines, *dict.fromkeys(notes)]


def cover_pieces(sights: Iterable[Sight]) -> tuple[int, ...]:
    """The pieces of terrain that give cover to the targets of some shots."""
    return tuple(sorted({seen.piece for seen in sights if seen.cover and seen.piece is not None}))


def fight_odds(pairs: Iterable[tuple[Point, Point]], ours: float, theirs: float) -> FightTag:
    """The tag of a fight that is still to be rolled, given each side's chance."""
    tone = "good" if ours > theirs else "bad" if ours < theirs else "plain"
    return FightTag(tuple(pairs), f"{percent(ours)} v {percent(theirs)}", tone)


def exit_pointed_at(layout: Layout, pointed: Point, edges: Sequence[str], radius: float) -> str | None:
    """The one of some edges that a click for a base of some radius is on or beyond, if any."""
    close = [edge for edge in edges if from_edge(layout, pointed, edge) < radius + EXIT_RIM]
    return nearest_edge(layout, pointed, close) if close else None


def at_an_exit(layout: Layout, pointed: Point, edges: Sequence[str], radius: float) -> Point:
    """The spot that a click means. On or beyond one of some edges, that is where a base touches the edge."""
    edge = exit_pointed_at(layout, pointed, edges, radius)
    return on_edge(layout, pointed, edge, radius) if edge else pointed
