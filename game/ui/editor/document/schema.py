"""What a scenario's model allows at each place in its data."""

import dataclasses
import re
from contextlib import suppress
from functools import cached_property
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from pydantic import AfterValidator, BaseModel, BeforeValidator, TypeAdapter, ValidationError

from game.errors import BadInput
from game.rules.values import data_tree
from game.rules.values.fields import KeyPath, Length, Line, NamedIn, Outline, Spot
from game.rules.values.spelling import spelt
from game.words import capital

MARKED = {"outline": Outline, "line": Line, "spot": Spot, "length": Length}
SHAPES = ("outline", "line", "spot")
HOLDERS = {"section": dict, "kinds": dict, "map": dict, "list": list}


@dataclasses.dataclass(frozen=True, eq=False)
class Schema:
    """The type and limits of one value in a scenario, read from its model."""

    sort: str
    """A key of MARKED or HOLDERS, or number, flag, word, text or unknown."""
    parts: dict[str, "Schema"] = dataclasses.field(default_factory=dict)
    """The schema of each key of a section, or of the section for each kind."""
    item: "Schema | None" = None
    words: tuple[str, ...] = ()
    """The choices for a word, or for the keys of a map."""
    defined_in: str = ""
    """The section of the scenario whose keys are further choices for a word."""
    least: int = 0
    most: int | None = None
    required: bool = True
    default: Any = None
    about: str = ""
    reader: TypeAdapter[Any] | None = None

    @cached_property
    def may_hold_shapes(self) -> bool:
        inner = [self.item] if self.item else self.parts.values()
        return self.sort in SHAPES or any(part.may_hold_shapes for part in inner)

    def read(self, written: Any) -> Any:
        """A value as the model's validator would take it. Raises BadInput if it is invalid."""
        try:
            return self.reader.validate_python(written) if self.reader else written
        except ValidationError as error:
            reason = re.sub(
                "^(Input|String|Value|Tuple) ", "It ", error.errors()[0]["msg"].split("error, ")[-1]
            )
            raise BadInput(f"{capital(reason)}.") from None

    def words_in(self, data: Any) -> tuple[str, ...]:
        """The choices for a word, with any that a scenario's data defines."""
        own = data_tree.get(data, (self.defined_in,)) if self.defined_in else None
        return tuple(
            dict.fromkeys(
                (
                    *self.words,
                    *(spelt(str(key), self.words) for key in (own if isinstance(own, dict) else ())),
                )
            )
        )

    def for_value(self, value: Any) -> "Schema":
        """The schema of this very value: the section for its kind, or UNKNOWN if it does not fit."""
        if value is None:
            return self
        if self.sort in SHAPES:
            points = [value] if self.sort == "spot" else value
            return self if isinstance(points, list) and points and all(map(_is_point, points)) else UNKNOWN
        if not isinstance(value, HOLDERS.get(self.sort, str | int | float)):
            return UNKNOWN
        return self.parts.get(str(data_tree.get(value, ("kind",))), UNKNOWN) if self.sort == "kinds" else self

    def child(self, key: str | int) -> "Schema":
        return self.item or self.parts.get(str(key), UNKNOWN)


UNKNOWN = Schema("unknown", required=False)


def schema_at(root: Schema, data: Any, where: KeyPath) -> Schema:
    schema = root
    for depth, key in enumerate(where, 1):
        schema = schema.child(key).for_value(data_tree.get(data, where[:depth]))
    return schema


