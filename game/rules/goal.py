"""A game's goal: its objectives, and the rounds that there are for them."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, field
from typing import Annotated, Any, ClassVar, NamedTuple, TypeVar

from pydantic import Field

from game.caching import cached_property
from game.records import record

Turns = Annotated[int, Field(ge=1, le=100)]


@record("clause")
class Clause:
    """An objective, step or rule of a scenario. It may count only `when` an option is on, or `unless`."""

    when: str = field(default="", kw_only=True)
    unless: str = field(default="", kw_only=True)

    def holds(self, options: Mapping[str, object]) -> bool:
        return bool(options.get(self.when, True)) and not options.get(self.unless)


class Progress(NamedTuple):
    """How near a side is to an objective."""

    done: int
    needed: int = 1
    is_lost: bool = False
    """Whether it can no longer be met."""


@record("objective")
class Objective(Clause):
    """Something that a side plays for. It scores `vp`, or wins the game at once."""

    usual_vp: ClassVar[int] = 0
    """What it scores if the scenario does not say. A kind that has none wins instead."""
    is_counted: ClassVar[bool] = False
    """Whether it scores each time that it is done."""
    is_judged_last: ClassVar[bool] = False
    """Whether it is met only as the game ends."""
    may_lapse: ClassVar[bool] = False
    """Whether what is done can be undone, as when a fallen man rises."""

    side: str = ""
    """The side that it is for, or empty if it is for all."""
    _: KW_ONLY
    vp: Annotated[int, Field(ge=0, le=100)] | None = None
    wins: bool | None = None

    @cached_property
    def is_decisive(self) -> bool:
        """Whether meeting it wins the game."""
        return (self.vp is None and not self.usual_vp) if self.wins is None else self.wins

    @cached_property
    def points(self) -> int:
        """The VP that it scores."""
        return (0 if self.is_decisive else self.usual_vp or 1) if self.vp is None else self.vp

    @property
    def key(self) -> str:
        """The word for its kind in a scenario file."""
        return str(vars(self)["kind"])

    def is_for(self, state: Any, side: str) -> bool:
        return self.side in ("", side)

    def progress(self, state: Any, side: str) -> Progress:
        raise NotImplementedError

    def to_go(self, state: Any, side: str) -> float | None:
        """The centimetres, in a straight line, that a side's nearest man or cart has still to go, if any."""
        return None

    def is_met(self, state: Any, side: str) -> bool:
        if not self.is_for(state, side) or (self.is_judged_last and not state.is_final):
            return False
        progress = self.progress(state, side)
        return progress.done >= progress.needed

    def times_done(self, state: Any, side: str) -> int:
        """How often a side has scored it."""
        if self.is_counted and self.is_for(state, side):
            return self.progress(state, side).done
        return int(self.is_met(state, side))

    def is_achieved(self, state: Any, side: str) -> bool:
        """Whether a playtest counts it."""
        return self.times_done(state, side) > 0


K = TypeVar("K", bound=Objective)


@record("goal")
class Goal:
    """The objectives of one game. They never change during it."""

    objectives: tuple[Objective, ...] = ()
    turns: int | None = None
    """The scenario's own limit on the rounds, if it has one."""

    @cached_property
    def is_scored(self) -> bool:
        return any(objective.points for objective in self.objectives)

    @cached_property
    def is_a_plain_fight(self) -> bool:
        """Whether the players have nothing to win by but routing the enemy."""
        return all(each.key in ("rout", "seize") and each.is_decisive for each in self.objectives)

    @cached_property
    def winning(self) -> list[Objective]:
        """The objectives that win at once, but for a rout, which each rule set ends in its own way."""
        return [each for each in self.objectives if each.is_decisive and each.key != "rout"]

    def every(self, kind: type[K], side: str | None = None) -> list[K]:
        """The objectives of a kind, or those of them that a side may play for."""
        return [
            each
            for each in self.objectives
            if isinstance(each, kind) and (side is None or each.side in ("", side))
        ]

    def find(self, kind: type[K], side: str | None = None) -> K | None:
        return found[0] if (found := self.every(kind, side)) else None
