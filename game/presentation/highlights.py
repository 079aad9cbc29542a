"""What a finished game is remembered for: who fell to whom, the best shot, and how the sides dwindled."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from game.presentation import log
from game.presentation.log import Note
from game.rules.events import Attacked, Exploded, Wounded, singly
from game.rules.seat import History
from game.rules.state import Figure, State


class Deed(NamedTuple):
    round: int
    attack: Attacked
    note: Note
    wounds: list[Wounded]


class Fall(NamedTuple):
    round: int
    victim: Figure


class Tally(NamedTuple):
    victor: Figure
    falls: list[Fall]

    @property
    def foes(self) -> int:
        """Dynamite fells friends too, which is no credit."""
        return sum(fall.victim.side != self.victor.side for fall in self.falls)


def deeds(history: History) -> list[Deed]:
    """Every attack, with the wounds that came of it."""
    found: list[Deed] = []
    round_ = history[0].view.round
    for entry in history:
        began = len(found)
        for event in singly(entry.events):
            if isinstance(event, Attacked) and (note := log.note(event, entry.view)):
                found.append(Deed(round_, event, note, []))
            elif isinstance(event, Wounded) and len(found) > began:
                found[-1].wounds.append(event)
        round_ = entry.view.round
    return found


def tallies(history: History, done: list[Deed]) -> list[Tally]:
    """Each man who felled anyone, the deadliest first."""
    figures = history[-1].view.figures
    falls: dict[int, list[Fall]] = {}
    for round_, attack, _, wounds in done:
        for victim in (wound.figure for wound in wounds if wound.down):
            # A man who starts a fight may lose it.
            victor = attack.targets[0] if victim == attack.figure and not attack.ranged else attack.figure
            falls.setdefault(victor, []).append(Fall(round_, figures[victim]))
    found = (Tally(figures[victor], fallen) for victor, fallen in falls.items())
    return sorted(found, key=lambda tally: -tally.foes)


def best_shot(done: list[Deed]) -> Deed | None:
    """The hit at the longest odds."""
    hits = (deed for deed in _aimed(done) if deed.attack.ranged and deed.wounds)
    return min(hits, key=lambda deed: (deed.attack.expected, -len(deed.wounds)), default=None)


def worst_miss(done: list[Deed]) -> Deed | None:
    """The likeliest attack that came to nothing."""
    misses = (deed for deed in _aimed(done) if not deed.attack.hits)
    return max(misses, key=lambda deed: deed.attack.expected, default=None)


def strengths(history: History) -> list[Counter[str]]:
    """Each side's men still in the game: as they were set out, and as each ended."""
    begun = next((entry.view for entry in history if entry.view.round), history[-1].view)
    starts = {entry.view.round: entry.view for entry in reversed(history) if entry.view.round > 1}
    # Men may fall before the first round begins.
    ends = (_count(state, "standing", "waiting") for state in (*reversed(starts.values()), history[-1].view))
    return [_count(begun, "standing", "waiting", "down"), *ends]


def _count(state: State[Any], *statuses: str) -> Counter[str]:
    return Counter(figure.side for figure in state.figures if figure.status in statuses)


def _aimed(done: list[Deed]) -> Iterator[Deed]:
    """A blast's odds are those of where it fell, which was no marksmanship."""
    return (deed for deed in done if not isinstance(deed.attack, Exploded))
