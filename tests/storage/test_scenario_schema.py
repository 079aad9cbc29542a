"""The JSON Schema for text editors, and the examples of the reference pages."""

import json
import re
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator

from game.data import ASSETS, SCENARIOS
from game.playtest.batch import play_out
from game.presentation.log import reason_of
from game.rules.match import Match
from game.rulesets import RULE_SETS
from game.storage import scenario_file, scenario_schema, yaml_text

DOCS = Path(__file__).parents[2] / "docs"
SCHEMA = json.loads((ASSETS / "scenario.schema.json").read_text(encoding="utf-8"))


def examples(page):
    return re.findall(r"```yaml\n(format: .*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)


def errors(text):
    return [error.message for error in Draft202012Validator(SCHEMA).iter_errors(yaml.safe_load(text))]


def test_the_schema_is_current():
    assert scenario_schema.full_schema() == SCHEMA, "run tools/make_schema.py"
    Draft202012Validator.check_schema(SCHEMA)


def test_every_shipped_scenario_and_example_fits_the_schema():
    shipped = [path.read_text(encoding="utf-8") for path in SCENARIOS.glob("*/*.yaml")]
    for text in *shipped, *examples("scenarios.md"), *examples("camisards-scenarios.md"):
        assert errors(text) == []


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("gold/gold-fort", "thickness", "thikness"),
        ("gold/gold-fort", "[39, 47]", "[-39, 47]"),
        ("jungle/jungle-patrol", "rules: jungle", "rules: gold"),
        ("camisards/camisards-chayla", "indoors", "inside"),
        ("camisards/camisards-chayla", "{kind: rout}", "{}"),
    ],
)
def test_the_schema_catches_a_slip(name, right, wrong):
    assert errors((SCENARIOS / f"{name}.yaml").read_text(encoding="utf-8").replace(right, wrong))


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_reference_has_an_example_that_plays_to_its_end(rules):
    (text,) = (text for text in examples("scenarios.md") if f"rules: {rules}" in text)
    scenario, problems = scenario_file.validate(yaml_text.read(text)[0])
    assert problems == []
    play_out(match := Match(scenario, {}, 1))
    assert reason_of(match.state)
