"""A scenario of the Camisards war: its sections, its options, and the game that it starts."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import product
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, field_validator, model_validator

from game.rules.dice import Dice
from game.rules.engine import Play
from game.rules.goal import Clause, Goal, Objective
from game.rules.objectives.civilians import civilians_of
from game.rules.objectives.kinds import Evacuation, HoldZone, ZoneToHold
from game.rules.scenario.house_rules import MOST_ROWS, RowId, resolve
from game.rules.scenario.model import Scenario
from game.rules.scenario.options import Option, OptionChooser, OptionValue, handicap_key
from game.rules.state import Side
from game.rules.values.fields import KeyPath, Name, Problem
from game.rules.values.spelling import folded, spelt
from game.rulesets.camisards.rules import victory
from game.rulesets.camisards.rules.army_lists import can_muster, ready_made
from game.rulesets.camisards.rules.charts import PRINTED, CamisardsRulebook
from game.rulesets.camisards.rules.clause_kinds import ANYWHERE, C, Sentinels, Special, Terms, Ward
from game.rulesets.camisards.rules.set_up.muster import Mustering
from game.rulesets.camisards.rules.set_up.names import man_name
from game.rulesets.camisards.rules.set_up.step_kinds import SHARES, AnyStep, PlaceScenery
from game.rulesets.camisards.rules.set_up.zones import ground_of
from game.rulesets.camisards.rules.state import Camisards, Group
from game.rulesets.camisards.rules.terrain import the_house
from game.rulesets.camisards.rules.turn import NewTurn
from game.rulesets.camisards.scenario.sections import HouseRules, Id, Party, PointsRange, RankSpec, WeaponSpec
from game.rulesets.camisards.scenario.validation.deadlines import Deadlines
from game.rulesets.camisards.scenario.validation.prerequisites import zones_of
from game.rulesets.camisards.scenario.validation.set_up_order import ROLES, faults
from game.rulesets.camisards.scenario.validation.table_room import (
    doors_and_houses,
    hemmed_in,
    objective_checks,
    unaffordable,
)
from game.rulesets.camisards.scenario.validation.unused_keys import unused
from game.rulesets.camisards.suggestions.points import price
from game.table.edges import opposite
from game.table.enlarging import enlarged
from game.table.geometry import Path
from game.table.regions import Region
from game.words import capital

COLOURS = {"camisards": 0, "militia": 1, "royal": 2, "english": 7}
SPARE_COLOUR = 5
TABLE_SIZES = range(100, 241, 10)


class CamisardsScenario(Scenario):
    """A scenario file for the Camisards war."""

    revision: ClassVar[int] = 3
    printed: ClassVar[CamisardsRulebook] = PRINTED
    usual_setting: ClassVar[str] = "cevennes"

    house_rules: HouseRules | None = None
    weapons: Annotated[dict[RowId, WeaponSpec], Field(max_length=MOST_ROWS)] = Field(default_factory=dict)
    ranks: Annotated[dict[RowId, RankSpec], Field(max_length=MOST_ROWS)] = Field(default_factory=dict)
    sides: Annotated[tuple[Party, ...], Field(min_length=2, max_length=2)]
    points: PointsRange = PointsRange()
    variants: Annotated[dict[Id, Name], Field(max_length=4)] = Field(default_factory=dict)
    """Options that turn clauses on and off, each with a line about it."""
    set_up: Annotated[tuple[AnyStep, ...], Field(min_length=1, max_length=40)]
    special: Annotated[tuple[Special, ...], Field(max_length=40)] = ()

    @field_validator("set_up", mode="before")
    @classmethod
    def _shares_in_any_case(cls, steps: Any) -> Any:
        def shares(step: dict[str, Any]) -> dict[str, str]:
            return {key: spelt(str(step[key]), SHARES) for key in ("exactly", "at_most") if step.get(key)}

        if not isinstance(steps, list):
            return steps
        return [step | shares(step) if isinstance(step, dict) else step for step in steps]

    @model_validator(mode="after")
    def _spelt_as_declared(self) -> Self:
        """Corrects the case of the sides and variants that clauses name."""
        sides = [party.id for party in self.sides] + [w for ws in ROLES.values() for w in ws]
        known = {"side": sides, "when": list(self.variants), "unless": list(self.variants)}

        def names(clause: Clause) -> dict[str, Any]:
            return {key: spelt(getattr(clause, key), known[key]) for key in known if getattr(clause, key, "")}

        respelt = {
            section: tuple(replace(clause, **names(clause)) for clause in getattr(self, section))
            for section in ("set_up", "special", "objectives")
        }
        return self.model_copy(update=respelt)

    @cached_property
    def rulebook(self) -> CamisardsRulebook:
        """The rulebook, in which each changed rank that the file does not price has a price worked out."""
        unpriced, _ = resolve(PRINTED, self.weapons, self.ranks, self.house_rules)
        ranks = {spelt(key, PRINTED.rank): spec for key, spec in self.ranks.items()}
        for profile in unpriced.ranks if self.weapons or self.ranks else ():
            spec = ranks.get(profile.id, RankSpec())
            if "points" not in spec.changes(is_new=False):
                ranks[profile.id] = spec.model_copy(update={"points": price(unpriced, profile)})
        return resolve(PRINTED, self.weapons, ranks, self.house_rules)[0]

    @property
    def is_laid_in_play(self) -> bool:
        return True

    def choices(self, settings: Mapping[str, object]) -> tuple[Option, ...]:
        chooser, points, width = (
            OptionChooser({**self.options, **settings}),
            self.points,
            round(self.table.width),
        )
        least = self._fewest_points(self.sides, range(points.least, points.usual + 1, 50))
        limits = range(least, points.most + 1, 50)
        chooser.choose("points", "Points", limits, points.usual, "For each side.")
        sizes = sorted({width, *(size for size in TABLE_SIZES if size > width or not self.terrain)})
        chooser.choose("table_size", "Table size", sizes, width, "Its width in centimetres.")
        numbers = self.rulebook.numbers
        about = f"Sight is {numbers.night_sight} paces, and {numbers.night_sight_in_dense} through woods."
        chooser.choose("night", "Night", (False, True), False, about)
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
        limit = int(chosen["points"])
        for party in self.sides:
            least = self._fewest_points([party], range(limit - 100, limit + 1, 25)) - limit
            chooser.choose_handicap(party.id, party.name, range(least, 201, 25), "Points more or fewer.")
        return chooser.done()

    def _fewest_points(self, parties: Sequence[Party], limits: range) -> int:
        """The first of some limits at which each of some sides can buy a force, or else the last."""
        enough = (n for n in limits if all(can_muster(self.rulebook, each.lists[0], n) for each in parties))
        return next(enough, max(limits, default=limits.start))

    def sides_in_play(self, settings: Mapping[str, object]) -> tuple[Side, ...]:
        one, other = self.sides
        first, second = COLOURS[one.lists[0]], COLOURS[other.lists[0]]
        second = SPARE_COLOUR if second == first else second
        return Side(one.id, one.name, first), Side(other.id, other.name, second)

    def start(self, settings: Mapping[str, object], dice: Dice) -> Camisards:
        chosen = self.chosen(settings)
        more, exposed = int(chosen["table_size"]) - round(self.table.width), chosen.get("alarm") == "exposed"
        steps = self._steps(chosen)
        clauses, goal = tuple(_in_force(self.special, chosen)), _moved(self.goal(chosen), more / 2)
        return Camisards(
            replace(
                self.starting_table,
                layout=enlarged(self.starting_table.layout, more),
                night=bool(chosen["night"]),
            ),
            self.sides_in_play(settings),
            (),
            (*(Mustering(party.id) for party in self.sides), *steps, NewTurn()),
            terms=Terms(int(chosen["points"]), clauses, exposed, more / 2),
            groups=tuple(
                Group(party.id, party.lists, party.edge, handicap=int(chosen[handicap_key(party.id)]))
                for party in self.sides
            ),
            rulebook=self.rulebook,
            goal=goal,
            civilians=civilians_of(goal, self.rulebook.numbers.radius()),
        )

    def figure_names(self) -> dict[str, list[str]]:
        """The names in each side's ready-made force at the usual points, and that of its ward."""
        names = {}
        for party in self.sides:
            force = ready_made(self.rulebook, party.lists[0], self.points.usual)
            profiles = ((self.rulebook.rank[key], count) for key, count in force.items())
            earlier = self.sides[0].lists * (party is not self.sides[0])
            names[party.id] = [man_name(each, n, earlier) for each, count in profiles for n in range(count)]
            names[party.id] += (w.name for w in self.special if isinstance(w, Ward) and w.side == party.id)
        return names

    def force_points(self, settings: Mapping[str, object]) -> dict[str, int]:
        chosen = self.chosen(settings)
        return {party.id: int(chosen["points"]) + int(chosen[handicap_key(party.id)]) for party in self.sides}

    def implied_zones(self) -> Iterator[tuple[KeyPath, str, Region]]:
        """Each step's zone. Edges that are chosen in play are shown as south and north."""
        state, names = self.start({}, Dice(0)), {party.id: party.name for party in self.sides}
        one, other = state.groups
        south = one.edge or (opposite(other.edge) if other.edge else "south")
        state = replace(
            state, groups=(replace(one, edge=south), replace(other, edge=other.edge or opposite(south)))
        )
        for where, clause in self._located_clauses():
            word = getattr(clause, "side", "")
            side = word if word in names else other.side if word in ("loser", "second") else one.side
            label = f"{names.get(word, capital(word))}: {getattr(clause, 'kind', '')}"
            for zone in (zone for zone in zones_of(clause) if zone != ANYWHERE):
                if not zone.is_by_house or the_house(state.table.layout) is not None:
                    yield where, label, ground_of(state, side, replace(zone, indoors=zone.indoors or None))

    def part_points(self) -> dict[KeyPath, int]:
        return {("sides", index): points for index, points in enumerate(self.force_points({}).values())}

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
            yield from unaffordable(state)
            if ("objectives",) not in {where[:1] for where in blamed}:
                checks = objective_checks(state, clauses, self.figure_names())
                yield from checks.problems(self.written_objectives)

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
        yield from unused(clauses, self.variants, state.last_round, bool(self.terrain))
        checks = objective_checks(state, clauses, self.figure_names())
        yield from checks.warnings(self.written_objectives, state.last_round)
        deadlines, missed = Deadlines(state), dict[KeyPath, str]()
        for flags in product((True, False), repeat=len(self.variants)):
            chosen = dict(zip(self.variants, flags, strict=True))
            missed.update(deadlines.missed([each for each in clauses if each[1].holds(chosen)]))
        yield from missed.items()

    def _located_clauses(self) -> list[tuple[KeyPath, Clause]]:
        parts: dict[str, Sequence[Clause]] = {"set_up": self.set_up, "special": self.special}
        parts["objectives"] = self.written_objectives
        return [((part, index), clause) for part in parts for index, clause in enumerate(parts[part])]

    def _in_the_options(self) -> Iterator[Problem]:
        if not self.points.least <= self.points.usual <= self.points.most:
            yield ("points",), "'usual' must lie between 'least' and 'most'"
        for name in self.variants:
            if folded(name) in map(folded, ("points", "table_size", "night", "alarm")):
                yield ("variants", name), f"the name {name!r} is taken; give this variant another"


def _moved(goal: Goal, margin: float) -> Goal:
    """A goal with its zones and civilians moved as the terrain is, on a larger table."""

    def shifted(points: Path) -> Path:
        return tuple((x + margin, y + margin) for x, y in points)

    def moved(objective: Objective) -> Objective:
        if isinstance(objective, HoldZone):
            return replace(objective, zone=ZoneToHold(shifted(objective.zone.outline)))
        if isinstance(objective, Evacuation):
            return replace(objective, civilians=shifted(objective.civilians))
        return objective

    return replace(goal, objectives=tuple(map(moved, goal.objectives)))


def _in_force(clauses: Iterable[C], chosen: Mapping[str, OptionValue]) -> list[C]:
    return [clause for clause in clauses if clause.holds(chosen)]
