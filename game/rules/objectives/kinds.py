"""The kinds of objective. A scenario file and a save spell them alike.

The editor shows each kind's docstring as its help, so a change to one is a change to the screen.
"""

from collections import Counter
from collections.abc import Container, Iterable, Sequence
from dataclasses import field
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import Field

from game.records import record
from game.rules.goal import Objective, Progress
from game.rules.state import Figure, State
from game.rules.values.fields import Name, Outline, Spot, one_of
from game.table.edges import EDGES, from_edge
from game.table.geometry import Disc
from game.table.outline import Outline as Ground

Edge = Annotated[str, one_of("edge", EDGES)]
Count = Annotated[int, Field(ge=1, le=200)]
AnyState = State[Any]


def named(state: AnyState, name: str, sides: Container[str]) -> Figure | None:
    """The figure of some sides who has a name."""
    return next((man for man in state.roster.having("name", name) if man.side in sides), None)


def ward_of(state: AnyState, side: str) -> Figure | None:
    """The figure whom a side must bring away or guard."""
    escape = state.goal.find(Escape, side)
    return named(state, escape.figure, [side]) if escape and escape.figure else state.ward(side)


def _to_an_edge(state: AnyState, bases: Iterable[Disc], edges: Sequence[str]) -> float | None:
    layout = state.table.layout
    gaps = (from_edge(layout, at, edge) - radius for at, radius in bases for edge in edges)
    return min((max(0.0, gap) for gap in gaps), default=None)


@record("objective.rout")
class Rout(Objective):
    """Met when every other side is routed or has no men left."""

    kind: Literal["rout"] = "rout"

    def progress(self, state: AnyState, side: str) -> Progress:
        rivals = state.rivals(side)
        return Progress(sum(map(state.is_routed, rivals)), len(rivals))


@record("objective.counted")
class Counted(Objective):
    """An objective that scores each time that it is done. To win, it must be done `at_least` so often."""

    usual_vp = 1
    is_counted = True

    at_least: Count = field(default=1, kw_only=True)


@record("objective.kills")
class Kills(Counted):
    """Scores for each enemy who is down."""

    may_lapse = True
    kind: Literal["kills"] = "kills"

    def progress(self, state: AnyState, side: str) -> Progress:
        fallen = (man for man in state.figures if man.status == "down")
        return Progress(sum(state.credit_for(man) == side for man in fallen), self.at_least)


@record("objective.demoralised")
class Demoralised(Counted):
    """Scores for each enemy on the table who is demoralised, or in gold, wounded."""

    may_lapse = True
    kind: Literal["demoralised"] = "demoralised"

    def progress(self, state: AnyState, side: str) -> Progress:
        return Progress(sum(map(state.demoralised, state.rivals(side))), self.at_least)


@record("objective.evacuate")
class Evacuation(Counted):
    """Scores for each civilian who is led off the table."""

    side: str = field()
    civilians: Annotated[tuple[Spot, ...], Field(max_length=40)] = ()
    kind: Literal["evacuate"] = "evacuate"
    name: Name | None = field(default=None, kw_only=True)

    def progress(self, state: AnyState, side: str) -> Progress:
        return Progress(sum(each.evacuated for each in state.civilians), self.at_least)

    def to_go(self, state: AnyState, side: str) -> float | None:
        return _to_an_edge(state, state.civilian_bases, EDGES)


@record("objective.burn")
class Arson(Counted):
    """Scores for each house that is set on fire."""

    side: str = field()
    kind: Literal["burn"] = "burn"

    def progress(self, state: AnyState, side: str) -> Progress:
        return Progress(len(state.table.burning), self.at_least)


@record("objective.convoy")
class ConvoyLeaves(Objective):
    """Met when the side's cart or convoy leaves the table."""

    usual_vp = 10

    side: str = field()
    edge: Edge | None = None
    kind: Literal["convoy"] = "convoy"

    def progress(self, state: AnyState, side: str) -> Progress:
        convoy = state.convoy_of(side)
        return Progress(convoy.through, convoy.needed)

    def is_achieved(self, state: AnyState, side: str) -> bool:
        """Whether any of it has left."""
        return self.is_for(state, side) and self.progress(state, side).done > 0

    def to_go(self, state: AnyState, side: str) -> float | None:
        convoy = state.convoy_of(side)
        return _to_an_edge(state, convoy.bases, convoy.edges)


