"""Finds what a gold scenario puts where there is no room for it, or no way to it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.errors import Refusal
from game.rules.objectives.kinds import ConvoyLeaves
from game.rules.scenario.terrain_checks import NeededGround, impassable_doors, sealed_houses
from game.rules.values.fields import KeyPath, Problem, in_brackets
from game.rulesets.gold.rules.charts import GoldNumbers
from game.rulesets.gold.rules.state import BAND
from game.table.edges import EDGES, along_edges
from game.table.geometry import Disc, Point
from game.table.layout import Table
from game.table.map.clearance import Gait
from game.table.paths.connections import common_ground
from game.table.paths.distance_field import distance_field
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


class Destination(NamedTuple):
    """Something that men must be able to reach, and its place in the file."""

    where: KeyPath
    name: str
    base: Disc


def misplaced(
    table: Table, numbers: GoldNumbers, cart: Point | None, horses: Sequence[Point]
) -> Iterator[Problem]:
    """The problems of a cart or horses that have no room where the file puts them."""
    props: list[tuple[KeyPath, Point]] = [(("cart",), cart)] if cart else []
    props += [(("horses", index), at) for index, at in enumerate(horses)]
    taken: tuple[Disc, ...] = ()
    for where, at in props:
        gait = numbers.hauling if where[0] == "cart" else numbers.riding
        try:
            Walker(table, gait, others=taken).check_room(at)
        except Refusal as refusal:
            yield where, f"move it from {in_brackets(at)}. {refusal.reason}"
        taken += (Disc(at, gait.radius),)


def hemmed_in(
    table: Table, walking: Gait, starts: Sequence[StartZone], goals: Sequence[Destination]
) -> Iterator[Problem]:
    """The problems of zones that are too small or sealed in, and of goals that nobody can reach."""
    ground = Walker(table, walking).open_ground()
    # Teams often share one zone, and its room is costly to find.
    rooms = {zone: zone & ground for zone in {start.zone for start in starts}}
    places = {zone: _capacity(room, walking.radius) for zone, room in rooms.items()}
    field = common_ground(_unclimbable(table), walking, list(rooms.values()))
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
        elif field.distance(base.at) > base.radius + walking.radius:
            yield where, f"nobody can reach {name}; move it, or {WAY_OUT}"


def doors_and_houses(
    table: Table, walking: Gait, starts: Sequence[StartZone], places: Sequence[NeededGround]
) -> Iterator[Problem]:
    """The warnings of doors that nobody can pass, and of houses with no way in that hold a place."""
    yield from impassable_doors(table.layout, walking)
    yield from sealed_houses(table, walking, field_of(table, walking, starts), places)


def field_of(table: Table, walking: Gait, starts: Sequence[StartZone]) -> Region:
    """The ground on which men from some zones can get about."""
    ground = Walker(table, walking).open_ground()
    return common_ground(_unclimbable(table), walking, [zone & ground for zone in {s.zone for s in starts}])


def cart_cannot_leave(table: Table, numbers: GoldNumbers, cart: Disc | None, convoy: ConvoyLeaves) -> str:
    """Why a team cannot bring the cart off the table at all. It is empty if it can."""
    if convoy.side == BAND:
        return "the band does not take the cart away; give this to a team"
    if cart is None:
        return "this needs a cart; add one, as 'cart: {at: [x, y]}'"
    if haul_to_leave(table, numbers, cart, convoy) == math.inf:
        return f"the cart cannot reach its edge; it needs a way that is {2 * cart.radius:g} cm wide"
    return ""


def haul_to_leave(table: Table, numbers: GoldNumbers, cart: Disc, convoy: ConvoyLeaves) -> float:
    """The centimetres that the cart must be pulled to leave, with every gate open."""
    exits = along_edges(table.layout, [convoy.edge] if convoy.edge else EDGES, cart.radius)
    return distance_field(Table(table.layout), numbers.hauling, exits).cost(cart.at)


def _capacity(room: Region, radius: float) -> int:
    return int(room.simplified(0.1).grown(radius).area / (2 * radius) ** 2)


def _unclimbable(table: Table) -> Table:
    """The table with only its rocks and houses. Men open gates, and climb everything else."""
    pieces = table.layout.pieces
    kept = (p for p in pieces if isinstance(p, Rock) or (isinstance(p, Building) and p.roofed))
    return Table(replace(table.layout, pieces=tuple(kept)))
