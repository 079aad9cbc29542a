"""The rout test."""

import math

from game.records import added, record
from game.rules.dice import Purpose
from game.rules.events import Announced
from game.rulesets.camisards.rules.charts import WARD
from game.rulesets.camisards.rules.rolls import Total, bonuses, shown, stat_roll
from game.rulesets.camisards.rules.state import Camisards, CamisardsPlay, Man, change_group
from game.rulesets.camisards.rules.terrain import steady


def fighters(state: Camisards, side: str) -> list[Man]:
    """A side's men other than its ward, whether or not they are on the table."""
    return [man for man in state.figures if man.side == side and man.rank != WARD]


def losses_to_bear(state: Camisards, side: str) -> int:
    """How many more may be dead or gone before the group must test. It tests at 0 or less."""
    men = fighters(state, side)
    bearable = math.ceil(sum(not man.free for man in men) / state.numbers.rout_one_in)
    return bearable - sum(not (man.is_in_game or man.got_away) for man in men)


def rout_roll(state: Camisards, side: str) -> Total[bool] | None:
    """The roll for a side's rout test, or None if it has no steady fighter on the table."""
    men = [man for man in steady(state.men(side)) if man.rank != WARD]
    if not men:
        return None
    best, passed = max(men, key=lambda man: man.nerve - (not man.is_hero)), state.group(side).routs_passed
    nerve = f"Nerve of {best.name}", best.nerve
    rows = bonuses(nerve, ("A henchman leads", -(not best.is_hero)), ("Tests passed", -passed))
    return stat_roll(rows, state.numbers.passes_on)


@record("camisards.rout-tested")
class RoutTested(Announced):
    """A side has tested for rout. With no steady fighter it fails, and rolls no dice."""

    routed: bool = added(False)
    needs: int = added(0)

    def tallies(self) -> tuple[str, ...]:
        return ("rout_tests",)


def try_rout(play: CamisardsPlay, side: str) -> None:
    state = play.state
    if losses_to_bear(state, side) > 0:
        return
    if roll := rout_roll(state, side):
        faces, holds = roll.throw(play.dice, Purpose("rout", side, numbers=(roll.needs,)))
        play.tell(RoutTested(side, not holds, roll.needs, dice=shown(faces, "good" if holds else "bad")))
    else:
        holds = False
        play.tell(RoutTested(side, routed=True))
    change_group(play, side, routed=not holds, routs_passed=state.group(side).routs_passed + holds)
