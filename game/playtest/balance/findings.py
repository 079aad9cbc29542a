"""What a run of the balancer has found, as sentences and as plain data."""

from typing import Any

from game.playtest.balance.balancing import OTHER_BOT, Balancing
from game.playtest.balance.causes import Effect, Experiment
from game.playtest.balance.target import MARGIN
from game.playtest.balance.trial import Trial
from game.playtest.game_warnings import GameWarning, warnings_of
from game.playtest.report import report_of
from game.playtest.statistics import difference, interval, z_among
from game.playtest.totals import Totals
from game.words import counted, listed

CAUSES = {
    "forces": ("The forces", "give", "cost"),
    "ground": ("The ground", "gives", "costs"),
    "going-first": ("Going first", "gives", "costs"),
    "goals": ("The goals", "give", "cost"),
}
TRICKS = {"camper": "Sitting still and shooting", "hider": "Hiding", "rusher": "Rushing for the goal"}
MARKED = 1.15
"""One figure must be this many times another to be given as the reason for a cause."""


def findings_of(name: str, run: Balancing) -> dict[str, Any]:
    """The JSON of `balance --json`, less `timing`. docs/balancing.md lists its keys."""

    def report(trial: Trial | None) -> dict[str, Any] | None:
        return report_of(name, trial.batch, trial.totals) if trial and trial.games else None

    offers = run.offers
    return {
        "before": report(run.original),
        "causes": [
            {
                "cause": each.cause,
                "effect": round(effect.size, 4),
                "interval": [round(effect.low, 4), round(effect.high, 4)],
                "text": cause_sentence(run, each, effect),
            }
            for each, effect in run.causes
        ],
        "changes": offers[0].version.words if offers else [],
        "after": report(run.confirmation),
        "games": run.games,
        "verdict": verdict(run),
        "target": run.target.shares,
        "other_bot": report(run.second_opinion),
        "offers": [
            {"changes": each.version.words, "games": each.games, "wins": run.target.wins(each.totals)}
            for each in offers
        ],
        "warnings": [warning.as_json() for warning in warnings(run)],
    }


def verdict(run: Balancing) -> str:
    """One of `even`, `unclear`, `mended`, `unconfirmed`, `nearest` and `uneven`."""
    if not run.is_uneven:
        return "unclear" if run.is_uneven is None else "even"
    if not run.offers:
        return "uneven"
    fresh = run.confirmation
    if not fresh or run.target.error(fresh.totals) > MARGIN / 2:
        return "unconfirmed"
    return "mended" if run.target.miss(fresh.totals) <= MARGIN else "nearest"


def shares(run: Balancing, trial: Trial) -> str:
    """Each side's share of the wins, with its interval, as part of a sentence."""
    wins = run.target.wins(trial.totals)
    if not (games := sum(wins.values())):
        return "no player's side won"
    told = []
    for side in [run.target.solo_side] if run.target.solo_side else wins:
        low, high = interval(wins[side], games)
        told.append(f"{_name(run, side)} {wins[side] / games:.0%} ({100 * low:.0f} to {100 * high:.0f})")
    return listed(told)


def headline(run: Balancing, is_running: bool = False) -> str:
    """The verdict on the scenario as it is."""
    played, won = counted(run.original.games, "game"), shares(run, run.original)
    unclear = "Too early to tell" if is_running else "Too close to call"
    if side := run.target.solo_side:
        wanted = f"the {run.target.shares[side]:.0%} that you want"
        how = "Easier" if run.is_subject_favoured else "Harder"
        said = {True: f"{how} than {wanted}", False: f"As near as {MARGIN * 100:.0f} points to {wanted}"}
    else:
        how = "favours" if run.is_subject_favoured else "is hard on"
        said = {True: f"Uneven: it {how} {_name(run, run.subject)}", False: "Even"}
    return f"{unclear if run.is_uneven is None else said[run.is_uneven]}. Wins in {played}: {won}."


def explanation(run: Balancing) -> list[str]:
    """A sentence on each cause, and on those that were not found or could not be tried."""
    said = [cause_sentence(run, each, effect) for each, effect in run.causes]
    if run.is_uneven and not said and all(trial.games for each in run.experiments for trial in each.trials):
        said.append("No one cause stands clear of noise.")
    if untried := [CAUSES[each.cause][0].lower() for each in run.experiments if not each.is_playable]:
        said.append(f"Not tried, as the scenario could not be played without them: {listed(untried)}.")
    return said


