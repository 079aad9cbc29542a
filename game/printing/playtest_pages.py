"""The pack's pages on the playtest, with their charts."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Any

from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import CondPageBreak, Flowable, Table

from game.playtest.explanations import Report, remarks
from game.presentation.print_content import Chart, Topic
from game.printing.blocks import SMALL, FixedDrawing, heading, prose, section, topic
from game.printing.document import GUTTER, Part
from game.printing.fonts import BOLD, draw_text, paragraph
from game.words import counted

NAME_WIDTH, NUMBERS_WIDTH = 130.0, 120.0
"""The room to the left and the right of a bar."""
HISTOGRAM_HEIGHT = 90.0
MOST_COLUMNS = 18
MOST_ENDINGS = 6


def playtest_part(report: Report, findings: Sequence[str], width: float, height: float) -> Part:
    rounds = report["rounds"]
    played = f"{counted(report['games'], 'game')} by bots, from seed {report['seed']}."
    length = "Games by their number of rounds: {mean:.1f} on average, from {min} to {max}.".format(**rounds)
    content = [heading("The playtest"), prose(played, SMALL)]
    content += (prose(remark, 9.5) for remark in remarks(report))
    if findings:
        content += topic(Topic("Causes and warnings", findings), width, 9.5)
    content += topic(Topic("Who wins", ["Each line spans the 95% interval."]), width, 9.5)
    content += _wins(report, width)
    content += CondPageBreak(HISTOGRAM_HEIGHT + 50), *topic(Topic("How long it runs", [length]), width, 9.5)
    content.append(FixedDrawing(width, HISTOGRAM_HEIGHT, partial(_histogram, report, width)))
    half = (width - GUTTER) / 2
    left = [block for each in (_endings(report), _losses(report)) for block in section(each, half, 9.5, 1.2)]
    style: list[Any] = [("VALIGN", (0, 0), (-1, -1), "TOP"), ("LEFTPADDING", (0, 0), (-1, -1), 0)]
    right = list(section(_weapons(report), half, 9.5, 1.2))
    abreast = Table([[left, right]], [half + GUTTER, half], style=style)
    if abreast.wrap(width, height)[1] <= height:
        return Part([*content, abreast])
    # Very long names make them taller than a page, and only what lies one below another can run over.
    below = (_endings(report), _losses(report), _weapons(report))
    return Part([*content, *(block for each in below for block in topic(each, width, 9.5))])


def _wins(report: Report, width: float) -> list[Flowable]:
    intervals, span = report["intervals"], width - NAME_WIDTH - NUMBERS_WIDTH
    rows = [(report["names"][side], wins, intervals["wins"][side]) for side, wins in report["wins"].items()]
    rows.append(("Draws", report["draws"], intervals["draws"]))

    def bar(name: str, wins: int, interval: list[float]) -> Flowable:
        label, (low, high), share = paragraph(name, SMALL), interval, wins / report["games"]
        needs = label.wrap(NAME_WIDTH - 6, math.inf)[1]
        middle = needs / 2 + 2.5

        def paint(canvas: Canvas) -> None:
            label.drawOn(canvas, 0, 2.5)
            draw_text(canvas, NAME_WIDTH + span + 8, middle - 3, f"{share:.0%}", SMALL, BOLD)
            draw_text(canvas, NAME_WIDTH + span + 36, middle - 3, f"{wins} ({low:.0%} to {high:.0%})", SMALL)
            canvas.setLineWidth(0.3)
            canvas.rect(NAME_WIDTH, middle - 5, span, 10)
            canvas.setFillGray(0.72)
            canvas.rect(NAME_WIDTH, middle - 5, span * share, 10, fill=1)
            canvas.setLineWidth(1)
            left, right = NAME_WIDTH + span * low, NAME_WIDTH + span * high
            ends = ((x, middle - 3, x, middle + 3) for x in (left, right))
            canvas.lines([(left, middle, right, middle), *ends])

        return FixedDrawing(width, needs + 5, paint)

    def axis(canvas: Canvas) -> None:
        for percent in range(0, 101, 25):
            draw_text(canvas, NAME_WIDTH + span * percent / 100, 2, f"{percent}%", 7, align=0.5)

    return [*(bar(*row) for row in rows), FixedDrawing(width, 10, axis)]


def _histogram(report: Report, width: float, canvas: Canvas) -> None:
    rounds = report["rounds"]
    each = math.ceil((rounds["max"] - rounds["min"] + 1) / MOST_COLUMNS)
    starts = range(rounds["min"], rounds["max"] + 1, each)
    games = [sum(rounds["games"].get(str(start + n), 0) for n in range(each)) for start in starts]
    wide = min(40.0, width / len(starts))
    canvas.setLineWidth(0.4)
    for column, (start, count) in enumerate(zip(starts, games, strict=True)):
        x, high = column * wide, (HISTOGRAM_HEIGHT - 24) * count / max(games)
        canvas.setFillGray(0.72)
        canvas.rect(x + 1, 11, wide - 2, high, fill=1)
        canvas.setFillGray(0)
        draw_text(canvas, x + wide / 2, 14 + high, str(count or ""), 7, align=0.5)
        label = f"{start}-{start + each - 1}" if each > 1 else str(start)
        draw_text(canvas, x + wide / 2, 2, label, 7, BOLD, 0.5)


def _endings(report: Report) -> Topic:
    endings = report["endings"]
    rows = [(e["reason"] + " (a house limit)" * e["hit_limit"], e["games"]) for e in endings[:MOST_ENDINGS]]
    if others := sum(ending["games"] for ending in endings[MOST_ENDINGS:]):
        rows.append(("Other endings", others))
    return Topic("How games ended", [Chart(("Ending", "Games"), rows)])


def _losses(report: Report) -> Topic:
    rows = [
        (report["names"][side], *(f"{lost[key]:.1f}" for key in ("figures", "down", "gone")))
        for side, lost in report["losses"].items()
    ]
    return Topic("Losses in an average game", [Chart(("Side", "Figures", "Down", "Gone"), rows)])


def _weapons(report: Report) -> Topic:
    rows = [
        (
            counts["label"],
            *(f"{counts[key] / report['games']:.1f}" for key in ("attacks", "hits", "downed")),
        )
        for counts in report["weapons"]
    ]
    chart = Chart(("Weapon", "Attacks", "Hits", "Men downed"), rows)
    return Topic("What each weapon did in an average game", [chart if rows else "Nobody attacked."])
