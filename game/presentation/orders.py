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
    """The target of the first shot, while the player picks the target of the second."""
    weapon: int | None = None
    """The weapon that the player has chosen, as its index on the figure's sheet."""
    setting: str = ""
    """The value chosen on the tool's dial, such as a pace."""


class OddsCard(NamedTuple):
    """The modifiers and odds of a roll, shown before it is made."""

    title: str
    side: str
    lines: tuple[Modifier, ...]
    """The most important come first, since the card shows only a few until it is folded out."""
    faces: tuple[tuple[str, ...], ...] = ()
    """For each die, the tone of each of its faces."""
    chances: tuple[tuple[str, float], ...] = ()
    """Each outcome and its chance, the most important first."""


class Sightline(NamedTuple):
    """An enemy who would see a figure at the spot that the player points at."""

    figure: int
    exposed: bool
    """Whether the figure would have no cover from that enemy's fire."""
    of: Point | None = None
    """Where the figure would stand, if he is not the first of the selection."""


class MovePreview(NamedTuple):
    """The preview of one figure's part in a group's move."""

    path: Path
    ghost: Disc
    """The figure's base at the spot that he can expect to reach."""


class FightTag(NamedTuple):
    """One fight of a melee, with its odds or its result."""

    pairs: tuple[tuple[Point, Point], ...]
    """Where each attacker and his foe stand. The two who roll come first."""
    text: str
    tone: str
    """How it stands for the attackers: `good`, `bad` or `plain`."""


class LaterOrder(NamedTuple):
    """A click that the screen makes for the player, as soon in this round as a man is offered a tool."""

    figure: int
    tool: str
    pointer: Pointer


@dataclass(frozen=True)
class Plan:
    """What a click would do, and what to show before it."""

    commands: tuple[Command, ...]
    verb: str
    """The words that complete "Click to ..."."""
    path: Path = ()
    ghost: Disc | None = None
    label: str = ""
    aims: tuple[Point, ...] = ()
    card: OddsCard | None = None
    sightlines: Callable[[], Iterator[Sightline | None]] | None = None
    """Yields a line for each enemy, or None if he is out of sight. It is lazy, to spread the work."""
    pieces: tuple[int, ...] = ()
    """The pieces of terrain to highlight, such as those that give cover."""
    blast: Region | None = None
    scatter: tuple[Point, ...] = ()
    second_tags: Callable[[], dict[int, str]] | None = None
    """If given, the click only picks a first target, and these are the labels for choosing the second."""
    marches: tuple[MovePreview, ...] = ()
    shots: tuple[tuple[Point, Point], ...] = ()
    """A group's lines of fire."""
    fights: tuple[FightTag, ...] = ()
    """The fights that the order would lead to."""
    area: Region | None = None
    """Ground to outline, such as what an ambush will watch."""
    warning: str = ""
    """A warning of lasting harm to the player's own side. The order must then be given twice."""
    next_tool: str = ""
    """The id of the tool to select for the same men's next order."""
    actor: int | None = None
    """The man who carries the plan out, if he is not the first of the selection."""
    later: tuple[LaterOrder, ...] = ()
    """What is left of the plan once its commands are given, such as to burn the house that he walks to."""


class Shading(NamedTuple):
    """A labelled part of the table that is shaded while a tool is selected."""

    region: Region
    label: str


class DialSetting(NamedTuple):
    """One of the values on a tool's dial."""

    id: str
    label: str
    lines: tuple[str, ...] = ()
    tip: str = ""
    why_not: str | None = None
    icon: str = ""
    """The name of the setting's icon. If it is empty, the id is used."""


class Dial(NamedTuple):
    """A choice of how a tool is used, such as the pace."""

    settings: tuple[DialSetting, ...]
    usual: str
    remembered: bool = False
    """Whether the seat's last choice on such a dial takes the place of the usual one."""


