"""The rout test."""

from typing import Any

from game.records import record
from game.rules.camisards.ground import steady
from game.rules.camisards.lists import WARD
from game.rules.camisards.nerve import PASSES_ON, stat_roll
from game.rules.camisards.state import Camisards, CamisardsPlay, Man, change_group
from game.rules.core.events import Announced, Die
from game.rules.core.rolls import Roll


def fighters(state: Camisards, side: str) -> list[Man]:
    """On the table or not."""
    return [man for man in state.figures if man.side == side and man.rank != WARD]


def losses_to_bear(state: Camisards, side: str) -> int:
    """How many more may be dead or gone before the group must test. It tests at 0 or less."""
    men = fighters(state, side)
    third = -(-sum(not man.free for man in men) // 3)
    return third - sum(man.status in ("down", "gone") for man in men)


def rout_roll(state: Camisards, side: str) -> Roll[bool] | None:
    """None if it has no steady fighter."""
    men = [man for man in steady(state.men(side)) if man.rank != WARD]
    if not men:
        return None
    best, passed = max(men, key=lambda man: man.nerve - (not man.is_hero)), state.group(side).routs_passed
    rows = ("A henchman leads", -(not best.is_hero)), ("Tests passed", -passed)
    return stat_roll(((f"Nerve of {best.name}", best.nerve), *(row for row in rows if row[1])))


@record("camisards.rout-tested")
class RoutTested(Announced):
    def tallies(self) -> tuple[str, ...]:
        return ("rout_tests",)

    def told(self, state: Any) -> str | None:
        return f"{self.headline} {'stand their ground' if self.result == 'Holds' else 'are routed'}."


def try_rout(play: CamisardsPlay, side: str) -> None:
    state = play.state
    if losses_to_bear(state, side) > 0:
        return
    if roll := rout_roll(state, side):
        faces, holds = roll.throw(play.dice)
        needs = PASSES_ON - sum(int(line.effect) for line in roll.modifiers)
        detail, dice = (
            f"Rout test: needs {needs}",
            tuple(Die(6, face, "good" if holds else "bad") for face in faces),
        )
    else:
        holds, detail, dice = False, "Rout test: no fighter is steady", ()
    play.tell(RoutTested(side, state.side(side).name, detail, dice, "Holds" if holds else "Routed"))
    change_group(play, side, routed=not holds, routs_passed=state.group(side).routs_passed + holds)
