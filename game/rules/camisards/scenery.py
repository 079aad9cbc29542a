"""The players place the scenery, within the scenario's allowances."""

import math
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import Annotated, Any

from pydantic import Field

from game.errors import Refusal
from game.records import record
from game.rules.camisards.state import Camisards, CamisardsPlay
from game.rules.camisards.terms import ANYWHERE, Zone
from game.rules.camisards.zones import ground_of, in_words
from game.rules.core.engine import Command, passes
from game.rules.core.events import Event, Note
from game.rules.core.fields import one_of
from game.rules.core.state import Decision
from game.table import terrain
from game.table.geometry import Path, Point, snap, step
from game.table.regions import Region
from game.table.terrain import Layout, Piece

SIZES = {
    "house": (14, 10),
    "wood": (26, 18),
    "scree": (17, 12),
    "brush": (22, 15),
    "hill": (28, 20),
    "wall": (20, 1),
    "road": (50, 6),
}
"""The length and breadth of each kind of piece."""
SOLID = ("house", "wall")
PASSAGE = 7.0
"""Between solid pieces, and round the table. The convoy fits through it, so no ground is ever shut off."""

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
    allowances: tuple[Allowance, ...]
    in_turn: bool = False
    passed: bool = False
    """The other player has just passed."""


@record("camisards.scenery")
class Scenery:
    kind: str
    at: Point
    turn: int = 0
    """Degrees."""


def piece_of(scenery: Scenery, number: int) -> Piece:
    """Its number among the pieces gives an area its own ragged shape."""
    kind, (long, broad) = scenery.kind, (size / 2 for size in SIZES[scenery.kind])

    def spot(along: float, across: float) -> Point:
        return snap(step(step(scenery.at, scenery.turn, along), scenery.turn + 90, across))

    if kind == "wall":
        return terrain.Wall("the low wall", (spot(-long, 0), spot(long, 0)), terrain.LOW)
    if kind == "road":
        return terrain.Strip(
            "the path",
            kind,
            (spot(-long, 0), spot(-long / 3, 2), spot(long / 3, -2), spot(long, 0)),
            2 * broad,
        )
    if kind == "house":
        outline = spot(-long, -broad), spot(long, -broad), spot(long, broad), spot(-long, broad)
        doors = terrain.Opening(spot(-2.5, broad), 6), terrain.Opening(spot(2.5, -broad), 6)
        windows = terrain.Opening(spot(-long, 0), 4), terrain.Opening(spot(long, 0), 4)
        return terrain.Building("the house", outline, True, terrain.HOUSE, doors, windows)
    whim = Random(number).random
    reaches = ((math.tau * corner / 10, 0.82 + 0.18 * whim()) for corner in range(10))
    return terrain.Area(
        f"the {kind}",
        kind,
        tuple(spot(far * long * math.cos(a), far * broad * math.sin(a)) for a, far in reaches),
    )


@lru_cache(maxsize=256)
def spread_of(piece: Piece) -> Region:
    if isinstance(piece, terrain.Strip):
        return Region.along(piece.line, piece.width)
    if isinstance(piece, terrain.Wall | terrain.Gate):
        return Region.along(piece.line, piece.thickness)
    outline: Path = getattr(piece, "outline", ())
    return Region.inside(outline)


def laying(state: Camisards) -> Laying:
    if not isinstance(now := state.decision, Laying):
        raise Refusal("The scenery is all placed.")
    return now


def used(state: Camisards, allowance: int) -> int:
    return sum(under == allowance for _, under in state.laid_by)


def open_to(state: Camisards, kind: str) -> list[int]:
    """The allowances under which a piece of a kind can still be placed."""
    allowances = enumerate(laying(state).allowances)
    return [index for index, each in allowances if kind in each.pieces and used(state, index) < each.most]


def owed(state: Camisards) -> list[int]:
    """The allowances that have yet to get their least."""
    return [index for index, each in enumerate(laying(state).allowances) if used(state, index) < each.least]


