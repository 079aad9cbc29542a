"""What gold's rulebook holds. The editor shows each key's description as its help."""

from pathlib import Path as FilePath
from typing import Annotated

from pydantic import Field

from game.caching import cached_property
from game.records import record
from game.rules.rulebook import ChartRow, Numbers, Rulebook, read_charts, rulebook_of
from game.rules.values.chart_values import (
    MOST_DICE,
    RISING,
    Base,
    Centimetres,
    D6Face,
    Sides,
    Stride,
    about,
    whole_number,
)
from game.table.geometry import tenths
from game.table.map.clearance import Gait
from game.table.sight import Foliage

FOLIAGE = Foliage(cover=("brush", "wood", "jungle", "scree", "hill"))
Shift = Annotated[int, Field(ge=0, le=5)]


@record("gold.weapon")
class Weapon(ChartRow):
    """A row of the fire table and of the brawl table."""

    ranges: Annotated[
        tuple[Centimetres, ...],
        Field(max_length=6),
        RISING,
        about("The longest range of each column, from the D4 up. A weapon with none does not shoot."),
    ] = ()
    dice: Annotated[int, whole_number(1, MOST_DICE, "The dice of one shot, each judged apart.")] = 1
    brawl: Annotated[Sides, about("The sides of its die in a brawl.")] = 4
    jams: Annotated[bool, about("Whether a natural 1 jams it.")] = True
    rifle: Annotated[bool, about("Whether it is clumsy at point-blank range.")] = False
    paired: Annotated[bool, about("Whether two of it can be fired at once.")] = False
    both_barrels: Annotated[Centimetres, about("The range up to which it fires two shots as one.")] = 0.0

    def fires_both_barrels(self, apart: float) -> bool:
        return bool(self.both_barrels) and apart <= tenths(self.both_barrels)


@record("gold.rank")
class Rank(ChartRow):
    """How many wounds a figure can take, how well he shoots, and how fast he walks."""

    wounds: Annotated[int, whole_number(1, 12, "The wound at which he is out.")]
    top_faces: Annotated[int, whole_number(1, 10, "How many of the die's top faces hit.")]
    move: Annotated[Stride, about("His move on foot, if it is not `foot_move`.")] | None = None


@record("gold.numbers")
class GoldNumbers(Numbers):
    """Gold's single numbers."""

    cart_base: Annotated[Base, about("The width of the cart's base.")]
    foot_move: Annotated[Stride, about("One move on foot.")]
    horse_move: Annotated[Stride, about("One move on a horse.")]
    wounded_move: Annotated[int, whole_number(10, 100, "The percentage of a move that a wounded man goes.")]
    low_wall_cost: Annotated[Centimetres, about("What a low wall or a fence takes from a move.")]
    stairs_cost: Annotated[Centimetres, about("What stairs take from a move.")]
    water_cost: Annotated[int, whole_number(1, 10, "What each centimetre of river or swamp counts as.")]
    mount_range: Annotated[Stride, about("How near a horse must be to be mounted.")]
    cart_pulls: Annotated[int, whole_number(1, 10, "How often the cart moves in a round.")]
    gate_range: Annotated[Stride, about("How near a gate must be to be worked.")]
    force_gate_on: Annotated[D6Face, about("The lowest face of a D6 that forces a gate.")]

    columns: Annotated[
        tuple[Sides, ...], Field(min_length=6, max_length=6), RISING, about("The six dice of the fire table.")
    ]
    cover_shift: Annotated[Shift, about("The columns by which cover shifts a shot.")]
    point_blank: Annotated[Centimetres, about("The range under which a rifle is clumsy.")]
    point_blank_shift: Annotated[Shift, about("The columns by which that shifts its shot.")]
    twice_shift: Annotated[Shift, about("The columns by which firing twice shifts both shots.")]
    second_gun_shift: Annotated[Shift, about("The columns by which a second gun's shot is shifted.")]
    aim_bonus: Annotated[Shift, about("What aiming adds to the die.")]
    aim_from: Annotated[Sides, about("The smallest die at which a shot can be aimed.")]

    brawl_range: Annotated[Stride, about("How near an enemy must be for a brawl.")]
    bare_hands: Annotated[Sides, about("The die of an unarmed man in a brawl.")]
    rear_penalty: Annotated[int, whole_number(0, 12, "What an attack from the rear takes off the defence.")]

    throw_range: Annotated[Stride, about("How far dynamite is thrown.")]
    on_target: Annotated[int, whole_number(1, 6, "Dynamite lands on its spot once in this many throws.")]
    deviation_dice: Annotated[int, whole_number(1, MOST_DICE, "The D6 by which dynamite strays.")]
    blast: Annotated[Stride, about("The radius of a blast.")]
    blast_wounds_on: Annotated[D6Face, about("The lowest face of a D6 that wounds a man in a blast.")]
    blast_indoors_on: Annotated[D6Face, about("The same for a blast in a room.")]

    opening_die: Annotated[Sides, about("The die for how many of the band strike first.")]
    closing: Annotated[Centimetres, about("How far a bandolero must close in a round, or else drift.")]
    rising_below: Annotated[int, whole_number(0, 20, "The fallen rise if fewer stand for each team.")]
    near_the_fort: Annotated[Stride, about("How near the fort or the cart a team with no zone deploys.")]
    by_the_dig: Annotated[Stride, about("How near the dig each team must put a man.")]
    by_the_cart: Annotated[Centimetres, about("How near the cart men count when a limit stops the game.")]
    seize_range: Annotated[Stride, about("How near the cart a team figure keeps the band from seizing it.")]
    seize_rounds: Annotated[int, whole_number(1, 10, "The rounds running for which the band must hold it.")]
    quiet_rounds: Annotated[
        int, whole_number(1, 100, "The rounds with no wound or closing that stop a game.")
    ]
    escort_range: Annotated[Stride, about("How near a civilian his escort must be.")]
    civilian_move: Annotated[Stride, about("How far an escorted civilian goes as a round ends.")]

    @property
    def foliage(self) -> Foliage:
        return FOLIAGE

    @cached_property
    def walking(self) -> Gait:
        return Gait(self.radius(), True, self.low_wall_cost, self.stairs_cost, self.water_cost - 1)

    @cached_property
    def riding(self) -> Gait:
        radius = self.radius(mounted=True)
        return Gait(radius, False, self.low_wall_cost, water_cost=self.water_cost - 1, only_fences=True)

    @cached_property
    def hauling(self) -> Gait:
        return Gait(self.cart_base / 2, on_foot=False, water_cost=self.water_cost - 1)


GoldRulebook = Rulebook[Weapon, Rank, GoldNumbers]
PRINTED = rulebook_of(read_charts(FilePath(__file__).parents[1] / "rulebook.yaml"), Weapon, Rank, GoldNumbers)
