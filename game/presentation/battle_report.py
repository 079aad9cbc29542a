"""The battle report: a game told as a story, in Markdown."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby, takewhile
from typing import Any

from game.presentation import log
from game.presentation.log import Note
from game.presentation.side_results import Luck, luck
from game.rules.events import Announced, Attacked, Event, Exploded, Wounded, singly
from game.rules.occupants import HUMAN, Occupant
from game.rules.seat import History, Seat
from game.rules.state import Side, State
from game.words import counted, listed, lowered

LONGEST_ROSTER = 8
PARAGRAPH = 4
"""After this many sentences, a new paragraph starts when another side acts."""
LONG_ODDS = 0.1
MARKUP = re.compile(r"[\\`*_\[~|]|<(?=\S)|&(?=#?\w+;)|^[-+=#>]", re.MULTILINE)
UNPRINTABLE = re.compile("[\0-\x1f\x7f-\x9f\ud800-\udfff]")
NUMBERED = re.compile(r"^(\d+)([.)] )", re.MULTILINE)


def played_by(occupant: Occupant) -> str:
    return occupant.name or "a player" if occupant.player == HUMAN else f"the {occupant.player} bot"


@dataclass
class Chapter:
    heading: str
    state: State[Any]
    """At its end."""
    paragraphs: list[list[str]] = field(default_factory=list)
    side: str | None = None
    """Who acted last."""
    hits: int = 0
    misses: int = 0
    fallen: int = 0

    def tell(self, side: str | None, sentence: str) -> None:
        if not self.paragraphs or (side != self.side and len(self.paragraphs[-1]) >= PARAGRAPH):
            self.paragraphs.append([])
        self.paragraphs[-1].append(sentence)
        self.side = side

    def blocks(self) -> Iterator[str]:
        yield _heading(self.heading)
        missed = counted(self.misses, "other attack" if self.hits else "attack")
        closing = [f"{missed} {'does' if self.misses == 1 else 'do'} no harm."] * bool(self.misses)
        standing = Counter(figure.side for figure in self.state.standing)
        if self.fallen and not self.state.outcome:
            left = (f"{side.spoken} {standing[side.id]}" for side in self.state.sides if standing[side.id])
            closing.append(f"Still standing: {', '.join(left)}.")
        yield from (_escaped(" ".join(sentences)) for sentences in (*self.paragraphs, closing) if sentences)


def battle_report(seat: Seat, reckoning: Callable[[Any, str], str]) -> str:
    """What a seat knows of a game, as plain text that is Markdown too. `reckoning` is the rule set's.

    Routine is left out and misses are counted; the rest is the story.
    """
    view = seat.view
    blocks = [
        _heading(seat.scenario.title, "="),
        _escaped(seat.scenario.briefing),
        _heading("Forces"),
        _bullets(_force(view, side, seat.occupants[side.id]) for side in view.sides),
        *(block for chapter in _lulls_joined(_chapters(seat.history)) for block in chapter.blocks()),
        _heading("Result"),
        _escaped(log.verdict_and_reason(view)),
        _bullets(_fortunes(fared, reckoning(view, fared.side.id)) for fared in luck(seat.history)),
        f"Played in Bandolero{f', with seed {seat.seed}' * (seat.seed is not None)}.{_changed_options(seat)}",
    ]
    return "\n\n".join(filter(None, blocks))


def _force(view: State[Any], side: Side, occupant: Occupant) -> str:
    names = [figure.name for figure in view.figures if figure.side == side.id]
    roster = listed(names) if 0 < len(names) <= LONGEST_ROSTER else counted(len(names), "figure")
    worth_naming = occupant.name if occupant.player == HUMAN else side.colour >= 0
    return f"{side.name}{f', played by {played_by(occupant)}' * bool(worth_naming)}: {roster}."


def _fortunes(fared: Luck, reckoning: str) -> str:
    dice = f" {counted(fared.hits, 'hit')} from {counted(fared.attacks, 'attack')}"
    promise = f"{dice}, where the odds promised {fared.expected:.1f}." * bool(fared.attacks)
    score = f" {reckoning.removesuffix('.')}." * bool(reckoning)
    return f"{fared.side.name}: {fared.fates}.{score}{promise}"


def _changed_options(seat: Seat) -> str:
    usual = seat.scenario.chosen({})
    return "".join(
        f" {option.label}: {('no', 'yes')[option.value] if isinstance(option.value, bool) else option.value}."
        for option in seat.scenario.choices(seat.options)
        if option.value != usual.get(option.key)
    )


def _chapters(history: History) -> Iterator[Chapter]:
    chapter = Chapter("The opening", history[0].view)
    for _, _, events, state in history:
        was, chapter.state = chapter.state, state
        for index, event in enumerate(events):
            if not (note := log.note(event, state)):
                continue
            if note.side is None:
                yield chapter
                chapter = Chapter(note.title, state)
            elif (sentence := log.sentence(event, state)) is not None:
                chapter.fallen += sum(isinstance(e, Wounded) and e.down for e in singly([event]))
                if sentence:
                    chapter.tell(note.side, sentence)
            elif isinstance(event, Attacked):
                after = takewhile(lambda later: not isinstance(later, Attacked), events[index + 1 :])
                wounded = [later for later in after if isinstance(later, Wounded)]
                chapter.hits += bool(wounded)
                chapter.fallen += sum(wound.down for wound in wounded)
                if wounded or isinstance(event, Exploded):
                    chapter.tell(note.side, _attack(event, note, wounded, state) + _wiped_out(was, state))
                    was = state
                else:
                    chapter.misses += 1
            elif sentence := _news(event, note, state):
                chapter.tell(note.side, sentence)
    yield chapter


def _lulls_joined(chapters: Iterator[Chapter]) -> Iterator[Chapter]:
    for eventful, group in groupby(chapters, lambda chapter: bool(chapter.paragraphs)):
        run = [chapter for chapter in group if chapter.paragraphs or chapter.misses]
        if eventful or len(run) < 2:
            yield from run
        else:
            heading = f"{run[0].heading} to {_lowered(run[-1].heading)}"
            yield Chapter(heading, run[-1].state, misses=sum(chapter.misses for chapter in run))


def _attack(attack: Attacked, note: Note, wounded: list[Wounded], state: State[Any]) -> str:
    fates = {state.figures[wound.figure].name: wound.down for wound in wounded}
    fallen, hurt = ([name for name, down in fates.items() if down == fell] for fell in (True, False))
    if isinstance(attack, Exploded):
        harm = [f"{verb} {listed(men)}" for verb, men in (("fells", fallen), ("wounds", hurt)) if men]
        landing = re.split(r" \(| and catches ", note.detail)[0]
        return f"{note.title}'s {_lowered(landing)}; it {', and '.join(harm) or 'harms nobody'}."
    if not attack.ranged:
        return f"{note.title} {_lowered(note.detail)}, and {'strikes him down' if fallen else 'wounds him'}."
    harm = [f"{verb} {listed(men)}" for verb, men in (("shoots down", fallen), ("wounds", hurt)) if men]
    # The log's line names the targets and their fates, and so does this sentence.
    whom = " and ".join(state.figures[target].name for target in dict.fromkeys(attack.targets))
    how = re.sub(f",? at {re.escape(whom)}", "", note.detail.partition("; needs ")[0])
    return (
        f"{'Against long odds, ' * (attack.expected <= LONG_ODDS)}{note.title} {' and '.join(harm)} ({how})."
    )


def _wiped_out(was: State[Any], now: State[Any]) -> str:
    left = {figure.side for figure in now.figures if figure.status in ("standing", "waiting")}
    lost = {figure.side for figure in was.standing} - left
    return "".join(f" That is the last of {s.spoken}." for s in now.sides if s.id in lost and s.colour >= 0)


def _news(event: Event, note: Note, state: State[Any]) -> str | None:
    """A sentence for anything but an attack, unless it is routine."""
    result = _lowered(note.result)
    if not isinstance(event, Announced):
        notable = note.dice or event.tallies()
        return f"{note.title} {_lowered(note.detail)}{f': {result}' * bool(result)}." if notable else None
    if note.title != state.side(event.side).name:
        return f"{note.title}." if note.dice else f"{note.title}: {_lowered(note.detail, state)}."
    # Under a side's own name, a roll is its usual one for the turn.
    return None if note.dice else f"{note.title} {_lowered(note.detail)}."


def _lowered(words: str, state: State[Any] | None = None) -> str:
    """Fit to go on a sentence, unless it starts with a figure's name."""
    named = state and words.startswith(tuple(figure.name for figure in state.figures))
    return words if named else lowered(words)


def _heading(words: str, rule: str = "-") -> str:
    line = _escaped(" ".join(words.split()))
    return f"{line}\n{rule * len(line)}"


def _bullets(items: Iterable[str]) -> str:
    return "\n".join(f"- {_escaped(' '.join(item.split()))}" for item in items)


def _escaped(text: str) -> str:
    """Text in which nothing that a user wrote is read as Markdown or HTML. Ordinary prose is unchanged."""
    unindented = "\n".join(UNPRINTABLE.sub(" ", line).strip() for line in text.splitlines())
    return NUMBERED.sub(r"\1\\\2", MARKUP.sub(r"\\\g<0>", unindented))
