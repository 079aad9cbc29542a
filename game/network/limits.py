"""The limits of a connection, and the reasons for which a host closes one."""

import logging
import time
from enum import IntEnum

from game.storage import envelope

LARGEST_REQUEST = 256_000
LARGEST_UPDATE = envelope.LARGEST
"""The bytes of one message from a guest, and from a host."""
DEEPEST = 32
"""How many lists and objects a message may have inside each other."""
RATE, BURST = 50, 200
"""The messages that a seat may send in a second, and at once."""
COST_OF_CONNECTING = 25
"""The messages that a connection counts as, since it has the whole game sent again."""
MOST_STRANGERS, TIME_TO_SHOW = 32, 10.0
"""How many connections may have yet to show an invitation, and for how many seconds."""
PING, SILENCE = 5.0, 10.0
"""The seconds between pings, and those after which a connection that does not answer is dropped."""
QUIET = logging.Logger("network", logging.CRITICAL + 1)
"""The log of the WebSocket library. Whatever a stranger sends, it is no news for the terminal."""


class Closed(IntEnum):
    """The WebSocket close codes that are particular to this game. No version may change their meaning."""

    NOT_INVITED = 4001
    OTHER_VERSION = 4002
    """Its reason is the host's version."""
    REPLACED = 4003
    MALFORMED = 4004


class Allowance:
    """The messages that one seat may still send. It is refilled at a steady rate."""

    def __init__(self) -> None:
        self._left, self._counted_at = float(BURST), time.monotonic()

    def spend(self, messages: int = 1) -> bool:
        """Takes some messages off the allowance, if it has so many."""
        now = time.monotonic()
        self._left, self._counted_at = min(BURST, self._left + RATE * (now - self._counted_at)), now
        if has_enough := self._left >= messages:
            self._left -= messages
        return has_enough