@dataclass(frozen=True)
class Tool:
    """One thing that a figure or a group can be told to do."""

    id: str
    """The tool's id, which also names its icon and its key binding."""
    label: str
    prompt: str
    plan: Callable[[Pointer], Plan]
    """Says what a click would do, or raises a Refusal where the order cannot be given."""
    refusal: Refusal | None = None
    """Why the tool cannot be used at all just now."""
    instant: bool = False
    """Whether the tool acts at once, with no pointing."""
    shading: Callable[[], tuple[Shading, ...]] = tuple
    """Gives the ground that the tool reaches. It may be slow."""
    tags: Callable[[], dict[int, str]] = dict
    """Gives a short label, such as the odds, for each figure that the tool can be used on."""
    dial: Dial | None = None
    suggested: bool = False
    """Whether the tool is selected to begin with. If none is, the first tool is."""
    icon: str = ""
    """The name of the tool's icon. If it is empty, the id is used."""


def offer(
    tool: str,
    label: str,
    prompt: str,
    plan: Callable[[Pointer], Plan],
    needs: Callable[[], object] = lambda: None,
    **more: Any,
) -> Tool:
    """Makes a tool. It is disabled if `needs` raises a Refusal."""
    try:
        needs()
    except Refusal as refusal:
        return Tool(tool, label, prompt, plan, refusal, **more)
    return Tool(tool, label, prompt, plan, **more)


Selection = tuple[int, ...]
"""The figures who are being given an order."""


class SelectionGroup(NamedTuple):
    """Figures who are selected together, such as a unit."""

    name: str
    figures: Selection


@dataclass(frozen=True)
class Placing:
    """A decision in which the player puts figures down inside a zone."""

    prompt: str
    figures: tuple[int, ...]
    """The figures that are still to be placed."""
    zone: Callable[[int], Region]
    place: Callable[[int, Point], Command]
    caution: str = ""
    """What the player must know before he settles on a place, by hand or from a draft."""
    sightlines: Callable[[int, Point], Iterator[Sightline | None]] | None = None
    """Yields the sightlines to a figure at a spot, as `Plan.sightlines` does."""


@dataclass(frozen=True)
class Acting:
    """A decision in which the player gives orders to figures, one after another, and then finishes."""

    prompt: str
    figures: tuple[int, ...]
    """The figures that can still act, in the order in which to offer them."""
    tools: Callable[[Selection], tuple[Tool, ...]]
    """Gives a selection's tools, or raises a Refusal that says why it can take no orders."""
    finish: Command | None
    """The command that finishes the decision, or None where one order ends it."""
    finish_label: str
    groups: tuple[SelectionGroup, ...] = ()
    """The groups from which several men may be selected at once. With none, men are selected singly."""
    sheet: Callable[[Selection], Sheet] | None = None
    """Gives the sheet of several men together."""
    general: tuple[Tool, ...] = ()
    """The tools that need nobody selected, such as those that place scenery."""
    asks_twice: bool = True
    """Whether finishing must be confirmed while anyone has yet to act."""
    in_turns: bool = False
    """Whether the seats take this decision in turns. Finishing and "do it for me" then cover all a seat's."""
    finish_can_be_undone: bool = False
    """Whether finishing leads to the same seat's next decision with no roll, and so needs no confirming."""
    ends_itself: bool = False
    """Whether nothing is left to choose, so that it finishes unasked unless there is something to undo."""
    finish_tip: str = ""
    """The finish button's tooltip, for when its label does not say all that it does."""
    forfeit: str = ""
    """What the first of the figures would lose by an order to any other."""
    fights: Callable[[], tuple[FightTag, ...]] = tuple
    """Gives the fights that the seat's men are about to have, as things stand."""


def no_tools(_: Selection) -> tuple[Tool, ...]:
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
    """A decision in which the player buys a force from an army list, within limits."""

    prompt: str
    lines: tuple[Recruit, ...]
    points: int
    ready_made: tuple[int, ...]
    limits: tuple[str, ...]
    """The limits on the force, in words."""
    broken: Callable[[tuple[int, ...]], tuple[str, ...]]
    buy: Callable[[tuple[int, ...]], Command]


Orders = Placing | Acting | Buying
