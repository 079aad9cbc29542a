"""A ward who is held in the house until a friend gets in."""

from game.records import record
from game.rules.events import Announced
from game.rulesets.camisards.rules.charts import WARD
from game.rulesets.camisards.rules.clause_kinds import Rescue
from game.rulesets.camisards.rules.state import Camisards, CamisardsPlay, Man
from game.rulesets.camisards.rules.terrain import the_house


@record("camisards.rescuers-entered")
class RescuersEntered(Announced):
    """A friend has got into the house, so the ward can act."""


def is_held(state: Camisards, man: Man) -> bool:
    return man.rank == WARD and state.entered is None and state.terms.find(Rescue, man.side) is not None


def notice_entry(play: CamisardsPlay) -> None:
    """Frees the ward once a friend is in the house, even one who fled there."""
    state, layout = play.state, play.state.table.layout
    if state.entered is None and (rescue := state.terms.find(Rescue)):
        rooms = {layout.map.house_at(man.at) for man in state.men(rescue.side) if man.rank != WARD}
        if the_house(layout) in rooms:
            play.set(entered=state.round)
            play.tell(RescuersEntered(rescue.side))
