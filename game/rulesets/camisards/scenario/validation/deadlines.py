"""Warnings of goals that cannot be met in the turns allowed, even with no enemy in the way."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from game.rules.dice import Dice
from game.rules.engine import Play
from game.rules.goal import Clause
from game.rules.objectives.arson import houses
from game.rules.objectives.kinds import Arson, ConvoyLeaves, Escape, Evacuation
from game.rules.values.fields import KeyPath, Problem
from game.rulesets.camisards.rules import clause_kinds
from game.rulesets.camisards.rules.army_lists import on_offer
from game.rulesets.camisards.rules.charts import DENSE, PACE
from game.rulesets.camisards.rules.clause_kinds import Zone
from game.rulesets.camisards.rules.movement import run
from game.rulesets.camisards.rules.set_up import step_kinds
from game.rulesets.camisards.rules.set_up.deployment import call_to_deploy, gait_of, zone_for
from game.rulesets.camisards.rules.set_up.muster import recruit
from game.rulesets.camisards.rules.state import Camisards
from game.rulesets.camisards.rules.terrain import TOUCH, the_house
from game.rulesets.camisards.scenario.validation.table_room import possible_edges, possible_grounds
from game.table.edges import EDGES, opposite, strip
from game.table.map.ground_types import WET
from game.table.paths.connections import enclosures
from game.table.paths.travel_estimate import least_cost
from game.table.regions import Region
from game.words import counted

ROUNDING = 0.05
"""The paces that a move may gain, as its cost is rounded to a tenth."""


class Journey(NamedTuple):
    """A way that some goal needs travelled, and the turns that there are for it."""

    failure: str
    """The start of the warning, which says what cannot be done."""
    paces: float
    """The fewest paces that the way takes."""
    speed: int
    turns: int


class Deadlines:
    """Judges one table under each choice of the variants, and measures each way only once."""

    def __init__(self, state: Camisards):
        self._state = state
        self._convoy_paces = cache(self._measure_convoy)
        self._paces = cache(self._measure)

    def missed(self, clauses: Sequence[tuple[KeyPath, Clause]]) -> Iterator[Problem]:
        """The warnings for the clauses in force. What the players have yet to choose is taken at its best."""
        every = [clause for _, clause in clauses]
        for where, clause in clauses:
            if not (journey := self._journey(clause, every)):
                continue
            needed = journey.paces / (journey.speed + ROUNDING)
            # A way that is shut altogether is reported elsewhere, as a problem.
            if journey.turns < needed < math.inf:
                allowed = counted(journey.turns, "turn")
                sums = f"it is at least {int(journey.paces)} paces, at {journey.speed} a turn"
                hint = f"Allow at least {math.ceil(needed)} turns, or start nearer"
                yield where, f"{journey.failure} in {allowed}: {sums}. {hint}"

    def _journey(self, clause: Clause, every: list[Clause]) -> Journey | None:
        side, turns = getattr(clause, "side", ""), self._state.last_round
        if isinstance(clause, clause_kinds.Rescue):
            paces = self._paces(self._starts(side, every), "the house")
            return Journey("the rescuers cannot reach the house", paces, self._fastest(side), clause.by_turn)
        if rescue := next((each for each in every if isinstance(each, clause_kinds.Rescue)), None):
            # The turns count from the entry, or from the coming of the enemy's reserves, which has no limit.
            reserves = (each for each in every if isinstance(each, clause_kinds.Reserves))
            if not self._state.goal.turns or any(each.side != rescue.side for each in reserves):
                return None
            if not (isinstance(clause, Escape) and side == rescue.side):
                turns += rescue.by_turn - 1
        match clause:
            case ConvoyLeaves():
                zone = next(step.zone for step in every if isinstance(step, step_kinds.DeployConvoy))
                paces = self._convoy_paces(side, zone, clause.edge)
                return Journey(
                    "the convoy cannot reach its edge", paces, self._state.numbers.slow_move, turns
                )
            case Escape(figure=None):
                paces = self._paces(self._ward_starts(side, every), "an edge")
                return Journey("the ward cannot reach an edge", paces, self._state.numbers.foot_move, turns)
            case Evacuation(civilians=()):
                starts = tuple((s.side, s.zone) for s in every if isinstance(s, step_kinds.DeployCivilians))
                # It is the man who leads a civilian that must get to the edge, and he may stand ahead.
                paces = (
                    self._paces(starts, "an edge")
                    - (2 * self._state.numbers.radius(mounted=True) + self._state.numbers.radius() + TOUCH)
                    / PACE
                )
                return Journey(
                    "no civilian can be led to an edge", paces, self._state.numbers.slow_move, turns
                )
            case Arson():
                paces = self._paces(self._starts(side, every), "any house")
                return Journey("nobody can reach a house to burn", paces, self._fastest(side), turns)
        return None

    def _steps(self, side: str, every: list[Clause]) -> list[step_kinds.DeployMen | clause_kinds.Reserves]:
        """The steps that may place a side's men: a step for the `winner` may be anybody's."""
        enemy = self._state.other(side)
        placing = (step for step in every if isinstance(step, step_kinds.DeployMen | clause_kinds.Reserves))
        return [step for step in placing if step.side != enemy]

    def _starts(self, side: str, every: list[Clause]) -> tuple[tuple[str, Zone], ...]:
        return tuple((side, step.zone) for step in self._steps(side, every) if not _is_for_the_ward(step))

    def _ward_starts(self, side: str, every: list[Clause]) -> tuple[tuple[str, Zone], ...]:
        steps = self._steps(side, every)
        own = [step for step in steps if _is_for_the_ward(step)]
        # A free ward may be placed by any step that comes before his own.
        earlier = steps[: steps.index(own[0])] if own else steps
        if own and getattr(own[0], "role", None) == "ward":
            earlier = []
        return tuple((side, step.zone) for step in (*earlier, *own))

    def _fastest(self, side: str) -> int:
        state = self._state
        men = (
            recruit(state.rulebook, key, side) for key in on_offer(state.rulebook, state.group(side).lists)
        )
        return max(run(state, man) for man in men)

    def _measure(self, starts: tuple[tuple[str, Zone], ...], goal: str) -> float:
        """The fewest paces to a goal from any of the zones, or 0 if a house is yet to be placed."""
        state, layout = self._state, self._state.table.layout
        zones = [possible_grounds(state, side, zone, self._state.numbers.radius()) for side, zone in starts]
        if goal == "an edge":
            ends = [strip(layout, edge, 0, self._state.numbers.radius() + TOUCH) for edge in EDGES]
        elif goal == "the house":
            ends = [layout.map.footprints[house] for house in [the_house(layout)] if house is not None]
        else:
            reach = {
                index: house.thickness / 2 + self._state.numbers.radius(mounted=True) + TOUCH
                for index, house in houses(layout).items()
            }
            ends = [layout.map.footprints[index].grown(reach[index]) for index in reach]
        if not (ends and all(zones)):
            return 0
        # Hillfolk are slowed by water alone.
        return self._between(Region.union(z for each in zones for z in each), Region.union(ends), "man", WET)

    def _measure_convoy(self, side: str, zone: Zone, leaves_by: str | None) -> float:
        state, found = self._state, []
        if not possible_grounds(state, side, zone, self._state.numbers.convoy_radius):
            return 0
        for edge in possible_edges(state, side):
            groups = tuple(replace(group, edge=edge) for group in state.groups)
            # Deploying it for real widens a zone that is too small, as the game would.
            play = Play(replace(state, groups=groups), Dice(0))
            call_to_deploy(play, side, zone, (1, 1), "convoy")
            far = strip(
                state.table.layout, leaves_by or opposite(edge), 0, self._state.numbers.convoy_radius + TOUCH
            )
            found.append(
                self._between(
                    zone_for(play.state, self._state.numbers.convoy_radius), far, "convoy", (*WET, *DENSE)
                )
            )
        return min(found)

    def _between(self, start: Region, goal: Region, mover: str, slow: tuple[str, ...]) -> float:
        table = self._state.table
        ground = Region.union(enclosures(table, gait_of(self._state, mover)))
        return least_cost(ground, start, goal, table.map.ground_of(slow)) / PACE


def _is_for_the_ward(step: step_kinds.DeployMen | clause_kinds.Reserves) -> bool:
    return isinstance(step, step_kinds.DeployMen) and "ward" in (step.role, step.only)
