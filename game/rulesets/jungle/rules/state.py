"""The men, units and loads of a jungle ambush, and what each seat knows of them."""

from dataclasses import field
from typing import Any, Self, cast

from game.caching import cache_by_identity, cached_property
from game.errors import Refusal
from game.records import changed, record
from game.rules.distance import LengthUnit
from game.rules.engine import Play
from game.rules.state import NOWHERE, ConvoyStatus, Decision, Figure, State
from game.rulesets.jungle.rules.charts import INCH, JungleNumbers, JungleRulebook, Troop, Weapon
from game.table.edges import nearest_edge
from game.table.geometry import Disc, Path, Point
from game.table.layout import Layout

TRAIN, AMBUSH = "train", "ambush"
IN_INCHES = LengthUnit("in", INCH)
STAND = "stand"


@record("jungle.man")
class Man(Figure):
    """A figure of the train or of the ambush."""

    unit: int = 0
    weapon: str = "musket"
    leader: bool = False
    loaded: bool = True
    first_shot: bool = True
    wounds: int = 0
    bad_leg: bool = False
    prone: bool = False
    pace: str = STAND
    """The pace of his last move, forced or not. It goes back to standing as his unit's card begins."""
    busy: str = ""
    """What he has done on the present card: `loading`, `fired`, or nothing."""
    target: int | None = None
    """The enemy whom he has declared as his target, and has yet to fire at."""

    @property
    def wounded(self) -> bool:
        return self.wounds > 0

    def unseen(self) -> Self:
        return cast(Self, self._unseen)

    @cached_property
    def _unseen(self) -> Self:
        blank: dict[str, Any] = {"prone": False, "pace": STAND, "busy": "", "target": None}
        return changed(self, at=NOWHERE, facing=0, status="waiting", **blank)


@record("jungle.watch")
class Watch:
    """A hidden unit's standing order, which says what it waits for before it springs."""

    inches: int
    """The distance at which it springs, or 0 if no distance makes it."""
    loads_only: bool = False
    on_signal: bool = False
    """Whether it springs once another unit of the ambush has been revealed."""


@record("jungle.unit")
class Unit:
    """Men who act together on one card, and test their morale together."""

    id: int
    side: str
    name: str
    troop: str
    """Its class of troops, which is a rank of the rulebook."""
    veteran: bool = False
    rating: int = 0
    """Its Command Rating, which is the number of its cards in the deck."""
    morale: str = "pass"
    """A failed result stands until the unit passes a test."""
    hidden: bool = False
    watch: Watch | None = None
    """Its standing order. A hidden unit has one, except in a game that began under earlier rules."""
    owes: int = 0
    """The cards that it must give up, for turns that it took by springing."""
    sought: bool = False
    """Whether the enemy has rolled to spot it on the present card."""
    disturbed: bool = False
    """Whether it has stopped an enemy's move. It is revealed when that enemy's unit has moved."""
    hits: int = 0
    """The hits that it has taken on the present card. `killed` counts the deaths among them."""
    killed: int = 0


@record("jungle.load")
class Load:
    """An ox cart or a mule, which the train must bring to the far end."""

    id: int
    kind: str
    """Either `cart` or `mule`."""
    radius: float
    worth: int
    at: Point
    facing: int = 0
    side: str = TRAIN
    """The side that holds it."""
    moves: int = 0
    """How often it has moved in this round."""
    delivered: bool = False
    number: int = 0
    """Its number among loads of its kind. If that is 0, it is named by its id."""

    @property
    def name(self) -> str:
        return f"{self.kind.capitalize()} {self.number or self.id + 1}"

    @cached_property
    def base(self) -> Disc:
        return Disc(self.at, self.radius)


@record("jungle.terms")
class Terms:
    """The scenario's features and options, resolved. They never change during a game."""

    route: Path = ()
    """The middle of the track, from where the train starts to the far end."""
    range_floor: bool = True
    quick_bows: bool = False


@record("jungle.deploying")
class Deploying(Decision):
    """The ambushers must be placed."""


@record("jungle.card")
class Card(Decision):
    """A unit's card has been drawn, and its side must order it."""

    unit: int
    sprung: bool = False
    pace: str | None = None
    """The unit's one pace, once anyone has moved."""
    charged: bool = False
    fired: bool = False
    hauled: tuple[int, ...] = ()


@record("jungle.state")
class Jungle(State[Man]):
    """The state of a game of the jungle rules."""

    terms: Terms = Terms()
    units: tuple[Unit, ...] = ()
    loads: tuple[Load, ...] = ()
    deck: tuple[int, ...] = ()
    """The units whose cards are yet to come. They are drawn at random, so their order tells nothing."""
    drawn: int | None = None
    rulebook: JungleRulebook = field(kw_only=True)

    @property
    def numbers(self) -> JungleNumbers:
        return self.rulebook.numbers

    def weapon_of(self, man: Man) -> Weapon:
        return self.rulebook.weapon[man.weapon]

    def troop_of(self, unit: int) -> Troop:
        return self.rulebook.rank[self.units[unit].troop]

    @property
    def far_edge(self) -> str:
        """The edge at which the track ends."""
        return self.convoy_of(TRAIN).edges[0]

    def demoralised(self, side: str) -> int:
        return sum(self.units[man.unit].morale != "pass" for man in self.men(side))

    def convoy_of(self, side: str) -> ConvoyStatus:
        return _convoy(self.loads, self.table.layout, self.terms)

    @cached_property
    def on_table(self) -> tuple[Load, ...]:
        return tuple(load for load in self.loads if not load.delivered)

    @cached_property
    def carts(self) -> tuple[Disc, ...]:
        return tuple(load.base for load in self.on_table if load.kind == "cart")

    @property
    def card(self) -> Card:
        if not isinstance(card := self.decision, Card):
            raise Refusal("No card has been drawn yet.")
        return card

    def men_of(self, unit: int) -> list[Man]:
        """A unit's men who are standing on the table."""
        return [man for man in self.roster.having("unit", unit) if man.status == "standing"]

    def remaining(self, unit: int) -> list[Man]:
        """A unit's men who are in the game, whether or not their places are known."""
        return [man for man in self.roster.having("unit", unit) if man.is_in_game]

    @cache_by_identity
    def view(self, seat: str | None) -> Self:
        secret = {unit.id for unit in self.units if unit.hidden and unit.side != seat}
        if self.outcome or not secret:
            return self
        units = (changed(u, watch=None, owes=0, sought=False) if u.id in secret else u for u in self.units)
        # What is still to happen may be an ambush about to spring, so only the decision is shown.
        top = self.decision
        if isinstance(top, Deploying) or (isinstance(top, Card) and top.unit in secret):
            top = Decision(top.seat)
        return super().view(seat).but(units=tuple(units), steps=(top,) if top else ())


@cache_by_identity
def _convoy(loads: tuple[Load, ...], layout: Layout, terms: Terms) -> ConvoyStatus:
    through, most = (
        sum(load.worth for load in loads if load.delivered),
        sum(load.worth for load in loads) // 2 + 1,
    )
    far_edge = nearest_edge(layout, terms.route[-1], ("east", "west", "south", "north"))
    return ConvoyStatus(through, most, tuple(load.base for load in loads if not load.delivered), (far_edge,))


JunglePlay = Play[Jungle]


def change_unit(play: JunglePlay, unit: int, **changes: Any) -> None:
    play.set(units=tuple(changed(u, **changes) if u.id == unit else u for u in play.state.units))


def change_load(play: JunglePlay, load: int, **changes: Any) -> None:
    play.set(loads=tuple(changed(each, **changes) if each.id == load else each for each in play.state.loads))
