"""Sentinels, and the alarm."""

from typing import Literal

from game.records import record
from game.rules.events import Announced
from game.rulesets.camisards.rules.charts import WARD
from game.rulesets.camisards.rules.clause_kinds import Sentinels
from game.rulesets.camisards.rules.state import Camisards, CamisardsPlay, Man
from game.rulesets.camisards.rules.terrain import cover_of, sight

Cause = Literal["seen", "shot", "combat", "reserves"]


@record("camisards.alarm-raised")
class AlarmRaised(Announced):
    """The alarm has been raised, so the sentinels' whole side may move."""

    cause: Cause
    watcher: int | None = None
    """The man who has seen the enemy, if that was the cause."""


def raise_alarm(play: CamisardsPlay, cause: Cause, watcher: int | None = None) -> None:
    state = play.state
    if state.alarm is None and (watch := state.terms.find(Sentinels)):
        play.set(alarm=state.round)
        play.tell(AlarmRaised(watch.side, cause, watcher))


def sees_enough(state: Camisards, man: Man) -> bool:
    """Whether a man sees over half of the enemy's fighters; or by the option, any one without cover."""
    foes = [foe for foe in state.enemies(man.side) if foe.rank != WARD]
    seen = ((foe, found) for foe in foes if (found := sight(state, man, foe)).visible)
    if state.terms.alarm_if_exposed:
        return any(cover_of(state.table.layout, foe, found) == "none" for foe, found in seen)
    return 2 * sum(1 for _ in seen) > len(foes)


def look_out(play: CamisardsPlay, side: str) -> None:
    """Raises the alarm if one of a side's men sees enough enemies as its go ends."""
    state = play.state
    if state.alarm is None and state.terms.find(Sentinels, side):
        watchers = sorted(state.men(side), key=lambda man: not man.sentinel)
        if man := next((man for man in watchers if sees_enough(state, man)), None):
            raise_alarm(play, "seen", man.id)
