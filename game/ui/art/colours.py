"""Colours, and the few ways in which they are mixed."""

Colour = tuple[int, int, int]


def rgb(code: int) -> Colour:
    """Unpacks a colour written as 0xRRGGBB."""
    return code >> 16, code >> 8 & 255, code & 255


INK = rgb(0x1C130D)
IVORY = rgb(0xF6EEDA)
GOLD = rgb(0xF0BD4C)
STEEL = rgb(0xC9D0D6)
IRON = rgb(0x3B3C42)
TIMBER = rgb(0x96653A)
LEATHER = rgb(0x5E3A20)
ROPE = rgb(0xA87438)


def mix(a: Colour, b: Colour, share: float) -> Colour:
    red, green, blue = (round(start + (end - start) * share) for start, end in zip(a, b, strict=True))
    return red, green, blue


def lit(colour: Colour, share: float = 0.3) -> Colour:
    """The colour in warm sunlight."""
    return mix(colour, (255, 249, 228), share)


def shaded(colour: Colour, share: float = 0.35) -> Colour:
    return mix(colour, (26, 15, 18), share)
