"""The kinds of value that a scenario file holds, as people write them."""

import math
import re
from collections.abc import Collection
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from game.errors import unknown
from game.table.geometry import Path
from game.table.regions import is_simple

CENTIMETRES = {"": 1.0, "cm": 1.0, "in": 2.54, "ft": 30.48, "ps": 2.5}
LONGEST = 1000.0


class Section(BaseModel):
    """A part of a scenario file. Unknown keys are errors, so that a typing slip is never silent."""

    model_config = ConfigDict(extra="forbid", frozen=True, str_strip_whitespace=True, defer_build=True)


def _centimetres(written: object) -> float:
    parts = re.fullmatch(r"\s*([-+]?(?:\d+\.?\d*|\.\d+))\s*([a-z]*)\s*", str(written).lower())
    if not parts or parts[2] not in CENTIMETRES:
        raise ValueError(
            f"{written!r} is not a length; write centimetres, or such as '48 in', '4 ft', '48 ps'"
        )
    length = float(parts[1]) * CENTIMETRES[parts[2]]
    if not 0 <= length <= LONGEST:
        raise ValueError(f"{written!r} is out of range; lengths run from 0 to {LONGEST:g} cm")
    return round(length, 2)


def _pair(written: object) -> object:
    if not isinstance(written, list | tuple) or len(written) != 2:
        raise ValueError("a point is two lengths; write [x, y]")
    return written


def _line(points: Path) -> Path:
    line = tuple(point for index, point in enumerate(points) if not index or point != points[index - 1])
    if len(line) < 2:
        raise ValueError("a line needs at least two different points")
    return line


def _outline(points: Path) -> Path:
    outline = _line(points) if len(set(points)) > 1 else points
    if len(outline) > 1 and math.dist(outline[0], outline[-1]) == 0:
        outline = outline[:-1]
    if len(outline) < 3:
        raise ValueError("an outline needs at least three different points")
    if not is_simple(outline):
        raise ValueError("the outline crosses itself or has no area; list its corners in order, once round")
    return outline


def one_of(what: str, words: Collection[str]) -> AfterValidator:
    def check(word: str) -> str:
        if word not in words:
            raise ValueError(unknown(what, word, words))
        return word

    return AfterValidator(check)


def or_just(key: str) -> BeforeValidator:
    """Lets a section be written as its one needed value: `[3, 4]` for `{at: [3, 4]}`."""

    def wrap(written: Any) -> Any:
        return {key: written} if isinstance(written, list) else written

    return BeforeValidator(wrap)


Length = Annotated[float, BeforeValidator(_centimetres)]
Size = Annotated[Length, Field(ge=0.1)]
Spot = Annotated[tuple[Length, Length], BeforeValidator(_pair)]
Line = Annotated[tuple[Spot, ...], AfterValidator(_line)]
Outline = Annotated[tuple[Spot, ...], AfterValidator(_outline)]
Name = Annotated[str, Field(min_length=1, max_length=80)]

Where = tuple[str | int, ...]
Problem = tuple[Where, str]
"""The keys that lead to a fault in a file, and what is wrong there."""


class Zone(Section):
    outline: Outline


class Mark(Section):
    at: Spot
