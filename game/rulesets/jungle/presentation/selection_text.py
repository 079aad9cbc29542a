"""Speaking of the men who are picked: of one by his name, and of several by their unit's."""

from collections.abc import Callable, Sequence

from game.errors import Refusal
from game.rulesets.jungle.rules.state import Jungle, Man


def name_of(state: Jungle, men: Sequence[Man]) -> str:
    if len(men) == 1:
        return men[0].name
    whole = len(men) == len(state.remaining(men[0].unit))
    return state.units[men[0].unit].name if whole else f"These {len(men)} men"


def refuse(state: Jungle, men: Sequence[Man], check: Callable[[Jungle, int], Man], they: str) -> None:
    """Says why none of them passes a check. `they` completes a sentence about several."""
    if len(men) == 1:
        check(state, men[0].id)
    raise Refusal(f"{name_of(state, men)} {they}.")


def counted(count: int, one: str, several: str) -> str:
    return f"{count} {one if count == 1 else several}"
