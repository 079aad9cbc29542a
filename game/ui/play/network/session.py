"""Takes a game forward in the window when another process holds the match."""

from typing import Literal

from game.errors import Refusal
from game.network.guest import Guest
from game.presentation.recap import recap
from game.rules.engine import Command
from game.rules.occupants import HUMAN
from game.ui.play.session import LEAD, Session

AT_ONCE = 4
"""The most entries that are given to the board in one frame."""


class NetworkSession(Session):
    """Shows what the host tells at the player's own pace, and asks him for orders once he has seen it all."""

    def __init__(self, guest: Guest):
        super().__init__(guest)
        self.guest = guest
        self._connections = guest.client.connections
        if not self.covered_for:
            self._recap()

    @property
    def can_skip(self) -> bool:
        return self.auto_playing or bool(self.guest.known.unread) or self.board.timeline.backlog > 0.6

    def update(self) -> None:
        guest, timeline = self.guest, self.board.timeline
        self.intents = {side: each.intent for side, each in guest.told.status.players.items()}
        if guest.client.connections != self._connections:
            self._connections = guest.client.connections
            if guest.known.unread > AT_ONCE:
                self._catch_up()
                self._recap()
        if guest.known.is_rewound:
            self._catch_up()
        if self.skipping:
            timeline.skip()
        for _ in range(min(AT_ONCE, guest.known.unread)):
            if self.skipping or timeline.backlog <= LEAD:
                self._interrupt()
                self._carry_out(guest.known.read_next)
        if not guest.is_up_to_date or self.recap:
            return
        if self._is_a_persons_decision and not guest.client.failure:
            super().update()
        else:
            # The host may have given the side to a bot.
            self._interrupt()
            self.skipping = self.auto_playing = False

    def submit(self, commands: tuple[Command, ...], side: str | None = None) -> None:
        self._interrupt()
        if commands:
            self.guest.give(side or str(self.guest.deciding), commands)

    def undo(self) -> None:
        self._ask_for("undo", self.why_no_undo())

    def redo(self) -> None:
        self._ask_for("redo", self.why_no_redo())

    def skip(self) -> None:
        super().skip()
        self.skipping &= self.can_skip

    def hurry(self) -> None:
        if self.guest.is_up_to_date:
            super().hurry()

    def _ask_for(self, kind: Literal["undo", "redo"], why_not: str | None) -> None:
        if why_not:
            raise Refusal(why_not)
        self.guest.client.order(str(self.guest.deciding), kind)
        self.user_input = None

    def _catch_up(self) -> None:
        self._interrupt()
        self.guest.known.catch_up()
        self._accepted.clear()
        self._bot_done_at = -1
        self._show_to(self.seat.side)

    def _recap(self) -> None:
        self.recap = recap(self.seat) if self.seat.side and self.guest.player(self.seat.side) == HUMAN else []
