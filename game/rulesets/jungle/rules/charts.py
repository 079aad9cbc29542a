"""What the jungle's rulebook holds. The editor shows each key's description as its help."""

from functools import cached_property
from pathlib import Path as FilePath
from typing import Annotated, NamedTuple

from pydantic import Field

from game.records import record
from game.rules.rulebook import ChartRow, Numbers, Rulebook, read_charts, rulebook_of
from game.rules.values.chart_values import Base, Bonus, D6Face, Inches, Sides, about, whole_number
from game.rules.values.fields import Name
from game.table.map.clearance import Gait
from game.table.sight import Foliage

INCH = 2.54
FOREST = ("jungle", "wood")
THICKETS = ("brush", *FOREST)
LOWEST, HIGHEST = 0, -1
ByRange = Annotated[tuple[Bonus, ...], Field(min_length=2, max_length=2)]
"""A modifier at short range, and at long."""
Falls = Annotated[tuple[Annotated[int, Field(ge=0, le=6)], ...], Field(min_length=2, max_length=2)]
Range = Annotated[Inches, Field(ge=1)]


@record("jungle.weapon")
class Weapon(ChartRow):
    """A row of the small arms chart."""

    short_range: Annotated[Range, about("The longest range that is short.")]
    dice: Annotated[
        tuple[Annotated[int, Field(ge=1, le=6)], ...],
        Field(min_length=1, max_length=2),
        about("The D6 that it rolls at short range, and at long range if it has one."),
    ]
    kills_on: Annotated[int, whole_number(0, 20, "The margin at which a hit kills.")]
    quick: Annotated[bool, about("Whether it reloads in half a turn.")] = False
    rest: Annotated[bool, about("Whether it can be fired from a rest.")] = False
    arrows: Annotated[bool, about("Whether it is a bow, against which padded armour counts.")] = False
    sword: Annotated[bool, about("Whether its bearer also has a sword.")] = False
    bearer: Annotated[Name, about("What a man who carries it is called.")] = "Soldier"


@record("jungle.troop")
class Troop(ChartRow):
    """A class of troops."""

    morale_die: Annotated[Sides, about("The sides of its two dice for morale. Smaller is steadier.")]
    spots_on: Annotated[int, whole_number(0, 6, "The highest face of a D6 that finds an ambush.")]
    wounds: Annotated[int, whole_number(1, 6, "The wound at which a man dies.")] = 2
    defending: Annotated[Bonus, about("What is added to morale dice behind a wall.")] = 0
    in_jungle: Annotated[Bonus, about("What is added to morale dice in jungle.")] = 0
    charging: Annotated[Bonus, about("What is added to morale dice for a charge.")] = 0
    armour: Annotated[bool, about("Whether the men wear padded armour.")] = False
    rests: Annotated[bool, about("Whether the men have musket rests.")] = False
    escorts: Annotated[bool, about("Whether the men march with the train's loads.")] = False
    leader: Annotated[Name, about("What a unit's leader is called.")] = "Leader"


class Loss(NamedTuple):
    """The die that some ground takes from a move."""

    die: int | None = None
    """The index of the die that is dropped, among the dice in rising order."""
    falls_on: int = 0
    """A man falls if the dropped die shows no more than this."""


class Pace(NamedTuple):
    """A row of the movement table."""

    name: str
    dice: int
    losses: tuple[Loss, Loss, Loss]
    """The die that is lost on the track, in brush, and in jungle."""
    times: int = 1


