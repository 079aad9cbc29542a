"""The schema of all that host and guest say to each other. A message is one JSON object.

Commands, events and states are written as in a save, and are checked by the same decoder.
"""

import json
import unicodedata
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, TypeAdapter, ValidationError

from game.network.limits import DEEPEST
from game.rules.occupants import LONGEST_NAME
from game.storage.envelope import compact

T = TypeVar("T")

LONGEST_LINE, MOST_LINES = 300, 100
MOST_COMMANDS, MOST_SIDES = 200, 16
JOINERS = "\u200c\u200d"
TOO_DEEP = f"it is nested more than {DEEPEST} deep"


class Malformed(Exception):
    """A message is not what the schema allows."""


def plain(text: Any) -> Any:
    """Text without the characters that would steer a terminal, or change the direction of a line."""
    if not isinstance(text, str) or text.isprintable():
        return text
    is_unfit = ("Cc", "Cf", "Cs", "Zl", "Zp").__contains__
    return "".join(" " if is_unfit(unicodedata.category(c)) and c not in JOINERS else c for c in text)


Name = Annotated[str, Field(max_length=LONGEST_NAME), BeforeValidator(plain)]
Line = Annotated[str, Field(max_length=LONGEST_LINE), BeforeValidator(plain)]
Text = Annotated[str, BeforeValidator(plain)]
Count = Annotated[int, Field(ge=0, le=10**9)]
Spot = Annotated[list[Annotated[float, Field(ge=0, le=10_000)]], Field(min_length=2, max_length=2)]


class Message(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)

    def text(self) -> str:
        return compact(self.model_dump())


class Hello(Message):
    """A guest's first message. Every version must be able to read it, so that it can say which it is."""

    model_config = ConfigDict(extra="ignore")

    secret: Annotated[str, Field(pattern="^[0-9a-f]{32}$")]
    version: Name
    program: Line = ""
    """A random word by which a guest who connects again is told from another with his invitation."""


class Order(Message):
    """Some commands of one side, or its undo or redo."""

    kind: Literal["order", "undo", "redo"]
    number: Count
    side: Text
    after: Count
    """How many entries the guest knew of. An order is only ever carried out in the position that he saw."""
    commands: Annotated[list[Any], Field(max_length=MOST_COMMANDS)] = []


class Say(Message):
    """A line of chat, or a spot on the table that is pointed at."""

    kind: Literal["say"] = "say"
    words: Line = ""
    at: Spot | None = None


class Rename(Message):
    kind: Literal["rename"] = "rename"
    side: Text
    name: Name


class Received(Message):
    """The guest has the finished game, so his invitation is spent."""

    kind: Literal["received"] = "received"


class StandIn(Message):
    """The host gives a side to a bot, or back to its player."""

    kind: Literal["stand-in"] = "stand-in"
    side: Text
    is_on: bool


class Withdraw(Message):
    """The host spends a side's invitation, and has a new one made."""

    kind: Literal["withdraw"] = "withdraw"
    side: Text


Request = Order | Say | Rename | Received | StandIn | Withdraw


class Opening(Message):
    """What never changes in a game. It comes with the first update of each connection."""

    scenario: dict[str, Any]
    options: dict[str, str | int | bool]
    sides: Annotated[list[Text], Field(max_length=MOST_SIDES)]
    """The sides that this guest plays."""


class SentEntry(Message):
    """What a seat knows of one entry of the record. The view is written as changes to the one before."""

    seat: Text | None
    command: Any
    events: Any
    view: Any


class Player(Message):
    """Who has a side."""

    player: Name
    """Either `human` or the name of a bot."""
    name: Name
    is_absent: bool
    """Whether the seat is remote, and nobody is connected to it."""
    intent: Text
    invitation: Text
    """It is told only to the host's own window."""


class Status(Message):
    players: Annotated[dict[Text, Player], Field(max_length=MOST_SIDES)]
    why_no_undo: Text | None
    why_no_redo: Text | None
    trouble: Text
    """Why the game is not being saved. It is told only to the host's own window."""


class Said(Message):
    number: Count
    side: Text | None
    """The speaker's side. It is None for a host who plays no side, or several."""
    words: Line
    at: Spot | None


class Answer(Message):
    """An order has been dealt with."""

    number: Count
    refusal: Text


class Update(Message):
    """The one kind of message that a host sends: all that has changed since its last."""

    opening: Opening | None
    keep: Count
    """How many of the entries that were sent before still stand."""
    entries: list[SentEntry]
    status: Status
    said: Annotated[list[Said], Field(max_length=MOST_LINES)]
    answer: Answer | None
    save: str | None
    """The whole game as a save, once it is over."""


HELLO, UPDATE = TypeAdapter(Hello), TypeAdapter(Update)
REQUEST: TypeAdapter[Request] = TypeAdapter(Annotated[Request, Field(discriminator="kind")])


def parse(schema: TypeAdapter[T], text: str | bytes) -> T:
    """Reads a message, or raises Malformed."""
    try:
        data = json.loads(text) if isinstance(text, str) else None
    except ValueError:
        raise Malformed("it is not JSON") from None
    except RecursionError:
        raise Malformed(TOO_DEEP) from None
    if _is_too_deep(data):
        raise Malformed(TOO_DEEP)
    try:
        return schema.validate_python(data)
    except ValidationError:
        raise Malformed("it does not fit the schema") from None


def _is_too_deep(data: Any) -> bool:
    level = [data] if isinstance(data, dict | list) else []
    for _ in range(DEEPEST):
        parts = (part for each in level for part in (each.values() if isinstance(each, dict) else each))
        level = [part for part in parts if isinstance(part, dict | list)]
    return bool(level)
