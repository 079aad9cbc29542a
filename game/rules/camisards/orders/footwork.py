"""Plans for the movement phase."""

import math
from collections.abc import Iterator
from dataclasses import replace

from game.errors import Refusal
from game.rules.camisards.going import Going
from game.rules.camisards.ground import near, nearest_edge, on_edge, paces, sight
from game.rules.camisards.movement import Dismount, Move, check_can_move, run, walk, ways_out
from game.rules.camisards.orders import escorts
from game.rules.camisards.orders.fighting import fight_card
from game.rules.camisards.plans.marshal import Marshal
from game.rules.camisards.shooting import RANGES
from game.rules.camisards.state import Camisards, Man
from game.rules.camisards.terms import Evacuation
from game.rules.core.engine import able, passes
from game.rules.core.orders import (
    Dial,
    March,
    Plan,
    Pointer,
    Selection,
    Setting,
    Shading,
    Sightline,
    Tool,
    offer,
)

PACES = Dial(
    (
        Setting(
            "walk", "Walk", ("6 ps", "fire at -1"), "Riders go 9 paces. Drilled men can load as they walk"
        ),
        Setting("run", "Run", ("10 ps", "no fire"), "Riders go 15 paces. Nobody fires or loads after a run"),
    ),
    "walk",
)
AFTER = {"walked": "Walk {} paces: he can fire, at -1", "ran": "Run {} paces: no fire or loading"}


def tools(state: Camisards, chosen: Selection) -> tuple[Tool, ...]:
    men = able(state, (state.figures[figure] for figure in chosen), check_can_move)
    return tuple(Footwork(state, men or [check_can_move(state, chosen[0])]).tools())


