"""What a rule set gives to the rest of the program."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from game.generating.generator import Generator
from game.presentation.looks import Prop
from game.presentation.objective_marks import MarkedGround, marked_ground
from game.presentation.objective_text import score_line, vp_status
from game.presentation.orders import Orders
from game.presentation.print_content import PrintContent, Topic
from game.presentation.roll_text import RollWords
from game.presentation.sheets import Banner, FaceUpCard, Sheet, Sign
from game.rules.corrections import FigureRules
from game.rules.distance import LengthUnit
from game.rules.engine import Command
from game.rules.gangs import GangRules
from game.rules.odds_query import Odds
from game.rules.scenario.model import Scenario
from game.rules.scenario.options import OptionValue
from game.rules.scenario.variations import Variations
from game.rulesets.bot import Bot


@dataclass(frozen=True)
class RuleSet:
    """Everything that the screens, the bots' runner and the game pack need from one game's rules."""

    id: str
    source: str
    """One line that credits the author of the rules."""
    scenario: type[Scenario]
    variations: type[Variations[Any]]
    generator: Generator
    unit: LengthUnit
    odds: Mapping[str, Callable[[Any, Mapping[str, str]], Odds]]
    """The tests of the `odds` command, given a rulebook. They raise a Refusal for a forbidden roll."""
    odds_chart: Callable[[Any, str, str], Topic]
    """The odds of a weapon in the hands of a rank, from a rulebook and their ids, for the editor."""
    concede: Callable[[str], Command]
    figure_rules: FigureRules
    """What the game master can correct about a figure."""
    roll_words: Mapping[str, RollWords]
    """The words for each kind of roll that real dice can make."""
    bots: Mapping[str, Bot]
    print_content: Callable[[Any, Mapping[str, OptionValue], Sequence[Any]], PrintContent]
    """The game pack's content, from a scenario, its options, and each state of an example set-up."""
    # The remaining functions take a seat's view.
    rules_sheet: Callable[[Any], Iterable[Topic]]
    """The rules of this game, with the charts of its own rulebook."""
    orders: Callable[[Any], Orders]
    sheet: Callable[[Any, int], Sheet]
    props: Callable[[Any], tuple[Prop, ...]]
    turn_order: Callable[[Any], tuple[str, ...]]
    goal_line: Callable[[Any, str | None], str]
    """What a side must do to win, and how near that is, in a line. An onlooker's side is None."""
    side_status: Callable[[Any, str], tuple[str, ...]] = vp_status
    """How a side is faring, as a few short lines for the roster."""
    score_text: Callable[[Any, str], str] = score_line
    """How a side came by its score, in a line for the end screen."""
    signs: Callable[[Any], tuple[Sign, ...]] = lambda _: ()
    marked_ground: Callable[[Any], tuple[MarkedGround, ...]] = marked_ground
    banners: Callable[[Any], tuple[Banner, ...]] = lambda _: ()
    face_up_card: Callable[[Any], FaceUpCard | None] = lambda _: None
    standing_order: Callable[[Any], Command | None] = lambda _: None
    """The command that hidden men follow in this decision, unless their player has asked to take it."""
    gangs: GangRules | None = None
    """How a campaign's gang is fielded, if it can be."""
    legend: tuple[tuple[str, str], ...] = ()
    """The help page's rows on how to give orders and read tokens."""
