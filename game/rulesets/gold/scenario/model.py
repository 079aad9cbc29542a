"""A gold scenario: its options, what can be wrong with it, and the game that it starts."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Annotated, Any, ClassVar

from pydantic import Field

from game.rules.dice import Dice
from game.rules.engine import Play
from game.rules.goal import Goal
from game.rules.objectives.civilians import civilians_of
from game.rules.objectives.kinds import ConvoyLeaves, Escape, GetAway, Seize
from game.rules.scenario.house_rules import MOST_ROWS, RowId
from game.rules.scenario.model import Scenario
from game.rules.scenario.objective_checks import ObjectiveChecks, SideOnTable, without_set_up
from game.rules.scenario.options import Option, OptionChooser, OptionValue, handicap_key
from game.rules.scenario.terrain_checks import NeededGround
from game.rules.state import Side, State
from game.rules.values.fields import KeyPath, MarkerSpec, Name, Problem, Spot
from game.rules.values.spelling import folded
from game.rulesets.gold.rules import victory
from game.rulesets.gold.rules.band import SET_UP
from game.rulesets.gold.rules.charts import PRINTED, GoldNumbers, GoldRulebook
from game.rulesets.gold.rules.deployment import NextToDeploy, dig_zone, home_zone
from game.rulesets.gold.rules.state import (
    ACTIONS,
    BAND,
    JEFE,
    PEASANT,
    TEMPERAMENTS,
    Cart,
    Fort,
    Gold,
    Horse,
    Man,
    Terms,
)
from game.rulesets.gold.rules.turn import NewRound, OpeningAttack
from game.rulesets.gold.scenario import band_checks, forces, sections, validation
from game.rulesets.gold.scenario.options import LARGEST_BAND, choose_for_the_band, choose_team_size, level_of
from game.rulesets.gold.suggestions.points import points
from game.table.geometry import Disc, circle
from game.table.pieces import Area, Piece
from game.table.regions import Region
from game.words import counted


class GoldScenario(Scenario):
    """A scenario file for the rules of gold."""

    revision: ClassVar[int] = 3
    printed: ClassVar[GoldRulebook] = PRINTED

    house_rules: sections.HouseRules | None = None
    weapons: Annotated[dict[RowId, sections.WeaponSpec], Field(max_length=MOST_ROWS)] = Field(
        default_factory=dict
    )
    ranks: Annotated[dict[RowId, sections.RankSpec], Field(max_length=MOST_ROWS)] = Field(
        default_factory=dict
    )

    sides: Annotated[tuple[sections.Team, ...], Field(min_length=1, max_length=8)]
    fort: sections.FortSpec | None = None
    dig: sections.Dig | None = None
    cart: MarkerSpec | None = None
    horses: Annotated[tuple[Spot, ...], Field(max_length=200)] = ()
    band: sections.Band | None = None
    kits: dict[Name, Annotated[tuple[sections.KitSpec, ...], Field(min_length=1)]] = Field(
        default_factory=dict
    )

    @property
    def numbers(self) -> GoldNumbers:
        numbers: GoldNumbers = self.rulebook.numbers
        return numbers

    def markers(self) -> tuple[Piece, ...]:
        return (Area("the dig", "dig", circle(self.dig.at, self.dig.radius)),) if self.dig else ()

    def carts(self) -> tuple[Disc, ...]:
        return (Disc(self.cart.at, self.numbers.hauling.radius),) if self.cart else ()

    def choices(self, settings: Mapping[str, object]) -> tuple[Option, ...]:
        chooser = OptionChooser({**self.options, **settings})
        ids, fewest = [team.id for team in self.sides], 1 if self.band else 2
        if self._is_solo:
            chooser.choose("team", "Team", ids, ids[0], "The one team that plays.")
        else:
            about = "The band scales with them." if self.band else "How many play."
            chooser.choose("teams", "Teams", range(fewest, len(ids) + 1), len(ids), about)
        if self.kits:
            chooser.choose("kit", "Kit", ["standard", *self.kits], "standard", "What the figures carry.")
        playing = self._teams({option.key: option.value for option in chooser.options})
        choose_team_size(chooser, self.sides, playing)
        if self.band:
            choose_for_the_band(chooser, self.band, len(playing))
        for team in self.sides:
            more = range(1 - min(len(team.figures), 4), 5)
            chooser.choose_handicap(team.id, team.name, more, "Men more or fewer. More are like its last.")
            if team not in playing:
                chooser.rule_out(handicap_key(team.id), "that team is not in play")
        return chooser.done()

    def resumed(self, settings: Mapping[str, object], set_up: State[Any]) -> dict[str, OptionValue]:
        """The options of a resumed game. Release 0.1.0 stored `band_dice` without the difficulty's dice."""
        chosen = self.chosen(settings)
        if self.band and isinstance(set_up, Gold):
            rolled = int(chosen["band_dice"]) + level_of(self.band, chosen.get("difficulty")).extra_dice
            if rolled == set_up.terms.band_dice:
                return self.chosen(chosen | {"band_dice": rolled})
        return chosen

    def goal(self, chosen: Mapping[str, OptionValue]) -> Goal:
        """In the usual goal, a band plays for the cart."""
        goal = super().goal(chosen)
        if (
            goal.objectives is self.usual_objectives
            and self.cart
            and self.sides_in_play(chosen)[-1].id == BAND
        ):
            return replace(goal, objectives=(*goal.objectives, Seize()))
        return goal

    def sides_in_play(self, settings: Mapping[str, object]) -> tuple[Side, ...]:
        playing = self._teams(chosen := self.chosen(settings))
        sides = [Side(team.id, team.name, n) for n, team in enumerate(self.sides) if team in playing]
        return (
            (*sides, Side(BAND, self.band.name, -1))
            if self.band and chosen["band"] != "none"
            else tuple(sides)
        )

    def start(self, settings: Mapping[str, object], dice: Dice) -> Gold:
        chosen = self.chosen(settings)
        teams, terms, goal = self._teams(chosen), self._terms(), self.goal(chosen)
        men, band = tuple(self._men(chosen)), self.band if chosen.get("band") != "none" else None
        if band:
            zones = dice.draw(band.start, band.approaches or len(band.start), SET_UP)
            terms = replace(
                terms,
                approaches=tuple(zone.outline for zone in zones),
                band_dice=int(chosen["band_dice"]),
                band_has_turn=chosen["band"] == "seat",
                rising=bool(chosen["rising"]),
                band_wins_at_limit=band.wins_at_limit,
                temperament=band.temperament or dice.draw(TEMPERAMENTS, 1, SET_UP)[0],
                events=tuple(forces.timed_events(band, self.starting_table, len(men))),
            )
        first, ids = dice.roll(len(teams), SET_UP) - 1, [team.id for team in teams]
        state = Gold(
            self.starting_table,
            self.sides_in_play(settings),
            men,
            steps=(NextToDeploy(), OpeningAttack(), NewRound()),
            terms=terms,
            order=(*ids[first:], *ids[:first]),
            horses=tuple(
                Horse(at, self.numbers.riding.radius, dice.roll(360, SET_UP) - 1) for at in self.horses
            ),
            cart=Cart(*self.carts()[0]) if self.cart else None,
            alarm=None if band and band.sentries else 0,
            rulebook=self.rulebook,
            goal=goal,
            civilians=civilians_of(goal, self.numbers.radius()),
        )
        play = Play(state, dice)
        if band:
            forces.set_out(play, band, self._dig or next(iter(self.carts()), None))
        return play.state

    def figure_names(self) -> dict[str, list[str]]:
        names = {team.id: [member.name for member in team.figures] for team in self.sides}
        if band := self.band:
            size = min(LARGEST_BAND, len(self.sides) * band.per_team)
            names[BAND] = [
                man.name for man in forces.band(self.rulebook, band, sections.Difficulty(), size, 0)
            ]
        return names

    def force_points(self, settings: Mapping[str, object]) -> dict[str, int]:
        totals = Counter(dict.fromkeys((side.id for side in self.sides_in_play(settings)), 0))
        for man in self._men(self.chosen(settings)):
            totals[man.side] += points(self.rulebook, man)
        return dict(totals)

    def implied_zones(self) -> Iterator[tuple[KeyPath, str, Region]]:
        if any(not team.deploy for team in self.sides):
            home = home_zone(self.numbers, replace(self._terms(), zones=()), "", self.carts())
            yield ("sides",), "Teams with no zone", home
        if dig := self._terms().dig:
            yield ("dig",), "One of each team", dig_zone(self.numbers, dig)

    def part_points(self) -> dict[KeyPath, int]:
        found: dict[KeyPath, int] = {("band",): self.force_points({}).get(BAND, 0)}
        for index, team in enumerate(self.sides):
            men = [
                points(self.rulebook, man)
                for man in forces.team(self.rulebook, team, len(team.figures), (), 0)
            ]
            found |= {("sides", index, "figures", place): worth for place, worth in enumerate(men)}
            found["sides", index] = sum(men)
        return found

    def settle(self, play: Play[Any]) -> None:
        victory.settle(play)

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        if not self.band and (len(self.sides) < 2 or self._is_solo):
            yield ("sides",), "one team has nobody to fight; add a second side, or a band"
        else:
            yield from self.bad_options()
        ids = [folded(team.id) for team in self.sides]
        for index, team in enumerate(self.sides):
            if ids[index] in (BAND, *ids[:index]):
                yield ("sides", index, "id"), f"the id {team.id!r} is taken; give this side another"
            if not (team.deploy or self.fort or self.cart or self._terms().dig):
                hint = "give it 'deploy', or add a fort or cart"
                yield ("sides", index), f"this side has nowhere to start; {hint}"
        for index, entrance in enumerate(self.fort.entrances if self.fort else ()):
            if self.fort and Region.inside(self.fort.outline).distance(entrance) > self.numbers.base:
                yield ("fort", "entrances", index), "this entrance is not on the fort's outline"
        yield from validation.misplaced(
            self.starting_table, self.numbers, self.cart.at if self.cart else None, self.horses
        )
        yield from validation.hemmed_in(
            self.starting_table, self.numbers.walking, list(self._starts()), list(self._goals())
        )
        yield from self._in_the_ranks()
        if self.band:
            yield from band_checks.problems(self.band, self.starting_table, self.numbers.walking)
        if self.objectives:
            yield from self._in_the_objectives()

    def warnings(self) -> Iterator[Problem]:
        yield from super().warnings()
        yield from validation.doors_and_houses(
            self.starting_table, self.numbers.walking, list(self._starts()), list(self._places())
        )
        if self.band and (self.band.approaches or 0) > (zones := len(self.band.start)):
            yield ("band", "approaches"), f"this is more than the zones in 'start'; the most is {zones}"
        if self.band:
            yield from band_checks.warnings(self.band, self.turns or self.numbers.last_round)
        largest = max(len(team.figures) for team in self.sides)
        for name in (name for name, kit in self.kits.items() if len(kit) > largest):
            why = f"nobody carries this, as the largest team has {largest}; remove it"
            yield ("kits", name, largest), why

        if self.objectives:
            yield from self._too_far()

    def _men(self, chosen: Mapping[str, OptionValue]) -> list[Man]:
        men, kit = list[Man](), self.kits.get(str(chosen.get("kit")), ())
        for team in self._teams(chosen):
            size = min(len(team.figures), int(chosen["team_size"])) + int(chosen[handicap_key(team.id)])
            men += forces.team(self.rulebook, team, max(1, size), kit, first_id=len(men))
        if self.band and chosen["band"] != "none":
            level = level_of(self.band, chosen.get("difficulty"))
            men += forces.band(self.rulebook, self.band, level, int(chosen["band_size"]), first_id=len(men))
        return men

    def _in_the_ranks(self) -> Iterator[Problem]:
        for index, team in enumerate(self.sides):
            for place, member in enumerate(team.figures):
                if member.rank in (JEFE, PEASANT):
                    why = f"only the band has this rank; define one that is like {member.rank}"
                    yield ("sides", index, "figures", place, "rank"), why
                elif (rank := self.rulebook.rank.get(member.rank)) and member.wounds >= rank.wounds:
                    why = (
                        f"he would be out already; a man of his rank can start with {rank.wounds - 1} at most"
                    )
                    yield ("sides", index, "figures", place, "wounds"), why

    def _objective_checks(self) -> ObjectiveChecks:
        starts, numbers, sides = list(self._starts()), self.numbers, {}
        pace = ACTIONS * max(numbers.foot_move, *(rank.move or 0 for rank in self.rulebook.ranks))
        riders = self.horses or self.band or any(man.mounted for team in self.sides for man in team.figures)
        for index, (side, names) in enumerate(self.figure_names().items()):
            where = ("band", "start") if side == BAND else ("sides", index)
            start = Region.union(each.zone for each in starts if each.where[:2] == where)
            fastest = max(pace, ACTIONS * numbers.horse_move * bool(riders))
            sides[side] = SideOnTable(names, start, fastest, may_seize=side == BAND and bool(self.cart))
        field = validation.field_of(self.starting_table, numbers.walking, starts)
        return ObjectiveChecks(self.starting_table.layout, sides, field, numbers.radius())

    def _in_the_objectives(self) -> Iterator[Problem]:
        objectives, table = self.written_objectives, self.starting_table
        yield from self._objective_checks().problems(objectives)
        yield from without_set_up(objectives, table.layout, ["rising"] if self.band else [])
        for index, objective in enumerate(objectives):
            cart = next(iter(self.carts()), None)
            if isinstance(objective, ConvoyLeaves):
                if why := validation.cart_cannot_leave(table, self.numbers, cart, objective):
                    yield ("objectives", index), why
            elif isinstance(objective, GetAway | Escape) and objective.side == BAND:
                yield ("objectives", index), "the band does not leave its goal; give this to a team"

    def _too_far(self) -> Iterator[Problem]:
        numbers, turns = self.numbers, self.turns or self.numbers.last_round
        yield from self._objective_checks().warnings(self.written_objectives, turns)
        move = max(numbers.foot_move, *(rank.move or 0 for rank in self.rulebook.ranks))
        for index, objective in enumerate(self.written_objectives):
            if isinstance(objective, ConvoyLeaves):
                far = validation.haul_to_leave(self.starting_table, numbers, self.carts()[0], objective)
                if (needed := math.ceil(far / (move * numbers.cart_pulls))) > turns:
                    hint = f"it has {far:.0f} cm to go. Allow at least {needed} turns, or start nearer"
                    yield ("objectives", index), f"the cart cannot leave in {counted(turns, 'turn')}: {hint}"

    def _places(self) -> Iterator[NeededGround]:
        for team in self.sides:
            if team.deploy:
                yield NeededGround(f"the deployment zone of {team.id!r}", Region.inside(team.deploy.outline))
        for start in self.band.start if self.band else ():
            yield NeededGround("a start zone of the band", Region.inside(start.outline))
        if self.dig:
            yield NeededGround("the dig", Region.round(Disc(self.dig.at, self.dig.radius)))
        if self.fort:
            yield NeededGround("the fort", Region.inside(self.fort.outline), is_drawn=False)

    @property
    def _dig(self) -> Disc | None:
        return Disc(self.dig.at, self.dig.radius) if self.dig else None

    @property
    def _is_solo(self) -> bool:
        return "team" in map(folded, self.options)

    def _teams(self, chosen: Mapping[str, OptionValue]) -> tuple[sections.Team, ...]:
        if "team" in chosen:
            return tuple(team for team in self.sides if team.id == chosen["team"])
        return self.sides[: int(chosen["teams"])]

    def _terms(self) -> Terms:
        return Terms(
            fort=Fort(self.fort.outline, self.fort.entrances) if self.fort else None,
            dig=self._dig if self.dig and self.dig.guarded else None,
            zones=tuple((team.id, team.deploy.outline) for team in self.sides if team.deploy),
        )

    def _starts(self) -> Iterator[validation.StartZone]:
        home = home_zone(self.numbers, replace(self._terms(), zones=()), "", self.carts())
        for index, team in enumerate(self.sides):
            if team.deploy:
                zone = Region.inside(team.deploy.outline)
                yield validation.StartZone(("sides", index, "deploy"), zone, len(team.figures))
            elif home.area:
                yield validation.StartZone(("sides", index), home, len(team.figures))
        for index, start in enumerate(self.band.start if self.band else ()):
            yield validation.StartZone(("band", "start", index), Region.inside(start.outline))
        for index, event in enumerate(self.band.events if self.band else ()):
            if event.zone:
                yield validation.StartZone(("band", "events", index), Region.inside(event.zone.outline))

    def _goals(self) -> Iterator[validation.Destination]:
        if self.dig:
            yield validation.Destination(("dig",), "the dig", Disc(self.dig.at, self.dig.radius))
        # A cart that is off the table is already reported, as having no room.
        if self.cart and self.starting_table.layout.holds(self.cart.at):
            yield validation.Destination(("cart",), "the cart", self.carts()[0])
