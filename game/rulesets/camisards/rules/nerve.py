"""Tests of Nerve, wounds, and what demoralised men do."""

import math
from typing import Any, Literal

from game.records import added, record
from game.rules.dice import Purpose
from game.rules.distance import facing_towards
from game.rules.engine import passes
from game.rules.events import Die, FigureEvent, Moved, Together, Wounded
from game.rules.objectives.arson import houses
from game.rulesets.camisards.rules.charts import PACE, PREACHER, WARD
from game.rulesets.camisards.rules.clause_kinds import Refuge
from game.rulesets.camisards.rules.pathfinder import Pathfinder
from game.rulesets.camisards.rules.rolls import Total, bonuses, shown, stat_roll
from game.rulesets.camisards.rules.state import IN_PACES, Camisards, CamisardsPlay, Man
from game.rulesets.camisards.rules.terrain import steady, the_house
from game.table.edges import is_at_edge, nearest_edge, on_edge
from game.table.geometry import Path, bearing, centre_of, snap, step

Cause = Literal["close_call", "wound", "lost_by_one", "hero_death", "rally"]


def nerve_roll(state: Camisards, man: Man) -> Total[bool]:
    friends = steady(IN_PACES.within(man.base, state.men(man.side), state.numbers.hero_range))
    heroes = [friend for friend in friends if friend.is_hero and friend.id != man.id]
    preacher = any(PREACHER in hero.traits for hero in heroes)
    numbers = state.numbers
    led = (
        ("A preacher near", numbers.preacher_near)
        if preacher
        else ("A hero near", numbers.hero_near * bool(heroes))
    )
    return stat_roll(bonuses(("Nerve", man.nerve), led), numbers.passes_on)


@record("camisards.tested")
class Tested(FigureEvent):
    """A man has tested his Nerve."""

    why: Cause
    dice: tuple[Die, ...]
    result: Literal["passed", "failed"]
    needs: int = added(0)

    @property
    def demoralises(self) -> bool:
        return self.result == "failed" and self.why != "rally"

    def tallies(self) -> tuple[str, ...]:
        return ("demoralised",) * self.demoralises


@record("camisards.went")
class Went(Moved):
    """A man has moved, by order or by force."""


@record("camisards.hurt")
class Hurt(Wounded):
    """A man has been wounded or killed."""

    def tallies(self) -> tuple[str, ...]:
        return ("kills" if self.down else "wounds",)


@record("camisards.rallied")
class Rallied(Together):
    """A side's demoralised men have tried to rally."""

    gone: int
    """How many of them ran off the table."""


def _throw(play: CamisardsPlay, man: Man, why: Cause) -> bool:
    roll = nerve_roll(play.state, man)
    faces, holds = roll.throw(play.dice, Purpose(f"nerve/{why}", man.side, (man.id,), (roll.needs,)))
    dice = shown(faces, "plain" if holds else "bad")
    play.tell(Tested(man.id, why, dice, "passed" if holds else "failed", roll.needs))
    return holds


def try_nerve(play: CamisardsPlay, figure: int, why: Cause) -> None:
    """Tests a man's Nerve. If he fails, he is demoralised and falls back at once."""
    man = play.state.figures[figure]
    if man.status == "standing" and man.rank != WARD and not _throw(play, man, why):
        play.change(figure, demoralised=True)
        _fall_back(play, play.state.figures[figure])


def wound(play: CamisardsPlay, figure: int) -> None:
    man = play.state.figures[figure]
    dies = man.wounds + 1 >= man.lives
    play.change(figure, wounds=man.wounds + 1, status="down" if dies else man.status)
    play.tell(Hurt(figure, man.wounds + 1, dies))
    if not dies:
        try_nerve(play, figure, "wound")
    elif man.is_hero:
        for friend in IN_PACES.within(man.base, play.state.men(man.side), play.state.numbers.hero_range):
            try_nerve(play, friend.id, "hero_death")


def go(play: CamisardsPlay, figure: int, path: Path, **changes: Any) -> None:
    play.change(figure, at=path[-1], facing=facing_towards(*path[-2:]), **changes)
    play.tell(Went(figure, path))


def _fall_back(play: CamisardsPlay, man: Man) -> None:
    """Moves a man away from the nearest enemy, as straight as he can. If he is hemmed in, he stays."""
    finder, foes = Pathfinder(play.state, man), play.state.enemies(man.side)
    nearest = min(foes, key=lambda foe: math.dist(foe.at, man.at), default=None)
    away = bearing(nearest.at, man.at) if nearest else man.facing + 180
    found = []
    for turn in 0, 30, -30, 60, -60, 90, -90, 135, -135:
        if path := finder.as_far_as(
            (man.at, snap(step(man.at, away + turn, play.state.numbers.falls_back * PACE))),
            play.state.numbers.falls_back,
        ):
            found.append(path)
            if math.dist(*path) > 2 * PACE:
                break
    if found:
        go(play, man.id, max(found, key=lambda path: math.dist(*path)))


def rally(play: CamisardsPlay, side: str) -> None:
    """Tests each of a side's demoralised men, who is then steady and stands, or else runs."""
    shaken = [man.id for man in play.state.men(side) if man.demoralised]
    with play.gathering() as events:
        for figure in shaken:
            if _throw(play, play.state.figures[figure], "rally"):
                play.change(figure, demoralised=False, moved="stood")
            else:
                _run(play, play.state.figures[figure])
    if shaken:
        gone = sum(play.state.figures[figure].status == "gone" for figure in shaken)
        play.tell(Rallied(side, tuple(events), gone))


def _run(play: CamisardsPlay, man: Man) -> None:
    """Runs a demoralised man to his side's refuge if it has one, and otherwise towards an edge."""
    state, layout = play.state, play.state.table.layout
    finder, house = Pathfinder(state, man), the_house(layout)
    if house is not None and state.terms.find(Refuge, man.side):
        middle = snap(centre_of(houses(layout)[house].outline))
        if layout.map.house_at(man.at) != house and (
            path := finder.as_far_as(finder.way_to(middle), play.state.numbers.flees)
        ):
            go(play, man.id, path)
        return
    edge = state.group(man.side).edge or nearest_edge(layout, man.at)
    way = finder.way_to(on_edge(layout, man.at, edge, man.radius))
    # He needs no room to stand at the edge, so a friend who is there does not hold him back.
    if (
        path := way
        if passes(finder.cost, way) and finder.cost(way) <= play.state.numbers.flees
        else finder.as_far_as(way, play.state.numbers.flees)
    ):
        go(play, man.id, path)
    if is_at_edge(layout, play.state.figures[man.id].base, [edge]):
        play.change(man.id, status="gone")
