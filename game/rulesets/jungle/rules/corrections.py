"""What the game master can correct about a figure of the jungle rules."""

from collections.abc import Iterable

from game.errors import Refusal
from game.records import changed
from game.rules.corrections import Condition, FigureRules, wounds_of
from game.rulesets.jungle.rules.hiding import reveal_on_contact
from game.rulesets.jungle.rules.morale import RESULTS
from game.rulesets.jungle.rules.state import Jungle, JunglePlay, Man, change_unit
from game.rulesets.jungle.rules.terrain import gait
from game.table.geometry import Disc
from game.table.map.clearance import Gait


class JungleFigures(FigureRules):
    """A man has wounds and a gun to load, and may be lame or fallen. Morale is his whole unit's."""

    covers = "none", "cover", "jungle", "hard"

    def gait(self, state: Jungle, man: Man) -> Gait:
        return gait(state, man)

    def props(self, state: Jungle) -> Iterable[Disc]:
        return (load.base for load in state.on_table)

    def conditions(self, state: Jungle, man: Man) -> list[Condition]:
        return [
            wounds_of(man.wounds, state.troop_of(man.unit).wounds),
            Condition("loaded", state.weapon_of(man).title, ("empty", "loaded"), int(man.loaded)),
            Condition("bad_leg", "Leg", ("sound", "bad"), int(man.bad_leg)),
            Condition("prone", "Footing", ("upright", "fallen"), int(man.prone)),
            Condition("morale", "His unit's morale", RESULTS, RESULTS.index(state.units[man.unit].morale)),
        ]

    def set(self, play: JunglePlay, man: Man, key: str, value: int) -> None:
        if key == "morale":
            change_unit(play, man.unit, morale=RESULTS[value])
        elif key != "wounds":
            play.change(man.id, **{key: bool(value)})
        elif value < play.state.troop_of(man.unit).wounds:
            play.change(man.id, wounds=value)
        else:
            play.change(man.id, status="down")

    def fresh(self, state: Jungle, man: Man) -> Man:
        if (unit := state.units[man.unit]).hidden or unit.morale not in RESULTS:
            raise Refusal(f"His unit {'is hidden' if unit.hidden else 'has surrendered'}.")
        return changed(man, wounds=0, bad_leg=False, prone=False, target=None)

    def after_placing(self, play: JunglePlay) -> None:
        reveal_on_contact(play)


FIGURE_RULES = FigureRules.of[Jungle] = JungleFigures()
