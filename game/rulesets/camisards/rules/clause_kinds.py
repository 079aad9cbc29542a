"""The zones, special rules and objectives of a scenario. A file and a save spell them alike.

The editor shows each kind's docstring as its help, so a change to one is a change to the screen.
"""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated, Literal, TypeVar

from pydantic import Field

from game.records import record
from game.rules.scenario.fields import Length, Name, Outline, one_of

EDGES = ("north", "east", "south", "west")
PARTS = ("middle-third", *(f"{end}-{share}" for end in ("own", "far", *EDGES) for share in ("half", "third")))

Turn = Annotated[int, Field(ge=1, le=100)]
Points = Annotated[int, Field(ge=0, le=100)]


@record("camisards.clause")
class Clause:
    """A step, rule or objective. It may count only `when` a variant is on, or `unless` it is."""

    when: str = field(default="", kw_only=True)
    unless: str = field(default="", kw_only=True)

    def holds(self, options: Mapping[str, object]) -> bool:
        return bool(options.get(self.when, True)) and not options.get(self.unless)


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
    from_turn: Turn = 1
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

    by_turn: Turn = 10
    kind: Literal["rescue"] = "rescue"


@record("camisards.rout")
class Rout(Clause):
    """Routing the enemy wins; or with `vp`, scores."""

    vp: Points | None = None
    kind: Literal["rout"] = "rout"


@record("camisards.kills")
class Kills(Clause):
    vp: Points = 1
    kind: Literal["kills"] = "kills"


@record("camisards.demoralised")
class Demoralised(Clause):
    vp: Points = 1
    kind: Literal["demoralised"] = "demoralised"


@record("camisards.convoy-leaves")
class ConvoyLeaves(Sided):
    vp: Points = 10
    kind: Literal["convoy"] = "convoy"


@record("camisards.evacuation")
class Evacuation(Sided):
    vp: Points = 1
    kind: Literal["evacuate"] = "evacuate"


@record("camisards.arson")
class Arson(Sided):
    vp: Points = 1
    kind: Literal["burn"] = "burn"


@record("camisards.escape")
class Escape(Sided):
    """He wins when his ward leaves the table."""

    kind: Literal["escape"] = "escape"


@record("camisards.murder")
class Murder(Sided):
    """He wins when the enemy's ward dies."""

    kind: Literal["kill-ward"] = "kill-ward"


@record("camisards.hold-out")
class HoldOut(Sided):
    """He wins when the turns run out."""

    kind: Literal["hold-out"] = "hold-out"


Special = Annotated[Sentinels | Reserves | Leaving | Refuge | Ward | Rescue, Field(discriminator="kind")]
Objective = Annotated[
    Rout | Kills | Demoralised | ConvoyLeaves | Evacuation | Arson | Escape | Murder | HoldOut,
    Field(discriminator="kind"),
]
C = TypeVar("C", bound=Clause)


@record("camisards.terms")
class Terms:
    """The scenario's clauses and options, resolved. They never change during a game."""

    points: int = 300
    turns: int | None = None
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
