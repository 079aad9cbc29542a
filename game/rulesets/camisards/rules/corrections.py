"""What the game master can correct about a figure of the Camisards war."""

from collections.abc import Iterable

from game.errors import Refusal
from game.records import changed
from game.rules.corrections import Condition, FigureRules, wounds_of
from game.rulesets.camisards.rules.charts import PACE, WARD
from game.rulesets.camisards.rules.shooting import COVERS
from game.rulesets.camisards.rules.state import Camisards, CamisardsPlay, Man
from game.table.geometry import Disc
from game.table.map.clearance import Gait


class CamisardsFigures(FigureRules):
    """A man has wounds and morale, and may have a gun to load."""

    covers = COVERS

    def gait(self, state: Camisards, man: Man) -> Gait:
        return Gait(man.radius, not man.mounted, state.numbers.wall_cost * PACE)

    def props(self, state: Camisards) -> Iterable[Disc]:
        return state.carts

    def conditions(self, state: Camisards, man: Man) -> list[Condition]:
        found = [wounds_of(man.wounds, man.lives)]
        if gun := state.gun_of(man):
            found.append(Condition("loaded", gun.title, ("empty", "loaded"), int(man.loaded)))
        if man.rank != WARD:
            found.append(Condition("demoralised", "Morale", ("steady", "demoralised"), int(man.demoralised)))
        return found

    def set(self, play: CamisardsPlay, man: Man, key: str, value: int) -> None:
        if key == "wounds":
            play.change(man.id, wounds=value, status="down" if value == man.lives else man.status)
        else:
            play.change(man.id, **{key: bool(value)})

    def fresh(self, state: Camisards, man: Man) -> Man:
        return changed(man, wounds=0, demoralised=False)

    def copy(self, state: Camisards, man: Man) -> Man:
        if man.rank == WARD:
            raise Refusal(f"There is only one {man.name}.")
        return self.fresh(state, man)


FIGURE_RULES = FigureRules.of[Camisards] = CamisardsFigures()
