"""Changes to a scenario's table: a zone moved, or a piece of cover."""

import math
from collections.abc import Callable, Iterator, Sequence

from game.playtest.balance.version import Version
from game.playtest.course import Route
from game.rules.objectives.kinds import HoldZone
from game.rules.scenario.terrain import BuildingSpec, PieceSpec
from game.rules.scenario.variations import Change, Data, Series
from game.rules.values import data_tree
from game.rules.values.fields import KeyPath
from game.rulesets import rule_set
from game.table.geometry import Path, Point, centre_of, nearest_along, snap
from game.words import listed

STEP = 10.0
"""About how many centimetres a zone is moved at a time."""
MOST_STEPS, MOST_PIECES = 6, 4
COVER = ("wall", "rock", "house", "ruin", "brush", "wood", "jungle")
SOLID = ("wall", "fence", "gate", "rock", "house", "ruin", "platform", "stairs")
COMPASS = {"east": (1, 0), "west": (-1, 0), "south": (0, 1), "north": (0, -1)}


def table_changes(version: Version, routes: Sequence[Route], best: str, worst: str) -> Iterator[Series]:
    """The changes that may move wins from one side to another. The routes say where the sides start."""
    table, variations = version.scenario.table, version.variations
    middle = table.width / 2, table.depth / 2
    for side in best, worst:
        for where, outline in variations.zones(side):
            what, inward = (
                f"the zone of {variations.sides[side].spoken}",
                _heading(centre_of(outline), middle),
            )
            for way in (
                COMPASS if math.dist(centre_of(outline), middle) < STEP else (inward, _reverse(inward))
            ):
                yield _moved_zone(version, where, outline, way, what, side)
    starts = {side: [path[0] for whose, path in routes if whose == side] for side in (best, worst)}
    if not all(starts.values()):
        return
    strong, weak = centre_of(starts[best]), centre_of(starts[worst])
    for index, objective in enumerate(version.scenario.written_objectives):
        if isinstance(objective, HoldZone):
            where, outline = ("objectives", index, "zone", "outline"), objective.zone.outline
            yield _moved_zone(version, where, outline, _heading(strong, weak), "the zone to hold")
    yield _moved_cover(version, strong, weak)


def _heading(start: Point, end: Point) -> str:
    return max(
        COMPASS, key=lambda way: COMPASS[way][0] * (end[0] - start[0]) + COMPASS[way][1] * (end[1] - start[1])
    )


def _reverse(way: str) -> str:
    return _heading(COMPASS[way], (0, 0))


def _is_on_the_table(version: Version, points: Path) -> bool:
    table = version.scenario.table
    return all(0 <= x <= table.width and 0 <= y <= table.depth for x, y in points)


def _moved_zone(
    version: Version, where: KeyPath, outline: Path, way: str, what: str, *touches: str
) -> Series:
    unit, series = rule_set(version.scenario.rules).unit, []
    for steps in range(1, MOST_STEPS + 1):
        length = steps * round(STEP / unit.centimetres)
        across, down = (length * unit.centimetres * part for part in COMPASS[way])
        if _is_on_the_table(version, moved := tuple(snap((x + across, y + down)) for x, y in outline)):
            data = data_tree.put(version.data, where, list(map(list, moved)))
            series.append(
                Change("zones", f"Move {what} {length} {unit.name} {way}.", data, 0.5 + steps / 2, touches)
            )
    return series


def _moved_cover(version: Version, strong: Point, weak: Point) -> Series:
    """Moves the cover nearest to one side's start to the matching place by the other's, piece by piece."""

    def mirrored(point: Point) -> Point:
        return snap((strong[0] + weak[0] - point[0], strong[1] + weak[1] - point[1]))

    terrain, data = version.scenario.terrain, version.data
    places = {index: spec.line for index, spec in enumerate(terrain)}
    nearer = [n for n, points in places.items() if _distance(points, strong) < _distance(points, weak) - STEP]
    series, told, names = [], [], []
    for index in sorted(nearer, key=lambda n: _distance(places[n], strong)):
        spec, moved = terrain[index], tuple(map(mirrored, places[index]))
        alike = (n for n, other in enumerate(terrain) if other.kind in SOLID or other.kind == spec.kind)
        others = [places[n] for n in alike if n != index]
        is_joined = spec.kind in SOLID and any(_meet(places[index], other) for other in others)
        if spec.kind not in COVER or is_joined or not _is_on_the_table(version, moved):
            continue
        if any(_meet(moved, other) for other in others):
            continue
        # An outline ends on its first point, which must not count twice.
        was, now = (_spot(version, centre_of([*dict.fromkeys(each)])) for each in (places[index], moved))
        told.append(f"{spec.piece().name} from {was} to {now}")
        names += [spec.name] * bool(spec.name)
        places[index] = moved
        data = data_tree.put(data, ("terrain", index), data["terrain"][index] | _turned(spec, mirrored))
        words = f"Move {listed(told)}, turned round."
        series.append(Change("terrain", words, data, len(told), tuple(map(str, names))))
        if len(series) == MOST_PIECES:
            break
    return series


def _distance(points: Path, at: Point) -> float:
    return math.dist(at, nearest_along(points, at))


def _meet(one: Path, other: Path, gap: float = 1.0) -> bool:
    """Whether the bounding boxes of two pieces come within a gap of each other."""
    spans = zip(zip(*one, strict=True), zip(*other, strict=True), strict=True)
    return all(min(ours) - gap <= max(theirs) and min(theirs) - gap <= max(ours) for ours, theirs in spans)


def _spot(version: Version, at: Point) -> str:
    unit = rule_set(version.scenario.rules).unit
    return f"({', '.join(f'{part / unit.centimetres:.0f} {unit.name}' for part in at)})"


def _turned(spec: PieceSpec, mirrored: Callable[[Point], Point]) -> Data:
    """The keys of a piece that hold points, with each point in its new place."""
    keys: Data = {
        key: [list(mirrored(point)) for point in points]
        for key in ("line", "outline")
        if (points := vars(spec).get(key))
    }
    if at := getattr(spec, "at", None):
        keys["at"] = list(mirrored(at))
    for key in ("doors", "windows") if isinstance(spec, BuildingSpec) else ():
        if openings := getattr(spec, key):
            keys[key] = [
                each.model_dump(exclude_none=True) | {"at": list(mirrored(each.at))} for each in openings
            ]
    return keys
