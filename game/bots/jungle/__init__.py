"""The bots for the jungle rules."""

from collections.abc import Iterable
from random import Random

from game.bots.jungle import ambush, lurking, train, weighing
from game.bots.jungle.guesses import guesses
from game.bots.jungle.tactics import Unit, Wish
from game.errors import Refusal
from game.rules.core.engine import Command, why_not
from game.rules.jungle.cards import EndCard
from game.rules.jungle.state import TRAIN, Deploying, Jungle


def scripted(state: Jungle, rng: Random) -> Command:
    """A unit has a list of wishes, best first. The first that the rules allow is its order."""
    if isinstance(state.decision, Deploying):
        return ambush.deploy(state, rng)
    unit = Unit(state)
    return _first_allowed(train.wishes(unit) if state.card.seat == TRAIN else ambush.wishes(unit))


def tactician(state: Jungle, rng: Random) -> Command:
    """Its wishes are ranked by the odds of the volleys that would follow, and by the loads."""
    if isinstance(state.decision, Deploying):
        return lurking.deploy(state, rng)
    return _first_allowed(weighing.wishes(Unit(state)))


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
