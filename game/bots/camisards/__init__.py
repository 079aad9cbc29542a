"""The bots for the Camisards war."""

from collections.abc import Callable
from random import Random

from game.bots.camisards import marching, preparing, skirmishing
from game.bots.camisards.guesses import guesses
from game.bots.camisards.tactics import firing, manoeuvring, massing
from game.rules.camisards.arson import Burn, check_can_burn, house_touched, shut_in
from game.rules.camisards.deployment import Deploying
from game.rules.camisards.shooting import Fire, check_can_fire
from game.rules.camisards.state import Camisards, Man, Moving, Shooting, Splitting
from game.rules.camisards.targets import Sighting, volley
from game.rules.camisards.terms import Sentinels
from game.rules.camisards.turn import EndPhase
from game.rules.camisards.victory import last_turn
from game.rules.core.engine import Command, able, why_not

WORTH_THE_POWDER = 0.08
WORTH_THE_ALARM = 1.5
"""Wounds to expect."""
AT_ONCE = 12
"""The tactician moves a larger force in several orders, so that none is long in coming."""


def scripted(state: Camisards, rng: Random) -> Command:
    match state.decision:
        case Moving(seat=seat):
            return marching.order(state, seat, lambda _: skirmishing.wishes)
        case Shooting(seat=seat):
            return _shoot(state, seat, _fair_shots)
        case Splitting():
            return EndPhase()
    return preparing.order(state, rng)


def tactician(state: Camisards, rng: Random) -> Command:
    """It musters, lays scenery and runs errands as `scripted` does, and weighs everything else."""
    match state.decision:
        case Moving(seat=seat) | Deploying(seat=seat) if _is_creeping_up(state, seat):
            # Speed is everything while the enemy cannot stir, and the script runs straight at him.
            pass
        case Moving(seat=seat) if state.enemies(seat):
            return marching.order(state, seat, lambda men: manoeuvring.Manoeuvre(state, men).wishes, AT_ONCE)
        case Shooting(seat=seat):
            return _shoot(state, seat, firing.best_shots)
        case Deploying() as now if order := massing.massed(state, now):
            return order
    return scripted(state, rng)


def random(state: Camisards, rng: Random) -> Command:
    """The first blind guess that the rules allow."""
    return next(guess for guess in guesses(state, rng) if not why_not(state, guess))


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
