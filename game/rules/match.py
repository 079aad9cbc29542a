"""The match, which is the one mutable object of a game."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from itertools import starmap
from typing import Any

from game.errors import Refusal
from game.rules.corrections import TakeBack
from game.rules.dice import Dice, Faces, derive
from game.rules.engine import Command, Play, advance, why_not
from game.rules.events import Event
from game.rules.occupants import Occupant
from game.rules.real_dice import Answer, DiceWanted, Pending, Ready, RealDice, ReplayedDice, WantedRoll
from game.rules.record import Entry, last_roll, reveals
from game.rules.rulings import drop_spent_rulings
from game.rules.scenario.model import Scenario
from game.rules.state import State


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
        self.seats = dict(seats or {})
        self.entries = entries = entries or [self._set_up(waits=False)]
        self.seats = {side.id: self.seats.get(side.id, Occupant("scripted")) for side in self.state.sides}
        self.pending: Pending | None = None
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
        # Only a roll that is taken back or typed again can move the start of a round.
        if number not in self._round_starts:
            earlier = (
                at for at in reversed(range(len(self.entries))) if self.entries[at].state.round < number
            )
            self._round_starts[number] = next(earlier, -1) + 1
        return self.entries[self._round_starts[number]]

    def bot_seed(self) -> int:
        """A seed for the next decision. A bot cannot read the dice from it."""
        side = self.deciding
        return derive(self.seed, "bot", side, self._decision_counts[side])

    def bot_lot(self) -> int:
        """A number that is the deciding side's own, and the same all through the game."""
        return _lot(self.seed, self.deciding)

    def submit(self, side: str | None, command: Command) -> tuple[Event, ...]:
        """Carries out a seat's command, or raises a Refusal. Anything raised leaves the match as it was.

        A command that needs real dice gives no events yet, and is `pending` until it has them.
        """
        self.check(side, command)
        if not any(seat.has_real_dice for seat in self.seats.values()):
            return self._record(self._outcome_of(command, Dice(self.seed, self.entries[-1].rolled)))
        self.pending = Pending(command)
        return self.go_on()

    def rolls_wanted(self) -> list[WantedRoll]:
        """The rolls of the pending command that have their faces, and then the next ones that lack them."""
        return self._try(self.pending)[1].rolls if self.pending else []

    def answer(self, faces: Mapping[str, Faces]) -> None:
        """Gives wanted rolls their faces, by key. One that is given none is left to the program."""
        wanted = {roll.key: roll for roll in self.rolls_wanted()}
        if not self.pending or faces.keys() - wanted.keys():
            raise Refusal("That roll is not wanted now.")
        for key, each in faces.items():
            wanted[key].check(each)
        others = (each for each in self.pending.answers if each.key not in faces)
        self.pending = Pending(self.pending.command, (*others, *starmap(Answer, faces.items())))

    def go_on(self) -> tuple[Event, ...]:
        """Carries out the pending command if it has all its dice, and returns its events."""
        assert self.pending
        pending, self.pending = self.pending, None
        if entry := self._try(pending)[0]:
            return self._record(entry)
        self.pending = pending
        return ()

    def why_no_retyping(self) -> str | None:
        """Why the faces of the last roll cannot be typed again."""
        has_any = any(seat.has_real_dice for seat in self.seats.values())
        if not (has_any and (at := last_roll(self.entries)) and self.entries[at].typed):
            return "The last roll was not made with real dice."
        later = self.entries[at + 1 :]
        if any(isinstance(entry.command, TakeBack) for entry in later):
            return "The game master has taken a roll back since."
        if reveals(self.entries[at - 1].state, self.state):
            return "A hidden figure has been revealed."
        return None

    def retype(self) -> None:
        """Makes the command of the last roll pending again, with its faces, and drops what followed it."""
        if reason := self.why_no_retyping():
            raise Refusal(reason)
        at = last_roll(self.entries)
        entry, before = self.entries[at], self.entries[at - 1]
        assert entry.command
        self._decision_counts.subtract(each.seat for each in self.entries[at:])
        del self.entries[at:]
        self._undone.clear()
        self._round_starts.clear()
        dice = RealDice(self.seed, before.rolled, (), typed=entry.typed)
        self._outcome_of(entry.command, dice)
        self.pending = Pending(entry.command, tuple(Answer(roll.key, roll.faces) for roll in dice.rolls))

    def why_no_undo(self, side: str | None) -> str | None:
        """Why a seat cannot undo the last command."""
        last = self.entries[-1]
        if last.command is None:
            return "Nothing has been done yet."
        if self.pending:
            return "The dice have yet to be rolled."
        if last.state.outcome:
            return "The game is over."
        before = self.entries[-2]
        if last.rolled != before.rolled:
            return "Dice have been rolled, and what they show stands."
        if reveals(before.state, last.state):
            return "A hidden figure has been revealed."
        if last.seat != self.deciding or last.state.round != before.state.round:
            return "The turn has passed."
        return None if last.giver == side else "The last order was not yours."

    def why_no_redo(self, side: str | None) -> str | None:
        is_his = self._undone and not self.pending and self._undone[-1].giver == side
        return None if is_his else "Nothing has been undone."

    def undo(self, side: str | None) -> None:
        if reason := self.why_no_undo(side):
            raise Refusal(reason)
        self._undone.append(self._pop())

    def redo(self, side: str | None) -> None:
        if reason := self.why_no_redo(side):
            raise Refusal(reason)
        self._append(self._undone.pop())

    def up_to(self, entry: int) -> "Match":
        """A separate game that stands where this one stood after an entry, with the same dice to come."""
        branch = Match(self.scenario, self.options, self.seed, self.seats, self.entries[: entry + 1])
        branch.revision = self.revision
        branch.pending = self.pending if entry == len(self.entries) - 1 else None
        return branch

    def first_difference(self) -> str | None:
        """Plays the record's commands again from its seed, and says where a result first differs."""
        replay = Match(self.scenario, self.options, self.seed)
        if isinstance(self.entries[0].state.decision, Ready):
            replay.entries = [replay._set_up(waits=True)]
        for number, entry in enumerate(self.entries):
            where = f"command {number}, in round {replay.state.round}" if number else "the set-up"
            try:
                if entry.command:
                    replay.check(entry.giver, entry.command)
                    dice = ReplayedDice(self.seed, replay.entries[-1].rolled, entry.typed)
                    replay._record(replay._outcome_of(entry.command, dice))
            except Refusal as refusal:
                return f"{where} is refused: {refusal.reason}"
            if not entry.agrees_with(replay.entries[-1]):
                return f"{where} has another result"
        return None

    def check(self, side: str | None, command: Command) -> None:
        """Raises a Refusal unless a seat may give a command now."""
        state, is_taking_back = self.state, isinstance(command, TakeBack)
        if self.pending:
            raise Refusal("The dice have yet to be rolled.")
        if (is_taking_back or not state.outcome) and side != command.giver(state.deciding):
            raise Refusal("That order is not yours to give now.")
        if is_taking_back and not last_roll(self.entries):
            raise Refusal("Nothing has been rolled that can be taken back.")
        # Checked against what the side knows, or a refusal could give a secret away.
        if not is_taking_back and (refusal := why_not(state.view(side), command)):
            raise refusal

    def _try(self, pending: Pending) -> tuple[Entry | None, RealDice]:
        """The entry of a command, unless it still wants real dice, and those that it was tried with."""
        dice = RealDice(self.seed, self.entries[-1].rolled, self._sides_with_real_dice, pending.answers)
        try:
            return self._outcome_of(pending.command, dice), dice
        except DiceWanted:
            return None, dice

    @property
    def _sides_with_real_dice(self) -> list[str]:
        return [side for side, seat in self.seats.items() if seat.has_real_dice]

    def _outcome_of(self, command: Command, dice: Dice) -> Entry:
        start = (
            self.entries[last_roll(self.entries) - 1].state if isinstance(command, TakeBack) else self.state
        )
        play = Play(start, dice)
        command.resolve(play)
        return self._finish(play, self.state.deciding, command)

    def _set_up(self, waits: bool) -> Entry:
        """The first entry. It stops short of any open roll if the game `waits`, or needs real dice."""
        dice = RealDice(self.seed, {}, self._sides_with_real_dice)
        start = self.scenario.start(self.options, dice)
        rolled = dict(dice.counts)
        with suppress(DiceWanted):
            if not waits:
                return self._finish(Play(start, dice), None, None)
        return Entry(None, None, (), start.but(steps=(Ready(start.sides[0].id), *start.steps)), rolled)

    def _record(self, entry: Entry) -> tuple[Event, ...]:
        self._append(entry)
        self._undone.clear()
        if isinstance(entry.command, TakeBack):
            self._round_starts.clear()
        return entry.events

    def _append(self, entry: Entry) -> None:
        self.entries.append(entry)
        self._decision_counts[entry.seat] += 1

    def _pop(self) -> Entry:
        self._decision_counts[self.entries[-1].seat] -= 1
        return self.entries.pop()

    def _finish(self, play: Play[Any], seat: str | None, command: Command | None) -> Entry:
        advance(play, self.scenario.settle)
        if play.state.rulings:
            drop_spent_rulings(play)
        return Entry(seat, command, tuple(play.events), play.state, play.dice.counts, tuple(play.dice.typed))


@lru_cache(maxsize=16)
def _lot(seed: int, side: str | None) -> int:
    return derive(seed, "lot", side)
