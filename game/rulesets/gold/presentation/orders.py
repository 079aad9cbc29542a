"""Turns each decision of gold into the orders that the screen offers."""

from dataclasses import replace
from functools import partial

from game.presentation.orders import Acting, Orders, Placing, Plan, Pointer, Selection, Tool, offer
from game.rulesets.gold.presentation.attack_tools import AttackTools
from game.rulesets.gold.presentation.equipment_tools import EquipmentTools, unjam_buttons
from game.rulesets.gold.presentation.move_tools import MoveTools, sightlines
from game.rulesets.gold.presentation.truce_tools import answering, truce_tools, warning_of_a_breach
from game.rulesets.gold.rules.actions_left import can_brawl, is_spent
from game.rulesets.gold.rules.activation import activation, ready, turn_of
from game.rulesets.gold.rules.deployment import Deploy, Deploying, owes_the_dig, waiting, zone
from game.rulesets.gold.rules.fort import distance_from_fort
from game.rulesets.gold.rules.shooting import jam_of, working_guns
from game.rulesets.gold.rules.state import BAND, Gold, Man
from game.rulesets.gold.rules.truces import Answering
from game.rulesets.gold.rules.turn import EndTurn

MOST_TOOLS = 12
MOST_SUCCESSORS = 4
"""How many of the waiting men are searched for one who has a target."""


def orders(state: Gold) -> Orders:
    if isinstance(state.decision, Deploying):
        return _placing(state, state.decision.seat)
    if isinstance(state.decision, Answering):
        return answering(state, state.decision)
    turn = turn_of(state)
    men = _waiting(state)
    acting = [turn.active.figure] if turn.active and not is_spent(state, turn.active.figure) else []
    figures = acting + [man.id for man in men]

    if turn.quota is None:
        is_awake = state.men(BAND) and state.alarm is not None
        rolls_next = is_awake and not state.terms.band_has_turn and len(state.surviving) > 1
        finish = "Roll for band" if rolls_next else "End turn"
        prompt = "" if figures else f"All have acted: click {finish}."
    else:
        finish = "End turn"
        count = len(turn.activated) + 1 - len(acting)
        total = min(turn.quota, len({*turn.activated, *(man.id for man in state.men(BAND))}))
        whom = "the teams" if turn.seat == BAND else "your rivals"
        task = f"Set the band on {whom}"
        if turn.seat not in (BAND, *state.surviving):
            task = "Your gang is out, but you still run the band"
        prompt = f"{task} ({count} of {total})." if figures else "The band has acted: click End turn."
    forfeit = ""
    if acting:
        name = state.figures[acting[0]].name
        forfeit = f"{name} has an action left, and loses it if you order another man."
    tip = "Ends your men's turn; a roll then says how many of the band you move" * (finish != "End turn")
    tools = partial(_tools, state)
    # The last man need not be dismissed first, if he has had his shot.
    asks = bool(men) or not (turn.active and turn.active.shot)
    return Acting(
        prompt, tuple(figures), tools, EndTurn(), finish, asks_twice=asks, finish_tip=tip, forfeit=forfeit
    )


def _waiting(state: Gold) -> list[Man]:
    """The men who have yet to act, in the order in which they are offered."""
    if turn_of(state).quota is None:
        return ready(state)
    return sorted(ready(state), key=lambda man: distance_from_fort(state, man, man.at))


def _placing(state: Gold, seat: str) -> Placing:
    men = waiting(state, seat)
    prompt = f"Click to place {{name}} {zone(state, men[0])[1]}."
    if len(men) > 1 and owes_the_dig(state, seat):
        prompt += " One of the team must guard the dig."
    is_awake = state.has_men(BAND) and state.alarm is not None
    return Placing(
        prompt,
        tuple(man.id for man in men),
        lambda figure: zone(state, state.figures[figure])[0],
        Deploy,
        caution="The band strikes first, and can kill: take cover." * is_awake,
        sightlines=partial(sightlines, state),
    )


def _tools(state: Gold, chosen: Selection) -> tuple[Tool, ...]:
    """One man's tools. Those that every man has come first, so that the buttons keep their places."""
    (figure,) = chosen
    aimed, man, spent = activation(state, figure).aimed, state.figures[figure], is_spent(state, figure)
    movement = MoveTools(state, man)
    attack, equipment = AttackTools(movement), EquipmentTools(movement)
    successor = None if spent or aimed else _successor(state, man, attack)
    best = partial(_attack_by_successor, successor) if successor else attack.best
    move = offer(
        "move",
        "Move",
        "Click the ground to move." if spent or aimed else _what_next(state, man, attack, successor),
        lambda pointer: equipment.move_or_use(pointer) if pointer.figure is None else best(pointer),
        movement.can_move,
        shading=movement.shading,
        tags=lambda: attack.tags(best),
    )
    tools = move, movement.face(spent), movement.done()
    if spent:
        return tools
    more = [*attack.tools(), *movement.tools(), *equipment.tools()]
    if aimed:
        tool, how = ("brawl", "an enemy to brawl") if can_brawl(state, figure) else ("gate", "the gate")
        prompt = f"{man.name} took aim and cannot move: click {how}, or Done."
        more = [replace(each, prompt=prompt, suggested=True) if each.id == tool else each for each in more]
    # Any man can offer a truce, so it gives way where the bar is full.
    more += truce_tools(state) if len(tools) + len(more) < MOST_TOOLS else ()
    return tuple(warning_of_a_breach(state, tool) for tool in (*tools, *more))


def _successor(state: Gold, man: Man, attack: AttackTools) -> AttackTools | None:
    """The attacks of the next man with a target, once a man has had his shot and can only move."""
    if not activation(state, man.id).shot or attack.has_a_target():
        return None
    waiting = (AttackTools(MoveTools(state, each)) for each in _waiting(state)[:MOST_SUCCESSORS])
    return next((each for each in waiting if each.has_a_target()), None)


def _attack_by_successor(successor: AttackTools, pointer: Pointer) -> Plan:
    plan = successor.best(pointer._replace(weapon=None))
    # The range's label is placed from the selected man, and the card gives the range too.
    return replace(plan, verb=f"have {successor.man.spoken} {plan.verb}", label="", actor=successor.man.id)


def _what_next(state: Gold, man: Man, attack: AttackTools, successor: AttackTools | None) -> str:
    """The prompt of the move tool, which names only what the man can really do."""
    active, has_a_target = activation(state, man.id), attack.has_a_target()
    if successor:
        return f"Click the ground to move {man.spoken}, or an enemy for {successor.man.spoken} to attack."
    if active.shot:
        other = "an enemy to brawl" if has_a_target else "Done"
        return f"{man.name} has had his shot: click the ground to move, or {other}."
    if man.jammed and not working_guns(state, man):
        others = "the ground to move, or an enemy to brawl" if has_a_target else "or the ground to move"
        buttons = unjam_buttons(state, man)
        return (
            f"{jam_of(state, man)}: click {' or '.join(buttons)}{' to clear it' * (len(buttons) > 1)}, "
            f"{others}."
        )
    left = "two actions" if active.actions == 2 else "one action"
    if has_a_target:
        return f"{man.name} has {left}: click the ground to move, or an enemy to attack."
    return f"{man.name} has {left} and no target: click the ground to move, or Done."
