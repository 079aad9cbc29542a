"""Plans for moving, escorting and charging, each with what its dice promise."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from statistics import mean, mode

from game.errors import Refusal
from game.rules.core.engine import able
from game.rules.core.orders import Card, Dial, March, Plan, Pointer, Setting, Sightline, Tool, offer
from game.rules.core.rolls import Modifier
from game.rules.jungle.fire import LONGEST_SHOT
from game.rules.jungle.ground import bases, ground_at, inches, nearest, sight, walker
from game.rules.jungle.loads import check_in_hand, in_hand, is_at_the_far_end
from game.rules.jungle.marching import clear_way
from game.rules.jungle.melee import fighter, melee_roll
from game.rules.jungle.morale import morale_roll, nerve_of
from game.rules.jungle.movement import Move, check_can_move, check_pace
from game.rules.jungle.orders.firing import Firing
from game.rules.jungle.paces import PACES, Going, Prospect, going, prospect
from game.rules.jungle.plans.escorting import escort, wards_of
from game.rules.jungle.plans.moving import close_on, form_up
from game.rules.jungle.state import INCH, Jungle, Load, Man
from game.table.geometry import Disc, Path, length, shorten, snap

PLACES = ("on the track", "in brush or stream", "in jungle or swamp")
REMARKS = {
    "crawl": "They are in cover and stay hidden, but cannot fire",
    "walk": "They can fire afterwards, at -1 (-3 at long range)",
    "fast": "They can fire afterwards, at -2 (-5 at long range), and are a little harder to hit",
    "run": "They cannot fire, and are harder to hit",
}


class Footwork:
    def __init__(self, state: Jungle, men: list[Man], firing: Firing):
        self.state, self.men, self.firing = state, men, firing
        self.able = able(state, men, check_can_move)
        self.unit = state.units[men[0].unit]
        free = [] if state.card.fired else in_hand(state, men)
        self.wards = wards_of(state, men) or free
        self.in_hand = [load for load in self.wards if load in free]

    def tools(self) -> Iterator[Tool]:
        """Escorting comes first for men who have loads in hand."""
        who = self.unit.name if len(self.men) > 1 else self.men[0].name
        fire = ", or an enemy to fire" * bool(self.firing.volley(None))
        prompt = (
            f"{who}: pick a pace and click the ground{fire}."
            if self.able
            else f"{who}: click an enemy to fire."
        )
        usual = "crawl" if self.unit.hidden else "walk"
        tools = [self._tool("move", "Move", prompt, self._move, self._dial(usual) if self.able else None)]
        if self.wards:
            prompt = f"{who}: pick a pace and click along the track to bring the loads{fire}."
            escorting = self._tool(
                "escort", "Escort", prompt, self._escort, self._dial(usual, hauling=True), self._can_escort
            )
            tools.insert(0 if self.in_hand and self.able and len(self.men) > 1 else 1, escorting)
        return iter(tools)

    def charge(self) -> Tool:
        def needs() -> None:
            self._check_able()
            if self.unit.morale != "pass":
                raise Refusal("They have failed their morale test, and will not charge.")
            if not self.state.enemies(self.unit.side):
                raise Refusal("No enemy has shown himself.")

        prompt = "Click an enemy. They test morale, and those whose dice reach him fight hand to hand."
        return offer("charge", "Charge", prompt, self._charge, needs, dial=self._dial("run"))

    def _tool(
        self,
        tool: str,
        label: str,
        prompt: str,
        move: Callable[[Pointer], Plan],
        dial: Dial | None,
        needs: Callable[[], object] = lambda: None,
    ) -> Tool:
        def plan(pointer: Pointer) -> Plan:
            return move(pointer) if pointer.figure is None else self.firing.plan(pointer)

        return offer(tool, label, prompt, plan, needs, tags=self.firing.tags, dial=dial)

    def _dial(self, usual: str, hauling: bool = False) -> Dial:
        ground = mode(ground_at(self.state.table.layout, man.at) for man in self.men)
        settings = []
        for pace, row in PACES.items():
            ahead, why_not = (
                prospect(pace, all(man.mounted for man in self.men), Going(math.inf, ground)),
                None,
            )
            try:
                check_pace(self.state, pace)
            except Refusal as refusal:
                why_not = refusal.reason
            if hauling and pace == "run":
                why_not = "Carts and mules cannot run."
            lines = f"about {ahead.distance / INCH:.1f} in", f"{_percent(ahead.fall)} fall"
            tip = f"{row.name} {PLACES[ground]}. {REMARKS[pace]}"
            settings.append(Setting(pace, row.name.split()[0], lines, tip, why_not))
        return Dial(tuple(settings), self.state.card.pace or usual)

    def _check_able(self) -> None:
        if not self.able:
            check_can_move(self.state, self.men[0].id)

    def _can_escort(self) -> None:
        if not self.in_hand:
            self._check_able()

    def _move(self, pointer: Pointer) -> Plan:
        self._check_able()
        state, pace = self.state, pointer.setting
        prizes = [load for load in state.on_table if load.side != self.unit.side]
        if any(math.dist(load.at, pointer.at) <= load.radius for load in prizes):
            near = [load for load in prizes if math.dist(load.at, pointer.at) < 8 * INCH]
            return self._going(close_on(state, self.able, near, pace, charge=False), "lay hands on the loads")
        return self._going(form_up(state, self.able, snap(pointer.at), pace), "move")

    def _escort(self, pointer: Pointer) -> Plan:
        plan = self._going(
            escort(self.state, self.able, self.wards, snap(pointer.at), pointer.setting), "move"
        )
        try:
            for load in self.wards:
                check_in_hand(self.state, load, self.men)
        except Refusal as refusal:
            return replace(plan, label=f"{plan.label}\n{refusal.reason}")
        return plan

    def _charge(self, pointer: Pointer) -> Plan:
        state = self.state
        if not (
            target := next((foe for foe in state.enemies(self.unit.side) if foe.id == pointer.figure), None)
        ):
            raise Refusal("Point at an enemy.")
        move = close_on(
            state, self.able, state.men(target.unit) if len(self.men) > 1 else [target], pointer.setting, True
        )
        reach = [
            self._prospect(route.of(state), move, route.path, short_by=INCH)[1].arrival
            for route in move.routes
        ]
        nerve, bout = (
            nerve_of(state, self.unit.id, charging=True),
            melee_roll(fighter(state, nearest(target.at, self.able)), fighter(state, target)),
        )
        tested = (
            ()
            if state.card.charged
            else (
                Modifier(f"Morale: {nerve.needs} or less passes", _dice(morale_roll(nerve).dice)),
                *morale_roll(nerve).modifiers,
            )
        )
        lines = (
            *tested,
            Modifier(f"Men who reach him, of {len(reach)}", f"{sum(reach):.1f}"),
            *bout.modifiers,
            Modifier(
                "The nearest man wins his bout", f"{float(bout.mean(lambda each: each.attacker_wins)):.0%}"
            ),
        )
        goes = 1.0 if state.card.charged else float(morale_roll(nerve).chance("pass"))
        card = Card(state.units[target.unit].name, target.side, lines, chances=(("that they go", goes),))
        return replace(self._going(move, "charge"), card=card, label="", sightlines=None)

    def _going(self, move: Move, verb: str) -> Plan:
        state = self.state
        movers = [route.of(state) for route in move.routes]
        ahead = [
            self._prospect(mover, move, route.path) for mover, route in zip(movers, move.routes, strict=True)
        ]
        marches = tuple(march for march, _ in ahead)
        wished = mean(length(march.path) for march in marches) / INCH
        distances, falls, arrivals = zip(*(each for _, each in ahead), strict=True)
        label = f"{PACES[move.pace].name} {wished:.1f} in: {mean(arrivals):.0%} get there"
        label += f"\nThey go {mean(distances) / INCH:.1f} in on average"
        label += f"; up to {_percent(max(falls))} fall" * any(falls)
        if any(
            walker(state, mover).stride(route.path).low_walls
            for mover, route in zip(movers, move.routes, strict=True)
        ):
            label += "\nLess 2 in for each wall"
        if self.unit.hidden and (move.pace != "crawl" or any(route.load for route in move.routes)):
            label += "\nThis gives them away"
        lead = next(
            ((m, march) for m, march in zip(movers, marches, strict=True) if isinstance(m, Man)), None
        )
        there = lead and replace(lead[0], at=snap(lead[1].ghost.at))
        foes = state.enemies(self.unit.side)
        return Plan(
            (move,),
            verb,
            label=label,
            marches=marches,
            sightlines=(lambda: (self._sightline(there, foe) for foe in foes)) if there and foes else None,
        )

    def _prospect(
        self, mover: Man | Load, move: Move, path: Path, short_by: float = 0.0
    ) -> tuple[March, Prospect]:
        path = clear_way(self.state, mover, path, move.charge)
        if isinstance(mover, Load) and not is_at_the_far_end(self.state, mover, path[-1]):
            # Men are given places with room, but a load keeps its line and stops behind whoever is on it.
            crowd = bases(self.state, (route.of(self.state) for route in move.routes))
            path = walker(self.state, mover, crowd).follow(path, math.inf, strictly=True) or path[:1] * 2
        way = going(
            self.state.table.layout, mover, move.pace, shorten(path, max(0.0, length(path) - short_by))
        )
        ahead = prospect(move.pace, isinstance(mover, Man) and mover.mounted, way)
        stop = path[-1] if ahead.arrival >= 0.5 else shorten(path, ahead.distance)[-1]
        return March(path, Disc(stop, mover.radius)), ahead

    def _sightline(self, there: Man, foe: Man) -> Sightline | None:
        if inches(there.base, foe.base) > LONGEST_SHOT or not (seen := sight(self.state, foe, there)).visible:
            return None
        return Sightline(foe.id, exposed=foe.loaded and not seen.cover)


def _percent(chance: float) -> str:
    return f"{chance:.1%}" if 0 < chance < 0.01 else f"{chance:.0%}"


def _dice(dice: tuple[int, ...]) -> str:
    return f"{len(dice)}D{dice[0]}"
