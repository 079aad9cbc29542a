"""The tools of the movement phase."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from game.errors import Refusal
from game.presentation.orders import (
    Dial,
    DialSetting,
    MovePreview,
    Plan,
    Pointer,
    Selection,
    Shading,
    Sightline,
    Tool,
    offer,
)
from game.rules.engine import able, passes
from game.rules.objectives.kinds import Evacuation
from game.rulesets.camisards.presentation import contact_moves, escort_tools, exit_tools
from game.rulesets.camisards.presentation.combat_tools import fight_card, fight_tags
from game.rulesets.camisards.presentation.goals import EXPOSED, GUARDED, safety
from game.rulesets.camisards.rules.charts import PACE, WARD
from game.rulesets.camisards.rules.escorting import check_can_lead
from game.rulesets.camisards.rules.movement import Dismount, Move, check_can_move, run, walk, ways_out
from game.rulesets.camisards.rules.pathfinder import Pathfinder
from game.rulesets.camisards.rules.shooting import can_load
from game.rulesets.camisards.rules.state import IN_PACES, Camisards, Man
from game.rulesets.camisards.rules.terrain import sight, touches
from game.rulesets.camisards.suggestions.group_moves import GroupMove
from game.rulesets.tool_parts import instant_tool
from game.table.edges import nearest_edge
from game.table.regions import Region
from game.words import counted

LOST = "Men who leave do not come back, and count as lost for the rout test."
COUNTED = " They count as lost for the rout test."
UNGUARDED = "no steady, unengaged friend will be near enough to guard him."
GAITS = {"walked": "Walk", "ran": "Run"}


def tools(state: Camisards, chosen: Selection) -> tuple[Tool, ...]:
    men = able(state, (state.figures[figure] for figure in chosen), check_can_move)
    offered = MoveTools(state, men or [check_can_move(state, chosen[0])]).tools()
    return tuple(escort_tools.with_convoy_click(state, tool) for tool in offered)


def _paces(state: Camisards, men: list[Man]) -> Dial:
    numbers, empty = state.numbers, [replace(man, moved="walked") for man in men if not man.loaded]
    gain = [] if not empty else ["and reload"] if all(map(can_load, empty)) else ["no reloading"]
    if any(state.gun_of(man) and man.loaded for man in men):
        gain = [f"fire at {numbers.walked:+}"]
    walked, ran = (f"{min(pace(state, man) for man in men)} ps" for pace in (walk, run))
    walking = f"Riders go {numbers.horse_move} paces. Only drilled men reload as well"
    running = f"Riders go {numbers.horse_run} paces. Nobody fires or reloads after a run"
    settings = (
        DialSetting("walk", "Walk", (walked, *gain), walking),
        DialSetting("run", "Run", (ran, "no fire"), running),
    )
    return Dial(settings, "walk")


def _then(state: Camisards, man: Man) -> str:
    """Says what a man's gun can do after the move that he has made."""
    if not state.gun_of(man):
        return ""
    if not man.loaded:
        return ": he can still reload" if can_load(man) else ": his gun stays empty"
    return f": he can fire, at {state.numbers.walked:+}" if man.moved == "walked" else ": he cannot fire"


def _hindrance(state: Camisards, stuck: list[Man]) -> str:
    """Why some of a group cannot stir towards where it is sent."""
    faced = [bool(IN_PACES.within(man.base, state.enemies(man.side), 1.5)) for man in stuck]
    causes = ["too near an enemy"] * any(faced) + ["no room to go that way"] * (not all(faced))
    return ", or ".join(causes)


