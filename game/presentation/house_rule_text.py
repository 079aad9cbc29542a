"""Says how a game's rulebook differs from the printed one."""

from itertools import groupby
from typing import Any, get_type_hints

from game.presentation.print_content import Topic
from game.rules.rulebook import ChartRow, HouseRule, Rulebook
from game.rules.values.chart_values import chart_text
from game.words import capital

OWN = "[own]"
"""The mark on a rules sheet for a weapon or rank that the scenario has added or changed."""


def house_rule_lines(rulebook: Rulebook[Any, Any, Any], *, explained: bool = False) -> list[str]:
    """A sentence for each number, weapon and rank that a scenario has changed or added.

    With `explained`, a number goes by its meaning, for readers who do not know the scenario file's keys.
    """
    lines: list[str] = []
    for _, group in groupby(rulebook.house_rules, lambda rule: (rule.chart, rule.row)):
        rules = list(group)
        row, changes = rulebook.row_of(rules[0]), [_change(rule) for rule in rules if rule.key != "like"]
        if row is None:
            meanings = (_meaning(rulebook, rule.key) if explained else "" for rule in rules)
            lines += (f"{capital(_change(*each))}." for each in zip(rules, meanings, strict=True))
        elif rules[0].key == "like":
            like = f"{row.title} is a new {rules[0].chart[:-1]}, like {rules[0].printed}"
            lines.append(f"{like}{': ' * bool(changes)}{'; '.join(changes)}.")
        else:
            lines.append(f"{row.title}: {'; '.join(changes)}.")
    return lines


def _meaning(rulebook: Rulebook[Any, Any, Any], key: str) -> str:
    """What a number means. It is empty if the description cannot be read apart from the one before it."""
    annotations = get_type_hints(type(rulebook.numbers), include_extras=True)[key].__metadata__
    meaning: str = getattr(annotations[-1], "description", None) or ""
    return "" if meaning.startswith("The same") else meaning.removesuffix(".")


def _change(rule: HouseRule, meaning: str = "") -> str:
    printed = "" if rule.printed == chart_text(None) else f" (printed: {rule.printed})"
    subject = f"{meaning}:" if meaning else rule.key.replace("_", " ")
    return f"{subject} {rule.value}{printed}"


def titled_row(rulebook: Rulebook[Any, Any, Any], row: ChartRow) -> str:
    """A weapon's or rank's name for a chart, marked if it is not as printed."""
    return row.title + f" {OWN}" * any(rulebook.row_of(rule) is row for rule in rulebook.house_rules)


def house_rules_topic(rulebook: Rulebook[Any, Any, Any]) -> list[Topic]:
    """The rules sheet's topic on the scenario's changes, if it has any."""
    about = f"These differ from the printed rules. The charts below include them, and mark such rows {OWN}."
    return [Topic("This scenario's house rules", [about, *house_rule_lines(rulebook)])] * bool(
        rulebook.house_rules
    )
