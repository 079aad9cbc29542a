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
from game.rulesets.camisards.bots.skirmishing import is_dug_in
from game.rulesets.camisards.bots.tactics.deployment import massed
from game.rulesets.camisards.bots.tactics.movement import MoveChooser
from game.rulesets.camisards.bots.tactics.shooting import best_shots
from game.rulesets.camisards.rules.arson import Burn, check_can_burn, house_touched, shut_in
from game.rulesets.camisards.rules.charts import WARD
from game.rulesets.camisards.rules.set_up.deployment import Deploying
from game.rulesets.camisards.rules.shooting import Fire, check_can_fire
from game.rulesets.camisards.rules.state import Camisards, Man, Moving, Shooting, Splitting
from game.rulesets.camisards.rules.targets import sightings
from game.rulesets.camisards.rules.terrain import opponents
from game.rulesets.camisards.rules.turn import EndPhase
from game.rulesets.camisards.rules.victory import last_turn
from game.rulesets.camisards.suggestions.volleys import is_a_marksman, volley

Tactics = Callable[[Man], Iterable[Attempt]]
"""The moves that a man tries, best first, when no plan needs him."""


class Scripted:
    """Carries out the side's plans, and has the other men fight by fixed rules."""

    at_once: int | None = None
    """How many men are moved in one order, beyond those whom the plans need."""
    one_body: float = 24
    """The most men who are deployed in one body. A larger force comes on faster in a line."""

    def order(self, state: Camisards, rng: Random, memory: Memory) -> Command:
        match now := state.decision:
            case Moving():
                return self.move(SideMove(state, now.seat, memory))
            case Shooting():
                return self.shoot(state, now.seat)
            case Splitting():
                return EndPhase()
            case Deploying():
                return self.deploy(state, now, rng)
        return set_up.order(state, rng)

    def intent(self, state: Camisards, _memory: Memory) -> str:
        if not isinstance(now := state.decision, Moving | Shooting | Splitting):
            return ""
        doing = next((plan.intent for plan in self.plans(state, now.seat)), None)
        return f"{state.side(now.seat).name} {doing or self.usual_intent(state, now.seat)}"

    def usual_intent(self, state: Camisards, side: str) -> str:
        """What the side is up to when it has no plan."""
        men = state.men(side)
        if any(opponents(state, man) for man in men):
            return "fight hand to hand"
        return "open fire" if any(any(sightings(state, man)) for man in men) else "move up on the enemy"

    def plans(self, state: Camisards, side: str) -> Iterable[Plan]:
        return plans(state, side)

    def tactics(self, moves: SideMove, men: list[Man]) -> Tactics:
        """How some men, whom no plan needs, choose their moves."""
        if is_dug_in(moves.state, moves.state.other(moves.side), moves.memory):
            return partial(MoveChooser(moves.state, men).attempts, moves)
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
        moves.free.sort(key=partial(_precedence, state, foes))
        while moves.free and not (self.at_once and moves.routes):
            men = moves.free[: self.at_once]
            tactics = self.tactics(moves, men)
            for man in men:
                moves.give(man, chain(tactics(man) if foes and man.rank != WARD else (), [stand]))
        return moves.order(moves.standing)

    def shoot(self, state: Camisards, side: str) -> Command:
        for man in able(state, state.men(side), check_can_burn):
            # On the last turn, nothing more will be got out of the house anyway.
            if not shut_in(state, man) or state.round == last_turn(state):
                return Burn(man.id, house_touched(state, man))
        men = able(state, state.men(side), check_can_fire)
        # A sentinel takes any shot, as it raises the alarm.
        shots = volley(state, men) if is_on_watch(state, side) else best_shots(state, men)
        return Fire(tuple(shot.aim for shot in shots)) if shots else EndPhase()


def _precedence(state: Camisards, foes: list[Man], man: Man) -> tuple[bool, bool, float]:
    """Sorts men for moving: those who fight hand to hand, then guns, who may join in, then the unarmed."""
    return (
        not man.arms,
        is_a_marksman(state, man),
        min((math.dist(man.at, foe.at) for foe in foes), default=0),
    )
