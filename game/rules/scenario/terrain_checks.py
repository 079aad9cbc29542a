"""The warnings about a scenario's terrain that every rule set shares."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from game.rules.scenario.terrain import BuildingSpec, PieceSpec
from game.rules.values.fields import Problem, in_brackets
from game.table import pieces
from game.table.geometry import Disc, Path, length
from game.table.layout import Layout, Table
from game.table.map.clearance import Gait
from game.table.paths.walking import Walker
from game.table.regions import Region, overlaps


class NeededGround(NamedTuple):
    """Ground that the game needs, such as a deployment zone."""

    name: str
    ground: Region
    is_drawn: bool = True
    """Whether its outline is exact. A broad area is not, and may take in a solid house as scenery."""


def overlapping_houses(entries: Sequence[PieceSpec]) -> Iterator[Problem]:
    """The houses whose floors overlap. Two houses may share a wall."""
    houses = [(i, p) for i, p in enumerate(entries) if isinstance(p, BuildingSpec) and p.kind == "house"]
    floors = [Region.inside(house.corners).grown(-house.thickness / 2) for _, house in houses]
    for later, earlier in overlaps(floors).items():
        (index, _), (_, other) = houses[later], houses[earlier]
        whom = f"{other.called('house')} at {in_brackets(other.corners[0])}"
        yield ("terrain", index), f"this house overlaps {whom}; move one, or draw both as one outline"


def impassable_doors(layout: Layout, gait: Gait) -> Iterator[Problem]:
    """The doors and gates that a man on foot, who moves by `gait`, cannot pass even when open."""
    clear, base = layout.map.clearance(gait), 2 * gait.radius
    blocked, low_walls = Region(clear.blocked), Region(clear.low_walls)

    def fault(what: str, width: float, threshold: Sequence[Path]) -> str | None:
        # A man may cross a low wall that bars a wide opening, but that makes a narrow one no wider.
        walls = (blocked, low_walls) if width < base else (blocked,)
        if not any(all(map(each.covers, threshold)) for each in walls):
            return None
        if width < base:
            why = f"it is {width:.3g} cm wide, and a man's base is {base:g} cm. Widen it"
        else:
            why = f"other terrain leaves less than the {base:g} cm that a man needs. Clear it"
        return f"no base fits {what}: {why}"

    for index, piece in enumerate(layout.pieces):
        if isinstance(piece, pieces.Gate):
            if reason := fault("this gate", length(piece.line), [piece.line]):
                yield ("terrain", index), reason
        elif isinstance(piece, pieces.Building):
            for number, door in enumerate(piece.doors):
                ring = (*piece.outline, piece.outline[0])
                threshold = Region.round(Disc(door.at, door.width / 2)).cut(ring)
                if reason := fault(f"the door at {in_brackets(door.at)}", door.width, threshold):
                    yield ("terrain", index, "doors", number), reason


def sealed_houses(
    table: Table, gait: Gait, field: Region, places: Iterable[NeededGround]
) -> Iterator[Problem]:
    """The houses and ruins that hold one of the places, and that nobody can enter from `field`."""
    layout = table.layout
    sealed = {
        index: floor
        for index, floor in layout.map.footprints.items()
        if isinstance(layout.pieces[index], pieces.Building) and not field.is_within(floor, 0)
    }
    if not sealed:
        return
    standing_room, indoors = Walker(table, gait).open_ground(), Region.union(sealed.values())
    for name, ground, is_drawn in places:
        room = ground & standing_room
        if not is_drawn and (room & indoors).area <= room.area / 2:
            continue
        for index in [index for index, floor in sealed.items() if room.is_within(floor, 0)]:
            hint = "give it a door that a man can reach, or make it a rock"
            house = layout.pieces[index].name
            yield ("terrain", index), f"{house} has no way in, but {name} lies in it; {hint}"
            del sealed[index]
