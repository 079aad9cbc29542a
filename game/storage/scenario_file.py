"""Turns a scenario file into a scenario, or into every problem that it has."""

import re
from collections.abc import Iterator
from copy import deepcopy
from functools import reduce
from itertools import islice
from operator import getitem
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from game.errors import BadInput, unknown
from game.rules.scenario.model import FORMAT, Scenario
from game.rules.values.fields import AS_TYPED, KeyPath, Problem
from game.rules.values.spelling import spelt
from game.rulesets import RULE_SETS
from game.storage import scenario_schema, yaml_text
from game.storage.files import read_bytes
from game.storage.key_spelling import MOST_PROBLEMS, Respelling
from game.storage.save_file import is_a_save
from game.storage.yaml_hints import with_curly_quotes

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
    "finite_number": "{input} is not a whole number",
    "int_from_float": "{input} is not a whole number",
    "int_parsing_size": "this number is too large",
    "string_too_short": "this cannot be empty",
    "string_too_long": "this is too long; the most is {max_length} letters",
    "too_short": "this list needs at least {min_length}",
    "too_long": "this list takes at most {max_length:,}",
    "string_pattern_mismatch": "{input!r} may hold only letters, digits and dashes",
    "union_tag_not_found": "this entry needs a 'kind'; a piece's is such as wall, house or brush",
    "value_error": "{error}",
}


def load(path: Path) -> Scenario:
    """Loads a scenario, or raises BadInput with a line for each problem. It does not look for warnings."""
    if is_a_save(path):
        raise BadInput(f"{path} is a saved game, not a scenario; open it with play, replay or render")
    parsed = parse(path)
    scenario, problems = validate(parsed.data)
    if scenario and not parsed.errors:
        return scenario
    raise refusal(path, parsed, problems)


def refusal(path: Path, parsed: yaml_text.ParsedYaml, problems: list[Problem]) -> BadInput:
    """The error that lists all that is wrong with a file, line by line."""
    located = [
        (line, with_curly_quotes(reason) if line in parsed.curly_lines else reason)
        for line, reason in _located(problems, parsed.lines)
    ]
    return BadInput("\n".join(_report(path, parsed.errors + parsed.warnings + located)))


def warnings(scenario: Scenario, path: Path) -> list[str]:
    """What spoils a scenario that loads, and text that may have been cut short, as `FILE:LINE: ` messages.

    It queries the table, so it belongs on the thread that does. Raises BadInput if the file cannot be read.
    """
    parsed = parse(path)
    return _report(path, parsed.warnings + _located(warnings_in(parsed.data, scenario), parsed.lines))


def warnings_in(data: Any, scenario: Scenario) -> list[Problem]:
    """The warnings of a scenario, with the keys of the data that `validate` made it from."""
    if not (found := list(islice(scenario.warnings(), MOST_PROBLEMS + 1))):
        return []
    respelling = Respelling(data, scenario_schema.of_rules(scenario.rules))
    return [(respelling.as_written(where), reason) for where, reason in found]


def contents(path: Path) -> bytes:
    return read_bytes(path, LARGEST, "scenario")


def parse(path: Path) -> yaml_text.ParsedYaml:
    try:
        return yaml_text.parse(yaml_text.decode(contents(path)))
    except yaml_text.Malformed as error:
        raise BadInput(f"{path}:{error.line}: {error.reason}") from None


def _located(problems: list[Problem], lines: dict[KeyPath, int]) -> yaml_text.LineMessages:
    located = []
    for where, reason in problems:
        missing = re.match(r"'(\w+)' is missing", reason)
        if missing and (line := lines.get((*where, missing[1]))):
            located.append((line, f"{missing[1]!r} has no value; write one after the colon"))
        else:
            located.append((_line(where, lines), _label(where) + reason))
    return located


def _report(path: Path, located: yaml_text.LineMessages) -> list[str]:
    report = [f"{path}:{line}: {_brief(reason)}" for line, reason in sorted(set(located))]
    if len(report) > MOST_PROBLEMS:
        report[MOST_PROBLEMS:] = [f"{path}:{max(located)[0]}: there are more problems; mend these first"]
    return report


def validate(data: Any) -> tuple[Scenario | None, list[Problem]]:
    """Validates a file's data. Returns a scenario that can be started, or else None and the problems."""
    if not isinstance(data, dict):
        reason = f"this is not a scenario; one starts with 'format: {FORMAT}', 'title:' and 'rules:'"
        return None, [((), reason)]
    keys = {spelt(str(key), ("format", "rules", "campaign")): key for key in reversed(data)}
    if "campaign" in keys and "rules" not in keys:
        return None, [((), "this is a campaign, not a scenario; open it with 'bandolero campaign'")]
    problems = list(_header_problems(data, keys))
    rules = spelt(str(data.get(keys.get("rules"))), RULE_SETS)
    if rules not in RULE_SETS or (problems and "format" in keys):
        return None, problems
    respelling = Respelling(data, scenario_schema.of_rules(rules))
    problems += respelling.problems
    if len(problems) > MOST_PROBLEMS:
        return None, problems
    read = respelling.data | {"format": FORMAT, "rules": rules}
    scenario, later = _validated(read, RULE_SETS[rules].scenario)
    # What is wrong with a guess is no fault of the file's.
    guessed = {where for where, _ in respelling.problems}
    found = ((respelling.as_written(where), reason) for where, reason in later)
    problems += (each for each in found if not any(each[0][: len(guess)] == guess for guess in guessed))
    return (None if problems else scenario), problems


