"""The terrain in words and shapes: what each piece is, and where it goes."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import pairwise

from game.presentation.print_content import Cell, Chart
from game.printing.fonts import NO_BREAK
from game.printing.hatching import HATCHES
from game.rules.distance import LengthUnit
from game.table.edges import whole_table
from game.table.geometry import Path, Point, centre_of, length
from game.table.layout import Layout, Table
from game.table.map.ground_types import kind_of
from game.table.map.solids import SolidKind
from game.table.pieces import LOW, Area, Building, Fence, Gate, Piece, Rock, Stairs, Strip, Wall
from game.table.regions import Region

MOST_CORNERS = 12
"""A zone with more corners than this is given by its bounds."""


def kind(piece: Piece) -> str:
    match piece:
        case Wall() | Rock():
            return f"{'low' if piece.top <= LOW else 'high'} {'wall' if isinstance(piece, Wall) else 'rock'}"
        case Building():
            return "house" if piece.roofed else "ruin"
        case Fence():
            return "fence"
        case Area() | Strip():
            return piece.kind
    return "gate" if isinstance(piece, Gate) else "stairs" if isinstance(piece, Stairs) else "platform"


def name(piece: Piece) -> str:
    bare = piece.name.removeprefix("the ")
    return bare.capitalize() if bare in HATCHES else bare


def shapes(layout: Layout) -> dict[str, Region]:
    """The region that each kind of terrain covers, in drawing order and cut to the table."""
    found = defaultdict(list, {layer: [patch] for layer, patch in layout.map.patches.items()})
    for piece in layout.pieces:
        if kind_of(piece) in ("floor", "dig"):
            found[kind(piece)].append(Region.inside(_corners(piece)))
    for solid in layout.map.solids:
        height = "low" if solid.top <= LOW or solid.is_low_wall else "high"
        drawn = {SolidKind.SILL: "window", SolidKind.GATE: "gate", SolidKind.ROCK: f"{height} rock"}
        drawn[SolidKind.FENCE] = "fence"
        if not solid.is_floor:
            found[drawn.get(solid.part, f"{height} wall")].append(Region(solid.shape))
    return {each: Region.union(found[each]) & whole_table(layout) for each in HATCHES if each in found}


def _corners(piece: Piece) -> Path:
    found: Path = getattr(piece, "line", None) or getattr(piece, "outline", ())
    return found


def anchors(layout: Layout, index: int) -> list[Point]:
    """Spots where a piece shows, for its label to point at. The best come first."""
    piece = layout.pieces[index]
    if isinstance(piece, Wall | Fence | Gate | Strip):
        legs = sorted(pairwise(piece.line), key=lambda leg: -math.dist(*leg))
        spots = [(a + (c - a) * t, b + (d - b) * t) for t in (0.5, 0.25, 0.75) for (a, b), (c, d) in legs[:9]]
    else:
        spots = _middle_first(Region.inside(_corners(piece)))
    spots = [spot for spot in spots if layout.holds(spot)]
    if index not in layout.map.spreads:
        return spots
    return [spot for spot in spots if layout.map.kind_at(spot) == kind_of(piece)] or spots


def _middle_first(region: Region) -> list[Point]:
    left, top, right, bottom = region.bounds
    middle = (left + right) / 2, (top + bottom) / 2
    return sorted(region.samples() or [region.nearest(middle)], key=lambda spot: math.dist(spot, middle))


def length_text(centimetres: float, unit: LengthUnit) -> str:
    return f"{round(centimetres / unit.centimetres, 1) + 0:g}"


def positions_text(points: Iterable[Point], unit: LengthUnit) -> str:
    return " ".join(f"({length_text(x, unit)},{NO_BREAK}{length_text(y, unit)})" for x, y in points)


def counts_text(layout: Layout) -> str:
    return ", ".join(f"{count} x {each}" for each, count in Counter(map(kind, layout.pieces)).items())


def terrain_chart(table: Table, unit: LengthUnit) -> Chart:
    rows: list[tuple[Cell, ...]] = []
    for index, piece in enumerate(table.layout.pieces):
        what = kind(piece)
        if isinstance(piece, Gate):
            what += ", shut" if index in table.shut else ", open"
        elif what == "ruin":
            what += f", {'low' if getattr(piece, 'top', LOW) <= LOW else 'high'} walls"
        what += ", wooden" * (isinstance(piece, Building) and piece.wooden)
        called = name(piece) if name(piece).lower() == what else f"{name(piece)} ({what})"
        rows.append((index + 1, called, *_size_and_place(piece, whole_table(table.layout), unit)))
    for ford in fords(table.layout):
        rows.append(
            ("", "Ford, where a road runs through a river", "", f"Centre {positions_text([ford], unit)}")
        )
    return Chart(("No.", "Piece", f"Size, {unit.name}", f"Position, {unit.name}"), rows)


def fords(layout: Layout) -> list[Point]:
    """The middle of each ford on the table, but for slivers beside a bridge."""
    wet = layout.map.patches.get("ford")
    return (
        [centre_of(outline[:-1]) for outline, *_ in (wet & whole_table(layout)).grown(-1).parts()]
        if wet
        else []
    )


def zone_text(zone: Region, layout: Layout, unit: LengthUnit) -> str:
    """Where a zone lies, by the corners of each part, or by its centre if it is round."""
    return "; and ".join(
        _outline_text(outline[:-1], unit)
        for outline, *_ in (zone & whole_table(layout)).simplified(0.1).parts()
    )


def _outline_text(outline: Path, unit: LengthUnit) -> str:
    left, top, right, bottom = (region := Region.inside(outline)).bounds
    middle, radius = ((left + right) / 2, (top + bottom) / 2), (right - left) / 2
    if len(outline) > 8 and all(abs(math.dist(point, middle) - radius) < 0.3 for point in outline):
        return f"the ground within {length_text(radius, unit)} of {positions_text([middle], unit)}"
    first, last = (positions_text([corner], unit) for corner in ((left, top), (right, bottom)))
    if len(outline) == 4 and region.area > 0.999 * (right - left) * (bottom - top):
        return f"the rectangle from {first} to {last}"
    if len(outline) <= MOST_CORNERS:
        return f"the ground with corners {positions_text(outline, unit)}"
    return f"the ground that is drawn between {first} and {last}"


def _size_and_place(piece: Piece, table: Region, unit: LengthUnit) -> tuple[str, str]:
    points = _corners(piece)
    if isinstance(piece, Wall | Fence | Gate | Strip):
        across = piece.width if isinstance(piece, Strip) else piece.thickness
        wide = f", {length_text(across, unit)} wide" * (across > 1)
        # A road can run far beyond the edges, and only what is on the table needs laying.
        stretches = table.cut(points) or [points]
        along = "; and ".join(positions_text(stretch, unit) for stretch in stretches)
        return f"{length_text(sum(map(length, stretches)), unit)} long{wide}", f"Along {along}"
    left, top, right, bottom = Region.inside(points).bounds
    middle, radius = ((left + right) / 2, (top + bottom) / 2), (right - left) / 2
    if len(points) > 8 and all(abs(math.dist(point, middle) - radius) < 0.05 for point in points):
        size, place = f"{length_text(2 * radius, unit)} across", f"Centre {positions_text([middle], unit)}"
    else:
        size = f"{length_text(right - left, unit)} by {length_text(bottom - top, unit)}"
        place = f"Corners {positions_text(points, unit)}"
    if isinstance(piece, Building):
        for what, openings in ("Doors", piece.doors), ("Windows", piece.windows):
            if openings:
                each = (
                    f"{positions_text([o.at], unit)} {length_text(o.width, unit)}{NO_BREAK}wide"
                    for o in openings
                )
                place += f". {what} {', '.join(each)}"
    return size, place