@record("objective.escape")
class Escape(Objective):
    """Met when the side's ward, or the figure that is named, leaves the table."""

    side: str = field()
    figure: Name | None = None
    kind: Literal["escape"] = "escape"

    def progress(self, state: AnyState, side: str) -> Progress:
        if (ward := ward_of(state, side)) is None:
            return Progress(0)
        return Progress(int(ward.got_away), is_lost=not (ward.is_in_game or ward.got_away))

    def to_go(self, state: AnyState, side: str) -> float | None:
        ward = ward_of(state, side)
        return _to_an_edge(state, [ward.base], EDGES) if ward and ward.status == "standing" else None


@record("objective.get-away")
class GetAway(Objective):
    """Met when so many of the side's men have left the table."""

    side: str = field()
    men: Count = field()
    edge: Edge | None = None
    kind: Literal["get-away"] = "get-away"

    @property
    def edges(self) -> tuple[str, ...]:
        return (self.edge,) if self.edge else EDGES

    def progress(self, state: AnyState, side: str) -> Progress:
        men = state.roster.having("side", side)
        away, left = sum(man.got_away for man in men), sum(man.is_in_game for man in men)
        return Progress(away, self.men, is_lost=bool(men) and away + left < self.men)

    def to_go(self, state: AnyState, side: str) -> float | None:
        return _to_an_edge(state, (man.base for man in state.men(side)), self.edges)


@record("objective.hunt")
class Hunt(Objective):
    """An objective that is met when one enemy figure is down."""

    may_lapse = True

    def victim(self, state: AnyState, side: str) -> Figure | None:
        raise NotImplementedError

    def is_for(self, state: AnyState, side: str) -> bool:
        return self.side == side if self.side else self.victim(state, side) is not None

    def progress(self, state: AnyState, side: str) -> Progress:
        victim = self.victim(state, side)
        if victim is None or victim.is_in_game:
            return Progress(0)
        # Where several sides are after him, only one of them has the credit.
        is_ours = bool(self.side) or victim.trapped or state.credit_for(victim) == side
        is_dead = victim.status == "down" or victim.trapped
        return Progress(int(is_dead and is_ours), is_lost=not (is_dead and is_ours))


@record("objective.kill")
class Kill(Hunt):
    """Met when the figure that is named is down."""

    figure: Name = field(kw_only=True)
    kind: Literal["kill"] = "kill"

    def victim(self, state: AnyState, side: str) -> Figure | None:
        return named(state, self.figure, state.rivals(side))


@record("objective.kill-ward")
class Murder(Hunt):
    """Met when the enemy's ward is down. That is the figure who must escape, if one is named."""

    side: str = field()
    kind: Literal["kill-ward"] = "kill-ward"

    def victim(self, state: AnyState, side: str) -> Figure | None:
        return next(filter(None, (ward_of(state, rival) for rival in state.rivals(side))), None)


@record("objective.zone")
class ZoneToHold:
    """The ground that is to be held."""

    outline: Outline

    @cached_property
    def ground(self) -> Ground:
        return Ground(self.outline)


@record("objective.hold")
class HoldZone(Objective):
    """Met by the side that has most men in the zone when the turns run out."""

    is_judged_last = True

    zone: ZoneToHold = field(kw_only=True)
    name: Name | None = field(default=None, kw_only=True)
    kind: Literal["hold"] = "hold"

    def holders(self, state: AnyState) -> Counter[str]:
        """How many men each side has in the zone."""
        inside = (man.side for man in state.standing if man.at in self.zone.ground)
        return Counter(side for side in inside if not state.is_routed(side))

    def progress(self, state: AnyState, side: str) -> Progress:
        holders = self.holders(state)
        return Progress(holders.pop(side, 0), max(holders.values(), default=0) + 1)

    def to_go(self, state: AnyState, side: str) -> float | None:
        return min((self.zone.ground.distance(man.at) for man in state.men(side)), default=None)


@record("objective.hold-out")
class HoldOut(Objective):
    """Met if the side is still in the fight when the turns run out."""

    is_judged_last = True

    side: str = field()
    kind: Literal["hold-out"] = "hold-out"

    def progress(self, state: AnyState, side: str) -> Progress:
        return Progress(int(not state.is_routed(side)), is_lost=state.is_routed(side))


@record("objective.seize")
class Seize(Objective):
    """Met when gold's band touches the cart, with no team figure near it, as two rounds running end."""

    side: str = "band"
    kind: Literal["seize"] = "seize"

    def progress(self, state: AnyState, side: str) -> Progress:
        return state.seizure


AnyObjective = Annotated[
    HoldZone
    | Kill
    | GetAway
    | ConvoyLeaves
    | Kills
    | Rout
    | HoldOut
    | Demoralised
    | Arson
    | Evacuation
    | Escape
    | Murder
    | Seize,
    Field(discriminator="kind"),
]
