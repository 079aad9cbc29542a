"""The sections that jungle adds to a scenario file. The editor shows a section's docstring as its help."""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from game.rules.scenario.fields import AlsoWrittenAs, Name, Section, one_of
from game.rulesets.jungle.rules.fire_table import WEAPONS
from game.rulesets.jungle.rules.morale import DICE
from game.rulesets.jungle.rules.state import AMBUSH, TRAIN

Number = Annotated[int, Field(ge=0, le=40)]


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
    CountSpec, BeforeValidator(_or_a_number), AlsoWrittenAs(type="integer", minimum=0, maximum=40)
]
NONE = CountSpec(usual=0)


class UnitSpec(Section):
    id: Annotated[str, Field(pattern=r"^[\w-]+$", max_length=40)]
    name: Name
    troop: Annotated[str, one_of("troop class", DICE)]
    men: Count
    weapons: Annotated[
        dict[Annotated[str, one_of("weapon", WEAPONS)], Annotated[int, Field(ge=1, le=100)]],
        Field(min_length=1),
    ]
    """The share of the men who carry each weapon. The leader has the first."""


class Force(Section):
    id: Annotated[str, one_of("side", (TRAIN, AMBUSH))]
    name: Name
    units: Annotated[tuple[UnitSpec, ...], Field(min_length=1, max_length=8)]


class Column(Section):
    """What goes with the train."""

    carts: Count = NONE
    mules: Count = NONE
    captains: Count = NONE
