"""Names the men who are picked: one man by his own name, and several by their unit's."""

from collections.abc import Callable, Sequence

from game.errors import Refusal
from game.rulesets.jungle.rules.state import Jungle, Man


def name_of(state: Jungle, men: Sequence[Man]) -> str:
    if len(men) == 1:
        return men[0].name
    whole = len(men) == len(state.remaining(men[0].unit))
    return state.units[men[0].unit].name if whole else f"These {len(men)} men"


def refuse(state: Jungle, men: Sequence[Man], check: Callable[[Jungle, int], Man], they: str) -> None:
    """Raises the Refusal that says why none of some men passes a check. `they` is the reason for several."""
    if len(men) == 1:
        check(state, men[0].id)
    raise Refusal(f"{name_of(state, men)} {they}.")
