"""What happened, as facts. An event carries every number that its log line needs, and no wording."""

from collections.abc import Iterable, Iterator
from dataclasses import KW_ONLY, field

from game.records import record, stored_text
from game.rules.state import Outcome
from game.table.geometry import Path, Point


@record("die")
class Die:
    sides: int
    face: int
    tone: str = "plain"
    """`good`, `bad` or `plain`; or `arrow`, when the face is a bearing and 0 means on target."""


@record("event")
class Event:
    def tallies(self) -> tuple[str, ...]:
        """What it counts towards in a playtest."""
        return ()

    def known_to(self, seat: str | None) -> bool:
        return True


@record("together")
class Together(Event):
    """What a group did at once. It is shown at once, and logged as one entry that unfolds."""

    side: str
    events: tuple[Event, ...]
    _: KW_ONLY
    secret: bool = False
    """Whether only their own side knows of it."""
    title: str = stored_text()
    detail: str = stored_text()
    result: str = stored_text()
    notable: bool = field(default=False, compare=False)
    """Whether a battle report tells the stored wording."""

    def tallies(self) -> tuple[str, ...]:
        return tuple(tally for event in self.events for tally in event.tallies())

    def known_to(self, seat: str | None) -> bool:
        return not self.secret or seat == self.side


def singly(events: Iterable[Event]) -> Iterator[Event]:
    """With each group's doings taken apart."""
    for event in events:
        yield from event.events if isinstance(event, Together) else (event,)


@record("figure-event")
class FigureEvent(Event):
    figure: int


@record("placed")
class Placed(FigureEvent):
    at: Point
    facing: int


@record("moved")
class Moved(FigureEvent):
    path: Path


@record("carried")
class Carried(Event):
    """A prop has moved."""

    prop: str
    path: Path


@record("attacked")
class Attacked(FigureEvent):
    targets: tuple[int, ...]
    ranged: bool
    hits: int
    expected: float
    """The hits that the odds promised."""


@record("exploded")
class Exploded(Attacked):
    path: Path
    """From the thrower, by way of the spot that he named, to the blast."""
    radius: float


@record("wounded")
class Wounded(FigureEvent):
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
    figures: tuple[int, ...] = ()


@record("round-began")
class RoundBegan(Event):
    round: int


@record("ended")
class Ended(Event):
    outcome: Outcome
