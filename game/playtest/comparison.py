"""Which of several variants is the most even, and whether the games played can tell."""

import math
from collections.abc import Mapping

from game.playtest.explanations import Report
from game.playtest.statistics import Z
from game.words import listed

UNRANKED = {
    "limits": "over 10% of its games hit a limit",
    "mixed-bots": "different bots play its sides",
}


def comparison(reports: Mapping[str, Report]) -> list[str]:
    """The sentences that compare variants, from each variant's report by its label."""
    left_out = {label: why for label, report in reports.items() if (why := _why_unranked(report))}
    said = [f"{label} is not ranked: {why}." for label, why in left_out.items()]
    ranked = {label: report["fairness"] for label, report in reports.items() if label not in left_out}
    if len(ranked) < 2:
        return ["None can be named the most even: that takes two to rank.", *said]
    best = min(ranked, key=lambda label: ranked[label]["gap"])
    gap, error = ranked[best]["gap"], ranked[best]["gap_error"]
    close = [
        label
        for label, other in ranked.items()
        if label != best and other["gap"] - gap <= Z * math.hypot(error, other["gap_error"])
    ]
    noise = (
        f"The difference from {listed(close)} is within noise; more games would tell."
        if close
        else "The difference from the rest is more than noise."
    )
    lead = f"its best side leads its worst by {gap:.0%} of the players' wins"
    return [f"The most even is {best}: {lead}.", noise, *said]


def _why_unranked(report: Report) -> str | None:
    if why := UNRANKED.get(report["fairness"]["verdict"]):
        return why
    return None if any(report["wins"][s] for s in report["fairness"]["sides"]) else "no player's side won"
