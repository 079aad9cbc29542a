"""The tools for shots, brawls and dynamite, each with its card of odds."""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from game.errors import Refusal
from game.presentation.orders import OddsCard, Plan, Pointer, Shading, Tool, offer
from game.rules.engine import passes
from game.rules.rolls import Modifier, at_least
from game.rules.rulebook import HOUSE_RULE
from game.rulesets.gold.presentation.lookahead import after
from game.rulesets.gold.presentation.move_tools import MoveTools
from game.rulesets.gold.presentation.sheets import gets_up
from game.rulesets.gold.rules import dynamite
from game.rulesets.gold.rules.activation import activation, check_target, targets
from game.rulesets.gold.rules.brawl import Brawl, afford_brawl
from game.rulesets.gold.rules.fire_table import Mode
from game.rulesets.gold.rules.movement import Move
from game.rulesets.gold.rules.odds import shot_chances
from game.rulesets.gold.rules.shooting import Shoot, guns_for, pairs_among, working_guns
from game.rulesets.gold.rules.state import IN_CM, Man
from game.rulesets.gold.rules.terrain import sight
from game.rulesets.gold.suggestions import attacks
from game.rulesets.tool_parts import cover_pieces, face_tones, pointed_figure
from game.table.geometry import Disc, bearing, snap, step
from game.table.regions import Region
from game.table.scatter import blast_area, skid

BUTTONS = {
    Mode.SINGLE: ("shoot", "Shoot", "shoot"),
    Mode.AIMED: ("aim", "Aim", "aim and shoot"),
    Mode.DOUBLE: ("twice", "Twice", "shoot twice"),
    Mode.TWO_GUNS: ("two-guns", "Two guns", "fire both guns"),
}
"""Each mode's tool id, label and verb."""
PROMPTS = {
    Mode.SINGLE: "Click an enemy to fire one shot.",
    Mode.AIMED: "Click an enemy for an aimed shot: a better chance, but no move before or after.",
    Mode.DOUBLE: "Click a target for each of two shots; both dice are larger.",
    Mode.TWO_GUNS: "Click a target for each gun; the second die is larger.",
}
DYNAMITE_KEYS = ("throw_range", "on_target", "deviation_dice", "blast", "blast_wounds_on", "blast_indoors_on")
CHANCES = {"wound": "to wound", "two_wounds": "two wounds", "horse": "to unhorse", "jam": "jam"}


