"""A batch's report, as plain data."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from game.playtest.batch import Batch
from game.playtest.stalled_positions import stalled_positions
from game.playtest.statistics import difference, evenness, gap, interval, quantile
from game.playtest.totals import Totals
from game.presentation.house_rule_text import house_rule_lines
from game.rules.rulebook import Rulebook
from game.rules.state import Side
from game.rulesets import rule_set
from game.words import capital

TOO_MANY_LIMITS = 0.1
PACE = {"set_up_minutes": 20, "round_seconds": 60, "move_seconds": 15, "attack_seconds": 30}
"""The assumed pace of play at a real table. It has not been measured."""


def report_of(name: str, batch: Batch, totals: Totals) -> dict[str, Any]:
    """The JSON of `simulate --json`, less `timing`, for one result or more. Shares run from 0 to 1.

    scenario, title, rules, source: the name given, its title, its rule set's id, and whose rules they are.
    games, seed, options {key: value}, seats {side: bot}: what was played.
    labels {option: label}, names {side: name}: for showing.
    wins {side: games}, draws: these add up to `games`. hit_limit: games stopped by a house limit.
    intervals {wins {side: [low, high]}, draws [low, high], hit_limit [low, high]}: 95%, as shares.
    fairness {verdict, sides, favoured, gap, gap_error}: the verdict is `even`, `leaning`, `uneven` or
        `unclear`; or there is none, because of `limits`, `solo` or `mixed-bots`.
    going_first {side: {games, wins, other_games, other_wins, effect, interval}}: each side that ever went
        first. The last two are null if it always did. Empty where sides take no turns.
    rounds {mean, min, max, median, games {"rounds": games}}.
    endings [{reason, games, hit_limit}]: commonest first.
    losses {side: {figures, down, gone}}: means at the end of a game.
    first_attack {side: games}: who made the game's first attack.
    downed_by {side: {side: mean}}: how many of the first side's men each side puts down in a game.
    weapons [{weapon, label, ranged, attacks, hits, expected, downed}]: totals, deadliest first.
    events {tally: total}.
    objectives_met {kind: games}: the games in which some side achieved each kind of objective.
    points {side: points}: what each force is worth. house_rules: a sentence on each change to the rulebook.
    hours {mean, moves, attacks, assumes {set_up_minutes, round_seconds, move_seconds, attack_seconds}}.
    stuck [{side, at [x, y], near, figures}]: where most men stood when a limit stopped the game.
    typical [{winner, game, seed, rounds}]: a game of middling length for each result.
    """
    scenario, games = batch.scenario, totals.games
    sides, options = scenario.sides_in_play(batch.options), scenario.choices(batch.options)
    wins, draws = {side.id: totals.winners[side.id] for side in sides}, totals.winners[None]
    chosen = {option.key: option.value for option in options}
    endings = sorted(totals.endings.values(), key=lambda ending: -ending.games)
    return {
        "scenario": name,
        "title": scenario.title,
        "rules": scenario.rules,
        "source": rule_set(scenario.rules).source,
        "games": games,
        "seed": batch.seed,
        "options": chosen,
        "labels": {option.key: option.label for option in options},
        "seats": dict(batch.bots),
        "names": {side.id: side.name for side in sides},
        "wins": wins,
        "draws": draws,
        "hit_limit": totals.hit_limit,
        "intervals": {
            "wins": {side: _rounded(interval(count, games)) for side, count in wins.items()},
            "draws": _rounded(interval(draws, games)),
            "hit_limit": _rounded(interval(totals.hit_limit, games)),
        },
        "fairness": _fairness(batch, sides, totals),
        "going_first": {side: first for side in wins if (first := _going_first(side, totals))},
        "rounds": _rounds(totals),
        "endings": [{"reason": e.reason, "games": e.games, "hit_limit": e.hit_limit} for e in endings],
        "losses": {side: _losses(side, totals) for side in wins},
        "first_attack": {side: totals.first_attacks[side] for side in wins},
        "downed_by": {
            side: {by: round(totals.downed_by[side, by] / games, 2) for by in wins} for side in wins
        },
        "weapons": _weapons(scenario.rulebook, totals),
        "events": dict(sorted(totals.tallies.items())),
        "objectives_met": {each.key: totals.achieved[each.key] for each in scenario.goal(chosen).objectives},
        "points": scenario.force_points(batch.options),
        "house_rules": house_rule_lines(scenario.rulebook),
        "hours": hours_of(totals),
        "stuck": stalled_positions(scenario, totals),
        "typical": [_typical(batch, totals, winner) for winner in (*wins, None) if totals.winners[winner]],
    }


def _rounded(shares: Iterable[float]) -> list[float]:
    return [round(share, 4) for share in shares]


def _fairness(batch: Batch, sides: Sequence[Side], totals: Totals) -> dict[str, Any]:
    players = [side.id for side in sides if side.is_player_side]
    rivals = players if len(players) > 1 else [side.id for side in sides]
    wins = [totals.winners[side] for side in rivals]
    if totals.hit_limit / totals.games > TOO_MANY_LIMITS:
        verdict = "limits"
    elif len(players) < 2:
        verdict = "solo"
    elif len({batch.bots.get(side) for side in players}) > 1:
        verdict = "mixed-bots"
    else:
        verdict = evenness(wins)
    favoured = rivals[wins.index(max(wins))] if verdict in ("leaning", "uneven") else None
    size, error = _rounded(gap(wins))
    return {"verdict": verdict, "sides": rivals, "favoured": favoured, "gap": size, "gap_error": error}


def _going_first(side: str, totals: Totals) -> dict[str, Any] | None:
    if not (games := sum(count for (first, _), count in totals.firsts.items() if first == side)):
        return None
    wins = totals.firsts[side, side]
    other_games, other_wins = totals.games - games, totals.winners[side] - wins
    return {
        "games": games,
        "wins": wins,
        "other_games": other_games,
        "other_wins": other_wins,
        "effect": round(wins / games - other_wins / other_games, 4) if other_games else None,
        "interval": _rounded(difference(wins, games, other_wins, other_games)) if other_games else None,
    }


def mean_rounds(totals: Totals) -> float:
    return sum(rounds * games for (_, rounds), games in totals.lengths.items()) / totals.games


def _rounds(totals: Totals) -> dict[str, Any]:
    games = Counter[int]()
    for (_, rounds), count in totals.lengths.items():
        games[rounds] += count
    return {
        "mean": round(mean_rounds(totals), 2),
        "min": min(games),
        "max": max(games),
        "median": quantile(games, 0.5),
        "games": {str(rounds): games[rounds] for rounds in sorted(games)},
    }


def _losses(side: str, totals: Totals) -> dict[str, float]:
    figures = sum(count for (whose, _), count in totals.fates.items() if whose == side)
    counts = {"figures": figures, "down": totals.fates[side, "down"], "gone": totals.fates[side, "gone"]}
    return {key: round(count / totals.games, 2) for key, count in counts.items()}


def _weapons(rulebook: Rulebook[Any, Any, Any], totals: Totals) -> list[dict[str, Any]]:
    counts, titles = totals.weapons, {weapon.id: weapon.title for weapon in rulebook.weapons}
    weapons = {weapon for weapon, _ in counts}
    used = sorted(weapons, key=lambda w: (-counts[w, "downed"], -counts[w, "attacks"], w))
    return [
        {
            "weapon": weapon.name,
            "label": titles.get(weapon.name, capital(weapon.name)) + ", hand to hand" * (not weapon.ranged),
            "ranged": weapon.ranged,
            "attacks": counts[weapon, "attacks"],
            "hits": counts[weapon, "hits"],
            "expected": round(counts[weapon, "expected"] / 1000, 1),
            "downed": counts[weapon, "downed"],
        }
        for weapon in used
    ]


def hours_of(totals: Totals) -> dict[str, Any]:
    """The mean hours of a game at a real table, and what that figure rests on."""
    moves = totals.moves / totals.games
    attacks = sum(count for (_, what), count in totals.weapons.items() if what == "attacks") / totals.games
    seconds = (
        60 * PACE["set_up_minutes"]
        + mean_rounds(totals) * PACE["round_seconds"]
        + moves * PACE["move_seconds"]
        + attacks * PACE["attack_seconds"]
    )
    return {
        "mean": round(seconds / 3600, 1),
        "moves": round(moves, 1),
        "attacks": round(attacks, 1),
        "assumes": dict(PACE),
    }


def _typical(batch: Batch, totals: Totals, winner: str | None) -> dict[str, Any]:
    number, rounds = totals.typical(winner)
    return {"winner": winner, "game": number, "seed": batch.seed_of(number), "rounds": rounds}
