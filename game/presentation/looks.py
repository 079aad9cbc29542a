"""Descriptions of how figures and props look, from which the window draws them."""

from dataclasses import dataclass

from game.table.geometry import Point


@dataclass(frozen=True)
class Look:
    """A figure's appearance."""

    role: str
    """`hero`, `sidekick`, `bandolero`, `peasant` or `jefe`; `dutch`, `portuguese`, `mameluco` or `indio`;
    `camisard`, `prophet`, `militia`, `priest`, `royal`, `grenadier`, `dragoon`, `miquelet`, `marine`,
    `sailor`, `captive` or `civilian`."""
    weapon: str
    """The name of the weapon that the figure holds, or `two-guns`, or `none`."""
    mounted: bool = False
    variant: int = 0
    """Any number; it varies hats and coats between men of one role."""
    leader: bool = False
    """Whether the figure is drawn to stand out, as heroes and El Jefe always are."""
    prone: bool = False


@dataclass(frozen=True)
class Prop:
    """Something that stands on the table and is nobody's figure.

    Its kind is `horse`, `cart`, `ox-cart`, `mule`, `convoy` or `civilian`.
    """

    kind: str
    at: Point
    radius: float
    facing: int = 0
    colour: int | None = None
    """The colour of the side that holds the prop, if one does."""
    name: str = ""
    """A name that tells the prop from others of its kind, if it has one."""
    about: str = ""
