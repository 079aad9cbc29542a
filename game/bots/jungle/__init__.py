"""The bots for the jungle rules."""

from random import Random

from game.bots.jungle import ambush, train
from game.bots.jungle.guesses import guesses
from game.bots.jungle.tactics import Unit
from game.errors import Refusal
from game.rules.core.engine import Command, why_not
from game.rules.jungle.cards import EndCard
from game.rules.jungle.state import TRAIN, Deploying, Jungle


def scripted(state: Jungle, rng: Random) -> Command:
    """A unit has a list of wishes, best first. The first that the rules allow is its order."""
    if isinstance(state.decision, Deploying):
        return ambush.deploy(state, rng)
    unit = Unit(state)
    for wish in train.wishes(unit) if state.card.seat == TRAIN else ambush.wishes(unit):
        try:
            return wish()
        except Refusal:
            continue
    return EndCard()


def random(state: Jungle, rng: Random) -> Command:
    """The first blind guess that the rules allow."""
    return next(guess for guess in guesses(state, rng) if not why_not(state, guess))
