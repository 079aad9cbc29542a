"""Decides whether a man has anything left to do. One who took aim seldom has."""

from game.rules.engine import passes
from game.rulesets.gold.rules.activation import activation, targets
from game.rulesets.gold.rules.brawl import Brawl
from game.rulesets.gold.rules.gates import WorkGate
from game.rulesets.gold.rules.state import Gold


def can_brawl(state: Gold, figure: int) -> bool:
    """Whether a man can brawl with some enemy from where he stands."""
    enemies = targets(state, state.figures[figure])
    return any(passes(Brawl(figure, enemy.id).check, state) for enemy in enemies)


def can_work_a_gate(state: Gold, figure: int) -> bool:
    return any(passes(WorkGate(figure, gate).check, state) for gate in state.table.layout.gates)


def is_spent(state: Gold, figure: int) -> bool:
    """Whether a man can do no more than turn."""
    if state.figures[figure].status != "standing":
        return True
    active = activation(state, figure)
    if active.aimed:
        return not (can_brawl(state, figure) or can_work_a_gate(state, figure))
    return not active.actions
