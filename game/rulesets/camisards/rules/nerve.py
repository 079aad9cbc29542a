"""Tests of Nerve, wounds, and what demoralised men do."""

import math
import re
from typing import Any

from game.records import record
from game.rules.engine import passes
from game.rules.events import Die, FigureEvent, Moved, Note, Together, Wounded
from game.rules.state import State
from game.rulesets.camisards.rules.army_lists import PREACHER, WARD
from game.rulesets.camisards.rules.clause_kinds import Refuge
from game.rulesets.camisards.rules.path_costs import Going
from game.rulesets.camisards.rules.rolls import Total, bonuses, shown, stat_roll, total
from game.rulesets.camisards.rules.state import PACE, Camisards, CamisardsPlay, Man
from game.rulesets.camisards.rules.terrain import (
    facing,
    houses,
    is_at_edge,
    near,
    nearest_edge,
    on_edge,
    steady,
    the_house,
)
from game.table.floors import house_at
from game.table.geometry import Path, bearing, centre_of, snap, step

LEADS = 6
"""Paces within which a hero steadies men, and his death shakes them."""
FALLS_BACK, RUNS = 3, 10


def nerve_roll(state: Camisards, man: Man) -> Total[bool]:
    friends = steady(near(man.base, state.men(man.side), LEADS))
    heroes = [friend for friend in friends if friend.is_hero and friend.id != man.id]
    preacher = any(PREACHER in hero.traits for hero in heroes)
    led = ("A preacher near", 2) if preacher else ("A hero near", int(bool(heroes)))
    return stat_roll(bonuses(("Nerve", man.nerve), led))


@record("camisards.tested")
class Tested(FigureEvent):
    why: str
    dice: tuple[Die, ...]
    result: str

    def note(self, state: State[Any]) -> Note | None:
        forced = self.result in ("Holds", "Demoralised")
        needs = re.fullmatch(r"Nerve .*: needs (-?\d+)", self.why)
        score = total(self.dice, int(needs[1])) if needs else ""
        return self.by(state, self.why, self.dice, self.result)._replace(aside=forced, score=score)

    def tallies(self) -> tuple[str, ...]:
        return ("demoralised",) * (self.result == "Demoralised")


@record("camisards.went")
class Went(Moved):
    def note(self, state: State[Any]) -> Note | None:
        return None


@record("camisards.hurt")
class Hurt(Wounded):
    def note(self, state: State[Any]) -> Note | None:
        return None

    def tallies(self) -> tuple[str, ...]:
        return ("kills" if self.down else "wounds",)


def _throw(play: CamisardsPlay, man: Man, why: str, passed: str, failed: str) -> bool:
    roll = nerve_roll(play.state, man)
    faces, holds = roll.throw(play.dice)
    dice = shown(faces, "plain" if holds else "bad")
    play.tell(Tested(man.id, f"Nerve {why}: needs {roll.needs}", dice, passed if holds else failed))
    return holds


def try_nerve(play: CamisardsPlay, figure: int, why: str) -> None:
    """Who fails is demoralised, and falls back at once."""
    man = play.state.figures[figure]
    if man.status == "standing" and man.rank != WARD and not _throw(play, man, why, "Holds", "Demoralised"):
        play.change(figure, demoralised=True)
        _fall_back(play, play.state.figures[figure])


def wound(play: CamisardsPlay, figure: int) -> None:
    man = play.state.figures[figure]
    dies = man.wounds + 1 >= man.lives
    play.change(figure, wounds=man.wounds + 1, status="down" if dies else man.status)
    play.tell(Hurt(figure, man.wounds + 1, dies))
    if not dies:
        try_nerve(play, figure, "after a wound")
    elif man.is_hero:
        for friend in near(man.base, play.state.men(man.side), LEADS):
            try_nerve(play, friend.id, "at a hero's death")


def go(play: CamisardsPlay, figure: int, path: Path, **changes: Any) -> None:
    play.change(figure, at=path[-1], facing=facing(*path[-2:]), **changes)
    play.tell(Went(figure, path))


def _fall_back(play: CamisardsPlay, man: Man) -> None:
    """Away from the nearest enemy and out of contact, as straight as he can. Hemmed in, he stays."""
    going, foes = Going(play.state, man), play.state.enemies(man.side)
    away = (
        bearing(min(foes, key=lambda foe: math.dist(foe.at, man.at)).at, man.at) if foes else man.facing + 180
    )
    found = []
    for turn in 0, 30, -30, 60, -60, 90, -90, 135, -135:
        if path := going.as_far_as((man.at, snap(step(man.at, away + turn, FALLS_BACK * PACE))), FALLS_BACK):
            found.append(path)
            if math.dist(*path) > 2 * PACE:
                break
    if found:
        go(play, man.id, max(found, key=lambda path: math.dist(*path)))


def rally(play: CamisardsPlay, side: str) -> None:
    """Each demoralised man tests: he is steady again and stands, or he runs."""
    shaken = [man.id for man in play.state.men(side) if man.demoralised]
    with play.gathering() as events:
        for figure in shaken:
            if _throw(play, play.state.figures[figure], "to rally", "Rallies", "Runs"):
                play.change(figure, demoralised=False, moved="stood")
            else:
                _run(play, play.state.figures[figure])
    if shaken:
        men = [play.state.figures[figure] for figure in shaken]
        rallied, gone = len(steady(men)), sum(man.status == "gone" for man in men)
        result = f"{rallied} of {len(men)} rally" + f", {gone} off the table" * bool(gone)
        play.tell(
            Together(side, play.state.side(side).name, "Try to rally", result, tuple(events), bool(gone))
        )


def _run(play: CamisardsPlay, man: Man) -> None:
    """To the refuge if his side has one, and otherwise off the table."""
    state, layout = play.state, play.state.table.layout
    going, house = Going(state, man), the_house(layout)
    if house is not None and state.terms.find(Refuge, man.side):
        middle = snap(centre_of(houses(layout)[house].outline))
        if house_at(layout, man.at) != house and (path := going.as_far_as(going.way_to(middle), RUNS)):
            go(play, man.id, path)
        return
    edge = state.group(man.side).edge or nearest_edge(layout, man.at)
    way = going.way_to(on_edge(layout, man.at, edge, man.radius))
    # He needs no room to stand at the edge, so a friend who is there does not hold him back.
    if path := way if passes(going.cost, way) and going.cost(way) <= RUNS else going.as_far_as(way, RUNS):
        go(play, man.id, path)
    if is_at_edge(layout, play.state.figures[man.id].base, [edge]):
        play.change(man.id, status="gone")
