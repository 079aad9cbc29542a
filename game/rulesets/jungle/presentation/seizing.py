"""The words that tell a player whether his men can seize an enemy's load."""

import math

from game.presentation.sheets import Sign
from game.rulesets.jungle.rules.loads import escorts
from game.rulesets.jungle.rules.state import IN_INCHES, Card, Jungle, Load, Man
from game.words import counted

A_RUN = 18
"""The inches from which a load that has no guard is pointed out."""


def unguarded(state: Jungle, men: list[Man]) -> list[Load]:
    """The enemy's loads that have no guard and are near some men."""
    theirs = (load for load in state.on_table if load.side != men[0].side and not escorts(state, load))
    return [load for load in theirs if IN_INCHES.within(load.base, men, A_RUN)]


def prompt(state: Jungle, men: list[Man]) -> str:
    """The prompt for men who are near an enemy's load that has no guard. It is empty if there is none."""
    if not (near := unguarded(state, men)):
        return ""
    if near[1:]:
        return f"{len(near)} loads have no guard: click one to seize it, or give another order."
    return f"{near[0].name} has no guard: click it to seize it, or give another order."


def signs(state: Jungle) -> list[Sign]:
    """A sign on the unguarded load that is nearest to the drawn unit, if it could seize one."""
    drawn = state.men_of(state.decision.unit) if isinstance(state.decision, Card) else []
    men = [man for man in drawn if not man.hidden]
    if not (men and (loads := unguarded(state, men))):
        return []
    load = min(loads, key=lambda load: min(math.dist(load.at, man.at) for man in men))
    return [Sign(load.base, f"{load.name}: no guard")]


def label(state: Jungle, load: Load) -> str:
    """What will come of touching an enemy's load."""
    if guards := escorts(state, load):
        return f"{load.name} cannot be seized while {counted(len(guards), 'man guards', 'men guard')} it"
    return f"A man who touches {load.name.lower()} seizes it: it is worth {load.worth}"
