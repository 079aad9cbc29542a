"""Setting fire to houses."""

from collections.abc import Iterable

from game.errors import Refusal
from game.records import record
from game.rules.engine import Command
from game.rules.objectives.arson import houses_touched, kindle
from game.rules.objectives.kinds import Arson
from game.rulesets.camisards.rules.charts import WARD
from game.rulesets.camisards.rules.shooting import check_has_time
from game.rulesets.camisards.rules.state import Camisards, CamisardsPlay, Man
from game.table.geometry import Disc


def house_touched(state: Camisards, man: Man) -> int | None:
    """The first house that a man could set on fire from where he stands."""
    return next(houses_touched(state, man), None)


def inside(state: Camisards, man: Man, house: int | None) -> tuple[list[Disc], list[Disc]]:
    """The bases of a man's friends, and of the civilians, who are in a house."""
    layout = state.table.layout

    def within(bases: Iterable[Disc]) -> list[Disc]:
        return [base for base in bases if house is not None and layout.map.house_at(base.at) == house]

    return within(friend.base for friend in state.men(man.side)), within(state.civilian_bases)


def shut_in(state: Camisards, man: Man) -> int:
    """How many friends and civilians a man would trap by burning the house that he touches."""
    return sum(map(len, inside(state, man, house_touched(state, man))))


def check_can_burn(state: Camisards, figure: int) -> Man:
    man = check_has_time(state, figure)
    if not state.goal.find(Arson, man.side) or man.rank == WARD:
        raise Refusal("He does not burn houses.")
    if house_touched(state, man) is None:
        raise Refusal("He must be outside a house that is not yet burning, and touching it.")
    return man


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
        man = play.state.figures[self.figure]
        house = house_touched(play.state, man) if self.house is None else self.house
        assert house is not None
        play.change(man.id, spent=True)
        kindle(play, man, house)
