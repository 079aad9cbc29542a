"""Takes a game forward in the window: asks people and bots in turn, and feeds what happens to the board."""

import time

from game.host import Host
from game.presentation.log import Note, notes
from game.presentation.orders import Acting, Buying
from game.presentation.recap import losses, recap
from game.rules.engine import Command
from game.rules.occupants import HUMAN, Occupant
from game.rules.seat import Seat
from game.rules.state import Figure
from game.ui.board.board import Board
from game.ui.play.input.deployment_input import Draft, Placer
from game.ui.play.input.muster_input import Buyer
from game.ui.play.input.order_input import Commander
from game.ui.play.viewer import first_viewer, needs_hand_over, rightful_viewer

LEAD = 0.35
"""Seconds by which a bot may run ahead of what has been shown."""
NEWS = 8.0
"""Seconds."""


class Session:
    def __init__(self, host: Host):
        self.host, self.rules = host, host.rules
        self.seat = host.seat(first_viewer(host))
        """The seat whose knowledge the screen shows."""
        self.covered_for: str | None = None
        """While the table is hidden, who is to have it next."""
        self.recap: list[Note] = []
        self.board = Board(host.rules, self.seat.view, list(notes(self.seat.history)))
        self.board.viewer = self.seat.side
        self.hands: Commander | Placer | None = None
        """A person's, while it is his decision and he has seen all that led to it."""
        self.buyer: Buyer | None = None
        """In place of hands, while he musters a force."""
        self._news = "", 0.0
        self.helping = False
        """The scripted bot is playing a person's turn for him."""
        self.skipping = False
        self._accepted: Draft = {}
        self._helped: set[str | None] = set()
        """The seats that have left to the bot a decision that is taken turn about."""
        self._advised_at = -1
        """The length of the record when the bot last gave a turn back."""
        self._last_hands: Commander | None = None
        self._change_viewer()

    @property
    def news(self) -> str:
        """For a while, what the person whose decision it is has lost since his last order."""
        words, since = self._news
        return words if isinstance(self.hands, Commander) and time.monotonic() < since + NEWS else ""

    @property
    def chosen(self) -> Figure | None:
        """The man on the table who has the orders, or the first of several."""
        if not isinstance(self.hands, Commander) or self.hands.figure is None:
            return None
        figure: Figure = self.hands.view.figures[self.hands.figure]
        return figure if figure.status == "standing" else None

    @property
    def can_skip(self) -> bool:
        """Whether there is anything long enough to be worth skipping."""
        return self.helping or not self._awaits_a_person or self.board.stage.backlog > 0.6

    def update(self) -> None:
        host, stage = self.host, self.board.stage
        if self.skipping:
            stage.skip()
        if command := host.bot_answer():
            self._take(command)
        if host.has_asked_a_bot or self._change_viewer() or host.deciding is None:
            return
        player = host.player(host.deciding)
        if player != HUMAN or self.helping:
            if stage.backlog <= LEAD:
                host.ask_bot("scripted" if self.helping else player)
        elif not (self.hands or self.buyer) and stage.caught_up:
            self._offer()

    def uncover(self) -> None:
        if viewer := self.covered_for:
            self.covered_for, self.recap = None, recap(self.host.seat(viewer))
            self.board.clear()
            self._show_to(viewer)

    def submit(self, commands: tuple[Command, ...], seat: Seat | None = None) -> None:
        """Gives commands from a seat, by default the deciding one, and shows what comes of them."""
        self._interrupt()
        for command in commands:
            deciding = self.host.deciding
            (seat or self._deciding_seat).submit(command)
            self.helping &= self.host.deciding == deciding
            _, _, events, view = self.seat.history[-1]
            self.board.stage.add(events, view)
            if self.skipping:
                self.board.stage.skip()
        self.host.autosave.update()

    def do_it_for_me(self) -> None:
        if isinstance(self.hands, Placer):
            self.hands.suggest(self.host.deployment_drafts(self.hands.orders.figures))
        else:
            self._interrupt()
            self.helping = not self.helping
            self._helped = (
                self._helped | {self.host.deciding} if self.helping else self._helped - {self.host.deciding}
            )

    def accept(self, draft: Draft) -> None:
        self._accepted |= draft
        self._offer()

    def skip(self) -> None:
        """Shows everything at once, until a person is next needed."""
        self.skipping = self.hands is None

    def hurry(self) -> None:
        """Cuts short an animation that a person is only waiting on."""
        if self.hands is None and self._awaits_a_person and not self.helping:
            self.board.stage.skip()
            self.update()

    def reseat(self, side: str, occupant: Occupant) -> None:
        if occupant.player != self.host.occupants[side].player:
            self._interrupt()
            self.helping = False
        self.host.reseat(side, occupant)

    def concede(self, side: str) -> None:
        self.submit((self.rules.concede(side),), self.host.seat(side))
        self.helping = False

    def why_no_undo(self) -> str | None:
        return self._deciding_seat.why_no_undo() if self.hands else "Only a player can undo, in his own turn."

    def why_no_redo(self) -> str | None:
        return self._deciding_seat.why_no_redo() if self.hands else "Only a player can redo, in his own turn."

    def undo(self) -> None:
        self._deciding_seat.undo()
        self._cut()

    def redo(self) -> None:
        self._deciding_seat.redo()
        self._cut()

    @property
    def _deciding_seat(self) -> Seat:
        return self.host.seat(self.host.deciding)

    @property
    def _awaits_a_person(self) -> bool:
        return self.host.deciding is not None and self.host.player(self.host.deciding) == HUMAN

    def _change_viewer(self) -> bool:
        """Returns whether the game must wait, for a hand-over or for the last viewer to see it all."""
        viewer, stage = rightful_viewer(self.host, self.seat.side), self.board.stage
        if viewer == self.seat.side:
            return False
        if self.seat.side in (None, *self.host.people) and not stage.rested:
            return True
        self._interrupt()
        self.skipping = self.helping = False
        if needs_hand_over(self.host, viewer):
            self.covered_for = viewer
            return True
        self._show_to(viewer)
        return False

    def _show_to(self, viewer: str | None) -> None:
        self.seat, self.board.viewer = self.host.seat(viewer), viewer
        self.board.stage.cut_to(self.seat.view, list(notes(self.seat.history)))

    def _cut(self) -> None:
        self._accepted.clear()
        self._advised_at = -1
        self._show_to(self.seat.side)
        self.host.autosave.update()
        self._offer()

    def _interrupt(self) -> None:
        """Drops whatever was being decided, since the game is about to change under it."""
        self.host.dismiss_bot()
        if isinstance(self.hands, Commander):
            self._last_hands = self.hands
        self.hands = self.buyer = None

    def _take(self, command: Command) -> None:
        if self.helping:
            orders = self.rules.orders(self.seat.view)
            # The last word stays his, so that he can still undo or add to what was done for him.
            if not isinstance(orders, Acting) or command == orders.finish:
                self.helping, self._advised_at = False, len(self.seat.history)
                self._helped.discard(self.host.deciding)
                return
        self.submit((command,))

    def _offer(self) -> None:
        view = self.seat.view
        orders = self.rules.orders(view)
        if not (isinstance(orders, Acting) and orders.in_turns):
            self._helped.clear()
        if self.host.deciding in self._helped:
            self.helping = True
        elif isinstance(orders, Buying):
            self.buyer = Buyer(view, orders, self.submit)
        elif isinstance(orders, Acting):
            if orders.ends_itself and orders.finish and self._deciding_seat.why_no_undo():
                self.submit((orders.finish,))
                return
            self.hands = Commander(view, orders, self.submit)
            self._news = losses(self._deciding_seat, self.rules.sheet), time.monotonic()
            self.hands.advised = self._advised_at == len(self.seat.history)
            if self._last_hands:
                self.hands.carry_on_from(self._last_hands)
        else:
            self.hands = Placer(view, orders, self.submit)
            if self.hands.follow(self._accepted):
                return
        self.skipping = False
