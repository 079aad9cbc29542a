"""Turns a scenario file into a scenario, or into every problem that it has."""

import codecs
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from game.errors import BadInput, unknown
from game.rules import RULE_SETS
from game.rules.core.fields import Problem, Where
from game.rules.core.scenario import FORMAT, Scenario
from game.storage import yaml_text
from game.storage.files import read_bytes
from game.storage.save_file import is_a_save

LARGEST = 1_000_000

WORDING = {
    "model_type": "expected keys and values here, such as {{key: value}}",
    "model_attributes_type": "expected keys and values here, such as {{kind: wall, ...}}",
    "dict_type": "expected keys and values here, such as {{key: value}}",
    "dataclass_type": "expected keys and values here, such as {{key: value}}",
    "multiple_of": "{input} is not a multiple of {multiple_of}",
    "tuple_type": "expected a list here, such as [a, b]",
    "string_type": "expected plain text here; put it in quotes if it holds brackets or a colon",
    "int_parsing": "{input!r} is not a whole number",
    "greater_than_equal": "{input} is too small; the least is {ge}",
    "less_than_equal": "{input} is too large; the most is {le}",
    "int_type": "expected a whole number here",
    "bool_type": "expected true or false here",
    "bool_parsing": "{input!r} is neither true nor false",
    "too_short": "this list needs at least {min_length}",
    "too_long": "this list takes at most {max_length}",
    "string_pattern_mismatch": "{input!r} may hold only letters, digits and dashes",
    "union_tag_not_found": "this entry needs a 'kind'; a piece's is such as wall, house or brush",
    "value_error": "{error}",
}


def load(path: Path) -> Scenario:
    """Raises BadInput with a line for each problem."""
    if is_a_save(path):
        raise BadInput(f"{path} is a saved game, not a scenario; open it with play, replay or render")
    try:
        data, lines = yaml_text.read(_decode(read_bytes(path, LARGEST, "scenario")))
    except yaml_text.Malformed as error:
        raise BadInput(f"{path}:{error.line}: {error.reason}") from None
    scenario, problems = examine(data)
    if scenario is None:
        located = sorted({(_line(where, lines), _label(where) + reason) for where, reason in problems})
        raise BadInput("\n".join(f"{path}:{line}: {reason}" for line, reason in located))
    return scenario


def examine(data: Any) -> tuple[Scenario | None, list[Problem]]:
    """The one validator: a playable scenario, or why there is none."""
    if problems := list(_header_problems(data)):
        return None, problems
    model = RULE_SETS[data["rules"]].scenario
    try:
        scenario = model.model_validate(data)
    except ValidationError as error:
        errors = error.errors()
        # A list whose only entries were bad is not short as well.
        real = [e for e in errors if e["type"] != "too_short" or len(e["input"]) < e["ctx"]["min_length"]]
        # A value that fits none of several types is one problem, not one for each.
        real = [
            e for e in real if e["loc"][-1:] not in (("int",), ("bool",)) or e["type"] == "extra_forbidden"
        ]
        return None, [_problem(details, data, model) for details in real]
    problems = list(scenario.problems())
    return (None if problems else scenario), problems


def _decode(raw: bytes) -> str:
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return raw.decode("utf-16", errors="replace")
    try:
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError:
        return raw.decode("cp1252", errors="replace")


def _header_problems(data: Any) -> Iterator[Problem]:
    if not isinstance(data, dict):
        yield (), f"this is not a scenario; one starts with 'format: {FORMAT}', 'title:' and 'rules:'"
        return
    if "format" not in data:
        yield (), f"'format' is missing; add the line 'format: {FORMAT}'"
    elif str(data["format"]) != str(FORMAT):
        yield ("format",), f"this version of Bandolero reads format {FORMAT}, not {data['format']!r}"
    if "rules" not in data:
        yield (), f"'rules' is missing; choose from {', '.join(RULE_SETS)}"
    elif str(data["rules"]) not in RULE_SETS:
        yield ("rules",), unknown("rule set", str(data["rules"]), RULE_SETS)


def _problem(details: ErrorDetails, data: Any, model: type[Scenario]) -> Problem:
    where, kind, context = _in_file(details["loc"], data), details["type"], details.get("ctx", {})
    if kind == "missing":
        return where, f"{details['loc'][-1]!r} is missing"
    if kind in ("extra_forbidden", "unexpected_keyword_argument"):
        return where, unknown("key", str(where[-1]), _keys_at(model, details["loc"][:-1]))
    if kind == "union_tag_invalid":
        return where, unknown("kind", context["tag"], context["expected_tags"].replace("'", "").split(", "))
    if kind in WORDING:
        return where, WORDING[kind].format(input=details["input"], **context)
    return where, details["msg"].replace("Input", "it").replace("String", "it")


def _in_file(location: Where, data: Any) -> Where:
    """Drops the parts of a location that are the validator's own, such as a piece's kind."""
    where: list[str | int] = []
    for part in location:
        if (isinstance(data, dict) and part in data) or (isinstance(data, list) and part in range(len(data))):
            where.append(part)
            data = data[part]  # type: ignore[index]
    return tuple(where)


def _keys_at(model: type[Scenario], location: Where) -> list[str]:
    """The keys that the schema allows at a location."""
    root = model.model_json_schema()

    def resolve(schema: dict[str, Any]) -> dict[str, Any]:
        schema = schema.get("anyOf", [schema])[0]
        return dict(root["$defs"][schema["$ref"].rpartition("/")[2]]) if "$ref" in schema else schema

    schema = root
    for part in location:
        if "discriminator" in schema:
            schema = {"$ref": schema["discriminator"]["mapping"][part]}
        else:
            schema = (
                schema.get("items")
                or schema.get("properties", {}).get(part)
                or schema["additionalProperties"]
            )
        schema = resolve(schema)
    return list(schema["properties"])


def _line(where: Where, lines: dict[Where, int]) -> int:
    return next(lines[where[:depth]] for depth in range(len(where), -1, -1) if where[:depth] in lines)


def _label(where: Where) -> str:
    keys = [part for part in where if isinstance(part, str)]
    return f"{keys[-1]}: " if keys else ""
