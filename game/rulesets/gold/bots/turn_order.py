"""Takes a bot through a decision: who acts next, and the first of his candidate orders that will do."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from game.rules.engine import Command, why_not
from game.rulesets.bot import Memory
from game.rulesets.gold.bots import diplomacy
from game.rulesets.gold.bots.band.plan import pick
from game.rulesets.gold.bots.deployment import deploy
from game.rulesets.gold.rules.activation import EndActivation, ready, turn_of
from game.rulesets.gold.rules.deployment import Deploying
from game.rulesets.gold.rules.movement import Move
from game.rulesets.gold.rules.state import BAND, Gold, Man
from game.rulesets.gold.rules.truces import Answering, AnswerTruce, betrayed
from game.rulesets.gold.rules.turn import EndTurn, PlayersTurn
from game.rulesets.gold.suggestions.attacks import at_stake

Source = Callable[[Gold, Man, Random], Iterator[Command]]
"""Gives a man's candidate orders, best first."""


def order(sources: tuple[Source, ...], state: Gold, rng: Random, memory: Memory) -> Command:
    match state.decision:
        case Deploying(seat=seat):
            return deploy(state, seat, rng)
        case Answering(seat=seat, offered_by=other):
            return AnswerTruce(diplomacy.would_trust(state, seat, other))
    if not memory.stands_in and (offer := next(diplomacy.offers(state, rng), None)):
        return offer
    if (man := next_man(state)) is None:
        return EndTurn()
    orders = (each for source in sources for each in source(state, man, rng))
    fitting = (each for each in orders if not why_not(state, each) and _is_fitting(state, each, memory))
    return next(fitting, EndActivation(man.id))


def next_man(state: Gold) -> Man | None:
    """The man who is acting, or else the one to activate."""
    turn = turn_of(state)
    if turn.active and turn.active.actions and state.figures[turn.active.figure].status == "standing":
        return state.figures[turn.active.figure]
    if not (men := ready(state)):
        return None
    return men[0] if turn.quota is None else pick(state, men)


def _is_fitting(state: Gold, command: Command, memory: Memory) -> bool:
    """Whether an order keeps a man's course, and is fair to those who cannot answer for themselves.

    No bot takes a man from a team that has had no turn, or breaks a truce for a person whom it plays for.
    """
    if isinstance(command, Move):
        return not memory.is_a_return(state, command.figure, command.path[-1])
    if state.round > 1 and not memory.stands_in:
        return True
    wounds = at_stake(state, command)
    if memory.stands_in:
        return not betrayed(state, wounds)
    spared, victims = _spared(state), map(state.figures.__getitem__, wounds)
    return not any(man.side in spared and wounds[man.id] >= man.lives for man in victims)


def _spared(state: Gold) -> Sequence[str]:
    """The teams that are to lose no man now, in the opening or the first round.

    A team that runs the band spares them all, or the whole band would fall on the first player.
    """
    turn = turn_of(state)
    if not state.round or (turn.quota is not None and turn.seat != BAND):
        return state.order
    return [step.seat for step in state.steps if isinstance(step, PlayersTurn) and step.seat != BAND]
