"""A game as a guest has been told it. He trusts the host's messages no more than a file."""

import json
from pathlib import Path
from typing import Any

from game.errors import BadInput
from game.network.limits import LARGEST_UPDATE
from game.network.messages import Malformed, Opening, SentEntry, Status, Update
from game.rules.engine import Command
from game.rules.events import Event
from game.rules.match import Match
from game.rules.record import Entry
from game.rules.state import State
from game.rulesets import RULE_SETS
from game.storage import save_file
from game.storage.codec import Mismatch, decode
from game.storage.envelope import damage_reported

SOURCE = Path("it")
"""What the messages of the save format call the host's game."""


class ToldGame:
    """The entries that a seat knows of, each with its view in place of the state."""

    def __init__(self, first: Update, size: int):
        """Reads the first update of a connection, which is of `size` characters. Raises Malformed."""
        if not first.opening:
            raise Malformed("it does not begin with the game's opening")
        self._opening: Opening = first.opening
        self.sides = first.opening.sides
        self.entries: list[Entry] = []
        self.status: Status = first.status
        self.finished: Match | None = None
        """The whole game, with its seed and all its secrets, once it is over."""
        self._sent: list[SentEntry] = []
        self._sizes: list[float] = []
        self.read(first, size)

    def read(self, update: Update, size: int) -> None:
        """Takes an update in, or raises Malformed and stays as it was."""
        if self.finished:
            return
        try:
            with damage_reported(SOURCE):
                self._read(update, size)
        except BadInput as error:
            raise Malformed(str(error)) from None

    def _read(self, update: Update, size: int) -> None:
        sent, same = [*self._sent[: update.keep], *update.entries], update.keep
        sizes = [*self._sizes[:same], *(size / len(update.entries) for _ in update.entries)]
        if same > len(self._sent) or not sent or sum(sizes) > LARGEST_UPDATE:
            raise Mismatch("its entries do not make a game")
        # A new connection is sent everything again. What was known already stays as it is.
        while same < min(len(sent), len(self._sent)) and sent[same] == self._sent[same]:
            same += 1
        if self.entries and not same:
            raise Mismatch("it is another game")
        entries = self.entries[:same]
        for each in sent[same:]:
            entries.append(_entry(each, entries[-1].state if entries else None))
        if not self.entries:
            self._read_opening(entries[0].state)
        for entry in entries[same:]:
            self._check(entry, entries[0].state)
        if update.status.players.keys() != {side.id for side in entries[0].state.sides}:
            raise Mismatch("its players are not those of its sides")
        if entries[-1].state.outcome:
            self.finished = self._whole_game(update.save or "", entries[-1].state)
        self._sent, self._sizes, self.entries, self.status = sent, sizes, entries, update.status

    def _read_opening(self, first: State[Any]) -> None:
        scenario = RULE_SETS[self._opening.scenario["rules"]].scenario.model_validate(self._opening.scenario)
        save_file.check_limits(first.rulebook, scenario.rules)
        self.scenario = scenario.with_rulebook(first.rulebook)
        self.options = self.scenario.resumed(self._opening.options, first)
        if not {side.id for side in first.sides}.issuperset(self.sides):
            raise Mismatch("it has no such side as yours")

    def _check(self, entry: Entry, first: State[Any]) -> None:
        view, sides = entry.state, {side.id for side in first.sides}
        if (type(view), view.sides, view.rulebook) != (type(first), first.sides, first.rulebook):
            raise Mismatch("its rules or its sides change")
        if any(man.id != index or man.side not in sides for index, man in enumerate(view.figures)):
            raise Mismatch("its figures are not those of its sides")
        if not (view.outcome or view.deciding in sides):
            raise Mismatch("it waits for nobody")

    def _whole_game(self, save: str, last: State[Any]) -> Match:
        match = save_file.match_in(json.loads(save), SOURCE)
        if match.state != last:
            raise Mismatch("its save is of another game")
        return match


def _entry(sent: SentEntry, before: State[Any] | None) -> Entry:
    command, events = decode(Command | None, sent.command), decode(tuple[Event, ...], sent.events)
    return Entry(sent.seat, command, events, decode(State, sent.view, before), {})
