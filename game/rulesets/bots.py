"""Bots. Each is a pure function from its seat's view and a seed to a command."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any

from game.rules.engine import Command
from game.rules.match import Match
from game.rules.scenario.model import Scenario
from game.rulesets.camisards import bots as camisards
from game.rulesets.gold import bots as gold
from game.rulesets.jungle import bots as jungle

Bot = Callable[[Any, Random], Command]

BOTS: dict[str, dict[str, Bot]] = {
    "scripted": {"gold": gold.scripted, "jungle": jungle.scripted, "camisards": camisards.scripted},
    "tactician": {"gold": gold.tactician, "jungle": jungle.tactician, "camisards": camisards.tactician},
    "random": {"gold": gold.random, "jungle": jungle.random, "camisards": camisards.random},
}
"""By name, then by rule set."""


def decide(match: Match, bot: str) -> Command:
    """What a bot would do in the deciding seat."""
    return BOTS[bot][match.rules.id](match.state.view(match.seat), Random(match.bot_seed()))


def sample(scenario: Scenario, settings: Mapping[str, object]) -> Match:
    """A game to make a picture of. Where the players lay the table, bots have laid it."""
    match = Match(scenario, settings, seed=1)
    while scenario.is_laid_in_play and match.seat and not match.state.round:
        match.submit(decide(match, "scripted"))
    return match
