"""Gets a game ready to be hosted: its seats, its address, its autosave and its invitations."""

import socket
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, Self

from game.errors import BadInput
from game.network.addresses import EVERYWHERE, USUAL_PORT, Address, own_addresses
from game.network.hosted_game import HostedGame
from game.network.keys import Keys
from game.network.listener import listen_at
from game.network.server import Server
from game.rules.dice import random_seed
from game.rules.match import Match
from game.rules.occupants import HUMAN, REMOTE, usual_seats
from game.rules.real_dice import Ready
from game.rules.scenario.model import Scenario
from game.storage import save_file
from game.storage.saves import Autosave


class OpenGame(NamedTuple):
    """A game that is on disk with its keys, and whose port is taken. It can be given to another process."""

    autosave: Path
    keys: Keys
    listening: socket.socket

    def load(self) -> tuple[HostedGame, Server]:
        game = HostedGame(save_file.load(self.autosave), self.autosave, self.keys)
        return game, Server(game, self.listening)


class Hosting:
    """The host's choices. Nothing listens, and nothing is written, until `open`."""

    def __init__(self, match: Match, source: Path | None = None):
        self._match, self.source = match, source
        self._keys = Keys.of(source) if source else None
        if self.is_over and not self._keys:
            raise BadInput("that game is over, so there is nothing to host")
        if isinstance(match.state.decision, Ready) or any(s.has_real_dice for s in match.seats.values()):
            raise BadInput("that game has real dice; open it, and turn them off under Real table in its menu")
        self.title, self.sides = match.scenario.title, match.state.sides
        self.seats = dict(match.seats)
        """Who has each side. A guest's `player` is `remote`."""
        for side in self._invited:
            if side in self.seats and self.seats[side].player == HUMAN:
                self.seats[side] = replace(self.seats[side], player=REMOTE)
        self.listen = self._keys.listen if self._keys else f"{own_addresses()[0]}:{USUAL_PORT}"
        self.address = self._keys.address if self._keys and self._keys.address != self.listen else ""
        """The address by which guests reach this computer, if that is not where it listens."""

    @classmethod
    def start(cls, scenario: Scenario, settings: Mapping[str, object], seed: int | None = None) -> Self:
        seats = usual_seats(scenario.sides_in_play(settings))
        return cls(Match(scenario, settings, random_seed() if seed is None else seed, seats))

    @classmethod
    def resume(cls, path: Path) -> Self:
        return cls(save_file.load(path), path)

    @property
    def is_over(self) -> bool:
        return self._match.deciding is None

    @property
    def was_hosted(self) -> bool:
        """Whether the game has invitations that still hold."""
        return self._keys is not None

    def sides_of(self, player: str) -> list[str]:
        return [side for side, seat in self.seats.items() if seat.player == player]

    def invite_all_but(self, local: int) -> None:
        """Makes every person's seat remote, but for the first so many."""
        for side in self.sides_of(HUMAN)[local:]:
            self.seats[side] = replace(self.seats[side], player=REMOTE)

    def open(self) -> OpenGame:
        """Takes the port, and saves the game and its keys. Raises BadInput, and then has changed nothing."""
        wanted = Address.parse(self.listen)
        given = Address.parse(self.address) if self.address else None
        if given and (given.host in EVERYWHERE or not given.port):
            raise BadInput(f"no guest can reach {self.address}; give this computer's name or number")
        listening = listen_at(wanted)
        try:
            keys = self._keys_for(wanted._replace(port=listening.getsockname()[1]))
            keys.keep_with(autosave := self._save())
        except BadInput:
            listening.close()
            raise
        self.source, self._keys = autosave, keys
        return OpenGame(autosave, keys, listening)

    @property
    def _invited(self) -> list[str]:
        return list(self._keys.seats) if self._keys else []

    def _keys_for(self, listen: Address) -> Keys:
        keys = self._keys.model_copy(deep=True) if self._keys else Keys.fresh()
        own = own_addresses()[0] if listen.host in EVERYWHERE else listen.host
        keys.listen = str(listen)
        keys.address = str(
            Address.parse(self.address, listen.port) if self.address else Address(own, listen.port)
        )
        # A guest keeps his invitation while a bot stands in for him.
        keys.seats = {side: secret for side, secret in keys.seats.items() if side not in self.sides_of(HUMAN)}
        for side in (side for side in self.sides_of(REMOTE) if side not in keys.seats):
            keys.invite(side)
        return keys

    def _save(self) -> Path:
        for side, seat in self.seats.items():
            self._match.seats[side] = replace(seat, player=HUMAN) if seat.player == REMOTE else seat
        autosave = Autosave(self._match, self.source)
        if autosave.is_copy:
            raise BadInput(f"{self.source} is open in another window; close it there first")
        autosave.update()
        autosave.close()
        if autosave.trouble or not autosave.path:
            raise BadInput(f"a hosted game must be saved, but this failed: {autosave.trouble}")
        return autosave.path
