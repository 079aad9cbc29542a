"""What each man wears, so that his figure and his portrait agree."""

from dataclasses import dataclass, replace

from game.presentation.looks import Look
from game.ui.art import emblems
from game.ui.art.colours import GOLD, IVORY, Colour, mix, rgb

SCARLET, GENIPAP = rgb(0xC8301F), rgb(0x232436)
"""The colours of ibis feathers, and of the blue-black dye that the Tupi paint with."""
BUFF, FUR = rgb(0xD9B676), rgb(0x5A4030)

_SKINS = 0xDDA97E, 0xC48A5E, 0xE6B992, 0xD39B6E, 0xDFB088, 0xA9724A
_HAIRS = 0x3A2618, 0x221A16, 0x6B4426, 0x2C2019, 0x7D766C, 0x4A2E1A, 0x8F5A2B
_TAN, _BLACK_HAIR, _GREY_HAIR = rgb(0xB87C4E), rgb(0x262024), rgb(0x9C968C)

# For each role: hats, coats and shirts. Sleeves are light, so that arms show against a dark base.
# A man with no shirt to show has the sleeves of his coat.
_COLOURS: dict[str, tuple[tuple[int, ...], ...]] = {
    "hero": ((0xFBF6E9,), (0x3A3B48, 0x4D3426, 0x33414A), (0xF6EEDA,)),
    "sidekick": (
        (0xCF9A5C, 0xB9B4AC, 0xDDBA84, 0xBC7E4E),
        (0x7B5A3C, 0x596878, 0x6D7050),
        (0xE9DDC2, 0xC5D4DE),
    ),
    "bandolero": ((0xF2CD78, 0xE6BA6A, 0xF4D996), (0x9B4630, 0x4F6D6A, 0x7A5638, 0x84704A), (0xEBDFC4,)),
    "peasant": ((0xDCCB9C, 0xCDBB88), (0xE6DFCD, 0xD8D0BA), (0xF1EBDB,)),
    "jefe": ((0x2E2830,), (0x35292E,), (0xF6EEDA,)),
    "dutch": ((0xBDB7AA, 0xC4AC84, 0xA5A3A2), (0xD9B676, 0xCBA666), (0xF3EDDD,)),
    "portuguese": ((0xA8875E,), (0xB98A56, 0x9A5A44, 0xC4A070), (0xEEE4CC,)),
    "mameluco": ((0xB47C48, 0x9E6C42), (0xEDE3C8, 0xDDD0AE), (0xD9C9A6,)),
    "indio": ((0xF6D44A, 0xF6EEDA), (0xC48A58, 0xB87C4E, 0xCE9662), (0xC48A58,)),
    "camisard": ((0x6E5238, 0x54463C, 0x86683F), (0xF8F4E8,), (0xF8F4E8,)),
    "prophet": ((0x6E5238,), (0xF8F4E8,), (0xF8F4E8,)),
    "militia": ((0x3E342E, 0x4A3C30), (0xBC8C58, 0xAAA8A0, 0xAC7C58, 0xBEA680), ()),
    "priest": ((0x26242C,), (0x34323C,), ()),
    "royal": ((0x2C2A30,), (0xDCDCD6,), ()),
    "grenadier": ((0xC8382C,), (0xDCDCD6,), ()),
    "dragoon": ((0xD8402E,), (0xCC3A2C,), ()),
    "miquelet": ((0xB03C48,), (0x7C98B8,), (0xE9DDC2,)),
    "marine": ((0x2C2A30,), (0xDC4430,), ()),
    "sailor": ((0xC84434, 0x5880B0, 0xD8C49C), (0x466490, 0x3E5478), (0xEDE6D4,)),
    "captive": ((0x6E5238,), (0xD8CCB0,), (0xD8CCB0,)),
    "civilian": (
        (0xF8F4E8, 0xC8AC70),
        (0x6484A8, 0x8C8458, 0xB0644C, 0x8A6A4C, 0x6E8C64, 0x7C8490),
        (0xE9DDC2,),
    ),
}
# For each role: its dress, the headgear that it may have, and the hat's radius.
_CLOTHES = {
    "hero": ("western", ("stetson",), 7.6),
    "sidekick": ("western", ("stetson",), 6.8),
    "bandolero": ("serape", ("sombrero",), 7.6),
    "peasant": ("western", ("sombrero",), 6.0),
    "jefe": ("western", ("sombrero",), 9.0),
    "dutch": ("buff", ("felt",), 7.0),
    "portuguese": ("buff", ("morion", "morion", "morion", "felt"), 7.0),
    "mameluco": ("quilted", ("felt",), 6.2),
    "indio": ("painted", ("feathers",), 7.0),
    "camisard": ("camisa", ("round",), 5.6),
    "prophet": ("camisa", ("bare",), 5.8),
    "militia": ("coat", ("tricorne",), 6.0),
    "priest": ("cassock", ("skullcap",), 5.8),
    "royal": ("uniform", ("tricorne",), 6.0),
    "grenadier": ("uniform", ("fur",), 5.8),
    "dragoon": ("uniform", ("cap",), 6.2),
    "miquelet": ("coat", ("cap",), 6.0),
    "marine": ("uniform", ("tricorne",), 6.0),
    "sailor": ("slops", ("kerchief",), 6.0),
    "captive": ("rags", ("bare",), 5.8),
    "civilian": ("smock", ("kerchief", "round"), 5.8),
}


@dataclass(frozen=True)
class Outfit:
    """The colours and cut of one man's clothes, and his skin and hair."""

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
    headgear: str
    dress: str
    leader: bool

    @property
    def lace(self) -> Colour:
        """The edging of a cocked hat."""
        if self.leader:
            return GOLD
        return IVORY if self.dress == "uniform" else BUFF

    @property
    def hatless(self) -> bool:
        return self.headgear in ("bare", "skullcap", "kerchief")


def leads(look: Look) -> bool:
    """Whether a figure is drawn to stand out as a leader."""
    return look.leader or look.role in ("hero", "jefe")


def outfit_of(look: Look, side: int) -> Outfit:
    def pick(codes: tuple[int, ...], offset: int = 0) -> Colour:
        return rgb(codes[(look.variant + offset) % len(codes)])

    role = look.role if look.role in _COLOURS else "sidekick"
    (hats, coats, shirts), (dress, headgear, brim) = _COLOURS[role], _CLOTHES[role]
    coat = pick(coats, side)
    outfit = Outfit(
        hat=pick(hats),
        coat=coat,
        shirt=pick(shirts) if shirts else coat,
        skin=pick(_SKINS, side),
        hair=pick(_HAIRS, 2 * side),
        scarf=emblems.colour(side),
        trim=GOLD if role == "jefe" else emblems.colour(side),
        brim=brim,
        headgear=headgear[look.variant % len(headgear)],
        dress=dress,
        leader=leads(look),
    )
    if role == "indio":
        return replace(outfit, shirt=coat, skin=coat, hair=_BLACK_HAIR)
    if role in ("priest", "prophet"):
        return replace(outfit, hair=_GREY_HAIR)
    if role == "civilian":
        return replace(outfit, trim=coat, dress="shawl" if outfit.headgear == "kerchief" else dress)
    return (
        replace(outfit, skin=mix(outfit.skin, _TAN, 0.6), hair=_BLACK_HAIR) if role == "mameluco" else outfit
    )
