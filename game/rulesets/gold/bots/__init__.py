"""The bots for gold. Each is a list of sources of candidate orders, which are tried in turn."""

from collections.abc import Iterator
from functools import partial
from random import Random

from game.rules.engine import Command
from game.rulesets.bot import Bot, Memory
from game.rulesets.gold.bots import missions, objectives, stealth, tactics, team, tricks
from game.rulesets.gold.bots.band import orders as band
from game.rulesets.gold.bots.intents import intent
from game.rulesets.gold.bots.random_orders import guesses
from game.rulesets.gold.bots.turn_order import order
from game.rulesets.gold.rules.state import BAND, Gold, Man
from game.rulesets.random_bots import random_bot


def _script(state: Gold, man: Man, rng: Random) -> Iterator[Command]:
    return band.candidates(state, man) if man.side == BAND else team.candidates(state, man, rng)


def _tactician(state: Gold, rng: Random, memory: Memory) -> Command:
    sources = (
        band.on_guard,
        stealth.candidates,
        missions.tactician,
        objectives.candidates,
        tactics.candidates,
        _script,
    )
    return tactics.turn_about(state) or order(sources, state, rng, memory)


BOTS = {
    "scripted": Bot(
        partial(
            order, (band.on_guard, stealth.candidates, missions.scripted, objectives.candidates, _script)
        ),
        intent,
    ),
    "tactician": Bot(_tactician, intent),
    "random": random_bot(guesses),
    "camper": Bot(partial(order, (tricks.camp,))),
    "hider": Bot(partial(order, (tricks.hide,))),
    "rusher": Bot(partial(order, (tricks.rush,))),
}
