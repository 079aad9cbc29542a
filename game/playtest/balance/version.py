"""A version of a scenario: its file's data, and the changes that led to it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from game.rules.scenario.model import Scenario
from game.rules.scenario.variations import Change, Data, Variations, with_options
from game.rules.values.fields import AS_TYPED
from game.rules.values.spelling import folded
from game.rulesets import rule_set
from game.storage import scenario_file


@dataclass(frozen=True, eq=False)
class Version:
    """A scenario's data, spelt as the manual has it. Whether it can be played is for the workers to check."""

    data: Data
    changes: tuple[Change, ...] = ()

    @classmethod
    def of(cls, data: Data, scenario: Scenario, settings: Mapping[str, object]) -> Self:
        """The version that a valid file is, with some settings written into its options."""
        given = set(map(folded, settings))
        options = {
            o.key: o.value for o in scenario.choices(settings) if folded(o.key) in given and not o.no_effect
        }
        return cls(with_options(scenario_file.respelt(data, scenario.rules), options))

    @cached_property
    def scenario(self) -> Scenario:
        return rule_set(self.data["rules"]).scenario.model_validate(self.data, context=AS_TYPED)

    @cached_property
    def variations(self) -> Variations[Any]:
        return rule_set(self.scenario.rules).variations(self.scenario, self.data)

    @property
    def size(self) -> float:
        """How large its changes are in all."""
        return sum(change.size for change in self.changes)

    @property
    def words(self) -> list[str]:
        """A sentence on each of its changes."""
        return [change.words for change in self.changes]

    def changed(self, change: Change) -> "Version":
        return Version(change.data, (*self.changes, change))
