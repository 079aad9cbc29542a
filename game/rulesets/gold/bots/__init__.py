"""The bots for gold."""

from collections.abc import Callable, Iterator
from random import Random

from game.rules.engine import Command, why_not
from game.rulesets.gold.bots import band, tactics, team
from game.rulesets.gold.bots.deployment import deploy
from game.rulesets.gold.bots.random_orders import guesses
from game.rulesets.gold.rules.activation import Hold, ready, turn_of
from game.rulesets.gold.rules.deployment import Deploying
from game.rulesets.gold.rules.state import BAND, Gold, Man
from game.rulesets.gold.rules.turn import EndTurn


def scripted(state: Gold, rng: Random) -> Command:
    """Each man has a list of wishes, best first. The first that the rules allow is his order."""
    return _order(state, rng, _errand)


def tactician(state: Gold, rng: Random) -> Command:
    """Near an enemy it weighs every place and attack. Elsewhere it has the scripted errands."""
    return _order(state, rng, tactics.wishes, _errand)


def random(state: Gold, rng: Random) -> Command:
    """The first blind guess that the rules allow."""
    return next(guess for guess in guesses(state, rng) if not why_not(state, guess))


def _errand(state: Gold, man: Man, rng: Random) -> Iterator[Command]:
    return band.wishes(state, man) if man.side == BAND else team.wishes(state, man, rng)


def _order(state: Gold, rng: Random, *minds: Callable[[Gold, Man, Random], Iterator[Command]]) -> Command:
    if isinstance(state.decision, Deploying):
        return deploy(state, state.decision.seat, rng)
    turn = turn_of(state)
    if turn.active and turn.active.actions and state.figures[turn.active.figure].status == "standing":
        man = state.figures[turn.active.figure]
    elif men := ready(state):
        man = men[0] if turn.quota is None else band.pick(state, men)
    else:
        return EndTurn()
    wishes = (wish for mind in minds for wish in mind(state, man, rng))
    return next((wish for wish in wishes if not why_not(state, wish)), Hold(man.id))
