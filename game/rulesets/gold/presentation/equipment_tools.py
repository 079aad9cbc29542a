"""The tools for horses, gates, the cart and jammed guns. Each is offered only when it is within reach."""

import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from game.errors import Refusal
from game.presentation.orders import OddsCard, Plan, Pointer, Shading, Tool, offer
from game.rules.engine import Command, why_not
from game.rulesets.gold.presentation.lookahead import after
from game.rulesets.gold.presentation.move_tools import MoveTools, path_for
from game.rulesets.gold.rules.gates import WorkGate, forcing_roll, is_outside
from game.rulesets.gold.rules.horses import Dismount, Mount, Pull, alongside, beside, cart_for
from game.rulesets.gold.rules.shooting import Unjam
from game.rulesets.gold.rules.state import IN_CM, Cart, Gold, Horse, Man
from game.rulesets.gold.rules.terrain import allowance, gate_gap, walker
from game.rulesets.tool_parts import at_an_exit, face_tones, instant_tool
from game.table.edges import is_at_edge
from game.table.geometry import Disc, Point, bearing, between, gap, length, step, towards
from game.table.paths.climbs import TOUCH
from game.table.paths.reach import Reach
from game.table.regions import Region

LONGEST_LABEL = 9
"""The most letters that fit on a button."""
GATE_MARGIN = 0.7
"""A click this near to a gate is on it."""
CART = "Cart"


def unjam_buttons(state: Gold, man: Man) -> dict[str, int]:
    """The label of each button that clears a jam, and its gun. Of two like guns, the older jam is offered."""
    buttons: dict[str, int] = {}
    for gun in man.jammed:
        weapon = state.weapons_of(man)[gun]
        is_too_long = len(weapon.name) > LONGEST_LABEL
        buttons.setdefault(("Rifle" if weapon.rifle else "Gun") if is_too_long else weapon.title, gun)
    return {"Unjam": man.jammed[0]} if len(buttons) == 1 else buttons


