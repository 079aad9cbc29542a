"""What a game needs at a real table, as plain data. The game pack prints it. Lengths are centimetres."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.rules.rolls import Roll
from game.table.geometry import Disc
from game.table.regions import Region


class Boxes(NamedTuple):
    """Empty boxes, to tick with a pencil."""

    number: int


Cell = str | int | Boxes


class Chart(NamedTuple):
    """A printed table, with a row of headings."""

    head: Sequence[Cell]
    rows: Sequence[Sequence[Cell]]


class Topic(NamedTuple):
    """A titled section of the game pack."""

    title: str
    parts: Sequence[str | Chart]
    """The paragraphs and charts. Text is plain; `[house]` and `[reading]` mark rules that are ours."""


class TableZone(NamedTuple):
    """A part of the table, such as a deployment zone."""

    about: str
    region: Region
    sides: Collection[str] = ()
    """The sides whose hand-outs tell of it. With none, all do."""


class HandOut(NamedTuple):
    """What is particular to one side's page."""

    side: str
    roster: Sequence[str | Chart]
    charts: Sequence[Topic]
    """The charts of just its own weapons."""


class StartingBase(NamedTuple):
    """A base that has a place when the game begins."""

    name: str
    base: Disc
    is_man: bool = False


class CardDeck(NamedTuple):
    """A set of cards to cut out."""

    title: str
    about: str
    faces: Sequence[tuple[str, str]]
    """Each card's name and small print."""


class Template(NamedTuple):
    """A round template to cut out, such as a blast."""

    title: str
    about: str
    radius: float


class SecretMap(NamedTuple):
    """A map and a form that only one player may see."""

    title: str
    about: str
    allowed: Region
    form: Chart


@dataclass(frozen=True)
class PrintContent:
    """All that a rule set gives the game pack to print for one scenario."""

    set_up: Sequence[str]
    """The steps of setting up, in order."""
    victory: Sequence[str]
    zones: Sequence[TableZone]
    stands: Sequence[StartingBase]
    figures: Chart
    """The models to bring."""
    dice: str
    hand_outs: Sequence[HandOut]
    rules: Sequence[Topic]
    tokens: Sequence[tuple[str, int]]
    """The word on each kind of token, and how many to print."""
    special: Sequence[str] = ()
    """The rules that this scenario adds."""
    cards: Sequence[CardDeck] = ()
    templates: Sequence[Template] = ()
    secrets: Sequence[SecretMap] = ()
    caveat: str = ""
    """A note on which parts of the table plan, the lists and the hand-outs are only examples."""


def models_chart(each: Iterable[tuple[str, str, float]]) -> Chart:
    """The chart of the models to bring, from each model's side, description and radius."""
    counts = Counter(each)
    usual = min(radius for _, _, radius in counts)
    sides = defaultdict[str, Counter[str]](Counter)
    for (side, what, radius), count in counts.items():
        sides[side][what if radius == usual else f"{what} ({2 * radius:g} cm base)"] += count
    rows = [
        (side, kinds.total(), "; ".join(f"{count} x {what}" for what, count in kinds.items()))
        for side, kinds in sides.items()
    ]
    return Chart(("Side", "In all", f"Models, on round bases {2 * usual:g} cm across unless stated"), rows)


def passing_faces(roll: Roll[bool]) -> str:
    """The faces of a single die that succeed, such as `4-6`."""
    faces = [face for face in range(1, roll.dice[0] + 1) if roll.read((face,))]
    return f"{faces[0]}-{faces[-1]}" if len(faces) > 1 else str(faces[0])
