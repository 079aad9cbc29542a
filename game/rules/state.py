"""The state of a game: frozen plain data that holds ids, never references."""

from collections.abc import Container, Iterable
from dataclasses import KW_ONLY
from typing import Any, Generic, NamedTuple, Self, TypeVar

from game.caching import cached_property
from game.records import added, changed, record, stored_text
from game.rules.goal import Goal, Progress
from game.rules.roster import Roster
from game.rules.rulebook import Rulebook
from game.table.bases import Bases
from game.table.edges import EDGES
from game.table.geometry import Disc, Point
from game.table.layout import Table
from game.table.sight import Stance
from game.words import capital, in_a_sentence

NOWHERE: Point = (0.0, 0.0)


@record("side")
class Side:
    """One of the sides in a game."""

    id: str
    name: str
    colour: int
    """The index of the side's colour and emblem, or -1 for a side that belongs to no player."""

    @property
    def is_player_side(self) -> bool:
        return self.colour >= 0

    @property
    def spoken(self) -> str:
        """The side's name as it stands inside a sentence, such as "the Earps"."""
        return in_a_sentence(self.name)

    @property
    def short_name(self) -> str:
        """The side's name without a leading "The"."""
        return capital(self.name.removeprefix("The "))


@record("figure")
class Figure:
    """One man on his base. Each rule set adds what its rules know of him."""

    id: int
    """The figure's index in `State.figures`."""
    side: str
    name: str
    radius: float
    at: Point = NOWHERE
    facing: int = 0
    status: str = "waiting"
    """One of `waiting` (to come on), `standing`, `down` and `gone` (from the table)."""
    hidden: bool = False
    """Whether only the figure's own side knows where he is."""
    _: KW_ONLY
    mounted: bool = False
    got_away: bool = False
    """Whether he has left the table to meet an objective."""
    trapped: bool = False
    """Whether he was lost in a burning house."""

    @property
    def spoken(self) -> str:
        """The figure's name as it stands inside a sentence, such as "the sheriff"."""
        return in_a_sentence(self.name)

    @cached_property
    def base(self) -> Disc:
        return Disc(self.at, self.radius)

    @property
    def is_in_game(self) -> bool:
        return self.status in ("standing", "waiting")

    @cached_property
    def stance(self) -> Stance:
        return Stance(self.at, self.radius, self.mounted)

    def unseen(self) -> Self:
        """What other seats know of a hidden figure. A rule set overrides it to blank further secrets."""
        return changed(self, at=NOWHERE, facing=0, status="waiting")


@record("civilian")
class Civilian:
    """A villager, whom soldiers may lead off the table."""

    at: Point
    radius: float
    facing: int = 0
    led: bool = False
    """Whether anyone has tried to lead him in this go."""
    evacuated: bool = False

    @property
    def base(self) -> Disc:
        return Disc(self.at, self.radius)


class ConvoyStatus(NamedTuple):
    """How a side's cart or convoy stands."""

    through: int = 0
    """The worth of what has left the table."""
    needed: int = 1
    bases: tuple[Disc, ...] = ()
    """What is still to be brought off."""
    edges: tuple[str, ...] = EDGES
    """The edges by which it leaves."""


@record("ruling")
class Ruling:
    """The game master's word on one man's next shot at another. What is None is left as it measures."""

    shooter: int
    target: int
    sight: bool | None = None
    cover: str | None = None
    range: float | None = None
    """In the rule set's own unit."""


@record("step")
class Step:
    """Something still to happen. The engine runs the top step unless it is a Decision."""


@record("decision")
class Decision(Step):
    """A step at which the game waits for a command."""

    seat: str
    """The side that must answer. It need not own the figures that it orders."""


@record("outcome")
class Outcome:
    """How a game ended. A subclass for each way of ending holds the facts that its wording needs."""

    winner: str | None
    """The winning side, or None for a draw."""
    _: KW_ONLY
    hit_limit: bool = False
    """Whether a house round limit or stalemate rule stopped the game."""
    reason: str = stored_text()


F = TypeVar("F", bound=Figure, covariant=True)


