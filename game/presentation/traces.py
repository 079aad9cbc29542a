"""Where on the table an event happened, and how much it matters to the story."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from game.rules.events import (
    Announced,
    Attacked,
    Event,
    Exploded,
    FigureEvent,
    Moved,
    Revealed,
    Wounded,
    ungrouped,
)
from game.rules.state import State
from game.table.geometry import Path

Weight = Literal["move", "usual", "major"]
TraceKind = Literal["move", "hit", "miss", "place"]
MAJOR_TALLIES = {"forced_gates", "climbs", "kills"}


class Trace(NamedTuple):
    """A line or a spot on the table."""

    kind: TraceKind
    path: Path


def traces_of(event: Event, view: State[Any]) -> Iterator[Trace]:
    """An event's traces, given the view that came of it. They show no man whom that view hides."""
    for each in (part for part in ungrouped([event]) if isinstance(part, FigureEvent)):
        if (man := view.figures[each.figure]).status == "waiting":
            continue
        if isinstance(each, Exploded):
            yield Trace("hit" if each.hits else "miss", each.path)
        elif isinstance(each, Attacked):
            ends = (view.figures[target].at for target in dict.fromkeys(each.targets))
            yield from (Trace("hit" if each.hits else "miss", (man.at, end)) for end in ends)
        elif isinstance(each, Moved) and each.path[0] != each.path[-1]:
            yield Trace("move", each.path)
        elif each is event:
            yield Trace("place", (man.at,))


def weight_of(event: Event) -> Weight:
    if type(event) is Moved:
        return "move"
    is_news = isinstance(event, Revealed) or (isinstance(event, Announced) and not event.dice)
    parts = ungrouped([event])
    has_a_death = any(
        getattr(part, "fallen", ()) or (isinstance(part, Wounded) and part.down) for part in parts
    )
    return "major" if is_news or has_a_death or MAJOR_TALLIES.intersection(event.tallies()) else "usual"