def respelt(data: dict[str, Any], rules: str) -> dict[str, Any]:
    """The data of a valid scenario, with its keys and words spelt as the manual has them."""
    return dict(Respelling(data, scenario_schema.of_rules(rules)).data, format=FORMAT, rules=rules)


def _header_problems(data: dict[Any, Any], keys: dict[str, Any]) -> Iterator[Problem]:
    if "format" not in keys:
        yield (), f"'format' is missing; add the line 'format: {FORMAT}'"
    elif not re.fullmatch(rf"0*{FORMAT}(\.0*)?", str(written := data[keys["format"]]).strip()):
        yield (keys["format"],), f"this version of Bandolero reads format {FORMAT}, not {written!r}"
    if "rules" not in keys:
        yield (), f"'rules' is missing; choose from {', '.join(RULE_SETS)}"
    elif (rules := spelt(str(data[keys["rules"]]), RULE_SETS)) not in RULE_SETS:
        yield (keys["rules"],), unknown("rule set", rules, RULE_SETS)


def _validated(data: dict[str, Any], model: type[Scenario]) -> tuple[Scenario | None, list[Problem]]:
    try:
        scenario = model.model_validate(data, context=AS_TYPED)
    except ValidationError as error:
        faults = faults_in(error, data)
        return None, faults + _further_problems(faults, data, model)
    return scenario, list(scenario.problems())


def faults_in(error: ValidationError, data: Any) -> list[Problem]:
    """What a model found wrong with a file's data, in plain words."""
    return [_problem(each, data) for each in error.errors(include_url=False)[:1000] if _is_real(each)]


def _further_problems(faults: list[Problem], data: dict[str, Any], model: type[Scenario]) -> list[Problem]:
    """The further problems that show once the pieces and keys that could not be read are left out."""
    if len(faults) > MOST_PROBLEMS or any(where in ((), ("terrain",)) for where, _ in faults):
        return []
    rest: Any = deepcopy(data)
    lost = {where[1] for where, _ in faults if where[0] == "terrain"}
    for where in sorted({where for where, _ in faults if where[0] != "terrain"}, key=len, reverse=True):
        if isinstance(where[-1], str):
            del reduce(getitem, where[:-1], rest)[where[-1]]
    kept = [index for index in range(len(data.get("terrain", ()))) if index not in lost]
    try:
        scenario = model.model_validate(rest | {"terrain": [data["terrain"][index] for index in kept]})
    except ValidationError:
        return []
    found = []
    for where, reason in scenario.problems():
        # A section that has lost something is not also blamed for lacking it.
        if not any(fault[: len(where)] == where for fault, _ in faults):
            if where[0] == "terrain" and where[1:]:
                where = ("terrain", kept[int(where[1])], *where[2:])
            found.append((where, reason))
    return found


def _is_real(error: ErrorDetails) -> bool:
    if error["type"] == "too_short":
        # A list whose only entries were bad is not short as well.
        return bool(len(error["input"]) < error["ctx"]["min_length"])
    # A value that fits none of several types is one problem, not one for each.
    where = error["loc"]
    return not (len(where) >= 3 and where[-3] == "options" and where[-1] in ("int", "bool"))


def _problem(details: ErrorDetails, data: Any) -> Problem:
    where, kind, context = _in_file(details["loc"], data), details["type"], details.get("ctx", {})
    if kind == "missing":
        return where, f"{details['loc'][-1]!r} is missing"
    if kind == "union_tag_invalid":
        kinds = context["expected_tags"].replace("'", "").split(", ")
        return (*where, "kind"), unknown("kind", context["tag"], kinds)
    if kind in WORDING:
        return where, WORDING[kind].format(input=details["input"], **context)
    return where, details["msg"].replace("Input", "it").replace("String", "it")


def _in_file(location: KeyPath, data: Any) -> KeyPath:
    """Drops the parts of a location that are the validator's own, such as a piece's kind."""
    where: list[str | int] = []
    for part in location:
        if (isinstance(data, dict) and part in data) or (isinstance(data, list) and part in range(len(data))):
            where.append(part)
            data = data[part]  # type: ignore[index]
    return tuple(where)


def _line(where: KeyPath, lines: dict[KeyPath, int]) -> int:
    return next(lines[where[:depth]] for depth in range(len(where), -1, -1) if where[:depth] in lines)


def _brief(reason: str) -> str:
    """A message on one line, and cut short if it quotes a long value."""
    return re.sub(r"\s", " ", reason if len(reason) < 400 else f"{reason[:150]} ... {reason[-150:]}")


def _label(where: KeyPath) -> str:
    keys = [part for part in where if isinstance(part, str)]
    return f"{keys[-1]}: " if keys else ""
