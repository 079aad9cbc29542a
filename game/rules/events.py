"""What happened. Events carry final values, so showing one takes no rule."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from game.records import record
from game.rules.state import Outcome, State
from game.table.geometry import Path, Point, length


@record("die")
class Die:
    sides: int
    face: int
    tone: str = "plain"
    """`good`, `bad` or `plain`; or `arrow`, when the face is a bearing and 0 means on target."""


class Note(NamedTuple):
    """An event in words. With no side it is a heading, such as the start of a round."""

    side: str | None
    title: str
    detail: str = ""
    dice: tuple[Die, ...] = ()
    result: str = ""
    parts: tuple["Note", ...] = ()
    """Each man's own roll, where a group rolled together."""
    score: str = ""
    """Stands for a part's dice in the log's short row, in place of their total."""
    aside: bool = False
    """A part that is left out of that row, such as a target's test among the shots."""


@record("event")
class Event:
    def note(self, state: State[Any]) -> Note | None:
        """Its line in the log. It reads only names from the state, so any state of the game will do."""
        return None

    def tallies(self) -> tuple[str, ...]:
        """What it counts towards in a playtest."""
        return ()

    def told(self, state: State[Any]) -> str | None:
        """Its own sentence for a battle report: empty if it is routine, None to go by its note."""
        return None

    def known_to(self, seat: str | None) -> bool:
        return True


@record("together")
class Together(Event):
    """What the men of a group did at once. It is shown at once, and logged as one entry that unfolds."""

    side: str
    title: str
    detail: str
    result: str
    events: tuple[Event, ...]
    notable: bool = False
    """Worth a sentence in a battle report."""
    secret: bool = False
    """Known to their own side only."""

    def note(self, state: State[Any]) -> Note | None:
        notes = (event.note(state) for event in self.events)
        parts = tuple(note for note in notes if note and note.dice)
        # One roll needs no unfolding.
        dice, parts = (parts[0].dice, ()) if len(parts) == 1 else ((), parts)
        return Note(self.side, self.title, self.detail, dice, self.result, parts)

    def tallies(self) -> tuple[str, ...]:
        return tuple(tally for event in self.events for tally in event.tallies())

    def told(self, state: State[Any]) -> str | None:
        return (
            f"{self.title} {self.detail[0].lower()}{self.detail[1:]}: {self.result.lower()}." * self.notable
        )

    def known_to(self, seat: str | None) -> bool:
        return not self.secret or seat == self.side


def singly(events: Iterable[Event]) -> Iterator[Event]:
    """With each group's doings taken apart."""
    for event in events:
        yield from event.events if isinstance(event, Together) else (event,)


@record("figure-event")
class FigureEvent(Event):
    figure: int

    def by(self, state: State[Any], detail: str, dice: tuple[Die, ...] = (), result: str = "") -> Note:
        figure = state.figures[self.figure]
        return Note(figure.side, figure.name, detail, dice, result)


@record("placed")
class Placed(FigureEvent):
    at: Point
    facing: int


@record("moved")
class Moved(FigureEvent):
    path: Path

    def note(self, state: State[Any]) -> Note | None:
        return self.by(state, f"Moves {length(self.path):.1f} cm")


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

    def note(self, state: State[Any]) -> Note | None:
        return self.by(state, "Is out of the fight") if self.down and self.wounds > 1 else None


@record("announced")
class Announced(Event):
    """A turn of events that the whole table should notice."""

    side: str
    headline: str
    detail: str
    dice: tuple[Die, ...] = ()
    result: str = ""

    def note(self, state: State[Any]) -> Note | None:
        return Note(self.side, self.headline, self.detail, self.dice, self.result)


@record("revealed")
class Revealed(Announced):
    figures: tuple[int, ...] = ()


@record("round-began")
class RoundBegan(Event):
    round: int

    def note(self, state: State[Any]) -> Note | None:
        return Note(None, f"Round {self.round}")


@record("ended")
class Ended(Event):
    outcome: Outcome

    def note(self, state: State[Any]) -> Note | None:
        return Note(None, "The end")
