"""Setting fire to houses."""

from dataclasses import replace
from typing import Any

from game.errors import Refusal
from game.records import record
from game.rules.camisards.ground import TOUCH, houses
from game.rules.camisards.lists import WARD
from game.rules.camisards.rolling import FOUR_UP
from game.rules.camisards.shooting import check_has_time
from game.rules.camisards.state import Camisards, CamisardsPlay, Man
from game.rules.camisards.terms import Arson
from game.rules.core.engine import Command
from game.rules.core.events import Die, FigureEvent, Note
from game.rules.core.state import State
from game.table.floors import footprints, house_at

KINDLING = FOUR_UP


def house_touched(state: Camisards, man: Man) -> int | None:
    """One that is not yet on fire, from outside it."""
    layout = state.table.layout
    for index, house in houses(layout).items():
        apart = footprints(layout)[index].distance(man.at)
        if index not in state.table.burning and 0 < apart <= house.thickness / 2 + man.radius + TOUCH:
            return index
    return None


def shut_in(state: Camisards, man: Man) -> int:
    """How many of his friends, and of the civilians, are in the house that he touches."""
    house, layout = house_touched(state, man), state.table.layout
    spots = (
        *(friend.at for friend in state.men(man.side)),
        *(c.at for c in state.civilians if not c.evacuated),
    )
    return sum(house is not None and house_at(layout, at) == house for at in spots)


def check_can_burn(state: Camisards, figure: int) -> Man:
    man = check_has_time(state, figure)
    if not state.terms.find(Arson, man.side) or man.rank == WARD:
        raise Refusal("He does not burn houses.")
    if house_touched(state, man) is None:
        raise Refusal("He must be outside a house that is not yet burning, and touching it.")
    return man


@record("camisards.kindled")
class Kindled(FigureEvent):
    house: int
    die: Die
    trapped: int

    @property
    def burns(self) -> bool:
        return self.die.tone == "good"

    def note(self, state: State[Any]) -> Note | None:
        result = "It burns" + f"; {self.trapped} trapped" * bool(self.trapped) if self.burns else "No fire"
        house = state.table.layout.pieces[self.house].name
        return self.by(state, f"Fires {house}: needs 4", (self.die,), result)

    def told(self, state: State[Any]) -> str | None:
        return f"{state.figures[self.figure].name} sets a house on fire." * self.burns

    def tallies(self) -> tuple[str, ...]:
        return ("houses_burned",) * self.burns


@record("camisards.burn")
class Burn(Command):
    figure: int

    def check(self, state: Camisards) -> None:
        check_can_burn(state, self.figure)

    def resolve(self, play: CamisardsPlay) -> None:
        state, layout = play.state, play.state.table.layout
        house = house_touched(state, state.figures[self.figure])
        assert house is not None
        (face,), burns = KINDLING.throw(play.dice)
        trapped = [man.id for man in state.standing if burns and house_at(layout, man.at) == house]
        play.change(self.figure, spent=True)
        play.tell(Kindled(self.figure, house, Die(6, face, "good" if burns else "plain"), len(trapped)))
        if burns:
            play.change_each(trapped, status="gone", trapped=True)
            play.set(table=replace(state.table, burning=tuple(sorted((*state.table.burning, house)))))
