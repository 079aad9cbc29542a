"""The match, which is the one mutable object of a game."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from operator import attrgetter
from typing import Any

from game.errors import Refusal
from game.records import agrees
from game.rules.dice import Dice, derive
from game.rules.engine import Command, Play, advance, why_not
from game.rules.events import Event
from game.rules.occupants import Occupant
from game.rules.scenario.model import Scenario
from game.rules.state import State


@dataclass(frozen=True)
class Entry:
    """A command, and what came of it. The first entry of a record is the set-up, which has no command."""

    seat: str | None
    command: Command | None
    events: tuple[Event, ...]
    state: State[Any]
    rolled: Mapping[str, int]
    """How many dice each stream has given so far."""

    def agrees_with(self, replayed: "Entry") -> bool:
        """Whether playing the command again gave what this entry records."""
        return all(agrees(value, vars(replayed)[name]) for name, value in vars(self).items())


class Match:
    """A game in progress: its state, its dice, and the record of every command."""

    def __init__(
        self,
        scenario: Scenario,
        settings: Mapping[str, object],
        seed: int,
        seats: Mapping[str, Occupant] | None = None,
        entries: list[Entry] | None = None,
    ):
        """Starts a game, or resumes one from its record. Sides without a seat go to the scripted bot."""
        scenario = scenario.with_rulebook(entries[0].state.rulebook) if entries else scenario
        self.scenario, self.seed = scenario, seed
        self.revision = scenario.revision
        """The revision of the rules under which the game began."""
        self.options = scenario.resumed(settings, entries[0].state) if entries else scenario.chosen(settings)
        if not entries:
            dice = Dice(seed)
            entries = [self._finish(Play(scenario.start(self.options, dice), dice), None, None)]
        self.entries = entries
        self.seats = {side.id: (seats or {}).get(side.id, Occupant("scripted")) for side in self.state.sides}
        self._undone: list[Entry] = []
        self._decision_counts = Counter(entry.seat for entry in entries)
        self._round_starts: dict[int, int] = {}

    @property
    def state(self) -> State[Any]:
        return self.entries[-1].state

    @property
    def deciding(self) -> str | None:
        """The side that must decide; None once the game is over."""
        return self.entries[-1].state.deciding

    def first_of_round(self, number: int) -> Entry | None:
        """The entry that led to the first decision of a round, or None if that round has not begun."""
        if number > self.state.round:
            return None
        # No undo goes back past the start of a round, so its place in the record is fixed.
        if number not in self._round_starts:
            self._round_starts[number] = bisect_left(self.entries, number, key=attrgetter("state.round"))
        return self.entries[self._round_starts[number]]

    def bot_seed(self) -> int:
        """A seed for the next decision. A bot cannot read the dice from it."""
        side = self.deciding
        return derive(self.seed, "bot", side, self._decision_counts[side])

    def bot_lot(self) -> int:
        """A number that is the deciding side's own, and the same all through the game."""
        return _lot(self.seed, self.deciding)

    def submit(self, side: str | None, command: Command) -> tuple[Event, ...]:
        """Carries out a side's command, or raises a Refusal. Anything raised leaves the match as it was."""
        state, rolled = self.state, self.entries[-1].rolled
        if not state.outcome and side != command.giver(state):
            raise Refusal("That order is not yours to give now.")
        # Checked against what the side knows, or a refusal could give a secret away.
        if refusal := why_not(state.view(side), command):
            raise refusal
        play = Play(state, Dice(self.seed, rolled))
        command.resolve(play)
        self._append(self._finish(play, state.deciding, command))
        self._undone.clear()
        return self.entries[-1].events

    def why_no_undo(self) -> str | None:
        last = self.entries[-1]
        if last.command is None:
            return "Nothing has been done yet."
        if last.state.outcome:
            return "The game is over."
        before = self.entries[-2]
        if last.rolled != before.rolled:
            return "Dice have been rolled, and what they show stands."
        if any(
            was.hidden and not now.hidden
            for was, now in zip(before.state.figures, last.state.figures, strict=False)
        ):
            return "A hidden figure has been revealed."
        if last.seat != self.deciding or last.state.round != before.state.round:
            return "The turn has passed."
        return None

    def why_no_redo(self) -> str | None:
        return None if self._undone else "Nothing has been undone."

    def undo(self) -> None:
        if reason := self.why_no_undo():
            raise Refusal(reason)
        self._undone.append(self.entries.pop())
        self._decision_counts[self._undone[-1].seat] -= 1

    def redo(self) -> None:
        if reason := self.why_no_redo():
            raise Refusal(reason)
        self._append(self._undone.pop())

    def up_to(self, entry: int) -> "Match":
        """A separate game that stands where this one stood after an entry, with the same dice to come."""
        branch = Match(self.scenario, self.options, self.seed, self.seats, self.entries[: entry + 1])
        branch.revision = self.revision
        return branch

    def first_difference(self) -> str | None:
        """Plays the record's commands again from its seed, and says where a result first differs."""
        replay = Match(self.scenario, self.options, self.seed)
        for number, entry in enumerate(self.entries):
            where = f"command {number}, in round {replay.state.round}" if number else "the set-up"
            try:
                if entry.command:
                    replay.submit(entry.command.giver(replay.state), entry.command)
            except Refusal as refusal:
                return f"{where} is refused: {refusal.reason}"
            if not entry.agrees_with(replay.entries[-1]):
                return f"{where} has another result"
        return None

    def _append(self, entry: Entry) -> None:
        self.entries.append(entry)
        self._decision_counts[entry.seat] += 1

    def _finish(self, play: Play[Any], seat: str | None, command: Command | None) -> Entry:
        advance(play, self.scenario.settle)
        return Entry(seat, command, tuple(play.events), play.state, play.dice.counts)


@lru_cache(maxsize=16)
def _lot(seed: int, side: str | None) -> int:
    return derive(seed, "lot", side)
