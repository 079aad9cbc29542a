"""The state of a game: frozen plain data that holds ids, never references."""

from dataclasses import KW_ONLY, replace
from functools import cached_property
from typing import ClassVar, Generic, Self, TypeVar

from game.records import record, stored_text
from game.table.geometry import Disc, Point
from game.table.layout import Table
from game.table.sight import Stance
from game.words import capital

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
        return "t" + self.name[1:] if self.name.startswith("The ") else self.name

    @property
    def short_name(self) -> str:
        """The side's name without a leading "The"."""
        return capital(self.name.removeprefix("The "))


@record("figure")
class Figure:
    """One man on his base. Each rule set adds what its rules know of him."""

    horse_radius: ClassVar[float]
    """The radius of a rider's base, by which he is known to be mounted."""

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

    @cached_property
    def base(self) -> Disc:
        return Disc(self.at, self.radius)

    @property
    def is_in_game(self) -> bool:
        return self.status in ("standing", "waiting")

    @property
    def mounted(self) -> bool:
        return self.radius == self.horse_radius

    @cached_property
    def stance(self) -> Stance:
        return Stance(self.at, self.radius, self.mounted)

    def unseen(self) -> Self:
        """What other seats know of a hidden figure. A rule set overrides it to blank further secrets."""
        return replace(self, at=NOWHERE, facing=0, status="waiting")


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

    @property
    def decision(self) -> Decision | None:
        """What the game is waiting for; None once it is over."""
        top = self.steps[0] if self.steps else None
        return top if isinstance(top, Decision) else None

    @property
    def deciding(self) -> str | None:
        """The side that must decide; None once the game is over."""
        return decision.seat if (decision := self.decision) else None

    @cached_property
    def standing(self) -> tuple[F, ...]:
        return tuple(figure for figure in self.figures if figure.status == "standing")

    @cached_property
    def has_secrets(self) -> bool:
        return any(figure.hidden for figure in self.figures)

    @property
    def carts(self) -> tuple[Disc, ...]:
        """The carts on the table, which give low cover."""
        return ()

    def men(self, side: str) -> list[F]:
        """A side's figures that are standing on the table. Callers must not change the list."""
        return self._men_by_side.get(side, [])

    def enemies(self, side: str) -> list[F]:
        """The standing figures of other sides that are not hidden."""
        return [figure for figure in self.standing if figure.side != side and not figure.hidden]

    def waiting(self, side: str) -> list[F]:
        """A side's figures that have yet to come on."""
        return [figure for figure in self.figures if figure.side == side and figure.status == "waiting"]

    @cached_property
    def _men_by_side(self) -> dict[str, list[F]]:
        return {side.id: [man for man in self.standing if man.side == side.id] for side in self.sides}

    def side(self, side_id: str) -> Side:
        return next(side for side in self.sides if side.id == side_id)

    def view(self, seat: str | None) -> Self:
        """What a seat knows; an onlooker's seat is None. Screens, bots and previews get nothing else."""
        if self.outcome or not self.has_secrets:
            return self
        known = (f.unseen() if f.hidden and f.side != seat else f for f in self.figures)
        return replace(self, figures=tuple(known))
