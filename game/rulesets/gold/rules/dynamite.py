"""Throwing dynamite."""

import math

from game.errors import Refusal
from game.records import added, record
from game.rules.dice import Purpose
from game.rules.engine import Command
from game.rules.events import Die, Exploded
from game.rules.rolls import Faces, Roll, at_least
from game.rulesets.gold.rules.activation import spend, turn_of
from game.rulesets.gold.rules.charts import GoldNumbers
from game.rulesets.gold.rules.shooting import afford_shot
from game.rulesets.gold.rules.state import IN_CM, Gold, GoldPlay, Man
from game.rulesets.gold.rules.truces import break_truces
from game.rulesets.gold.rules.wounds import felled, wound
from game.table.geometry import Disc, Path, Point, bearing, snap
from game.table.pieces import Building
from game.table.scatter import high_piece_at, skid
from game.table.sight import sees_spot


def landing_roll(numbers: GoldNumbers) -> Roll[bool]:
    """The roll for whether a stick lands on its spot."""
    return Roll((numbers.on_target,), _is_a_one)


def _is_a_one(faces: Faces) -> bool:
    return faces[0] == 1


def caught(state: Gold, spot: Point) -> tuple[int, list[Man]]:
    """The lowest face of a D6 that wounds a man in a blast, and the men who are in it."""
    layout, numbers = state.table.layout, state.numbers
    if (room := layout.map.room_at(spot)) is not None:
        return numbers.blast_indoors_on, [man for man in state.standing if layout.map.room_at(man.at) == room]
    near = state.near(spot, IN_CM.reach(Disc(spot, 0), numbers.blast))
    return numbers.blast_wounds_on, [man for man in near if not state.table.first_high(spot, man.at)]


def afford_throw(state: Gold, figure: int) -> Man:
    afford_shot(state, figure)
    man = state.figures[figure]
    if not man.dynamite:
        raise Refusal(f"{man.name} has no dynamite left.")
    return man


@record("gold.dynamited")
class Dynamited(Exploded):
    """A stick of dynamite has been thrown, and has exploded."""

    deviation: tuple[Die, ...]
    """The deviation die, and the distance dice if it showed an arrow."""
    dice: tuple[Die, ...]
    """The wound die of each target."""
    fallen: tuple[int, ...] = added(())
    needs: int = added(0)
    """The lowest face that wounded a man in this blast."""

    def tallies(self) -> tuple[str, ...]:
        return ("dynamite",)


@record("gold.throw")
class Throw(Command):
    """Throws a stick of dynamite at a spot."""

    figure: int
    spot: Point

    def check(self, state: Gold) -> None:
        man, layout = afford_throw(state, self.figure), state.table.layout
        if not layout.holds(self.spot):
            raise Refusal("That is off the table.")
        spot = snap(self.spot)
        if (apart := IN_CM.between(man.base, Disc(spot, 0))) > (reach := state.numbers.throw_range):
            raise Refusal(f"Too far: {apart:.1f} cm, and he throws {reach:g}.")
        if (piece := high_piece_at(state.table, spot)) is not None:
            raise Refusal(f"It cannot land on {layout.pieces[piece].name}.", piece, spot)
        # A roof stops a lob, going in or coming out.
        crossed = {layout.map.house_at(man.at)} ^ {layout.map.house_at(spot)}
        for index in sorted(house for house in crossed if house is not None):
            house = layout.pieces[index]
            assert isinstance(house, Building)
            if not any(sees_spot(state.table, man.stance, way.at) for way in house.doors + house.windows):
                raise Refusal(f"No door or window of {house.name} is in his sight.", index, spot)

    def resolve(self, play: GoldPlay) -> None:
        state, spot = play.state, snap(self.spot)
        man = state.figures[self.figure]
        path: Path = (man.at, spot)
        deviation: tuple[Die, ...] = (Die(3, 0, "arrow"),)
        seat, thrower = turn_of(state).seat, (man.id,)
        landing = Purpose("landing", seat, thrower, choices=("On target", "An arrow"))
        if not landing_roll(state.numbers).throw(play.dice, landing)[1]:
            (arrow,) = play.dice.throw((360,), Purpose("arrow", seat, thrower, at=spot))
            strays = play.dice.throw((6,) * state.numbers.deviation_dice, Purpose("stray", seat, thrower))
            dice = [Die(6, face) for face in strays]
            path = (man.at, *skid(state.table, spot, arrow, sum(die.face for die in dice)))
            deviation = (Die(3, arrow, "arrow"), *dice)
        needs, victims = caught(state, path[-1])
        roll = at_least(needs)
        throws = [roll.throw(play.dice, Purpose("blast", seat, (each.id,), (needs,))) for each in victims]
        hits = {victim.id: int(hit) for victim, (_, hit) in zip(victims, throws, strict=True)}

        spend(play, man.id, shot=True)
        facing = bearing(man.at, spot) if math.dist(man.at, spot) else man.facing
        play.change(man.id, dynamite=man.dynamite - 1, attacked=True, facing=facing)
        play.tell(
            Dynamited(
                man.id,
                tuple(hits),
                ranged=True,
                hits=sum(hits.values()),
                expected=float(roll.mean(int) * len(victims)),
                path=path,
                radius=state.numbers.blast,
                deviation=deviation,
                dice=tuple(Die(6, face, "good" if hit else "plain") for (face,), hit in throws),
                fallen=felled(state, hits),
                needs=needs,
            )
        )
        # A stick that strays onto a partner is no breach.
        break_truces(play, (victim.id for victim in caught(state, spot)[1]))
        for victim, wounds in hits.items():
            wound(play, victim, wounds, man.side)