class AttackTools:
    """Builds one man's tools for attacking."""

    def __init__(self, footwork: MoveTools):
        self.move_tools, self.state, self.man = footwork, footwork.state, footwork.man
        self._weapons = self.state.weapons_of(self.man)
        self._has_a_gun = any(weapon.ranges for weapon in self._weapons)

    def tools(self) -> Iterator[Tool]:
        state, man = self.state, self.man
        prompt = (
            f"Click an enemy within {state.numbers.brawl_range:g} cm, or one whom he can reach in a move."
        )
        needs_arm = partial(afford_brawl, state, man.id)
        yield offer("brawl", "Brawl", prompt, self._brawl, needs_arm, tags=partial(self.tags, self._brawl))
        has_a_gun, has_two = (
            self._has_a_gun,
            pairs_among(state.rulebook, man.weapons, range(len(man.weapons))),
        )
        for mode, (tool, label, _) in BUTTONS.items():
            if has_two if mode is Mode.TWO_GUNS else has_a_gun:
                plan = partial(self._shoot, mode)
                needs = partial(guns_for, state, man.id, mode)
                yield offer(tool, label, PROMPTS[mode], plan, needs, tags=partial(self.tags, plan))
        if man.dynamite:
            far, odds = state.numbers.throw_range, state.numbers.on_target
            prompt = (
                f"Click a spot within {far:g} cm. It lands there 1 time in {odds}; the dots show where else."
            )
            needs_stick = partial(dynamite.afford_throw, state, man.id)
            yield offer("dynamite", "Dynamite", prompt, self._throw, needs_stick, shading=self._throw_shading)

    def has_a_target(self) -> bool:
        return any(passes(self.best, Pointer(each.at, each.id)) for each in targets(self.state, self.man))

    def tags(self, plan: Callable[[Pointer], Plan], first: int | None = None) -> dict[int, str]:
        found = {}
        for target in targets(self.state, self.man):
            with suppress(Refusal):
                if card := plan(Pointer(target.at, target.id, first)).card:
                    found[target.id] = f"{card.chances[0][1]:.0%}"
        return found

    def best(self, pointer: Pointer) -> Plan:
        """The plan for his likeliest attack from where he stands, or else for a rush into a brawl."""
        state, man, target = self.state, self.man, self._target(pointer)
        ways = [way for way in attacks.ways_to_fire(state, man) if pointer.weapon in (None, way[1])]
        shots = list(attacks.shots(state, man, target, ways))
        found = attacks.best([*shots, *attacks.brawls(state, man, target)])
        if found and isinstance(found.command, Shoot):
            also = self._two_shots(shots) if found.command.mode.shots == 1 else ()
            return self._shot(found.command, also=also)
        if found or not self._has_a_gun:
            return self._brawl(pointer)
        if not working_guns(state, man):
            # If he cannot rush in, it is the jam that needs explaining.
            with suppress(Refusal):
                return self._brawl(pointer)
        return self._shoot(Mode.SINGLE, pointer)

    def _two_shots(self, shots: list[attacks.Attack]) -> tuple[Modifier, ...]:
        """A line for the card that names his best way to fire twice, if he has one."""
        for _, shoot in sorted(shots, key=lambda shot: -shot.worth):
            if isinstance(shoot, Shoot) and shoot.mode.shots == 2:
                chance = float(shot_chances(shoot.roll(self.state))["wound"])
                return (Modifier(f"Or use the {BUTTONS[shoot.mode][1]} button", f"{chance:.0%} to wound"),)
        return ()

    def _target(self, pointer: Pointer) -> Man:
        return check_target(self.state, self.man, pointed_figure(pointer))

    def _shoot(self, mode: Mode, pointer: Pointer) -> Plan:
        target = self._target(pointer).id
        aimed_at = (target if pointer.first is None else pointer.first, target)[-mode.shots :]
        guns = guns_for(self.state, self.man.id, mode)
        guns = [pointer.weapon] if pointer.weapon in guns else guns
        wants_second = mode.shots == 2 and pointer.first is None
        plans, refusals = [], []
        for gun in sorted(guns, key=lambda gun: -self._weapons[gun].ranges[-1]):
            try:
                plans.append(self._shot(Shoot(self.man.id, gun, mode, aimed_at), wants_second))
            except Refusal as refusal:
                refusals.append(refusal)
        if not plans:
            raise refusals[0]
        return max(plans, key=lambda plan: plan.card.chances[0][1] if plan.card else 0)

    def _shot(self, shoot: Shoot, wants_second: bool = False, also: tuple[Modifier, ...] = ()) -> Plan:
        roll, target = shoot.roll(self.state), self.state.figures[shoot.targets[-1]]
        # Of a shot's many like dice, two are enough to show.
        dice = [shot for shot in roll.shots for _ in range(min(2, shot.number))]
        faces = tuple(tuple(die.judge(face).tone for face in range(1, die.sides + 1)) for die in dice)
        hits_on = dict.fromkeys(f"{die.needs}-" * (die.needs < die.sides) + str(die.sides) for die in dice)
        lines, first = [*self._in_vain(target)], self.state.figures[shoot.targets[0]]
        if split := first.id != target.id:
            chance = float(shot_chances(roll, only=0)["wound"])
            lines.append(Modifier(f"First shot: {first.name}", f"{chance:.0%} to wound"))
        notes = [line for line in roll.modifiers if line.reason.startswith(HOUSE_RULE)]
        lines += (line for line in roll.modifiers if line not in notes)
        if shoot.mode is Mode.AIMED:
            lines.append(Modifier("He cannot move afterwards", ""))
            also += tuple(Modifier(f"Too close to aim the {gun}", "") for gun in self._too_close(shoot))
        rank = Modifier(f"{self.state.rulebook.rank[self.man.rank].title} hits on", " and ".join(hits_on))
        odds = shot_chances(roll, only=1 if split else None)
        shown = (key for key in CHANCES if odds[key] and (key != "two_wounds" or target.lives > 1))
        chances = tuple((CHANCES[key], float(odds[key])) for key in shown)
        second_tags = partial(self.tags, partial(self._shoot, shoot.mode), target.id)
        return Plan(
            (shoot,),
            "choose him as the first target" if wants_second else BUTTONS[shoot.mode][2],
            label=f"{IN_CM.between(self.man.base, target.base):.1f} cm",
            aims=tuple(self.state.figures[figure].at for figure in shoot.targets),
            card=OddsCard(target.name, target.side, (*lines, *also, rank, *notes), faces, chances),
            pieces=cover_pieces(sight(self.state, self.man, each) for each in (first, target)),
            second_tags=second_tags if wants_second else None,
        )

    def _in_vain(self, target: Man) -> tuple[Modifier, ...]:
        return (Modifier("If felled he gets up", until),) if (until := gets_up(self.state, target)) else ()

    def _too_close(self, shoot: Shoot) -> list[str]:
        """The man's longer guns that cannot be aimed at this range, so that the card can say why."""
        weapons = self._weapons
        return [
            weapons[gun].name
            for gun in working_guns(self.state, self.man)
            if weapons[gun].ranges[-1] > weapons[shoot.gun].ranges[-1]
            and not passes(replace(shoot, gun=gun).check, self.state)
        ]

    def _brawl(self, pointer: Pointer) -> Plan:
        man, target = self.man, self._target(pointer)
        brawl = Brawl(man.id, target.id)
        moves: tuple[Move, ...] = ()
        reach = self.state.numbers.brawl_range
        if IN_CM.between(man.base, target.base) > reach and activation(self.state, man.id).actions > 1:
            close = man.radius + target.radius
            turns = (0, 45, -45, 90, -90, 135, -135, 180)
            side = bearing(target.at, man.at)
            moves = self.move_tools.approach(
                step(target.at, side + turn, close + gap)
                for gap in (min(1, reach / 2), reach - 0.2)
                for turn in turns
            )
        there = after(self.state, *moves)
        roll = brawl.roll(there)
        rule = Modifier("The attacker wounds if he rolls higher", "")
        lines = *self._in_vain(target), *roll.modifiers, rule
        card = OddsCard(target.name, target.side, lines, chances=(("to wound", float(roll.mean(int))),))
        path, ghost = (moves[0].path, there.figures[man.id].base) if moves else ((), None)
        verb = "rush in and brawl" if moves else "brawl"
        return Plan((*moves, brawl), verb, path, ghost, aims=(target.at,), card=card)

    def _throw(self, pointer: Pointer) -> Plan:
        state, throw = self.state, dynamite.Throw(self.man.id, snap(pointer.at))
        throw.check(state)
        needs, victims = dynamite.caught(state, throw.spot)
        roll, numbers = at_least(needs), state.numbers
        friends = sum(victim.side == self.man.side for victim in victims)
        chance = "to wound each man caught", float(roll.mean(int))
        lines = (
            Modifier("Lands on the spot", f"{float(dynamite.landing_roll(numbers).mean(int)):.0%}"),
            Modifier("Otherwise it strays", f"{numbers.deviation_dice}D6 cm"),
            Modifier("Enemies in this blast", str(len(victims) - friends)),
            Modifier("Friends in this blast", str(friends)),
            *state.rulebook.notes(DYNAMITE_KEYS),
        )
        # Each dot is as likely as any other: these are the middles of the thirds of the dice's totals.
        mean, spread = 3.5 * numbers.deviation_dice, math.sqrt(3 * numbers.deviation_dice)
        strays = (
            skid(state.table, throw.spot, arrow + 5 * n, far)
            for n, far in enumerate((mean - spread, mean, mean + spread))
            for arrow in range(0, 360, 15)
        )
        return Plan(
            (throw,),
            "throw",
            label=f"{IN_CM.between(self.man.base, Disc(throw.spot, 0)):.1f} cm",
            aims=(throw.spot,),
            card=OddsCard("Dynamite", self.man.side, lines, (face_tones(roll),), (chance,)),
            blast=blast_area(state.table, Disc(throw.spot, numbers.blast)),
            scatter=tuple(path[-1] for path in strays),
        )

    def _throw_shading(self) -> tuple[Shading, ...]:
        far = self.state.numbers.throw_range
        return (Shading(Region.round(Disc(self.man.at, self.man.radius + far)), f"{far:g} cm"),)
