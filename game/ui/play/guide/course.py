"""What the guided game teaches, as its file has it, and the game in which it is taught."""

from functools import cache, cached_property
from typing import Any

import yaml

from game.data import ASSETS
from game.host import Host
from game.rules.engine import Command
from game.rules.occupants import HUMAN, Occupant
from game.rules.values.fields import Section
from game.rulesets import RULE_SETS
from game.rulesets.ruleset import RuleSet
from game.storage import codec, scenario_file
from game.table.geometry import Point

FOLDER = ASSETS / "guide"
TABLE = FOLDER / "table.yaml"
ANYONE = "anyone"


class Lesson(Section):
    """One step of the guided game: its words, and the click that it asks for."""

    title: str
    text: str
    """The lesson's words, in which `{goal}` stands for what the player must now do to win."""
    topic: str = ""
    who: str = ""
    """The figure who is to do it, by his name or his side's id."""
    tool: str = ""
    """The id of the tool to use, if it is not the figure's first."""
    at: Point | None = None
    target: str = ""
    """Whom to use the tool on, named as `who` is, or `anyone`. The best odds are chosen."""
    odds: float = 0
    """The lowest odds that are worth taking."""
    towards: str = ""
    """Whom the figure should go one move nearer to, if he has another move left after it."""
    button: str = ""
    """The id of a button to click, in place of a tool."""
    finish: str = ""
    """The label of the button that ends the decision, if that is the one to click."""
    after: str = ""
    """The record tag of the order that the man must just have been given, for this advice to apply."""
    done: str = ""
    """The record tag of a command, or of a kind of event, that shows that the lesson is learnt."""


class Course(Section):
    """The guided game: its seat, seed and opening, and everything that the coach can say."""

    seat: str
    seed: int
    prologue: tuple[dict[str, Any], ...]
    """Commands, written as in a save, that are played with the game's dice before the player starts."""
    lessons: tuple[Lesson, ...]
    advice: tuple[Lesson, ...]
    waiting: Lesson
    acted: Lesson
    """What is said in place of a lesson while the selected man has already acted."""
    wounded: Lesson
    """What is said in place of advice the first time that a wounded man is selected."""
    rout: Lesson
    """What is said in place of advice once El Jefe's fall has sent the band off."""
    farewell: str
    """The last words of advice, on the end screen."""

    @cached_property
    def rules(self) -> RuleSet:
        return RULE_SETS[scenario_file.load(TABLE).rules]

    def is_taught_in(self, host: Host) -> bool:
        return host.is_game_of(scenario_file.load(TABLE), self.seed)

    def begin(self) -> Host:
        host = Host.start(scenario_file.load(TABLE), {}, {self.seat: Occupant(HUMAN)}, self.seed)
        for command in self.prologue:
            host.seat(host.deciding).submit(codec.decode(Command, command))
        return host


def read(name: str) -> Any:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return yaml.load((FOLDER / name).read_text(encoding="utf-8"), loader)


@cache
def course() -> Course:
    return Course.model_validate(read("course.yaml"))
