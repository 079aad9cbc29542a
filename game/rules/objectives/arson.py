"""Setting fire to houses."""

import math
from collections.abc import Iterator
from typing import Any

from game.errors import Refusal
from game.records import added, changed, record
from game.rules.dice import Purpose
from game.rules.engine import Play
from game.rules.events import Die, FigureEvent
from game.rules.objectives.kinds import Arson
from game.rules.rolls import at_least
from game.rules.state import Figure, State
from game.table.geometry import Point, centre_of
from game.table.layout import Layout, Table, cached_per_layout
from game.table.pieces import Building

REACH = 0.3
"""The most centimetres between a house and the base of a man who touches it."""


@cached_per_layout()
def houses(layout: Layout) -> dict[int, Building]:
    """The roofed buildings by their index, nearest to the table's centre first."""
    buildings = ((i, piece) for i, piece in enumerate(layout.pieces) if isinstance(piece, Building))
    found = ((i, building) for i, building in buildings if building.roofed)
    middle = layout.width / 2, layout.depth / 2
    return dict(sorted(found, key=lambda house: math.dist(centre_of(house[1].outline), middle)))


def houses_touched(state: State[Any], man: Figure) -> Iterator[int]:
    """The houses that a man touches from outside, and that are not yet on fire."""
    layout = state.table.layout
    for index, house in houses(layout).items():
        apart = layout.map.footprints[index].distance(man.at)
        if index not in state.table.burning and 0 < apart <= house.thickness / 2 + man.radius + REACH:
            yield index


def face_to_burn(state: State[Any], house: int) -> int:
    """The lowest face of a D6 on which a house catches fire."""
    numbers = state.rulebook.numbers
    return int(numbers.burn_wood_on if houses(state.table.layout)[house].wooden else numbers.burn_on)


def check_not_burning(table: Table, at: Point) -> None:
    if table.burning and table.map.house_at(at) in table.burning:
        raise Refusal("Nobody enters a burning house.", spot=at)


@record("kindled")
class Kindled(FigureEvent):
    """A man has tried to set a house on fire."""

    house: int
    die: Die
    trapped: int
    own: int = 0
    """How many of the trapped are of his own side."""
    needs: int = added(4)

    @property
    def burns(self) -> bool:
        return self.die.tone == "good"

    def tallies(self) -> tuple[str, ...]:
        return ("houses_burned",) * self.burns


def kindle(play: Play[Any], man: Figure, house: int) -> None:
    """Rolls for a man's try at a house. If it burns, whoever is inside is lost."""
    state, needs = play.state, face_to_burn(play.state, house)
    (face,), burns = at_least(needs).throw(play.dice, Purpose("burn", man.side, (man.id,), (needs,)))
    trapped = [each for each in state.standing if burns and state.table.map.house_at(each.at) == house]
    own = sum(each.side == man.side for each in trapped)
    play.tell(Kindled(man.id, house, Die(6, face, "good" if burns else "plain"), len(trapped), own, needs))
    if burns:
        play.change_each((each.id for each in trapped), status="gone", trapped=True)
        play.set(table=changed(state.table, burning=tuple(sorted((*state.table.burning, house)))))


def burn_houses(play: Play[Any]) -> None:
    """As a round ends, has one man try each house that his side touches, unless it has men inside."""
    for arson in play.state.goal.every(Arson):
        men = [man for man in play.state.men(arson.side) if not man.hidden]
        occupied = {play.state.table.map.house_at(man.at) for man in play.state.men(arson.side)}
        burners = {house: man for man in reversed(men) for house in houses_touched(play.state, man)}
        for house in sorted(burners.keys() - occupied):
            kindle(play, burners[house], house)
