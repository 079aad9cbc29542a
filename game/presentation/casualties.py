"""Says who killed whom, and who was hurt, when a group fired or fought."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from game.rules.events import Attacked, Event, Wounded
from game.rules.state import Figure, State
from game.words import capital, listed

MOST_NAMED = 2
"""How many men who share a fate other than death are named. More are only counted."""


class Death(NamedTuple):
    """A man who was killed, and the man who killed him."""

    victor: Figure
    victim: Figure


def deaths(events: Iterable[Event], state: State[Any]) -> list[Death]:
    """The deaths among a group's events, in which each wound follows the attack that caused it."""
    victors: dict[int, int] = {}
    attack = None
    for event in events:
        if isinstance(event, Attacked):
            attack = event
        elif attack and isinstance(event, Wounded) and event.down:
            victors.setdefault(event.figure, attack.victor_over(event.figure))
    return [Death(state.figures[victor], state.figures[victim]) for victim, victor in victors.items()]


def kill_clauses(dead: Iterable[Death]) -> list[str]:
    return [f"{victor.spoken} kills {victim.spoken}" for victor, victim in dead]


def harm_clauses(events: Sequence[Event], state: State[Any]) -> list[str]:
    """A clause for each death among a group's events, and one for the wounded who live."""
    dead = deaths(events, state)
    hurt = dict.fromkeys(state.figures[event.figure] for event in events if isinstance(event, Wounded))
    living = [man for man in hurt if all(man.id != death.victim.id for death in dead)]
    return kill_clauses(dead) + shared_fate(living, "is wounded", "are wounded")


def shared_fate(men: Sequence[Figure], one: str, many: str) -> list[str]:
    """A clause such as "3 men are wounded", given its words for one man and for several. None for nobody."""
    if not men:
        return []
    who = listed([man.spoken for man in men]) if len(men) <= MOST_NAMED else f"{len(men)} men"
    return [f"{who} {many if men[1:] else one}"]


def as_sentence(clauses: Sequence[str]) -> str:
    """Clauses as one sentence, such as "A kills B, and C is wounded." It is empty if there are none."""
    return capital(f"{joined(clauses)}.") if clauses else ""


def joined(clauses: Sequence[str]) -> str:
    return ", and ".join(filter(None, (", ".join(clauses[:-1]), clauses[-1])))
