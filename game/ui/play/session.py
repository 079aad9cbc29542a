"""Takes a game forward in the window: asks people and bots in turn, and feeds what happens to the board."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import Any

from game.errors import Refusal
from game.host import Host
from game.presentation.checklist import Checklist
from game.presentation.log import Moment, Note, notes
from game.presentation.orders import Acting, Buying
from game.presentation.recap import headlines, last_deeds, losses, recap
from game.rules.corrections import REFEREE, Correction, TakeBack
from game.rules.engine import Command
from game.rules.occupants import HUMAN, Occupant
from game.rules.real_dice import Begin, Ready
from game.rules.seat import KnownEntry, Seat
from game.rules.state import Figure, State
from game.ui.board.board import Board
from game.ui.play.input.deployment_input import DeploymentInput, Draft
from game.ui.play.input.dice_input import DiceInput
from game.ui.play.input.muster_input import MusterInput
from game.ui.play.input.order_input import OrderInput
from game.ui.play.viewer import first_viewer, hiding_sides, rightful_viewer

LEAD = 0.35
"""Seconds by which a bot may run ahead of what has been shown."""
NOT_HIS_TURN = "Only a player can {}, in his own turn."
CHECKLIST_PAGE = 12
"""The tasks after which the bots wait for people to catch up."""
NEWS = 8.0
"""The seconds for which the news of a player's losses is shown."""


