"""The warnings about a scenario's terrain that every rule set shares."""

from collections.abc import Iterator, Sequence

from game.rules.core.fields import Problem, in_brackets
from game.rules.core.pieces import AnyPiece, Building
from game.table.regions import Region, overlaps


def overlapping_houses(terrain: Sequence[AnyPiece]) -> Iterator[Problem]:
    """Two houses may share a wall, but no floor."""
    houses = [(i, p) for i, p in enumerate(terrain) if isinstance(p, Building) and p.kind == "house"]
    floors = [Region.inside(house.corners).grown(-house.thickness / 2) for _, house in houses]
    for later, earlier in overlaps(floors).items():
        (index, _), (_, other) = houses[later], houses[earlier]
        whom = f"{other.called('house')} at {in_brackets(other.corners[0])}"
        yield ("terrain", index), f"this house overlaps {whom}; move one, or draw both as one outline"
