"""Civilians, who follow an escort off the table as a round ends. The Camisards lead theirs by order."""

from collections.abc import Sequence
from typing import Any

from game.records import changed, record
from game.rules.distance import facing_towards
from game.rules.engine import Play
from game.rules.events import Announced, Carried
from game.rules.goal import Goal
from game.rules.objectives.kinds import Evacuation
from game.rules.state import Civilian, State
from game.table.edges import EDGES, along_edges, is_at_edge
from game.table.geometry import Disc, Path, Point
from game.table.layout import Table
from game.table.map.clearance import Gait
from game.table.paths.distance_field import distance_field
from game.table.paths.walking import Walker


@record("civilian-walked")
class CivilianWalked(Announced):
    """A civilian has gone towards an edge with his escort."""

    civilian: int
    evacuated: bool

    def tallies(self) -> tuple[str, ...]:
        return ("evacuations",) * self.evacuated


def civilian_name(state: State[Any], index: int) -> str:
    """A civilian's name and number. One who is alone, and has a name of his own, needs no number."""
    name = next(filter(None, (each.name for each in state.goal.every(Evacuation))), None)
    return name if name and len(state.civilians) == 1 else f"{name or 'Civilian'} {index + 1}"


def civilians_of(goal: Goal, radius: float) -> tuple[Civilian, ...]:
    """The civilians whom a goal's objectives put on the table."""
    return tuple(Civilian(at, radius) for each in goal.every(Evacuation) for at in each.civilians)


def way_off(table: Table, gait: Gait, at: Point, edges: Sequence[str] = EDGES) -> Path | None:
    """The shortest path from a spot to any of some edges, through terrain alone."""
    way = distance_field(table, gait, along_edges(table.layout, edges, gait.radius)).of(at)
    return way.path if way else None


def walk_civilians(play: Play[Any], gait: Gait, reach: float, move: float, props: Sequence[Disc]) -> None:
    """Moves each civilian who has an escort within `reach`, and no enemy as near, towards an edge."""
    evacuation = play.state.goal.find(Evacuation)
    for index, civilian in enumerate(play.state.civilians if evacuation else ()):
        state = play.state
        near = {man.side for man in state.near(civilian.at, civilian.radius + reach) if not man.hidden}
        is_trapped = state.table.map.house_at(civilian.at) in state.table.burning
        if civilian.evacuated or is_trapped or near != {evacuation.side}:
            continue
        walked: Path | None = (civilian.at, civilian.at)
        if not is_at_edge(state.table.layout, civilian.base):
            way = way_off(state.table, gait, civilian.at)
            men = (man.base for man in state.standing if not man.hidden)
            others = [*men, *props, *(base for base in state.civilian_bases if base != civilian.base)]
            walked = way and Walker(state.table, gait, others=others).follow(way, move)
        if walked:
            is_off = is_at_edge(state.table.layout, Disc(walked[-1], civilian.radius))
            moved = changed(civilian, at=walked[-1], facing=facing_towards(*walked[-2:]), evacuated=is_off)
            play.set(civilians=(*state.civilians[:index], moved, *state.civilians[index + 1 :]))
            play.tell(Carried(civilian_name(state, index), walked))
            play.tell(CivilianWalked(evacuation.side, index, is_off))
