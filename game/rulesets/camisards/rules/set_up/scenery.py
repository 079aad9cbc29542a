"""The players place the scenery, within the scenario's allowances."""

from typing import Annotated

from pydantic import Field

from game.caching import cache_by_identity
from game.errors import Refusal
from game.records import added, changed, record, stored_text
from game.rules.engine import Command, passes
from game.rules.events import Event
from game.rules.state import Decision
from game.rules.values.fields import one_of
from game.rulesets.camisards.rules.clause_kinds import ANYWHERE, Zone
from game.rulesets.camisards.rules.set_up.scenery_pieces import (
    NAMES,
    SIZES,
    SceneryPiece,
    check_clear,
    piece_of,
)
from game.rulesets.camisards.rules.set_up.zones import ground_of, in_words
from game.rulesets.camisards.rules.state import Camisards, CamisardsPlay
from game.words import either

Count = Annotated[int, Field(ge=0, le=40)]


@record("camisards.allowance")
class Allowance:
    pieces: Annotated[tuple[Annotated[str, one_of("piece", SIZES)], ...], Field(min_length=1)]
    least: Count = 0
    most: Count = 6
    zone: Zone = ANYWHERE
    """Where a piece's middle may go."""


@record("camisards.laying")
class Laying(Decision):
    """A side may place scenery, or pass."""

    allowances: tuple[Allowance, ...]
    in_turn: bool = False
    passed: bool = False
    """Whether the other player has just passed."""


def laying(state: Camisards) -> Laying:
    if not isinstance(now := state.decision, Laying):
        raise Refusal("The scenery is all placed.")
    return now


def used(state: Camisards, allowance: int) -> int:
    return [under for _, under in state.laid_by].count(allowance)


def open_to(state: Camisards, kind: str) -> list[int]:
    """The allowances under which a piece of a kind can still be placed."""
    allowances = enumerate(laying(state).allowances)
    return [index for index, each in allowances if kind in each.pieces and used(state, index) < each.most]


def owed(state: Camisards) -> list[int]:
    """The allowances that have yet to get their least."""
    return [index for index, each in enumerate(laying(state).allowances) if used(state, index) < each.least]


@cache_by_identity
def with_piece(state: Camisards, scenery: SceneryPiece) -> Camisards:
    """The state with one more piece of scenery. Raises a Refusal if the piece cannot go there."""
    now, layout = laying(state), state.table.layout
    if not (allowances := open_to(state, scenery.kind)):
        raise Refusal("No more of those can be placed.")
    zones = {index: now.allowances[index].zone for index in allowances}
    fitting = [index for index, zone in zones.items() if scenery.at in ground_of(state, now.seat, zone)]
    if not fitting:
        where = " or ".join(map(in_words, zones.values())).replace("anywhere", "on the table")
        raise Refusal(f"That piece goes {where}.")
    # What belongs at the centre comes first, so that nothing else can take its ground.
    for index in owed(state)[:1]:
        if (first := now.allowances[index]).zone.near_centre is not None and index not in fitting:
            raise Refusal(f"First place a {NAMES[first.pieces[0]][0]} {in_words(first.zone)}.")
    piece = piece_of(scenery, len(layout.pieces))
    check_clear(layout, piece)
    table = changed(state.table, layout=changed(layout, pieces=(*layout.pieces, piece)))
    return changed(state, table=table, laid_by=(*state.laid_by, (now.seat, fitting[0])))


@record("camisards.laid")
class Laid(Event):
    """A side has placed scenery."""

    side: str
    kinds: tuple[str, ...] = added(())
    """The kind of each piece that the side has placed."""
    what: str = stored_text()


@record("camisards.lay")
class Lay(Command):
    """Places pieces of scenery, or just one if the players place in turn."""

    pieces: tuple[SceneryPiece, ...]

    def check(self, state: Camisards) -> None:
        if not self.pieces or (laying(state).in_turn and len(self.pieces) > 1):
            raise Refusal("Place one piece.")
        for scenery in self.pieces:
            state = with_piece(state, scenery)

    def resolve(self, play: CamisardsPlay) -> None:
        now = laying(play.state)
        for scenery in self.pieces:
            play.state = with_piece(play.state, scenery)
        play.tell(Laid(now.seat, tuple(scenery.kind for scenery in self.pieces)))
        if now.in_turn:
            play.revise(seat=play.state.other(now.seat), passed=False)


@record("camisards.lift")
class Lift(Command):
    """Takes back a piece that the same player placed."""

    piece: int

    def check(self, state: Camisards) -> None:
        if not 0 <= self.piece < len(state.laid_by) or state.laid_by[self.piece][0] != laying(state).seat:
            raise Refusal("You can take back only a piece that you placed.")

    def resolve(self, play: CamisardsPlay) -> None:
        table, laid_by, index = play.state.table, play.state.laid_by, self.piece
        pieces = table.layout.pieces[:index] + table.layout.pieces[index + 1 :]
        play.set(table=changed(table, layout=changed(table.layout, pieces=pieces)))
        play.set(laid_by=laid_by[:index] + laid_by[index + 1 :])


def spots_for(state: Camisards, allowance: int) -> list[SceneryPiece]:
    """A coarse sample of the places where an allowance's pieces might go."""
    now = laying(state)
    ground = ground_of(state, now.seat, now.allowances[allowance].zone)
    kinds = now.allowances[allowance].pieces
    return [SceneryPiece(kind, at, turn) for at in ground.samples(9) for kind in kinds for turn in (0, 90)]


@record("camisards.pass")
class Pass(Command):
    """Ends the placing of scenery. If the players place in turn, both must pass."""

    def check(self, state: Camisards) -> None:
        for index in owed(state):
            allowance = laying(state).allowances[index]
            if any(passes(with_piece, state, scenery) for scenery in spots_for(state, index)):
                count = allowance.least - used(state, index)
                what = either([NAMES[kind][count > 1] for kind in allowance.pieces])
                where = f" {in_words(allowance.zone)}" * (allowance.zone != ANYWHERE)
                raise Refusal(f"First place {count} more {what}{where}.")

    def resolve(self, play: CamisardsPlay) -> None:
        now = laying(play.state)
        if now.in_turn and not now.passed:
            play.revise(seat=play.state.other(now.seat), passed=True)
        else:
            play.pop()
