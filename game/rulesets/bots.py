"""Lets a bot take a seat's decision."""

from collections.abc import Mapping
from random import Random

from game.rules.engine import Command
from game.rules.events import Event
from game.rules.match import Match
from game.rules.scenario.model import Scenario
from game.rules.seat import Seat
from game.rulesets import rule_set

BOTS = ("scripted", "tactician", "random")
"""The names of the bots that every rule set has."""


def decide(match: Match, bot: str) -> Command:
    """The command that a bot would give in the deciding seat. It knows only that seat's view."""
    view = Seat(match, match.deciding).view
    return rule_set(match.scenario.rules).bots[bot](view, Random(match.bot_seed()))


def let_bot_play(match: Match, bot: str) -> tuple[Event, ...]:
    """Has a bot take the next decision, and returns what came of it."""
    return match.submit(match.deciding, decide(match, bot))


def sample(scenario: Scenario, settings: Mapping[str, object]) -> Seat:
    """An onlooker's seat at a sample game, for pictures. Bots lay the table if the players would."""
    match = Match(scenario, settings, seed=1)
    while scenario.is_laid_in_play and match.deciding and not match.state.round:
        let_bot_play(match, "scripted")
    return Seat(match)
