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
from game.words import capital, lowered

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
            sight = {None: "", True: "in sight", False: "out of sight"}[ruling.sight]
            cover = "no cover" if ruling.cover == "none" else ruling.cover or ""
            cover += " cover" * (bool(cover) and not cover.endswith("cover"))
            said = list(
                filter(None, (sight, cover, "" if ruling.range is None else f"range {ruling.range:g}"))
            )
            shooter, target = (state.figures[figure].spoken for figure in (ruling.shooter, ruling.target))
            return f"rules on {shooter} shooting at {target}: {', '.join(said) or 'as it measures'}"
    return "takes back the last roll"
