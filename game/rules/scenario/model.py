"""The part of a scenario file that every rule set shares."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, model_validator

from game.rules.dice import Dice
from game.rules.distance import TAPES, LengthUnit
from game.rules.engine import Play
from game.rules.goal import Goal, Objective, Turns
from game.rules.objectives.kinds import AnyObjective, Rout
from game.rules.rulebook import Rulebook
from game.rules.scenario.house_rules import resolve
from game.rules.scenario.options import BadOption, Option, OptionValue, ineffective
from game.rules.scenario.terrain import BuildingSpec, GateSpec, PieceSpec
from game.rules.scenario.terrain_checks import overlapping_houses
from game.rules.state import Side, State
from game.rules.values.fields import KeyPath, Name, Problem, Section, Span, one_of
from game.rules.values.lengths import unit_of
from game.rules.values.spelling import spelt
from game.table.geometry import Disc
from game.table.layout import Layout, Table
from game.table.pieces import SETTINGS, Piece
from game.table.regions import Region

FORMAT = 1


class TableSpec(Section):
    width: Span
    depth: Span
    setting: Annotated[str, one_of("setting", SETTINGS)] | None = None
    units: Annotated[str, one_of("unit", tuple(TAPES))] | None = None

    @model_validator(mode="before")
    @classmethod
    def _note_the_unit(cls, data: Any) -> Any:
        """A size is read as centimetres, so the unit in which it was written is kept beside it."""
        unit = unit_of(data.get("width")) if isinstance(data, dict) and not data.get("units") else None
        return data | {"units": unit} if unit else data

    @property
    def tape(self) -> LengthUnit:
        """The unit in which its owner measures the real table."""
        return TAPES[self.units or "cm"]


class Scenario(Section):
    """A scenario file. Each rule set adds its own sections, and says how a game starts from them."""

    revision: ClassVar[int]
    """The revision of the rules. It is raised whenever the same commands and dice could give another game."""
    usual_setting: ClassVar[str] = "desert"
    printed: ClassVar[Rulebook[Any, Any, Any]]
    usual_objectives: ClassVar[tuple[Objective, ...]] = (Rout(),)

    format: int
    title: Name
    rules: str
    briefing: str = ""
    table: TableSpec
    terrain: Annotated[tuple[PieceSpec, ...], Field(max_length=2000)] = ()
    options: Annotated[dict[str, str | int | bool], Field(max_length=100)] = Field(default_factory=dict)
    house_rules: Any = None
    weapons: dict[str, Any] = Field(default_factory=dict)
    ranks: dict[str, Any] = Field(default_factory=dict)
    turns: Turns | None = None
    objectives: Annotated[tuple[AnyObjective, ...], Field(max_length=40)] = ()

    def goal(self, chosen: Mapping[str, OptionValue]) -> Goal:
        """The objectives that are played with some options, or else the rule set's usual ones."""
        sides = ["", *(side.id for side in self.sides_in_play(chosen))]
        played = (each for each in self.written_objectives if each.holds(chosen) and each.side in sides)
        return Goal(tuple(played) or self.usual_objectives, self.turns)

    @cached_property
    def written_objectives(self) -> tuple[Objective, ...]:
        """The file's objectives, with each side and figure spelt as it is where it is declared."""
        names = self.figure_names() if self.objectives else {}
        known = {"side": list(names), "figure": [name for side in names.values() for name in side]}

        def respelt(objective: Objective) -> dict[str, Any]:
            return {key: spelt(word, known[key]) for key in known if (word := getattr(objective, key, None))}

        return tuple(replace(objective, **respelt(objective)) for objective in self.objectives)

    def figure_names(self) -> dict[str, list[str]]:
        """The names of each side's figures, with the rule set's usual options."""
        raise NotImplementedError

    def force_points(self, settings: Mapping[str, object]) -> dict[str, int]:
        """What each side in play is worth, in points."""
        raise NotImplementedError

    def implied_zones(self) -> Iterator[tuple[KeyPath, str, Region]]:
        """The zones that the file implies and does not draw, each with its place there and a label."""
        raise NotImplementedError

    def part_points(self) -> dict[KeyPath, int]:
        """The points of each part of the file that has any, such as a side or a figure."""
        raise NotImplementedError

    @cached_property
    def rulebook(self) -> Rulebook[Any, Any, Any]:
        """The printed rulebook, with the scenario's changes."""
        return resolve(self.printed, self.weapons, self.ranks, self.house_rules)[0]

    def with_rulebook(self, rulebook: Rulebook[Any, Any, Any]) -> Self:
        """The scenario with the rulebook that a saved game was played by."""
        if vars(self).get("rulebook") is rulebook:
            return self
        copy = self.model_copy()
        vars(copy)["rulebook"] = rulebook
        return copy

    @cached_property
    def starting_table(self) -> Table:
        """The table as the game begins."""
        pieces = (*(spec.piece() for spec in self.terrain), *self.markers())
        shut = tuple(i for i, spec in enumerate(self.terrain) if isinstance(spec, GateSpec) and not spec.open)
        setting = self.table.setting or self.usual_setting
        return Table(Layout(self.table.width, self.table.depth, pieces, setting), shut)

    @property
    def is_laid_in_play(self) -> bool:
        """Whether there is little to see until the players have set the table up."""
        return False

    def markers(self) -> tuple[Piece, ...]:
        """Pieces that the rule set's own sections add to the table."""
        return ()

    def carts(self) -> tuple[Disc, ...]:
        """The carts that start on the table. They give low cover, and are not terrain."""
        return ()

    def problems(self) -> Iterator[Problem]:
        """The faults that make a well-formed file unplayable."""
        yield from resolve(self.printed, self.weapons, self.ranks, self.house_rules)[1]
        for index, spec in enumerate(self.terrain):
            if not any(self.starting_table.layout.holds(point) for point in spec.line):
                size = f"{self.table.width:g} x {self.table.depth:g} cm"
                yield ("terrain", index), f"this {spec.kind} lies off the table, which is {size}"
            if isinstance(spec, BuildingSpec):
                yield from ((("terrain", index, *where), why) for where, why in spec.stray_openings())

    def warnings(self) -> Iterator[Problem]:
        """The faults that spoil a game but let it start. Call it only if there are no `problems`."""
        yield from ((("options", key), why) for key, why in ineffective(self.options, self.choices({})))
        yield from overlapping_houses(self.terrain)
        if self.turns and getattr(self.house_rules, "last_round", None):
            yield ("house_rules", "last_round"), "this has no effect, as 'turns' is given; remove it"

    def bad_options(self) -> Iterator[Problem]:
        """The faults in the file's options. Each bad one is set aside in turn, so that it hides no other."""
        try:
            self.choices({})
        except BadOption as error:
            yield ("options", error.key), str(error)
            rest = {key: value for key, value in self.options.items() if key != error.key}
            yield from self.model_copy(update={"options": rest}).bad_options()

    def choices(self, settings: Mapping[str, object]) -> tuple[Option, ...]:
        """Every option, with the value that `settings`, the file or the rules give it. Raises BadInput."""
        raise NotImplementedError

    def chosen(self, settings: Mapping[str, object]) -> dict[str, OptionValue]:
        """The value of every option, by its key."""
        return {option.key: option.value for option in self.choices(settings)}

    def resumed(self, settings: Mapping[str, object], set_up: State[Any]) -> dict[str, OptionValue]:
        """The options of a game that is resumed from its record, which begins with the state `set_up`."""
        return self.chosen(settings)

    def sides_in_play(self, settings: Mapping[str, object]) -> tuple[Side, ...]:
        raise NotImplementedError

    def start(self, settings: Mapping[str, object], dice: Dice) -> State[Any]:
        raise NotImplementedError

    def settle(self, play: Play[Any]) -> None:
        """Ends the game if it is won, and drops decisions that no longer stand. It runs after every step."""
        raise NotImplementedError


def check_settings(*games: tuple[Scenario, Mapping[str, object]]) -> None:
    """Raises BadOption for a setting that a user gave, if it has an effect in none of the games that have it.

    `choices` accepts such a setting, as a save stores every option's value.
    """
    ignored: dict[tuple[str, object], list[str]] = {}
    for scenario, settings in games:
        found = dict(ineffective(settings, scenario.choices(settings)))
        for key, value in settings.items():
            ignored.setdefault((key, value), []).append(found.get(key, ""))
    for (key, _), reasons in ignored.items():
        if all(reasons):
            raise BadOption(reasons[0], key)
