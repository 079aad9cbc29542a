"""Fonts, and words that stay plain text whatever characters they hold."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import groupby
from xml.sax.saxutils import escape

from reportlab.lib.enums import TA_CENTER, TA_LEFT
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFError, TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph

from game.data import ASSETS

PLAIN, BOLD, DISPLAY = "AtkinsonHyperlegibleNext-Regular", "AtkinsonHyperlegibleNext-Bold", "Rye-Regular"
SPARE = ("DejaVuSans.ttf", "arial.ttf", "Arial Unicode.ttf")
"""Tried for letters that ours lack: Linux, Windows and macOS each tend to have one."""
EAST_ASIAN = {"STSong-Light": "gbk", "HYSMyeongJo-Medium": "euc-kr"}
"""Fonts that a PDF reader supplies, each with an encoding that holds the same letters."""
NO_BREAK = "\u00a0"
MARKS = re.compile(r"(\[house]|\[reading])")


def words(text: str, size: float, font: str = PLAIN, *, centred: bool = False, after: float = 0) -> Paragraph:
    """A paragraph. Nothing in the text is read as markup."""
    parts = ((part, BOLD if index % 2 else font) for index, part in enumerate(MARKS.split(text)))
    markup = "".join(
        escape(run) if face == font else f'<font name="{face}">{escape(run)}</font>'
        for part, wanted in parts
        for face, run in _runs(part, wanted)
    )
    style = ParagraphStyle(font, fontName=_loaded(font), fontSize=size, leading=1.2 * size, spaceAfter=after)
    style.alignment = TA_CENTER if centred else TA_LEFT
    return Paragraph(markup, style)


def width_of(text: str, size: float, font: str = PLAIN) -> float:
    return sum(stringWidth(run, face, size) for face, run in _runs(text, font))


def write(
    canvas: Canvas, x: float, y: float, text: str, size: float, font: str = PLAIN, align: float = 0
) -> None:
    """One line. `align` is the share of it that lies left of x."""
    line = canvas.beginText(x - align * width_of(text, size, font), y)
    for face, run in _runs(text, font):
        line.setFont(face, size)
        line.textOut(run)
    canvas.drawText(line)


def _runs(text: str, font: str) -> Iterator[tuple[str, str]]:
    letters = (_set(letter, font) for letter in unicodedata.normalize("NFC", text))
    for face, run in groupby(letters, key=lambda pair: pair[0]):
        yield face, "".join(shown for _, shown in run)


@cache
def _set(letter: str, font: str) -> tuple[str, str]:
    """A font that has the letter. Where none has, its code stands for it, so that nothing is lost."""
    if letter.isspace() and letter != NO_BREAK:
        return _loaded(font), " "
    if unicodedata.category(letter)[0] != "C" and ord(letter) < 0xFFFF:
        for face in (font, PLAIN, *SPARE):
            if ord(letter) in _letters(face):
                return face, letter
        for face, encoding in EAST_ASIAN.items():
            if unicodedata.east_asian_width(letter) in "WF" and letter.encode(encoding, "ignore"):
                registerFont(UnicodeCIDFont(face))
                return face, letter
    return _loaded(font), f"[U+{ord(letter):04X}]"


def _loaded(font: str) -> str:
    _letters(font)
    return font


@cache
def _letters(font: str) -> frozenset[int]:
    """Registers a font, and tells which letters it has: none, if it is a spare that is not there."""
    with suppress(*(TTFError,) * (font in SPARE)):
        loaded = TTFont(font, font if font in SPARE else str(ASSETS / "fonts" / f"{font}.ttf"))
        registerFont(loaded)
        return frozenset(loaded.face.charToGlyph)
    return frozenset()
