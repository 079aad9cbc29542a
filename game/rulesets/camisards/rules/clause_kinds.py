"""The zones and special rules of a scenario. A file and a save spell them alike.

The editor shows each kind's docstring as its help, so a change to one is a change to the screen.
"""

from typing import Annotated, Literal, TypeVar

from pydantic import Field

from game.records import record
from game.rules.goal import Clause, Turns
from game.rules.values.fields import Length, Name, Outline, one_of
from game.table.edges import EDGES

PARTS = ("middle-third", *(f"{end}-{share}" for end in ("own", "far", *EDGES) for share in ("half", "third")))


@record("camisards.zone")
class Zone:
    """The ground that meets every limit given. "The house" is the one nearest the table's centre."""

    depth: Length | None = None
    part: Annotated[str, one_of("part of the table", PARTS)] | None = None
    outline: Outline | None = None
    near_centre: Length | None = None
    near_house: Length | None = None
    indoors: bool | None = None
    """True for in the house; false for in no house."""
    at_edge: bool = False
    from_other_edges: Length | None = None
    from_enemies: Length | None = None

    @property
    def is_by_house(self) -> bool:
        return bool(self.indoors) or self.near_house is not None

    @property
    def is_by_edge(self) -> bool:
        """Whether the zone is measured from a side's own edge."""
        measured = self.depth is not None or self.from_other_edges is not None
        return measured or (self.part or "").startswith(("own", "far"))


ANYWHERE = Zone()


@record("camisards.sided")
class Sided(Clause):
    """A clause that applies to one side."""

    side: str


@record("camisards.sentinels")
class Sentinels(Sided):
    """Only his sentinels move until the alarm."""

    kind: Literal["sentinels"] = "sentinels"


@record("camisards.reserves")
class Reserves(Sided):
    """Whoever was not deployed comes on later: by the dice, or without `rolls`, the turn after the alarm."""

    zone: Zone = Zone(at_edge=True)
    rolls: Annotated[tuple[Annotated[int, Field(ge=1, le=7)], ...], Field(max_length=30)] = ()
    """What the D6 needs in turn 2, turn 3 and so on. The last holds from then on."""
    kind: Literal["reserves"] = "reserves"


@record("camisards.leaving")
class Leaving(Sided):
    edges: Annotated[str, one_of("way out", ("any", "far"))] = "any"
    from_turn: Turns = 1
    kind: Literal["leaving"] = "leaving"


@record("camisards.refuge")
class Refuge(Sided):
    """His demoralised men run to the house."""

    kind: Literal["refuge"] = "refuge"


@record("camisards.ward")
class Ward(Sided):
    name: Name = "The captive"
    lives: Annotated[int, Field(ge=1, le=6)] = 2
    free: bool = False
    """Whether he is an extra figure. Otherwise a deployment with the role `ward` picks him."""
    look: Annotated[str, one_of("look", ("captive", "priest", "prophet", "civilian"))] = "captive"
    kind: Literal["ward"] = "ward"


@record("camisards.rescue")
class Rescue(Sided):
    """His ward cannot act until a friend enters the house, and the turns are counted from then."""

    by_turn: Turns = 10
    kind: Literal["rescue"] = "rescue"


Special = Annotated[Sentinels | Reserves | Leaving | Refuge | Ward | Rescue, Field(discriminator="kind")]
C = TypeVar("C", bound=Clause)


@record("camisards.terms")
class Terms:
    """The scenario's special rules and options, resolved. They never change during a game."""

    points: int = 300
    clauses: tuple[Clause, ...] = ()
    alarm_if_exposed: bool = False
    margin: float = 0.0
    """How far the option `table_size` has moved the file's terrain, across and down."""

    def find(self, kind: type[C], side: str | None = None) -> C | None:
        """The clause of a kind, if there is one that holds for this side."""
        for clause in self.clauses:
            if isinstance(clause, kind) and (
                side is None or not isinstance(clause, Sided) or clause.side == side
            ):
                return clause
        return None
