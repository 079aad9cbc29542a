"""Puts events and outcomes into words, for the log and the battle report.

Each function here dispatches on the kind of event. A rule set registers the wording of its own kinds in its
`presentation/log.py`. Wording takes numbers only from the event, and only names from the state, so a change
of rule never rewrites an old game's log.
"""

from collections.abc import Iterable, Iterator
from functools import singledispatch
from itertools import takewhile
from typing import Any, NamedTuple

from game.presentation.casualties import deaths
from game.presentation.traces import Trace, Weight, traces_of, weight_of
from game.rules.conceding import Conceded, WonByConcession
from game.rules.events import (
    Announced,
    Attacked,
    Die,
    Ended,
    Event,
    FigureEvent,
    Moved,
    RoundBegan,
    Together,
    Wounded,
    ungrouped,
)
from game.rules.seat import KnownEntry
from game.rules.state import Figure, Outcome, State
from game.table.geometry import length
from game.words import lowered


class Moment(NamedTuple):
    """The events of one command with the views on either side, from which it can be shown again."""

    before: State[Any]
    events: tuple[Event, ...]
    after: State[Any]


class Note(NamedTuple):
    """An event's entry in the log. With no side it is a heading, such as the start of a round."""

    side: str | None
    title: str
    detail: str = ""
    dice: tuple[Die, ...] = ()
    result: str = ""
    parts: tuple["Note", ...] = ()
    """Each man's own roll, where a group rolled together."""
    score: str = ""
    """What the log's short row shows for a part, in place of the total of its dice."""
    aside: bool = False
    """Whether the log's short row leaves this part out, as it does a target's test among the shots."""
    traces: tuple[Trace, ...] = ()
    weight: Weight = "usual"
    moment: Moment | None = None
    headline: str = ""
    """A sentence or two on a turn of events that no player may miss."""


class Caption(NamedTuple):
    """The words of an announcement, or of what a group did together."""

    title: str
    detail: str
    result: str = ""
    notable: bool = False
    """Whether what a group did is worth a sentence in a battle report."""


@singledispatch
def note(event: Event, state: State[Any]) -> Note | None:
    """An event's entry in the log, if it has one."""
    return None


@singledispatch
def sentence(event: Event, state: State[Any]) -> str | None:
    """An event's sentence in a battle report. It is empty for a routine event, and None to use the note."""
    return None


@singledispatch
def headline(event: Event, state: State[Any]) -> str:
    """An event's headline, if it is a goal or another turn of events that no player may miss."""
    return ""


@singledispatch
def loss_of(man: Figure, state: State[Any]) -> str:
    """What a man's death means to his side, if it is worth a headline: "The Earps have lost their hero"."""
    return ""


@singledispatch
def topic(event: Event, state: State[Any]) -> str | None:
    """What a recurring event gives news of. A battle report does not repeat the last news of a topic."""
    return None


@singledispatch
def manner(attack: Attacked, state: State[Any]) -> str:
    """How a lone attack was made, for a battle report: "with his knife", or for a blast "dynamite strays"."""
    return ""


@singledispatch
def caption(event: Event, state: State[Any]) -> Caption:
    """The words for an announcement or a group's action, from its facts. Callers use `caption_of`."""
    raise NotImplementedError(f"{type(event).__name__} has no wording")


@singledispatch
def reason(outcome: Outcome, state: State[Any]) -> str:
    """Why a game ended, from its outcome's facts. Callers use `reason_of`."""
    raise NotImplementedError(f"{type(outcome).__name__} has no wording")


def caption_of(event: Announced | Together, state: State[Any]) -> Caption:
    """An event's caption. A save of release 0.1.0 holds the words in place of the facts."""
    if not event.detail:
        return caption(event, state)
    if isinstance(event, Together):
        return Caption(event.title, event.detail, event.result, event.notable)
    return Caption(event.headline, event.detail, event.result)


def reason_of(state: State[Any]) -> str:
    """Why a game ended, in a sentence or two. It is empty for a game that goes on."""
    return (state.outcome.reason or reason(state.outcome, state)) if state.outcome else ""


