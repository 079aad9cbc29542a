"""The figures, the props and the state of a game of gold."""

from dataclasses import field

from game.caching import cached_property
from game.records import added, record
from game.rules.distance import LengthUnit
from game.rules.engine import Play
from game.rules.goal import Progress
from game.rules.objectives.kinds import ConvoyLeaves
from game.rules.state import ConvoyStatus, Decision, Figure, State
from game.rulesets.gold.rules.charts import GoldNumbers, GoldRulebook, Weapon
from game.table.edges import EDGES
from game.table.geometry import Disc, Path, Point
from game.table.outline import Outline

BAND = "band"
IN_CM = LengthUnit("cm", 1.0)
JEFE, PEASANT = "jefe", "peasant"
"""The ranks that have a part of their own in the band."""
ACTIONS = 2
TEMPERAMENTS = ("bold", "cunning", "wary", "greedy")


@record("gold.post")
class Post:
    """A sentry's orders: the way that he is to face, and the centimetres at which he notices a man."""

    facing: int
    sees: float


@record("gold.man")
class Man(Figure):
    """A figure of a team or of the band."""

    rank: str = "bandolero"
    out_at: int = 1
    """The wound at which his rank puts him out."""
    weapons: tuple[str, ...] = ()
    jammed: tuple[int, ...] = ()
    """The indices, in `weapons`, of the guns that are jammed."""
    dynamite: int = 0
    wounds: int = 0
    activations: int = 0
    """How often he has been activated in this round."""
    attacked: bool = False
    closed: float = 0.0
    """The centimetres that he has gained in this round. With `attacked`, it decides whether he drifts."""
    downed_by: str = added("")
    """The side that last put him down."""
    post: Post | None = added(None)

    @cached_property
    def lives(self) -> int:
        """The wounds that he can still take."""
        return self.out_at - self.wounds


@record("gold.horse")
class Horse:
    """A loose horse."""

    at: Point
    radius: float
    facing: int = 0

    @cached_property
    def base(self) -> Disc:
        return Disc(self.at, self.radius)


@record("gold.cart")
class Cart:
    """The gold cart."""

    at: Point
    radius: float
    facing: int = 0
    pulls: int = 0
    """How often it has been pulled in this round."""

    @cached_property
    def base(self) -> Disc:
        return Disc(self.at, self.radius)


@record("gold.fort")
class Fort:
    """The ground inside the fort's walls, and the ways into it."""

    outline: Path
    entrances: tuple[Point, ...]

    @cached_property
    def ground(self) -> Outline:
        return Outline(self.outline)


@record("gold.timed-event")
class TimedEvent:
    """Something that a scenario has happen as a round begins."""

    round: int
    after_alarm: bool
    """Whether `round` is counted from that of the alarm."""
    text: str
    men: tuple[int, ...] = ()
    zone: Path | None = None
    """Where the men come on. Without it, one of the band's approaches is drawn."""
    gate: int | None = None
    """The gate that opens."""
    alarm: bool = False


@record("gold.terms")
class Terms:
    """The scenario's features and options, resolved. They never change during a game."""

    fort: Fort | None = None
    dig: Disc | None = None
    zones: tuple[tuple[str, Path], ...] = ()
    """The teams that have a deployment zone of their own."""
    approaches: tuple[Path, ...] = ()
    """The outlines of the zones in which the band comes on."""
    band_dice: int = 2
    band_has_turn: bool = False
    rising: bool = True
    band_wins_at_limit: bool = False
    temperament: str = added(TEMPERAMENTS[0])
    """How bots run the band. No rule reads it."""
    events: tuple[TimedEvent, ...] = added(())


@record("gold.truce")
class Truce:
    """A truce between two teams, or the memory of one that was broken."""

    teams: tuple[str, str]
    broken_by: str = ""

    def other(self, team: str) -> str:
        return self.teams[self.teams[0] == team]


@record("gold.activation")
class Activation:
    """What the man who is acting has done so far."""

    figure: int
    start: Point
    actions: int = ACTIONS
    moved: bool = False
    shot: bool = False
    aimed: bool = False
    brawled: bool = False
    fresh_jams: tuple[int, ...] = ()


@record("gold.turn")
class Turn(Decision):
    """A seat activates its own team, or up to `quota` of the band."""

    quota: int | None = None
    """How many of the band may be activated; None while a player activates his own team."""
    opening: bool = False
    activated: tuple[int, ...] = ()
    active: Activation | None = None
    offered: tuple[str, ...] = added(())
    """The teams that have been offered a truce in this turn."""


@record("gold.state")
class Gold(State[Man]):
    """The state of a game of gold."""

    terms: Terms = Terms()
    order: tuple[str, ...] = ()
    """The teams, first player first."""
    horses: tuple[Horse, ...] = ()
    cart: Cart | None = None
    band_left: bool = False
    last_blood: int = 0
    """The last round in which anyone was wounded."""
    last_closed: int = added(0)
    """The last round at whose end enemies were nearer than they had been since a wound."""
    closest: float | None = added(None)
    """How near that was."""
    rounds_held: int = added(0)
    """The rounds running at whose end the band has held the cart."""
    truces: tuple[Truce, ...] = added(())
    alarm: int | None = added(0)
    """The round in which the band woke. It is None while the band sleeps, and 0 if it never slept."""
    cart_taken_by: str = ""
    """The team that has pulled the cart off the table, if one has."""
    rulebook: GoldRulebook = field(kw_only=True)

    @property
    def numbers(self) -> GoldNumbers:
        return self.rulebook.numbers

    def demoralised(self, side: str) -> int:
        """The wounded, as gold has no morale."""
        return sum(man.wounds > 0 for man in self.men(side))

    def credit_for(self, fallen: Man) -> str | None:
        rivals = self.rivals(fallen.side)
        return rivals[0] if len(rivals) == 1 else fallen.downed_by if fallen.downed_by in rivals else None

    def convoy_of(self, side: str) -> ConvoyStatus:
        wanted = self.goal.find(ConvoyLeaves, side)
        edges = () if wanted is None else (wanted.edge,) if wanted.edge else EDGES
        return ConvoyStatus(int(self.cart_taken_by == side), 1, self.carts, edges)

    @property
    def seizure(self) -> Progress:
        return Progress(self.rounds_held, self.rulebook.numbers.seize_rounds, self.band_left)

    @property
    def quiet_rounds(self) -> int:
        """The rounds up to this one in which nobody has been wounded, and no enemies have closed."""
        return self.round - max(self.last_blood, self.last_closed)

    def weapons_of(self, man: Man) -> list[Weapon]:
        return [self.rulebook.weapon[weapon] for weapon in man.weapons]

    @property
    def carts(self) -> tuple[Disc, ...]:
        return (self.cart.base,) if self.cart else ()

    @property
    def band(self) -> list[Man]:
        """The whole band, standing or not."""
        return self.roster.having("side", BAND)

    @cached_property
    def surviving(self) -> tuple[str, ...]:
        """The teams that are still in the game, first player first."""
        return tuple(filter(self.roster.sides_in_game.__contains__, self.order))


GoldPlay = Play[Gold]