def laid(state: Camisards, scenery: Scenery) -> Camisards:
    """With one more piece. Raises a Refusal if it cannot go there."""
    now, layout = laying(state), state.table.layout
    if not (allowances := open_to(state, scenery.kind)):
        raise Refusal("No more of those can be placed.")
    zones = {index: now.allowances[index].zone for index in allowances}
    if not (
        fitting := [index for index, zone in zones.items() if scenery.at in ground_of(state, now.seat, zone)]
    ):
        raise Refusal(
            f"That piece goes {' or '.join(map(in_words, zones.values()))}.".replace(
                "anywhere", "on the table"
            )
        )
    # What must be placed comes first, so that nothing else can take its ground.
    if (
        (first := owed(state)[:1])
        and now.allowances[first[0]].zone.near_centre is not None
        and first[0] not in fitting
    ):
        raise Refusal(
            f"First place a {now.allowances[first[0]].pieces[0]} {in_words(now.allowances[first[0]].zone)}."
        )
    piece = piece_of(scenery, len(layout.pieces))
    _check_clear(layout, piece, scenery.kind in SOLID)
    table = replace(state.table, layout=replace(layout, pieces=(*layout.pieces, piece)))
    return replace(state, table=table, laid_by=(*state.laid_by, (now.seat, fitting[0])))


def _check_clear(layout: Layout, piece: Piece, solid: bool) -> None:
    spread = spread_of(piece)
    left, top, right, bottom = spread.bounds
    if solid and not (layout.holds((left, top), PASSAGE) and layout.holds((right, bottom), PASSAGE)):
        raise Refusal(f"Houses and walls keep {PASSAGE:g} cm from the table's edge, to leave a way round.")
    for index, other in enumerate(layout.pieces):
        both_solid = solid and not isinstance(other, terrain.Area | terrain.Strip)
        may_cross = (
            not solid
            and terrain.Strip in (type(piece), type(other))
            and isinstance(other, terrain.Area | terrain.Strip)
        )
        if not may_cross and spread.is_within(spread_of(other), PASSAGE if both_solid else 0):
            why = (
                f"It must keep {PASSAGE:g} cm from {other.name}, to leave a way between"
                if both_solid
                else f"It would overlap {other.name}"
            )
            raise Refusal(f"{why}.", index)


@record("camisards.laid")
class Laid(Event):
    side: str
    what: str

    def note(self, state: Any) -> Note | None:
        return Note(self.side, state.side(self.side).name, f"Place {self.what}")


@record("camisards.lay")
class Lay(Command):
    """One piece, if the players place in turn."""

    pieces: tuple[Scenery, ...]

    def check(self, state: Camisards) -> None:
        if not self.pieces or (laying(state).in_turn and len(self.pieces) > 1):
            raise Refusal("Place one piece.")
        for scenery in self.pieces:
            state = laid(state, scenery)

    def resolve(self, play: CamisardsPlay) -> None:
        now = laying(play.state)
        for scenery in self.pieces:
            play.state = laid(play.state, scenery)
        play.tell(
            Laid(
                now.seat,
                f"{len(self.pieces)} pieces"
                if self.pieces[1:]
                else play.state.table.layout.pieces[-1].name.replace("the", "a", 1),
            )
        )
        if now.in_turn:
            play.revise(seat=play.state.other(now.seat), passed=False)


@record("camisards.lift")
class Lift(Command):
    """Takes back a piece that he placed."""

    piece: int

    def check(self, state: Camisards) -> None:
        if not 0 <= self.piece < len(state.laid_by) or state.laid_by[self.piece][0] != laying(state).seat:
            raise Refusal("You can take back only a piece that you placed.")

    def resolve(self, play: CamisardsPlay) -> None:
        state, index = play.state, self.piece
        layout = replace(
            state.table.layout,
            pieces=state.table.layout.pieces[:index] + state.table.layout.pieces[index + 1 :],
        )
        play.set(
            table=replace(state.table, layout=layout),
            laid_by=state.laid_by[:index] + state.laid_by[index + 1 :],
        )


def spots_for(state: Camisards, allowance: int) -> list[Scenery]:
    """A coarse survey of where its pieces might go."""
    now = laying(state)
    ground = ground_of(state, now.seat, now.allowances[allowance].zone)
    return [
        Scenery(kind, at, turn)
        for at in ground.samples(9)
        for kind in now.allowances[allowance].pieces
        for turn in (0, 90)
    ]


@record("camisards.pass")
class Pass(Command):
    """Ends the placing; or where the players place in turn, does so if the other has passed too."""

    def check(self, state: Camisards) -> None:
        for index in owed(state):
            allowance = laying(state).allowances[index]
            if any(passes(laid, state, scenery) for scenery in spots_for(state, index)):
                what = f"{allowance.least - used(state, index)} of {' or '.join(allowance.pieces)}"
                raise Refusal(f"Still to place: {what}, {in_words(allowance.zone)}.")

    def resolve(self, play: CamisardsPlay) -> None:
        now = laying(play.state)
        if now.in_turn and not now.passed:
            play.revise(seat=play.state.other(now.seat), passed=True)
        else:
            play.pop()
