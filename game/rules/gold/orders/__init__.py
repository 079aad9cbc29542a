"""The decisions of gold, in the shapes that the screen knows."""

from functools import partial

from game.rules.core.orders import Acting, Orders, Placing, Selection, Tool, offer
from game.rules.gold.activation import activation, ready, turn_of
from game.rules.gold.deployment import Deploy, Deploying, owes_the_dig, waiting, zone
from game.rules.gold.fort import distance_from_fort
from game.rules.gold.orders.fighting import Fighting
from game.rules.gold.orders.footwork import Footwork
from game.rules.gold.orders.handling import Handling
from game.rules.gold.state import BAND, Gold
from game.rules.gold.turn import EndTurn


def orders(state: Gold) -> Orders:
    if isinstance(state.decision, Deploying):
        return _placing(state, state.decision.seat)
    turn = turn_of(state)
    men = ready(state)
    if turn.quota is not None:
        men.sort(key=lambda man: distance_from_fort(state, man, man.at))
    figures = [man.id for man in men]
    if turn.active and turn.active.actions and state.figures[turn.active.figure].status == "standing":
        figures.insert(0, turn.active.figure)

    if turn.quota is None:
        rolls_next = state.men(BAND) and not state.terms.band_has_turn and len(state.surviving) > 1
        finish = "Roll for band" if rolls_next else "End turn"
        prompt = "" if figures else f"All have acted: click {finish}."
    else:
        finish = "End turn"
        count = min(turn.quota, len(turn.activated) + 1 - bool(turn.active and turn.active.actions))
        whom = "the teams" if turn.seat == BAND else "your rivals"
        prompt = (
            f"Set the band on {whom} ({count} of {turn.quota})."
            if figures
            else "The band has acted: click End turn."
        )
    return Acting(prompt, tuple(figures), partial(_tools, state), EndTurn(), finish)


def _placing(state: Gold, seat: str) -> Placing:
    men = waiting(state, seat)
    prompt = f"Click to place {{name}} {zone(state, men[0])[1]}."
    if len(men) > 1 and owes_the_dig(state, seat):
        prompt += " One of the team must guard the dig."
    return Placing(
        prompt, tuple(man.id for man in men), lambda figure: zone(state, state.figures[figure])[0], Deploy
    )


def _tools(state: Gold, chosen: Selection) -> tuple[Tool, ...]:
    (figure,) = chosen
    active, man = activation(state, figure), state.figures[figure]
    footwork = Footwork(state, man)
    fighting, handling = Fighting(footwork), Handling(footwork)
    if not active.actions:
        return (footwork.face(),)

    left = "two actions" if active.actions == 2 else "one action"
    first = offer(
        "move",
        "Move",
        f"{man.name} has {left}: click the ground to move, or an enemy to attack."
        if not active.aimed
        else f"{man.name} took aim and cannot move: brawl, or click Done.",
        lambda pointer: footwork.move(pointer) if pointer.figure is None else fighting.best(pointer),
        shading=footwork.shading,
        tags=lambda: fighting.tags(fighting.best),
    )
    return (first, *fighting.tools(), *footwork.tools(), *handling.tools(), footwork.face(), footwork.done())
