"""The JSON Schema of scenario files, made from the rule sets' own models."""

from functools import cache
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema

from game.rules.scenario.model import FORMAT
from game.rulesets import RULE_SETS

Schema = dict[str, Any]


class _Generator(GenerateJsonSchema):
    """Adapts pydantic's JSON Schema to the way in which scenario files are written."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def default_schema(self, schema: Any) -> Schema:
        """Drops a default such as None, for which a file leaves the key out."""
        return {k: v for k, v in super().default_schema(schema).items() if k != "default" or _is_plain(v)}

    def str_schema(self, schema: Any) -> Schema:
        """Allows a number as text, since other readers of YAML take a title of 1702 for one."""
        return super().str_schema(schema) | {"type": ["string", "number"]}

    def dict_schema(self, schema: Any) -> Schema:
        """Keeps the rule for keys that have several forms, such as the ids of weapons."""
        keys = self.generate_inner(schema["keys_schema"])
        return super().dict_schema(schema) | ({"propertyNames": keys} if "anyOf" in keys else {})

    def nullable_schema(self, schema: Any) -> Schema:
        return self.generate_inner(schema["schema"])

    def dataclass_schema(self, schema: Any) -> Schema:
        """Forbids unknown keys in a record, and requires its kind although that has a default."""
        record: Schema = super().dataclass_schema(schema) | {"additionalProperties": False}
        if "kind" in record["properties"]:
            record["required"] = ["kind", *record.get("required", ())]
        return record


def _is_plain(default: object) -> bool:
    return isinstance(default, str | int | float)


@cache
def of_rules(rules: str) -> Schema:
    """One rule set's schema. Its references start with `#/$defs/RULES`, its place in the full schema."""
    template = f"#/$defs/{rules}/$defs/{{model}}"
    return RULE_SETS[rules].scenario.model_json_schema(ref_template=template, schema_generator=_Generator)


@cache
def of_model(model: type[BaseModel]) -> Schema:
    """The schema of another kind of file that is written as a scenario is."""
    return model.model_json_schema(schema_generator=_Generator)


def full_schema() -> Schema:
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A Bandolero scenario",
        "type": "object",
        "required": ["format", "rules"],
        "properties": {"format": {"const": FORMAT}, "rules": {"enum": list(RULE_SETS)}},
        "allOf": [
            {
                "if": {"required": ["rules"], "properties": {"rules": {"const": rules}}},
                "then": {"$ref": f"#/$defs/{rules}"},
            }
            for rules in RULE_SETS
        ],
        "$defs": {rules: of_rules(rules) for rules in RULE_SETS},
    }
