"""What a scenario's model allows at each place in its data."""

import dataclasses
import re
from contextlib import suppress
from functools import cache, cached_property
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from pydantic import AfterValidator, BaseModel, BeforeValidator, TypeAdapter, ValidationError

from game.errors import BadInput
from game.rules.scenario.fields import Length, Line, Outline, Spot, Where
from game.ui.editor.document import data_tree

MARKED = {"outline": Outline, "line": Line, "spot": Spot, "length": Length}
SHAPES = ("outline", "line", "spot")
HOLDERS = {"section": dict, "kinds": dict, "map": dict, "list": list}


@dataclasses.dataclass(frozen=True, eq=False)
class Form:
    sort: str
    """One of MARKED or HOLDERS, or number, flag, word or text. A value that has no place is stray."""
    parts: dict[str, "Form"] = dataclasses.field(default_factory=dict)
    """A section's keys, or the section for each kind."""
    item: "Form | None" = None
    words: tuple[str, ...] = ()
    """The choices for a word, or for the keys of a map."""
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
        """One value as the validator would take it. Raises BadInput."""
        try:
            return self.reader.validate_python(written) if self.reader else written
        except ValidationError as error:
            reason = re.sub("^(Input|String|Value) ", "It ", error.errors()[0]["msg"].split("error, ")[-1])
            raise BadInput(f"{reason[0].upper()}{reason[1:]}.") from None

    def given(self, value: Any) -> "Form":
        """The form of this very value: the section for its kind, or stray if it does not fit."""
        if value is None:
            return self
        if self.sort in SHAPES:
            points = [value] if self.sort == "spot" else value
            return self if isinstance(points, list) and points and all(map(_is_point, points)) else STRAY
        if not isinstance(value, HOLDERS.get(self.sort, str | int | float)):
            return STRAY
        return self.parts.get(str(data_tree.get(value, ("kind",))), STRAY) if self.sort == "kinds" else self

    def child(self, key: str | int) -> "Form":
        return self.item or self.parts.get(str(key), STRAY)


STRAY = Form("stray", required=False)


def form_at(root: Form, data: Any, where: Where) -> Form:
    form = root
    for depth, key in enumerate(where, 1):
        form = form.child(key).given(data_tree.get(data, where[:depth]))
    return form


def form_of(annotation: Any) -> Form:
    bare, marks = _peeled(annotation)
    limits = [limit for mark in marks for limit in getattr(mark, "metadata", [mark])]
    least = max((int(getattr(n, "min_length", getattr(n, "ge", 0))) for n in limits), default=0)
    most = min((limit.max_length for limit in limits if hasattr(limit, "max_length")), default=None)
    inner = get_args(bare)
    for sort, marked in MARKED.items():
        if any(
            mark in marks for mark in get_args(marked) if isinstance(mark, BeforeValidator | AfterValidator)
        ):
            return Form(sort, most=most, reader=TypeAdapter(annotation))
    if _is_section(bare):
        return section(bare)
    if get_origin(bare) is tuple:
        return Form("list", item=form_of(inner[0]), least=least, most=most)
    if get_origin(bare) is dict:
        return Form("map", item=form_of(inner[1]), words=form_of(inner[0]).words, least=least, most=most)
    if inner and all(map(_is_section, inner)):
        return Form(
            "kinds", {kind: form for form in map(section, inner) for kind in form.parts["kind"].words}
        )
    reader: TypeAdapter[Any] = TypeAdapter(annotation)
    words = inner if get_origin(bare) is Literal else _enum(reader.json_schema()) if bare is str else ()
    sort = "word" if words else {bool: "flag", int: "number"}.get(bare, "text")
    return Form(sort, words=words, least=least, reader=reader)


@cache
def section(model: Any) -> Form:
    hints = get_type_hints(model, include_extras=True)
    if issubclass(model, BaseModel):
        usual = {key: (field.is_required(), field.default) for key, field in model.model_fields.items()}
    else:
        fields = sorted(dataclasses.fields(model), key=lambda field: bool(field.kw_only))
        usual = {field.name: (field.default is dataclasses.MISSING, field.default) for field in fields}
    parts = {
        key: dataclasses.replace(
            form_of(hints[key]), required=required, default=None if required else default
        )
        for key, (required, default) in usual.items()
    }
    about = model.__doc__ or ""
    return Form("section", parts, about="" if about.startswith(model.__name__) else about.replace("`", ""))


def tidy(form: Form, value: Any) -> Any:
    """A file's text with its numbers read and its short forms written out. What is wrong stays as it is."""
    if form.sort == "kinds" and isinstance(value, dict):
        written = {_known(key, ["kind"]): inner for key, inner in value.items()}
        kind = _known(written.get("kind"), form.parts)
        return tidy(form.parts[kind], written | {"kind": kind}) if str(kind) in form.parts else value
    if form.sort == "section":
        needed = [key for key, part in form.parts.items() if part.required]
        if not isinstance(value, dict):
            return {needed[0]: tidy(form.parts[needed[0]], value)} if len(needed) == 1 else value
    if form.sort in ("section", "map") and isinstance(value, dict):
        keys = [_known(key, form.parts or form.words) for key in value]
        pairs = zip(keys if len(set(keys)) == len(keys) else value, value.values(), strict=True)
        return {key: tidy(form.child(key), inner) for key, inner in pairs}
    if form.sort in ("list", "outline", "line") and isinstance(value, list):
        return [tidy(form.item or SPOT, entry) for entry in value]
    if form.sort in ("spot", "number", "flag", "word"):
        with suppress(BadInput):
            return list(form.read(value)) if form.sort == "spot" else form.read(value)
    return value


def _known(written: Any, words: Any) -> Any:
    def plain(word: Any) -> str:
        return re.sub(r"[\s_-]+", "", str(word).lower())

    return (
        written if str(written) in words else next((w for w in words if plain(w) == plain(written)), written)
    )


def _peeled(annotation: Any) -> tuple[Any, list[Any]]:
    """A type without its `| None`, and all that it is annotated with."""
    inner = [part for part in get_args(annotation) if part is not NoneType]
    if get_origin(annotation) is Annotated or (
        get_origin(annotation) in (Union, UnionType) and not inner[1:]
    ):
        bare, marks = _peeled(inner[0])
        return bare, [*marks, *inner[1:]]
    return annotation, []


def _is_section(bare: Any) -> bool:
    return isinstance(bare, type) and (dataclasses.is_dataclass(bare) or issubclass(bare, BaseModel))


def _is_point(value: Any) -> bool:
    return isinstance(value, list) and len(value) == 2 and all(isinstance(n, int | float) for n in value)


def _enum(schema: dict[str, Any]) -> tuple[str, ...]:
    return tuple(schema.get("enum") or (word for part in schema.get("anyOf", ()) for word in _enum(part)))


SPOT, LENGTH = form_of(Spot), form_of(Length)
