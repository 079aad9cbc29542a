"""A hosted game at a guest's end, which his window and his bots use as they would a local `Host`."""

from pathlib import Path

from game.errors import Refusal
from game.host import Host
from game.network.client import Client
from game.network.messages import Received
from game.network.told_game import ToldGame
from game.rules.dice import random_seed
from game.rules.engine import Command
from game.rules.match import Match
from game.rules.occupants import HUMAN, REMOTE, Occupant
from game.storage import saves
from game.storage.files import saves_folder

HOST_SAVES = "The host saves the game after every order. You get the whole of it when it ends."


class KnownMatch(Match):
    """The part of a match that one seat knows. Its seed is the guest's own, and serves only his bots."""

    def __init__(self, told: ToldGame, seed: int):
        super().__init__(told.scenario, told.options, seed, entries=told.entries[:1])
        self._told = told

    @property
    def is_rewound(self) -> bool:
        """Whether the host has taken back an entry that is here."""
        told, last = self._told.entries, len(self.entries) - 1
        return not self.state.outcome and (last >= len(told) or told[last] is not self.entries[last])

    @property
    def unread(self) -> int:
        """How many entries the host has told of that are not here yet."""
        return 0 if self.state.outcome else len(self._told.entries) - len(self.entries)

    def read_next(self) -> None:
        if self.unread == 1 and (whole := self._told.finished):
            self.entries[:], self.seed, self.revision = whole.entries, whole.seed, whole.revision
            self._round_starts.clear()
        else:
            self._append(self._told.entries[len(self.entries)])

    def catch_up(self) -> None:
        while self.is_rewound:
            self._pop()
            self._round_starts.clear()
        while self.unread:
            self.read_next()

    def why_no_undo(self, side: str | None) -> str | None:
        return self._told.status.why_no_undo

    def why_no_redo(self, side: str | None) -> str | None:
        return self._told.status.why_no_redo


class NotKept(saves.KeptFile):
    """The autosave of a game that another computer saves."""

    def update(self) -> None:
        pass


class Guest(Host):
    """Hands out seats at a known match, and sends orders to the host. It rolls no die."""

    is_elsewhere = True

    def __init__(self, client: Client, seed: int | None = None):
        self.client, self.told = client, client.wait_for_the_game()
        self.known = KnownMatch(self.told, random_seed() if seed is None else seed)
        super().__init__(self.known, autosave=NotKept(saves_folder(), "", None))
        self.saved_as: Path | None = None
        """The guest's own copy of the finished game."""
        self.known.catch_up()
        self.poll()

    @property
    def people(self) -> list[str]:
        return self.told.sides

    @property
    def is_up_to_date(self) -> bool:
        """Whether the known match stands as the host's does, with no order on its way."""
        return not (self.known.unread or self.known.is_rewound or self.client.awaits_an_answer)

    def player(self, side: str) -> str:
        player = self.told.status.players[side].player
        return REMOTE if player == HUMAN and side not in self.people else player

    def poll(self, wait: float = 0) -> None:
        self.client.poll(wait)
        for side, each in self.told.status.players.items():
            self.known.seats[side] = Occupant(each.player, each.name)

    def give(self, side: str, commands: tuple[Command, ...]) -> None:
        """Sends a side's commands. The first is checked here too, so that a Refusal comes at once."""
        self.known.check(side, commands[0])
        self.client.order(side, "order", *commands)

    def keep_the_finished_game(self) -> None:
        """Saves the whole game once it has come, unless the host's autosave is on this computer."""
        if self.told.finished and not (self.saved_as or self.client.link.is_owner):
            self.saved_as = saves.save_copy(self.told.finished, "network")
            self.client.link.send(Received().text())

    def save_copy(self, label: str = "") -> Path:
        if not self.told.finished:
            raise Refusal(HOST_SAVES)
        return saves.save_copy(self.told.finished, label)

    def close(self) -> None:
        super().close()
        self.client.link.close()
