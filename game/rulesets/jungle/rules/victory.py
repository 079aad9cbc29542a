"""How a game ends: by an objective, or by the loads that get through."""

from fractions import Fraction
from typing import Literal, NamedTuple

from game.records import record
from game.rules import conceding
from game.rules.objectives.kinds import ConvoyLeaves
from game.rules.objectives.scoring import (
    announce_scores,
    by_failure,
    objective_met,
    when_left_alone,
    when_time_is_up,
)
from game.rules.state import Outcome
from game.rulesets.jungle.rules.state import AMBUSH, TRAIN, Card, Jungle, JunglePlay


class Score(NamedTuple):
    """The worth of all the loads, of those delivered, and of those that the ambushers hold."""

    total: int
    delivered: int
    captured: int


Cause = Literal["half_through", "no_train", "no_ambush", "captured", "nothing_left", "last_round"]


@record("jungle.scored")
class DecidedByLoads(Outcome):
    """The game has been decided by the worth of the loads."""

    cause: Cause
    points: int
    """The worth of the loads that count for the train, or with the cause `captured`, for the ambush."""
    total: int


@record("jungle.outlasted")
class Outlasted(Outcome):
    """One side has no men left, or the rounds have run out and it has lost the larger share of them."""

    is_time_up: bool


def score(state: Jungle) -> Score:
    return Score(
        sum(load.worth for load in state.loads),
        sum(load.worth for load in state.loads if load.delivered),
        sum(load.worth for load in state.on_table if load.side == AMBUSH),
    )


def has_men(state: Jungle, side: str) -> bool:
    return side in state.roster.sides_in_game


def turns_on_the_loads(state: Jungle) -> bool:
    """Whether the train wins by its loads, and so loses once it cannot bring enough of them through."""
    return any(each.is_decisive for each in state.goal.every(ConvoyLeaves))


def settle(play: JunglePlay) -> None:
    if play.state.outcome:
        return
    announce_scores(play)
    state = play.state
    if met := objective_met(state):
        is_the_convoy = isinstance(met.objective, ConvoyLeaves)
        play.end(_by_loads(state, score(state).delivered, "half_through") if is_the_convoy else met)
    elif not (has_men(state, TRAIN) and has_men(state, AMBUSH)):
        play.end(_left_alone(play))
    elif isinstance(card := state.decision, Card) and not _can_act(state, card.unit):
        play.pop()


def _left_alone(play: JunglePlay) -> Outcome:
    state = play.state
    side = next((side for side in (TRAIN, AMBUSH) if has_men(state, side)), None)
    if outcome := when_left_alone(play, side):
        return outcome
    if not turns_on_the_loads(state):
        return Outlasted(side, is_time_up=False)
    total, delivered, _ = score(state)
    return _by_loads(state, total, "no_ambush") if side == TRAIN else _by_loads(state, delivered, "no_train")


def _can_act(state: Jungle, unit: int) -> bool:
    return bool(state.men_of(unit)) and state.units[unit].morale != "flee"


def end_of_round(play: JunglePlay) -> None:
    announce_scores(play)
    state, by_loads = play.state, turns_on_the_loads(play.state)
    total, delivered, captured = score(state)
    if by_loads and 2 * captured > total:
        play.end(DecidedByLoads(AMBUSH, "captured", captured, total))
    elif by_loads and delivered + captured == total:
        play.end(_by_loads(state, delivered, "nothing_left"))
    elif state.round >= state.last_round:
        loads = _by_loads(state, delivered, "last_round") if by_loads else None
        play.end(when_time_is_up(play) or loads or by_failure(state) or _by_losses(state))


def _by_loads(state: Jungle, points: int, cause: Cause) -> Outcome:
    total = score(state).total
    winner = TRAIN if 2 * points > total else AMBUSH if 2 * points < total else None
    return DecidedByLoads(
        winner, cause, points, total, hit_limit=cause == "last_round" and not state.goal.turns
    )


def _by_losses(state: Jungle) -> Outcome:
    def lost(side: str) -> Fraction:
        men = state.roster.having("side", side)
        return Fraction(sum(not (man.is_in_game or man.got_away) for man in men), len(men))

    (least, winner), (most, _) = sorted((lost(side), side) for side in (TRAIN, AMBUSH))
    return Outlasted(winner if least < most else None, True, hit_limit=not state.goal.turns)


@record("jungle.concede")
class Concede(conceding.Concede):
    """Gives the game up. The class exists to keep the tag that saves use."""
