"""What a rule set gives to the rest of the program."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from game.presentation.looks import Prop
from game.presentation.orders import Orders
from game.presentation.print_content import Kit
from game.presentation.sheets import Banner, Deal, Sheet, Sign
from game.rules.distance import LengthUnit
from game.rules.engine import Command
from game.rules.odds_query import Odds
from game.rules.scenario.model import Scenario
from game.rules.scenario.options import Value
from game.table.sight import Foliage

Bot = Callable[[Any, Random], Command]
"""A pure function from a seat's view and a random generator to a command."""


@dataclass(frozen=True)
class RuleSet:
    id: str
    source: str
    """Whose rules these are, in a line."""
    scenario: type[Scenario]
    unit: LengthUnit
    foot_radius: float
    foliage: Foliage
    odds: Mapping[str, Callable[[Mapping[str, str]], Odds]]
    """The tests of the `odds` command. They raise a Refusal for a roll that the rules forbid."""
    concede: Callable[[str], Command]
    bots: Mapping[str, Bot]
    kit: Callable[[Any, Mapping[str, Value], Sequence[Any]], Kit]
    """For a real table: from a scenario, its options, and the states of an example set-up, in order."""
    # The rest take a seat's view.
    orders: Callable[[Any], Orders]
    sheet: Callable[[Any, int], Sheet]
    props: Callable[[Any], tuple[Prop, ...]]
    turn_order: Callable[[Any], tuple[str, ...]]
    status: Callable[[Any, str | None], str]
    """What a side must do to win, and how near that is, in a line. An onlooker's side is None."""
    standing: Callable[[Any, str], tuple[str, ...]] = lambda _, side: ()
    """How a side is faring, in a few words to a line."""
    reckoning: Callable[[Any, str], str] = lambda _, side: ""
    """How a side came by its score, in a line for the end screen."""
    signs: Callable[[Any], tuple[Sign, ...]] = lambda _: ()
    banners: Callable[[Any], tuple[Banner, ...]] = lambda _: ()
    deal: Callable[[Any], Deal | None] = lambda _: None
    legend: tuple[tuple[str, str], ...] = ()
    """How to give its orders and read its tokens, for the help page."""
