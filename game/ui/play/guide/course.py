"""What a rule set's guided game teaches, as its file has it, and the game in which it is taught."""

from functools import cache, cached_property
from typing import Any

import yaml
from pydantic import Field

from game.data import ASSETS
from game.host import Host
from game.rules.engine import Command
from game.rules.occupants import HUMAN, Occupant
from game.rules.scenario.model import Scenario
from game.rules.values.fields import Section
from game.storage import codec, scenario_file
from game.table.geometry import Point
from game.ui.play.guide.patterns import Pattern

FOLDER = ASSETS / "guide"


class Lesson(Section):
    """One thing that the coach says, and the click that it asks for."""

    title: str
    text: str
    """The words. `{goal}` stands for what wins the game, and `{numbers.KEY}` for a number of the rulebook."""
    topic: str = ""
    done: Pattern | None = None
    """A command or event that shows that the lesson is learnt. A remark is due when this first happens."""

    during: Pattern = Field(default_factory=dict)
    """The decisions at which the lesson may be given."""
    after: Pattern | None = None
    """The order that must just have been given to the man."""
    who: Pattern = Field(default_factory=dict)
    """The figures who may do it. A figure who is in a group does it with his group."""
    acted: bool = False
    """Whether it is for a man who has no action left."""

    tool: str = ""
    """The id of the tool to use, if it is not the first."""
    pace: str = ""
    """The setting of the tool's dial. Without it the player's own will do, or else the usual one."""
    at: tuple[Point, ...] = ()
    """Places to use the tool on. The first that will do is chosen."""
    prop: Pattern | None = None
    """Props to use the tool on, such as a horse."""
    target: Pattern | None = None
    """Enemies to use the tool on. The best odds are chosen."""
    towards: Pattern | None = None
    """Enemies to go nearer to."""
    stride: float = 0
    """How many centimetres nearer to go. Without it a man makes one move, if he has another left after it."""
    odds: float = 0
    """The lowest odds that are worth taking."""
    shows: tuple[str, ...] = ()
    """Regular expressions that the order's preview must all match, so that the words are true of it."""

    button: str = ""
    """The id of a button to click, in place of a tool."""
    finish: str = ""
    """The label of the button that ends the decision, to be clicked once everyone has acted."""

    def __hash__(self) -> int:
        return hash(self.title)


class Course(Section):
    """A guided game: its seat, seed and opening, and everything that the coach can say."""

    rules: str
    seat: str
    seed: int
    prologue: tuple[dict[str, Any], ...]
    """Commands, written as in a save, that are played with the game's dice before the player starts."""
    finish: Pattern
    """The command that ends a decision. It is no sign of a remark read, as the game may give it unasked."""
    topics: tuple[str, ...]
    """The topics of the lessons and remarks, in the order in which the panel lists them."""
    remarks: tuple[Lesson, ...]
    """What is said once, when something first happens. It asks for no order, and goes before lessons."""
    lessons: tuple[Lesson, ...]
    advice: tuple[Lesson, ...]
    """What is said when there is no lesson to give. The last must be possible at any decision."""
    waiting: Lesson
    acted: Lesson | None = None
    """What is said in place of a lesson while the selected man has already acted."""
    farewell: str
    """The last words of advice, on the end screen."""

    @cached_property
    def table(self) -> Scenario:
        return scenario_file.load(FOLDER / self.rules / "table.yaml")

    @cached_property
    def opening(self) -> tuple[Command, ...]:
        """The commands of the prologue."""
        return tuple(codec.decode(Command, command) for command in self.prologue)

    def begin(self) -> Host:
        host = Host.start(self.table, {}, {self.seat: Occupant(HUMAN)}, self.seed)
        for command in self.opening:
            host.seat(host.deciding).submit(command)
        return host


def read(name: str) -> Any:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return yaml.load((FOLDER / name).read_text(encoding="utf-8"), loader)


@cache
def course(rules: str) -> Course:
    return Course.model_validate({"rules": rules, **read(f"{rules}/course.yaml")})


def course_taught_in(host: Host) -> Course | None:
    """The course of a guided game, whether it is new or resumed. Any other game has none."""
    if not (FOLDER / host.rules.id).is_dir():
        return None
    found = course(host.rules.id)
    return found if host.is_game_of(found.table, found.seed) else None
