"""The kinds of number in a rulebook, with their limits and units, as people write them."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Annotated, Any, get_args

from pydantic import AfterValidator, BeforeValidator, Field

from game.rules.values.fields import LONGEST, AlsoWrittenAs, Length
from game.rules.values.lengths import CENTIMETRES, centimetres

MOST_DICE = 10


@dataclass(frozen=True)
class Measured:
    """An annotation that names the unit of a number."""

    unit: str


def about(text: str) -> Any:
    """An annotation that says what a key means. The editor and the JSON Schema show it."""
    return Field(description=text)


def whole_number(least: int, most: int, text: str) -> Any:
    """An annotation for a whole number: its limits, and what it means."""
    return Field(ge=least, le=most, description=text)


def _in_whole(unit: str) -> BeforeValidator:
    """Reads a distance to the nearest whole one of a unit, which a bare number is already in."""

    def read(written: object) -> int:
        text = str(written).strip()
        length = centimetres(f"{text} {unit}" if text[-1:].isdigit() else text)
        if not 0 <= length <= LONGEST:
            raise ValueError(f"{written!r} is out of range; lengths run from 0 to {LONGEST:g} cm")
        units = length / CENTIMETRES[unit]
        if (text[-1:].isdigit() or text.endswith(unit)) and abs(units - round(units)) > 0.02:
            raise ValueError(f"{written!r} is not a whole number; these rules measure in whole {unit}")
        return round(units)

    return BeforeValidator(read)


def _check_base(width: float) -> float:
    if not 1 <= width <= 10:
        hint = f"; for {width:g} millimetres, write '{width:g} mm'" * (10 < width <= 100)
        raise ValueError(f"a base is from 1 to 10 cm across, not {width:g} cm{hint}")
    return width


def _check_rising(values: tuple[float, ...]) -> tuple[float, ...]:
    for smaller, larger in pairwise((0, *values)):
        if larger <= smaller:
            raise ValueError(f"these are out of order: {larger:g} follows {smaller:g}, and each must be more")
    return values


RISING = AfterValidator(_check_rising)
"""An annotation for a list in which each number is more than the one before."""
_OR_WITH_A_UNIT = AlsoWrittenAs(type="string", pattern=r"^\s*\+?[.,]?\d")
Centimetres = Annotated[Length, Measured("cm")]
Stride = Annotated[Length, Field(ge=1), Measured("cm")]
"""The length of a move, in centimetres."""
Base = Annotated[Length, AfterValidator(_check_base), Measured("cm")]
Inches = Annotated[int, _in_whole("in"), _OR_WITH_A_UNIT, Measured("in")]
Paces = Annotated[int, _in_whole("ps"), _OR_WITH_A_UNIT, Measured("ps")]
Sides = Annotated[int, Field(ge=2, le=20)]
"""The number of sides of a die."""
Bonus = Annotated[int, Field(ge=-12, le=12)]
"""A number that is added to a roll."""
D6Face = Annotated[int, Field(ge=1, le=6)]
"""A face of a D6."""


def unit_of(annotation: Any) -> str:
    """The unit of a value, or of each number in it. It is empty if there is none."""
    if isinstance(annotation, Measured):
        return annotation.unit
    return next(filter(None, map(unit_of, get_args(annotation))), "")


def chart_text(value: object, unit: str = "") -> str:
    """A rulebook's value as text, such as "10, 20 cm" or "yes"."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    parts = value if isinstance(value, tuple | list) else [] if value is None else [value]
    text = ", ".join(f"{part:g}" if isinstance(part, float) else str(part) for part in parts)
    return f"{text} {unit}".rstrip() if text else "none"
