"""Setting fire to houses."""

from collections.abc import Iterable, Iterator

from game.errors import Refusal
from game.records import added, changed, record
from game.rules.engine import Command
from game.rules.events import Die, FigureEvent
from game.rulesets.camisards.rules.army_lists import WARD
from game.rulesets.camisards.rules.clause_kinds import Arson
from game.rulesets.camisards.rules.rolls import FOUR_UP, TASK_NEEDS
from game.rulesets.camisards.rules.shooting import check_has_time
from game.rulesets.camisards.rules.state import Camisards, CamisardsPlay, Man
from game.rulesets.camisards.rules.terrain import TOUCH, houses
from game.table.geometry import Disc


def houses_touched(state: Camisards, man: Man) -> Iterator[int]:
    """The houses that a man touches from outside, and that are not yet on fire."""
    layout = state.table.layout
    for index, house in houses(layout).items():
        apart = layout.map.footprints[index].distance(man.at)
        if index not in state.table.burning and 0 < apart <= house.thickness / 2 + man.radius + TOUCH:
            yield index


def house_touched(state: Camisards, man: Man) -> int | None:
    """The first house that a man could set on fire from where he stands."""
    return next(houses_touched(state, man), None)


def inside(state: Camisards, man: Man, house: int | None) -> tuple[list[Disc], list[Disc]]:
    """The bases of a man's friends, and of the civilians, who are in a house."""
    layout = state.table.layout

    def within(bases: Iterable[Disc]) -> list[Disc]:
        return [base for base in bases if house is not None and layout.map.house_at(base.at) == house]

    civilians = (each.base for each in state.civilians if not each.evacuated)
    return within(friend.base for friend in state.men(man.side)), within(civilians)


def shut_in(state: Camisards, man: Man) -> int:
    """How many friends and civilians a man would trap by burning the house that he touches."""
    return sum(map(len, inside(state, man, house_touched(state, man))))


def check_can_burn(state: Camisards, figure: int) -> Man:
    man = check_has_time(state, figure)
    if not state.terms.find(Arson, man.side) or man.rank == WARD:
        raise Refusal("He does not burn houses.")
    if house_touched(state, man) is None:
        raise Refusal("He must be outside a house that is not yet burning, and touching it.")
    return man


@record("camisards.kindled")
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


@record("camisards.burn")
class Burn(Command):
    """Tries to set a house on fire, in place of a shot."""

    figure: int
    house: int | None = None
    """The house's index among the table's pieces. Unless given, it is the first that he touches."""

    def check(self, state: Camisards) -> None:
        man = check_can_burn(state, self.figure)
        if self.house is not None and self.house not in houses_touched(state, man):
            raise Refusal("He is not touching that house, or it is burning already.")

    def resolve(self, play: CamisardsPlay) -> None:
        state, layout = play.state, play.state.table.layout
        house = house_touched(state, state.figures[self.figure]) if self.house is None else self.house
        assert house is not None
        (face,), burns = FOUR_UP.throw(play.dice)
        trapped = [man.id for man in state.standing if burns and layout.map.house_at(man.at) == house]
        play.change(self.figure, spent=True)
        own = sum(state.figures[man].side == state.figures[self.figure].side for man in trapped)
        die = Die(6, face, "good" if burns else "plain")
        play.tell(Kindled(self.figure, house, die, len(trapped), own, TASK_NEEDS))
        if burns:
            play.change_each(trapped, status="gone", trapped=True)
            play.set(table=changed(state.table, burning=tuple(sorted((*state.table.burning, house)))))
