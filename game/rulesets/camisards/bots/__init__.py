"""The bots for the Camisards war."""

from collections.abc import Callable
from random import Random

from game.rules.engine import Command, able
from game.rulesets.bot import Bot, Memory
from game.rulesets.camisards.bots import movement_phase, set_up, skirmishing
from game.rulesets.camisards.bots.random_orders import guesses
from game.rulesets.camisards.bots.tactics import deployment, movement, shooting
from game.rulesets.camisards.rules.arson import Burn, check_can_burn, house_touched, shut_in
from game.rulesets.camisards.rules.clause_kinds import Sentinels
from game.rulesets.camisards.rules.set_up.deployment import Deploying
from game.rulesets.camisards.rules.shooting import Fire, check_can_fire
from game.rulesets.camisards.rules.state import Camisards, Man, Moving, Shooting, Splitting
from game.rulesets.camisards.rules.targets import Sighting
from game.rulesets.camisards.rules.turn import EndPhase
from game.rulesets.camisards.rules.victory import last_turn
from game.rulesets.camisards.suggestions.volleys import volley
from game.rulesets.random_bots import random_bot

WORTH_THE_POWDER = 0.08
WORTH_THE_ALARM = 1.5
"""The wounds to expect at which a volley is worth raising the alarm for."""
AT_ONCE = 12
"""The tactician moves a larger force in several orders, so that none is long in coming."""


def scripted(state: Camisards, rng: Random, memory: Memory) -> Command:
    match state.decision:
        case Moving(seat=seat):
            return movement_phase.order(state, seat, lambda _: skirmishing.attempts)
        case Shooting(seat=seat):
            return _shoot(state, seat, _fair_shots)
        case Splitting():
            return EndPhase()
    return set_up.order(state, rng)


def tactician(state: Camisards, rng: Random, memory: Memory) -> Command:
    """Musters, lays scenery and plays the objectives as `scripted` does, and weighs everything else."""
    match state.decision:
        case Moving(seat=seat) | Deploying(seat=seat) if _is_creeping_up(state, seat):
            # Speed is everything while the enemy cannot stir, and the script runs straight at him.
            pass
        case Moving(seat=seat) if state.enemies(seat):
            return movement_phase.order(
                state, seat, lambda men: movement.MoveChooser(state, men).attempts, AT_ONCE
            )
        case Shooting(seat=seat):
            return _shoot(state, seat, shooting.best_shots)
        case Deploying() as now if order := deployment.massed(state, now):
            return order
    return scripted(state, rng, memory)


BOTS = {"scripted": Bot(scripted), "tactician": Bot(tactician), "random": random_bot(guesses)}


def _is_creeping_up(state: Camisards, side: str) -> bool:
    return state.alarm is None and state.terms.find(Sentinels, state.other(side)) is not None


def _shoot(state: Camisards, side: str, choose: Callable[[Camisards, list[Man]], list[Sighting]]) -> Command:
    for man in able(state, state.men(side), check_can_burn):
        # On the last turn, nothing more will be got out of the house anyway.
        if not shut_in(state, man) or state.round == last_turn(state):
            return Burn(man.id, house_touched(state, man))
    men = able(state, state.men(side), check_can_fire)
    on_watch = state.alarm is None and state.terms.find(Sentinels, side)
    # A sentinel fires to raise the alarm, and those who creep up on him hold their fire for the same reason.
    shots = (volley if on_watch else choose)(state, men)
    if _is_creeping_up(state, side) and sum(shot.wound for shot in shots) < WORTH_THE_ALARM:
        return EndPhase()
    return Fire(tuple(shot.aim for shot in shots)) if shots else EndPhase()


def _fair_shots(state: Camisards, men: list[Man]) -> list[Sighting]:
    return [shot for shot in volley(state, men) if shot.wound >= WORTH_THE_POWDER]
