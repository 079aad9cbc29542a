"""The ways in which the balancer may vary a scenario. They change its file's data, and never a rule."""

from collections.abc import Iterator, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from game.rules.scenario.model import Scenario
from game.rules.scenario.options import OptionValue
from game.rules.values import data_tree
from game.rules.values.fields import KeyPath
from game.rules.values.spelling import folded
from game.table.geometry import Path

S = TypeVar("S", bound=Scenario)
Data = dict[str, Any]
"""A scenario file as plain data."""

KINDS = ("figures", "weapons", "zones", "terrain", "turns", "goals", "going-first")
"""The kinds of change, by which a user locks them."""


class Change(NamedTuple):
    """A change that a person can make on a real table."""

    kind: str
    words: str
    data: Data
    """The scenario's data, once it is changed."""
    size: float
    """How large it is. A weapon counts 1, and a figure of a small gang 2."""
    touches: tuple[str, ...] = ()
    """The id of the side, and the names of the figures and pieces, that it alters."""


Series = list[Change]
"""Changes of one kind, each of which goes further than the one before."""


class Control(NamedTuple):
    """An experiment's versions of a scenario, from which one cause of unevenness is gone."""

    versions: list[Data]
    reference: str = ""
    """What they are, such as "a plain fight". It is empty if they only pass something from side to side."""


class Variations(Generic[S]):
    """What can be varied in a scenario. Each rule set adds what its own sections allow."""

    usual_goal = "a plain fight"

    def __init__(self, scenario: S, data: Data):
        self.scenario, self.data = scenario, data
        self.options = {option.key: option for option in scenario.choices({})}
        self.sides = {side.id: side for side in scenario.sides_in_play({})}

    def other_forces(self) -> Control | None:
        """The control for the forces, unless they are alike."""
        raise NotImplementedError

    def other_ground(self) -> Control | None:
        """The control for the ground, unless all sides have the same."""
        raise NotImplementedError

    def other_first_turn(self) -> Control | None:
        """The control for the first turn, unless it goes by lot and so favours nobody."""
        return None

    def other_goals(self) -> Control | None:
        """The control for the goals, unless they are the rule set's usual ones."""
        scenario = self.scenario
        if scenario.objectives in ((), scenario.usual_objectives) and not scenario.turns:
            return None
        usual = {key: value for key, value in self.data.items() if key not in ("objectives", "turns")}
        return Control([usual], self.usual_goal)

    def stronger(self, side: str) -> Iterator[Series]:
        """The changes that help a side."""
        raise NotImplementedError

    def weaker(self, side: str) -> Iterator[Series]:
        """The changes that hinder a side."""
        raise NotImplementedError

    def zones(self, side: str) -> Iterator[tuple[KeyPath, Path]]:
        """The place in the data, and the outline, of each zone that is drawn for a side to start in."""
        return iter(())

    def values_beyond(self, key: str, direction: int) -> list[int]:
        """The values of a numeric option that lie above its own, or below it, nearest first."""
        now = int(self.options[key].value)
        return [
            value
            for value in map(int, self.options[key].values[::direction])
            if (value - now) * direction > 0
        ]


def with_options(data: Data, options: Mapping[str, OptionValue | None]) -> Data:
    """The data with some options set, however it spells them. None leaves an option to its default."""
    given = set(map(folded, options))
    kept = {key: value for key, value in (data.get("options") or {}).items() if folded(key) not in given}
    if written := kept | {key: value for key, value in options.items() if value is not None}:
        return data | {"options": written}
    return dict(data_tree.drop(data, ("options",)))
