"""Lengths as people write them: `120`, `48"`, `4 ft 6 in`, `12,5 cm`."""

import re

UNITS = {
    1.0: "cm centimetre centimetres centimeter centimeters",
    0.1: "mm",
    100.0: "m metre metres meter meters",
    2.5: "ps pace paces",
    2.54: "in ins inch inches \" '' \u201d \u2033",
    30.48: "ft foot feet ' \u2019 \u2032",
}
CENTIMETRES = {"": 1.0} | {word: size for size, words in UNITS.items() for word in words.split()}
FOOT, INCH = CENTIMETRES["ft"], CENTIMETRES["in"]

_MEASURE = r"(\d+(?:[.,]\d*)?|[.,]\d+)\s*([^\d\s.,]*)\.?"
_LENGTH = re.compile(rf"([-+]?){_MEASURE}(?:(?<=[^\d.,])\s*{_MEASURE})?")


def unit_of(written: object) -> str | None:
    """The unit of a length that is written in inches or feet (`in`) or in paces (`ps`)."""
    parts = _LENGTH.fullmatch(written.strip().lower()[:40]) if isinstance(written, str) else None
    return (
        {FOOT: "in", INCH: "in", CENTIMETRES["ps"]: "ps"}.get(CENTIMETRES.get(parts[3], 0)) if parts else None
    )


def centimetres(text: str) -> float:
    """Reads a length. Raises a ValueError that says what to write instead."""
    parts = _LENGTH.fullmatch(text.lower()) if len(text) < 40 else None
    sizes = [CENTIMETRES.get(unit, 0) for unit in parts.group(3, 5) if unit is not None] if parts else []
    if not parts or not all(sizes) or (len(sizes) > 1 and sizes != [FOOT, INCH]):
        raise ValueError(
            f"{text!r:.40} is not a length; write centimetres, or such as '48 in', '4 ft', '48 ps'"
        )
    if re.fullmatch(r"[1-9]\d{0,2},\d{3}", parts[2]):
        thousands, decimals = text.replace(",", ""), text.replace(",", ".")
        raise ValueError(f"the comma in {text!r} is ambiguous; write {thousands!r} or {decimals!r}")
    numbers = (float(number.replace(",", ".")) for number in parts.group(2, 4) if number)
    length = sum(number * size for number, size in zip(numbers, sizes, strict=True))
    return -length if parts[1] == "-" else length
