"""What the game master can correct about a figure of gold."""

from collections.abc import Iterable

from game.errors import Refusal
from game.records import changed
from game.rules.corrections import Condition, FigureRules, wounds_of
from game.rulesets.gold.rules.state import BAND, JEFE, Gold, GoldPlay, Man
from game.rulesets.gold.rules.terrain import gait
from game.rulesets.gold.rules.wounds import wound
from game.table.geometry import Disc
from game.table.map.clearance import Gait

MOST_STICKS = 20


class GoldFigures(FigureRules):
    """A man has wounds, guns that may be jammed, and sticks of dynamite."""

    covers = "none", "cover"

    def gait(self, state: Gold, man: Man) -> Gait:
        return gait(state, man)

    def props(self, state: Gold) -> Iterable[Disc]:
        return *(horse.base for horse in state.horses), *state.carts

    def conditions(self, state: Gold, man: Man) -> list[Condition]:
        guns = (
            Condition(f"jam-{index}", weapon.title, ("works", "jammed"), int(index in man.jammed))
            for index, weapon in enumerate(state.weapons_of(man))
            if weapon.ranges
        )
        sticks = Condition("dynamite", "Dynamite", tuple(map(str, range(MOST_STICKS + 1))), man.dynamite)
        return [wounds_of(man.wounds, man.out_at), *guns, sticks]

    def set(self, play: GoldPlay, man: Man, key: str, value: int) -> None:
        if key == "wounds" and value == man.out_at:
            wound(play, man.id, man.lives, "")
        elif key in ("wounds", "dynamite"):
            play.change(man.id, **{key: value})
        else:
            gun = int(key.removeprefix("jam-"))
            play.change(man.id, jammed=(*(each for each in man.jammed if each != gun), *[gun] * value))

    def fresh(self, state: Gold, man: Man) -> Man:
        if man.side == BAND and state.band_left:
            raise Refusal("The band has left for good.")
        return changed(man, wounds=0, jammed=(), downed_by="")

    def copy(self, state: Gold, man: Man) -> Man:
        if man.rank == JEFE:
            raise Refusal("The band has only one leader.")
        return changed(self.fresh(state, man), post=None)


FIGURE_RULES = FigureRules.of[Gold] = GoldFigures()
