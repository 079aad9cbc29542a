"""The bots for the jungle rules."""

from functools import partial
from itertools import chain
from random import Random

from game.rules.engine import Command
from game.rulesets.bot import Bot, Memory
from game.rulesets.jungle.bots import (
    ambush,
    hiding_places,
    intents,
    lying_in_wait,
    objectives,
    placing,
    train,
    tricks,
)
from game.rulesets.jungle.bots.active_unit import ActiveUnit, first_allowed
from game.rulesets.jungle.bots.random_orders import guesses
from game.rulesets.jungle.bots.tactics import move_choice
from game.rulesets.jungle.rules.state import TRAIN, Deploying, Jungle
from game.rulesets.random_bots import random_bot


def scripted(state: Jungle, rng: Random, memory: Memory) -> Command:
    """Tries the drawn unit's orders, best first, and gives the first that the rules allow."""
    if isinstance(state.decision, Deploying):
        return placing.deploy(state, partial(hiding_places.out_of_sight, rng), lying_in_wait.watch_for)
    unit = ActiveUnit(state)
    fighting = train.attempts(unit) if state.card.seat == TRAIN else ambush.attempts(unit)
    return first_allowed(chain(lying_in_wait.attempts(unit), objectives.attempts(unit), fighting))


def tactician(state: Jungle, rng: Random, memory: Memory) -> Command:
    """Ranks the drawn unit's orders by the odds of the volleys that would follow, and by the loads."""
    if isinstance(state.decision, Deploying):
        return placing.deploy(state, partial(hiding_places.out_of_sight, rng), lying_in_wait.close_watch)
    unit = ActiveUnit(state)
    return first_allowed(
        chain(lying_in_wait.attempts(unit), objectives.attempts(unit), move_choice.attempts(unit))
    )


BOTS = {
    "scripted": Bot(scripted, intents.scripted),
    "tactician": Bot(tactician, intents.tactician),
    "random": random_bot(guesses),
    "camper": Bot(
        tricks.camper, intents.always("The train stays where it is", "The ambushers keep to their posts")
    ),
    "hider": Bot(tricks.hider, intents.always("The train keeps its distance", "The ambushers lie low")),
    "rusher": Bot(
        tricks.rusher, intents.always("The train rushes for its goal", "The ambushers rush for their goal")
    ),
}
