"""Reports as plain text, for a terminal."""

import textwrap
from collections.abc import Callable, Iterable, Mapping, Sequence

from game.playtest import explanations
from game.playtest.comparison import comparison
from game.playtest.explanations import Report, spoken
from game.words import counted

WIDTH = 100
Row = Sequence[object]


def summary(report: Report) -> str:
    games, rounds = report["games"], report["rounds"]
    length = f"Rounds: {rounds['mean']:.1f} on average, from {rounds['min']} to {rounds['max']}."
    events = ", ".join(f"{n / games:.1f} {name.replace('_', ' ')}" for name, n in report["events"].items())
    return blocks(
        f"{report['scenario']}: {counted(games, 'game')} by bots from seed {report['seed']}",
        prose(explanations.verdict(report), explanations.where_stuck(report)),
        _table(("Won by", "Games", "Share", "95% interval"), _wins(report)),
        _table(("Went first", "Games", "Won then", "Won otherwise"), _firsts(report)),
        prose(explanations.going_first(report), length, explanations.hours(report)),
        _table(("How games ended", "Games", "Share"), _endings(report)),
        _table(("Objective achieved", "Games", "Share"), _shares(report, "objectives_met", {})),
        _table(("Losses in a game", "Points", "Figures", "Down", "Left the table"), _losses(report)),
        _table(
            ("Men downed in a game", *(f"By {spoken(report, side)}" for side in report["wins"])),
            _downed_by(report),
        ),
        _table(("Attacked first", "Games", "Share"), _shares(report, "first_attack", report["names"])),
        _table(("Weapons in a game", "Attacks", "Hits", "Odds promised", "Men downed"), _weapons(report)),
        prose(f"In a game: {events}." if events else ""),
        prose(*explanations.conditions(report)),
    )


def side_by_side(reports: Mapping[str, Report]) -> str:
    """The text that compares variants, from each variant's report by its label."""
    each = list(reports.values())
    names = {side: _name_in_all(each, side) for report in each for side in report["wins"]}

    def row(heading: str, cell: Callable[[Report], object]) -> Row:
        return heading, *map(cell, each)

    def by_side(heading: str, cell: Callable[[Report, str], str]) -> list[Row]:
        return [
            (f"{name} {heading}", *(cell(r, side) if side in r["wins"] else "-" for r in each))
            for side, name in names.items()
        ]

    rows = [
        row("Games", lambda r: r["games"]),
        *by_side("won (95% interval)", _share_won),
        row("Draws", lambda r: f"{r['draws'] / r['games']:.0%}"),
        row("Stopped by a limit", lambda r: f"{r['hit_limit'] / r['games']:.0%}"),
        row("Lead of best side over worst", lambda r: f"{r['fairness']['gap']:.0%}"),
        row("Rounds", lambda r: f"{r['rounds']['mean']:.1f}"),
        row("Hours at a table", lambda r: f"{r['hours']['mean']:.1f}"),
        *by_side("down", lambda r, side: "{down:.1f} of {figures:.0f}".format(**r["losses"][side])),
    ]
    said = {label: _remarks_beside_a_table(report) for label, report in reports.items()}
    shared = [remark for remark in next(iter(said.values())) if all(remark in own for own in said.values())]
    return blocks(
        _table((f"By bots from seed {each[0]['seed']}", *reports), rows),
        prose(*comparison(reports)),
        *(
            prose(f"{label}:", *(r for r in own if r not in shared), indent="  ")
            for label, own in said.items()
            if own != shared
        ),
        prose(*shared),
    )


def _name_in_all(reports: Iterable[Report], side: str) -> str:
    """A side's name, or its names where the scenarios that are compared give one id to different sides."""
    return " / ".join(dict.fromkeys(report["names"][side] for report in reports if side in report["names"]))


def _remarks_beside_a_table(report: Report) -> list[str]:
    said = explanations.verdict, explanations.where_stuck, explanations.going_first, explanations.pace
    return [*(say(report) for say in said), *explanations.conditions(report)]


def _share_won(report: Report, side: str) -> str:
    low, high = report["intervals"]["wins"][side]
    return f"{report['wins'][side] / report['games']:.0%} ({100 * low:.0f}-{high:.0%})"


def _wins(report: Report) -> Iterable[Row]:
    spans, names = report["intervals"], report["names"]
    counts = [(f"{names[s]} ({report['seats'][s]})", n, spans["wins"][s]) for s, n in report["wins"].items()]
    counts.append(("Nobody: a draw", report["draws"], spans["draws"]))
    counts.append(("(stopped by a limit)", report["hit_limit"], spans["hit_limit"]))
    for label, count, (low, high) in counts:
        yield label, count, f"{count / report['games']:.1%}", f"{low:.1%} to {high:.1%}"


def _firsts(report: Report) -> Iterable[Row]:
    for side, first in report["going_first"].items():
        if others := first["other_games"]:
            games = first["games"]
            yield (
                report["names"][side],
                games,
                f"{first['wins'] / games:.1%}",
                f"{first['other_wins'] / others:.1%}",
            )


def _endings(report: Report) -> Iterable[Row]:
    for ending in report["endings"]:
        reason = ending["reason"].removesuffix(".") + (" (a limit)" if ending["hit_limit"] else "")
        yield reason, ending["games"], f"{ending['games'] / report['games']:.1%}"


def _shares(report: Report, key: str, names: Mapping[str, str]) -> Iterable[Row]:
    for label, games in report[key].items():
        yield names.get(label, label), games, f"{games / report['games']:.1%}"


def _downed_by(report: Report) -> Iterable[Row]:
    for side, attackers in report["downed_by"].items():
        yield report["names"][side], *(f"{mean:.1f}" for mean in attackers.values())


def _losses(report: Report) -> Iterable[Row]:
    for side, lost in report["losses"].items():
        yield (
            report["names"][side],
            report["points"][side],
            *(f"{lost[key]:.1f}" for key in ("figures", "down", "gone")),
        )


def _weapons(report: Report) -> Iterable[Row]:
    for counts in report["weapons"]:
        means = (counts[key] / report["games"] for key in ("attacks", "hits", "expected", "downed"))
        yield counts["label"], *(f"{mean:.1f}" for mean in means)


def _table(headings: Row, rows: Iterable[Row]) -> str:
    """A table in columns, which is empty if it has no rows."""
    cells = [[str(cell) for cell in row] for row in (headings, *rows)]
    first, *rest = (max(map(len, column)) for column in zip(*cells, strict=True))
    lines = ("   ".join((label.ljust(first), *map(str.rjust, row, rest))) for label, *row in cells)
    return "\n".join(lines) if len(cells) > 1 else ""


def prose(*sentences: str, indent: str = "") -> str:
    """The sentences wrapped to the terminal, with every line but the first indented."""
    lines = (line for said in sentences for line in textwrap.wrap(said, WIDTH, break_on_hyphens=False))
    return f"\n{indent}".join(lines)


def blocks(*blocks: str) -> str:
    return "\n\n".join(filter(None, blocks))
