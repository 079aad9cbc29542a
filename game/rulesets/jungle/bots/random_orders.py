"""The random bot's blind guesses at orders of every kind. Many are illegal, but the last never is."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from random import Random

from game.errors import Refusal
from game.rules.engine import Command
from game.rulesets.jungle.rules.cards import EndCard
from game.rulesets.jungle.rules.deployment import Deploy, LieInWait, unplaced, zone
from game.rulesets.jungle.rules.movement import Move, Route
from game.rulesets.jungle.rules.shooting import Declare, Fire, Reload
from game.rulesets.jungle.rules.standing_orders import Hold
from game.rulesets.jungle.rules.state import Deploying, Jungle, Watch
from game.rulesets.jungle.rules.terrain import nearest
from game.rulesets.jungle.suggestions.ambush_lines import line_the_track
from game.rulesets.random_bots import random_spot, weighted_choice
from game.table.geometry import snap, step

TRIES = 5


def guesses(state: Jungle, rng: Random) -> Iterator[Command]:
    if isinstance(state.decision, Deploying):
        yield from _places(state, rng)
        return
    yield from (_order(state, rng) for _ in range(TRIES))
    yield EndCard()


def _places(state: Jungle, rng: Random) -> Iterator[Command]:
    anywhere = partial(random_spot, rng, state.table.layout.width, state.table.layout.depth)

    yield LieInWait()
    men = [man for man in unplaced(state) if man.unit == unplaced(state)[0].unit]
    yield Deploy(tuple((man.id, anywhere()) for man in men))
    while men:
        with suppress(Refusal):
            yield line_the_track(state, men, zone(state).grown(-0.1).nearest(anywhere()))


def _order(state: Jungle, rng: Random) -> Command:
    card = state.card
    men, foes = state.men_of(card.unit), state.enemies(card.seat)
    some = rng.sample(men, rng.choice((1, rng.randint(1, len(men)), len(men))))
    heading, far, pace = rng.uniform(0, 360), rng.uniform(2, 25), rng.choice(list(state.numbers.paces))
    load = rng.choice(state.loads)
    pairs = [(man, nearest(man.at, foes or men)) for man in some]
    aims = tuple((man.id, foe.id) for man, foe in pairs)
    weights: dict[Command, float] = {
        Move(pace, tuple(Route(man.id, (man.at, snap(step(man.at, heading, far)))) for man in some)): 3,
        Move(pace, (Route(load.id, (load.at, snap(step(load.at, load.facing, far / 2))), load=True),)): 2,
        Move(pace, tuple(Route(man.id, (man.at, foe.at)) for man, foe in pairs), charge=True): 0.5,
        Declare(aims): 1,
        Fire(aims): 4,
        Reload(tuple(man.id for man in some)): 1,
        Hold(card.unit, Watch(rng.randrange(40), rng.random() < 0.5, rng.random() < 0.2)): 0.3,
    }
    return weighted_choice(weights, rng)
