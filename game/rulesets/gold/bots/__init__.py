"""The bots for gold."""

from collections.abc import Callable, Iterator
from random import Random

from game.rules.engine import Command, why_not
from game.rulesets.bot import Bot, Memory
from game.rulesets.gold.bots import band, objectives, tactics, team, tricks
from game.rulesets.gold.bots.deployment import deploy
from game.rulesets.gold.bots.random_orders import guesses
from game.rulesets.gold.rules.activation import EndActivation, ready, turn_of
from game.rulesets.gold.rules.deployment import Deploying
from game.rulesets.gold.rules.state import BAND, Gold, Man
from game.rulesets.gold.rules.turn import EndTurn
from game.rulesets.random_bots import random_bot


def scripted(state: Gold, rng: Random, memory: Memory) -> Command:
    """Lists a man's candidate orders, best first, and gives the first that the rules allow."""
    return _order(state, rng, objectives.candidates, _script)


def tactician(state: Gold, rng: Random, memory: Memory) -> Command:
    """Weighs every place and attack when an enemy is near, and otherwise plays as `scripted` does."""
    return _order(state, rng, objectives.candidates, tactics.candidates, _script)


BOTS = {
    "scripted": Bot(scripted),
    "tactician": Bot(tactician),
    "random": random_bot(guesses),
    "camper": Bot(lambda s, r, m: _order(s, r, tricks.camp)),
    "hider": Bot(lambda s, r, m: _order(s, r, tricks.hide)),
    "rusher": Bot(lambda s, r, m: _order(s, r, tricks.rush)),
}


def _script(state: Gold, man: Man, rng: Random) -> Iterator[Command]:
    return band.candidates(state, man) if man.side == BAND else team.candidates(state, man, rng)


def _order(state: Gold, rng: Random, *sources: Callable[[Gold, Man, Random], Iterator[Command]]) -> Command:
    if isinstance(state.decision, Deploying):
        return deploy(state, state.decision.seat, rng)
    turn = turn_of(state)
    if turn.active and turn.active.actions and state.figures[turn.active.figure].status == "standing":
        man = state.figures[turn.active.figure]
    elif men := ready(state):
        man = men[0] if turn.quota is None else band.pick(state, men)
    else:
        return EndTurn()
    orders = (order for source in sources for order in source(state, man, rng))
    return next((order for order in orders if not why_not(state, order)), EndActivation(man.id))
