"""The sections that gold adds to a scenario file. The editor shows a section's docstring as its help."""

from typing import Annotated, Any

from pydantic import Field

from game.rules.goal import Turns
from game.rules.scenario.house_rules import RowSpec, changes_to
from game.rules.values.fields import Name, NamedIn, Outline, Section, Size, Spot, ZoneSpec, one_of
from game.rulesets.gold.rules.charts import PRINTED, GoldNumbers, Rank, Weapon
from game.rulesets.gold.rules.state import TEMPERAMENTS

MOST_WEAPONS = 4
COMPASS = ("east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east")
"""The directions, 45 degrees apart, in the order of their bearings."""

WeaponId = Annotated[str, NamedIn("weapons", tuple(PRINTED.weapon))]
RankId = Annotated[str, NamedIn("ranks", ("hero", "sidekick", "bandolero"))]
Weapons = Annotated[tuple[WeaponId, ...], Field(max_length=MOST_WEAPONS)]
Arms = Annotated[tuple[Weapons, ...], Field(min_length=1)]
"""Sets of weapons, which are dealt out to the men in rotation."""
PerTeam = Annotated[int, Field(ge=0, le=40)]


@changes_to(Weapon)
class WeaponSpec(RowSpec):
    like: WeaponId | None = None

    def changes(self, is_new: bool) -> dict[str, Any]:
        changes = super().changes(is_new)
        # Dice that are given hold at any range.
        return {"both_barrels": 0.0} | changes if "dice" in changes else changes

    def usual_like(self) -> str:
        return "revolver" if self.changes(is_new=True).get("ranges") else "knife"


@changes_to(Rank)
class RankSpec(RowSpec):
    like: Annotated[str, NamedIn("ranks", tuple(PRINTED.rank))] | None = None

    def usual_like(self) -> str:
        return "sidekick"


@changes_to(GoldNumbers)
class HouseRules(Section):
    pass


class KitSpec(Section):
    weapons: Weapons = ()
    dynamite: Annotated[int, Field(ge=0, le=20)] = 0


class Member(KitSpec):
    name: Name
    rank: RankId
    mounted: bool = False
    wounds: Annotated[int, Field(ge=0, le=11)] = 0


class Team(Section):
    id: Annotated[str, Field(pattern=r"^[\w-]+$", max_length=40)]
    name: Name
    deploy: ZoneSpec | None = None
    figures: Annotated[tuple[Member, ...], Field(min_length=1, max_length=100)]


class FortSpec(Section):
    outline: Outline
    entrances: Annotated[tuple[Spot, ...], Field(min_length=1, max_length=100)]


class Dig(Section):
    at: Spot
    radius: Size = 4.0
    guarded: bool = True


class Sentry(Section):
    at: Spot
    facing: Annotated[str, one_of("direction", COMPASS)]
    sees: Size = 30.0
    weapons: Weapons = ("musket",)


class Event(Section):
    round: Turns | None = None
    after_alarm: Turns | None = None
    text: Annotated[str, Field(min_length=1, max_length=160)]
    footmen: PerTeam = 0
    riders: PerTeam = 0
    zone: ZoneSpec | None = None
    opens: Name | None = None
    alarm: bool = False


class Difficulty(Section):
    """What a difficulty changes: the band's size, arms and dice, never the odds of a roll."""

    per_team: PerTeam | None = None
    footmen: Arms | None = None
    riders: Arms | None = None
    extra_dice: Annotated[int, Field(ge=0, le=4)] = 0


class Band(Section):
    name: Name = "The band"
    start: Annotated[tuple[ZoneSpec, ...], Field(min_length=1, max_length=100)]
    approaches: Annotated[int, Field(ge=1)] | None = None
    """How many of the start zones are used, drawn at random; all of them unless given."""
    per_team: PerTeam = 6
    peasants: Annotated[int, Field(ge=0, le=20)] = 0
    jefe: Annotated[str, one_of("arrival of El Jefe", ("present", "late", "none"))] = "present"
    jefe_at: Spot | None = None
    sentries: Annotated[tuple[Sentry, ...], Field(max_length=20)] = ()
    events: Annotated[tuple[Event, ...], Field(max_length=20)] = ()
    footmen: Arms = (
        ("musket",),
        ("revolver",),
        ("musket", "machete"),
        ("revolver",),
        ("musket",),
        ("revolver", "machete"),
    )
    riders: Arms = (("revolver",), ("winchester",))
    temperament: Annotated[str, one_of("temperament", TEMPERAMENTS)] | None = None
    """How bots run the band. It is drawn by lot unless given."""
    wins_at_limit: bool = False
    difficulty: dict[Annotated[str, one_of("difficulty", ("easy", "hard"))], Difficulty] = Field(
        default_factory=dict
    )
