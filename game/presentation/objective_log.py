"""The wording of the events and outcomes of objectives."""

from typing import Any

from game.presentation.log import Caption, Note, caption, figure_note, headline, note, reason, sentence
from game.presentation.objective_text import achieved, deed
from game.records import changed
from game.rules.objectives.arson import Kindled
from game.rules.objectives.civilians import CivilianWalked, civilian_name
from game.rules.objectives.kinds import Evacuation
from game.rules.objectives.leaving import GotAway
from game.rules.objectives.scoring import ObjectiveFailed, ObjectiveMet, OnPoints, Scored
from game.rules.state import State
from game.words import counted, in_a_sentence


@note.register
def _scored(event: Scored, state: State[Any]) -> Note:
    return Note(event.side, state.side(event.side).name, f"Now have {event.vp} VP")


@note.register
def _got_away(event: GotAway, state: State[Any]) -> Note:
    return figure_note(event, state, "Gets away")


@headline.register
@sentence.register
def _got_away_sentence(event: GotAway, state: State[Any]) -> str:
    return f"{state.figures[event.figure].name} gets away."


@note.register
def _kindled(event: Kindled, state: State[Any]) -> Note:
    house = state.table.layout.pieces[event.house].name
    detail = f"Sets fire to {house}: needs {event.needs}.{_trapped(event)}".removesuffix(".")
    result = f"{event.own} of his own lost" if event.own else "It burns" if event.burns else "No fire"
    die = changed(event.die, tone="bad") if event.own else event.die
    return figure_note(event, state, detail, (die,), result)


@headline.register
@sentence.register
def _kindled_sentence(event: Kindled, state: State[Any]) -> str:
    house = state.table.layout.pieces[event.house].name
    deed = f"{state.figures[event.figure].name} sets fire to {'a house' if house == 'the house' else house}."
    return (deed + _trapped(event)) * event.burns


def _trapped(event: Kindled) -> str:
    men = counted(event.trapped, "man inside is", "men inside are")
    return f" It burns, and {men} lost." * bool(event.trapped)


@caption.register
def _civilian_walked(event: CivilianWalked, state: State[Any]) -> Caption:
    detail = "Is led off the table" if event.evacuated else "Follows his escort"
    return Caption(civilian_name(state, event.civilian), detail)


@headline.register
@sentence.register
def _civilian_sentence(event: CivilianWalked, state: State[Any]) -> str:
    has_a_name = any(each.name for each in state.goal.every(Evacuation))
    who = in_a_sentence(civilian_name(state, event.civilian)) if has_a_name else "a civilian"
    return f"{state.side(event.side).name} lead {who} off the table." * event.evacuated


@reason.register
def _objective_met(outcome: ObjectiveMet, state: State[Any]) -> str:
    return f"{state.side(outcome.winner or '').name} {achieved(state, outcome.objective)}."


@reason.register
def _objective_failed(outcome: ObjectiveFailed, state: State[Any]) -> str:
    failed = outcome.objective
    return f"Round {state.round} is over, and {state.side(failed.side).spoken} did not {deed(state, failed)}."


@reason.register
def _on_points(outcome: OnPoints, state: State[Any]) -> str:
    when = f"Round {state.round} is over" if outcome.is_time_up else "The fight is over"
    most, next_most, *_ = outcome.scores
    if outcome.winner is None:
        return f"{when}, with a tie at {most} VP."
    return f"{when}, and {state.side(outcome.winner).spoken} lead by {most} VP to {next_most}."
