"""Victory points, and how a game ends."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from game.errors import Refusal
from game.records import record
from game.rules.engine import Command
from game.rules.events import Announced, Event, Note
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
from game.rulesets.camisards.rules.rout import RoutTested, fighters, rout_roll
from game.rulesets.camisards.rules.state import Camisards, CamisardsPlay, change_group

LAST_TURN = 15
"""For a scenario that prints no limit."""


def scores(state: Camisards, side: str) -> list[tuple[Any, int]]:
    """Each clause that gives a side VP, and how many times it does."""
    foes, find = [man for man in state.figures if man.side != side], state.terms.find
    counts = (
        (find(Kills), sum(man.status == "down" for man in foes)),
        (find(Demoralised), sum(man.demoralised for man in state.enemies(side))),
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
    """By the scenario's own limit; None while it has none."""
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
    side: str
    vp: int

    def note(self, state: Any) -> Note | None:
        return Note(self.side, state.side(self.side).name, f"Now have {self.vp} VP")


def settle(play: CamisardsPlay) -> None:
    if play.state.outcome or not play.state.round:
        return
    notice_entry(play)
    for group in play.state.groups:
        if all(man.status in ("down", "gone") for man in fighters(play.state, group.side)):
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
            return Outcome(ward.side, f"{ward.name} has got away.")
        if (ward.status == "down" or ward.trapped) and state.terms.find(Murder, state.other(ward.side)):
            return Outcome(state.other(ward.side), f"{ward.name} is dead.")
    for group in state.groups:
        if group.routed:
            why, rout = _routed(state, group.side, events), state.terms.find(Rout)
            on_points = is_scored(state) and not (rout and rout.vp is None)
            return _on_points(state, why) if on_points else Outcome(state.other(group.side), f"{why}.")
    return None


def _routed(state: Camisards, side: str, events: Sequence[Event]) -> str:
    tests = [event for event in events if isinstance(event, RoutTested) and event.result == "Routed"]
    why = f"{state.side(side).name} are routed"
    if not (tests and (roll := rout_roll(state, side))):
        return f"{why}, with no steady man left"
    return f"{why}, on a roll of {sum(die.face for die in tests[-1].dice)} that needed {roll.needs}"


def end_of_turn(play: CamisardsPlay) -> None:
    state, last = play.state, last_turn(play.state)
    if last is not None and state.round >= last:
        rescue, holder, why = state.terms.find(Rescue), state.terms.find(HoldOut), f"Round {last} is over"
        if rescue and state.entered is None:
            why += ", and nobody has reached the captive."
            play.end(Outcome(state.other(rescue.side), why, hit_limit=True))
        elif holder:
            play.end(Outcome(holder.side, f"{why}, and {state.side(holder.side).spoken} have held out."))
        else:
            play.end(_on_points(state, why) if is_scored(state) else _on_losses(state, why, hit_limit=False))
    elif last is None and state.round >= LAST_TURN:
        play.end(_on_losses(state, f"Round {LAST_TURN} is over", hit_limit=True))


def _on_points(state: Camisards, why: str) -> Outcome:
    (most, winner), (least, loser) = sorted(
        ((vp(state, side.id), side.id) for side in state.sides), reverse=True
    )
    if most == least:
        return Outcome(None, f"{why}. Each side has {most} VP.")
    if state.group(winner).routed:
        return Outcome(winner, f"{why}. That ends the game, but they win on points, {most} VP to {least}.")
    return Outcome(
        winner, f"{why}. {state.side(winner).name} have {most} VP, and {state.side(loser).spoken} {least}."
    )


def _on_losses(state: Camisards, why: str, hit_limit: bool) -> Outcome:
    def lost(side: str) -> Fraction:
        men = [man for man in fighters(state, side) if not man.free]
        return Fraction(
            sum(m.points for m in men if m.status in ("down", "gone")), sum(m.points for m in men) or 1
        )

    (least, winner), (most, _) = sorted((lost(side.id), side.id) for side in state.sides)
    shares = f"{float(least):.0%} of their points lost against {float(most):.0%}"
    return Outcome(winner if least < most else None, f"{why}, with {shares}.", hit_limit)


@record("camisards.concede")
class Concede(Command):
    side: str

    def check(self, state: Camisards) -> None:
        if self.side not in (side.id for side in state.sides):
            raise Refusal("There is no such side.")

    def resolve(self, play: CamisardsPlay) -> None:
        name = play.state.side(self.side).name
        play.tell(Announced(self.side, name, "Concede"))
        play.end(Outcome(play.state.other(self.side), f"{name} concede."))
