"""How one game went, round by round: who led, who never acted, and where the men walked."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from game.rules.events import Attacked, Moved, Placed, Wounded, ungrouped
from game.rules.record import Entry
from game.rules.state import State
from game.table.geometry import Path, Point

Route = tuple[str, Path]
"""A side, and the way that one of its men went from where he was placed."""


class Course(NamedTuple):
    """What a playtest keeps of the course of a game."""

    leaders: tuple[str | None, ...] = ()
    """The side that led as each round ended. The last is the winner."""
    rounds_after_decided: int = 0
    """The rounds that were played after the winner had got far ahead for good."""
    quiet_rounds: int = 0
    """The rounds before the one in which anybody attacked."""
    lost_before_a_turn: frozenset[str] = frozenset()
    """The players' sides that had a man put down before their first turn."""
    idle: frozenset[tuple[str, str]] = frozenset()
    """The side and name of each player's figure who neither moved nor attacked."""


def course_of(entries: Sequence[Entry]) -> Course:
    end = entries[-1].state
    assert end.outcome
    players, winner = {side.id for side in end.sides if side.is_player_side}, end.outcome.winner
    acted, have_played, lost_early, attacked_in = set[int](), set[str | None](), set[str](), end.round + 1
    for before, entry in pairwise(entries):
        if before.state.round:
            have_played.add(entry.seat)
        for event in ungrouped(entry.events):
            if isinstance(event, Moved | Attacked):
                acted.add(event.figure)
                if isinstance(event, Attacked):
                    attacked_in = min(attacked_in, before.state.round)
            elif isinstance(event, Wounded) and event.down:
                lost_early |= {end.figures[event.figure].side} - have_played
    ends = [now.state for was, now in pairwise(entries) if 0 < was.state.round < now.state.round]
    open_until = max((n for n, state in enumerate(ends, 1) if not _is_far_ahead(state, winner)), default=0)
    idle = (man for man in end.figures if man.side in players and man.id not in acted)
    return Course(
        (*map(_leader, ends), winner),
        len(ends) - open_until,
        max(0, attacked_in - 1),
        frozenset(lost_early & players),
        frozenset((man.side, man.name) for man in idle),
    )


def routes_of(entries: Sequence[Entry]) -> tuple[Route, ...]:
    """The way that each man went once the game had begun. One who is placed again begins another."""
    first = next((n for n, entry in enumerate(entries) if entry.state.round), len(entries) - 1)
    figures = entries[-1].state.figures
    walks: list[tuple[int, list[Point]]] = [(man.id, [man.at]) for man in entries[first].state.standing]
    latest = dict(walks)
    for event in ungrouped(event for entry in entries[first + 1 :] for event in entry.events):
        if isinstance(event, Placed) or (isinstance(event, Moved) and event.figure not in latest):
            latest[event.figure] = [event.at if isinstance(event, Placed) else event.path[0]]
            walks.append((event.figure, latest[event.figure]))
        if isinstance(event, Moved):
            latest[event.figure] += event.path[1:]
    return tuple((figures[figure].side, tuple(points)) for figure, points in walks)


def _standings(state: State[Any]) -> dict[str, tuple[int, float]]:
    """Each side's victory points, and the share of its men who have not fallen or fled."""
    men = Counter(man.side for man in state.figures)
    left = Counter(man.side for man in state.figures if man.is_in_game or man.got_away)
    scores = state.vp or (0,) * len(state.sides)
    return {
        side.id: (vp, left[side.id] / (men[side.id] or 1))
        for side, vp in zip(state.sides, scores, strict=True)
    }


def _leader(state: State[Any]) -> str | None:
    standings = _standings(state)
    leaders = [side for side, standing in standings.items() if standing == max(standings.values())]
    return leaders[0] if len(leaders) == 1 else None


def _is_far_ahead(state: State[Any], side: str | None) -> bool:
    """Whether a side trails nobody on points, and has twice as large a share of its men left as any other."""
    others = _standings(state)
    if side is None:
        return False
    vp, left = others.pop(side)
    return all(vp >= their_vp and left >= 2 * their_left for their_vp, their_left in others.values())
