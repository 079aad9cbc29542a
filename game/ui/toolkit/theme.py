"""The interface's colours and type."""

from typing import NamedTuple

Colour = tuple[int, int, int]

LEATHER = (0x29, 0x1D, 0x14)
CARD = (0x23, 0x1A, 0x12)
DARK = (0x17, 0x10, 0x0B)
BUTTON = (0x3A, 0x2B, 0x1F)
HOVER = (0x4D, 0x39, 0x28)
CHOSEN = (0x5C, 0x42, 0x1C)
LINE = (0x54, 0x41, 0x2F)
PARCHMENT = (0xF1, 0xE4, 0xC6)
MUTED = (0xB5, 0xA2, 0x84)
FADED = (0x7D, 0x6C, 0x56)
GOLD = (0xF0, 0xBD, 0x4C)
DANGER = (0xF0, 0x9A, 0x80)
BLOOD = (0xD6, 0x3F, 0x2E)
WHITE = (0xFF, 0xFC, 0xF2)
SKY = (0xD6, 0xEA, 0xF8)

TONES = {"good": (GOLD, DARK), "bad": ((0x9C, 0x32, 0x24), PARCHMENT), "plain": (BUTTON, MUTED)}
"""The background and text colours of a die's face, by how good the result is."""


class Style(NamedTuple):
    """A typeface, and a size in points."""

    face: str
    size: int


BANNER = Style("title", 34)
HEADING = Style("title", 20)
NAME = Style("title", 16)
ODDS = Style("bold", 23)
PROMPT = Style("body", 18)
PROSE = Style("body", 16)
LABEL = Style("bold", 14)
BODY = Style("body", 14)
SMALL = Style("body", 12)
TAG = Style("bold", 12)
