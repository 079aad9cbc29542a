"""Finds what holds a load up. A load passes through friends, but needs room to stop."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.records import record
from game.rulesets.jungle.rules.charts import INCH
from game.rulesets.jungle.rules.loads import is_at_the_far_end
from game.rulesets.jungle.rules.state import Jungle, Load, Man
from game.rulesets.jungle.rules.terrain import walker
from game.table.geometry import Disc, Path, gap, length


class LoadMove(NamedTuple):
    """One load's move, and whatever stood in its way."""

    load: Load
    path: Path
    """The path as far as the load has room."""
    blockers: tuple[Man | Load, ...]


@record("jungle.hold-up")
class HoldUp:
    """A load that could not go as far as its dice allowed, and what stood in its way."""

    load: int
    by_unit: int | None = None
    by_load: int | None = None


def blockers(others: Iterable[Man | Load], load: Load, wanted: Path, gone: Path) -> tuple[Man | Load, ...]:
    """The men and loads that stand where a load would have stopped, if that cost it an inch or more."""
    if length(wanted) - length(gone) < INCH:
        return ()
    there = Disc(wanted[-1], load.radius)
    return tuple(each for each in others if gap(each.base, there) < 0)


def bystanders(state: Jungle, movers: Iterable[Man | Load]) -> list[Man | Load]:
    """The men and loads that are not moving. Hidden men are left out, as naming them would reveal them."""
    lifted = {mover.at for mover in movers}
    known: tuple[Man | Load, ...] = (*(man for man in state.standing if not man.hidden), *state.on_table)
    return [each for each in known if each.at not in lifted]


def foreseen(state: Jungle, paths: Sequence[tuple[Load, Path]], men: Iterable[Man]) -> list[LoadMove]:
    """Where each load finds room, in the order given, once these men have moved off."""
    others, hauls = bystanders(state, [*men, *(load for load, _ in paths)]), []
    crowd = [each.base for each in others]
    for load, wanted in paths:
        path = wanted
        if not is_at_the_far_end(state, load, wanted[-1]):
            feet = walker(state, load, crowd)
            path = feet.follow(wanted, math.inf, strictly=True) or wanted[:1] * 2
            crowd.append(Disc(path[-1], load.radius))
        hauls.append(LoadMove(load, path, blockers(others, load, wanted, path)))
    return hauls


def first_hold_up(hauls: Iterable[LoadMove]) -> HoldUp | None:
    """The hold-up of the foremost load that is blocked. The rest only queue behind it."""
    for load, _, in_the_way in hauls:
        for first in in_the_way:
            return HoldUp(load.id, first.unit) if isinstance(first, Man) else HoldUp(load.id, None, first.id)
    return None
