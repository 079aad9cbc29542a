"""Victory points, and how objectives end a game."""

from collections.abc import Sequence
from typing import Any

from game.records import changed, record
from game.rules.engine import Play
from game.rules.events import Event
from game.rules.goal import Objective
from game.rules.state import Outcome, State


@record("scored")
class Scored(Event):
    """A side's victory points have changed."""

    side: str
    vp: int


@record("objective-met")
class ObjectiveMet(Outcome):
    """A side has met an objective that wins."""

    objective: Objective


@record("objective-failed")
class ObjectiveFailed(Outcome):
    """The rounds have run out, and every other side has failed at what it had to do."""

    objective: Objective
    """One of those that were not met."""


@record("on-points")
class OnPoints(Outcome):
    """Victory points have decided the game."""

    scores: tuple[int, ...]
    """Each side's VP, highest first."""
    is_time_up: bool
    """Whether the rounds ran out. Otherwise at most one side was left on the table."""


def vp(state: State[Any], side: str) -> int:
    return sum(each.points * each.times_done(state, side) for each in state.goal.objectives if each.points)


def announce_scores(play: Play[Any]) -> None:
    state = play.state
    if state.goal.is_scored:
        was, now = state.vp or (0,) * len(state.sides), tuple(vp(state, side.id) for side in state.sides)
        for side, before, score in zip(state.sides, was, now, strict=True):
            if score != before:
                play.set(vp=now)
                play.tell(Scored(side.id, score))


def objective_met(state: State[Any]) -> ObjectiveMet | None:
    """The outcome of the first winning objective that is met."""
    for objective in state.goal.winning:
        for side in [objective.side] if objective.side else [each.id for each in state.sides]:
            if objective.is_met(state, side):
                return ObjectiveMet(side, objective)
    return None


def make_the_last_count(play: Play[Any]) -> None:
    """Judges the objectives that are met only as the game ends."""
    if any(objective.is_judged_last for objective in play.state.goal.objectives):
        play.set(is_final=True)
        announce_scores(play)


def leader_on_points(state: State[Any]) -> str | None:
    """The side with the most VP, or None if that is a tie."""
    (next_most, _), (most, leader) = sorted((vp(state, side.id), side.id) for side in state.sides)[-2:]
    return leader if most > next_most else None


def _on_points(state: State[Any], is_time_up: bool) -> OnPoints:
    scores = sorted((vp(state, side.id) for side in state.sides), reverse=True)
    return OnPoints(leader_on_points(state), tuple(scores), is_time_up)


def when_time_is_up(play: Play[Any]) -> Outcome | None:
    """Makes the last count. Returns the outcome if an objective or VP decide the game."""
    make_the_last_count(play)
    state = play.state
    outcome = objective_met(state) or (_on_points(state, True) if state.goal.is_scored else None)
    return outcome and changed(outcome, hit_limit=state.goal.turns is None)


def by_failure(state: State[Any]) -> Outcome | None:
    """The win of the one side that had nothing to do, where all others failed at objectives of their own."""
    if state.goal.is_a_plain_fight:
        return None
    failed = {each.side: each for each in state.goal.objectives if each.is_decisive and each.side}
    others = [side.id for side in state.sides if side.id not in failed and not state.is_routed(side.id)]
    if not failed or len(others) != 1:
        return None
    return ObjectiveFailed(others[0], next(iter(failed.values())), hit_limit=state.goal.turns is None)


def when_left_alone(play: Play[Any], side: str | None) -> Outcome | None:
    """The outcome on points once at most one side is on the table, or None if that side simply wins.

    It does so unless the game is scored, and it can meet no objective that wins.
    """
    state = play.state
    winning = (
        each for each in state.goal.objectives if side and each.is_decisive and each.is_for(state, side)
    )
    if not state.goal.is_scored or any(not each.progress(state, side or "").is_lost for each in winning):
        return None
    make_the_last_count(play)
    return _on_points(play.state, False)


def kinds_achieved(states: Sequence[State[Any]]) -> set[str]:
    """The kinds of objective that some side achieved at least once, given every state of a game."""
    end = states[-1]
    return {
        objective.key
        for objective in end.goal.objectives
        for among in [reversed(states) if objective.may_lapse else [end]]
        if any(objective.is_achieved(state, side.id) for state in among for side in end.sides)
    }