class Session:
    """A game as one window plays it: whose view is shown, and who is being asked for the next command."""

    def __init__(self, host: Host):
        self.host, self.rules = host, host.rules
        self.seat = host.seat(first_viewer(host))
        """The seat whose knowledge the screen shows."""
        self.covered_for: str | None = None
        """While the table is hidden, who is to have it next."""
        self.stops_for_hidden_men = bool(self.rules.standing_order(self._deciding_seat.view))
        """Whether a person takes his hidden men's decisions, as he does if the game was saved at one."""
        self.stops_for_hidden_men &= self._is_a_persons_decision
        self.recap: list[Note] = []
        self.board = Board(host.rules, self.seat.view, list(notes(self.seat.history)))
        self.board.viewer = self.seat.side
        self.user_input: OrderInput | DeploymentInput | None = None
        """A person's input, while it is his decision and he has seen all that led to it."""
        self.muster_input: MusterInput | None = None
        """The input that takes the place of `user_input` while a person musters a force."""
        self._news = "", 0.0
        self._missed: list[Note] = []
        self._has_looked_away = False
        self._last_asked: str | None = None
        self.new_player = "", 0.0
        """The side that has taken over the screen from another person, and the timeline's time then."""
        self.auto_playing = False
        """Whether a bot is playing a person's turn for him."""
        self.skipping = False
        self.intents: dict[str | None, str] = {}
        """What each side's bot last said that it is up to."""
        self._accepted: Draft = {}
        self._auto_played: set[str | None] = set()
        """The seats that have left to the bot a decision that is taken turn about."""
        self._bot_done_at = -1
        """The length of the record when the bot last gave a turn back."""
        self._last_input: OrderInput | None = None
        self.dice_input: DiceInput | None = None
        """The input of real dice, while a command waits for them and all before it has been shown."""
        self._left_to_the_program: set[str] = set()
        self._queued: tuple[Command, ...] = ()
        """The commands of a person's plan that come after one which waits for real dice."""
        self.is_refereeing = False
        """Whether the game master has the table, and the game waits for him."""
        self.checklist = Checklist(self.seat.scenario.table.tape, self.rules.props)
        self.start_the_checklist()
        self.on_change: Callable[[], None] = lambda: None
        """Is called whenever the record has changed, before any bot thinks about it."""
        self._change_viewer()

    @property
    def order_input(self) -> OrderInput | None:
        """The person's input, if he is giving orders rather than deploying."""
        return self.user_input if isinstance(self.user_input, OrderInput) else None

    @property
    def news(self) -> str:
        """For a while, what the person whose decision it is has lost since his last order."""
        words, since = self._news
        return words if self.order_input and time.monotonic() < since + NEWS else ""

    @property
    def missed(self) -> list[Note]:
        """For a while after a skip or a hand-over, the last things that the person to play has not seen."""
        return self._missed if self.order_input and time.monotonic() < self._news[1] + NEWS else []

    @property
    def own_side(self) -> str | None:
        """The side of the person who has the screen."""
        return (
            self._last_asked if self._last_asked in self.host.people else next(iter(self.host.people), None)
        )

    @property
    def chosen(self) -> Figure | None:
        """The man on the table who has the orders, or the first of several."""
        if not self.order_input or self.order_input.figure is None:
            return None
        figure: Figure = self.order_input.view.figures[self.order_input.figure]
        return figure if figure.status == "standing" else None

    @property
    def can_skip(self) -> bool:
        """Whether there is anything long enough to be worth skipping."""
        return self.auto_playing or not self._awaits_a_person or self.board.timeline.backlog > 0.6

    @property
    def waits_for_the_table(self) -> bool:
        """Whether people must carry the checklist out before the game goes on."""
        if not (self.host.has_checklist and (to_do := self.checklist.to_do)) or self.host.pending:
            return False
        return (
            len(to_do) >= CHECKLIST_PAGE
            or self.host.deciding is None
            or (self._awaits_a_person and not self.auto_playing)
        )

    @property
    def can_call_off(self) -> bool:
        """Whether the order that waits for dice may be taken back. What it asks for could tell a secret."""
        is_his = self._awaits_a_person and not isinstance(self.host.pending, Begin)
        return is_his and not (self.auto_playing or self.host.seat().view.has_secrets)

    def update(self) -> None:
        host, timeline = self.host, self.board.timeline
        if self.skipping:
            timeline.skip()
        if command := host.bot_answer():
            self.intents[host.deciding] = host.intent
            self._take(command)
        if host.has_asked_a_bot or self._change_viewer() or self.is_refereeing or self.waits_for_the_table:
            return
        if not self.checklist.to_do:
            self.checklist.tasks.clear()
        if host.deciding is None:
            return
        player = host.player(host.deciding)
        if host.pending:
            if timeline.caught_up and not self.dice_input:
                self._ask_for_dice()
        elif isinstance(self.seat.view.decision, Ready):
            self.submit((Begin(),))
        elif order := self._standing_order:
            if timeline.backlog <= LEAD:
                self.submit((order,))
        elif player != HUMAN or self.auto_playing:
            if timeline.backlog <= LEAD:
                host.ask_bot("scripted" if self.auto_playing else player)
        elif not (self.user_input or self.muster_input) and timeline.caught_up:
            self._offer()

    def uncover(self) -> None:
        if viewer := self.covered_for:
            # Once play is under way, he has been watching the table.
            self.covered_for, self.recap = None, [] if self._last_asked else recap(self.host.seat(viewer))
            self._hand_over(viewer)

    def toggle_stopping(self) -> None:
        """Has the game stop for orders to hidden men from now on, or leave them to their standing orders."""
        self.stops_for_hidden_men = not self.stops_for_hidden_men
        if self._standing_order:
            self._interrupt()
            self.auto_playing = False

    def submit(self, commands: tuple[Command, ...], side: str | None = None) -> None:
        """Gives the commands of a side, by default the deciding one, and shows what comes of them."""
        self._interrupt()
        for place, command in enumerate(commands):
            seat = self.host.referee() if side == REFEREE else self.host.seat(side or self.host.deciding)
            self._carry_out(partial(seat.submit, command), side == REFEREE)
            if self.host.pending:
                self._queued = commands[place + 1 :]
                break
        self.host.autosave.update()

    def correct(self, correction: Correction) -> None:
        """Gives a command as the game master, or raises a Refusal."""
        self.submit((correction,), REFEREE)
        if isinstance(correction, TakeBack):
            self.checklist.tasks.clear()
        self._accepted.clear()
        self.board.timeline.skip()

    def start_refereeing(self) -> None:
        if self.host.pending:
            raise Refusal("The dice have yet to be rolled.")
        self._interrupt()
        self.is_refereeing, self.skipping, self.auto_playing = True, False, False
        self.board.timeline.skip()

    def undo_correction(self) -> None:
        self.host.referee().undo()
        self._show_afresh()

    def start_the_checklist(self) -> None:
        """Lists afresh, if a checklist is kept, all that has happened since a person's last order."""
        self.checklist.tasks.clear()
        if not self.host.has_checklist:
            return
        self.host.dismiss_bot()
        history = self.host.seat().history[:]
        orders = [at for at, entry in enumerate(history) if entry.seat in self.host.people]
        if not orders:
            self.checklist.add_set_up(history[0].view)
        for before, entry in pairwise(history[orders[-1] - 1 if orders else 0 :]):
            self._list(before.view, entry, is_a_persons=entry.seat in self.host.people)

    def call_off(self) -> None:
        self._interrupt()
        self.host.call_off()
        self._show_afresh()

    def retype(self) -> None:
        """Opens the last roll of real dice again, so that a slip can be corrected."""
        self._interrupt()
        self.host.retype()
        self.checklist.tasks.clear()
        self._show_afresh()

    def play_again(self, moment: Moment) -> None:
        """Shows a moment again, if the table is waiting for a person or the game is over."""
        if self.board.timeline.caught_up and (self.user_input or self.host.deciding is None):
            self._interrupt()
            self.board.timeline.play_again(moment)

    def do_it_for_me(self) -> None:
        if isinstance(self.user_input, DeploymentInput):
            self.user_input.suggest(self.host.deployment_drafts(self.user_input.orders.figures))
        else:
            self._interrupt()
            self.auto_playing = not self.auto_playing
            if self.auto_playing:
                self._auto_played.add(self.host.deciding)
            else:
                self._auto_played.discard(self.host.deciding)

    def accept(self, draft: Draft) -> None:
        self._accepted |= draft
        self._offer()

    def skip(self) -> None:
        """Shows everything at once, until a person is next needed."""
        self.skipping = self._has_looked_away = self.user_input is None

    def hurry(self) -> None:
        """Cuts short an animation that a person is only waiting on."""
        if self.user_input is None and self._awaits_a_person and not self.auto_playing:
            self.board.timeline.skip()
            self.update()

    def reseat(self, side: str, occupant: Occupant) -> None:
        if replace(occupant, name="") != replace(self.host.occupants[side], name=""):
            self._interrupt()
            self._left_to_the_program.clear()
            self.auto_playing = False
        self.host.reseat(side, occupant)

    def concede(self, side: str) -> None:
        self.submit((self.rules.concede(side),), side)
        self.auto_playing = False

    def why_no_undo(self) -> str | None:
        return self._deciding_seat.why_no_undo() if self.user_input else NOT_HIS_TURN.format("undo")

    def why_no_redo(self) -> str | None:
        return self._deciding_seat.why_no_redo() if self.user_input else NOT_HIS_TURN.format("redo")

    def undo(self) -> None:
        self._deciding_seat.undo()
        self._show_afresh()

    def redo(self) -> None:
        self._deciding_seat.redo()
        self._show_afresh()

    @property
    def _deciding_seat(self) -> Seat:
        return self.host.seat(self.host.deciding)

    @property
    def _awaits_a_person(self) -> bool:
        return self._is_a_persons_decision and not self._standing_order

    @property
    def _is_a_persons_decision(self) -> bool:
        return self.host.deciding is not None and self.host.player(self.host.deciding) == HUMAN

    @property
    def _standing_order(self) -> Command | None:
        """The command to give for a person without asking him, if there is one."""
        if self.stops_for_hidden_men or not self._is_a_persons_decision:
            return None
        return self.rules.standing_order(self._deciding_seat.view)

    @property
    def _rightful_viewer(self) -> str | None:
        return rightful_viewer(self.host, self._awaits_a_person and self.host.is_deciding_in_secret)

    @property
    def _must_hide_secrets(self) -> bool:
        """Whether the screen is to pass from one person's view to that which all may see."""
        return self.seat.side is not None and self._rightful_viewer is None

    def _change_viewer(self) -> bool:
        """Returns whether the game must wait, for a hand-over or for the last viewer to see it all."""
        viewer, timeline = self._rightful_viewer, self.board.timeline
        if viewer == self.seat.side:
            return False
        if self.seat.side in (None, *self.host.people) and not (timeline.is_idle or self._must_hide_secrets):
            return True
        self._interrupt()
        self.skipping = self.auto_playing = False
        if viewer in hiding_sides(self.host):
            self.covered_for = viewer
            return True
        self._hand_over(viewer)
        return False

    def _hand_over(self, viewer: str | None, *, but_the_last: bool = False) -> None:
        """Shows another view, with no trace of where the last person was looking."""
        self._has_looked_away = True
        self.board.clear()
        self._show_to(viewer, but_the_last=but_the_last)

    def _show_to(self, viewer: str | None, *, but_the_last: bool = False) -> None:
        """Shows a side's view. With `but_the_last`, it is that before the last command, to be played from."""
        self.seat, self.board.viewer = self.host.seat(viewer), viewer
        history = self.seat.history[: -1 if but_the_last and self.seat.history.latest else None]
        self.board.timeline.jump_to(history[-1].view, list(notes(history)))

    def _show_afresh(self) -> None:
        """Shows the position afresh after an undo or a redo."""
        self._accepted.clear()
        self._bot_done_at = -1
        self._queued = ()
        self._show_to(self.seat.side)
        self.host.autosave.update()
        self.on_change()
        if self._awaits_a_person and not (self.host.pending or self.is_refereeing):
            self._offer()

    def _carry_out(self, give: Callable[[], None], is_a_correction: bool = False) -> None:
        """Gives a command, or the pending one its last dice, and shows what comes of it."""
        host, onlooker = self.host, self.host.seat()
        deciding, before, is_a_persons = (
            host.deciding,
            onlooker.view,
            self._awaits_a_person and not self.auto_playing,
        )
        give()
        if host.pending:
            return
        self.auto_playing &= host.deciding == deciding
        if self._must_hide_secrets:
            self._hand_over(None, but_the_last=True)
        if entry := self.seat.history.latest:
            self.board.timeline.add(entry.events, entry.view)
        if self.skipping:
            self.board.timeline.skip()
        if host.has_checklist and not is_a_correction and (seen := onlooker.history.latest):
            self._list(before, seen, is_a_persons=is_a_persons)
        self.on_change()

    def _list(self, before: State[Any], entry: KnownEntry, *, is_a_persons: bool) -> None:
        # A person sees to his own orders, but not to what the band does by itself as a round ends.
        bots = [
            side
            for side in self.host.occupants
            if side not in self.host.people and entry.view.round != before.round
        ]
        self.checklist.add(Moment(before, entry.events, entry.view), bots if is_a_persons else None)

    def _ask_for_dice(self) -> None:
        self.skipping = False
        self.dice_input = DiceInput(self.host, self._left_to_the_program, self._finish_the_roll)
        if self.dice_input.is_complete and not self.dice_input.is_a_review:
            self._finish_the_roll()

    def _finish_the_roll(self) -> None:
        deciding, rest, self._queued = self.host.deciding, self._queued, ()
        self._interrupt()
        self._carry_out(self.host.go_on)
        # The dice may have made the rest of the plan impossible.
        with suppress(Refusal):
            self.submit(rest if self.host.deciding == deciding else ())

    def _interrupt(self) -> None:
        """Drops whatever was being decided, since the game is about to change under it."""
        self.host.dismiss_bot()
        self._last_input = self.order_input or self._last_input
        self.user_input = self.muster_input = self.dice_input = None

    def _take(self, command: Command) -> None:
        """Submits a bot's command, unless it would end a turn that the bot is playing for a person."""
        if self.auto_playing:
            orders = self.rules.orders(self.seat.view)
            # The last word stays the player's, so that he can still undo or add to what was done for him.
            if not isinstance(orders, Acting) or command == orders.finish:
                self.auto_playing, self._bot_done_at = False, len(self.seat.history)
                self._auto_played.discard(self.host.deciding)
                return
        self.submit((command,))

    def _offer(self) -> None:
        """Gives the decision to the person at the screen, with the input that suits its shape."""
        view = self.seat.view
        orders = self.rules.orders(view)
        if not (isinstance(orders, Acting) and orders.in_turns):
            self._auto_played.clear()
        if self.host.deciding in self._auto_played:
            self.auto_playing = True
        elif isinstance(orders, Buying):
            self.muster_input = MusterInput(view, orders, self.submit)
        elif isinstance(orders, Acting):
            if orders.ends_itself and orders.finish and self._deciding_seat.why_no_undo():
                self.submit((orders.finish,))
                return
            self.user_input = OrderInput(view, orders, self.submit)
            unseen = recap(self._deciding_seat) if self._has_looked_away else []
            self._missed, self._has_looked_away = last_deeds(unseen), False
            news = f"{headlines(unseen, view)} {losses(self._deciding_seat, self.rules.sheet)}".strip()
            self._news = news, time.monotonic()
            self.user_input.bot_is_done = self._bot_done_at == len(self.seat.history)
            if self._last_input:
                self.user_input.carry_on_from(self._last_input)
            if self.user_input.give_a_due_order():
                return
        else:
            self.user_input = DeploymentInput(view, orders, self.submit)
            if self.user_input.follow(self._accepted):
                return
        if not self.auto_playing and (side := self.host.deciding) and side != self._last_asked:
            self.new_player = (side if self._last_asked else ""), self.board.timeline.now
            self._last_asked = side
        self.skipping = False
