"""The host's end of one connection: it handles a guest's requests, and writes the updates for his seat."""

from collections.abc import Sequence

from game.errors import Refusal
from game.network.hosted_game import HostedGame
from game.network.messages import (
    Answer,
    Malformed,
    Opening,
    Order,
    Rename,
    Request,
    Say,
    SentEntry,
    StandIn,
    Status,
    Update,
    Withdraw,
)
from game.rules.record import Entry
from game.rules.seat import known_part
from game.storage.codec import encode


class Feed:
    """Works out each update when the connection is ready for it, so nothing queues for a slow guest."""

    def __init__(self, game: HostedGame, sides: Sequence[str], is_owner: bool = False):
        """The owner is the host's own window. Several people who share it see what an onlooker sees."""
        self._game, self._sides, self._is_owner = game, list(sides), is_owner
        self._seat = game.host.seat(sides[0] if len(sides) == 1 else None)
        self._sent: list[Entry] = []
        self._status: Status | None = None
        self._heard = game.lines_said
        self._answer: Answer | None = None

    def handle(self, request: Request) -> None:
        """Does what a request asks. Raises Malformed if no honest program would send it."""
        game = self._game
        match request:
            case Order():
                self._answer = Answer(number=request.number, refusal=self._refusal_of(request))
                game.on_change()
            case Say():
                game.say(self._seat.side, request)
            case Rename() if request.side in self._sides:
                game.rename(request.side, request.name)
            case StandIn() if self._is_owner:
                game.stand_in(request.side, request.is_on)
            case Withdraw() if self._is_owner:
                game.withdraw(request.side)
            case _:
                raise Malformed("that is not this seat's to ask")

    def next_update(self) -> str | None:
        """The message that tells all that has changed, or None if nothing has that this seat may know."""
        game, sent, is_first = self._game, self._sent, not self._sent
        known, status = self._seat.history.in_play(), game.status(self._sides, self._is_owner)
        keep = min(len(sent), len(known))
        while keep and sent[keep - 1] is not known[keep - 1]:
            keep -= 1
        said = [each for each in game.said if each.number > self._heard or (is_first and not each.at)]
        if keep == len(sent) == len(known) and status == self._status and not (said or self._answer):
            return None
        update = Update(
            opening=self._opening() if is_first else None,
            keep=keep,
            entries=self._written(known, keep),
            status=status,
            said=said,
            answer=self._answer,
            save=game.whole_game if keep < len(known) else None,
        )
        self._sent, self._status, self._answer = known, status, None
        self._heard = game.lines_said
        return update.text()

    def _refusal_of(self, order: Order) -> str:
        if order.side not in self._sides:
            return "That side is not yours."
        try:
            self._game.carry_out(order, self._seat.history.in_play())
        except Refusal as refusal:
            return refusal.reason
        return ""

    def _opening(self) -> Opening:
        scenario = self._seat.scenario.model_dump(mode="json", exclude_none=True)
        return Opening(scenario=scenario, options=self._seat.options, sides=self._sides)

    def _written(self, known: list[Entry], start: int) -> list[SentEntry]:
        side, written = self._seat.side, []
        before = known[start - 1].state.view(side) if 0 < start < len(known) else None
        for seat, command, events, view in (known_part(entry, side, False) for entry in known[start:]):
            written.append(
                SentEntry(
                    seat=seat, command=encode(command), events=encode(events), view=encode(view, before)
                )
            )
            before = view
        return written