def verdict(state: State[Any]) -> str:
    """Who has won, in a few words."""
    if state.outcome is None:
        return f"Unfinished, in round {state.round}"
    return f"Victory to {state.side(state.outcome.winner).spoken}" if state.outcome.winner else "A draw"


def verdict_and_reason(state: State[Any]) -> str:
    return f"{verdict(state)}. {reason_of(state)}".rstrip()


def notes(entries: Iterable[KnownEntry]) -> Iterator[Note]:
    """The log of part of a seat's history."""
    before = None
    for _, _, events, view in entries:
        moment, before = Moment(before or view, events, view), view
        yield from filter(None, (placed_note(event, moment) for event in events))


def placed_note(event: Event, moment: Moment) -> Note | None:
    """The note of one of a moment's events, with its place on the table."""
    if not (found := note(event, moment.after)):
        return None
    traces = tuple(traces_of(event, moment.after)) or found.traces
    news = " ".join(filter(None, (headline(event, moment.after), *_leaders_fallen(event, moment))))
    weight: Weight = "major" if news else weight_of(event) if found.weight == "usual" else found.weight
    return found._replace(traces=traces, weight=weight, moment=moment if traces else None, headline=news)


def _leaders_fallen(event: Event, moment: Moment) -> Iterator[str]:
    """The headline for each leader who fell to one of a moment's events."""
    # A lone attack's wounds are the events that follow it.
    later = moment.events[moment.events.index(event) + 1 :] if isinstance(event, Attacked) else ()
    wounds = takewhile(lambda each: not isinstance(each, Attacked), later)
    for victor, victim in deaths(ungrouped([event, *wounds]), moment.after):
        if loss := loss_of(victim, moment.after):
            killer = "his own blast" if victor == victim else victor.spoken
            yield f"{victim.name} falls to {killer}. {loss}."


def figure_note(
    event: FigureEvent, state: State[Any], detail: str, dice: tuple[Die, ...] = (), result: str = ""
) -> Note:
    """A note under the name of the figure whom an event is about."""
    figure = state.figures[event.figure]
    return Note(figure.side, figure.name, detail, dice, result)


@note.register
def group_note(event: Together, state: State[Any]) -> Note:
    """A group's note, whose parts are the notes of those who rolled."""
    parts = tuple(part for each in event.events if (part := note(each, state)) and part.dice)
    # One roll needs no unfolding.
    dice, parts = (parts[0].dice, ()) if len(parts) == 1 else ((), parts)
    title, detail, result, _ = caption_of(event, state)
    return Note(event.side, title, detail, dice, result, parts)


@sentence.register
def _group_sentence(event: Together, state: State[Any]) -> str:
    title, detail, result, notable = caption_of(event, state)
    return f"{title} {lowered(detail)}: {result.lower()}." if notable else ""


@note.register
def _announced(event: Announced, state: State[Any]) -> Note:
    title, detail, result, _ = caption_of(event, state)
    return Note(event.side, title, detail, event.dice, result)


@note.register
def _moved(event: Moved, state: State[Any]) -> Note:
    return figure_note(event, state, f"Moves {length(event.path):.1f} cm")


@note.register
def _wounded(event: Wounded, state: State[Any]) -> Note | None:
    return figure_note(event, state, "Is out of the fight") if event.down and event.wounds > 1 else None


@note.register
def _round_began(event: RoundBegan, state: State[Any]) -> Note:
    return Note(None, f"Round {event.round}")


@note.register
def _ended(event: Ended, state: State[Any]) -> Note:
    return Note(None, "The end")


@caption.register
def _conceded(event: Conceded, state: State[Any]) -> Caption:
    detail = "Concede and leave the table" if event.game_goes_on else "Concede"
    return Caption(state.side(event.side).name, detail)


@reason.register
def _won_by_concession(outcome: WonByConcession, state: State[Any]) -> str:
    return f"{state.side(outcome.loser).name} concede."
