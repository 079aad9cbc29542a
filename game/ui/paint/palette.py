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
