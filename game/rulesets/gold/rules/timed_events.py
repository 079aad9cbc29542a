"""What a scenario has happen as a given round begins. All of this is a house rule."""

from game.records import record
from game.rules.events import Announced
from game.rulesets.gold.rules.band import SET_UP, ride_in
from game.rulesets.gold.rules.sentries import raise_the_alarm
from game.rulesets.gold.rules.state import BAND, Gold, GoldPlay, TimedEvent


@record("gold.event-came")
class EventCame(Announced):
    """One of the scenario's events has happened."""

    index: int
    men: int
    """How many of the band have come on."""


def round_of(state: Gold, event: TimedEvent) -> int | None:
    """The round in which an event happens, or None while that waits on the alarm."""
    if not event.after_alarm:
        return event.round
    return None if state.alarm is None else state.alarm + event.round


def bring_on_events(play: GoldPlay) -> None:
    for index, event in enumerate(play.state.terms.events):
        if round_of(play.state, event) != play.state.round or play.state.band_left:
            continue
        if event.gate is not None:
            play.set(table=play.state.table.with_gate(event.gate, shut=False))
        if event.men:
            zone = event.zone or play.dice.draw(play.state.terms.approaches, 1, SET_UP)[0]
            for man in event.men:
                ride_in(play, play.state.figures[man], zone)
        play.tell(EventCame(BAND, index, len(event.men)))
        if event.alarm:
            raise_the_alarm(play, "time")