def schema_of(annotation: Any) -> Schema:
    bare, marks = _unwrapped(annotation)
    limits = [limit for mark in marks for limit in getattr(mark, "metadata", [mark])]
    least = max((int(getattr(n, "min_length", getattr(n, "ge", 0))) for n in limits), default=0)
    most = min((limit.max_length for limit in limits if hasattr(limit, "max_length")), default=None)
    inner = get_args(bare)
    for sort, marked in MARKED.items():
        validators = [mark for mark in get_args(marked) if isinstance(mark, BeforeValidator | AfterValidator)]
        if any(validator in marks for validator in validators):
            return Schema(sort, most=most, reader=TypeAdapter(annotation))
    if _is_section(bare):
        return section(bare)
    if get_origin(bare) is tuple:
        item = schema_of(inner[0])
        # Only a list of plain values is ever typed whole.
        whole = None if item.sort in (*HOLDERS, *SHAPES) else TypeAdapter(annotation)
        return Schema("list", item=item, least=least, most=most, reader=whole)
    if get_origin(bare) is dict:
        keys, item = map(schema_of, inner)
        return Schema("map", item=item, words=keys.words, defined_in=keys.defined_in, least=least, most=most)
    if inner and all(map(_is_section, inner)):
        kinds = {kind: schema for schema in map(section, inner) for kind in schema.parts["kind"].words}
        return Schema("kinds", kinds)
    reader: TypeAdapter[Any] = TypeAdapter(annotation)
    words = inner if get_origin(bare) is Literal else ()
    if bare is str:
        words = _enum(reader.json_schema())
    sort = "word" if words else {bool: "flag", int: "number"}.get(bare, "text")
    defined_in = next((mark.section for mark in marks if isinstance(mark, NamedIn)), "")
    return Schema(sort, words=words, defined_in=defined_in, least=least, reader=reader)


def section(model: Any) -> Schema:
    hints = get_type_hints(model, include_extras=True)
    if issubclass(model, BaseModel):
        usual = {key: (field.is_required(), field.default) for key, field in model.model_fields.items()}
    else:
        fields = sorted(dataclasses.fields(model), key=lambda field: bool(field.kw_only))
        usual = {field.name: (field.default is dataclasses.MISSING, field.default) for field in fields}
    parts = {}
    for key, (required, default) in usual.items():
        default = None if required else default
        parts[key] = dataclasses.replace(schema_of(hints[key]), required=required, default=default)
    about = model.__doc__ or ""
    return Schema("section", parts, about="" if about.startswith(model.__name__) else about.replace("`", ""))


def normalised(schema: Schema, value: Any) -> Any:
    """A file's data with its numbers read and its short forms written out. What is wrong stays as it is."""
    if schema.sort == "kinds" and isinstance(value, dict):
        written = {_matching_word(key, ["kind"]): inner for key, inner in value.items()}
        kind = _matching_word(written.get("kind"), schema.parts)
        part = schema.parts.get(str(kind))
        return normalised(part, written | {"kind": kind}) if part else value
    if schema.sort == "section":
        needed = [key for key, part in schema.parts.items() if part.required]
        if not isinstance(value, dict):
            return {needed[0]: normalised(schema.parts[needed[0]], value)} if len(needed) == 1 else value
    if schema.sort in ("section", "map") and isinstance(value, dict):
        keys = [_matching_word(key, schema.parts or schema.words) for key in value]
        pairs = zip(keys if len(set(keys)) == len(keys) else value, value.values(), strict=True)
        return {key: normalised(schema.child(key), inner) for key, inner in pairs}
    if schema.sort in ("list", "outline", "line") and isinstance(value, list):
        return [normalised(schema.item or SPOT, entry) for entry in value]
    if schema.sort in ("spot", "number", "flag", "word"):
        with suppress(BadInput):
            return list(schema.read(value)) if schema.sort == "spot" else schema.read(value)
    return value


def _matching_word(written: Any, words: Any) -> Any:
    """The one of `words` that was meant, whatever its case and spacing, or else what was written."""

    def plain(word: Any) -> str:
        return re.sub(r"[\s_-]+", "", str(word).lower())

    if str(written) in words:
        return written
    return next((word for word in words if plain(word) == plain(written)), written)


def _unwrapped(annotation: Any) -> tuple[Any, list[Any]]:
    """A type without its `| None`, and all that it is annotated with."""
    inner = [part for part in get_args(annotation) if part is not NoneType]
    origin = get_origin(annotation)
    if origin is Annotated or (origin in (Union, UnionType) and not inner[1:]):
        bare, marks = _unwrapped(inner[0])
        return bare, [*marks, *inner[1:]]
    return annotation, []


def _is_section(bare: Any) -> bool:
    return isinstance(bare, type) and (dataclasses.is_dataclass(bare) or issubclass(bare, BaseModel))


def _is_point(value: Any) -> bool:
    return isinstance(value, list) and len(value) == 2 and all(isinstance(n, int | float) for n in value)


def _enum(json_schema: dict[str, Any]) -> tuple[str, ...]:
    alternatives = json_schema.get("anyOf", ())
    return tuple(json_schema.get("enum") or (word for part in alternatives for word in _enum(part)))


SPOT, LENGTH = schema_of(Spot), schema_of(Length)