@record("state")
class State(Generic[F]):
    """The position of a game. Each rule set adds what its rules keep track of."""

    table: Table
    sides: tuple[Side, ...]
    figures: tuple[F, ...]
    steps: tuple[Step, ...] = ()
    """The stack of what is still to happen, with its top first."""
    round: int = 0
    outcome: Outcome | None = None
    _: KW_ONLY
    rulebook: Rulebook[Any, Any, Any]
    goal: Goal = Goal()
    vp: tuple[int, ...] = ()
    """Each side's victory points as they were last announced. It is empty until there are any."""
    is_final: bool = added(False)
    """Whether the last count has been made, in which such objectives as `hold` are judged."""
    civilians: tuple[Civilian, ...] = ()
    rulings: tuple[Ruling, ...] = ()

    @cached_property
    def decision(self) -> Decision | None:
        """What the game is waiting for; None once it is over."""
        top = self.steps[0] if self.steps else None
        return top if isinstance(top, Decision) else None

    @cached_property
    def deciding(self) -> str | None:
        """The side that must decide; None once the game is over."""
        return decision.seat if (decision := self.decision) else None

    @property
    def standing(self) -> list[F]:
        """The figures that are standing on the table. Callers must not change the list."""
        return self.roster.standing

    @property
    def has_secrets(self) -> bool:
        return self.roster.census.has_secrets

    @cached_property
    def roster(self) -> Roster[F]:
        return Roster(self.figures)

    @property
    def carts(self) -> tuple[Disc, ...]:
        """The carts on the table, which give low cover."""
        return ()

    def men(self, side: str) -> list[F]:
        """A side's figures that are standing on the table."""
        return self.roster.group(side, "standing")

    def has_men(self, side: str) -> bool:
        """Whether a side has any figure standing on the table."""
        return self.roster.count(side, "standing") > 0

    def enemies(self, side: str) -> list[F]:
        """The standing figures of other sides that are not hidden."""
        return [figure for figure in self.roster.standing if figure.side != side and not figure.hidden]

    def near(self, at: Point, reach: float) -> list[F]:
        """The standing figures whose base's edge is nearer than `reach` to a point, in order."""
        return list(map(self.figures.__getitem__, self.roster.bases.within(at, reach)))

    def others_near(self, side: str, at: Point, reach: float) -> list[F]:
        """The figures of other sides who are `near` a point, hidden or not."""
        numbers = self.roster.enemy_bases(side).within(at, reach)
        return [self.figures[number] for number in numbers] if numbers else []

    @property
    def civilian_bases(self) -> list[Disc]:
        """The bases of the civilians who are still on the table."""
        return [each.base for each in self.civilians if not each.evacuated]

    def bases_left(self, props: Iterable[Disc], lifted: Container[Point]) -> Bases:
        """The bases of the standing figures and of some props, once those at some spots are lifted off."""
        men = self.roster.bases.without([man.id for man in self.standing if man.at in lifted])
        return men.plus([base for base in props if base.at not in lifted])

    def ruling_on(self, shooter: int, target: int) -> Ruling | None:
        return next((each for each in self.rulings if (each.shooter, each.target) == (shooter, target)), None)

    def waiting(self, side: str) -> list[F]:
        """A side's figures that have yet to come on."""
        return self.roster.group(side, "waiting")

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed, which keeps what is known of the figures if they are the same."""
        state = changed(self, **changes)
        if "figures" not in changes:
            vars(state)["roster"] = self.roster
        return state

    def with_figures(self, figures: Iterable[Figure]) -> Self:
        """A copy in which each of some figures has taken the place of the one with his id."""
        roster = self.roster.with_figures(figures)
        state = changed(self, figures=roster.figures)
        vars(state)["roster"] = roster
        return state

    def side(self, side_id: str) -> Side:
        return next(side for side in self.sides if side.id == side_id)

    @property
    def last_round(self) -> int:
        return self.goal.turns or int(self.rulebook.numbers.last_round)

    def rivals(self, side: str) -> list[str]:
        return [each.id for each in self.sides if each.id != side]

    def is_routed(self, side: str) -> bool:
        """Whether a side is out of the fight."""
        return side not in self.roster.sides_in_game

    def demoralised(self, side: str) -> int:
        """How many of a side's men on the table are demoralised."""
        raise NotImplementedError

    def credit_for(self, fallen: Any) -> str | None:
        """The side that has the credit for a figure who is down."""
        return self.rivals(fallen.side)[0]

    def convoy_of(self, side: str) -> ConvoyStatus:
        raise NotImplementedError

    @property
    def seizure(self) -> Progress:
        """The rounds running for which the band has held the cart, and how many it needs."""
        raise NotImplementedError

    def ward(self, side: str) -> F | None:
        """The figure whom a side guards, if the rule set gives it one."""
        return None

    def view(self, seat: str | None) -> Self:
        """What a seat knows; an onlooker's seat is None. Screens, bots and previews get nothing else."""
        if self.outcome or not self.has_secrets:
            return self
        known = (f.unseen() if f.hidden and f.side != seat else f for f in self.figures)
        return changed(self, figures=tuple(known))
