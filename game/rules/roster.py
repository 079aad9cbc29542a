"""The roster: an index of a state's figures, of which each state hands on to the next what still holds."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, Generic, TypeVar

from game.caching import cached_property
from game.table.bases import NO_BASE, Bases
from game.table.geometry import Disc

F = TypeVar("F", covariant=True)


class Census:
    """All that follows from the figures' sides and statuses, and from who is hidden."""

    def __init__(self, figures: Sequence[Any]):
        self._figures = figures

    @cached_property
    def groups(self) -> dict[tuple[str, str], list[int]]:
        """The ids of the figures, by side and status."""
        groups = defaultdict(list)
        for number, figure in enumerate(self._figures):
            groups[figure.side, figure.status].append(number)
        return dict(groups)

    @cached_property
    def standing(self) -> list[int]:
        return [number for number, figure in enumerate(self._figures) if figure.status == "standing"]

    @cached_property
    def sides_in_game(self) -> set[str]:
        return {side for (side, _), numbers in self.groups.items() if self._figures[numbers[0]].is_in_game}

    @cached_property
    def has_secrets(self) -> bool:
        return any(figure.hidden for figure in self._figures)


class Roster(Generic[F]):
    """What is often asked of a state's figures."""

    def __init__(self, figures: tuple[F, ...], census: Census | None = None):
        self.figures, self.census = figures, census or Census(figures)
        self._numbers: dict[str, dict[object, list[int]]] = {}
        self._standing: list[F] | None = None
        self._bases: Bases | None = None
        self._enemy_bases: dict[str, Bases] = {}

    def numbers(self, field: str, value: object) -> list[int]:
        """The ids of the figures that have a value in a field which seldom changes, such as their side."""
        if field not in self._numbers:
            index: dict[object, list[int]] = {}
            for number, figure in enumerate(self.figures):
                index.setdefault(getattr(figure, field), []).append(number)
            # The old dictionary is shared with other rosters, in which this field may differ.
            self._numbers = self._numbers | {field: index}
        return self._numbers[field].get(value, [])

    def having(self, field: str, value: object) -> list[F]:
        """The figures with those `numbers`, wherever they are."""
        figures = self.figures
        return [figures[number] for number in self.numbers(field, value)]

    def group(self, side: str, status: str) -> list[F]:
        """The figures of a side that have a status."""
        figures = self.figures
        return [figures[number] for number in self.census.groups.get((side, status), ())]

    def count(self, side: str, status: str) -> int:
        """How many figures are in a `group`."""
        return len(self.census.groups.get((side, status), ()))

    @property
    def standing(self) -> list[F]:
        if self._standing is None:
            figures = self.figures
            self._standing = [figures[number] for number in self.census.standing]
        return self._standing

    @property
    def sides_in_game(self) -> set[str]:
        return self.census.sides_in_game

    @property
    def bases(self) -> Bases:
        """The bases of the standing figures, numbered by their ids."""
        if self._bases is None:
            self._bases = Bases.of(list(map(_base, self.figures)))
        return self._bases

    def enemy_bases(self, side: str) -> Bases:
        """The `bases` of all other sides, hidden or not."""
        if side not in self._enemy_bases:
            self._enemy_bases[side] = self.bases.without(self.numbers("side", side))
        return self._enemy_bases[side]

    def with_figures(self, changes: Iterable[Any]) -> "Roster[F]":
        """A roster with some figures replaced. It keeps each answer that they do not affect."""
        figures, numbers, bases, enemies = list(self.figures), self._numbers, self._bases, self._enemy_bases
        census: Census | None = self.census
        for now in changes:
            was, figures[now.id] = figures[now.id], now
            for field in self._numbers:
                if getattr(was, field) != getattr(now, field):
                    numbers = {}
            is_other = was.status != now.status or was.side != now.side
            if is_other or was.hidden != now.hidden:
                census = None
            if is_other or was.at != now.at or was.radius != now.radius:
                bases = bases and bases.with_base(now.id, _base(now))
                # A move leaves the mover's own enemies where they were.
                his = enemies.get(now.side) if was.side == now.side else None
                enemies = {now.side: his} if his else {}
        roster = Roster(tuple(figures), census)
        roster._numbers, roster._bases, roster._enemy_bases = numbers, bases, enemies
        return roster


def _base(figure: Any) -> Disc:
    base: Disc = figure.base if figure.status == "standing" else NO_BASE
    return base
