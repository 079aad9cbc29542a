"""The men, the two groups and the state of a game of the Camisards war."""

from dataclasses import field
from typing import Any

from game.caching import cached_property
from game.records import changed, record
from game.rules.distance import LengthUnit
from game.rules.engine import Play
from game.rules.objectives.kinds import ConvoyLeaves
from game.rules.state import ConvoyStatus, Decision, Figure, State
from game.rulesets.camisards.rules.charts import (
    HENCHMAN,
    HERO,
    LEADER,
    PACE,
    WARD,
    CamisardsNumbers,
    CamisardsRulebook,
    Weapon,
)
from game.rulesets.camisards.rules.clause_kinds import Terms
from game.table.edges import EDGES, opposite
from game.table.geometry import Disc, Point

IN_PACES = LengthUnit("ps", PACE)


@record("camisards.man")
class Man(Figure):
    """A figure of either group, with the stats of his type."""

    profile: str = ""
    rank: str = HENCHMAN
    points: int = 0
    aim: int = 0
    fight: int = 0
    nerve: int = 0
    arms: tuple[str, ...] = ()
    traits: tuple[str, ...] = ()
    look: str = "camisard"
    lives: int = 1
    wounds: int = 0
    loaded: bool = True
    demoralised: bool = False
    sentinel: bool = False
    free: bool = False
    """Whether he came on top of the force, and so does not put off its rout test."""
    moved: str = ""
    """What he has done in this go: `stood`, `walked`, `ran`, `charged`, or nothing yet."""
    spent: bool = False
    """Whether he has used this go's shooting phase."""

    @property
    def is_hero(self) -> bool:
        return self.rank in (LEADER, HERO)


@record("camisards.group")
class Group:
    """One side's force as a whole: its army lists, its edge, and its rout tests."""

    side: str
    lists: tuple[str, ...]
    edge: str | None = None
    routs_passed: int = 0
    routed: bool = False
    handicap: int = 0
    """The points that it has over or under the scenario's."""


@record("camisards.convoy")
class Convoy:
    """The wagon that a side must bring to the far edge."""

    side: str
    at: Point
    radius: float
    facing: int = 0
    moved: bool = False
    through: bool = False

    @property
    def base(self) -> Disc:
        return Disc(self.at, self.radius)


@record("camisards.moving")
class Moving(Decision):
    """A side is in its movement phase."""


@record("camisards.shooting")
class Shooting(Decision):
    """A side is in its shooting phase."""


@record("camisards.splitting")
class Splitting(Decision):
    """A side must split its men in contact into fights."""

    pairs: tuple[tuple[int, int], ...] = ()
    """The pairings that the player has chosen: each one of his men, and the enemy to fight."""


@record("camisards.state")
class Camisards(State[Man]):
    """The state of a game of the Camisards war."""

    terms: Terms = Terms()
    groups: tuple[Group, ...] = ()
    roles: tuple[tuple[str, str], ...] = ()
    """The sides that the words `winner`, `loser`, `first` and `second` stand for in the set-up."""
    order: tuple[str, ...] = ()
    laid_by: tuple[tuple[str, int], ...] = ()
    """For each piece of scenery that the players placed: who did, and under which allowance."""
    convoy: Convoy | None = None
    alarm: int | None = None
    """The rounds in which the alarm was raised, a friend reached the ward, and the reserves came."""
    entered: int | None = None
    arrived: int | None = None
    rulebook: CamisardsRulebook = field(kw_only=True)

    @property
    def numbers(self) -> CamisardsNumbers:
        return self.rulebook.numbers

    def gun_of(self, man: Man) -> Weapon | None:
        """The first of a man's arms that is a gun."""
        for arm in man.arms:
            if (weapon := self.rulebook.weapon[arm]).ranges:
                return weapon
        return None

    def points_for(self, side: str) -> int:
        """The most that a side's force may cost."""
        return self.terms.points + self.group(side).handicap

    def is_routed(self, side: str) -> bool:
        return self.group(side).routed

    def demoralised(self, side: str) -> int:
        return sum([man.demoralised for man in self.men(side)])

    def convoy_of(self, side: str) -> ConvoyStatus:
        wanted, own = self.goal.find(ConvoyLeaves, side), self.group(side).edge
        edges = (wanted.edge,) if wanted and wanted.edge else (opposite(own),) if own else EDGES
        return ConvoyStatus(int(bool(self.convoy and self.convoy.through)), 1, self.carts, edges)

    def group(self, side: str) -> Group:
        return next(group for group in self.groups if group.side == side)

    def other(self, side: str) -> str:
        return next(group.side for group in self.groups if group.side != side)

    def who(self, word: str) -> str:
        return dict(self.roles).get(word, word)

    def enemies(self, side: str) -> list[Man]:
        return self.men(self.other(side))

    def ward(self, side: str) -> Man | None:
        return next((man for man in self.figures if man.side == side and man.rank == WARD), None)

    @property
    def carts(self) -> tuple[Disc, ...]:
        return (self.convoy.base,) if self.convoy and not self.convoy.through else ()

    @cached_property
    def props(self) -> tuple[Disc, ...]:
        """The bases on the table that are nobody's men."""
        return (*self.carts, *self.civilian_bases)


CamisardsPlay = Play[Camisards]


def change_group(play: CamisardsPlay, side: str, **changes: Any) -> None:
    play.set(groups=tuple(changed(g, **changes) if g.side == side else g for g in play.state.groups))
