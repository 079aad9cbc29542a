"""The highlights of a finished game: who downed whom, the best shot, and each side's strength by round."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from game.presentation import log
from game.presentation.log import Note
from game.rules.events import Attacked, Exploded, Wounded, ungrouped
from game.rules.seat import History
from game.rules.state import Figure, State


class ResolvedAttack(NamedTuple):
    """One attack, with its log entry and the wounds that it caused."""

    round: int
    attack: Attacked
    note: Note
    wounds: list[Wounded]


class Downed(NamedTuple):
    """A figure who went down, and the round in which he did."""

    round: int
    victim: Figure


class KillList(NamedTuple):
    """A figure, and all those whom he downed."""

    victor: Figure
    falls: list[Downed]

    @property
    def enemies_downed(self) -> int:
        """How many of the victims were enemies. Dynamite downs friends too."""
        return sum(fall.victim.side != self.victor.side for fall in self.falls)


def resolved_attacks(history: History) -> list[ResolvedAttack]:
    """Every attack, with the wounds that came of it."""
    found: list[ResolvedAttack] = []
    round_ = history[0].view.round
    for entry in history.in_force():
        began = len(found)
        for event in ungrouped(entry.events):
            if isinstance(event, Attacked) and (note := log.note(event, entry.view)):
                found.append(ResolvedAttack(round_, event, note, []))
            elif isinstance(event, Wounded) and len(found) > began:
                found[-1].wounds.append(event)
        round_ = entry.view.round
    return found


def kill_lists(history: History, attacks: list[ResolvedAttack]) -> list[KillList]:
    """Each figure who downed anyone, the deadliest first."""
    figures = history[-1].view.figures
    falls: dict[int, list[Downed]] = {}
    for round_, attack, _, wounds in attacks:
        for victim in (wound.figure for wound in wounds if wound.down):
            falls.setdefault(attack.victor_over(victim), []).append(Downed(round_, figures[victim]))
    found = (KillList(figures[victor], fallen) for victor, fallen in falls.items())
    return sorted(found, key=lambda tally: -tally.enemies_downed)


def best_shot(attacks: list[ResolvedAttack]) -> ResolvedAttack | None:
    """The hit at the longest odds."""
    hits = (resolved for resolved in _aimed(attacks) if resolved.attack.ranged and resolved.wounds)
    return min(hits, key=lambda resolved: (resolved.attack.expected, -len(resolved.wounds)), default=None)


def worst_miss(attacks: list[ResolvedAttack]) -> ResolvedAttack | None:
    """The likeliest attack that came to nothing."""
    misses = (resolved for resolved in _aimed(attacks) if not resolved.attack.hits)
    return max(misses, key=lambda resolved: resolved.attack.expected, default=None)


def strengths(history: History) -> list[Counter[str]]:
    """How many men each side had in the game at the start, and at the end of each round."""
    begun = next((entry.view for entry in history if entry.view.round), history[-1].view)
    starts = {entry.view.round: entry.view for entry in reversed(history.in_force()) if entry.view.round > 1}
    # Men may fall before the first round begins.
    ends = (_count(state, "standing", "waiting") for state in (*reversed(starts.values()), history[-1].view))
    return [_count(begun, "standing", "waiting", "down"), *ends]


def _count(state: State[Any], *statuses: str) -> Counter[str]:
    return Counter(figure.side for figure in state.figures if figure.status in statuses)


def _aimed(attacks: list[ResolvedAttack]) -> Iterator[ResolvedAttack]:
    """The attacks other than blasts, whose odds depend on where they happened to land."""
    return (resolved for resolved in attacks if not isinstance(resolved.attack, Exploded))
