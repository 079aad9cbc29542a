"""A jungle scenario: its options, what can be wrong with it, and the game that it starts."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Annotated, Any, ClassVar

from pydantic import Field

from game.errors import BadInput, Refusal
from game.rules.dice import Dice
from game.rules.engine import Play
from game.rules.goal import Objective
from game.rules.objectives.civilians import civilians_of
from game.rules.objectives.kinds import ConvoyLeaves
from game.rules.scenario.house_rules import MOST_ROWS, RowId
from game.rules.scenario.model import Scenario
from game.rules.scenario.objective_checks import ObjectiveChecks, SideOnTable, without_set_up
from game.rules.scenario.options import Option, OptionChooser, OptionValue, handicap_key
from game.rules.scenario.terrain import StripSpec
from game.rules.scenario.terrain_checks import impassable_doors
from game.rules.state import Side
from game.rules.values.fields import KeyPath, Line, Problem, in_brackets
from game.rules.values.spelling import folded
from game.rulesets.jungle.rules import victory
from game.rulesets.jungle.rules.cards import NewRound, RollRatings
from game.rulesets.jungle.rules.charts import INCH, PRINTED, THICKETS, JungleRulebook
from game.rulesets.jungle.rules.deployment import train_of, unplaced, zone
from game.rulesets.jungle.rules.loads import from_the_far_end
from game.rulesets.jungle.rules.standing_orders import usual_watch
from game.rulesets.jungle.rules.state import AMBUSH, TRAIN, Deploying, Jungle, Man, Terms, Unit
from game.rulesets.jungle.rules.terrain import track, walker
from game.rulesets.jungle.scenario import forces, sections
from game.rulesets.jungle.scenario.deadline import why_too_late
from game.rulesets.jungle.suggestions.escorts import to_the_far_end
from game.rulesets.jungle.suggestions.points import points
from game.table.geometry import Path
from game.table.paths.connections import common_ground
from game.table.regions import Region

COLOURS = {TRAIN: 3, AMBUSH: 8}
FLAGS = {
    "range_floor": ("Range floor", True, "A close shot is never worse than a long one."),
    "quick_bows": ("Quick bows", False, "Bows need no reloading."),
}
HANDICAPS = handicap_key(TRAIN), handicap_key(AMBUSH)
RESERVED = (
    *FLAGS,
    *HANDICAPS,
    "veterans",
    "mamelucos",
    "carts",
    "mules",
    "captains",
    "none",
    "all",
    TRAIN,
    AMBUSH,
)


class JungleScenario(Scenario):
    """A scenario file for the jungle rules."""

    revision: ClassVar[int] = 4
    printed: ClassVar[JungleRulebook] = PRINTED
    usual_objectives: ClassVar[tuple[Objective, ...]] = (ConvoyLeaves(TRAIN, wins=True),)
    usual_setting: ClassVar[str] = "jungle"

    house_rules: sections.HouseRules | None = None
    weapons: Annotated[dict[RowId, sections.WeaponSpec], Field(max_length=MOST_ROWS)] = Field(
        default_factory=dict
    )
    ranks: Annotated[dict[RowId, sections.RankSpec], Field(max_length=MOST_ROWS)] = Field(
        default_factory=dict
    )
    sides: Annotated[tuple[sections.Force, ...], Field(min_length=2, max_length=2)]
    column: sections.Column
    route: Line | None = None
    """The train's way, which is the first road unless it is given."""

    def choices(self, settings: Mapping[str, object]) -> tuple[Option, ...]:
        chooser = OptionChooser({**self.options, **settings})
        for key, label, count, about in self._counts():
            if len(count.values) > 1:
                chooser.choose(key, label, count.values, count.usual, about)
        ids = [unit.id for force in self.sides for unit in force.units]
        about = "They add one to their Command Rating."
        chooser.choose("veterans", "Veterans", ["none", TRAIN, AMBUSH, "all", *ids], "none", about)
        if self._natives:
            about = f"{self._natives.name} roll D{self.rulebook.rank['mameluco'].morale_die} for morale."
            chooser.choose("mamelucos", "Mamelucos", (False, True), False, about)
        for key, (label, usual, about) in FLAGS.items():
            chooser.choose(key, label, (usual, not usual), usual, about)
        self._rule_out(chooser)
        for force in self.sides:
            chooser.choose_handicap(force.id, force.name, range(-5, 6), "Men more or fewer in each unit.")
        return chooser.done()

    def sides_in_play(self, settings: Mapping[str, object]) -> tuple[Side, ...]:
        return tuple(Side(force.id, force.name, COLOURS[force.id]) for force in self.sides)

    def start(self, settings: Mapping[str, object], dice: Dice) -> Jungle:
        chosen = self.chosen(settings)
        (units, men), count, goal = self._forces(chosen), self._counted(chosen), self.goal(chosen)
        state = Jungle(
            self.starting_table,
            self.sides_in_play(settings),
            tuple(men),
            (RollRatings(), Deploying(AMBUSH), NewRound()),
            terms=Terms(self._route, bool(chosen["range_floor"]), bool(chosen["quick_bows"])),
            units=tuple(units),
            rulebook=self.rulebook,
            goal=goal,
            civilians=civilians_of(goal, self.rulebook.numbers.radius()),
        )
        return forces.form_column(state, count["carts"], count["mules"])

    def figure_names(self) -> dict[str, list[str]]:
        men = self._forces({})[1]
        return {force.id: [man.name for man in men if man.side == force.id] for force in self.sides}

    def force_points(self, settings: Mapping[str, object]) -> dict[str, int]:
        units, men = self._forces(self.chosen(settings))
        worth = [(man.side, points(self.rulebook, man.weapon, units[man.unit].troop)) for man in men]
        return {force.id: sum(each for side, each in worth if side == force.id) for force in self.sides}

    def implied_zones(self) -> Iterator[tuple[KeyPath, str, Region]]:
        state = self.start({}, Dice(0))
        yield ("column",), "The column", Region.round(*train_of(state)).grown(4).grown(-2.5)
        yield ("sides",), "The ambush may hide here", zone(state)

    def part_points(self) -> dict[KeyPath, int]:
        found: dict[KeyPath, int] = {}
        for index, force in enumerate(self.sides):
            found["sides", index] = self.force_points({})[force.id]
            for place, unit in enumerate(force.units):
                arms = forces.weapons(unit.weapons, unit.men.usual)
                found["sides", index, "units", place] = sum(
                    points(self.rulebook, arm, unit.troop) for arm in arms
                )
        return found

    def _counted(self, chosen: Mapping[str, OptionValue]) -> dict[str, int]:
        """The number of each unit's men, and of the captains, carts and mules."""
        return {key: int(chosen.get(key, choice.usual)) for key, _, choice, _ in self._counts()}

    def _forces(self, chosen: Mapping[str, OptionValue]) -> tuple[list[Unit], list[Man]]:
        count, units, men = self._counted(chosen), list[Unit](), list[Man]()
        for force in self.sides:
            present, hidden = [entry for entry in force.units if count[entry.id]], force.id == AMBUSH
            led = [entry for entry in present if self.rulebook.rank[entry.troop].escorts] or present
            leaders = forces.leader_names(self.rulebook, force)
            for entry in present:
                troop = "mameluco" if chosen.get("mamelucos") and entry is self._natives else entry.troop
                veteran = chosen.get("veterans") in ("all", force.id, entry.id)
                watch = usual_watch(self.rulebook.numbers) if hidden else None
                unit = Unit(len(units), force.id, entry.name, troop, veteran, hidden=hidden, watch=watch)
                riders = range(count["captains"] * (not hidden))
                captains = (forces.captain_name(n) for n in riders if led[n % len(led)] is entry)
                size = max(1, count[entry.id] + int(chosen.get(handicap_key(force.id), 0)))
                arms = forces.weapons(entry.weapons, size)
                units.append(unit)
                men += list(forces.men(self.rulebook, unit, arms, [leaders[entry.id], *captains], men))
        return units, men

    def settle(self, play: Play[Any]) -> None:
        victory.settle(play)

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        if found := list(self._in_the_forces()):
            yield from found
            return
        largest = {key: count.values[-1] for key, _, count, _ in self._counts() if len(count.values) > 1}
        yield from self.bad_options()
        try:
            state = self.model_copy(update={"options": {}}).start(largest, Dice(0))
            yield from self._on_the_track(state)
            yield from self._in_the_thickets(state)
            yield from self._in_the_objectives(state) if self.objectives else ()
        except BadInput as error:
            yield ("column",), str(error)

    def warnings(self) -> Iterator[Problem]:
        yield from super().warnings()
        state = self.start({}, Dice(0))
        gait = walker(state, unplaced(state)[0]).gait
        yield from impassable_doors(state.table.layout, gait)
        if self.objectives:
            yield from self._objective_checks(state).warnings(self.written_objectives, state.last_round)
        if state.goal.find(ConvoyLeaves) and (reason := why_too_late(state)):
            yield ("route",) if self.route else ("terrain", min(self._roads)), reason

    @cached_property
    def _route(self) -> Path:
        return self.route or next(iter(self._roads.values()), ())

    @property
    def _roads(self) -> dict[int, Path]:
        return {
            i: p.line for i, p in enumerate(self.terrain) if isinstance(p, StripSpec) and p.kind == "road"
        }

    @property
    def _natives(self) -> sections.UnitSpec | None:
        """The unit that may be Mamelucos."""
        ambushers = (unit for force in self.sides if force.id == AMBUSH for unit in force.units)
        return next((unit for unit in ambushers if unit.troop == "indio"), None)

    def _counts(self) -> Iterator[tuple[str, str, sections.CountSpec, str]]:
        for force in self.sides:
            for unit in force.units:
                yield unit.id, unit.name, unit.men, f"Men in this unit of the {force.id}."
        yield "captains", "Captains", self.column.captains, "Mounted leaders for the train."
        yield "carts", "Ox carts", self.column.carts, f"Each is worth {self.rulebook.numbers.cart_worth}."
        yield "mules", "Mules", self.column.mules, f"Each is worth {self.rulebook.numbers.mule_worth}."

    def _rule_out(self, chooser: OptionChooser) -> None:
        """Marks the options that are about men or weapons that are not in the game."""
        units = [unit for force in self.sides for unit in force.units]
        men = {u.id: int(chooser[u.id]) if len(u.men.values) > 1 else u.men.usual for u in units}
        arms = {
            self.rulebook.weapon[weapon]
            for unit in units
            for weapon in forces.weapons(unit.weapons, men[unit.id])
        }
        if men.get(str(chooser["veterans"])) == 0:
            chooser.amend("veterans", no_effect=f"the unit {chooser['veterans']} has no men")
        if self._natives and not men[self._natives.id]:
            chooser.rule_out("mamelucos", f"the unit {self._natives.id} has no men")
        if not any(weapon.arrows for weapon in arms):
            chooser.rule_out("quick_bows", "nobody has a bow")
        if not any(len(weapon.dice) > 1 for weapon in arms):
            chooser.rule_out("range_floor", "nobody's weapon has a long range")

    def _in_the_forces(self) -> Iterator[Problem]:
        if {force.id for force in self.sides} != {TRAIN, AMBUSH}:
            yield ("sides",), "one side must have the id 'train', and the other 'ambush'"
        taken = list(map(folded, RESERVED))
        for index, force in enumerate(self.sides):
            if not any(unit.men.values[0] for unit in force.units):
                yield ("sides", index), "this side could have no men; give a unit at least one"
            for place, unit in enumerate(force.units):
                if folded(unit.id) in taken:
                    why = f"the id {unit.id!r} is taken; give this unit another"
                    yield ("sides", index, "units", place, "id"), why
                taken.append(folded(unit.id))
        if not self.column.carts.values[0] + self.column.mules.values[0]:
            yield ("column",), "the train could have nothing to carry; give it at least one cart or mule"
        if not self._route:
            yield ("terrain",), "the train has no track; add a road that runs to an edge of the table"

    def _on_the_track(self, state: Jungle) -> Iterator[Problem]:
        where: KeyPath = ("route",) if self.route else ("terrain", min(self._roads))
        if from_the_far_end(state, self._route[-1]) > 1:
            end = in_brackets(self._route[-1])
            yield where, f"the train's track stops at {end}; run it to an edge of the table"
            return
        if from_the_far_end(state, self._route[0]) < state.numbers.keep_off * INCH:
            yield where, "the train starts by the edge that it must leave by; end its track at another edge"
            return
        path = to_the_far_end(state, state.loads[0])
        try:
            walker(state, state.loads[0]).measure(path)
            if not track(state.table.layout).covers(path):
                raise Refusal("Its route leaves the road.")
        except Refusal as refusal:
            where = where if refusal.piece is None else ("terrain", refusal.piece)
            yield where, f"the train cannot get to the far end. {refusal.reason}"

    def _in_the_thickets(self, state: Jungle) -> Iterator[Problem]:
        men = unplaced(state)
        mover = walker(state, men[0])
        room, needed = zone(state) & mover.open_ground(), len(men) * (4 * state.numbers.radius()) ** 2
        thickets = [index for index, piece in enumerate(self.terrain) if piece.kind in THICKETS]
        largest = max(thickets, key=lambda index: self.starting_table.map.spreads[index].area, default=None)
        where: KeyPath = ("terrain",) if largest is None else ("terrain", largest)
        if room.area < needed:
            hint = f"add brush or jungle, {state.numbers.keep_off} in from the train"
            yield where, f"{len(men)} ambushers have no room to hide; {hint}"
        elif not room.is_within(common_ground(state.table, mover.gait, [Region.along(self._route, 1)]), 0):
            hint = "add a gap or an open gate, as nobody climbs"
            yield where, f"whoever hides here is sealed in, and cannot reach the track; {hint}"

    def _objective_checks(self, state: Jungle) -> ObjectiveChecks:
        numbers, run = state.numbers, state.numbers.paces["run"]
        starts = {TRAIN: Region.round(*train_of(state)), AMBUSH: zone(state)}
        pace = numbers.most_cards * 6 * (run.dice * run.times + 1) * INCH
        sides = {side: SideOnTable(names, starts[side], pace) for side, names in self.figure_names().items()}
        ground = common_ground(state.table, numbers.walking, [Region.along(self._route, 1)])
        return ObjectiveChecks(state.table.layout, sides, ground, numbers.radius())

    def _in_the_objectives(self, state: Jungle) -> Iterator[Problem]:
        objectives = self.written_objectives
        yield from self._objective_checks(state).problems(objectives)
        yield from without_set_up(objectives, state.table.layout, FLAGS)
        for index, each in enumerate(objectives):
            if isinstance(each, ConvoyLeaves) and each.side == AMBUSH:
                yield ("objectives", index, "side"), "only the train has a convoy"
            elif isinstance(each, ConvoyLeaves) and each.edge not in (None, state.far_edge):
                why = f"the track ends at the {state.far_edge} edge; leave this out, or end the track there"
                yield ("objectives", index, "edge"), why
