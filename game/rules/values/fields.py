"""The kinds of value that a scenario file holds, as people write them."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from itertools import pairwise
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationInfo
from pydantic_core import CoreSchema, core_schema

from game.errors import unknown
from game.rules.values.lengths import centimetres
from game.table.geometry import Path, Point
from game.table.regions import is_simple

LONGEST = 1000.0
MOST_POINTS = 1000
LONGEST_NAME = 80
AS_TYPED = "as typed"
"""The validation context of a scenario file. A save's scenario lacks it, so it stays as it was played."""


class Section(BaseModel):
    """A part of a scenario file. Unknown keys are errors, so that a typing slip is never silent.

    The editor and the JSON Schema show a section's docstring to users, so most sections have none.
    """

    model_config = ConfigDict(extra="forbid", frozen=True, str_strip_whitespace=True, defer_build=True)


def _read_length(written: object) -> float:
    length = written if isinstance(written, float) else centimetres(str(written).strip())
    if not 0 <= length <= LONGEST:
        raise ValueError(f"{written!r} is out of range; lengths run from 0 to {LONGEST:g} cm")
    return abs(round(length, 2))


def _check_pair(written: object) -> object:
    if isinstance(written, list | tuple) and len(written) in (3, 4):
        raise ValueError(
            f"a point is two lengths, and this has {len(written)}; write [x, y]. "
            "Between brackets a decimal comma splits a number: write 12.5, not 12,5"
        )
    if not isinstance(written, list | tuple) or len(written) != 2:
        raise ValueError("a point is two lengths; write [x, y]")
    return written


def _check_line(points: Path) -> Path:
    line = tuple(point for index, point in enumerate(points) if not index or point != points[index - 1])
    if len(line) < 2:
        raise ValueError("a line needs at least two different points")
    return line


def _check_outline(points: Path, info: ValidationInfo) -> Path:
    if len(set(points)) < 3:
        raise ValueError("an outline needs at least three different points")
    outline = _check_line(points)[:-1] if points[0] == points[-1] else _check_line(points)
    if not is_simple(outline):
        raise ValueError("the outline crosses itself or has no area; list its corners in order, once round")
    return _clockwise(outline) if info.context == AS_TYPED else outline


def _clockwise(outline: Path) -> Path:
    """The outline clockwise from its top left. Ties between paths go by corner order, so it must be fixed."""
    if sum(ax * by - bx * ay for (ax, ay), (bx, by) in pairwise((*outline, outline[0]))) < 0:
        outline = outline[::-1]
    first = outline.index(min(outline, key=lambda point: (sum(point), point[1])))
    return outline[first:] + outline[:first]


@dataclass(frozen=True)
class _OneOf:
    """An annotation that limits a text to some words, and lists them in the JSON Schema."""

    what: str
    words: tuple[str, ...]

    def __get_pydantic_core_schema__(self, source: Any, handler: Callable[[Any], CoreSchema]) -> CoreSchema:
        return core_schema.no_info_after_validator_function(self._check, handler(source))

    def __get_pydantic_json_schema__(self, *_: object) -> dict[str, Any]:
        return {"type": "string", "enum": list(self.words), "description": self.what}

    def _check(self, word: str) -> str:
        if word not in self.words:
            raise ValueError(unknown(self.what, word, self.words))
        return word


def one_of(what: str, words: Collection[str]) -> _OneOf:
    return _OneOf(what, tuple(words))


@dataclass(frozen=True)
class NamedIn:
    """An annotation for the id of a printed weapon or rank, or of one in a section of the scenario."""

    section: str
    printed: tuple[str, ...]

    def __get_pydantic_json_schema__(self, *_: object) -> dict[str, Any]:
        printed = {"enum": list(self.printed), "description": self.section[:-1], "x-section": self.section}
        return {"anyOf": [printed, {"type": ["string", "number"]}]}


class AlsoWrittenAs:
    """An annotation that tells the JSON Schema of another way in which a value may be written."""

    def __init__(self, **schema: Any):
        self._schema = schema

    def __get_pydantic_json_schema__(self, usual: Any, handler: Callable[[Any], Any]) -> dict[str, Any]:
        return {"anyOf": [handler(usual), self._schema]}


def or_just(key: str) -> BeforeValidator:
    """Lets a section be written as its one needed value: `[3, 4]` for `{at: [3, 4]}`."""

    def wrap(written: Any) -> Any:
        return {key: written} if isinstance(written, list) else written

    return BeforeValidator(wrap)


_WITH_A_UNIT = BeforeValidator(_read_length), AlsoWrittenAs(type="string", pattern=r"^\s*\+?[.,]?\d")

Length = Annotated[float, Field(ge=0, le=LONGEST), *_WITH_A_UNIT]
Size = Annotated[float, Field(ge=0.1, le=LONGEST), *_WITH_A_UNIT]
Span = Annotated[float, Field(ge=20, le=LONGEST), *_WITH_A_UNIT]
"""The length of one side of the table."""
Spot = Annotated[tuple[Length, Length], BeforeValidator(_check_pair)]
Line = Annotated[tuple[Spot, ...], Field(max_length=MOST_POINTS), AfterValidator(_check_line)]
Outline = Annotated[tuple[Spot, ...], Field(max_length=MOST_POINTS), AfterValidator(_check_outline)]
Name = Annotated[str, Field(min_length=1, max_length=LONGEST_NAME)]

KeyPath = tuple[str | int, ...]
"""The keys and list indexes that lead to a value in a scenario file."""
Problem = tuple[KeyPath, str]
"""Where a fault is in a scenario file, and what is wrong there."""


def in_brackets(point: Point) -> str:
    return f"[{point[0]:g}, {point[1]:g}]"


class ZoneSpec(Section):
    outline: Outline


class MarkerSpec(Section):
    at: Spot