@record("jungle.numbers")
class JungleNumbers(Numbers):
    """The jungle's single numbers."""

    rising = ("wounds_by", "kills_by"), ("retires_by", "flees_by")

    mule_base: Annotated[Base, about("The width of a mule's base.")]
    cart_base: Annotated[Base, about("The width of a cart's base.")]
    ratings: Annotated[
        tuple[D6Face, ...],
        Field(min_length=6, max_length=6),
        about("The Command Rating for each face of a D6."),
    ]
    most_cards: Annotated[D6Face, about("The highest Command Rating, veterans included.")]

    crawl_dice: Annotated[int, whole_number(1, 4, "The D6 of a crawl.")]
    walk_dice: Annotated[int, whole_number(2, 4, "The D6 of a walk.")]
    fast_dice: Annotated[int, whole_number(2, 4, "The D6 of a fast walk.")]
    run_dice: Annotated[int, whole_number(2, 4, "The D6 of a run.")]
    run_times: Annotated[int, whole_number(1, 4, "What a run's dice are multiplied by.")]
    walk_falls: Annotated[Falls, about("The highest dropped die on which a walker falls: brush, jungle.")]
    fast_falls: Annotated[Falls, about("The same at a fast walk.")]
    run_falls: Annotated[Falls, about("The same at a run.")]
    obstacle: Annotated[Inches, about("What a low wall, a fence or getting up takes from a move.")]

    firer_walked: Annotated[ByRange, about("The modifiers, short and long, if the firer walked.")]
    firer_walked_fast: Annotated[ByRange, about("The same if he walked fast.")]
    musket_rest: Annotated[ByRange, about("The same for a musket rest.")]
    firer_in_jungle: Annotated[ByRange, about("The same if he is in jungle.")]
    first_shot: Annotated[ByRange, about("The same for his first shot.")]
    firer_wounded: Annotated[ByRange, about("The same if he is wounded.")]
    target_stationary: Annotated[ByRange, about("The modifiers, short and long, if the target stood.")]
    target_walked_fast: Annotated[ByRange, about("The same if he walked fast.")]
    target_running: Annotated[ByRange, about("The same if he ran.")]
    target_in_cover: Annotated[ByRange, about("The same if he is in cover.")]
    target_in_hard_cover: Annotated[ByRange, about("The same if he is in hard cover.")]
    target_in_jungle: Annotated[ByRange, about("The same if he is in jungle.")]
    padded_armour: Annotated[Bonus, about("The modifier for an arrow at long range against armour.")]
    bad_leg_on: Annotated[int, whole_number(0, 6, "The highest face of a D6 on which a wound is in the leg.")]
    sight_in_brush: Annotated[Range, about("How far sight reaches through brush.")]
    sight_in_jungle: Annotated[Range, about("How far sight reaches through jungle.")]

    contact: Annotated[Range, Field(le=4), about("How near enemies must be to fight hand to hand.")]
    club: Annotated[Bonus, about("The bonus for clubbing.")]
    edged: Annotated[Bonus, about("The bonus for an edged weapon.")]
    fighter_wounded: Annotated[Bonus, about("The modifier for a wounded man in hand-to-hand.")]
    wounds_by: Annotated[int, whole_number(1, 12, "The lead by which a fighter wounds.")]
    kills_by: Annotated[int, whole_number(1, 12, "The lead by which he kills.")]

    no_leader: Annotated[Bonus, about("What is added to morale dice with no leader near.")]
    leader_range: Annotated[Range, about("How near a leader must be.")]
    leader_range_in_jungle: Annotated[Range, about("The same in jungle.")]
    retires_by: Annotated[int, whole_number(1, 24, "The failure of morale by which a unit retires.")]
    flees_by: Annotated[int, whole_number(1, 24, "The failure by which it flees.")]

    keep_off: Annotated[Range, about("How far from the train ambushers are placed.")]
    spotting_range: Annotated[Range, about("How near a hidden unit can be spotted.")]
    spotting_close: Annotated[Inches, about("How near it is spotted more easily.")]
    farthest_watch: Annotated[Inches, Field(ge=8), about("The farthest that a holding unit may watch.")]

    escort_range: Annotated[Range, about("How near a load or a civilian its escort must be.")]
    load_moves: Annotated[int, whole_number(1, 10, "How often a load moves in a round.")]
    cart_worth: Annotated[int, whole_number(1, 20, "What a cart is worth.")]
    mule_worth: Annotated[int, whole_number(1, 20, "What a mule is worth.")]
    civilian_move: Annotated[Range, about("How far an escorted civilian goes as a round ends.")]

    @property
    def cart_radius(self) -> float:
        return self.cart_base / 2

    @cached_property
    def walking(self) -> Gait:
        return Gait(self.radius(), low_wall_cost=self.obstacle * INCH)

    @cached_property
    def foliage(self) -> Foliage:
        forest = ((kind, self.sight_in_jungle * INCH) for kind in FOREST)
        return Foliage((*THICKETS, "hill"), (("brush", self.sight_in_brush * INCH), *forest))

    @cached_property
    def paces(self) -> dict[str, Pace]:
        """The movement table."""

        def losses(falls: tuple[int, ...], in_brush: int = HIGHEST) -> tuple[Loss, Loss, Loss]:
            return Loss(), Loss(in_brush, falls[0]), Loss(HIGHEST, falls[1])

        return {
            "crawl": Pace("Crawl", self.crawl_dice, (Loss(), Loss(), Loss())),
            "walk": Pace("Walk", self.walk_dice, losses(self.walk_falls, LOWEST)),
            "fast": Pace("Fast walk", self.fast_dice, losses(self.fast_falls)),
            "run": Pace("Run", self.run_dice, losses(self.run_falls), self.run_times),
        }


JungleRulebook = Rulebook[Weapon, Troop, JungleNumbers]
PRINTED = rulebook_of(
    read_charts(FilePath(__file__).parents[1] / "rulebook.yaml"), Weapon, Troop, JungleNumbers
)
