"""A scenario of the Camisards war: its sections, its options, and the game that it starts."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import product
from typing import Annotated, Any, ClassVar

from pydantic import Field, ValidationInfo, field_validator

from game.rules.dice import Dice
from game.rules.engine import Play
from game.rules.scenario.fields import KeyPath, Name, Problem, Section, one_of
from game.rules.scenario.model import Scenario
from game.rules.scenario.options import Option, OptionChooser, OptionValue
from game.rules.scenario.spelling import folded, spelt
from game.rules.state import Side
from game.rulesets.camisards.rules import victory
from game.rulesets.camisards.rules.army_lists import LISTS
from game.rulesets.camisards.rules.clause_kinds import (
    EDGES,
    C,
    Clause,
    Objective,
    Sentinels,
    Special,
    Terms,
    Turn,
)
from game.rulesets.camisards.rules.set_up.muster import Mustering
from game.rulesets.camisards.rules.set_up.step_kinds import SHARES, AnyStep, PlaceScenery
from game.rulesets.camisards.rules.state import Camisards, Group
from game.rulesets.camisards.rules.turn import NewTurn
from game.rulesets.camisards.scenario.validation.deadlines import Deadlines
from game.rulesets.camisards.scenario.validation.set_up_order import ROLES, faults
from game.rulesets.camisards.scenario.validation.table_room import doors_and_houses, hemmed_in
from game.rulesets.camisards.scenario.validation.unused_keys import unused
from game.table.enlarging import enlarged

COLOURS = {"camisards": 0, "militia": 1, "royal": 2, "english": 7}
SPARE_COLOUR = 5
TABLE_SIZES = range(100, 241, 10)
Id = Annotated[str, Field(pattern=r"^[\w-]+$", max_length=40)]
Limit = Annotated[int, Field(ge=200, le=1000, multiple_of=50)]


class Party(Section):
    id: Id
    name: Name
    lists: Annotated[
        tuple[Annotated[str, one_of("army list", LISTS)], ...], Field(min_length=1, max_length=2)
    ]
    """The army lists that the side may draw on. The ready-made force is from the first."""
    edge: Annotated[str, one_of("edge", EDGES)] | None = None


class PointsRange(Section):
    usual: Limit = 300
    least: Limit = 200
    most: Limit = 1000


class CamisardsScenario(Scenario):
    """A scenario file for the Camisards war."""

    revision: ClassVar[int] = 2
    usual_setting: ClassVar[str] = "cevennes"

    sides: Annotated[tuple[Party, ...], Field(min_length=2, max_length=2)]
    points: PointsRange = PointsRange()
    turns: Turn | None = None
    variants: Annotated[dict[Id, Name], Field(max_length=4)] = Field(default_factory=dict)
    """Options that turn clauses on and off, each with a line about it."""
    set_up: Annotated[tuple[AnyStep, ...], Field(min_length=1, max_length=40)]
    special: Annotated[tuple[Special, ...], Field(max_length=40)] = ()
    objectives: Annotated[tuple[Objective, ...], Field(min_length=1, max_length=40)]

    @field_validator("set_up", mode="before")
    @classmethod
    def _shares_in_any_case(cls, steps: Any) -> Any:
        def shares(step: dict[str, Any]) -> dict[str, str]:
            return {key: spelt(str(step[key]), SHARES) for key in ("exactly", "at_most") if step.get(key)}

        if not isinstance(steps, list):
            return steps
        return [step | shares(step) if isinstance(step, dict) else step for step in steps]

    @field_validator("set_up", "special", "objectives")
    @classmethod
    def _spelt_as_declared(cls, clauses: tuple[C, ...], info: ValidationInfo) -> tuple[C, ...]:
        """Corrects the case of the sides and variants that clauses name."""
        sides = [party.id for party in info.data.get("sides", ())] + [w for ws in ROLES.values() for w in ws]
        variants = info.data.get("variants", ())
        known = {"side": sides, "when": variants, "unless": variants}

        def names(clause: C) -> dict[str, Any]:
            return {key: spelt(getattr(clause, key), known[key]) for key in known if hasattr(clause, key)}

        return tuple(replace(clause, **names(clause)) for clause in clauses)

    @property
    def is_laid_in_play(self) -> bool:
        return True

    def choices(self, settings: Mapping[str, object]) -> tuple[Option, ...]:
        chooser, points, width = (
            OptionChooser({**self.options, **settings}),
            self.points,
            round(self.table.width),
        )
        limits = range(points.least, points.most + 1, 50)
        chooser.choose("points", "Points", limits, points.usual, "For each side.")
        sizes = sorted({width, *(size for size in TABLE_SIZES if size > width or not self.terrain)})
        chooser.choose("table_size", "Table size", sizes, width, "Its width in centimetres.")
        chooser.choose("night", "Night", (False, True), False, "Sight is 12 paces, and 6 through woods.")
        for key, about in self.variants.items():
            chooser.choose(key, key.replace("_", " ").capitalize(), (False, True), False, about)
        if any(isinstance(clause, Sentinels) for clause in self.special):
            about = "Half: seeing most foes. Exposed: any one."
            chooser.choose("alarm", "Alarm", ("half", "exposed"), "half", about)
        chosen = {option.key: option.value for option in chooser.options}
        clauses = self._clauses(chosen)
        if "alarm" in chosen and not any(isinstance(clause, Sentinels) for clause in clauses):
            chooser.rule_out("alarm", f"there are no sentinels {self._without_sentinels(chosen)}")
        for key in self.variants:
            if self._clauses(chosen | {key: not chosen[key]}) == clauses:
                # It stays on offer, as another variant may give it an effect.
                chooser.amend(key, no_effect="it turns no step, special rule or objective on or off")
        return chooser.done()

    def sides_in_play(self, settings: Mapping[str, object]) -> tuple[Side, ...]:
        one, other = self.sides
        first, second = COLOURS[one.lists[0]], COLOURS[other.lists[0]]
        second = SPARE_COLOUR if second == first else second
        return Side(one.id, one.name, first), Side(other.id, other.name, second)

    def start(self, settings: Mapping[str, object], dice: Dice) -> Camisards:
        chosen = self.chosen(settings)
        more, exposed = int(chosen["table_size"]) - round(self.table.width), chosen.get("alarm") == "exposed"
        steps = self._steps(chosen)
        clauses = *_in_force(self.special, chosen), *_in_force(self.objectives, chosen)
        return Camisards(
            replace(
                self.starting_table,
                layout=enlarged(self.starting_table.layout, more),
                night=bool(chosen["night"]),
            ),
            self.sides_in_play(settings),
            (),
            (*(Mustering(party.id) for party in self.sides), *steps, NewTurn()),
            terms=Terms(int(chosen["points"]), self.turns, clauses, exposed, more / 2),
            groups=tuple(Group(party.id, party.lists, party.edge) for party in self.sides),
        )

    def settle(self, play: Play[Any]) -> None:
        victory.settle(play)

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        found = list(self._in_the_options()) or list(self.bad_options())
        clauses = self._located_clauses()
        edges = {party.id: party.edge for party in self.sides}
        found += faults(self.starting_table.layout, edges, clauses, self.variants, bool(self.turns))
        yield from found
        if not any(where[0] in ("points", "variants", "sides") for where, _ in found):
            blamed = {where[:2] for where, _ in found}
            sound = {key: value for key, value in self.options.items() if ("options", key) not in blamed}
            state = self.model_copy(update={"options": sound}).start({}, Dice(0))
            yield from hemmed_in(state, [each for each in clauses if each[0] not in blamed])

    def _steps(self, chosen: Mapping[str, OptionValue]) -> list[AnyStep]:
        steps = _in_force(self.set_up, chosen)
        return [step for step in steps if not (self.terrain and isinstance(step, PlaceScenery))]

    def _clauses(self, chosen: Mapping[str, OptionValue]) -> list[Clause]:
        """Every step, special rule and objective that is played with these options."""
        return [*self._steps(chosen), *_in_force(self.special, chosen), *_in_force(self.objectives, chosen)]

    def _without_sentinels(self, chosen: Mapping[str, OptionValue]) -> str:
        """Names the variant that keeps the sentinels out of the game."""
        watch = next(clause for clause in self.special if isinstance(clause, Sentinels))
        return f"while {watch.unless} is on" if chosen.get(watch.unless) else f"unless {watch.when} is on"

    def warnings(self) -> Iterator[Problem]:
        yield from super().warnings()
        state, clauses = self.start({}, Dice(0)), self._located_clauses()
        yield from doors_and_houses(state, clauses)
        yield from unused(clauses, self.variants, self.turns, bool(self.terrain))
        deadlines, missed = Deadlines(state), dict[KeyPath, str]()
        for flags in product((True, False), repeat=len(self.variants)):
            chosen = dict(zip(self.variants, flags, strict=True))
            missed.update(deadlines.missed([each for each in clauses if each[1].holds(chosen)]))
        yield from missed.items()

    def _located_clauses(self) -> list[tuple[KeyPath, Clause]]:
        parts = "set_up", "special", "objectives"
        return [((part, index), clause) for part in parts for index, clause in enumerate(getattr(self, part))]

    def _in_the_options(self) -> Iterator[Problem]:
        if not self.points.least <= self.points.usual <= self.points.most:
            yield ("points",), "'usual' must lie between 'least' and 'most'"
        for name in self.variants:
            if folded(name) in map(folded, ("points", "table_size", "night", "alarm")):
                yield ("variants", name), f"the name {name!r} is taken; give this variant another"


def _in_force(clauses: Iterable[C], chosen: Mapping[str, OptionValue]) -> list[C]:
    return [clause for clause in clauses if clause.holds(chosen)]
