"""What a report means, in plain sentences."""

from collections.abc import Mapping
from typing import Any

from game.playtest.statistics import difference, z_among
from game.rules.scenario.options import HANDICAP, value_text
from game.words import counted, in_a_sentence, listed

Report = Mapping[str, Any]
FEWEST_GAMES = 10
"""How many games for each side it takes to judge whether going first helps."""
NOT_PEOPLE = "Bots are not people: they do not bluff or learn. Take these figures as a first guess."


def remarks(report: Report) -> list[str]:
    """All the sentences about a report, with the verdict on fairness first."""
    said = (verdict(report), where_stuck(report), going_first(report), hours(report), *conditions(report))
    return [sentence for sentence in said if sentence]


def verdict(report: Report) -> str:
    fairness, games, wins = report["fairness"], report["games"], report["wins"]
    sides, played = fairness["sides"], counted(games, "game")
    shares = listed([f"{spoken(report, side)} {wins[side] / games:.0%}" for side in sides])
    match fairness["verdict"]:
        case "limits":
            share = f"{report['hit_limit']} of {played}"
            return f"No verdict on fairness: a round limit or stalemate rule stopped {share}, over 10%."
        case "solo":
            return f"No verdict on fairness, as only one side is a player's. Games won: {shares}."
        case "mixed-bots":
            return "No verdict on fairness: different bots play the sides, so the wins measure the bots too."
        case "even":
            return f"Fair between these bots: no side is far from an equal share. Games won: {shares}."
        case "leaning" | "uneven" as how:
            favours = "Not even: it favours" if how == "uneven" else "Nearly even: it leans to"
            worst = spoken(report, min(sides, key=wins.get))
            hardest = f", and is hardest on {worst}" if len(sides) > 2 else ""
            return f"{favours} {spoken(report, fairness['favoured'])}{hardest}. Games won: {shares}."
    if not any(wins[side] for side in sides):
        return "No verdict on fairness: no player's side won a game."
    return f"No side leads by more than noise in {played}; more would tell. Games won: {shares}."


def where_stuck(report: Report) -> str:
    if report["fairness"]["verdict"] != "limits" or not report["stuck"]:
        return ""
    places = (
        f"{spoken(report, place['side'])} around {place['at'][0]},{place['at'][1]} cm"
        + (f", by {place['near']}" if place["near"] else "")
        + f" ({place['figures']:.1f} a game)"
        for place in report["stuck"]
    )
    return f"Where figures were stuck when those games stopped: {'; '.join(places)}."


def going_first(report: Report) -> str:
    if not (firsts := report["going_first"]):
        return "Nobody goes first: the sides do not take turns under these rules."
    if report["games"] < FEWEST_GAMES * len(firsts):
        return "More games are needed to tell whether going first helps."
    if len(firsts) == 1:
        return f"The first turn always went to {spoken(report, *firsts)}, so its worth cannot be told apart."
    effects = listed([f"{round(100 * f['effect']):+} to {spoken(report, s)}" for s, f in firsts.items()])
    clear = []
    for side, first in firsts.items():
        counts = first["wins"], first["games"], first["other_wins"], first["other_games"]
        low, high = difference(*counts, z_among(len(firsts)))
        if not low <= 0 <= high:
            clear.append(spoken(report, side))
    noise = f"more than noise for {listed(clear)}" if clear else "within noise"
    return f"Going first was worth, in wins per 100 games, {effects}: {noise}."


def hours(report: Report) -> str:
    return f"About {report['hours']['mean']:.1f} hours at a real table. {pace(report)}"


def pace(report: Report) -> str:
    return (
        "The hours assume {set_up_minutes} minutes to set up, {move_seconds} seconds to move a figure, "
        "{attack_seconds} for an attack and {round_seconds} more for each round."
    ).format(**report["hours"]["assumes"])


def conditions(report: Report) -> list[str]:
    """The sentences that name the bots and the rules that the figures hold for."""
    seats = report["seats"]
    if len(bots := set(seats.values())) == 1:
        played = f"The {bots.pop()} bot played every side."
    else:
        played = f"Bots: {listed([f'{bot} for {spoken(report, side)}' for side, bot in seats.items()])}."
    told = ((key, value) for key, value in report["options"].items() if value or not key.startswith(HANDICAP))
    options = ", ".join(f"{key}={value_text(value)}" for key, value in told)
    own = [f"The scenario changes the printed rules. {' '.join(report['house_rules'])}"] * bool(
        report["house_rules"]
    )
    house = f"The house rules on the game's {report['rules']} rule page apply, with these options: {options}."
    return [f"{report['source']} {house}", *own, f"{played} {NOT_PEOPLE}"]


def spoken(report: Report, side: str) -> str:
    """A side's name as it stands inside a sentence."""
    return in_a_sentence(report["names"][side])
