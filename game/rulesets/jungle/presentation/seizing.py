"""The words that tell a player whether his men can seize an enemy's load."""

from game.rulesets.jungle.rules.loads import escorts
from game.rulesets.jungle.rules.state import IN_INCHES, Jungle, Load, Man
from game.words import counted

A_RUN = 18
"""The inches from which a load that has no guard is pointed out."""


def prompt(state: Jungle, men: list[Man]) -> str:
    """The prompt for men who are near an enemy's load that has no guard. It is empty if there is none."""
    theirs = (load for load in state.on_table if load.side != men[0].side and not escorts(state, load))
    if not (near := [load for load in theirs if IN_INCHES.within(load.base, men, A_RUN)]):
        return ""
    if near[1:]:
        return f"{len(near)} loads have no guard: click one to seize it, or give another order."
    return f"{near[0].name} has no guard: click it to seize it, or give another order."


def label(state: Jungle, load: Load) -> str:
    """What will come of touching an enemy's load."""
    if guards := escorts(state, load):
        return f"{load.name} cannot be seized while {counted(len(guards), 'man guards', 'men guard')} it"
    return f"A man who touches {load.name.lower()} seizes it: it is worth {load.worth}"
