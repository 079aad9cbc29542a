"""Runs a match for the window: asks people and bots in turn, feeds the stage, and keeps the autosave."""

import time
from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path

from game.presentation.battle_report import notes
from game.presentation.orders import Acting, Buying
from game.rules.engine import Command
from game.rules.events import Note
from game.rules.match import HUMAN, Match, Seat
from game.rules.state import Figure
from game.rulesets.bots import decide
from game.storage.saves import Autosave
from game.ui.board.board import Board
from game.ui.play.input.deployment_input import Draft, Placer
from game.ui.play.input.muster_input import Buyer
from game.ui.play.input.order_input import Commander
from game.ui.play.viewer import (
    conceded,
    first_viewer,
    losses,
    needs_hand_over,
    people,
    recap,
    rightful_viewer,
)

LEAD = 0.35
"""Seconds by which a bot may run ahead of what has been shown."""
NEWS = 8.0
"""Seconds."""


class Session:
    def __init__(self, match: Match, loaded_from: Path | None = None):
        self.match = match
        self.viewer = first_viewer(match)
        """The seat whose knowledge the screen shows."""
        self.covered_for: str | None = None
        """While the table is hidden, who is to have it next."""
        self.recap: list[Note] = []
        self.board = Board(match.rules, match.state.view(self.viewer), list(notes(match, self.viewer)))
        self.board.viewer = self.viewer
        self.autosave = Autosave(match, loaded_from)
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
        self._conceded = conceded(match)
        self._thinker = ThreadPoolExecutor(1, "bot")
        self._thought: Future[Command] | None = None
        self._change_viewer()

    @property
    def thinking(self) -> bool:
        """While a bot thinks, the table's indexes are his alone."""
        return self._thought is not None and not self._thought.done()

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

    def player(self, seat: str) -> str:
        """Whatever is still asked of a side that has conceded goes to a bot."""
        return "scripted" if seat in self._conceded else self.match.seats[seat].player

    def update(self) -> None:
        match, stage = self.match, self.board.stage
        if self.skipping:
            stage.skip()
        if self._thought and self._thought.done():
            command, self._thought = self._thought.result(), None
            self._take(command)
        if self._thought or self._change_viewer() or match.seat is None:
            return
        player = self.player(match.seat)
        if player != HUMAN or self.helping:
            if stage.backlog <= LEAD:
                self._thought = self._thinker.submit(decide, match, "scripted" if self.helping else player)
        elif not (self.hands or self.buyer) and stage.caught_up:
            self._offer()

    def uncover(self) -> None:
        if viewer := self.covered_for:
            self.covered_for, self.recap = None, recap(self.match, viewer)
            self.board.clear()
            self._show_to(viewer)

    def submit(self, commands: tuple[Command, ...]) -> None:
        self._interrupt()
        for command in commands:
            seat, events = self.match.seat, self.match.submit(command)
            self.helping &= self.match.seat == seat
            known = tuple(event for event in events if event.known_to(self.viewer))
            self.board.stage.add(known, self.match.state.view(self.viewer))
            if self.skipping:
                self.board.stage.skip()
        self.autosave.update()

    def do_it_for_me(self) -> None:
        if isinstance(self.hands, Placer):
            self.hands.suggest(self.match)
        else:
            self._interrupt()
            self.helping = not self.helping
            self._helped = (
                self._helped | {self.match.seat} if self.helping else self._helped - {self.match.seat}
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

    def reseat(self, side: str, seat: Seat) -> None:
        if seat.player != self.match.seats[side].player:
            self._interrupt()
            self.helping = False
            self._conceded.discard(side)
        self.match.seats[side] = seat
        self.autosave.update()

    def concede(self, side: str) -> None:
        self.submit((self.match.rules.concede(side),))
        self._conceded.add(side)
        self.helping = False

    def why_no_undo(self) -> str | None:
        return self.match.why_no_undo() if self.hands else "Only a player can undo, in his own turn."

    def why_no_redo(self) -> str | None:
        return self.match.why_no_redo() if self.hands else "Only a player can redo, in his own turn."

    def undo(self) -> None:
        self.match.undo()
        self._cut()

    def redo(self) -> None:
        self.match.redo()
        self._cut()

    def close(self) -> None:
        self._thinker.shutdown()
        self.autosave.close()

    @property
    def _awaits_a_person(self) -> bool:
        return self.match.seat is not None and self.player(self.match.seat) == HUMAN

    def _change_viewer(self) -> bool:
        """Returns whether the game must wait, for a hand-over or for the last viewer to see it all."""
        viewer, stage = rightful_viewer(self.match, self.viewer), self.board.stage
        if viewer == self.viewer:
            return False
        if self.viewer in (None, *people(self.match)) and not stage.rested:
            return True
        self._interrupt()
        self.skipping = self.helping = False
        if needs_hand_over(self.match, viewer):
            self.covered_for = viewer
            return True
        self._show_to(viewer)
        return False

    def _show_to(self, viewer: str | None) -> None:
        self.viewer = self.board.viewer = viewer
        self.board.stage.cut_to(self.match.state.view(viewer), list(notes(self.match, viewer)))

    def _cut(self) -> None:
        self._accepted.clear()
        self._advised_at, self._conceded = -1, conceded(self.match)
        self._show_to(self.viewer)
        self.autosave.update()
        self._offer()

    def _interrupt(self) -> None:
        """Drops whatever was being decided, since the game is about to change under it."""
        if self._thought:
            wait([self._thought])
        if isinstance(self.hands, Commander):
            self._last_hands = self.hands
        self._thought = self.hands = self.buyer = None

    def _take(self, command: Command) -> None:
        if self.helping:
            orders = self.match.rules.orders(self.match.state.view(self.viewer))
            # The last word stays his, so that he can still undo or add to what was done for him.
            if not isinstance(orders, Acting) or command == orders.finish:
                self.helping, self._advised_at = False, len(self.match.entries)
                self._helped.discard(self.match.seat)
                return
        self.submit((command,))

    def _offer(self) -> None:
        view = self.match.state.view(self.viewer)
        orders = self.match.rules.orders(view)
        if not (isinstance(orders, Acting) and orders.in_turns):
            self._helped.clear()
        if self.match.seat in self._helped:
            self.helping = True
        elif isinstance(orders, Buying):
            self.buyer = Buyer(view, orders, self.submit)
        elif isinstance(orders, Acting):
            if orders.ends_itself and orders.finish and self.match.why_no_undo():
                self.submit((orders.finish,))
                return
            self.hands = Commander(view, orders, self.submit)
            self._news = losses(self.match, self.match.seat or ""), time.monotonic()
            self.hands.advised = self._advised_at == len(self.match.entries)
            if self._last_hands:
                self.hands.carry_on_from(self._last_hands)
        else:
            self.hands = Placer(view, orders, self.submit)
            if self.hands.follow(self._accepted):
                return
        self.skipping = False
