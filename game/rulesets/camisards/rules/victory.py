"""How a game ends."""

from fractions import Fraction
from typing import Literal

from game.records import changed, record
from game.rules import conceding
from game.rules.objectives.kinds import Escape, HoldOut, Murder, Rout, ward_of
from game.rules.objectives.scoring import (
    announce_scores,
    by_failure,
    leader_on_points,
    make_the_last_count,
    objective_met,
)
from game.rules.state import Outcome
from game.rulesets.camisards.rules.clause_kinds import Rescue, Reserves
from game.rulesets.camisards.rules.rescue import notice_entry
from game.rulesets.camisards.rules.rout import RoutTested, fighters
from game.rulesets.camisards.rules.state import Camisards, CamisardsPlay, change_group


def last_turn(state: Camisards) -> int | None:
    """The last round by the scenario's own limit, or None while it has none."""
    turns, rescue = state.goal.turns, state.terms.find(Rescue)
    if not rescue:
        return turns
    if state.entered is None:
        return rescue.by_turn
    coming = state.terms.find(Reserves, enemy := state.other(rescue.side)) and state.waiting(enemy)
    arrival = state.entered + 1 if coming and state.arrived is None else state.arrived or 0
    return turns and max(state.entered, arrival) + turns - 1


@record("camisards.ward-decided")
class WardDecided(Outcome):
    """A ward has got away, or has died."""

    ward: int
    escaped: bool


@record("camisards.routed")
class Routed(Outcome):
    """A side has been routed."""

    side: str
    test: RoutTested | None
    """The test that the side failed. It is None if the side had no men left to test."""
    on_points: bool
    """Whether VP say who has won."""


@record("camisards.time-up")
class TimeUp(Outcome):
    """The last round is over."""

    last_turn: int
    decided_by: Literal["no_rescue", "held_out", "points", "losses"]
    losses: tuple[float, ...] = ()
    """The share of its points that each side has lost, the smaller first."""


def settle(play: CamisardsPlay) -> None:
    if play.state.outcome or not play.state.round:
        return
    notice_entry(play)
    for group in play.state.groups:
        if all(not man.is_in_game for man in fighters(play.state, group.side)):
            change_group(play, group.side, routed=True)
    announce_scores(play)
    if outcome := _by_objective(play.state) or _by_rout(play):
        play.end(outcome)


def _by_objective(state: Camisards) -> Outcome | None:
    if not (met := objective_met(state)):
        return None
    side, objective = str(met.winner), met.objective
    if isinstance(objective, HoldOut):
        return TimeUp(side, state.round, "held_out")
    if isinstance(objective, Escape) and (ward := ward_of(state, side)):
        return WardDecided(side, ward.id, escaped=True)
    if isinstance(objective, Murder) and (victim := objective.victim(state, side)):
        return WardDecided(side, victim.id, escaped=False)
    return met


def _by_rout(play: CamisardsPlay) -> Outcome | None:
    for group in (group for group in play.state.groups if group.routed):
        test = next((e for e in reversed(play.events) if isinstance(e, RoutTested) and e.routed), None)
        goal, victor = play.state.goal, play.state.other(group.side)
        if goal.is_scored and not any(rout.is_decisive for rout in goal.every(Rout, victor)):
            make_the_last_count(play)
            return Routed(leader_on_points(play.state), group.side, test, on_points=True)
        return Routed(victor, group.side, test, on_points=False)
    return None


def end_of_turn(play: CamisardsPlay) -> None:
    state, last = play.state, last_turn(play.state)
    if state.round >= (last or state.numbers.last_round):
        outcome = _time_up(play, last or state.numbers.last_round)
        play.end(outcome if last else changed(outcome, hit_limit=True))


def _time_up(play: CamisardsPlay, last: int) -> Outcome:
    if (rescue := play.state.terms.find(Rescue)) and play.state.entered is None:
        return TimeUp(play.state.other(rescue.side), last, "no_rescue", hit_limit=True)
    make_the_last_count(play)
    state = play.state
    if outcome := _by_objective(state):
        return outcome
    # At the house limit, losses break a tie.
    if state.goal.is_scored and (leader_on_points(state) or state.goal.turns):
        return TimeUp(leader_on_points(state), last, "points")
    return by_failure(state) or _on_losses(state, last)


def share_lost(state: Camisards, side: str) -> Fraction:
    """The share of its points that a side has lost."""
    men = [man for man in fighters(state, side) if not man.free]
    gone = (man for man in men if not (man.is_in_game or man.got_away))
    return Fraction(sum(man.points for man in gone), sum(man.points for man in men) or 1)


def _on_losses(state: Camisards, last: int) -> Outcome:
    (least, winner), (most, _) = sorted((share_lost(state, side.id), side.id) for side in state.sides)
    losses = float(least), float(most)
    return TimeUp(winner if least < most else None, last, "losses", losses)


@record("camisards.concede")
class Concede(conceding.Concede):
    """Gives the game up. The class exists to keep the tag that saves use."""
