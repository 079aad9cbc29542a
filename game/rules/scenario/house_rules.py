"""A scenario's changes to the rulebook: its sections `weapons`, `ranks` and `house_rules`."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from difflib import get_close_matches
from functools import cache
from typing import Annotated, Any, Literal, TypeVar, get_type_hints

from pydantic import Field, create_model

from game.errors import unknown
from game.records import field_names
from game.rules.rulebook import ChartRow, HouseRule, Numbers, Rulebook
from game.rules.values.chart_values import chart_text, unit_of
from game.rules.values.fields import Name, Problem, Section
from game.rules.values.spelling import folded, spelt

S = TypeVar("S", bound=Section)
MOST_ROWS = 60
RESERVED = ("none", "dynamite", "two-guns")
"""Words that stand for something else wherever a weapon is named."""
RowId = Annotated[str, Field(pattern=r"^\w[\w /'-]*$", max_length=40)]


def changes_to(kind: type) -> Callable[[type[S]], type[S]]:
    """Gives a section an optional key for each number of a record, with the same limits."""

    def extend(section: type[S]) -> type[S]:
        keys: dict[str, Any] = {key: (hint | None, None) for key, hint in changeable(kind).items()}
        return create_model(section.__name__, __base__=section, __module__=section.__module__, **keys)

    return extend


@cache
def changeable(kind: type) -> dict[str, Any]:
    """The annotated type of each field that a scenario may change in a record."""
    hints = get_type_hints(kind, include_extras=True)
    return {key: hints[key] for key in field_names(kind) if key not in field_names(ChartRow)}


class RowSpec(Section):
    """A new weapon or rank, or the changes to a printed one."""

    like: str | None = None
    name: Name | None = None

    def changes(self, is_new: bool) -> dict[str, Any]:
        """The fields of the row that are to be set."""
        return {key: value for key, value in self if value is not None and key != "like"}

    def usual_like(self) -> str:
        """The printed row that a new one is like, if it does not say."""
        raise NotImplementedError


class ChartResolver:
    """Applies a scenario's rows to a printed chart. A faulty `like` is reported, and then ignored."""

    def __init__(
        self, chart: Literal["weapons", "ranks"], printed: Sequence[ChartRow], specs: Mapping[str, RowSpec]
    ):
        self._chart, self._printed = chart, {row.id: row for row in printed}
        self._keys = {spelt(key, self._printed): key for key in specs}
        self._specs = {row: specs[key] for row, key in self._keys.items()}
        self._done: dict[str, ChartRow] = {}
        self.problems: list[Problem] = []
        self.rows = tuple(self._row(row, ()) for row in self._printed | self._specs)

    def house_rules(self) -> Iterator[HouseRule]:
        for row in self.rows:
            printed = self._printed.get(row.id) or self._printed[row.like]
            if row.id not in self._printed:
                yield HouseRule(self._chart, row.id, "like", row.name, printed.name)
            yield from (HouseRule(self._chart, row.id, *each) for each in _differences(row, printed))

    def _row(self, row: str, wanted_by: tuple[str, ...]) -> ChartRow:
        if row not in self._specs:
            return self._printed[row]
        if row not in self._done:
            spec, printed = self._specs[row], self._printed.get(row)
            model = self._model(row, wanted_by)
            name, like = printed.name if printed else re.sub("[-_]", " ", row), model.picture
            names = {"id": row, "name": name, "like": "" if like == row else like}
            self._done[row] = replace(model, **names | spec.changes(is_new=not printed))
        return self._done[row]

    def _model(self, row: str, wanted_by: tuple[str, ...]) -> ChartRow:
        """The row that another starts as a copy of."""
        spec, where, what = self._specs[row], (self._chart, self._keys[row]), self._chart[:-1]
        known, chain = [*(self._printed | self._specs)], (*wanted_by, row)
        like = spelt(spec.like or row, known)
        if folded(row) in RESERVED:
            self.problems.append((where, f"the id {row!r} is taken; give this {what} another"))
        elif like == row and row in self._printed:
            return self._printed[row]
        elif not spec.like:
            if close := get_close_matches(row.lower(), self._printed, n=1, cutoff=0.8):
                why = f"no printed {what} is {row!r}; did you mean {close[0]!r}? If it is new, give it 'like'"
                self.problems.append((where, why))
        elif like not in known:
            self.problems.append(((*where, "like"), unknown(what, like, known)))
        elif like in chain:
            circle = " is like ".join((*chain[chain.index(like) :], like))
            why = f"this goes in a circle: {circle}. Make one of them like a printed {what}"
            self.problems.append(((*where, "like"), why))
        else:
            return self._row(like, chain)
        return self._printed[spec.usual_like()]


def resolve(
    printed: Rulebook[Any, Any, Any],
    weapons: Mapping[str, RowSpec],
    ranks: Mapping[str, RowSpec],
    house_rules: Section | None,
) -> tuple[Rulebook[Any, Any, Any], list[Problem]]:
    """The rulebook that a scenario's three sections make of the printed one, and their problems."""
    if not (weapons or ranks or house_rules):
        return printed, []
    arms, men = (
        ChartResolver("weapons", printed.weapons, weapons),
        ChartResolver("ranks", printed.ranks, ranks),
    )
    numbers = replace(
        printed.numbers, **{key: value for key, value in house_rules or () if value is not None}
    )
    changed_numbers = (HouseRule("house_rules", "", *each) for each in _differences(numbers, printed.numbers))
    differences = *changed_numbers, *arms.house_rules(), *men.house_rules()
    problems = [*arms.problems, *men.problems, *_out_of_order(numbers, printed.numbers)]
    return Rulebook(arms.rows, men.rows, numbers, differences), problems


def _out_of_order(numbers: Numbers, printed: Numbers) -> Iterator[Problem]:
    for low, high in numbers.rising:
        if (least := getattr(numbers, low)) > (most := getattr(numbers, high)):
            key = low if least != getattr(printed, low) else high
            yield ("house_rules", key), f"{low} is {least}, which is more than {high}, {most}; change both"


def _differences(changed: object, printed: object) -> Iterator[tuple[str, str, str]]:
    """Each key in which two records of one kind differ, with both values as text."""
    kind: type = type(printed)
    for key, hint in changeable(kind).items():
        if (now := getattr(changed, key)) != (was := getattr(printed, key)):
            yield key, chart_text(now, unit_of(hint)), chart_text(was, unit_of(hint))
