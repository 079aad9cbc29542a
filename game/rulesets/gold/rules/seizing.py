"""The band's taking the gold, which is a house rule."""

from game.records import record
from game.rules.events import Announced
from game.rules.objectives.kinds import Seize
from game.rulesets.gold.rules.horses import alongside
from game.rulesets.gold.rules.state import BAND, IN_CM, Gold, GoldPlay, Man
from game.table.paths.climbs import TOUCH


@record("gold.gold-held")
class GoldHeld(Announced):
    """A round has ended with the band holding the cart."""

    rounds: int
    needed: int


@record("gold.gold-freed")
class GoldFreed(Announced):
    """A round has ended, and the band no longer holds the cart."""


def touches_the_cart(state: Gold, man: Man) -> bool:
    return state.cart is not None and alongside(state, man, state.cart.base, TOUCH)


def guards(state: Gold) -> list[Man]:
    """The team figures who are near enough to the cart to keep the band from holding it."""
    if (cart := state.cart) is None:
        return []
    near = state.others_near(BAND, cart.at, cart.radius + state.numbers.seize_range + 1)
    return [man for man in near if IN_CM.between(man.base, cart.base) <= state.numbers.seize_range]


def holders(state: Gold) -> list[Man]:
    """The men of the band who touch the cart."""
    near = state.near(state.cart.at, state.cart.radius + 2 * TOUCH) if state.cart else ()
    return [man for man in near if man.side == BAND and touches_the_cart(state, man)]


def count_the_hold(play: GoldPlay) -> None:
    """Counts the rounds running at whose end the band has held the cart."""
    state = play.state
    if state.goal.find(Seize) and not state.seizure.done >= state.seizure.needed:
        if holders(state) and not guards(state):
            play.set(rounds_held=state.rounds_held + 1)
            play.tell(GoldHeld(BAND, state.rounds_held + 1, state.numbers.seize_rounds))
        elif state.rounds_held:
            play.set(rounds_held=0)
            play.tell(GoldFreed(BAND))
