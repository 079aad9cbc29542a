"""The random bot's blind guesses at orders of every kind. Many are illegal, but the last never is."""

from collections.abc import Iterator
from random import Random

from game.rules.engine import Command
from game.rulesets.gold.rules.activation import Face, ready, turn_of
from game.rulesets.gold.rules.brawl import Brawl
from game.rulesets.gold.rules.deployment import Deploy, Deploying, waiting, zone
from game.rulesets.gold.rules.dynamite import Throw
from game.rulesets.gold.rules.fire_table import Mode
from game.rulesets.gold.rules.gates import WorkGate
from game.rulesets.gold.rules.horses import Dismount, Mount, Pull
from game.rulesets.gold.rules.movement import Climb, Move
from game.rulesets.gold.rules.shooting import Shoot, Unjam
from game.rulesets.gold.rules.state import IN_CM, Gold, Man
from game.rulesets.gold.rules.terrain import allowance, walker
from game.rulesets.gold.rules.truces import Answering, AnswerTruce, OfferTruce
from game.rulesets.gold.rules.turn import EndTurn
from game.rulesets.random_bots import random_spot, weighted_choice
from game.table.geometry import snap, step

TRIES = 30


def guesses(state: Gold, rng: Random) -> Iterator[Command]:
    if isinstance(state.decision, Deploying):
        yield from _places(state, rng.choice(waiting(state, state.decision.seat)), rng)
        return
    if isinstance(state.decision, Answering):
        yield AnswerTruce(rng.random() < 0.5)
        return
    active = turn_of(state).active
    men = [state.figures[active.figure]] if active and active.actions else ready(state)
    if men:
        man = rng.choice(men)
        yield from (_order(state, man, rng) for _ in range(TRIES))
    yield EndTurn()


def _places(state: Gold, man: Man, rng: Random) -> Iterator[Command]:
    region, _ = zone(state, man)
    left, top, right, bottom = region.bounds
    for _ in range(TRIES):
        yield Deploy(man.id, random_spot(rng, right, bottom, left, top))
    yield Deploy(man.id, walker(state, man).room_in(region, (left, top)) or man.at)


def _order(state: Gold, man: Man, rng: Random) -> Command:
    spot = snap(step(man.at, rng.uniform(0, 360), rng.uniform(1, allowance(state, man))))
    near = sorted(state.enemies(man.side), key=lambda enemy: IN_CM.between(man.base, enemy.base))[:4] or [man]
    gun, mode = rng.randrange(len(man.weapons) or 1), rng.choice(list(Mode))
    shoot = Shoot(man.id, gun, mode, tuple(rng.choice(near).id for _ in range(mode.shots)))
    weights: dict[Command, float] = {
        Move(man.id, (man.at, spot)): 4,
        shoot: 8,
        Brawl(man.id, near[0].id): 2,
        Unjam(man.id, gun): 2,
        Throw(man.id, spot): 0.5,
        Climb(man.id, spot): 1,
        Mount(man.id, rng.randrange(len(state.horses) or 1)): 1,
        Dismount(man.id): 0.3,
        WorkGate(man.id, rng.choice([*state.table.layout.gates] or [0])): 1,
        Pull(man.id, (state.cart.at if state.cart else man.at, spot)): 1,
        Face(man.id, spot): 0.2,
        OfferTruce(near[0].side): 0.1,
    }
    return weighted_choice(weights, rng)
