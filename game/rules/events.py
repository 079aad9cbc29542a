"""What happened, as facts. An event carries every number that its log line needs, and no wording."""

from collections.abc import Iterable, Iterator
from dataclasses import KW_ONLY, field

from game.records import record, stored_text
from game.rules.state import Outcome
from game.table.geometry import Path, Point


@record("die")
class Die:
    """One rolled die, as the log shows it."""

    sides: int
    face: int
    tone: str = "plain"
    """One of `good`, `bad`, `plain` and `arrow`. An arrow's face is a bearing, and 0 means on target."""


@record("event")
class Event:
    """Something that happened in a game."""

    def tallies(self) -> tuple[str, ...]:
        """The names of the playtest counters that this event adds one to, such as `shots`."""
        return ()

    def known_to(self, seat: str | None) -> bool:
        return True


@record("together")
class Together(Event):
    """The events of a group that acted at once. They are shown together, and logged as one entry."""

    side: str
    events: tuple[Event, ...]
    _: KW_ONLY
    secret: bool = False
    """Whether only the group's own side knows of the events."""
    title: str = stored_text()
    detail: str = stored_text()
    result: str = stored_text()
    notable: bool = field(default=False, compare=False)
    """Whether a battle report tells the stored wording."""

    def tallies(self) -> tuple[str, ...]:
        return tuple(tally for event in self.events for tally in event.tallies())

    def known_to(self, seat: str | None) -> bool:
        return not self.secret or seat == self.side


def ungrouped(events: Iterable[Event]) -> Iterator[Event]:
    """The events, with each `Together` replaced by the events that it holds."""
    for event in events:
        yield from event.events if isinstance(event, Together) else (event,)


@record("figure-event")
class FigureEvent(Event):
    """An event that is about one figure."""

    figure: int


@record("placed")
class Placed(FigureEvent):
    """A figure has been put on the table."""

    at: Point
    facing: int


@record("moved")
class Moved(FigureEvent):
    """A figure has moved."""

    path: Path


@record("carried")
class Carried(Event):
    """A prop, such as a cart, has moved."""

    prop: str
    path: Path


@record("attacked")
class Attacked(FigureEvent):
    """A figure has attacked, at range or hand to hand."""

    targets: tuple[int, ...]
    ranged: bool
    hits: int
    expected: float
    """The mean number of hits for this roll."""

    def victor_over(self, victim: int) -> int:
        """Who harmed a figure in this attack. A man who starts a fight may lose it."""
        return self.targets[0] if victim == self.figure and not self.ranged else self.figure


@record("exploded")
class Exploded(Attacked):
    """A figure has thrown an explosive, and it has gone off."""

    path: Path
    """The path from the thrower, by way of the spot that he aimed at, to the blast."""
    radius: float


@record("wounded")
class Wounded(FigureEvent):
    """A figure has been wounded, and may be down."""

    wounds: int
    down: bool


@record("announced")
class Announced(Event):
    """A turn of events that the whole table should notice."""

    side: str
    _: KW_ONLY
    dice: tuple[Die, ...] = ()
    headline: str = stored_text()
    detail: str = stored_text()
    result: str = stored_text()


@record("revealed")
class Revealed(Announced):
    """Hidden figures have been revealed."""

    figures: tuple[int, ...] = ()


@record("round-began")
class RoundBegan(Event):
    """A round has begun."""

    round: int


@record("ended")
class Ended(Event):
    """The game has ended."""

    outcome: Outcome
