"""The sections of a campaign file."""

from functools import cached_property
from typing import Annotated

from pydantic import Field

from game.rules.gangs import Gang, Gunman, TraitRules
from game.rules.scenario.model import TableSpec
from game.rules.scenario.terrain import PieceSpec
from game.rules.values.fields import Name, Section, Spot
from game.table.layout import Layout

FORMAT = 1
DRAW = "draw"
EXTRAS = ("dynamite", "horse", "doctor")
"""What may be for sale besides weapons."""

Id = Annotated[str, Field(pattern=r"^[\w-]+$", max_length=20)]
Text = Annotated[str, Field(max_length=400)]
Gold = Annotated[int, Field(ge=0, le=100_000)]
Face = Annotated[int, Field(ge=0, le=6)]


class SideSpec(Section):
    id: Id
    name: Name


class ManSpec(Section):
    name: Name
    rank: Name
    weapons: Annotated[tuple[Name, ...], Field(max_length=4)] = ()
    dynamite: Annotated[int, Field(ge=0, le=20)] = 0
    horse: bool = False

    def gunman(self) -> Gunman:
        return Gunman(self.name, self.rank, self.weapons, self.dynamite, self.horse)


class HirelingSpec(ManSpec):
    price: Gold


class GangSpec(Section):
    name: Name
    about: Text = ""
    gold: Gold = 0
    figures: Annotated[tuple[ManSpec, ...], Field(min_length=1, max_length=6)]

    def gang(self) -> Gang:
        return Gang(self.name, tuple(man.gunman() for man in self.figures), self.gold)


class TraitSpec(Section):
    name: Annotated[str, Field(min_length=1, max_length=20)]
    about: Text = ""
    adds: dict[str, Annotated[float, Field(ge=-100, le=100)]] = Field(default_factory=dict)
    weapons: dict[str, dict[str, str | list[str]]] = Field(default_factory=dict)


class OutcomeSpec(Section):
    text: Text = ""
    next: Annotated[tuple[Id, ...], Field(max_length=6)] = ()
    points: Gold = 0
    wins: bool = False
    gold: Annotated[int, Field(ge=-100_000, le=100_000)] = 0
    joins: ManSpec | None = None
    leader_dies: bool = False


class Place(Section):
    id: Id
    name: Name
    at: Spot
    scenario: Annotated[str, Field(min_length=1, max_length=400)]
    text: Text = ""
    sides: dict[str, str] = Field(default_factory=dict)
    options: Annotated[dict[str, str | int | bool], Field(max_length=100)] = Field(default_factory=dict)
    more_men: Annotated[int, Field(ge=-40, le=40)] = 0
    on_foot: bool = False
    outcomes: Annotated[dict[str, OutcomeSpec], Field(min_length=2, max_length=3)]

    def seat(self, side: str) -> str:
        """The id in the scenario of one of the campaign's sides."""
        return self.sides.get(side, side)


class CampaignSpec(Section):
    """A campaign file."""

    format: int
    campaign: Name
    briefing: Annotated[str, Field(max_length=1000)] = ""
    table: TableSpec
    terrain: Annotated[tuple[PieceSpec, ...], Field(max_length=200)] = ()
    sides: Annotated[tuple[SideSpec, ...], Field(min_length=2, max_length=2)]
    start: Annotated[tuple[Id, ...], Field(min_length=1, max_length=6)]
    places: Annotated[tuple[Place, ...], Field(min_length=1, max_length=30)]

    gangs: Annotated[tuple[GangSpec, ...], Field(max_length=12)] = ()
    hirelings: Annotated[tuple[HirelingSpec, ...], Field(max_length=60)] = ()
    prices: Annotated[dict[str, Gold], Field(max_length=10)] = Field(default_factory=dict)
    traits: Annotated[dict[Id, TraitSpec], Field(max_length=20)] = Field(default_factory=dict)
    most_men: Annotated[int, Field(ge=1, le=6)] = 6
    for_each_man: Annotated[int, Field(ge=0, le=10)] = 0
    bounty: Gold = 0
    thins_by: Annotated[int, Field(ge=1, le=1000)] = 10
    fatal_if_won: Face = 1
    fatal_if_lost: Face = 2

    @cached_property
    def place(self) -> dict[str, Place]:
        return {place.id: place for place in self.places}

    @cached_property
    def map(self) -> Layout:
        pieces = tuple(spec.piece() for spec in self.terrain)
        return Layout(self.table.width, self.table.depth, pieces, self.table.setting or "desert")

    @cached_property
    def trait_rules(self) -> dict[str, TraitRules]:
        return {key: TraitRules(each.name, each.adds, each.weapons) for key, each in self.traits.items()}

    def outcome(self, place: str, winner: str | None) -> OutcomeSpec:
        """What follows from a fight. A draw that has no outcome of its own is a win for the second side."""
        outcomes = self.place[place].outcomes
        return outcomes.get(winner or DRAW) or outcomes[self.sides[1].id]
