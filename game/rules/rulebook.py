"""The rulebook: a rule set's weapons, ranks and numbers, as one game plays them.

A rule set keeps its printed one in `rulebook.yaml`. A scenario may change it, and the result is part of the
game's state.
"""

from collections.abc import Container, Mapping
from dataclasses import asdict, field
from functools import cache
from pathlib import Path as FilePath
from typing import Annotated, Any, ClassVar, Generic, Literal, Self, TypeVar

import yaml
from pydantic import TypeAdapter, ValidationError

from game.caching import cached_property
from game.records import changed, field_names, record
from game.rules.rolls import Modifier
from game.rules.values.chart_values import Base, D6Face, about, whole_number
from game.table.sight import Foliage
from game.words import capital

HOUSE_RULE = "House rule"
"""The words with which a card's line on a changed number begins."""


@record("chart-row")
class ChartRow:
    """A weapon or a rank. Each rule set adds the numbers and traits that its rules ask for."""

    id: str
    name: str
    """Its name as it stands inside a sentence."""
    like: str = field(default="", kw_only=True)
    """The printed row that a scenario's own row descends from."""

    @property
    def title(self) -> str:
        return capital(self.name)

    @property
    def picture(self) -> str:
        """The id of the printed row whose picture and sound it has."""
        return self.like or self.id


@record("numbers")
class Numbers:
    """A rule set's single numbers. Their names are the keys of a scenario's `house_rules`."""

    rising: ClassVar[tuple[tuple[str, str], ...]] = ()
    """Pairs of keys, of which the first may not be more than the second."""

    base: Annotated[Base, about("The width of a man's base.")]
    horse_base: Annotated[Base, about("The width of a rider's base.")]
    burn_on: Annotated[D6Face, about("The lowest face of a D6 that sets a house on fire.")]
    burn_wood_on: Annotated[D6Face, about("The same for a wooden house.")]
    last_round: Annotated[int, whole_number(1, 100, "The last round of a scenario that has no `turns`.")]

    @property
    def foliage(self) -> Foliage:
        raise NotImplementedError

    def radius(self, mounted: bool = False) -> float:
        """The radius of a man's base, or of a rider's."""
        return (self.horse_base if mounted else self.base) / 2


@record("house-rule")
class HouseRule:
    """One way in which a game's rulebook differs from the printed one."""

    chart: Literal["weapons", "ranks", "house_rules"]
    row: str
    """The id of the weapon or rank. It is empty for a single number."""
    key: str
    """The key that was changed, or `like` for a new row."""
    value: str
    printed: str


W = TypeVar("W", bound=ChartRow, covariant=True)
R = TypeVar("R", bound=ChartRow, covariant=True)
N = TypeVar("N", bound=Numbers, covariant=True)


@record("rulebook")
class Rulebook(Generic[W, R, N]):
    """The charts and numbers of one game, and how they differ from the printed ones."""

    weapons: tuple[W, ...]
    ranks: tuple[R, ...]
    numbers: N
    house_rules: tuple[HouseRule, ...] = ()

    @cached_property
    def weapon(self) -> Mapping[str, W]:
        """The weapons by their ids."""
        return {row.id: row for row in self.weapons}

    @cached_property
    def rank(self) -> Mapping[str, R]:
        """The ranks by their ids."""
        return {row.id: row for row in self.ranks}

    def only(self, weapons: Container[str], ranks: Container[str]) -> Self:
        """The rulebook with just some of its weapons and ranks, for charts that need show no others."""
        arms = tuple(row for row in self.weapons if row.id in weapons)
        return changed(self, weapons=arms, ranks=tuple(row for row in self.ranks if row.id in ranks))

    def row_of(self, rule: HouseRule) -> ChartRow | None:
        """The weapon or rank that a house rule is about, if any."""
        rows: Mapping[str, ChartRow] = self.weapon if rule.chart == "weapons" else self.rank
        return rows.get(rule.row)

    def notes(self, keys: Container[str], *rows: ChartRow | None) -> tuple[Modifier, ...]:
        """A roll's lines for the house rules that it reads: some keys, as numbers or of some rows."""
        found = []
        for rule in self.house_rules:
            if rule.key in keys and (not rule.row or self.row_of(rule) in rows):
                subject = f"{row.name}, " if (row := self.row_of(rule)) else ""
                effect = (
                    "changed" if "," in rule.value + rule.printed else f"{rule.value}, not {rule.printed}"
                )
                found.append(Modifier(f"{HOUSE_RULE}: {subject}{rule.key.replace('_', ' ')}", effect))
        return tuple(found)

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """A rulebook is part of the key of cached rolls."""
        return hash((self.weapons, self.ranks, self.numbers))

    def __getstate__(self) -> dict[str, Any]:
        """Leaves the hash behind, as another process hashes text differently."""
        return {name: getattr(self, name) for name in field_names(Rulebook)}


def beyond_limits(rulebook: Rulebook[Any, Any, Any], printed: Rulebook[Any, Any, Any]) -> str | None:
    """Names a value in a rulebook that the rule set of a printed one does not allow, if there is any."""
    charts = (
        (rulebook.weapons, printed.weapons[0]),
        (rulebook.ranks, printed.ranks[0]),
        ((rulebook.numbers,), printed.numbers),
    )
    for rows, example in charts:
        kind: type = type(example)
        if {type(row) for row in rows} != {kind}:
            return "a chart is empty, or of other rules"
        try:
            _reader(kind).validate_python([asdict(row) for row in rows])
        except ValidationError as error:
            return f"{error.errors()[0]['loc'][1]} is out of range"
    return None


@cache
def _reader(kind: Any) -> TypeAdapter[Any]:
    """Reads a list of records of a kind from plain data, and checks their limits."""
    return TypeAdapter(tuple[kind, ...])


def read_charts(path: FilePath) -> dict[str, Any]:
    """The data of a rule set's `rulebook.yaml`, which has the three sections that a scenario may have."""
    data: dict[str, Any] = yaml.safe_load(path.read_bytes())
    return data


def rulebook_of(
    data: Mapping[str, Any], weapon: type[W], rank: type[R], numbers: type[N]
) -> Rulebook[W, R, N]:
    """The printed rulebook, from the data of its file."""

    def rows(kind: Any, chart: str) -> Any:
        return _reader(kind).validate_python(
            [{"id": key, "name": key.replace("-", " ")} | row for key, row in data[chart].items()]
        )

    return Rulebook(
        rows(weapon, "weapons"),
        rows(rank, "ranks"),
        TypeAdapter(numbers).validate_python(data["house_rules"]),
    )
