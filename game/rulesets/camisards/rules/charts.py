"""What the Camisards' rulebook holds. The editor shows each key's description as its help."""

from functools import cached_property
from pathlib import Path as FilePath
from typing import Annotated

from pydantic import AfterValidator, Field

from game.records import record
from game.rules.rulebook import ChartRow, Numbers, Rulebook, read_charts, rulebook_of
from game.rules.values.chart_values import RISING, Base, Bonus, D6Face, Paces, about, whole_number
from game.rules.values.fields import NamedIn, one_of
from game.table.sight import Foliage

PACE = 2.5
LEADER, HERO, HENCHMAN, WARD = "leader", "hero", "henchman", "ward"
HILLFOLK, DRILLED, PREACHER, MOUNTED, RARE = "Hillfolk", "Drilled", "Preacher", "Mounted", "Rare"
LIGHT, DENSE = ("brush", "hill"), ("wood", "scree", "jungle")
LOOKS = (
    "camisard",
    "prophet",
    "militia",
    "priest",
    "royal",
    "grenadier",
    "dragoon",
    "miquelet",
    "marine",
    "sailor",
)
_CHARTS = read_charts(FilePath(__file__).parents[1] / "rulebook.yaml")
WeaponId = Annotated[str, NamedIn("weapons", tuple(_CHARTS["weapons"]))]
RankId = Annotated[str, NamedIn("ranks", tuple(_CHARTS["ranks"]))]
Range = Annotated[Paces, Field(ge=1)]
Stat = Annotated[int, Field(ge=-3, le=6)]


def _check_two(ranges: tuple[int, ...]) -> tuple[int, ...]:
    if len(ranges) not in (0, 2):
        raise ValueError("a gun has two ranges; write [short, long]")
    return ranges


@record("camisards.weapon")
class Weapon(ChartRow):
    """A gun, or a weapon for close combat."""

    ranges: Annotated[
        tuple[Range, ...],
        AfterValidator(_check_two),
        RISING,
        about("A gun's short range and its long range."),
    ] = ()
    close_bonus: Annotated[Bonus, about("What is added to a shot at short range.")] = 0
    fight: Annotated[Stat, about("What it adds to its bearer's Fight.")] = 0


@record("camisards.profile")
class Profile(ChartRow):
    """One type of man in an army list."""

    points: Annotated[
        int, whole_number(1, 200, "His price. Unless given, it is worked out from his numbers.")
    ]
    aim: Annotated[Stat, about("What he adds to a shot.")]
    fight: Annotated[Stat, about("What he adds in close combat.")]
    nerve: Annotated[Stat, about("What he adds to a test of Nerve.")]
    look: Annotated[str, one_of("look", LOOKS), about("How he is drawn.")]
    ready_made: Annotated[
        tuple[Annotated[int, Field(ge=0, le=60)], ...],
        Field(min_length=4, max_length=4),
        about("How many the ready-made force has at 200, 300, 500 and 1,000 points."),
    ]
    role: Annotated[str, one_of("role", (LEADER, HERO, HENCHMAN)), about("His place in the force.")] = (
        HENCHMAN
    )
    wounds: Annotated[int, whole_number(1, 6, "The wound at which he dies.")] = 1
    arms: Annotated[
        tuple[WeaponId, ...], Field(max_length=4), about("His weapons. He fires the first gun.")
    ] = ()
    move: (
        Annotated[Range, about("His walk on foot, if it is not `foot_move`. His run gains as much.")] | None
    ) = None
    hillfolk: Annotated[bool, about("Whether he crosses dense terrain at full speed.")] = False
    drilled: Annotated[bool, about("Whether he can reload after walking.")] = False
    preacher: Annotated[bool, about("Whether he steadies men more than other heroes do.")] = False
    mounted: Annotated[bool, about("Whether he rides.")] = False
    rare: Annotated[bool, about("Whether his kind is at most a fifth of a force.")] = False

    @property
    def army(self) -> str:
        """The army list that he is in."""
        return self.picture.partition("/")[0]

    @property
    def traits(self) -> tuple[str, ...]:
        return tuple(
            each for each in (HILLFOLK, DRILLED, PREACHER, MOUNTED, RARE) if getattr(self, each.lower())
        )


@record("camisards.numbers")
class CamisardsNumbers(Numbers):
    """The Camisards' single numbers."""

    rising = ("foot_move", "foot_run"), ("horse_move", "horse_run"), ("close_call", "passes_on")

    convoy_base: Annotated[Base, about("The width of the convoy's base.")]
    foot_move: Annotated[Range, about("A walk on foot.")]
    foot_run: Annotated[Range, about("A run or a charge on foot.")]
    horse_move: Annotated[Range, about("A walk on a horse.")]
    horse_run: Annotated[Range, about("A run or a charge on a horse.")]
    slow_move: Annotated[Range, about("The move of the convoy, or of a civilian who is led.")]
    wall_cost: Annotated[Paces, about("What a low wall or a fence takes from a move.")]
    guard_range: Annotated[Range, about("How near a ward, the convoy or a civilian a man must be to count.")]

    passes_on: Annotated[int, whole_number(2, 18, "The total at which a test passes, and a shot wounds.")]
    close_call: Annotated[int, whole_number(2, 18, "The total at which a shot that misses is a close call.")]
    long_range: Annotated[Bonus, about("The modifier for a shot at long range.")]
    walked: Annotated[Bonus, about("The modifier for a shot after walking.")]
    light_cover: Annotated[Bonus, about("The modifier for light cover.")]
    dense_cover: Annotated[Bonus, about("The modifier for dense cover.")]
    sight_in_dense: Annotated[Range, about("How far sight reaches through dense terrain.")]
    night_sight: Annotated[Range, about("How far sight reaches by night.")]
    night_sight_in_dense: Annotated[Range, about("The same where the line touches dense terrain.")]

    charging: Annotated[Bonus, about("The bonus in close combat for a charge on foot.")]
    charging_mounted: Annotated[Bonus, about("The same for a rider.")]
    charged_in_cover: Annotated[Bonus, about("The bonus for being charged in cover.")]
    most_extra_men: Annotated[int, whole_number(0, 6, "The most that extra men add to a fight.")]
    demoralised: Annotated[Bonus, about("The modifier in close combat for a demoralised man.")]

    hero_range: Annotated[Range, about("How near a hero steadies men, and his death shakes them.")]
    hero_near: Annotated[Bonus, about("What a hero adds to a friend's Nerve.")]
    preacher_near: Annotated[Bonus, about("What a preacher adds instead.")]
    falls_back: Annotated[Range, about("How far a man falls back when his Nerve fails.")]
    flees: Annotated[Range, about("How far he runs when he fails to rally.")]
    rout_one_in: Annotated[
        int, whole_number(1, 10, "A side tests for rout once it has lost one man in this many.")
    ]
    lead_on: Annotated[D6Face, about("The lowest face of a D6 on which a civilian follows.")]

    @property
    def convoy_radius(self) -> float:
        return self.convoy_base / 2

    def cover(self, kind: str) -> int:
        """The modifier for `none`, `light` or `dense` cover."""
        return {"light": self.light_cover, "dense": self.dense_cover}.get(kind, 0)

    @cached_property
    def foliage(self) -> Foliage:
        return Foliage((*LIGHT, *DENSE), tuple((kind, self.sight_in_dense * PACE) for kind in DENSE))


CamisardsRulebook = Rulebook[Weapon, Profile, CamisardsNumbers]
PRINTED = rulebook_of(_CHARTS, Weapon, Profile, CamisardsNumbers)
