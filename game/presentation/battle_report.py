"""The battle report: a game told as a story, in Markdown."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby, takewhile
from typing import Any

from game.presentation import log
from game.presentation.house_rule_text import house_rule_lines
from game.presentation.log import Note
from game.presentation.side_results import SideResult, results_by_side
from game.rules.events import Announced, Attacked, Event, Exploded, Wounded, ungrouped
from game.rules.occupants import HUMAN, Occupant
from game.rules.scenario.options import value_text
from game.rules.seat import History, Seat
from game.rules.state import Side, State
from game.words import capital, counted, listed, lowered

LONGEST_ROSTER = 8
PARAGRAPH_SENTENCES = 4
"""After this many sentences, a new paragraph starts when another side acts."""
LONG_ODDS = 0.1
MARKUP = re.compile(r"[\\`*_\[~|]|<(?=\S)|&(?=#?\w+;)|^[-+=#>]", re.MULTILINE)
UNPRINTABLE = re.compile("[\0-\x1f\x7f-\x9f\ud800-\udfff]")
NUMBERED = re.compile(r"^(\d+)([.)] )", re.MULTILINE)


@dataclass
class Chapter:
    """The part of a battle report that tells one round, or a run of quiet rounds."""

    heading: str
    state: State[Any]
    """The state at the end of the chapter."""
    paragraphs: list[list[str]] = field(default_factory=list)
    side: str | None = None
    """The side that acted last."""
    hits: int = 0
    misses: int = 0
    fallen: int = 0

    def tell(self, side: str | None, sentence: str) -> None:
        if not self.paragraphs or (side != self.side and len(self.paragraphs[-1]) >= PARAGRAPH_SENTENCES):
            self.paragraphs.append([])
        self.paragraphs[-1].append(sentence)
        self.side = side

    def blocks(self) -> Iterator[str]:
        yield _heading(self.heading)
        closing = [self._misses()] if self.misses else []
        standing = Counter(figure.side for figure in self.state.standing)
        if self.fallen and not self.state.outcome:
            left = (f"{side.spoken} {standing[side.id]}" for side in self.state.sides if standing[side.id])
            closing.append(f"Still standing: {', '.join(left)}.")
        yield from (_escaped(" ".join(sentences)) for sentences in (*self.paragraphs, closing) if sentences)

    def _misses(self) -> str:
        if self.misses == 1:
            return f"{'Another' if self.hits else 'One'} attack does no harm."
        return f"No harm comes of {self.misses}{' other' * bool(self.hits)} attacks."


def battle_report(seat: Seat, score_text: Callable[[Any, str], str]) -> str:
    """What a seat knows of a game, as plain text that is also Markdown.

    Routine events are left out, and misses are only counted. `score_text` is the rule set's function.
    """
    view = seat.view
    seed = "" if seat.seed is None else f", with seed {seat.seed}"
    blocks = [
        _heading(seat.scenario.title, "="),
        _escaped(seat.scenario.briefing),
        _heading("Forces"),
        _bullets(_force_line(view, side, seat.occupants[side.id]) for side in view.sides),
        _heading("House rules") * bool(view.rulebook.house_rules),
        _bullets(house_rule_lines(view.rulebook, explained=True)),
        *(block for chapter in _quiet_rounds_joined(_chapters(seat.history)) for block in chapter.blocks()),
        _heading("Result"),
        _escaped(log.verdict_and_reason(view)),
        _bullets(
            _result_line(each, score_text(view, each.side.id)) for each in results_by_side(seat.history)
        ),
        f"Played in Bandolero{seed}.{_changed_options(seat)}",
    ]
    return "\n\n".join(filter(None, blocks))


def _force_line(view: State[Any], side: Side, occupant: Occupant) -> str:
    names = [figure.spoken for figure in view.figures if figure.side == side.id]
    roster = listed(names) if 0 < len(names) <= LONGEST_ROSTER else counted(len(names), "figure")
    if occupant.player == HUMAN:
        player = occupant.name
    else:
        player = f"the {occupant.player} bot" if side.is_player_side else ""
    return f"{side.name}, played by {player}: {roster}." if player else f"{side.name}: {roster}."


def _result_line(result: SideResult, score: str) -> str:
    scored = counted(result.hits, "hit") if result.hits else "no hits"
    dice = f" Their {counted(result.attacks, 'attack')} scored {scored}"
    hits = f"{dice}, where the odds promised {result.expected:.1f}." if result.attacks else ""
    score = f" {score.removesuffix('.')}." if score else ""
    return f"{result.side.name}: {result.fates}.{score}{hits}"


def _changed_options(seat: Seat) -> str:
    usual = seat.scenario.chosen({})
    return "".join(
        f" {option.label}: {value_text(option.value)}."
        for option in seat.scenario.choices(seat.options)
        if option.value != usual.get(option.key)
    )


def _chapters(history: History) -> Iterator[Chapter]:
    chapter = Chapter("The opening", history[0].view)
    news: dict[str, str] = {}
    for _, _, events, state in history.in_force():
        was, chapter.state = chapter.state, state
        for index, event in enumerate(events):
            if not (note := log.note(event, state)):
                continue
            if note.side is None:
                yield chapter
                chapter = Chapter(note.title, state)
            elif (sentence := log.sentence(event, state)) is not None:
                chapter.fallen += sum(isinstance(e, Wounded) and e.down for e in ungrouped([event]))
                if topic := log.topic(event, state):
                    sentence, news[topic] = sentence * (news.get(topic) != sentence), sentence
                if sentence:
                    chapter.tell(note.side, sentence)
            elif isinstance(event, Attacked):
                after = takewhile(lambda later: not isinstance(later, Attacked), events[index + 1 :])
                wounded = [later for later in after if isinstance(later, Wounded)]
                chapter.hits += bool(wounded)
                chapter.fallen += sum(wound.down for wound in wounded)
                if wounded or isinstance(event, Exploded):
                    sentence = _attack_sentence(event, wounded, state)
                    chapter.tell(note.side, sentence + _wiped_out(was, state))
                    was = state
                else:
                    chapter.misses += 1
            elif sentence := _event_sentence(event, note, state):
                chapter.tell(note.side, sentence)
    yield chapter


def _quiet_rounds_joined(chapters: Iterator[Chapter]) -> Iterator[Chapter]:
    for eventful, group in groupby(chapters, lambda chapter: bool(chapter.paragraphs)):
        run = [chapter for chapter in group if chapter.paragraphs or chapter.misses]
        if eventful or len(run) < 2:
            yield from run
        else:
            heading = f"{run[0].heading} to {lowered(run[-1].heading)}"
            yield Chapter(heading, run[-1].state, misses=sum(chapter.misses for chapter in run))


def _attack_sentence(attack: Attacked, wounded: list[Wounded], state: State[Any]) -> str:
    is_blast = isinstance(attack, Exploded)
    verbs = {
        True: "fells" if is_blast else "shoots down" if attack.ranged else "strikes down",
        False: "wounds",
    }
    fates = {wound.figure: wound.down for wound in wounded}
    men = {verb: [state.figures[n].spoken for n in fates if fates[n] == down] for down, verb in verbs.items()}
    harm = [f"{verb} {listed(names)}" for verb, names in men.items() if names]
    who, how = state.figures[attack.figure].spoken, log.manner(attack, state)
    if is_blast:
        return capital(f"{who}'s {how or 'charge goes off'}; it {', and '.join(harm) or 'harms nobody'}.")
    opening = "against long odds, " * (attack.expected <= LONG_ODDS)
    return capital(f"{opening}{who} {' and '.join(harm)} {how}".rstrip() + ".")


def _wiped_out(was: State[Any], now: State[Any]) -> str:
    left = {figure.side for figure in now.figures if figure.is_in_game}
    lost = {figure.side for figure in was.standing} - left
    sides = (side for side in now.sides if side.id in lost and side.is_player_side)
    return "".join(f" That is the last of {side.spoken}." for side in sides)


def _event_sentence(event: Event, note: Note, state: State[Any]) -> str | None:
    """A sentence for anything but an attack, unless it is routine."""
    result = f": {lowered(note.result)}" if note.result else ""
    if not isinstance(event, Announced):
        notable = note.dice or event.tallies()
        return f"{note.title} {lowered(note.detail)}{result}." if notable else None
    if note.title != state.side(event.side).name:
        starts_with_a_name = note.detail.startswith(tuple(figure.name for figure in state.figures))
        detail = note.detail if starts_with_a_name else lowered(note.detail)
        return f"{note.title}." if note.dice else f"{note.title}: {detail}."
    # Under a side's own name, a roll is its usual one for the turn.
    return None if note.dice else f"{note.title} {lowered(note.detail)}."


def _heading(words: str, rule: str = "-") -> str:
    line = _escaped(" ".join(words.split()))
    return f"{line}\n{rule * len(line)}"


def _bullets(items: Iterable[str]) -> str:
    return "\n".join(f"- {_escaped(' '.join(item.split()))}" for item in items)


def _escaped(text: str) -> str:
    """Text in which nothing that a user wrote is read as Markdown or HTML. Ordinary prose is unchanged."""
    unindented = "\n".join(UNPRINTABLE.sub(" ", line).strip() for line in text.splitlines())
    return NUMBERED.sub(r"\1\\\2", MARKUP.sub(r"\\\g<0>", unindented))
