"""Finds what a gold scenario puts where there is no room for it, or no way to it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.errors import Refusal
from game.rules.scenario.fields import KeyPath, Problem, in_brackets
from game.rules.scenario.terrain_checks import NeededGround, impassable_doors, sealed_houses
from game.rulesets.gold.rules.state import FOOT
from game.rulesets.gold.rules.terrain import HAULING, RIDING, WALKING
from game.table.geometry import Disc, Point
from game.table.layout import Table
from game.table.paths.connections import common_ground
from game.table.paths.walking import Walker
from game.table.pieces import Building, Rock
from game.table.regions import Region

WAY_OUT = "open a way through the rocks or house walls round it"


class StartZone(NamedTuple):
    """A zone in which figures start, and its place in the file."""

    where: KeyPath
    zone: Region
    figures: int = 0
    """How many figures must fit in it. It is 0 for the band, which may spill out of its zones."""


class Goal(NamedTuple):
    """Something that men must be able to reach, and its place in the file."""

    where: KeyPath
    name: str
    base: Disc


def misplaced(table: Table, cart: Point | None, horses: Sequence[Point]) -> Iterator[Problem]:
    """The problems of a cart or horses that have no room where the file puts them."""
    props: list[tuple[KeyPath, Point]] = [(("cart",), cart)] if cart else []
    props += [(("horses", index), at) for index, at in enumerate(horses)]
    taken: tuple[Disc, ...] = ()
    for where, at in props:
        gait = HAULING if where[0] == "cart" else RIDING
        try:
            Walker(table, gait, others=taken).check_room(at)
        except Refusal as refusal:
            yield where, f"move it from {in_brackets(at)}. {refusal.reason}"
        taken += (Disc(at, gait.radius),)


def hemmed_in(table: Table, starts: Sequence[StartZone], goals: Sequence[Goal]) -> Iterator[Problem]:
    """The problems of zones that are too small or sealed in, and of goals that nobody can reach."""
    ground = Walker(table, WALKING).open_ground()
    # Teams often share one zone, and its room is costly to find.
    rooms = {zone: zone & ground for zone in {start.zone for start in starts}}
    places = {zone: _capacity(room) for zone, room in rooms.items()}
    field = common_ground(_unclimbable(table), WALKING, list(rooms.values()))
    for where, zone, figures in starts:
        if places[zone] < figures:
            hint = f"it holds about {places[zone]}. Make it larger, or move it onto open table"
            yield where, f"this deployment zone has no room for {figures} figures; {hint}"
        elif not rooms[zone].area:
            yield where, "nobody can stand in this zone; move it onto open table"
        elif not rooms[zone].is_within(field, 0):
            yield where, f"whoever starts here is sealed in, and cannot reach the others; {WAY_OUT}"
    for where, name, base in goals:
        if not table.layout.holds(base.at):
            yield where, f"{name} lies off the table"
        elif field.distance(base.at) > base.radius + FOOT:
            yield where, f"nobody can reach {name}; move it, or {WAY_OUT}"


def doors_and_houses(
    table: Table, starts: Sequence[StartZone], places: Sequence[NeededGround]
) -> Iterator[Problem]:
    """The warnings of doors that nobody can pass, and of houses with no way in that hold a place."""
    yield from impassable_doors(table.layout, WALKING)
    ground = Walker(table, WALKING).open_ground()
    field = common_ground(_unclimbable(table), WALKING, [zone & ground for zone in {s.zone for s in starts}])
    yield from sealed_houses(table, WALKING, field, places)


def _capacity(room: Region) -> int:
    return int(room.simplified(0.1).grown(FOOT).area / (2 * FOOT) ** 2)


def _unclimbable(table: Table) -> Table:
    """The table with only its rocks and houses. Men open gates, and climb everything else."""
    pieces = table.layout.pieces
    kept = (p for p in pieces if isinstance(p, Rock) or (isinstance(p, Building) and p.roofed))
    return Table(replace(table.layout, pieces=tuple(kept)))
