"""The bots for the jungle rules."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import chain
from random import Random

from game.errors import Refusal
from game.rules.engine import Command
from game.rulesets.bot import Bot, Memory
from game.rulesets.jungle.bots import ambush, objectives, train
from game.rulesets.jungle.bots.active_unit import ActiveUnit, Attempt
from game.rulesets.jungle.bots.random_orders import guesses
from game.rulesets.jungle.bots.tactics import hidden_units, move_choice
from game.rulesets.jungle.rules.cards import EndCard
from game.rulesets.jungle.rules.state import TRAIN, Deploying, Jungle
from game.rulesets.random_bots import random_bot


def scripted(state: Jungle, rng: Random, memory: Memory) -> Command:
    """Tries the drawn unit's orders, best first, and gives the first that the rules allow."""
    if isinstance(state.decision, Deploying):
        return ambush.deploy(state, rng)
    unit = ActiveUnit(state)
    fighting = train.attempts(unit) if state.card.seat == TRAIN else ambush.attempts(unit)
    return _first_allowed(chain(objectives.attempts(unit), fighting))


def tactician(state: Jungle, rng: Random, memory: Memory) -> Command:
    """Ranks the drawn unit's orders by the odds of the volleys that would follow, and by the loads."""
    if isinstance(state.decision, Deploying):
        return hidden_units.deploy(state, rng)
    unit = ActiveUnit(state)
    return _first_allowed(chain(objectives.attempts(unit), move_choice.attempts(unit)))


BOTS = {"scripted": Bot(scripted), "tactician": Bot(tactician), "random": random_bot(guesses)}


def _first_allowed(attempts: Iterable[Attempt]) -> Command:
    for attempt in attempts:
        with suppress(Refusal):
            return attempt()
    return EndCard()
