"""A band that sleeps until its sentries or a noise wake it. All of this is a house rule."""

from typing import Literal

from game.records import changed, record
from game.rules.dice import Purpose
from game.rules.events import Announced, Attacked, Die
from game.rulesets.gold.rules.brawl import is_behind
from game.rulesets.gold.rules.state import BAND, IN_CM, Gold, GoldPlay, Man
from game.rulesets.gold.rules.terrain import sight
from game.table.geometry import Point

GLANCE = 60
"""The degrees by which a sentry looks to either side of his post."""
Cause = Literal["seen", "shot", "fight", "fire", "time"]


@record("gold.alarm")
class AlarmRaised(Announced):
    """The band has woken."""

    cause: Cause
    by: int | None = None
    """The man of the band who saw an enemy, if one did."""


@record("gold.sentries-turned")
class SentriesTurned(Announced):
    """The sentries have looked about them, as a round ends."""


def sentries(state: Gold) -> list[Man]:
    """The men who are on watch, of whom there are none once the band is awake."""
    return [man for man in state.men(BAND) if man.post] if state.alarm is None else []


def watcher_of(state: Gold, man: Man, at: Point) -> Man | None:
    """One of a sleeping band who would notice a team figure on a spot."""
    there = changed(man, at=at)
    band = state.men(BAND) if state.alarm is None and man.side != BAND else ()
    return next((each for each in band if _notices(state, each, there)), None)


def _notices(state: Gold, watcher: Man, man: Man) -> bool:
    apart, near = IN_CM.between(watcher.base, man.base), state.numbers.brawl_range
    far = watcher.post.sees if watcher.post and not is_behind(man.at, watcher) else near
    if apart > max(near, far):
        return False
    seen = sight(state, watcher, man)
    return seen.visible and apart <= max(near, far / 2 if seen.cover else far)


def keep_watch(play: GoldPlay) -> None:
    """Wakes the band if any of it notices an enemy, as its turn comes."""
    state = play.state
    noticed = (watcher_of(state, man, man.at) for man in state.standing)
    if watcher := next(filter(None, noticed), None):
        raise_the_alarm(play, "seen", watcher.id)


def listen(play: GoldPlay) -> None:
    """Wakes the band at a shot, a brawl that one of it survives, or a fire."""
    state = play.state
    if state.alarm is not None:
        return
    for attack in (event for event in play.events if isinstance(event, Attacked)):
        if attack.ranged or any(state.figures[target] in state.men(BAND) for target in attack.targets):
            raise_the_alarm(play, "shot" if attack.ranged else "fight")
    if state.table.burning:
        raise_the_alarm(play, "fire")
    elif not state.men(BAND):
        # Men who come only after the alarm would otherwise be waited for in vain.
        raise_the_alarm(play, "fight")


def raise_the_alarm(play: GoldPlay, cause: Cause, by: int | None = None) -> None:
    if play.state.alarm is None:
        play.set(alarm=play.state.round)
        play.tell(AlarmRaised(BAND, cause, by))


def look_about(play: GoldPlay) -> None:
    """Turns each sentry, by a D3, to the left of his post's facing, to its front, or to its right."""
    if on_watch := sentries(play.state):
        dice = tuple(Die(3, play.dice.throw((3,), Purpose("sentry", BAND, (man.id,)))[0]) for man in on_watch)
        for man, die in zip(on_watch, dice, strict=True):
            assert man.post
            play.change(man.id, facing=(man.post.facing + GLANCE * (die.face - 2)) % 360)
        play.tell(SentriesTurned(BAND, dice=dice))
