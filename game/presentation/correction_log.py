"""The log's words for the game master's corrections."""

from typing import Any

from game.presentation.log import Note, note, sentence
from game.rules.corrections import (
    ConditionCorrected,
    Corrected,
    FigureCorrected,
    GateCorrected,
    Ruled,
)
from game.rules.state import State
from game.words import capital, listed, lowered

VERBS = {"moved": "moves", "added": "adds", "revived": "revives", "removed": "removes"}


@note.register
def _note(event: Corrected, state: State[Any]) -> Note:
    return Note(event.side, "The game master", capital(_deed(event, state)))


@sentence.register
def _sentence(event: Corrected, state: State[Any]) -> str:
    is_routine = isinstance(event, FigureCorrected) and event.how == "moved"
    return "" if is_routine else f"The game master {_deed(event, state)}."


def _deed(event: Corrected, state: State[Any]) -> str:
    match event:
        case FigureCorrected():
            return f"{VERBS[event.how]} {state.figures[event.figure].spoken}"
        case ConditionCorrected():
            return f"corrects {state.figures[event.figure].spoken} ({lowered(event.label)}: {event.value})"
        case GateCorrected():
            return f"{'shuts' if event.shut else 'opens'} {state.table.layout.pieces[event.gate].name}"
        case Ruled(ruling=ruling):
            said = [] if ruling.sight is None else ["in sight" if ruling.sight else "out of sight"]
            said += [f"with the cover {ruling.cover!r}".replace("'", "")] if ruling.cover else []
            said += [] if ruling.range is None else [f"at a range of {ruling.range:g}"]
            shooter, target = (state.figures[figure].spoken for figure in (ruling.shooter, ruling.target))
            return f"rules that {shooter} has {target} {listed(said or ['as the table measures'])}"
    return "takes back the last roll"
