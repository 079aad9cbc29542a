"""A guest's end of the protocol: the game so far, the chat, and the order that awaits its answer."""

import time
from collections import deque
from typing import Literal

from game.errors import BadInput, Refusal
from game.network.limits import LARGEST_REQUEST
from game.network.link import Link
from game.network.messages import (
    MOST_COMMANDS,
    MOST_LINES,
    UPDATE,
    Malformed,
    Order,
    Request,
    Said,
    parse,
)
from game.network.told_game import ToldGame
from game.rules.engine import Command
from game.storage.codec import encode

SLICE = 0.004
"""The seconds after which `poll` leaves further messages for its next call."""
NOT_CONNECTED = "You are not connected to the host."


class Client:
    """Reads what a link brings. An order is sent again on each new connection, until it is answered."""

    def __init__(self, link: Link):
        self.link = link
        self.game: ToldGame | None = None
        self.said: deque[Said] = deque(maxlen=MOST_LINES)
        self.connections = 0
        """How many times the host has let this guest in."""
        self.refusal = ""
        """Why the host refused the last order, until the next is given."""
        self.failure = ""
        """Why nothing more will come from the host."""
        self._order: Order | None = None
        self._orders = 0

    @property
    def awaits_an_answer(self) -> bool:
        return self._order is not None

    def poll(self, wait: float = 0) -> None:
        """Reads the messages that have come, waiting up to some seconds for the first."""
        try:
            text = None if self.failure else self.link.receive(wait)
            until = time.monotonic() + SLICE
            while text is not None:
                self._read(text)
                text = self.link.receive() if time.monotonic() < until else None
        except Malformed as fault:
            self.failure = f"the host sent a message that cannot be read: {fault}"
            self.link.close()
        except BadInput as error:
            self.failure = str(error)

    def wait_for_the_game(self) -> ToldGame:
        """Waits to be let in, or raises BadInput."""
        while not self.game:
            if self.failure:
                raise BadInput(self.failure)
            self.poll(0.1)
        return self.game

    def order(self, side: str, kind: Literal["order", "undo", "redo"], *commands: Command) -> None:
        """Sends an order for the position as it was last told, or raises a Refusal."""
        assert self.game
        if self.failure or self._order:
            raise Refusal(NOT_CONNECTED if self.failure else "Your last order has yet to reach the host.")
        self._orders += 1
        written = encode(commands[:MOST_COMMANDS])
        order = Order(
            kind=kind, number=self._orders, side=side, after=len(self.game.entries), commands=written
        )
        if len(commands) > MOST_COMMANDS or len(text := order.text()) > LARGEST_REQUEST:
            raise Refusal("That order is too large to send. Give it to fewer men at a time.")
        self._order, self.refusal = order, ""
        self.link.send(text)

    def request(self, request: Request) -> None:
        """Sends something other than an order. It is not sent again, so it needs the link to be up."""
        if self.failure or not self.link.is_up:
            raise Refusal(NOT_CONNECTED)
        self.link.send(request.text())

    def _read(self, text: str | bytes) -> None:
        update = parse(UPDATE, text)
        if self.game:
            self.game.read(update, len(text))
        else:
            self.game = ToldGame(update, len(text))
        if update.opening:
            self.connections += 1
        if update.opening and update.said:
            self.said.clear()
        self.said += (each for each in update.said if each.side in (None, *self.game.status.players))
        if update.answer and self._order and update.answer.number == self._order.number:
            self._order, self.refusal = None, update.answer.refusal
        if self.game.finished:
            self._order = None
        elif update.opening and self._order:
            self.link.send(self._order.text())
