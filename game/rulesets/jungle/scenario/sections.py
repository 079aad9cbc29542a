"""The sections that jungle adds to a scenario file. The editor shows a section's docstring as its help."""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from game.rules.scenario.house_rules import RowSpec, changes_to
from game.rules.values.fields import AlsoWrittenAs, Name, NamedIn, Section, one_of
from game.rulesets.jungle.rules.charts import PRINTED, JungleNumbers, Troop, Weapon
from game.rulesets.jungle.rules.state import AMBUSH, TRAIN

MOST_MEN = 40

Number = Annotated[int, Field(ge=0, le=MOST_MEN)]


WeaponId = Annotated[str, NamedIn("weapons", tuple(PRINTED.weapon))]
TroopId = Annotated[str, NamedIn("ranks", tuple(PRINTED.rank))]


@changes_to(Weapon)
class WeaponSpec(RowSpec):
    like: WeaponId | None = None

    def usual_like(self) -> str:
        return "musket"


@changes_to(Troop)
class RankSpec(RowSpec):
    like: TroopId | None = None

    def usual_like(self) -> str:
        return "european"


@changes_to(JungleNumbers)
class HouseRules(Section):
    pass


class CountSpec(Section):
    """A number that the players may change, if it has a range."""

    usual: Number
    least: Number | None = None
    most: Number | None = None

    @property
    def values(self) -> range:
        least = self.usual if self.least is None else self.least
        most = self.usual if self.most is None else self.most
        return range(least, most + 1)

    @model_validator(mode="after")
    def _is_in_order(self) -> Self:
        if self.usual not in self.values:
            raise ValueError("'usual' must lie between 'least' and 'most'")
        return self


def _or_a_number(written: Any) -> Any:
    return written if isinstance(written, dict | CountSpec) else {"usual": written}


Count = Annotated[
    CountSpec, BeforeValidator(_or_a_number), AlsoWrittenAs(type="integer", minimum=0, maximum=MOST_MEN)
]
NONE = CountSpec(usual=0)


class UnitSpec(Section):
    id: Annotated[str, Field(pattern=r"^[\w-]+$", max_length=40)]
    name: Name
    troop: TroopId
    men: Count
    weapons: Annotated[
        dict[WeaponId, Annotated[int, Field(ge=1, le=100)]],
        Field(min_length=1),
    ]
    """The share of the men who carry each weapon. The leader has the first."""
    leader: Name | None = None


class Force(Section):
    id: Annotated[str, one_of("side", (TRAIN, AMBUSH))]
    name: Name
    units: Annotated[tuple[UnitSpec, ...], Field(min_length=1, max_length=8)]


class Column(Section):
    """What goes with the train."""

    carts: Count = NONE
    mules: Count = NONE
    captains: Count = NONE
