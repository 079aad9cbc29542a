"""Gathers the log's notes into the lines of a story, in which a side's moves are one line."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from game.presentation.log import Moment, Note
from game.rules.events import Moved, ungrouped


def story(notes: Sequence[Note]) -> Iterator[tuple[int, Note]]:
    """The lines of a log, newest first, each with the place of its last note among `notes`.

    The moves that a side makes before any other side acts are one line, which comes before its other deeds.
    """
    for side, group in groupby(reversed(range(len(notes))), lambda place: notes[place].side):
        places = list(group)
        moves = [place for place in places if side and notes[place].weight == "move"]
        yield from ((place, notes[place]) for place in places if place not in moves)
        if moves:
            yield moves[0], _gathered(notes[moves[-1] : moves[0] + 1])


def _gathered(notes: Sequence[Note]) -> Note:
    """One note for the moves among some notes, of which the first and the last are moves."""
    moves = [note for note in notes if note.weight == "move"]
    moments = list({id(note.moment): note.moment for note in notes if note.moment}.values())
    if len(moves) == 1 or not moments:
        return moves[-1]
    events = (event for note in moves if note.moment for event in ungrouped(note.moment.events))
    men = {event.figure for event in events if isinstance(event, Moved)}
    who, verb = (f"{len(men)} men", "Move") if len(men) > 1 else (moves[-1].title, "Moves")
    whole = Moment(
        moments[0].before, tuple(event for each in moments for event in each.events), moments[-1].after
    )
    traces = tuple(trace for note in moves for trace in note.traces)
    return moves[-1]._replace(title=who, detail=verb, traces=traces, moment=whole)
