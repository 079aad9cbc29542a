"""The tools for moving, climbing and turning."""

import math
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial

from game.errors import Refusal
from game.presentation.orders import Plan, Pointer, Shading, Sightline, Tool, offer
from game.rules.engine import Command, why_not
from game.rules.objectives.leaving import exits, gets_away
from game.rulesets.gold.presentation.lookahead import after
from game.rulesets.gold.presentation.watch import risk_of_notice
from game.rulesets.gold.rules.activation import EndActivation, Face, activation, afford
from game.rulesets.gold.rules.movement import Climb, Move, climb_actions, too_far
from game.rulesets.gold.rules.shooting import working_guns
from game.rulesets.gold.rules.state import ACTIONS, IN_CM, Gold, Man
from game.rulesets.gold.rules.terrain import allowance, gait, sight, walker
from game.rulesets.tool_parts import at_an_exit, instant_tool
from game.table.geometry import Disc, Path, Point, snap, spiral
from game.table.paths.climbs import Ledge, ledges
from game.table.paths.reach import Reach
from game.table.paths.walking import Walker
from game.table.regions import Region

NUDGE = 2.25
"""A click this near to standing room is taken to mean it."""


def sightlines(state: Gold, figure: int, at: Point) -> Iterator[Sightline | None]:
    """For each enemy, what he would see of a man who stood on a spot."""
    there = replace(state.figures[figure], at=at)
    for enemy in state.enemies(there.side):
        seen = sight(state, enemy, there)
        weapons = state.weapons_of(enemy)
        reach = max((weapons[gun].ranges[-1] for gun in working_guns(state, enemy)), default=-1)
        exposed = not seen.cover and IN_CM.between(enemy.base, there.base) <= reach
        yield Sightline(enemy.id, exposed) if seen.visible else None


