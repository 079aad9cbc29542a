"""A gang that goes from fight to fight in a campaign, and what a rule set must do to field one."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from game.records import record
from game.rules.scenario.model import Scenario
from game.rules.scenario.variations import Data
from game.rules.state import State


@record("gang.man")
class Gunman:
    """One of a gang, between fights."""

    name: str
    rank: str
    weapons: tuple[str, ...] = ()
    dynamite: int = 0
    horse: bool = False
    wounds: int = 0
    traits: tuple[str, ...] = ()
    kills: int = 0
    scars: tuple[str, ...] = ()
    """The places at which he went down. A dead man died at the last."""


@record("gang")
class Gang:
    """A player's men, living and dead, and his gold."""

    name: str
    men: tuple[Gunman, ...]
    gold: int = 0
    dead: tuple[Gunman, ...] = ()

    def with_man(self, index: int, man: Gunman) -> "Gang":
        return replace(self, men=(*self.men[:index], man, *self.men[index + 1 :]))


class TraitRules(NamedTuple):
    """What a trait does, in the keys of a scenario's `ranks` and `weapons`."""

    name: str
    adds: Mapping[str, float]
    """What it adds to the numbers of a man's rank."""
    weapons: Mapping[str, Mapping[str, Any]]
    """How it changes each kind of weapon in his hands."""


class Opposition(NamedTuple):
    """How the enemy in one fight differs from the scenario's own."""

    more_men: int = 0
    for_each_man: int = 0
    """The men more for each by whom the gang is larger than the scenario's own team."""
    has_its_leader: bool = True


class Condition(NamedTuple):
    """How one of a gang ends a fight."""

    wounds: int
    dynamite: int
    is_mounted: bool


class Ware(NamedTuple):
    """A weapon that a campaign may sell."""

    title: str
    about: str
    most: int
    """How many of it one man can use."""


class GangRules:
    """How a rule set fields a gang, and what it leaves of one."""

    leader = ""
    """The name of the enemy's leader."""
    most_weapons = 0

    def wares(self) -> Mapping[str, Ware]:
        raise NotImplementedError

    def fielded(
        self,
        scenario: Scenario,
        data: Data,
        side: str,
        gang: Gang,
        traits: Mapping[str, TraitRules],
        opposition: Opposition,
    ) -> Data:
        """A scenario's data with a gang, in its own order, as the only team."""
        raise NotImplementedError

    def conditions(self, state: State[Any], side: str) -> Sequence[Condition]:
        raise NotImplementedError

    def loose_horses(self, state: State[Any]) -> int:
        raise NotImplementedError
