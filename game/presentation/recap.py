"""What has happened to a seat since its last order."""

from collections.abc import Callable, Sequence
from typing import Any

from game.presentation.log import Note, note, notes
from game.presentation.sheets import Sheet
from game.rules.events import FigureEvent, Revealed, ungrouped
from game.rules.seat import Seat
from game.rules.state import State
from game.words import lowered

SHOWN = 6


def recap(seat: Seat) -> list[Note]:
    """The log since the seat's last order. It is empty unless some figure has done something."""
    since = seat.history[_last_order(seat) + 1 :]
    events = ungrouped(event for entry in since for event in entry.events)
    view = seat.view
    anyone_acted = any(note(event, view) for event in events if isinstance(event, FigureEvent | Revealed))
    return list(notes(since)) if anyone_acted else []


def last_deeds(notes: Sequence[Note]) -> list[Note]:
    """As many of some notes as the table can show at once: the last that matter, and the last moves."""
    major = [each for each in notes if each.weight == "major" and each.traces]
    moves = [each for each in notes if each.traces and each.traces[0].kind == "move"]
    return major[-SHOWN:] + moves[-SHOWN:]


def headlines(notes: Sequence[Note], view: State[Any]) -> str:
    """The last announcements among some notes, as sentences. Those with a headline are shown apart."""
    sides = {side.name for side in view.sides}
    told = [each for each in notes if each.weight == "major" and not (each.traces or each.headline)][-2:]
    return " ".join(f"{each.title}{':' * (each.title not in sides)} {lowered(each.detail)}." for each in told)


def losses(seat: Seat, sheet: Callable[[State[Any], int], Sheet]) -> str:
    """A sentence on a seat's casualties since it last had the turn. `sheet` is the rule set's function."""
    last = _last_order(seat)
    # An order that ends a turn can itself bring on a fight, or the band.
    ended_turn = 0 < last < len(seat.history) - 1
    before, now = seat.history[last - 1 if ended_turn else last].view, seat.view
    fates: dict[str, list[str]] = {"down": [], "gone from the table": [], "wounded": []}
    for was, man in zip(before.figures, now.figures, strict=False):
        if man.side == seat.side and was.is_in_game and man.status != "waiting":
            if man.status != "standing":
                fates["down" if man.status == "down" else "gone from the table"].append(man.spoken)
            elif sheet(now, man.id).wounds > sheet(before, man.id).wounds:
                fates["wounded"].append(man.spoken)
    clauses = "; ".join(f"{_men_are(names)} {fate}" for fate, names in fates.items() if names)
    when = "Since your last order" if before.round else "Before your first turn"
    return f"{when}: {clauses}." if clauses else ""


def _last_order(seat: Seat) -> int:
    """The place in the history of the seat's last order; 0, which is the set-up, if it has given none."""
    for at in reversed(range(len(seat.history))):
        side, command, _, _ = seat.history[at]
        if side == seat.side and not (command and command.is_automatic):
            return at
    return 0


def _men_are(names: list[str]) -> str:
    who = " and ".join(names) if len(names) < 3 else f"{len(names)} of your men"
    return f"{who} {'are' if len(names) > 1 else 'is'}"
