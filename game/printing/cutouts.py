"""The pages to cut out: cards, tokens, markers, a ruler and templates. The last two are true to size."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from reportlab.lib.units import cm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import CondPageBreak, Flowable, Spacer

from game.presentation.markers import markers
from game.presentation.print_content import PrintContent, Template, Topic
from game.printing.blocks import SMALL, FixedDrawing, heading, prose, topic
from game.printing.document import Part
from game.printing.fonts import BOLD, DISPLAY, PLAIN, draw_text, paragraph, width_of
from game.rules.distance import LengthUnit
from game.rules.state import State
from game.table.geometry import step

CARDS_ACROSS, CARD_HEIGHT = 4, 3.4 * cm
TOKEN, MARKER = 1.7 * cm, 1.2 * cm
LONGEST_RULER = 16
"""The greatest length of the ruler, in centimetres."""


def cutout_pages(content: PrintContent, view: State[Any], unit: LengthUnit, width: float) -> Iterator[Part]:
    blocks = [heading("To cut out"), prose("Print at 100%, on card if you can, and on one side only.")]
    for cards in content.cards:
        blocks += CondPageBreak(CARD_HEIGHT + 60), *topic(Topic(cards.title, [cards.about]), width, SMALL)
        for start in range(0, len(cards.faces), CARDS_ACROSS):
            row = cards.faces[start : start + CARDS_ACROSS]
            blocks.append(FixedDrawing(width, CARD_HEIGHT, partial(_cards, row, width / CARDS_ACROSS)))
    tokens, across = [word for word, number in content.tokens for _ in range(number)], int(width / TOKEN)
    blocks += CondPageBreak(TOKEN + 60), *topic(Topic("Tokens", ()), width, SMALL)
    for start in range(0, len(tokens), across):
        blocks.append(FixedDrawing(width, TOKEN, partial(_tokens, tokens[start : start + across])))
    about = "Put each under its figure. The screen shows the same numbers, and gives orders by them."
    blocks += CondPageBreak(MARKER + 60), *topic(Topic("Markers", [about]), width, SMALL)
    for side in view.sides:
        names, across = (
            [markers(view.figures)[man.id] for man in view.roster.having("side", side.id)],
            int(width / MARKER),
        )
        blocks += CondPageBreak(MARKER + 14), prose(side.name, SMALL, has_marks=False)
        for start in range(0, len(names), across):
            blocks.append(
                FixedDrawing(width, MARKER, partial(_markers, names[start : start + across], side.short_name))
            )
    yield Part([*blocks, Spacer(0, 12), _ruler(unit)])
    for template in content.templates:
        size = 2 * template.radius * cm
        disc = FixedDrawing(width, size + 10, partial(_template, template, width / 2))
        yield Part([heading(template.title), prose(template.about), disc, Spacer(0, 12), _ruler(unit)])


def _cards(faces: Sequence[tuple[str, str]], width: float, canvas: Canvas) -> None:
    canvas.setLineWidth(0.4)
    for place, (name, small_print) in enumerate(faces):
        left = place * width
        canvas.rect(left, 0, width, CARD_HEIGHT)
        _fit(canvas, name, DISPLAY, 13, (left + 6, CARD_HEIGHT * 0.45, width - 12, CARD_HEIGHT * 0.5))
        _fit(canvas, small_print, PLAIN, 8, (left + 6, 4, width - 12, CARD_HEIGHT * 0.4))


def _fit(canvas: Canvas, text: str, font: str, size: float, box: tuple[float, float, float, float]) -> None:
    left, bottom, width, height = box
    while (needs := (lines := paragraph(text, size, font, centred=True)).wrap(width, height)[1]) > height:
        size *= 0.9
    lines.drawOn(canvas, left, bottom + (height - needs) / 2)


def _tokens(row: Sequence[str], canvas: Canvas) -> None:
    canvas.setLineWidth(0.6)
    for place, word in enumerate(row):
        x, size = (place + 0.5) * TOKEN, min(10.0, 10 * (TOKEN - 9) / width_of(word, 10, BOLD))
        canvas.circle(x, TOKEN / 2, TOKEN / 2 - 1.5)
        draw_text(canvas, x, TOKEN / 2 - size / 3, word, size, BOLD, 0.5)


def _markers(row: Sequence[str], side: str, canvas: Canvas) -> None:
    canvas.setLineWidth(0.4)
    for place, marker in enumerate(row):
        middle = (place + 0.5) * MARKER
        canvas.rect(place * MARKER, 0, MARKER, MARKER)
        size = min(15.0, 15 * (MARKER - 4) / width_of(marker, 15, BOLD))
        draw_text(canvas, middle, MARKER / 2 - 2, marker, size, BOLD, 0.5)
        draw_text(
            canvas, middle, 4, side[:9], min(6.0, 6 * (MARKER - 3) / (width_of(side[:9], 6) or 1)), align=0.5
        )


def _ruler(unit: LengthUnit) -> Flowable:
    marks, apart = int(LONGEST_RULER / unit.centimetres), unit.centimetres * cm

    def paint(canvas: Canvas) -> None:
        canvas.setLineWidth(0.6)
        canvas.rect(0, 0, marks * apart, 34)
        for mark in range(1, marks):
            canvas.line(mark * apart, 34, mark * apart, 27)
            draw_text(canvas, mark * apart, 19, str(mark), 7.5, align=0.5)
        length = marks * unit.centimetres
        about = f"A ruler of {marks} {unit.name}. It measures {length:g} cm if the print is true."
        draw_text(canvas, 6, 5, about, 8)

    return FixedDrawing(marks * apart, 34, paint)


def _template(template: Template, middle: float, canvas: Canvas) -> None:
    radius = template.radius * cm
    canvas.translate(middle, radius)
    canvas.setLineWidth(0.8)
    canvas.circle(0, 0, radius)
    canvas.lines([(-8, 0, 8, 0), (0, -8, 0, 8)])
    for hour in range(1, 13):
        inner, outer, number = (step((0, 0), 90 - 30 * hour, radius - less) for less in (22, 0, 38))
        canvas.line(*inner, *outer)
        draw_text(canvas, number[0], number[1] - 5, str(hour), 15, BOLD, 0.5)
    draw_text(canvas, 0, 50, template.title, 26, DISPLAY, 0.5)
    draw_text(canvas, 0, -40, f"{template.radius:g} cm from the centre to the rim", 11, align=0.5)
