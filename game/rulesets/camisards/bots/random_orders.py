"""The random bot's blind guesses at orders of every kind. Many are illegal, but the last never is."""

from collections.abc import Iterator
from functools import partial
from random import Random

from game.rules.engine import Command
from game.rulesets.camisards.bots import set_up
from game.rulesets.camisards.bots.deployment import deploy
from game.rulesets.camisards.rules.arson import Burn
from game.rulesets.camisards.rules.combat import SetAgainst
from game.rulesets.camisards.rules.escorting import Haul, Lead
from game.rulesets.camisards.rules.movement import Dismount, Move, Route
from game.rulesets.camisards.rules.set_up.deployment import Deploy, Deploying
from game.rulesets.camisards.rules.set_up.scenery import Lay, Pass
from game.rulesets.camisards.rules.set_up.scenery_pieces import SIZES, SceneryPiece
from game.rulesets.camisards.rules.set_up.step_kinds import TakeEdge, TakeOrder
from game.rulesets.camisards.rules.shooting import Fire
from game.rulesets.camisards.rules.state import Camisards, Moving, Shooting, Splitting
from game.rulesets.camisards.rules.turn import EndPhase
from game.rulesets.random_bots import random_spot, weighted_choice
from game.table.edges import EDGES
from game.table.geometry import snap, step, towards

TRIES = 12


def guesses(state: Camisards, rng: Random) -> Iterator[Command]:
    now = state.decision
    assert now
    if isinstance(now, Moving | Shooting | Splitting):
        yield from (_order(state, now.seat, rng) for _ in range(TRIES if state.men(now.seat) else 0))
        yield EndPhase()
        return
    anywhere = partial(random_spot, rng, state.table.layout.width, state.table.layout.depth)

    for _ in range(3):
        yield TakeEdge(rng.choice(EDGES))
        yield TakeOrder(rng.random() < 0.5)
        yield Lay((SceneryPiece(rng.choice(list(SIZES)), anywhere(), rng.randrange(180)),))
        yield Deploy(tuple((man.id, anywhere()) for man in state.waiting(now.seat)[:1]))
    yield Pass()
    # Blind guesses would be long in finding a legal force, or a small zone.
    yield deploy(state, now, rng) if isinstance(now, Deploying) else set_up.order(state, rng)


def _order(state: Camisards, side: str, rng: Random) -> Command:
    man, foe = rng.choice(state.men(side)), rng.choice(state.enemies(side) or state.standing)
    spot = snap(step(man.at, rng.uniform(0, 360), rng.uniform(1, 25)))
    beside = snap(towards(foe.at, man.at, foe.radius + man.radius + 0.1))
    weights: dict[Command, float] = {
        Fire(((man.id, foe.id),)): 6,
        Burn(man.id): 1,
        SetAgainst(man.id, foe.id): 0.1,
    }
    if isinstance(state.decision, Moving):
        start = state.convoy.at if state.convoy else man.at
        weights = {
            Move((Route(man.id, (man.at, spot)),)): 4,
            Move((Route(man.id, (man.at, snap(towards(man.at, foe.at, rng.uniform(1, 25))))),)): 4,
            Move((Route(man.id, (man.at, beside), foe.id),)): 2,
            Move((), (man.id,)): 1,
            Dismount(man.id): 0.2,
            Haul((start, snap(step(start, rng.uniform(0, 360), 10)))): 0.5,
            Lead(man.id, rng.randrange(6), (man.at, spot)): 0.5,
        }
    return weighted_choice(weights, rng)
