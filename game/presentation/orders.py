"""The shapes in which a rule set offers decisions. The screen works from these, and knows no rule."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from game.errors import Refusal
from game.presentation.looks import Look
from game.presentation.sheets import Sheet
from game.rules.engine import Command
from game.rules.rolls import Modifier
from game.table.geometry import Disc, Path, Point
from game.table.regions import Region


class Pointer(NamedTuple):
    """Where a player points, and what he has picked so far."""

    at: Point
    figure: int | None = None
    first: int | None = None
    """The target of the first shot, when he is picking the second's."""
    weapon: int | None = None
    """The weapon that he insists on, as its place on the figure's sheet."""
    setting: str = ""
    """That of the tool's dial."""


class Card(NamedTuple):
    """Everything about a roll, before it is made."""

    title: str
    side: str
    lines: tuple[Modifier, ...]
    faces: tuple[tuple[str, ...], ...] = ()
    """For each die, the tone of each of its faces."""
    chances: tuple[tuple[str, float], ...] = ()
    """The one that matters most comes first."""


class Sightline(NamedTuple):
    figure: int
    exposed: bool
    """Whether he could shoot at a man here who has no cover from him."""
    of: Point | None = None
    """Where that man would stand, if he is not the first of the selection."""


class March(NamedTuple):
    """One of a group's moves."""

    path: Path
    ghost: Disc
    """Where he can expect to get to."""


@dataclass(frozen=True)
class Plan:
    """What a click would do, and what to show before it."""

    commands: tuple[Command, ...]
    verb: str
    """Completes "Click to ..."."""
    path: Path = ()
    ghost: Disc | None = None
    label: str = ""
    aims: tuple[Point, ...] = ()
    card: Card | None = None
    sightlines: Callable[[], Iterator[Sightline | None]] | None = None
    """An answer for each enemy, None if he is out of sight; lazy, so that the screen can spread the work."""
    piece: int | None = None
    """Terrain to light, such as what gives the cover."""
    blast: Region | None = None
    scatter: tuple[Point, ...] = ()
    second_tags: Callable[[], dict[int, str]] | None = None
    """If given, the click only picks a first target, and these are the labels for choosing the second."""
    marches: tuple[March, ...] = ()
    shots: tuple[tuple[Point, Point], ...] = ()
    """A group's lines of fire."""
    area: Region | None = None
    """Ground to outline, such as what an ambush will watch."""
    warning: str = ""
    """Harm to his own side that cannot be undone. The order must then be given twice."""


class Shading(NamedTuple):
    region: Region
    label: str


class Setting(NamedTuple):
    id: str
    label: str
    lines: tuple[str, ...] = ()
    tip: str = ""
    why_not: str | None = None
    icon: str = ""
    """Its id, unless given."""


class Dial(NamedTuple):
    """A choice of how a tool is used, such as the pace."""

    settings: tuple[Setting, ...]
    usual: str


@dataclass(frozen=True)
class Tool:
    """One thing that a figure or a group can be told to do."""

    id: str
    """Also its icon and its key binding."""
    label: str
    prompt: str
    plan: Callable[[Pointer], Plan]
    """Raises a Refusal where the order cannot be given."""
    refusal: Refusal | None = None
    """Why it cannot be used at all just now."""
    instant: bool = False
    """It needs no pointing."""
    shading: Callable[[], tuple[Shading, ...]] = tuple
    """Where it reaches. This may be slow."""
    tags: Callable[[], dict[int, str]] = dict
    """A short label, such as the odds, for each figure that it can be used on."""
    dial: Dial | None = None
    suggested: bool = False
    """It is in hand to begin with. Where none is, the first tool is."""
    stays: bool = False
    """It is still in hand for the same men's next order."""


def offer(
    tool: str,
    label: str,
    prompt: str,
    plan: Callable[[Pointer], Plan],
    needs: Callable[[], object] = lambda: None,
    **more: Any,
) -> Tool:
    """`needs` raises a Refusal if the tool is of no use just now."""
    try:
        needs()
    except Refusal as refusal:
        return Tool(tool, label, prompt, plan, refusal, **more)
    return Tool(tool, label, prompt, plan, **more)


Selection = tuple[int, ...]
"""The figures who are being given an order."""


class Group(NamedTuple):
    name: str
    figures: Selection


@dataclass(frozen=True)
class Placing:
    """Put a figure down inside a zone."""

    prompt: str
    figures: tuple[int, ...]
    """Those still to be placed."""
    zone: Callable[[int], Region]
    place: Callable[[int, Point], Command]
    caution: str = ""
    """What he must know before he settles on a place, by hand or from a draft."""
    sightlines: Callable[[int, Point], Iterator[Sightline | None]] | None = None
    """As a plan's, for a figure who stood there."""


@dataclass(frozen=True)
class Acting:
    """Give orders to figures, one after another, then say that it is done."""

    prompt: str
    figures: tuple[int, ...]
    """Those who can still act, in the order to offer them."""
    tools: Callable[[Selection], tuple[Tool, ...]]
    """Raises a Refusal that says why they can take no orders."""
    finish: Command | None
    """None where one order ends the decision."""
    finish_label: str
    groups: tuple[Group, ...] = ()
    """Those who are picked together, and of whom any may be picked. Otherwise men are picked singly."""
    sheet: Callable[[Selection], Sheet] | None = None
    """Of several men together."""
    general: tuple[Tool, ...] = ()
    """Tools that need nobody picked, such as those that place scenery."""
    asks_twice: bool = True
    """Finishing is confirmed while anyone has yet to act."""
    in_turns: bool = False
    """The seats take this decision turn about, and "do it for me" holds for all of a seat's turns."""
    ends_itself: bool = False
    """Nothing is left to choose, so it is finished unasked, unless there is something to undo."""
    finish_tip: str = ""
    """Where the label does not say all that finishing does."""
    forfeit: str = ""
    """What the first of the figures would lose by an order to any other."""


def nobody(_: Selection) -> tuple[Tool, ...]:
    """The tools of a decision in which no figure takes orders."""
    raise Refusal("He takes no orders now.")


class Recruit(NamedTuple):
    """A line of an army list."""

    name: str
    points: int
    stats: str
    remarks: str
    look: Look


@dataclass(frozen=True)
class Buying:
    """Choose how many of each line to take, within limits."""

    prompt: str
    lines: tuple[Recruit, ...]
    points: int
    ready_made: tuple[int, ...]
    limits: tuple[str, ...]
    """In words."""
    broken: Callable[[tuple[int, ...]], tuple[str, ...]]
    buy: Callable[[tuple[int, ...]], Command]


Orders = Placing | Acting | Buying
