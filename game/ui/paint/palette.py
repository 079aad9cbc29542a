"""The colours of a setting, before they are lit."""

from dataclasses import dataclass

from game.ui.paint.colours import Colour, rgb

Range = tuple[Colour, Colour]
"""Each stone, plank or leaf takes a colour somewhere between the two."""


@dataclass(frozen=True)
class Palette:
    sand: Colour
    clay: Colour
    sward: Colour
    track: Colour
    soil: Colour
    moss: Colour
    water: Range
    mire: Range
    grass: Range
    scrub: Range
    agave: Range
    cactus: Range
    canopy: Range
    jungle: Range
    blossom: Range
    rock: Range
    pebble: Range
    ashlar: Range
    fieldstone: Range
    paving: Range
    mortar: Colour
    plaster: Colour
    shutter: Colour
    floor: Range
    tile: Range
    plank: Range
    beam: Range


def _range(start: int, end: int) -> Range:
    return rgb(start), rgb(end)


DESERT = Palette(
    sand=rgb(0xCDB286),
    clay=rgb(0xBE9166),
    sward=rgb(0xA39F68),
    track=rgb(0xD8BF96),
    soil=rgb(0x8A5F39),
    moss=rgb(0x82804A),
    water=_range(0x76A592, 0x27666B),
    mire=_range(0x587258, 0x2C4A42),
    grass=_range(0x7F8447, 0xC4B873),
    scrub=_range(0x4F682F, 0x94A050),
    agave=_range(0x4F8572, 0x8DB79C),
    cactus=_range(0x3F7540, 0x679A50),
    canopy=_range(0x3F682E, 0x86A045),
    jungle=_range(0x1F5530, 0x58963E),
    blossom=_range(0xD9485A, 0xF2C84B),
    rock=_range(0x9E7253, 0xC39A74),
    pebble=_range(0xA27F5E, 0xDDCBA8),
    ashlar=_range(0xC9B08A, 0xEBDDBF),
    fieldstone=_range(0x96785A, 0xC2A47E),
    paving=_range(0xAB977A, 0xCDB998),
    mortar=rgb(0x62493A),
    plaster=rgb(0xEBDDC2),
    shutter=rgb(0x2F8A96),
    floor=_range(0xB8825C, 0xD3A377),
    tile=_range(0x9C4C31, 0xC8784C),
    plank=_range(0x8D6741, 0xB58D5F),
    beam=_range(0x5C3E26, 0x765233),
)