class MoveTools:
    """Builds one man's tools for moving, and finds the moves that his other tools begin with."""

    def __init__(self, state: Gold, man: Man):
        self.state, self.man = state, man
        self.actions = activation(state, man.id).actions
        self.walker = walker(state, man)

    @cached_property
    def reach(self) -> Reach:
        return Reach(self.walker, self.man.at, ACTIONS * allowance(self.state, self.man))

    def tools(self) -> Iterator[Tool]:
        if not self.man.mounted and self._ledges:
            prompt = "Click a high wall or the edge of a wall-walk: he walks to it and climbs, or jumps down."
            yield offer("climb", "Climb", prompt, self.climb, self.can_move, shading=self._ledge_shading)

    def face(self, spent: bool) -> Tool:
        def plan(pointer: Pointer) -> Plan:
            command = Face(self.man.id, snap(pointer.at))
            command.check(self.state)
            return Plan((command,), "face this way", aims=(pointer.at,), label="Face here")

        prompt = (
            f"{self.man.name} has acted, but can still turn: click where he should look."
            if spent
            else f"Click where {self.man.name} should look. It ends his activation."
        )
        return offer("face", "Face", prompt, plan, suggested=spent)

    def done(self) -> Tool:
        prompt, hold = f"Ends the activation of {self.man.name}.", EndActivation(self.man.id)
        return instant_tool("done", "Done", prompt, hold, "hold", why_not(self.state, hold))

    def can_move(self) -> None:
        afford(self.state, self.man.id, moving=True)

    def move(self, pointer: Pointer) -> Plan:
        self.can_move()
        state, man = self.state, self.man
        goal = at_an_exit(state.table.layout, pointer.at, exits(state, man), man.radius)
        path = path_for(state, man, self.actions, self.walker, self.reach, man.at, goal)
        move = Move(self.man.id, path)
        moves, cost = move.measured(self.state)
        if gets_away(state, man, path[-1]):
            return Plan(
                (move,), "get away", path, Disc(path[-1], man.radius), f"{cost:.1f} cm, and gets away"
            )
        return self.move_plan((move,), "move", move.path, f"{cost:.1f} cm", moves)

    def climb(self, pointer: Pointer) -> Plan:
        def remoteness(ledge: Ledge) -> float:
            return math.dist(ledge.landing, pointer.at) + math.dist(ledge.foot, self.man.at) / 4

        refusal = Refusal(
            "Point at a high wall or the edge of a wall-walk near him. Houses cannot be climbed."
        )
        near = [ledge for ledge in self._ledges if math.dist(ledge.landing, pointer.at) < 9]
        near.sort(key=remoteness)
        options: list[tuple[tuple[Move, ...], Point]] = [((), pointer.at)] if near else []
        options += [(moves, ledge.landing) for ledge in near[:6] if (moves := self.approach([ledge.foot]))]
        for moves, towards in options:
            try:
                there, climb = after(self.state, *moves), Climb(self.man.id, snap(towards))
                ledge = climb.ledge(there)
                if not moves and math.dist(ledge.landing, pointer.at) > 5 and len(options) > 1:
                    continue
                climb.check(there)
            except Refusal as why:
                refusal = why
                continue
            verb = "climb up" if ledge.rise > 0 else "jump down" if ledge.rise < 0 else "climb over"
            path = (*(moves[0].path if moves else (self.man.at,)), ledge.landing)
            actions = len(moves) + climb_actions(ledge)
            plan = self.move_plan((*moves, climb), verb, path, verb.capitalize(), actions)
            return replace(plan, pieces=(ledge.piece,))
        raise refusal

    def approach(self, spots: Iterable[Point]) -> tuple[Move, ...]:
        """A single move to the first of these spots that he can reach, or none."""
        for spot in map(snap, spots):
            near = 0 < math.dist(spot, self.man.at) <= allowance(self.state, self.man)
            if near and self.walker.has_room(spot) and (path := self.reach.path_to(spot)):
                with suppress(Refusal):
                    if (move := Move(self.man.id, path)).measured(self.state)[0] == 1:
                        return (move,)
        return ()

    def move_plan(self, orders: tuple[Command, ...], verb: str, path: Path, label: str, actions: int) -> Plan:
        """The plan for orders that take so many actions, and leave him at the end of a path."""
        left = {0: "no action left", 1: "1 action left"}[self.actions - actions]
        ghost, lines = Disc(path[-1], self.man.radius), partial(sightlines, self.state, self.man.id, path[-1])
        label = "\n".join((f"{label}, {left}", *risk_of_notice(self.state, self.man, path[-1])))
        return Plan(orders, verb, path, ghost, label, sightlines=lines)

    def shading(self) -> tuple[Shading, ...]:
        labels = ("1 move", "2 moves")[: self.actions]
        return tuple(
            Shading(self.reach.area(n * allowance(self.state, self.man)), label)
            for n, label in enumerate(labels, 1)
        )

    @cached_property
    def _ledges(self) -> list[Ledge]:
        walk = allowance(self.state, self.man) * (self.actions - 1) + 2.5
        everywhere = ledges(self.state.table.layout, gait(self.state, self.man))
        return [ledge for ledge in everywhere if math.dist(ledge.foot, self.man.at) <= walk]

    def _ledge_shading(self) -> tuple[Shading, ...]:
        walk = self.reach.area(allowance(self.state, self.man) * (self.actions - 1) + 2.5).grown(0.3)
        spots = [
            e.landing
            for e in self._ledges
            if e.foot in walk and (e.rise or math.dist(e.foot, self.man.at) < 2.5)
        ]
        return (Shading(Region.union(Region.round(Disc(spot, 1.8)) for spot in spots), ""),)


def path_for(
    state: Gold, man: Man, moves: int, mover: Walker, reach: Reach, start: Point, pointed: Point
) -> Path:
    """The path that a click means. If there is none, it is the straight line, which the rules will refuse."""
    if (apart := math.dist(start, pointed)) > reach.limit + 0.05:
        raise too_far(state, man, apart, moves)
    end = mover.first_room(spiral(pointed, NUDGE, NUDGE / 2)) or snap(pointed)
    if math.dist(start, end) < 0.2:
        raise Refusal("He is there already.")
    mover.check_room(end)
    return reach.path_to(end) or (start, end)
