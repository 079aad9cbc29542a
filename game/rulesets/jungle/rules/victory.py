"""How a game ends: by the loads that get through."""

from typing import Literal, NamedTuple

from game.records import record
from game.rules import conceding
from game.rules.state import Outcome
from game.rulesets.jungle.rules.state import AMBUSH, TRAIN, Card, Jungle, JunglePlay

LAST_ROUND = 15


class Score(NamedTuple):
    """The worth of all the loads, of those delivered, and of those that the ambushers hold."""

    total: int
    delivered: int
    captured: int


Cause = Literal["half_through", "no_train", "no_ambush", "captured", "nothing_left", "last_round"]


@record("jungle.scored")
class Scored(Outcome):
    """The game has been decided by the worth of the loads."""

    cause: Cause
    points: int
    """The worth of the loads that count for the train, or with the cause `captured`, for the ambush."""
    total: int


def score(state: Jungle) -> Score:
    return Score(
        sum(load.worth for load in state.loads),
        sum(load.worth for load in state.loads if load.delivered),
        sum(load.worth for load in state.on_table if load.side == AMBUSH),
    )


def has_men(state: Jungle, side: str) -> bool:
    return side in state.roster.sides_in_game


def settle(play: JunglePlay) -> None:
    state = play.state
    if state.outcome:
        return
    total, delivered, _ = score(state)
    if 2 * delivered > total:
        play.end(_scored(state, delivered, "half_through"))
    elif not has_men(state, TRAIN):
        play.end(_scored(state, delivered, "no_train"))
    elif not has_men(state, AMBUSH):
        play.end(_scored(state, total, "no_ambush"))
    elif isinstance(card := state.decision, Card) and not _can_act(state, card.unit):
        play.pop()


def _can_act(state: Jungle, unit: int) -> bool:
    return bool(state.men_of(unit)) and state.units[unit].morale != "flee"


def end_of_round(play: JunglePlay) -> None:
    state = play.state
    total, delivered, captured = score(state)
    if 2 * captured > total:
        play.end(Scored(AMBUSH, "captured", captured, total))
    elif delivered + captured == total:
        play.end(_scored(state, delivered, "nothing_left"))
    elif state.round >= LAST_ROUND:
        play.end(_scored(state, delivered, "last_round"))


def _scored(state: Jungle, points: int, cause: Cause) -> Outcome:
    total = score(state).total
    winner = TRAIN if 2 * points > total else AMBUSH if 2 * points < total else None
    return Scored(winner, cause, points, total, hit_limit=cause == "last_round")


@record("jungle.concede")
class Concede(conceding.Concede):
    """Gives the game up. The class exists to keep the tag that saves use."""
