"""The tools for moving, escorting and charging, each with what its dice promise."""

import math
from collections.abc import Callable
from dataclasses import replace
from statistics import mean, mode

from game.errors import Refusal
from game.presentation.orders import Dial, DialSetting, MovePreview, Plan, Pointer, Sightline, Tool, offer
from game.rules.engine import able
from game.rules.objectives.leaving import exits
from game.rulesets.jungle.presentation import seizing
from game.rulesets.jungle.presentation.fire_tools import FireTools
from game.rulesets.jungle.presentation.log import hold_up_text
from game.rulesets.jungle.presentation.odds_cards import bout_odds, charge_card
from game.rulesets.jungle.presentation.selection_text import name_of, refuse
from game.rulesets.jungle.rules.blocked_loads import LoadMove, first_hold_up, foreseen
from game.rulesets.jungle.rules.charts import INCH, Pace
from game.rulesets.jungle.rules.fire_table import FIRER, longest_shot
from game.rulesets.jungle.rules.loads import check_in_hand, in_hand
from game.rulesets.jungle.rules.move_rolls import clear_way
from game.rulesets.jungle.rules.movement import Move, check_can_move, check_pace
from game.rulesets.jungle.rules.paces import MoveOdds, PathGround, ground_along, move_odds
from game.rulesets.jungle.rules.state import IN_INCHES, STAND, TRAIN, Jungle, Load, Man
from game.rulesets.jungle.rules.terrain import ground_at, in_melee, sight, walker
from game.rulesets.jungle.suggestions.detours import round_enemies
from game.rulesets.jungle.suggestions.escorts import along_the_track, escort, loads_near
from game.rulesets.jungle.suggestions.group_moves import close_on, form_up, head_off
from game.rulesets.tool_parts import exit_pointed_at
from game.table.geometry import Disc, Path, length, shorten, snap
from game.table.lanes import lane
from game.table.regions import Region
from game.words import counted

PLACES = ("on the track", "in brush or stream", "in jungle or swamp")
REMARKS = {
    "crawl": "They are in cover and stay hidden, but cannot fire",
    "walk": "They can fire afterwards, at {:+} ({:+} at long range)",
    "fast": "They can fire afterwards, at {:+} ({:+} at long range), and are a little harder to hit",
    "run": "They cannot fire, and are harder to hit",
}


