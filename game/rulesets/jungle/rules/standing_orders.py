"""Standing orders: what a hidden unit waits for, and whether that has come."""

from game.errors import Refusal
from game.records import record
from game.rules.engine import Command
from game.rulesets.jungle.rules.charts import JungleNumbers
from game.rulesets.jungle.rules.hiding import in_sight, opposing
from game.rulesets.jungle.rules.state import IN_INCHES, Jungle, JunglePlay, Unit, Watch, change_unit

ON_SIGNAL, NEVER = Watch(0, on_signal=True), Watch(0)
A_WALK = 6
"""The inches that an enemy can be expected to come on one card."""


def usual_watch(numbers: JungleNumbers) -> Watch:
    """The order with which a unit starts: to spring on anyone, a walk before he could spot it."""
    return Watch(min(numbers.spotting_range + A_WALK, numbers.farthest_watch))


def springs(state: Jungle, unit: Unit, after: str) -> bool:
    """Whether a unit's standing order is met, as a card of the side `after` ends."""
    if not (watch := unit.watch):
        return False
    if watch.on_signal and any(other.side == unit.side and not other.hidden for other in state.units):
        return True
    if after == unit.side or not watch.inches:
        return False
    men = state.men_of(unit.id)
    if watch.loads_only:
        loads = (load for load in state.on_table if load.side != unit.side)
        return any(IN_INCHES.within(load.base, men, watch.inches) for load in loads)
    return next(in_sight(state, men, opposing(state, unit), watch.inches), None) is not None


@record("jungle.hold")
class Hold(Command):
    """Gives a hidden unit its standing order."""

    unit: int
    watch: Watch | None
    """The order. Only the record of a game under earlier rules has None."""

    def check(self, state: Jungle) -> None:
        unit = next((unit for unit in state.units if unit.id == self.unit), None)
        if unit is None or unit.side != state.deciding or not unit.hidden:
            raise Refusal("Only a hidden unit of your own can hold.")
        if not self.watch or not 0 <= self.watch.inches <= state.numbers.farthest_watch:
            raise Refusal(f"Name a distance of at most {state.numbers.farthest_watch} in.")

    def resolve(self, play: JunglePlay) -> None:
        change_unit(play, self.unit, watch=self.watch)
