"""What the band does by itself at the end of a round: it drifts, rises, or leaves."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

from game.records import record
from game.rules.deploying import put_down
from game.rules.dice import Dice, Purpose
from game.rules.events import Announced, Die, Moved
from game.rulesets.gold.rules.fort import band_goal, is_inside, way_in
from game.rulesets.gold.rules.movement import arrive, may_dawdle
from game.rulesets.gold.rules.seizing import touches_the_cart
from game.rulesets.gold.rules.state import BAND, JEFE, Gold, GoldPlay, Man
from game.rulesets.gold.rules.terrain import allowance, walker
from game.table.geometry import Path, Point, bearing, snap
from game.table.paths.reach import advance_along
from game.table.regions import Region

SET_UP = "set-up"
"""The stream of dice that is used to set the band out."""


@record("gold.drifted")
class Drifted(Moved):
    """One of the band has moved towards the fort without an order."""


@record("gold.band-drifted")
class BandDrifted(Announced):
    """Some of the band have drifted, as a round ends."""

    men: int
    to_the_fort: bool
    """False where there is no fort, and the band makes for the cart."""


@record("gold.band-left")
class BandLeft(Announced):
    """The band has left the table for good."""

    cause: Literal["broken", "quiet", "conceded"]
    """Only in saves of release 0.1.0 does it leave for want of a fight."""
    quiet_rounds: int = 0


@record("gold.jefe-got-up")
class JefeGotUp(Announced):
    """El Jefe has got up, as fewer than half the band are down."""


@record("gold.jefe-rode-in")
class JefeRodeIn(Announced):
    """El Jefe has come onto the table, in a scenario in which he arrives late."""


@record("gold.fallen-rose")
class FallenRose(Announced):
    """Some of the band's fallen have got up again."""

    men: int


def drift(play: GoldPlay) -> None:
    due = [man for man in play.state.men(BAND) if _is_due_to_drift(play.state, man)]
    ways = [
        (way, man) for man in due if not is_inside(play.state, man.at) and (way := way_in(play.state, man))
    ]
    drifted = 0
    # The nearest go first, and leave room for those behind.
    for way, man in sorted(ways, key=lambda pair: (pair[0].cost, pair[1].id)):
        if path := advance_along(walker(play.state, man), way.path, allowance(play.state, man)):
            arrive(play, Drifted(man.id, path))
            drifted += 1
    if drifted:
        play.tell(BandDrifted(BAND, drifted, play.state.terms.fort is not None))


def _is_due_to_drift(state: Gold, man: Man) -> bool:
    return not man.activations or (may_dawdle(state, man, man.at) and not touches_the_cart(state, man))


def half_are_down(state: Gold) -> bool:
    return short_of_half(state) <= 0


def short_of_half(state: Gold) -> int:
    """How many more of the band must fall before half are down. El Jefe counts as one."""
    return (len(state.roster.numbers("side", BAND)) + 1) // 2 - state.roster.count(BAND, "down")


def jefe(state: Gold) -> Man | None:
    found = state.roster.numbers("rank", JEFE)
    return state.figures[found[0]] if found else None


def band_remains(state: Gold) -> bool:
    return not state.band_left and BAND in state.roster.sides_in_game


def is_broken(state: Gold) -> bool:
    leader = jefe(state)
    return leader is not None and leader.status == "down" and half_are_down(state)


def leave(play: GoldPlay, event: BandLeft) -> None:
    play.change_each((man.id for man in play.state.band if man.status != "down"), status="gone")
    play.set(band_left=True)
    play.tell(event)


def rally(play: GoldPlay) -> None:
    """El Jefe gets up or rides in, and then some of the fallen may rise."""
    leader = jefe(play.state)
    if leader and leader.status == "down":
        _get_up(play, leader)
        play.tell(JefeGotUp(BAND))
    elif leader and leader.status == "waiting" and (half_are_down(play.state) or not play.state.men(BAND)):
        ride_in(play, leader, play.dice.draw(play.state.terms.approaches, 1, SET_UP)[0])
        play.tell(JefeRodeIn(BAND))

    state = play.state
    fallen = [man for man in state.band if man.status == "down"]
    if (
        state.terms.rising
        and fallen
        and len(state.men(BAND)) < state.numbers.rising_below * len(state.surviving)
    ):
        (face,) = play.dice.throw((6,), Purpose("rising", BAND))
        risen = play.dice.draw(fallen, face)
        for man in risen:
            _get_up(play, man)
        play.tell(FallenRose(BAND, len(risen), dice=(Die(6, face),)))


def ride_in(play: GoldPlay, man: Man, approach: Path) -> None:
    """Puts a man on the table at random in one of the band's zones."""
    zone, mover = _ground(approach), walker(play.state, man)
    spot = mover.first_room(spot for spot in _scattered(zone, play.dice) if spot in zone)
    stand_up(play, man, spot or mover.room_in(zone, approach[0]) or approach[0])


def stand_up(play: GoldPlay, man: Man, near: Point) -> None:
    """Stands a man on the nearest free spot, facing the fort. If the table has no room, he is gone."""
    state = play.state
    if (spot := walker(state, man).room_near(near)) is None:
        play.change(man.id, status="gone")
        return
    fort, layout = band_goal(state), state.table.layout
    goals = fort.entrances if fort else ((layout.width / 2, layout.depth / 2),)
    facing = bearing(spot, min(goals, key=lambda goal: math.dist(goal, spot)))
    put_down(play, man.id, spot, facing)


def _get_up(play: GoldPlay, man: Man) -> None:
    play.change(man.id, wounds=0)
    stand_up(play, man, man.at)


_ground = lru_cache(maxsize=16)(Region.inside)


def _scattered(zone: Region, dice: Dice) -> Iterator[Point]:
    left, top, right, bottom = zone.bounds
    for _ in range(30):
        across, down = dice.roll(1000, SET_UP) / 1000, dice.roll(1000, SET_UP) / 1000
        yield snap((left + (right - left) * across, top + (bottom - top) * down))
