"""Orders of every kind, made up blindly. Many are illegal; the last never is."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random

from game.errors import Refusal
from game.rules.core.engine import Command
from game.rules.jungle.cards import EndCard
from game.rules.jungle.deployment import Deploy, LieInWait, unplaced, zone
from game.rules.jungle.ground import nearest
from game.rules.jungle.hiding import Hold
from game.rules.jungle.movement import Move, Route
from game.rules.jungle.paces import PACES
from game.rules.jungle.plans.ambushing import line_the_track
from game.rules.jungle.shooting import Declare, Fire, Reload
from game.rules.jungle.state import Deploying, Jungle, Watch
from game.table.geometry import Point, snap, step

TRIES = 5


def guesses(state: Jungle, rng: Random) -> Iterator[Command]:
    if isinstance(state.decision, Deploying):
        yield from _places(state, rng)
        return
    yield from (_order(state, rng) for _ in range(TRIES))
    yield EndCard()


def _places(state: Jungle, rng: Random) -> Iterator[Command]:
    layout = state.table.layout

    def anywhere() -> Point:
        return snap((rng.uniform(0, layout.width), rng.uniform(0, layout.depth)))

    yield LieInWait()
    men = [man for man in unplaced(state) if man.unit == unplaced(state)[0].unit]
    yield Deploy(tuple((man.id, anywhere()) for man in men))
    while men:
        with suppress(Refusal):
            yield line_the_track(state, men, zone(state).grown(-0.1).nearest(anywhere()))


def _order(state: Jungle, rng: Random) -> Command:
    card = state.card
    men, foes = state.men(card.unit), state.enemies(card.seat)
    some = rng.sample(men, rng.choice((1, rng.randint(1, len(men)), len(men))))
    heading, far, pace = rng.uniform(0, 360), rng.uniform(2, 25), rng.choice(list(PACES))
    load = rng.choice(state.loads)
    marks = [(man, nearest(man.at, foes or men)) for man in some]
    aims = tuple((man.id, foe.id) for man, foe in marks)
    odds: dict[Command, float] = {
        Move(pace, tuple(Route(man.id, (man.at, snap(step(man.at, heading, far)))) for man in some)): 3,
        Move(pace, (Route(load.id, (load.at, snap(step(load.at, load.facing, far / 2))), load=True),)): 2,
        Move(pace, tuple(Route(man.id, (man.at, foe.at)) for man, foe in marks), charge=True): 0.5,
        Declare(aims): 1,
        Fire(aims): 4,
        Reload(tuple(man.id for man in some)): 1,
        Hold(card.unit, rng.choice((None, Watch(rng.randrange(40), rng.random() < 0.5)))): 0.3,
    }
    return rng.choices(list(odds), list(odds.values()))[0]
