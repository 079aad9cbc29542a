"""The decisions of the jungle rules, in the shapes that the screen knows."""

from functools import partial

from game.errors import Refusal
from game.rules.core.engine import able
from game.rules.core.orders import Acting, Group, Selection, Tool
from game.rules.jungle.acting import free_man
from game.rules.jungle.cards import EndCard
from game.rules.jungle.deployment import LieInWait, unplaced
from game.rules.jungle.movement import check_can_move
from game.rules.jungle.orders.firing import Firing
from game.rules.jungle.orders.footwork import Footwork
from game.rules.jungle.orders.lurking import Lurking
from game.rules.jungle.sheets import group_sheet
from game.rules.jungle.shooting import declared
from game.rules.jungle.state import Deploying, Jungle, Unit


def orders(state: Jungle) -> Acting:
    tools, sheet = partial(_tools, state), partial(group_sheet, state)
    if isinstance(state.decision, Deploying):
        waiting = tuple(man.id for man in unplaced(state))
        groups = tuple(_group(state, unit) for unit in state.units if unit.side == state.decision.seat)
        prompt = "" if waiting else "Click Ready; or click a unit first, to move it or say what it waits for."
        return Acting(prompt, waiting, tools, LieInWait(), "Ready", groups, sheet)

    card = state.card
    unit, men = state.units[card.unit], state.men(card.unit)
    firing = Firing(state, men)
    ready = {
        *(man.id for man in able(state, men, check_can_move)),
        *(shot.aim[0] for shot in firing.volley(None)),
    }
    holding = (other for other in state.units if other.side == unit.side and other.watch and other != unit)
    finish = "Fire and end" if declared(state) else "End card"
    if not ready:
        prompt = f"{unit.name} have done what they can: click {finish}."
    elif card.sprung and unit.hidden:
        prompt = "The ambush is sprung!"
    else:
        prompt = {"halt": "They will go no nearer.", "retire": "They have retired."}.get(unit.morale, "")
    groups = tuple(_group(state, each) for each in (unit, *holding))
    return Acting(prompt, tuple(sorted(ready)), tools, EndCard(), finish, groups, sheet)


def _group(state: Jungle, unit: Unit) -> Group:
    return Group(unit.name, tuple(man.id for man in state.remaining(unit.id)))


def _tools(state: Jungle, chosen: Selection) -> tuple[Tool, ...]:
    men = [state.figures[figure] for figure in chosen]
    unit, now = state.units[men[0].unit], state.decision
    if now is None or unit.side != now.seat:
        raise Refusal("He is an enemy.")
    if any(man.unit != unit.id for man in men):
        raise Refusal("Only men of one unit take an order together.")
    lurking = Lurking(state, men)
    if isinstance(now, Deploying):
        return lurking.deploy(), lurking.hold(), lurking.wake()
    if unit.watch and unit.id != state.card.unit:
        return lurking.hold(), lurking.wake()
    if not able(state, men, free_man):
        free_man(state, men[0].id)
    firing = Firing(state, men)
    footwork = Footwork(state, men, firing)
    return (
        *footwork.tools(),
        firing.fire(),
        firing.reload(),
        footwork.charge(),
        *[lurking.hold()] * unit.hidden,
    )
