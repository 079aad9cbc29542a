"""Sets any text in the pack's fonts, falling back on others for letters that they lack."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from xml.sax.saxutils import escape

from reportlab.lib.enums import TA_CENTER, TA_LEFT
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph

from game.data import ASSETS

PLAIN, BOLD, DISPLAY = "AtkinsonHyperlegibleNext-Regular", "AtkinsonHyperlegibleNext-Bold", "Rye-Regular"
FALLBACK = "DejaVuSans"
"""The font for letters that the others lack, such as Cyrillic and Greek."""
EAST_ASIAN = {"STSong-Light": "gbk", "HYSMyeongJo-Medium": "euc-kr"}
"""Fonts that a PDF reader supplies, each with an encoding that holds the same letters."""
NO_BREAK = "\u00a0"
SYMBOLS = {"[reading]": "\u25cb", "[house]": "\u25c7"}
"""The small signs that take the place of the marks on a rule."""
ABOUT_MARKS = (
    "[reading] is our reading of an unclear passage, and [house] is what we made up. A sign holds to the end "
    "of its sentence, or in a heading for the section. Other rules are the source's or the scenario's."
)
MARKS = re.compile(r"(\[house]|\[reading])( ?)")


def paragraph(
    text: str,
    size: float,
    font: str = PLAIN,
    *,
    centred: bool = False,
    after: float = 0,
    has_marks: bool = True,
) -> Paragraph:
    """A paragraph in which nothing is read as markup. Without `has_marks`, not even `[house]` is."""
    markup = "".join(
        escape(run) if face == font else f'<font name="{face}">{escape(run)}</font>'
        for face, run in _runs(with_symbols(text) if has_marks else text, font)
    )
    style = ParagraphStyle(font, fontName=_loaded(font), fontSize=size, leading=1.2 * size, spaceAfter=after)
    style.alignment = TA_CENTER if centred else TA_LEFT
    return Paragraph(markup, style)


def with_symbols(text: str) -> str:
    return MARKS.sub(lambda mark: SYMBOLS[mark[1]] + NO_BREAK * len(mark[2]), text)


def doubtful_letters(text: str) -> str:
    """The letters of a text that no font in the pack has, each once."""
    letters = dict.fromkeys(unicodedata.normalize("NFC", text))
    return "".join(
        each
        for each in letters
        if _font_for(each, PLAIN) not in ((PLAIN, each), (FALLBACK, each)) and not each.isspace()
    )


def width_of(text: str, size: float, font: str = PLAIN) -> float:
    return sum(stringWidth(run, face, size) for face, run in _runs(text, font))


def draw_text(
    canvas: Canvas, x: float, y: float, text: str, size: float, font: str = PLAIN, align: float = 0
) -> None:
    """Draws one line of text. `align` is the share of it that lies left of x."""
    line = canvas.beginText(x - align * width_of(text, size, font), y)
    for face, run in _runs(text, font):
        line.setFont(face, size)
        line.textOut(run)
    canvas.drawText(line)


def _runs(text: str, font: str) -> Iterator[tuple[str, str]]:
    letters = (_font_for(letter, font) for letter in unicodedata.normalize("NFC", text))
    for face, run in groupby(letters, key=lambda pair: pair[0]):
        yield face, "".join(shown for _, shown in run)


@cache
def _font_for(letter: str, font: str) -> tuple[str, str]:
    """A font that has the letter, and the letter. If no font has it, its code point stands in for it."""
    if letter.isspace() and letter != NO_BREAK:
        return _loaded(font), " "
    if unicodedata.category(letter)[0] != "C" and ord(letter) < 0xFFFF:
        for face in (font, PLAIN, FALLBACK):
            if ord(letter) in _code_points(face):
                return face, letter
        for face, encoding in EAST_ASIAN.items():
            if unicodedata.east_asian_width(letter) in "WF" and letter.encode(encoding, "ignore"):
                registerFont(UnicodeCIDFont(face))
                return face, letter
    return _loaded(font), f"[U+{ord(letter):04X}]"


def _loaded(font: str) -> str:
    _code_points(font)
    return font


@cache
def _code_points(font: str) -> frozenset[int]:
    """Registers a font, and tells which letters it has."""
    loaded = TTFont(font, str(ASSETS / "fonts" / f"{font}.ttf"))
    registerFont(loaded)
    return frozenset(loaded.face.charToGlyph)
