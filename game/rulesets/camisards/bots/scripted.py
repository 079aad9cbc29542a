"""The scripted bot. The other bots change some of its parts."""

import math
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from itertools import chain
from random import Random

from game.errors import Refusal
from game.rules.engine import Command, able
from game.rulesets.bot import Memory
from game.rulesets.camisards.bots import set_up, skirmishing
from game.rulesets.camisards.bots.deployment import deploy
from game.rulesets.camisards.bots.plans import plans
from game.rulesets.camisards.bots.plans.escorting import haul
from game.rulesets.camisards.bots.plans.sentinels import is_on_watch
from game.rulesets.camisards.bots.plans.village import lead
from game.rulesets.camisards.bots.side_move import Attempt, Plan, SideMove, stand
from game.rulesets.camisards.bots.tactics.deployment import massed
from game.rulesets.camisards.bots.tactics.movement import MoveChooser
from game.rulesets.camisards.bots.tactics.shooting import best_shots
from game.rulesets.camisards.bots.tactics.stance import Stance, in_a_siege, in_the_field, is_dug_in
from game.rulesets.camisards.rules.arson import Burn, check_can_burn, house_touched, shut_in
from game.rulesets.camisards.rules.charts import PACE, WARD
from game.rulesets.camisards.rules.movement import run
from game.rulesets.camisards.rules.set_up.deployment import Deploying
from game.rulesets.camisards.rules.shooting import Fire, check_can_fire
from game.rulesets.camisards.rules.state import Camisards, Man, Moving, Shooting, Splitting
from game.rulesets.camisards.rules.terrain import opponents
from game.rulesets.camisards.rules.turn import EndPhase
from game.rulesets.camisards.rules.victory import last_turn
from game.rulesets.camisards.suggestions.volleys import is_a_marksman, volley

FIRING_LINE = 1 / 4
"""The share of a side that must have a fair shot, for it to say that it opens fire."""

Tactics = Callable[[Man], Iterable[Attempt]]
"""The moves that a man tries, best first, when no plan needs him."""


class Scripted:
    """Carries out the side's plans, and has the other men fight by fixed rules."""

    at_once: int | None = None
    """How many men are moved in one order, beyond those whom the plans need."""
    one_body: float = 24
    """The most men who are deployed in one body. A larger force comes on faster in a line."""
    least_wait = 0
    """The fewest rounds for which it besieges an enemy, however little it gains by that."""

    def order(self, state: Camisards, rng: Random, memory: Memory) -> Command:
        match now := state.decision:
            case Moving():
                return self.move(SideMove(state, now.seat, memory))
            case Shooting():
                return self.shoot(state, now.seat, memory)
            case Splitting():
                return EndPhase()
            case Deploying():
                return self.deploy(state, now, rng)
        return set_up.order(state, rng)

    def intent(self, state: Camisards, memory: Memory) -> str:
        if not isinstance(now := state.decision, Moving | Shooting | Splitting):
            return ""
        doing = next((plan.intent for plan in self.plans(state, now.seat)), None)
        return f"{state.side(now.seat).name} {doing or self.usual_intent(state, now.seat, memory)}"

    def usual_intent(self, state: Camisards, side: str, memory: Memory) -> str:
        """What the side is up to when it has no plan."""
        men = state.men(side)
        if any(opponents(state, man) for man in men):
            return "fight hand to hand"
        if (stance := self.stance(state, side, memory)).is_a_siege:
            return "wait for the enemy to come out" if stance.patience == 1 else "storm the enemy's position"
        firing = [man for man in men if skirmishing.has_a_fair_shot(state, man)]
        return "open fire" if len(firing) >= FIRING_LINE * len(men) else "move up on the enemy"

    def stance(self, state: Camisards, side: str, memory: Memory) -> Stance:
        if is_dug_in(state, state.other(side), memory):
            return in_a_siege(state, side, self.least_wait)
        return in_the_field(state)

    def plans(self, state: Camisards, side: str) -> Iterable[Plan]:
        return plans(state, side)

    def tactics(self, moves: SideMove, men: list[Man]) -> Tactics:
        """How some men, whom no plan needs, choose their moves."""
        if (stance := self.stance(moves.state, moves.side, moves.memory)).is_a_siege:
            return partial(MoveChooser(moves.state, men, stance).attempts, moves)
        return partial(skirmishing.attempts, moves)

    def deploy(self, state: Camisards, now: Deploying, rng: Random) -> Command:
        is_creeping_up = is_on_watch(state, state.other(now.seat))
        order = massed(state, now) if now.most <= self.one_body and not is_creeping_up else None
        return order or deploy(state, now, rng)

    def escort(self, state: Camisards, side: str) -> Command:
        """The order that moves the convoy or a civilian. Raises a Refusal if there is none to give."""
        with suppress(Refusal):
            return haul(state)
        return lead(state, side)

    def move(self, moves: SideMove) -> Command:
        state, side = moves.state, moves.side
        with suppress(Refusal):
            return self.escort(state, side)
        if not moves.free:
            return EndPhase()
        # Plans are carried out in the first order that moves anybody, and so only once in a go.
        if not any(man.moved not in ("", "stood") and not man.spent for man in state.men(side)):
            for plan in self.plans(state, side):
                plan.carry_out(moves)
        foes = state.enemies(side)
        moves.free.sort(key=partial(_precedence, moves, foes))
        while moves.free and not (self.at_once and moves.routes):
            men = moves.free[: self.at_once]
            tactics = self.tactics(moves, men)
            for man in men:
                moves.give(man, chain(tactics(man) if foes and man.rank != WARD else (), [stand]))
        return moves.order(moves.standing)

    def shoot(self, state: Camisards, side: str, memory: Memory) -> Command:
        for man in able(state, state.men(side), check_can_burn):
            # On the last turn, nothing more will be got out of the house anyway.
            if not shut_in(state, man) or state.round == last_turn(state):
                return Burn(man.id, house_touched(state, man))
        men = able(state, state.men(side), check_can_fire)
        stance = self.stance(state, side, memory)
        # A sentinel takes any shot, as it raises the alarm.
        shots = volley(state, men) if is_on_watch(state, side) else best_shots(state, men, stance)
        return Fire(tuple(shot.aim for shot in shots)) if shots else EndPhase()


def _precedence(moves: SideMove, foes: list[Man], man: Man) -> tuple[bool, bool, float]:
    """Sorts men for moving: those who fight hand to hand, then guns, who may join in, then those who follow.

    The unarmed follow, and so does any man outside the main body who has nobody in reach.
    """
    state, apart = moves.state, min((math.dist(man.at, foe.at) for foe in foes), default=0)
    follows = not man.arms or (man.id not in moves.main_body and apart > (run(state, man) + 1) * PACE)
    return follows, is_a_marksman(state, man), apart
