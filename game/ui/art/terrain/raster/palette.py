"""The colours of a setting, before they are lit."""

from dataclasses import dataclass, replace

from game.ui.art.colours import Colour, rgb

ColourRange = tuple[Colour, Colour]
"""Two colours, between which each stone, plank or leaf takes its own."""


@dataclass(frozen=True)
class Palette:
    """The colour of each material in one setting."""

    lush: bool
    """Whether it rains here: ferns grow for cacti, and moss on the stones."""
    sand: Colour
    clay: Colour
    sward: Colour
    track: Colour
    soil: Colour
    moss: Colour
    water: ColourRange
    mire: ColourRange
    grass: ColourRange
    scrub: ColourRange
    agave: ColourRange
    cactus: ColourRange
    canopy: ColourRange
    jungle: ColourRange
    fern: ColourRange
    palm: ColourRange
    blossom: ColourRange
    blooms: tuple[ColourRange, ...]
    """The colours of trees that flower all over."""
    rock: ColourRange
    pebble: ColourRange
    ashlar: ColourRange
    fieldstone: ColourRange
    paving: ColourRange
    mortar: Colour
    plaster: Colour
    shutter: Colour
    floor: ColourRange
    tile: ColourRange
    plank: ColourRange
    beam: ColourRange


def _range(start: int, end: int) -> ColourRange:
    return rgb(start), rgb(end)


DESERT = Palette(
    lush=False,
    sand=rgb(0xCEB388),
    clay=rgb(0xBA9066),
    sward=rgb(0x9C9768),
    track=rgb(0xD6BE98),
    soil=rgb(0x8A5F39),
    moss=rgb(0x85804F),
    water=_range(0x86A68C, 0x2F6668),
    mire=_range(0x587258, 0x2C4A42),
    grass=_range(0x656D3A, 0xB0A468),
    scrub=_range(0x5A6C39, 0xA2A662),
    agave=_range(0x4C7A68, 0x8AAC90),
    cactus=_range(0x4A7A48, 0x68965A),
    canopy=_range(0x3F682E, 0x86A045),
    jungle=_range(0x2A5634, 0x67964A),
    fern=_range(0x4A7A3C, 0x84AA52),
    palm=_range(0x528838, 0xB4D060),
    blooms=(),
    blossom=_range(0xD9485A, 0xF2C84B),
    rock=_range(0x96725A, 0xBC9A78),
    pebble=_range(0xA27F5E, 0xDDCBA8),
    ashlar=_range(0xBFA37C, 0xE4D4B4),
    fieldstone=_range(0x826B55, 0xB49C7C),
    paving=_range(0xAB977A, 0xCDB998),
    mortar=rgb(0x62493A),
    plaster=rgb(0xEBDDC2),
    shutter=rgb(0x3CA3B0),
    floor=_range(0xBA926E, 0xD6B48C),
    tile=_range(0x9C4C31, 0xC8784C),
    plank=_range(0x7F6143, 0xAA8961),
    beam=_range(0x5C3E26, 0x765233),
)

JUNGLE = replace(
    DESERT,
    lush=True,
    sand=rgb(0xA5A466),
    clay=rgb(0x926842),
    sward=rgb(0x8C9E56),
    track=rgb(0xB4956A),
    soil=rgb(0x6E482C),
    moss=rgb(0x566C38),
    water=_range(0x5C9A88, 0x1F6264),
    mire=_range(0x62866C, 0x31564C),
    grass=_range(0x667E3E, 0x8C9C52),
    scrub=_range(0x4E7038, 0x7C9648),
    canopy=_range(0x47722E, 0x92AC48),
    jungle=_range(0x285434, 0x588E50),
    blooms=(_range(0xB0A83C, 0xDCD060), _range(0x8A6C9C, 0xBC9CC0)),
    rock=_range(0x6C7064, 0xA0A28C),
    pebble=_range(0x6C6A58, 0xB8B090),
    fieldstone=_range(0x6C695C, 0xA09880),
    paving=_range(0x8E8A76, 0xB8B096),
)

CEVENNES = replace(
    JUNGLE,
    sand=rgb(0xADA674),
    clay=rgb(0x9C8666),
    sward=rgb(0x7E925A),
    track=rgb(0xBDB296),
    soil=rgb(0x6C4E30),
    moss=rgb(0x5E603C),
    water=_range(0x74A69C, 0x28667A),
    grass=_range(0x66784A, 0xA6A66C),
    scrub=_range(0x4A5836, 0x78824C),
    fern=_range(0x3E6034, 0x7A9848),
    canopy=_range(0x46702E, 0x94B04C),
    jungle=_range(0x34523A, 0x6C8C62),
    blooms=(),
    rock=_range(0x66665F, 0xAAA89C),
    pebble=_range(0x7C7A72, 0xC8C4B4),
    ashlar=_range(0x9A9282, 0xCCC4B0),
    fieldstone=_range(0x74726C, 0xBCB6A6),
    paving=_range(0x908C80, 0xBEB8A6),
    mortar=rgb(0x403C36),
    shutter=rgb(0x66879A),
    floor=_range(0x9C8C74, 0xBCAC90),
    tile=_range(0x666A70, 0x94948E),
)
