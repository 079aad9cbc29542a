"""A guest whose seat is played by a bot on his own computer."""

import time

from game.errors import BadInput, Refusal
from game.network.guest import Guest
from game.rules.occupants import HUMAN, Occupant
from game.rulesets.bots import decide

MOST_REFUSALS = 5
TIME_TO_SAY_GOODBYE = 2.0


class BotGuest:
    """Gives the bot's orders for a guest's side, from what that side has been told."""

    def __init__(self, guest: Guest, bot: str):
        self.guest, self._bot = guest, bot
        self._refusals = 0

    def play(self) -> None:
        """Plays to the end of the game, or raises BadInput."""
        while not self.guest.told.finished:
            self.step(wait=0.1)
        self.guest.keep_the_finished_game()
        # The host closes the connection once it has heard that the result has come.
        until = time.monotonic() + TIME_TO_SAY_GOODBYE
        while not self.guest.client.failure and time.monotonic() < until:
            self.guest.poll(0.05)

    def step(self, wait: float = 0) -> None:
        """Gives an order if one is due, and then reads what has come."""
        guest, client = self.guest, self.guest.client
        if client.failure:
            raise BadInput(client.failure)
        if (side := guest.deciding) and guest.player(side) == HUMAN and guest.is_up_to_date:
            self._refusals = self._refusals + 1 if client.refusal else 0
            if self._refusals > MOST_REFUSALS:
                raise BadInput(f"the host refuses the bot's orders: {client.refusal}")
            guest.known.seats[side] = Occupant(self._bot)
            try:
                guest.give(side, (decide(guest.known, self._bot),))
            except Refusal as refusal:
                raise BadInput(f"the bot has no legal order in the host's game: {refusal.reason}") from None
        guest.poll(wait)
        guest.known.catch_up()
