"""Turns pieces into what sight and movement meet: footprints, each with a top."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

import shapely
from shapely.ops import substring

from game.table.geometry import Path
from game.table.pieces import (
    HIGH,
    LOW,
    PLATFORM,
    STAIRS,
    Building,
    Fence,
    Gate,
    Opening,
    Piece,
    Platform,
    Rock,
    Stairs,
    Wall,
)
from game.table.regions import points

SEAL = 0.5
"""A wall whose end comes this near to another is joined to it."""
HAIRLINE = 0.01
"""Nothing gets through a crack as fine as this."""


class SolidKind(Enum):
    WALL = auto()
    PARAPET = auto()
    FENCE = auto()
    HOUSE_WALL = auto()
    SILL = auto()
    GATE = auto()
    ROCK = auto()
    PLATFORM = auto()
    STAIRS = auto()


@dataclass(frozen=True, eq=False)
class Solid:
    piece: int
    part: SolidKind
    top: float
    shape: shapely.Polygon
    line: Path = ()
    """The centre line of anything built like a wall."""
    thickness: float = 0.0

    @property
    def is_low_wall(self) -> bool:
        """Whether a man on foot steps over it."""
        is_low = self.part is SolidKind.WALL and self.top <= LOW
        return is_low or self.part in (SolidKind.FENCE, SolidKind.PARAPET)

    @property
    def is_floor(self) -> bool:
        return self.part in (SolidKind.PLATFORM, SolidKind.STAIRS)

    def rings(self) -> list[Path]:
        """The closed outlines of the footprint: the outer one, then any holes."""
        return [points(ring) for ring in (self.shape.exterior, *self.shape.interiors)]


def solids_of(pieces: tuple[Piece, ...]) -> tuple[Solid, ...]:
    """Every solid of a layout, with all gates shut."""
    found = [solid for index, piece in enumerate(pieces) for solid in _parts_of(index, piece)]
    return (*found, *_plugs(found), *_parapets(found))


def _parts_of(index: int, piece: Piece) -> Iterator[Solid]:
    match piece:
        case Wall():
            yield _built(index, SolidKind.WALL, piece.top, piece.line, piece.thickness)
        case Fence():
            yield _built(index, SolidKind.FENCE, 0.0, piece.line, piece.thickness)
        case Gate():
            yield _built(index, SolidKind.GATE, HIGH, piece.line, piece.thickness)
        case Building():
            yield from _walls_of(index, piece)
        case Rock():
            yield Solid(index, SolidKind.ROCK, piece.top, shapely.Polygon(piece.outline))
        case Platform():
            yield Solid(index, SolidKind.PLATFORM, PLATFORM, shapely.Polygon(piece.outline))
        case Stairs():
            yield Solid(index, SolidKind.STAIRS, STAIRS, shapely.Polygon(piece.outline))


def _built(index: int, part: SolidKind, top: float, line: Path, thickness: float) -> Solid:
    shape = shapely.LineString(line).buffer(
        thickness / 2, cap_style="flat", join_style="mitre", mitre_limit=2
    )
    return Solid(index, part, top, shape, line, thickness)


def _walls_of(index: int, building: Building) -> Iterator[Solid]:
    """Cuts the ring of a building at its openings: a door is a gap, a window a sill."""
    ring = shapely.LineString([*building.outline, building.outline[0]])
    twice_round = shapely.LineString([*building.outline, *ring.coords])
    part = SolidKind.HOUSE_WALL if building.roofed else SolidKind.WALL

    def spans(openings: tuple[Opening, ...]) -> list[tuple[float, float]]:
        return [((ring.project(shapely.Point(o.at)) - o.width / 2) % ring.length, o.width) for o in openings]

    def within(distance: float, openings: list[tuple[float, float]]) -> bool:
        return any((distance - start) % ring.length < width for start, width in openings)

    doors, windows = spans(building.doors), spans(building.windows)
    cuts = sorted({end % ring.length for start, width in doors + windows for end in (start, start + width)})
    if not cuts:
        yield _built(index, part, building.top, points(ring), building.thickness)
        return
    for start, end in pairwise([*cuts, cuts[0] + ring.length]):
        middle = (start + end) / 2
        if end - start > HAIRLINE and not within(middle, doors):
            line = tuple((x, y) for x, y in substring(twice_round, start, end).coords)
            kind, top = (SolidKind.SILL, LOW) if within(middle, windows) else (part, building.top)
            yield _built(index, kind, top, line, building.thickness)


def _parapets(found: list[Solid]) -> Iterator[Solid]:
    """The stretches of low wall that run on a platform or along its edge, and so stand on its floor."""
    decks = shapely.union_all([solid.shape for solid in found if solid.part is SolidKind.PLATFORM])
    walls = (solid for solid in found if solid.part is SolidKind.WALL and solid.top <= LOW)
    for wall in () if decks.is_empty else walls:
        reach = wall.thickness / 2 + SEAL
        raised = shapely.LineString(wall.line) & decks.buffer(reach, join_style="mitre")
        for stretch in shapely.get_parts(shapely.line_merge(raised)):
            # A wall that only ends against a platform stays on the ground.
            if stretch.length > 2 * reach:
                yield _built(wall.piece, SolidKind.PARAPET, PLATFORM + LOW, points(stretch), wall.thickness)


def _plugs(found: list[Solid]) -> Iterator[Solid]:
    """Fills the joints between walls, to the height of the lower one. A gate's plug opens with it."""
    walls = [solid for solid in found if not solid.is_floor]
    tree = shapely.STRtree([solid.shape for solid in walls])
    for solid in walls:
        for line in (solid.line, solid.line[::-1]) if solid.line else ():
            end = shapely.Point(line[0])
            for other in (walls[near] for near in sorted(tree.query(end, "dwithin", SEAL + 1e-6))):
                target = other.shape
                if other is solid and len(line) > 3:
                    # A wall may come back round to itself.
                    target = _built(solid.piece, solid.part, solid.top, line[2:], solid.thickness).shape
                if HAIRLINE < end.distance(target) <= SEAL + 1e-6:
                    owner = min(solid, other, key=lambda s: (s.part is not SolidKind.GATE, s.top))
                    shape = shapely.shortest_line(end, target).buffer(solid.thickness / 2, cap_style="flat")
                    yield Solid(owner.piece, owner.part, min(solid.top, other.top), shape)
