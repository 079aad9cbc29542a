"""A game that is hosted for a network: its match, its seats and its chat. It knows of no connection."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from game.errors import BadInput, Refusal
from game.host import Host
from game.network.commands import NONSENSE, commands_in
from game.network.keys import Keys
from game.network.messages import MOST_LINES, Order, Player, Said, Say, Status
from game.rules.conceding import Concede
from game.rules.engine import Command
from game.rules.match import Match
from game.rules.occupants import HUMAN, LONGEST_NAME
from game.rules.record import Entry
from game.rules.seat import Seat
from game.rulesets.bots import decide, intent
from game.storage.files import delete, keys_file_of
from game.storage.save_file import SaveWriter

STAND_IN = "scripted"
MOVED_ON = "The game had moved on when that order arrived, so it was not carried out."


class HostedGame:
    """Checks and carries out what guests ask, lets the bots play, and keeps the game and its keys saved."""

    def __init__(self, match: Match, autosave: Path, keys: Keys):
        self.match, self.keys = match, keys
        self.host = Host(match, autosave)
        self.remote = frozenset(keys.seats)
        self.local = [side for side in self.host.people if side not in self.remote]
        """The sides of the people at the host's own window."""
        self.connected: set[str] = set()
        self.said: deque[Said] = deque(maxlen=MOST_LINES)
        self.on_change: Callable[[], None] = lambda: None
        self._intents: dict[str, str] = {}
        self._keys_kept_with: Path | None = autosave
        self._trouble = ""
        self._whole_game: str | None = None

    @property
    def is_over(self) -> bool:
        return self.match.deciding is None

    @property
    def awaits_a_bot(self) -> bool:
        return self.match.deciding is not None and self.host.player(self.match.deciding) != HUMAN

    @property
    def awaited(self) -> list[str]:
        """The sides whose guests still have invitations, unless a bot plays for them."""
        return [side for side in self.keys.seats if self.host.player(side) == HUMAN]

    @property
    def lines_said(self) -> int:
        """How many lines of chat there have been. Only the latest are kept."""
        return self.said[-1].number if self.said else 0

    @property
    def whole_game(self) -> str | None:
        """The text of the save, with its seed and its secrets, once the game is over."""
        if self.is_over and not self._whole_game:
            self._whole_game = SaveWriter(self.match).text().decode()
        return self._whole_game

    def status(self, sides: Sequence[str], is_owner: bool) -> Status:
        """How the seats stand, as the player of some sides may know it."""
        invitations = self.keys.invitations() if is_owner else {}
        players = {
            side: Player(
                player=self.host.player(side),
                name=seat.name[:LONGEST_NAME],
                is_absent=side in self.remote - self.connected,
                intent=self._intents.get(side, ""),
                invitation=str(invitations.get(side, "")),
            )
            for side, seat in self.match.seats.items()
        }
        seat = Seat(self.match, self.match.deciding if self.match.deciding in sides else "")
        trouble = (self.host.autosave.trouble or self._trouble) * is_owner
        return Status(
            players=players, why_no_undo=seat.why_no_undo(), why_no_redo=seat.why_no_redo(), trouble=trouble
        )

    def let_bot_play(self) -> None:
        side = str(self.match.deciding)
        bot = self.host.player(side)
        command, self._intents[side] = decide(self.match, bot), intent(self.match, bot)
        self.match.submit(side, command)
        # Bots would do the same again, so only a position that waits for a person must be on disk first.
        self._publish(is_saved_first=not self.awaits_a_bot)

    def carry_out(self, order: Order, known: Sequence[Entry]) -> None:
        """Carries out the order of a player who may know of some entries, or raises a Refusal."""
        commands = commands_in(order.commands, self.match.scenario.rules) if order.kind == "order" else ()
        if not self._is_due(order, commands, known):
            return
        if self.match.seats[order.side].player != HUMAN:
            raise Refusal("The host has given your side to a bot.")
        seat, before = self.host.seat(order.side), self.match.entries[-1]
        try:
            if order.kind != "order":
                seat.undo() if order.kind == "undo" else seat.redo()
            for command in commands:
                _submit(seat, command)
        finally:
            if self.match.entries[-1] is not before:
                self._publish()

    def say(self, side: str | None, line: Say) -> None:
        self.said.append(Said(number=self.lines_said + 1, side=side, words=line.words, at=line.at))
        self.on_change()

    def rename(self, side: str, name: str) -> None:
        self.host.reseat(side, replace(self.match.seats[side], name=name))
        self.on_change()

    def stand_in(self, side: str, is_on: bool) -> None:
        if side in (*self.remote, *self.local):
            self.host.reseat(side, replace(self.match.seats[side], player=STAND_IN if is_on else HUMAN))
            self._publish()

    def mark(self, side: str, is_connected: bool) -> None:
        (self.connected.add if is_connected else self.connected.discard)(side)
        self.on_change()

    def withdraw(self, side: str) -> None:
        """Spends a remote seat's invitation. Until the game is over, the seat gets a new one."""
        if side in self.keys.seats:
            self.keys.seats.pop(side) if self.is_over else self.keys.invite(side)
            self._keys_kept_with = None
            self._publish()

    def close(self) -> None:
        self.host.close()
        if self.is_over and (path := self.host.autosave.path):
            delete(keys_file_of(path))

    def _is_due(self, order: Order, commands: tuple[Command, ...], known: Sequence[Entry]) -> bool:
        """Whether an order has yet to be carried out. A guest sends it again if he has had no answer."""
        if len(commands) == 1 and isinstance(commands[0], Concede):
            return all(
                entry.command != commands[0] or entry.giver != order.side for entry in self.match.entries
            )
        if order.after == len(known):
            return True
        then = known[order.after : order.after + 1]
        if commands and [(entry.giver, entry.command) for entry in then] != [(order.side, commands[0])]:
            raise Refusal(MOVED_ON)
        return False

    def _publish(self, is_saved_first: bool = True) -> None:
        """Saves the game, and then tells the guests, so that a crash undoes nothing that they saw."""
        autosave = self.host.autosave
        autosave.update()
        if is_saved_first:
            autosave.flush()
        if autosave.path and autosave.path != self._keys_kept_with:
            try:
                self.keys.keep_with(autosave.path)
                self._keys_kept_with, self._trouble = autosave.path, ""
            except BadInput as error:
                self._trouble = str(error)
        self.on_change()


def _submit(seat: Seat, command: Command) -> None:
    try:
        seat.submit(command)
    except Refusal:
        raise
    except Exception:
        # No tool offers an order for a man who does not exist, so the checks do not allow for one.
        raise Refusal(NONSENSE) from None
