"""The socket on which a host listens, which keeps count of the connections that have shown no invitation."""

import asyncio
import errno
import socket
from contextlib import suppress
from typing import Any

from game.errors import BadInput
from game.network.addresses import Address
from game.network.limits import MOST_STRANGERS, TIME_TO_SHOW
from game.storage.files import cause_of


def listen_at(address: Address) -> socket.socket:
    family = socket.AF_INET6 if ":" in address.host else socket.AF_INET
    try:
        return socket.create_server(address, family=family)
    except (OSError, UnicodeError, TypeError) as error:
        causes = {
            errno.EADDRINUSE: "that port is in use",
            errno.EADDRNOTAVAIL: "this computer has no such address",
        }
        cause = (
            causes.get(error.errno or 0) or cause_of(error) if isinstance(error, OSError) else "no such name"
        )
        raise BadInput(f"cannot listen at {address}: {cause}") from None


class Listener(socket.socket):
    """Counts a stranger from the moment that he is accepted, which is before TLS or WebSocket know of him."""

    def __init__(self, listening: socket.socket):
        super().__init__(fileno=listening.detach())
        self._strangers: list[socket.socket] = []

    def accept(self) -> tuple[socket.socket, Any]:
        stranger, address = super().accept()
        self._strangers = [*(each for each in self._strangers if each.fileno() >= 0), stranger]
        asyncio.get_running_loop().call_later(TIME_TO_SHOW, self._drop, stranger)
        # The oldest goes, or a few idle connections could keep every guest out.
        if len(self._strangers) > MOST_STRANGERS:
            self._drop(self._strangers[0])
        return stranger, address

    def admit(self, fileno: int) -> None:
        """Stops counting a connection that has shown an invitation."""
        self._strangers = [each for each in self._strangers if each.fileno() != fileno]

    def drop_strangers(self) -> None:
        for stranger in self._strangers[:]:
            self._drop(stranger)

    def _drop(self, stranger: socket.socket) -> None:
        if stranger in self._strangers:
            self._strangers.remove(stranger)
            with suppress(OSError):
                stranger.shutdown(socket.SHUT_RDWR)
