"""Who may act on a card."""

from game.errors import Refusal
from game.rulesets.jungle.rules.state import Jungle, Man
from game.rulesets.jungle.rules.terrain import opponents


def free_man(state: Jungle, figure: int) -> Man:
    """A man of the drawn unit who is not locked in hand-to-hand. Raises a Refusal for any other."""
    card = state.card
    if not 0 <= figure < len(state.figures) or (man := state.figures[figure]).unit != card.unit:
        raise Refusal(f"This is the card of {state.units[card.unit].name}; only they can act.")
    if man.status != "standing":
        raise Refusal(f"{man.name} is out of the fight.")
    if opponents(state, man):
        raise Refusal(f"{man.name} is locked in hand-to-hand.")
    return man
