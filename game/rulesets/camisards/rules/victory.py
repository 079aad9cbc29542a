"""Victory points, and how a game ends."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any, Literal

from game.records import record
from game.rules import conceding
from game.rules.events import Event
from game.rules.state import Outcome
from game.rulesets.camisards.rules.army_lists import WARD
from game.rulesets.camisards.rules.clause_kinds import (
    Arson,
    ConvoyLeaves,
    Demoralised,
    Escape,
    Evacuation,
    HoldOut,
    Kills,
    Murder,
    Rescue,
    Reserves,
    Rout,
)
from game.rulesets.camisards.rules.rescue import notice_entry
from game.rulesets.camisards.rules.rout import RoutTested, fighters
from game.rulesets.camisards.rules.state import Camisards, CamisardsPlay, change_group

LAST_TURN = 15
"""The last round of a scenario that prints no limit."""


def scores(state: Camisards, side: str) -> list[tuple[Any, int]]:
    """Each clause that gives a side VP, and how many times it does."""
    foes, find = state.roster.having("side", state.other(side)), state.terms.find
    counts = (
        (find(Kills), [man.status for man in foes].count("down")),
        (find(Demoralised), sum([man.demoralised for man in state.enemies(side)])),
        (find(ConvoyLeaves, side), int(bool(state.convoy and state.convoy.through))),
        (find(Evacuation, side), sum(civilian.evacuated for civilian in state.civilians)),
        (find(Arson, side), len(state.table.burning)),
        (find(Rout), int(state.group(state.other(side)).routed)),
    )
    return [(clause, count) for clause, count in counts if clause and clause.vp]


def vp(state: Camisards, side: str) -> int:
    return sum(clause.vp * count for clause, count in scores(state, side))


def is_scored(state: Camisards) -> bool:
    return any(getattr(clause, "vp", None) for clause in state.terms.clauses)


def last_turn(state: Camisards) -> int | None:
    """The last round by the scenario's own limit, or None while it has none."""
    turns, rescue = state.terms.turns, state.terms.find(Rescue)
    if not rescue:
        return turns
    if state.entered is None:
        return rescue.by_turn
    coming = state.terms.find(Reserves, enemy := state.other(rescue.side)) and state.waiting(enemy)
    arrival = state.entered + 1 if coming and state.arrived is None else state.arrived or 0
    return turns and max(state.entered, arrival) + turns - 1


@record("camisards.scored")
class Scored(Event):
    """A side's victory points have changed."""

    side: str
    vp: int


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
    for group in play.state.groups:
        if (score := vp(play.state, group.side)) != group.vp:
            change_group(play, group.side, vp=score)
            play.tell(Scored(group.side, score))
    if outcome := _won(play.state, play.events):
        play.end(outcome)


def _won(state: Camisards, events: Sequence[Event]) -> Outcome | None:
    for ward in (man for man in state.figures if man.rank == WARD):
        if ward.status == "gone" and not ward.trapped and state.terms.find(Escape, ward.side):
            return WardDecided(ward.side, ward.id, escaped=True)
        if (ward.status == "down" or ward.trapped) and state.terms.find(Murder, state.other(ward.side)):
            return WardDecided(state.other(ward.side), ward.id, escaped=False)
    for group in state.groups:
        if group.routed:
            test = next((e for e in reversed(events) if isinstance(e, RoutTested) and e.routed), None)
            rout = state.terms.find(Rout)
            if is_scored(state) and not (rout and rout.vp is None):
                return Routed(_leader_on_points(state), group.side, test, on_points=True)
            return Routed(state.other(group.side), group.side, test, on_points=False)
    return None


def end_of_turn(play: CamisardsPlay) -> None:
    state, last = play.state, last_turn(play.state)
    if last is not None and state.round >= last:
        rescue, holder = state.terms.find(Rescue), state.terms.find(HoldOut)
        if rescue and state.entered is None:
            play.end(TimeUp(state.other(rescue.side), last, "no_rescue", hit_limit=True))
        elif holder:
            play.end(TimeUp(holder.side, last, "held_out"))
        elif is_scored(state):
            play.end(TimeUp(_leader_on_points(state), last, "points"))
        else:
            play.end(_on_losses(state, last, hit_limit=False))
    elif last is None and state.round >= LAST_TURN:
        play.end(_on_losses(state, LAST_TURN, hit_limit=True))


def _leader_on_points(state: Camisards) -> str | None:
    (least, _), (most, leader) = sorted((vp(state, side.id), side.id) for side in state.sides)
    return leader if most > least else None


def _on_losses(state: Camisards, last: int, hit_limit: bool) -> Outcome:
    def lost(side: str) -> Fraction:
        men = [man for man in fighters(state, side) if not man.free]
        gone = (man for man in men if not man.is_in_game)
        return Fraction(sum(man.points for man in gone), sum(man.points for man in men) or 1)

    (least, winner), (most, _) = sorted((lost(side.id), side.id) for side in state.sides)
    losses = float(least), float(most)
    return TimeUp(winner if least < most else None, last, "losses", losses, hit_limit=hit_limit)


@record("camisards.concede")
class Concede(conceding.Concede):
    """Gives the game up. The class exists to keep the tag that saves use."""