class Footwork:
    def __init__(self, state: Camisards, men: list[Man]):
        self.state, self.men, self.man = state, men, men[0]
        self.alone = len(men) == 1

    def tools(self) -> Iterator[Tool]:
        state, man = self.state, self.man
        fetching = " or a civilian" * bool(state.terms.find(Evacuation, man.side))
        if self.alone:
            yield offer(
                "move",
                "Move",
                f"{man.name}: click the ground{fetching} to move, or an enemy to charge.",
                self._move,
                shading=self._reach,
            )
        else:
            yield offer(
                "move",
                "Move",
                "Pick a pace and click the ground, or an enemy to charge.",
                self._move,
                dial=PACES,
            )
        stand = Plan((Move((), tuple(each.id for each in self.men)),), "stand")
        yield offer(
            "done", "Stand", "They stay where they are, and can fire or load.", lambda _: stand, instant=True
        )
        empty = tuple(each.id for each in self.men if not each.loaded)
        yield Tool(
            "reload",
            "Load all",
            "Those with empty guns stand, and load in the shooting phase.",
            lambda _: Plan((Move((), empty),), "load"),
            None if empty else Refusal("No gun is empty."),
            instant=True,
        )
        if state.terms.find(Evacuation, man.side):
            yield self._leading()
        yield from escorts.hauling(state)
        if any(ways_out(state, each) for each in self.men):
            yield offer(
                "leave",
                "Leave",
                f"Click by the edge to leave at: {', '.join(ways_out(state, man)) or 'none for some'}.",
                self._leave,
            )
        if self.alone and man.mounted:
            yield offer(
                "dismount",
                "Dismount",
                "He fights on foot from now on.",
                lambda _: Plan((Dismount(man.id),), "dismount"),
                instant=True,
            )

    def _reach(self) -> tuple[Shading, ...]:
        going, reaches = Going(self.state, self.man), {run(self.man): "Run", walk(self.man): "Walk"}
        return tuple(Shading(going.area(reach), label) for reach, label in sorted(reaches.items()))

    def _move(self, pointer: Pointer) -> Plan:
        state, marshal = self.state, Marshal(self.state)
        civilians = (each.base for each in state.civilians if not each.evacuated)
        civilian = next(
            (base for base in civilians if math.dist(base.at, pointer.at) <= base.radius + 0.5), None
        )
        if pointer.figure is not None:
            target = state.figures[pointer.figure]
            marshal.charge(self.man, target) if self.alone else marshal.fall_on(self.men, target)
            some = f": {len(marshal.routes)} of the {len(self.men)} can reach"
            plan = self._shown(marshal, "charge" + some * (len(marshal.routes) < len(self.men)))
            return replace(
                plan, card=fight_card(marshal.state, marshal.routes[0].figure), label="", sightlines=None
            )
        if not state.table.layout.holds(pointer.at):
            raise Refusal(
                "That is off the table." + " Click Leave to go off it." * bool(ways_out(state, self.man))
            )
        if not self.alone:
            marshal.together(self.men, pointer.at, running=pointer.setting == "run")
        elif civilian:
            marshal.touch(self.man, civilian)
        else:
            marshal.send(self.man, pointer.at, run(self.man))
        return self._shown(marshal, "move")

    def _leave(self, pointer: Pointer) -> Plan:
        marshal, refusal = Marshal(self.state), None
        edge = nearest_edge(self.state.table.layout, pointer.at, ways_out(self.state, self.man) or ("north",))
        for man in self.men:
            try:
                marshal.leave(
                    man,
                    pointer.at if self.alone else on_edge(self.state.table.layout, man.at, edge, man.radius),
                )
            except Refusal as why:
                refusal = why
        if refusal and not marshal.routes:
            raise refusal
        leaving = sum(route.leaves for route in marshal.routes)
        label = (
            "Leaves the table"
            if self.alone and leaving
            else f"{leaving} leave the table"
            if leaving
            else "Not at the edge yet"
        )
        return replace(self._shown(marshal, "go"), label=label)

    def _leading(self) -> Tool:
        state, man = self.state, self.man

        def needs() -> None:
            if not self.alone:
                raise Refusal("Pick one man, who touches a civilian.")
            escorts.civilian_for(state, man)

        def plan(pointer: Pointer) -> Plan:
            return escorts.lead(state, man, pointer) if pointer.figure is None else self._move(pointer)

        prompt = f"{man.name} can lead this civilian off: click towards any edge ({escorts.FOLLOWS})."
        return offer("lead", "Lead", prompt, plan, needs, suggested=passes(needs))

    def _shown(self, marshal: Marshal, verb: str) -> Plan:
        state, routes = self.state, marshal.routes
        men = [marshal.state.figures[man.id] for man in self.men]

        def sightlines() -> Iterator[Sightline | None]:
            return (line for foe in state.enemies(self.man.side) for line in self._watch(foe, men))

        if self.alone:
            path, there = routes[0].path, men[0]
            label = AFTER.get(there.moved, "").format(Going(state, self.man, charging=True).cost(path))
            return Plan((marshal.order(),), verb, path, there.base, label, sightlines=sightlines)
        marches = tuple(March(route.path, marshal.state.figures[route.figure].base) for route in routes)
        ran = sum(marshal.state.figures[route.figure].moved == "ran" for route in routes)
        walked = len(routes) - ran
        counts = (
            (walked, "walks" if walked == 1 else "walk"),
            (ran, "runs" if ran == 1 else "run"),
            (len(men) - len(routes), "can get no nearer"),
        )
        label = ", ".join(f"{count} {what}" for count, what in counts if count)
        return Plan((marshal.order(),), verb, label=label, marches=marches, sightlines=sightlines)

    def _watch(self, foe: Man, men: list[Man]) -> Iterator[Sightline | None]:
        """The worst that he could do to any of them. A None after each look lets the screen pause."""
        reach, found = RANGES[foe.gun][1] if foe.gun and foe.loaded else -1, None
        for man in sorted(near(foe.base, men, 24), key=lambda man: paces(foe.base, man.base)):
            in_range = paces(foe.base, man.base) <= reach
            if found and (found.exposed or not in_range):
                break
            if (seen := sight(self.state, foe, man)).visible:
                found = Sightline(foe.id, exposed=in_range and not seen.cover, of=man.at)
            yield None
        yield found
