"""Terrain as a scenario file describes it. Each section here makes a piece of `game.table.pieces`."""

import math
from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.rules.values.fields import (
    AlsoWrittenAs,
    Line,
    Name,
    Outline,
    Problem,
    Section,
    Size,
    Spot,
    in_brackets,
    one_of,
    or_just,
)
from game.table import pieces
from game.table.geometry import Path, circle, nearest_along, snap

TOPS = {"low": pieces.LOW, "high": pieces.HIGH}
DOOR_WIDTH = 6.0
WINDOW_WIDTH = 4.0
ON_THE_WALL = 1.0
"""How far from its building's outline a door or window may be written."""

Height = Annotated[str, one_of("height", TOPS)]


class NamedSpec(Section):
    """A piece of terrain that may be given a name."""

    name: Name | None = None

    def called(self, otherwise: str) -> str:
        name = self.name or otherwise
        return "the " + (name[4:] if name.lower().startswith("the ") else name)


class ShapedSpec(NamedSpec):
    """A piece of terrain that is drawn as an outline or as a circle."""

    outline: Outline | None = None
    at: Spot | None = None
    radius: Size | None = None

    @model_validator(mode="after")
    def _has_one_shape(self) -> Self:
        if (self.at is None) != (self.radius is None) or (self.at is None) == (self.outline is None):
            raise ValueError("give either 'outline', or 'at' with 'radius'")
        return self

    @property
    def corners(self) -> Path:
        return circle(self.at, self.radius) if self.at and self.radius else self.outline or ()

    @property
    def line(self) -> Path:
        """The piece's edge, once round."""
        return *self.corners, self.corners[0]


class WallSpec(NamedSpec):
    kind: Literal["wall"]
    line: Line
    height: Height = "high"
    thickness: Size = 1.0

    def piece(self) -> pieces.Piece:
        return pieces.Wall(self.called(f"{self.height} wall"), self.line, TOPS[self.height], self.thickness)


class FenceSpec(NamedSpec):
    kind: Literal["fence"]
    line: Line

    def piece(self) -> pieces.Piece:
        return pieces.Fence(self.called("fence"), self.line)


class GateSpec(NamedSpec):
    kind: Literal["gate"]
    line: Annotated[Line, Field(max_length=2)]
    open: bool = False
    thickness: Size = 1.0

    def piece(self) -> pieces.Piece:
        return pieces.Gate(self.called("gate"), (self.line[0], self.line[1]), self.thickness)


class OpeningSpec(Section):
    at: Spot
    width: Size | None = None


Openings = Annotated[
    tuple[Annotated[OpeningSpec, or_just("at"), AlsoWrittenAs(type="array", minItems=2, maxItems=2)], ...],
    Field(max_length=100),
]


class BuildingSpec(ShapedSpec):
    kind: Literal["house", "ruin"]
    height: Height | None = None
    thickness: Size = 1.0
    doors: Openings = ()
    windows: Openings = ()
    wooden: bool = False

    @model_validator(mode="after")
    def _has_no_height_if_a_house(self) -> Self:
        if self.kind == "house" and self.height:
            raise ValueError("a house has one height; leave 'height' out, or make it a ruin")
        return self

    def stray_openings(self) -> Iterator[Problem]:
        for what, openings in ("door", self.doors), ("window", self.windows):
            for index, placed in enumerate(self._on_walls(openings, 1)):
                if math.dist(at := openings[index].at, placed.at) > ON_THE_WALL:
                    hint = f"the nearest is at {in_brackets(placed.at)}"
                    yield (f"{what}s", index), f"the {what} at {in_brackets(at)} is on no wall; {hint}"

    def _on_walls(self, openings: tuple[OpeningSpec, ...], width: float) -> tuple[pieces.Opening, ...]:
        return tuple(pieces.Opening(snap(nearest_along(self.line, o.at)), o.width or width) for o in openings)

    def piece(self) -> pieces.Piece:
        roofed = self.kind == "house"
        top = pieces.HOUSE if roofed else TOPS[self.height or "high"]
        doors, windows = self._on_walls(self.doors, DOOR_WIDTH), self._on_walls(self.windows, WINDOW_WIDTH)
        name = self.called(self.kind)
        return pieces.Building(name, self.corners, roofed, top, doors, windows, self.thickness, self.wooden)


class RockSpec(ShapedSpec):
    kind: Literal["rock"]
    height: Height = "high"

    def piece(self) -> pieces.Piece:
        return pieces.Rock(self.called(f"{self.height} rock"), self.corners, TOPS[self.height])


class FloorSpec(ShapedSpec):
    kind: Literal["platform", "stairs"]

    def piece(self) -> pieces.Piece:
        floor = pieces.Platform if self.kind == "platform" else pieces.Stairs
        return floor(self.called(self.kind), self.corners)


class AreaSpec(ShapedSpec):
    kind: Literal["brush", "jungle", "swamp", "wood", "scree", "hill"]

    def piece(self) -> pieces.Piece:
        return pieces.Area(self.called(self.kind), self.kind, self.corners)


class StripSpec(NamedSpec):
    kind: Literal["road", "river", "bridge"]
    line: Line
    width: Size = 10.0

    def piece(self) -> pieces.Piece:
        return pieces.Strip(self.called(self.kind), self.kind, self.line, self.width)


PieceSpec = Annotated[
    WallSpec | FenceSpec | GateSpec | BuildingSpec | RockSpec | FloorSpec | AreaSpec | StripSpec,
    Field(discriminator="kind"),
]