class MoveTools:
    """Builds the tools for moving, for some men of the drawn unit."""

    def __init__(self, state: Jungle, men: list[Man], firing: FireTools):
        self.state, self.men, self.firing = state, men, firing
        self.able = able(state, men, check_can_move)
        self.unit = state.units[men[0].unit]
        free = [] if state.card.fired or state.card.pace == "run" else in_hand(state, men)
        self.guarded = loads_near(state, men) or free
        self.in_hand = [load for load in self.guarded if load in free]

    @property
    def are_the_escort(self) -> bool:
        """Whether these men should keep with the loads. Natives do so only if the train has no Europeans."""
        state, unit = self.state, self.unit
        troops = (
            state.troop_of(each.id) for each in state.units if each.side == TRAIN and state.men_of(each.id)
        )
        guards = unit.side == TRAIN and (
            state.troop_of(unit.id).escorts or not any(t.escorts for t in troops)
        )
        return guards and bool(self.in_hand and self.able) and len(self.men) > 1

    def move(self) -> Tool:
        return self._tool("move", "click the ground", self._move, self._check_able, usual=False)

    def escort(self) -> Tool:
        click = "click along the track to bring the loads"
        all_that_is_left = bool(self.in_hand) and not (self.able or self.firing.is_worthwhile)
        suggested = self.are_the_escort or all_that_is_left
        return self._tool("escort", click, self._escort, self._can_escort, suggested)

    def charge(self) -> Tool:
        def needs() -> None:
            self._check_able()
            if self.unit.morale != "pass":
                raise Refusal("They have failed their morale test, and will not charge.")
            if not self.state.enemies(self.unit.side):
                raise Refusal("No enemy has shown himself.")

        prompt = "Click an enemy. Your men test morale, and those who reach him fight hand to hand."
        # How far they get depends on the ground between, so that is left to the card.
        settings = (
            each._replace(lines=(_dice(self.state.numbers.paces[each.id]),))
            for each in self._dial("run").settings
        )
        dial = Dial(tuple(settings), self.state.card.pace or "run")
        return offer("charge", "Charge", prompt, self._charge, needs, dial=dial)

    def _tool(
        self, tool: str, click: str, move: Callable[[Pointer], Plan], needs: Callable[[], None], usual: bool
    ) -> Tool:
        def plan(pointer: Pointer) -> Plan:
            return move(pointer) if pointer.figure is None else self.firing.plan(pointer)

        dial = self._dial("crawl" if self.unit.hidden else "walk", hauling=tool == "escort")
        more = {"tags": self.firing.tags, "dial": dial, "suggested": usual}
        return offer(tool, tool.capitalize(), self._prompt(click, tool == "escort"), plan, needs, **more)

    def _prompt(self, click: str, hauling: bool) -> str:
        who, empty = name_of(self.state, self.men), len(self.firing.loaders)
        if not self.able:
            if hauling and self.in_hand:
                loads = counted(len(self.in_hand), "load")
                return f"{loads} can still move: click along the track, or End card."
            return f"{who} can move no more on this card."
        if self.unit.hidden:
            return f"{who}: click Hold for a new standing order, the ground to move, or End card."
        if fighting := sum(man.id in in_melee(self.state) for man in self.men):
            men = counted(fighting, "man is", "men are")
            return f"{men} in melee. For the rest, {click}."
        if self.state.card.pace and len(self.able) < len(self.men) and not self.firing.is_worthwhile:
            return f"{counted(len(self.able), 'man has', 'men have')} not moved: {click}, or End card."
        if not hauling and (prize := seizing.prompt(self.state, self.able)):
            return prize
        if 2 * empty > len(self.men):
            return (
                f"{counted(empty, 'weapon is', 'weapons are')} empty: click End card to reload, or {click}."
            )
        if self.guarded and all(load.moves >= self.state.numbers.load_moves for load in self.guarded):
            return "Their loads have had all their moves this round. Move the men alone, fire, or End card."
        if self.firing.volley(None):
            return f"{who}: pick a pace and {click}, or an enemy to fire."
        return self._blocked_prompt(click, hauling) or f"{who}: pick a pace and {click}."

    def _blocked_prompt(self, click: str, hauling: bool) -> str:
        """The prompt for men who haul the foremost load or block it, if it has no room for a walk."""
        state, route = self.state, lane(self.state.terms.route)
        loads = [load for load in state.on_table if load.side == self.unit.side == TRAIN]
        if not (first := max(loads, key=lambda load: route.place(load.at).along, default=None)):
            return ""
        stride = move_odds(self.state.rulebook, "walk", False, PathGround(math.inf, 0)).distance
        wanted = first, along_the_track(state, first, route.place(first.at).along + stride)
        (haul,) = foreseen(state, [wanted], self.men if first in self.guarded else ())
        if any(man in haul.blockers for man in self.men):
            return f"They block the loads' way: pick a pace and {click} well ahead, or off the track."
        if hauling and first in self.in_hand and (held_up := _held_up(state, [haul])):
            return f"{held_up} until they move on. Click along the track to close up, or End card."
        return ""

    def _dial(self, usual: str, hauling: bool = False) -> Dial:
        ground = mode(ground_at(self.state.table.layout, man.at) for man in self.men)
        mounted, settings = all(man.mounted for man in self.men), []
        for pace, row in self.state.numbers.paces.items():
            ahead, why_not = move_odds(self.state.rulebook, pace, mounted, PathGround(math.inf, ground)), None
            try:
                check_pace(self.state, pace)
            except Refusal as refusal:
                why_not = refusal.reason
            if hauling and pace == "run":
                why_not = "Carts and mules cannot run."
            lines = f"about {ahead.distance / INCH:.1f} in", f"{_percent(ahead.fall)} fall here"
            modifiers = getattr(self.state.numbers, key) if (key := FIRER.get(pace)) else ()
            tip = f"{row.name} {PLACES[ground]}. {REMARKS[pace].format(*modifiers)}"
            settings.append(DialSetting(pace, row.name.split()[0], lines, tip, why_not))
        return Dial(tuple(settings), self.state.card.pace or usual, remembered=not self.unit.hidden)

    def _check_able(self) -> None:
        if self.able:
            return
        if self.state.card.fired:
            they = "have fired, and moving comes first"
        elif any(man.pace != STAND for man in self.men):
            they = "have moved on this card"
        else:
            they = "are spending this card reloading"
        refuse(self.state, self.men, check_can_move, they)

    def _can_escort(self) -> None:
        if not self.guarded:
            raise Refusal("None of your carts or mules is near them.")
        if not self.in_hand:
            self._check_able()

    def _move(self, pointer: Pointer) -> Plan:
        self._check_able()
        state, pace = self.state, pointer.setting
        if edge := exit_pointed_at(
            state.table.layout, pointer.at, exits(state, self.able[0]), self.able[0].radius
        ):
            leaving = [man for man in self.able if edge in exits(state, man)]
            return self._move_plan(head_off(state, leaving, [edge], pace), "make for the edge, and get away")
        prizes = [load for load in state.on_table if load.side != self.unit.side]
        if prize := next((load for load in prizes if math.dist(load.at, pointer.at) <= load.radius), None):
            near = [load for load in prizes if math.dist(load.at, pointer.at) < 8 * INCH]
            plan = self._move_plan(
                close_on(state, self.able, near, pace, charge=False), "lay hands on the loads"
            )
            ring = Region.round(prize.base).grown(0.6)
            return replace(plan, label=f"{plan.label}\n{seizing.label(state, prize)}", area=ring)
        return self._move_plan(
            round_enemies(state, form_up(state, self.able, snap(pointer.at), pace)), "move"
        )

    def _escort(self, pointer: Pointer) -> Plan:
        state = self.state
        move = escort(state, self.able, self.guarded, snap(pointer.at), pointer.setting)
        wanted = [(state.loads[route.mover], route.path) for route in move.routes if route.load]
        hauls = foreseen(state, wanted, self.able)
        # The loads are shown going only as far as they have room.
        paths = {haul.load.id: haul.path for haul in hauls}
        routes = (replace(route, path=paths[route.mover]) if route.load else route for route in move.routes)
        plan = self._move_plan(replace(move, routes=tuple(routes)), "move")
        headline, *rest = plan.label.splitlines()
        lines = [_held_up(state, hauls) or headline, *rest]
        try:
            for load in self.guarded:
                check_in_hand(state, load, self.men)
        except Refusal as refusal:
            lines.append(refusal.reason)
        rings = [Region.round(Disc(each.at, each.radius + 0.6)) for haul in hauls for each in haul.blockers]
        label, area = "\n".join(filter(None, lines)), Region.union(rings) if rings else None
        return replace(plan, commands=(move,), label=label, area=area)

    def _charge(self, pointer: Pointer) -> Plan:
        state = self.state
        target = next((foe for foe in state.enemies(self.unit.side) if foe.id == pointer.figure), None)
        if target is None:
            raise Refusal("Point at an enemy.")
        foes = state.men_of(target.unit) if len(self.men) > 1 else [target]
        move = close_on(state, self.able, foes, pointer.setting, charge=True)
        runs = [self._prospect(route.of(state), move, route.path, short_by=INCH)[1] for route in move.routes]
        card = charge_card(state, self.able, target, runs)
        plan = self._move_plan(move, "charge")
        ends = {route.mover: march.ghost.at for route, march in zip(move.routes, plan.marches, strict=True)}
        there = (replace(man, at=ends.get(man.id, man.at)) for man in state.men_of(self.unit.id))
        return replace(plan, card=card, label="", sightlines=None, fights=bout_odds(state, there))

    def _move_plan(self, move: Move, verb: str) -> Plan:
        state = self.state
        movers = [route.of(state) for route in move.routes]
        ahead = [self._prospect(route.of(state), move, route.path) for route in move.routes]
        marches = tuple(march for march, _ in ahead)
        hauled = [each for mover, each in zip(movers, ahead, strict=True) if isinstance(mover, Load)]
        wanted = mean(length(march.path) for march, _ in hauled or ahead) / INCH
        distances, _, arrivals = zip(*(each for _, each in hauled or ahead), strict=True)
        falls = [each.fall for _, each in ahead]
        label = f"{self.state.numbers.paces[move.pace].name} {wanted:.1f} in: {mean(arrivals):.0%} get there"
        label += f"\n{'The loads' if hauled else 'They'} go {mean(distances) / INCH:.1f} in on average"
        label += f"; up to {_percent(max(falls))} fall" * any(falls)
        if any(walker(state, route.of(state)).measure(route.path).low_walls for route in move.routes):
            label += f"\nLess {state.numbers.obstacle} in for each wall"
        if self.unit.hidden and (move.pace != "crawl" or any(route.load for route in move.routes)):
            label += "\nThis gives them away"
        ends = zip(movers, (snap(march.ghost.at) for march in marches), strict=True)
        there = next((replace(mover, at=end) for mover, end in ends if isinstance(mover, Man)), None)
        foes = state.enemies(self.unit.side)
        lines = (lambda: (self._sightline(there, foe) for foe in foes)) if there and foes else None
        return Plan((move,), verb, label=label, marches=marches, sightlines=lines)

    def _prospect(
        self, mover: Man | Load, move: Move, path: Path, short_by: float = 0.0
    ) -> tuple[MovePreview, MoveOdds]:
        path = clear_way(self.state, mover, path, move.charge)
        needed = shorten(path, max(0.0, length(path) - short_by))
        way = ground_along(self.state, mover, move.pace, needed)
        ahead = move_odds(self.state.rulebook, move.pace, isinstance(mover, Man) and mover.mounted, way)
        stop = path[-1] if ahead.arrival >= 0.5 else shorten(path, ahead.distance)[-1]
        return MovePreview(path, Disc(stop, mover.radius)), ahead

    def _sightline(self, there: Man, foe: Man) -> Sightline | None:
        if IN_INCHES.between(there.base, foe.base) > longest_shot(self.state.rulebook):
            return None
        seen = sight(self.state, foe, there)
        return Sightline(foe.id, exposed=foe.loaded and not seen.cover) if seen.visible else None


def _dice(pace: Pace) -> str:
    return f"{pace.times} x {pace.dice}D6" if pace.times > 1 else f"{pace.dice}D6"


def _percent(chance: float) -> str:
    return f"{chance:.1%}" if 0 < chance < 0.01 else f"{chance:.0%}"


def _held_up(state: Jungle, hauls: list[LoadMove]) -> str:
    """Says which load would be held up; empty if none would."""
    return hold_up_text(state, hold_up) if (hold_up := first_hold_up(hauls)) else ""
