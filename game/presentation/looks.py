"""How things appear on the table, in words that the painter understands."""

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
    """What he holds: a weapon's name, `two-guns`, or `none`."""
    mounted: bool = False
    variant: int = 0
    """Any number; it varies hats and coats between men of one role."""
    leader: bool = False
    """He stands out, as heroes and El Jefe always do."""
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
    """Of the side that holds it, if one does."""
    name: str = ""
    """Tells it from the others, if anything does."""
    about: str = ""
