"""A game told in words: its log, each side's luck, and the battle report."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from game.match import HUMAN, Match
from game.rules.core.events import Attacked, Die, Moved, Note, Wounded
from game.rules.core.state import Side


class Luck(NamedTuple):
    side: Side
    attacks: int
    hits: int
    expected: float
    standing: int
    lost: int


def notes(match: Match, seat: str | None) -> Iterator[Note]:
    """Everything in the log that a seat may know of."""
    for entry in match.entries:
        for event in entry.events:
            if (match.state.outcome or event.known_to(seat)) and (note := event.note(entry.state)):
                yield note


def luck(match: Match) -> list[Luck]:
    """Each side's hits, beside what the odds promised."""
    state = match.state.view(None)
    attacks = [event for entry in match.entries for event in entry.events if isinstance(event, Attacked)]
    found = []
    for side in state.sides:
        own = [attack for attack in attacks if state.figures[attack.figure].side == side.id]
        fates = Counter(figure.status for figure in state.figures if figure.side == side.id)
        hits, expected = sum(attack.hits for attack in own), sum(attack.expected for attack in own)
        found.append(Luck(side, len(own), hits, expected, fates["standing"], fates["down"]))
    return found


def verdict(match: Match) -> str:
    outcome = match.state.outcome
    if outcome is None:
        return f"Unfinished, in round {match.state.round}"
    return f"Victory to {match.state.side(outcome.winner).spoken}" if outcome.winner else "A draw"


def played_by(match: Match, side: str) -> str:
    seat = match.seats[side]
    return seat.name or "a player" if seat.player == HUMAN else f"the {seat.player} bot"


def battle_report(match: Match) -> str:
    """Plain text. Moves and misses are summed up, so that what is left is the story."""
    scenario, state = match.scenario, match.state
    lines = [scenario.title, "=" * len(scenario.title), "", scenario.briefing, "", "Forces", "------"]
    for side in state.sides:
        names = [figure.name for figure in state.figures if figure.side == side.id]
        roster = ", ".join(names) if len(names) <= 8 else f"{len(names)} figures"
        lines.append(f"{side.name}, played by {played_by(match, side.id)}: {roster}.")
    for heading, told, misses in _chapters(match):
        if told or misses:
            lines += ["", heading, "-" * len(heading), *told]
            lines += [f"{misses} {'other ' * bool(told)}attack{'s' * (misses > 1)} did no harm."] * bool(
                misses
            )
    lines += [
        "",
        "Result",
        "------",
        f"{verdict(match)}. {state.outcome.reason if state.outcome else ''}".strip(),
    ]
    for side, attacks, hits, expected, standing, lost in luck(match):
        lines.append(
            f"{side.name}: {standing} standing, {lost} down; "
            f"hit {hits} times in {attacks} attacks, where the odds promised {expected:.1f}."
        )
    options = ", ".join(f"{key}={str(value).lower()}" for key, value in match.options.items())
    return "\n".join([*lines, "", f"Played in Bandolero. Seed {match.seed}; {options}."])


def _chapters(match: Match) -> Iterator[tuple[str, list[str], int]]:
    heading, told, misses = "The opening", list[str](), 0
    for entry in match.entries:
        for event in entry.events:
            note = event.note(entry.state)
            if not (match.state.outcome or event.known_to(None)):
                continue
            if isinstance(event, Wounded):
                if event.down and told:
                    told[-1] += f" {entry.state.figures[event.figure].name} falls."
            elif isinstance(event, Attacked) and not event.hits:
                misses += 1
            elif note and note.side is None:
                yield heading, told, misses
                heading, told, misses = note.title, [], 0
            elif note and type(event) is not Moved:
                told.append(_sentence(note))
    yield heading, told, misses


def _sentence(note: Note) -> str:
    dice = ", ".join(map(_die, note.dice))
    result = f": {note.result.lower()}" * bool(note.result)
    return f"{note.title}. {note.detail}{f' ({dice})' * bool(dice)}{result}."


def _die(die: Die) -> str:
    if die.tone == "arrow":
        return "an arrow" if die.face else "on target"
    return f"{die.face} on a D{die.sides}"
