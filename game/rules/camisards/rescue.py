"""A ward who is held in the house until a friend gets in."""

from game.rules.camisards.ground import the_house
from game.rules.camisards.lists import WARD
from game.rules.camisards.state import Camisards, CamisardsPlay, Man
from game.rules.camisards.terms import Rescue
from game.rules.core.events import Announced
from game.table.floors import house_at


def is_held(state: Camisards, man: Man) -> bool:
    return man.rank == WARD and state.entered is None and state.terms.find(Rescue, man.side) is not None


def notice_entry(play: CamisardsPlay) -> None:
    """However he came in, be it in flight."""
    state, layout = play.state, play.state.table.layout
    if state.entered is None and (rescue := state.terms.find(Rescue)):
        rooms = {house_at(layout, man.at) for man in state.men(rescue.side) if man.rank != WARD}
        if the_house(layout) in rooms:
            play.set(entered=state.round)
            play.tell(Announced(rescue.side, "The rescuers are in", "The captive can act"))