def cause_sentence(run: Balancing, experiment: Experiment, effect: Effect) -> str:
    subject, gives, costs = CAUSES[experiment.cause]
    helps = (effect.size > 0) == run.is_subject_favoured
    size, low, high = (round(100 * part) for part in (effect if effect.size > 0 else -effect))
    wins = f"{size} wins in 100 ({low} to {high})"
    said = f"{subject} {gives if helps else costs} {_name(run, run.subject)} {wins}"
    if experiment.reference:
        return f"{said}, against {experiment.reference}."
    return f"{said}: {reason}." if (reason := _reason(run, experiment, helps)) else f"{said}."


def _reason(run: Balancing, experiment: Experiment, helps: bool) -> str:
    """A measured fact that agrees with a cause's effect, if there is one."""
    side, own, other = run.subject, run.original.totals, experiment.trials[0].totals

    def agrees(ours: float, theirs: float) -> bool:
        return ours > MARKED * theirs if helps else theirs > MARKED * ours

    if experiment.cause == "forces":
        points = run.original.version.scenario.force_points({})
        rivals = [points[each] for each in run.target.shares if each != side]
        ours, theirs = points[side], round(sum(rivals) / len(rivals))
        return f"they have {ours} points to {theirs}" if ours != theirs and (ours > theirs) == helps else ""
    if experiment.cause == "ground":
        here, there = _hits_on(side, own), _hits_on(side, other)
        if agrees(there, here):
            return f"a shot at them hits {here:.0%} of the time, and {there:.0%} when the sides change places"
        here, there = (totals.first_attacks[side] / totals.games for totals in (own, other))
        if agrees(here, there):
            return f"they attack first in {here:.0%} of games, and {there:.0%} when the sides change places"
    return ""


def _hits_on(side: str, totals: Totals) -> float:
    return totals.shots_at[side, "expected"] / 1000 / (totals.shots_at[side, "attacks"] or 1)


def outcome(run: Balancing) -> list[str]:
    """The sentences on how the chosen change fared, or on why there is none."""
    found, fresh, other = verdict(run), run.confirmation, run.second_opinion
    if found in ("even", "unclear"):
        return ["Nothing is changed." + " More games would tell." * (found == "unclear")]
    if found == "uneven":
        return ["None of the changes that were tried did better, so nothing is changed."]
    if found == "unconfirmed" or not fresh:
        return ["This is the best so far. It has had too few fresh games to confirm it."]
    how = "It holds" if found == "mended" else "Nothing within reach was even, and this came nearest"
    said = [f"{how}. Wins in {fresh.games} fresh games: {shares(run, fresh)}."]
    if other and other.games:
        how = "disagrees" if _disagrees(run, fresh, other) else "does not disagree"
        said.append(
            f"The {OTHER_BOT} bot {how}. Wins in {counted(other.games, 'game')}: {shares(run, other)}."
        )
    return said


def _disagrees(run: Balancing, fresh: Trial, other: Trial) -> bool:
    """Whether a side's share of the wins differs between two bots by more than noise."""
    ours, theirs = run.target.wins(fresh.totals), run.target.wins(other.totals)
    if not (sum(ours.values()) and sum(theirs.values())):
        return sum(ours.values()) != sum(theirs.values())
    z = z_among(len(ours))
    spans = (difference(ours[s], sum(ours.values()), theirs[s], sum(theirs.values()), z) for s in ours)
    return any(not low <= 0 <= high for low, high in spans)


def warnings(run: Balancing) -> list[GameWarning]:
    """The warnings about the scenario as it is, with any trick that wins it first."""
    found = []
    for trick in (each for each in run.tricks if each.works):
        trial, side = trick.trial, _name(run, trick.side)
        won = f"the {trick.bot} bot won {trick.wins} of {trial.games} games"
        text = f"{TRICKS[trick.bot]} wins for {side}: {won}, where the scripted bot wins {trick.usual:.0%}."
        found.append(GameWarning("trick", text, trial.batch, trial.totals.typical(trick.side)[0]))
    return found + warnings_of(run.original.batch, run.original.totals)


def for_the_pack(run: Balancing) -> list[str]:
    """The causes and warnings, as the game pack prints them."""
    return [*explanation(run), *(f"Warning: {warning.text}" for warning in warnings(run))]


def _name(run: Balancing, side: str) -> str:
    return run.start.side(side).spoken
