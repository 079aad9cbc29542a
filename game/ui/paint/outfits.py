"""What each man wears, so that his figure and his portrait agree."""

from dataclasses import dataclass

from game.rules.core.looks import Look
from game.ui.paint import sides
from game.ui.paint.colours import GOLD, Colour, rgb

_SKINS = 0xDDA97E, 0xC48A5E, 0xE6B992, 0xD39B6E, 0xDFB088, 0xA9724A
_HAIRS = 0x3A2618, 0x221A16, 0x6B4426, 0x2C2019, 0x7D766C, 0x4A2E1A, 0x8F5A2B

# For each role: hats, coats and shirts. Sleeves are light, so that arms show against a dark base.
_WARDROBES = {
    "hero": ((0xFBF6E9,), (0x3A3B48, 0x4D3426, 0x33414A), (0xF6EEDA,)),
    "sidekick": (
        (0xCF9A5C, 0xB9B4AC, 0xDDBA84, 0xBC7E4E),
        (0x7B5A3C, 0x596878, 0x6D7050),
        (0xE9DDC2, 0xC5D4DE),
    ),
    "bandolero": ((0xF2CD78, 0xE6BA6A, 0xF4D996), (0x9B4630, 0x4F6D6A, 0x7A5638, 0x84704A), (0xEBDFC4,)),
    "peasant": ((0xDCCB9C, 0xCDBB88), (0xE6DFCD, 0xD8D0BA), (0xF1EBDB,)),
    "jefe": ((0x2E2830,), (0x35292E,), (0xF6EEDA,)),
}


@dataclass(frozen=True)
class Outfit:
    hat: Colour
    coat: Colour
    shirt: Colour
    skin: Colour
    hair: Colour
    scarf: Colour
    trim: Colour
    """The colour of the hat band."""
    brim: float
    """The hat's radius, in millimetres of the miniature."""
    sombrero: bool
    leader: bool
    serape: bool


def outfit(look: Look, side: int) -> Outfit:
    def pick(codes: tuple[int, ...], offset: int = 0) -> Colour:
        return rgb(codes[(look.variant + offset) % len(codes)])

    hats, coats, shirts = _WARDROBES.get(look.role, _WARDROBES["sidekick"])
    return Outfit(
        hat=pick(hats),
        coat=pick(coats, side),
        shirt=pick(shirts),
        skin=pick(_SKINS, side),
        hair=pick(_HAIRS, 2 * side),
        scarf=sides.colour(side),
        trim=GOLD if look.role == "jefe" else sides.colour(side),
        brim={"jefe": 9.0, "bandolero": 7.6, "peasant": 6.0, "hero": 7.6}.get(look.role, 6.8),
        sombrero=look.role in ("bandolero", "peasant", "jefe"),
        leader=look.role in ("hero", "jefe"),
        serape=look.role == "bandolero",
    )