class MoveTools:
    """Builds the tools for moving one man or a group."""

    def __init__(self, state: Camisards, men: list[Man]):
        self.state, self.men, self.man = state, men, men[0]
        self.alone, self.ward = len(men) == 1, exit_tools.escaping_ward(state, men)
        self.leavers = [man for man in men if ways_out(state, man)]
        self.to_burn = contact_moves.houses_to_burn(state, self.man)

    def tools(self) -> Iterator[Tool]:
        state, man = self.state, self.man
        if self.alone:
            how: dict[str, Any] = {"shading": self._reach}
        else:
            how = {"dial": _paces(state, self.men)}
        yield offer("move", "Move", self._prompt(), self._move_or_contact, **how)
        stand = Move((), tuple(each.id for each in self.men))
        yield instant_tool(
            "done", "Stand", "They stay where they are, and can fire or reload.", stand, "stand"
        )
        empty = tuple(each.id for each in self.men if not each.loaded)
        prompt = "Those with empty guns stand, and reload in the shooting phase."
        refusal = None if empty else Refusal("No gun is empty.")
        yield instant_tool("reload", "Reload", prompt, Move((), empty), "reload", refusal)
        if state.goal.find(Evacuation, man.side):
            yield self._leading()
            yield from escort_tools.leading_all(state, man.side)
        plots = (state.table.map.footprints[house] for house in self.to_burn)
        if any(plot.distance(each.at) <= run(state, each) * PACE for plot in plots for each in self.men):
            yield offer(
                "gate", "Enter", "Click inside a house to go in, and not to burn it.", self._move, **how
            )
        for tool in escort_tools.hauling(state):
            last = escort_tools.are_the_escort(state, self.men)
            yield replace(tool, plan=partial(self._or_charge, tool.plan), suggested=last)
        if self.leavers:
            first, *rest = self.leavers
            prompt = f"Click near {exit_tools.named(ways_out(state, first))} to head for it and leave."
            only = f" Only {first.name.replace('The ', 'the ')} may." * (not rest and not self.alone)
            yield offer("leave", "Leave", prompt + (only if self.ward else only or COUNTED), self._leave)
        if self.alone and man.mounted:
            prompt = "He fights on foot from now on."
            yield instant_tool("dismount", "Dismount", prompt, Dismount(man.id), "dismount")

    def _prompt(self) -> str:
        if edges := exit_tools.escapes(self.state, self.men):
            return f"Click on or beyond {exit_tools.named(edges)} to take him off."
        if self.alone and self.ward:
            return f"{self.ward.name}: click the ground to walk, or an edge to head for it."
        burning = " a house to burn," * bool(self.to_burn)
        fetching = " a civilian to lead," * bool(self.state.goal.find(Evacuation, self.man.side))
        start = (
            f"{self.man.name}: click the ground to move" if self.alone else "Pick a pace and click the ground"
        )
        return f"{start},{burning}{fetching} or an enemy to charge."

    def _or_charge(self, plan: Callable[[Pointer], Plan], pointer: Pointer) -> Plan:
        return plan(pointer) if pointer.figure is None else self._move(pointer)

    def _reach(self) -> tuple[Shading, ...]:
        finder, reaches = (
            Pathfinder(self.state, self.man),
            {run(self.state, self.man): "Run", walk(self.state, self.man): "Walk"},
        )
        return tuple(Shading(finder.area(reach), label) for reach, label in sorted(reaches.items()))

    def _move_or_contact(self, pointer: Pointer) -> Plan:
        """The plan for a click with the move tool, which may be on a civilian to lead or a house to burn."""
        state, running = self.state, pointer.setting == "run"
        if pointer.figure is not None:
            return self._move(pointer)
        if (index := escort_tools.civilian_at(state, self.man, pointer.at)) is not None:
            if leader := escort_tools.leader_of(state, self.men, index):
                return escort_tools.lead(state, leader, pointer)
            for man in self.men:
                if touches(state, man.base, state.civilians[index].base):
                    check_can_lead(state, man.id, index)
            contact = contact_moves.to_civilian(state, self.men, index, running=running)
            ring = Region.round(state.civilians[index].base).grown(0.4)
            return replace(self._contact_plan(contact, "go to the civilian"), area=ring)
        if (house := state.table.map.house_at(pointer.at)) is not None and house in self.to_burn:
            contact = contact_moves.to_house(state, self.men, house, running=running)
            return replace(self._contact_plan(contact, "go to the house"), pieces=(house,))
        return self._move(pointer)

    def _contact_plan(self, contact: contact_moves.Contact, verb: str) -> Plan:
        moves, man, words, later = contact
        if man and not moves.routes:
            plan = Plan((Move((), (man.id,)),), "stand", ghost=man.base, label="No need to move")
        else:
            plan = (MoveTools(self.state, [man]) if man else self)._plan(moves, verb)
        headline, *rest = plan.label.split("\n")
        label = "\n".join((f"{headline.partition(':')[0]}: {words}", *rest))
        return replace(plan, label=label, actor=man.id if man else None, later=later)

    def _move(self, pointer: Pointer) -> Plan:
        state, moves = self.state, GroupMove(self.state)
        if pointer.figure is not None:
            target = state.figures[pointer.figure]
            moves.charge(self.man, target) if self.alone else moves.charge_together(self.men, target)
            some = f" with {len(moves.routes)} of the {len(self.men)}"
            plan = self._plan(moves, "charge" + some * (len(moves.routes) < len(self.men)))
            foremost = max(moves.routes, key=lambda route: route.charges == target.id)
            card, fights = fight_card(moves.state, foremost.figure), fight_tags(moves.state, self.man.side)
            return replace(plan, card=card, label="", sightlines=None, fights=fights)
        if plan_off := self._off(pointer):
            return plan_off
        if not self.alone:
            moves.together(self.men, pointer.at, running=pointer.setting == "run")
        else:
            moves.send(self.man, pointer.at, run(self.state, self.man))
        if self.ward and (edge := exit_tools.edge_reached(moves, self.ward)):
            there = moves.state.figures[self.ward.id].at
            moves = exit_tools.move_off(state, self.ward, edge, there) or moves
        return self._plan(moves, "move")

    def _off(self, pointer: Pointer) -> Plan | None:
        """The plan for a click at an edge, or None if it means an ordinary move."""
        state, at = self.state, pointer.at
        if self.ward and (edge := exit_tools.edge_at(state, at)):
            if moves := exit_tools.move_off(state, self.ward, edge, at):
                return self._plan(moves, "take him off")
            # His friends keep round him until he can get there.
            return self._leave(pointer) if self.alone else None
        if state.table.layout.holds(at):
            return None
        if self.alone and passes(escort_tools.civilians_for, state, self.man):
            return escort_tools.lead(state, self.man, pointer)
        if not self.leavers:
            raise Refusal("That is off the table.")
        if not exit_tools.edge_at(state, at, edges := ways_out(state, self.leavers[0])):
            raise Refusal(f"That is off the table. The way out is {exit_tools.named(edges)}.")
        moves = exit_tools.heading_off(state, self.men, at)
        plan, leaving = self._plan(moves, "go"), any(route.leaves for route in moves.routes)
        return replace(plan, warning=f"{LOST} {plan.warning}".strip()) if leaving else plan

    def _leave(self, pointer: Pointer) -> Plan:
        edge = nearest_edge(self.state.table.layout, pointer.at)
        moves = self.ward and exit_tools.move_off(self.state, self.ward, edge, pointer.at)
        if self.ward and not (moves or self.alone):
            # Friends who stood still would be in his way, and no guard to him.
            (moves := GroupMove(self.state)).together(self.men, pointer.at, running=False)
        moves = moves or exit_tools.heading_off(self.state, self.men, pointer.at)
        plan = self._plan(moves, "go")
        there = any(route.leaves for route in moves.routes)
        return plan if there else replace(plan, label=f"{plan.label}\nNot at the edge yet")

    def _leading(self) -> Tool:
        state, man = self.state, self.man

        def needs() -> None:
            if not self.alone:
                raise Refusal("Pick one man, who touches a civilian.")
            escort_tools.civilians_for(state, man)

        def plan(pointer: Pointer) -> Plan:
            is_a_way = pointer.figure is None and escort_tools.civilian_at(state, man, pointer.at) is None
            return escort_tools.lead(state, man, pointer) if is_a_way else self._move_or_contact(pointer)

        dial = escort_tools.civilians_dial(state, man) if self.alone else None
        how = "or choose below and" if dial else "or"
        chance = escort_tools.chance_to_follow(state)
        prompt = f"{man.name} can lead a civilian ({chance}): click the civilian, {how} click the way."
        return offer("lead", "Lead", prompt, plan, needs, dial=dial, suggested=passes(needs))

    def _plan(self, moves: GroupMove, verb: str) -> Plan:
        plan, ward = self._bare_plan(moves, verb), next((man for man in self.men if man.rank == WARD), None)
        if gone := [self.state.figures[route.figure] for route in moves.routes if route.leaves]:
            who = f"{len(gone)} leave" if gone[1:] else f"{gone[0].name} leaves"
            plan = replace(plan, label=f"{who} the table", sightlines=None)
        elif plan.label and ward:
            there = moves.state.figures[ward.id]
            far = "" if self.alone else f" goes {math.dist(ward.at, there.at) / PACE:.1f} paces, and"
            plan = replace(plan, label=f"{plan.label}\n{ward.name}{far} is {safety(moves.state, there)}")
        plan = escort_tools.with_convoy_warning(self.state, moves.state, plan)
        if loss := self._unguarding(moves):
            # The label of a move that he shares in says already how he will stand.
            label = plan.label if ward else f"{plan.label}\n{loss}"
            return replace(plan, label=label, warning=f"{loss}: {UNGUARDED}")
        return plan

    def _unguarding(self, moves: GroupMove) -> str:
        """Says that the ward loses his guard, if these moves leave him on the table without it."""
        before, after = (state.ward(self.man.side) for state in (self.state, moves.state))
        if not (before and after and after.status == "standing" and safety(self.state, before) == GUARDED):
            return ""
        return f"{after.name} loses his guard" * (safety(moves.state, after) != GUARDED)

    def _bare_plan(self, moves: GroupMove, verb: str) -> Plan:
        state, routes = self.state, moves.routes
        men = [moves.state.figures[man.id] for man in self.men]

        def sightlines() -> Iterator[Sightline | None]:
            safe = [man for man in men if man.rank == WARD and safety(moves.state, man) != EXPOSED]
            return (line for foe in state.enemies(self.man.side) for line in self._sightlines(foe, men, safe))

        if self.alone:
            path, there = routes[0].path, men[0]
            cost = 0 if routes[0].leaves else Pathfinder(state, self.man, charging=True).cost(path)
            label = (
                f"{GAITS[there.moved]} {cost} paces{_then(self.state, there)}" if there.moved in GAITS else ""
            )
            return Plan((moves.order(),), verb, path, there.base, label, sightlines=sightlines)
        marches = tuple(MovePreview(route.path, moves.state.figures[route.figure].base) for route in routes)
        ran = sum(moves.state.figures[route.figure].moved == "ran" for route in routes)
        walked = len(routes) - ran
        counts = ((walked, "walk"), (ran, "run"), (len(men) - len(routes), "stay"))
        label = ", ".join(counted(count, f"man {does}s", f"men {does}") for count, does in counts if count)
        if verb == "move" and (stuck := [man for man in men if not man.moved]):
            label += f": {_hindrance(moves.state, stuck)}"
        moved = (moves.state.figures[route.figure] for route in routes)
        if empty := sum(not man.loaded and not can_load(man) for man in moved):
            label += f"\n{counted(empty, 'gun stays', 'guns stay')} empty"
        return Plan((moves.order(),), verb, label=label, marches=marches, sightlines=sightlines)

    def _sightlines(self, foe: Man, men: list[Man], safe: list[Man]) -> Iterator[Sightline | None]:
        """A foe's worst line of fire to any of the men. A None after each look lets the screen pause."""
        reach, found = gun.ranges[1] if (gun := self.state.gun_of(foe)) and foe.loaded else -1, None
        near = IN_PACES.within(foe.base, men, 24)
        for man in sorted(near, key=lambda man: IN_PACES.between(foe.base, man.base)):
            in_range = IN_PACES.between(foe.base, man.base) <= reach
            if found and (found.exposed or not in_range):
                break
            if (seen := sight(self.state, foe, man)).visible:
                found = Sightline(foe.id, exposed=in_range and not seen.cover and man not in safe, of=man.at)
            yield None
        yield found