class EquipmentTools:
    """Builds one man's tools for horses, gates, the cart and jams."""

    def __init__(self, movement: MoveTools):
        self.movement, self.state, self.man = movement, movement.state, movement.man
        self._walk = allowance(self.state, self.man) * (movement.actions - 1)
        """How far he can go, and still have an action left."""

    def tools(self) -> Iterator[Tool]:
        state, man, walk = self.state, self.man, self._walk
        if man.mounted:
            yield self._at_once("dismount", "Dismount", "Gets off his horse: one action.", Dismount(man.id))
        elif any(map(self._is_at_hand, state.horses)):
            prompt = "Click a loose horse: he walks to it and mounts."
            yield offer("mount", "Mount", prompt, self._mount, self.movement.can_move)
        if any(
            gate_gap(state.table.layout, gate, man.base) <= walk + state.numbers.gate_range
            for gate in state.table.layout.gates
        ):
            prompt = "Click a gate: he goes to it and opens, shuts or forces it."
            yield offer("gate", "Gate", prompt, self._gate)
        if state.cart and not man.mounted and IN_CM.between(man.base, state.cart.base) <= walk + TOUCH:
            yield self._cart(state.cart)
        yield from self._unjamming()

    def move_or_use(self, pointer: Pointer) -> Plan:
        """The plan for a click on no figure: he goes to a horse, cart or gate and uses it, or just moves."""
        state, spot = self.state, Disc(pointer.at, 0)
        horse = next((each for each in state.horses if gap(each.base, spot) <= 0), None)
        if horse and not self.man.mounted:
            self.movement.can_move()
            if not self._is_at_hand(horse):
                raise Refusal("A loose horse, too far to mount now. Click beside it to go nearer.")
            return self._mount(pointer)
        if state.cart and gap(state.cart.base, spot) <= 0:
            return self._take_hold()
        for gate in state.table.layout.gates:
            if gate_gap(state.table.layout, gate, spot) <= GATE_MARGIN:
                return self._work_or_near(gate, pointer)
        return self.movement.move(pointer)

    def _take_hold(self) -> Plan:
        self.movement.can_move()
        cart = cart_for(self.state, self.man)
        if alongside(self.state, self.man, cart.base, TOUCH):
            return Plan((), "take hold of it", label=CART)
        with suppress(Refusal):
            return self._to_the_cart(Pointer(towards(cart.at, self.man.at, cart.radius)))
        spots = beside(self.state, self.man, cart.base, bearing(cart.at, self.man.at))
        return replace(self._go_near(next(spots, cart.at), "pull the cart"), area=Region.round(cart.base))

    def _work_or_near(self, gate: int, pointer: Pointer) -> Plan:
        """Works a gate if he can. Otherwise he goes into an open gateway, or up to a shut gate."""
        try:
            return self._gate(pointer)
        except Refusal:
            if gate not in self.state.table.shut:
                return self.movement.move(pointer)
            spot = min(self._spots_by(gate), key=lambda spot: math.dist(spot, self.man.at))
            return replace(self._go_near(spot, "open the gate"), pieces=(gate,))

    def _go_near(self, spot: Point, task: str) -> Plan:
        plan = self.movement.move(Pointer(spot))
        return replace(plan, label=f"{plan.label}\nHe cannot {task} in this turn")

    def _is_at_hand(self, horse: Horse) -> bool:
        return IN_CM.between(self.man.base, horse.base) <= self._walk + self.state.numbers.mount_range

    def _at_once(self, tool: str, label: str, prompt: str, command: Command) -> Tool:
        return instant_tool(tool, label, prompt, command, label.lower(), why_not(self.state, command))

    def _unjamming(self) -> Iterator[Tool]:
        """A tool for each kind of gun that is jammed. Only the first has a key."""
        for place, (label, gun) in enumerate(unjam_buttons(self.state, self.man).items()):
            weapon = self.state.weapons_of(self.man)[gun]
            prompt = f"Clears his {weapon.name}: one action, which counts as moving."
            yield self._at_once(weapon.picture if place else "unjam", label, prompt, Unjam(self.man.id, gun))

    def _go_and(self, command: Command, verb: str, spots: list[Point], end: Point | None = None) -> Plan:
        """The plan for a command from where he stands, or else after one move to the nearest of `spots`."""
        refusal = why_not(self.state, command)
        nearest_first = sorted(spots, key=lambda spot: math.dist(spot, self.man.at))
        moves = self.movement.approach(nearest_first) if refusal else ()
        if refusal and not moves:
            raise Refusal(f"{refusal.reason} One move will not get him there.", refusal.piece, refusal.spot)
        command.check(after(self.state, *moves))
        path = (*(moves[0].path if moves else (self.man.at,)), *([end] if end else []))
        return self.movement.move_plan((*moves, command), verb, path, verb.capitalize(), len(moves) + 1)

    def _mount(self, pointer: Pointer) -> Plan:
        index, horse = min(enumerate(self.state.horses), key=lambda pair: math.dist(pair[1].at, pointer.at))
        if math.dist(horse.at, pointer.at) > 3 * horse.radius:
            raise Refusal("Point at a loose horse.")
        spots = list(beside(self.state, self.man, horse.base, 0))
        return self._go_and(Mount(self.man.id, index), "mount", spots, horse.at)

    def _gate(self, pointer: Pointer) -> Plan:
        gates = self.state.table.layout.gates
        index = min(gates, key=lambda gate: gate_gap(self.state.table.layout, gate, Disc(pointer.at, 0)))
        if gate_gap(self.state.table.layout, index, Disc(pointer.at, 0)) > 10:
            raise Refusal("Point at a gate.")
        gate, shut, spots = gates[index], index in self.state.table.shut, self._spots_by(index)
        if not shut:
            spots = [spot for spot in spots if not is_outside(self.state, replace(self.man, at=spot), index)]
        forcing = shut and is_outside(self.state, self.man, index)
        verb = "force it" if forcing else "open it" if shut else "shut it"
        plan = replace(self._go_and(WorkGate(self.man.id, index), verb, spots), pieces=(index,))
        if not forcing:
            return plan
        roll = forcing_roll(self.state.rulebook)
        chance, faces = ("to force it", float(roll.mean(int))), face_tones(roll)
        card = OddsCard(gate.name.capitalize(), self.man.side, roll.modifiers, (faces,), (chance,))
        return replace(plan, card=card)

    def _spots_by(self, index: int) -> list[Point]:
        """Places on both sides of a gate from which it can be worked."""
        gate = self.state.table.layout.gates[index]
        clear = gate.thickness / 2 + self.man.radius + self.state.numbers.gate_range / 2
        return [
            step(between(*gate.line, share), bearing(*gate.line) + turn, clear)
            for share in (0.25, 0.5, 0.75)
            for turn in (90, -90)
        ]

    def _cart(self, cart: Cart) -> Tool:
        def needs() -> None:
            self.movement.can_move()
            cart_for(self.state, self.man)

        if not alongside(self.state, self.man, cart.base, TOUCH):
            prompt = "Click the cart: he walks to it, ready to pull."
            return offer("cart", CART, prompt, self._to_the_cart, needs)
        prompt = "Click where he should pull the cart."
        return offer("cart", CART, prompt, self._pull, needs, shading=self._pull_shading)

    def _to_the_cart(self, pointer: Pointer) -> Plan:
        cart = cart_for(self.state, self.man)
        if math.dist(cart.at, pointer.at) > 10:
            raise Refusal("Point at the cart.", spot=cart.at)
        moves = self.movement.approach(beside(self.state, self.man, cart.base, bearing(cart.at, pointer.at)))
        if not moves:
            raise Refusal("He cannot reach the cart in one move.", spot=cart.at)
        plan = self.movement.move_plan(moves, "take hold of the cart", moves[0].path, "Take hold", 1)
        return replace(plan, area=Region.round(cart.base), next_tool="cart")

    @cached_property
    def _haul(self) -> Reach:
        cart = cart_for(self.state, self.man)
        return Reach(
            walker(self.state, self.man, self.state.numbers.hauling), cart.at, allowance(self.state, self.man)
        )

    def _pull(self, pointer: Pointer) -> Plan:
        start, mover = (
            cart_for(self.state, self.man).at,
            walker(self.state, self.man, self.state.numbers.hauling),
        )
        layout, edges = self.state.table.layout, self.state.convoy_of(self.man.side).edges
        goal = at_an_exit(layout, pointer.at, edges, mover.gait.radius)
        pull = Pull(self.man.id, path_for(self.state, self.man, 1, mover, self._haul, start, goal))
        pull.check(self.state)
        cart, spot = pull.hauled(self.state)
        label = "Off the table" if is_at_edge(layout, cart.base, edges) else f"{length(pull.path):.1f} cm"
        plan = self.movement.move_plan((pull,), "pull the cart", (*pull.path, spot), label, 1)
        return replace(plan, ghost=cart.base)

    def _pull_shading(self) -> tuple[Shading, ...]:
        return (Shading(self._haul.area(allowance(self.state, self.man)), "1 pull"),)
