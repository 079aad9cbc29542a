"""Turns each decision of the jungle rules into the orders that the screen offers."""

from functools import partial

from game.errors import Refusal
from game.presentation.orders import Acting, Selection, SelectionGroup, Tool
from game.rules.engine import Command, able, why_not
from game.rulesets.jungle.presentation.ambush_tools import AmbushTools, ready_prompt
from game.rulesets.jungle.presentation.fire_tools import FireTools
from game.rulesets.jungle.presentation.move_tools import MoveTools
from game.rulesets.jungle.presentation.odds_cards import bout_odds
from game.rulesets.jungle.presentation.selection_text import refuse
from game.rulesets.jungle.presentation.sheets import group_sheet
from game.rulesets.jungle.rules.activation import free_man
from game.rulesets.jungle.rules.cards import EndCard, KeepHolding
from game.rulesets.jungle.rules.deployment import LieInWait, unplaced
from game.rulesets.jungle.rules.shooting import declared
from game.rulesets.jungle.rules.state import Card, Deploying, Jungle, Unit

SHAKEN = {
    "halt": "They lost their nerve, and go no nearer.",
    "retire": "They lost their nerve, and fall back.",
}


def orders(state: Jungle) -> Acting:
    if isinstance(state.decision, Deploying):
        waiting = tuple(man.id for man in unplaced(state))
        groups = tuple(_group(state, unit) for unit in state.units if unit.side == state.decision.seat)
        prompt = "" if waiting else ready_prompt(state)
        tools, sheet = partial(_tools, state), partial(group_sheet, state)
        return Acting(prompt, waiting, tools, LieInWait(), "Ready", groups, sheet)
    return _on_a_card(state, state.card)


def standing_order(state: Jungle) -> Command | None:
    """The command that lets a hidden unit's card pass, if that is the card drawn."""
    return None if why_not(state, order := KeepHolding()) else order


def _on_a_card(state: Jungle, card: Card) -> Acting:
    unit, men = state.units[card.unit], state.men_of(card.unit)
    firing = FireTools(state, men)
    movement = MoveTools(state, men, firing)
    ready = {*(man.id for man in movement.able), *(shot.aim[0] for shot in firing.volley(None))}
    if movement.in_hand:
        ready |= {man.id for man in able(state, men, free_man)}
    holding = [other for other in state.units if other.side == unit.side and other.hidden and other != unit]
    finish = "Fire and end" if declared(state) else "End card"
    prompt = SHAKEN.get(unit.morale, "")
    if not ready:
        prompt = f"{prompt or f'{unit.name} have done what they can.'} Click {finish}."
    has_acted = card.pace or declared(state) or any(man.busy for man in men)
    return Acting(
        prompt,
        tuple(sorted(ready)),
        partial(_tools, state),
        EndCard(),
        finish,
        tuple(_group(state, each) for each in (unit, *holding)),
        partial(group_sheet, state),
        asks_twice=not (unit.hidden or has_acted or firing.loaders),
        ends_itself=not (ready or unit.hidden),
        finish_tip="Men who have done nothing else reload as the card ends." * bool(firing.loaders),
        fights=partial(bout_odds, state, men),
    )


def _group(state: Jungle, unit: Unit) -> SelectionGroup:
    return SelectionGroup(unit.name, tuple(man.id for man in state.remaining(unit.id)))


def _tools(state: Jungle, chosen: Selection) -> tuple[Tool, ...]:
    men = [state.figures[figure] for figure in chosen]
    unit, now = state.units[men[0].unit], state.decision
    if now is None or unit.side != now.seat:
        raise Refusal("He is an enemy.")
    if any(man.unit != unit.id for man in men):
        raise Refusal("Only men of one unit take an order together.")
    ambush = AmbushTools(state, men)
    if isinstance(now, Deploying):
        return ambush.deploy(), ambush.hold()
    if unit.hidden and unit.id != state.card.unit:
        return (ambush.hold(),)
    if unit.id != state.card.unit:
        free_man(state, men[0].id)
    if not able(state, men, free_man):
        refuse(state, men, free_man, "are locked in hand-to-hand")
    firing = FireTools(state, men)
    movement = MoveTools(state, men, firing)
    # Five tools, always in the same places. A hidden unit has no loads.
    return (
        movement.move(),
        ambush.hold() if unit.hidden else movement.escort(),
        firing.fire(suggested=not movement.able and bool(firing.volley(None))),
        firing.reload(),
        movement.charge(),
    )
