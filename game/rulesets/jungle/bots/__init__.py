"""The bots for the jungle rules."""

from collections.abc import Iterable
from random import Random

from game.errors import Refusal
from game.rules.engine import Command, why_not
from game.rulesets.jungle.bots import ambush, train
from game.rulesets.jungle.bots.random_orders import guesses
from game.rulesets.jungle.bots.situation import Unit, Wish
from game.rulesets.jungle.bots.tactics import hidden_units, move_choice
from game.rulesets.jungle.rules.cards import EndCard
from game.rulesets.jungle.rules.state import TRAIN, Deploying, Jungle


def scripted(state: Jungle, rng: Random) -> Command:
    """A unit has a list of wishes, best first. The first that the rules allow is its order."""
    if isinstance(state.decision, Deploying):
        return ambush.deploy(state, rng)
    unit = Unit(state)
    return _first_allowed(train.wishes(unit) if state.card.seat == TRAIN else ambush.wishes(unit))


def tactician(state: Jungle, rng: Random) -> Command:
    """Its wishes are ranked by the odds of the volleys that would follow, and by the loads."""
    if isinstance(state.decision, Deploying):
        return hidden_units.deploy(state, rng)
    return _first_allowed(move_choice.wishes(Unit(state)))


def random(state: Jungle, rng: Random) -> Command:
    """The first blind guess that the rules allow."""
    return next(guess for guess in guesses(state, rng) if not why_not(state, guess))


def _first_allowed(wishes: Iterable[Wish]) -> Command:
    for wish in wishes:
        try:
            return wish()
        except Refusal:
            continue
    return EndCard()
