"""Finds objectives that name nobody, lack something, or cannot be reached."""

import math
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from game.errors import unknown
from game.rules.goal import Objective
from game.rules.objectives.arson import houses
from game.rules.objectives.kinds import (
    Arson,
    ConvoyLeaves,
    Counted,
    Escape,
    Evacuation,
    GetAway,
    HoldOut,
    HoldZone,
    Kill,
    Murder,
    Seize,
)
from game.rules.values.fields import Problem, in_brackets
from game.table.edges import EDGES, by_edges, whole_table
from game.table.layout import Layout
from game.table.paths.travel_estimate import least_cost
from game.table.regions import Region
from game.words import counted

ONE_AT_MOST = Arson | Evacuation | Seize
ONE_A_SIDE = ConvoyLeaves | Escape | Murder | HoldOut


class SideOnTable(NamedTuple):
    """What the checks need to know of one side."""

    names: Sequence[str]
    """The name of each of its figures."""
    start: Region
    """Everywhere that its men may start."""
    pace: float
    """The most centimetres that one of its men can go in a round."""
    has_a_ward: bool = False
    may_seize: bool = False


class ObjectiveChecks:
    """Judges a scenario's objectives against its sides, and the `ground` on which their men can get about."""

    def __init__(self, layout: Layout, sides: Mapping[str, SideOnTable], ground: Region, radius: float):
        self._layout, self._sides, self._ground, self._radius = layout, sides, ground, radius

    def problems(self, objectives: Sequence[Objective]) -> Iterator[Problem]:
        for index, objective in enumerate(objectives):
            found: Iterable[Problem]
            own = self._sides.get(objective.side)
            if isinstance(objective, Seize) and not (own and own.may_seize):
                found = [((), "only the band of a gold scenario can seize, and it needs a cart")]
            elif objective.side and not own:
                found = [(("side",), unknown("side", objective.side, self._sides))]
            else:
                found = list(self._in_the_names(objective, objectives)) or self._on_the_table(objective)
            yield from ((("objectives", index, *where), why) for where, why in found)

    def warnings(self, objectives: Sequence[Objective], turns: int) -> Iterator[Problem]:
        """The warnings of counts that do nothing or cannot be made, and of places too far to reach."""
        for index, objective in enumerate(objectives):
            if isinstance(objective, Counted) and (why := self._in_the_count(objective)):
                yield ("objectives", index, "at_least"), why
            if not (goal := self._place(objective)):
                continue
            sides = [self._sides[objective.side]] if objective.side else self._sides.values()
            rounds = min(least_cost(self._ground, side.start, goal) / side.pace for side in sides)
            if turns < rounds < math.inf:
                hint = f"Allow at least {math.ceil(rounds)} turns, or start nearer"
                yield ("objectives", index), f"nobody can get there in {counted(turns, 'turn')}. {hint}"

    def _in_the_count(self, objective: Counted) -> str:
        if objective.at_least > 1 and not objective.is_decisive:
            return "this has no effect without 'wins: true', as each one scores; add that, or remove this"
        most = sum(len(side.names) for key, side in self._sides.items() if key != objective.side)
        if isinstance(objective, Evacuation | Arson):
            most = len(objective.civilians if isinstance(objective, Evacuation) else houses(self._layout))
        # With none at all in the file, the players place them.
        return f"there can be no more than {most}" * (0 < most < objective.at_least)

    def _in_the_names(self, objective: Objective, every: Sequence[Objective]) -> Iterator[Problem]:
        own = self._sides.get(objective.side)
        rivals = {side: each for side, each in self._sides.items() if side != objective.side}
        match objective:
            case Kill(figure=name) if own and name in own.names and name not in _names(rivals.values()):
                yield ("figure",), f"{name} is of the side {objective.side!r} itself; name an enemy"
            case Kill(figure=name):
                yield from _one_figure(name, _names(rivals.values()), may_repeat=not own)
            case Escape(figure=str(name)) if own:
                yield from _one_figure(name, own.names)
            case Escape() if own and not own.has_a_ward:
                yield (), "this names nobody; give it the 'figure' who must escape"
            case Murder() if not any(side.has_a_ward for side in rivals.values()):
                if not any(isinstance(each, Escape) and each.side in rivals for each in every):
                    yield (), "the enemy has no ward; use the kind kill, with a 'figure'"
            case HoldOut(is_decisive=True) if any(
                isinstance(each, HoldOut) and each.is_decisive and each.side in rivals for each in every
            ):
                yield (), "two sides cannot both win by holding out; give this 'vp', or remove it"
            case GetAway(men=men) if own and men > len(own.names):
                yield ("men",), f"this side has only {counted(len(own.names), 'man', 'men')}"

    def _on_the_table(self, objective: Objective) -> Iterator[Problem]:
        hint = "move it, or open a way there"
        goal = self._place(objective)
        match objective:
            case HoldZone(zone=zone) if not Region.inside(zone.outline).is_within(
                whole_table(self._layout), 0
            ):
                size = f"{self._layout.width:g} x {self._layout.depth:g} cm"
                yield ("zone",), f"this zone lies off the table, which is {size}"
            case HoldZone() if goal and not self._ground.is_within(goal, 0):
                yield ("zone",), f"nobody can reach this zone; {hint}"
            case GetAway() | Escape() if goal and not self._ground.is_within(goal, 0):
                yield (), "nobody can reach an edge by which to leave; open a way there"
            case Evacuation(civilians=civilians):
                for index, at in enumerate(civilians):
                    if self._ground.distance(at) > 0.1:
                        yield ("civilians", index), f"nobody can stand at {in_brackets(at)}; {hint}"

    def _place(self, objective: Objective) -> Region | None:
        """The ground that a man must get to, if the objective has any."""
        if isinstance(objective, HoldZone):
            return Region.inside(objective.zone.outline)
        if isinstance(objective, GetAway) or (isinstance(objective, Escape) and objective.figure):
            edges = objective.edges if isinstance(objective, GetAway) else EDGES
            return by_edges(self._layout, edges, self._radius)
        return None


def _names(sides: Iterable[SideOnTable]) -> list[str]:
    return [name for side in sides for name in side.names]


def _one_figure(name: str, names: Sequence[str], may_repeat: bool = False) -> Iterator[Problem]:
    if name not in names:
        yield ("figure",), unknown("figure", name, dict.fromkeys(names))
    elif names.count(name) > 1 and not may_repeat:
        yield ("figure",), f"{names.count(name)} figures are called {name!r}; give this one a name of his own"


def without_set_up(
    objectives: Sequence[Objective], layout: Layout, flags: Collection[str]
) -> Iterator[Problem]:
    """The further problems of objectives in a rule set whose table is laid by the file alone."""
    seen = set[object]()
    for index, objective in enumerate(objectives):
        where = "objectives", index
        for key in ("when", "unless"):
            if (name := getattr(objective, key)) and name not in flags:
                yield (*where, key), unknown("yes-or-no option", name, flags)
        kind = (
            objective.key,
            objective.side * isinstance(objective, ONE_A_SIDE),
            objective.when,
            objective.unless,
        )
        if kind in seen and isinstance(objective, ONE_AT_MOST | ONE_A_SIDE):
            yield where, f"a {'side' if kind[1] else 'scenario'} has at most one of this kind; remove one"
        seen.add(kind)
        if isinstance(objective, Arson) and not houses(layout):
            yield where, "this needs a house: add one to the terrain"
        if isinstance(objective, Evacuation) and not objective.civilians:
            yield where, "this needs 'civilians': list the points at which they stand"
