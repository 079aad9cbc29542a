"""The cards of odds for a shot, a volley and a charge, and the odds of each bout."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from statistics import mean

from game.presentation.orders import FightTag, OddsCard
from game.rules.rolls import Modifier, percent
from game.rulesets.jungle.presentation.log import span_of
from game.rulesets.jungle.rules.charts import INCH
from game.rulesets.jungle.rules.fire_table import Shot, chances, least_to_hit, shooting_roll
from game.rulesets.jungle.rules.melee import fighter, melee_roll
from game.rulesets.jungle.rules.morale import morale_roll, morale_test
from game.rulesets.jungle.rules.paces import MoveOdds
from game.rulesets.jungle.rules.state import Jungle, Man
from game.rulesets.jungle.rules.terrain import nearest, opponents
from game.rulesets.jungle.suggestions.volleys import Sighting, expected_hits
from game.rulesets.tool_parts import by_weight, fight_odds
from game.words import counted

LIKELY = 0.7
"""A volley's card is headed by the most hits that have at least this chance."""


def shot_card(state: Jungle, target: Man, shot: Shot) -> OddsCard:
    (dice, *terms, needs), odds = shooting_roll(shot).modifiers, chances(shot)
    kill = odds.hit if target.wounds + 1 >= state.troop_of(target.unit).wounds else odds.kill
    lines = dice, needs, *by_weight([terms])
    return OddsCard(target.name, target.side, lines, chances=(("to hit", odds.hit), ("kill", kill)))


def volley_card(state: Jungle, target: Man, volley: Sequence[Sighting], held: int) -> OddsCard:
    rolls, needs = [shooting_roll(shot.shot) for shot in volley], defaultdict(list)
    for roll in rolls:
        needs[len(roll.dice)].append(least_to_hit(roll))
    targets = counted(len({shot.aim[1] for shot in volley}), "man", "men")
    ranges = span_of(math.ceil(shot.shot.range) for shot in volley)
    lines = [
        Modifier("Hits to expect", f"{expected_hits(volley):.1f}"),
        Modifier(f"{len(volley)} shot{'s' * (len(volley) > 1)} at {targets}", f"{ranges} in"),
    ]
    if elsewhere := sum(state.figures[shot.aim[1]].unit != target.unit for shot in volley):
        lines.append(Modifier("Aimed by you at other units", counted(elsewhere, "shot")))
    lines += by_weight([roll.modifiers[2:-1] for roll in rolls])
    if held:
        lines.append(Modifier("Holding fire, with no fair shot", counted(held, "man", "men")))
    for dice, scores in sorted(needs.items()):
        men = counted(len(scores), "man", "men")
        lines.append(Modifier(f"To hit on {dice}D6 ({men})", f"need {span_of(scores)}"))
    return OddsCard(state.units[target.unit].name, target.side, tuple(lines), chances=(_likely_hits(volley),))


def _likely_hits(volley: Sequence[Sighting]) -> tuple[str, float]:
    """The most hits that a volley is likely to make, or else one hit, in words and with its chance."""
    at_least = [1.0]
    for shot in volley:
        hit = shot.chances.hit
        at_least = [1.0, *(fewer * hit + same * (1 - hit) for fewer, same in pairwise([*at_least, 0.0]))]
    hits = max(1, sum(chance >= LIKELY for chance in at_least[1:]))
    return f"to make {hits} hits or more" if hits > 1 else "to hit at least one", at_least[hits]


def bout_odds(state: Jungle, men: Iterable[Man]) -> tuple[FightTag, ...]:
    """For each of some men who is in contact, the chances that he and his foe win their bout."""
    tags = []
    for man in men:
        if foes := opponents(state, man):
            foe = nearest(man.at, foes)
            roll = melee_roll(state.rulebook, fighter(state, man), fighter(state, foe))
            wins = roll.mean(lambda bout: bout.attacker_wins)
            loses = roll.mean(lambda bout: not bout.attacker_wins and bout.fate != "tie")
            tags.append(fight_odds([(man.at, foe.at)], float(wins), float(loses)))
    return tuple(tags)


def charge_card(state: Jungle, men: Sequence[Man], target: Man, runs: Sequence[MoveOdds]) -> OddsCard:
    """The card for a charge. `runs` has the averages of each charger's move, as far as contact."""
    test = morale_test(state, men[0].unit, charging=True)
    roll = morale_roll(test)
    goes = 1.0 if state.card.charged else float(roll.chance("pass"))
    morale = Modifier(f"Morale: 2D{roll.dice[0]} against {test.figures} left", f"{percent(goes)} pass")
    reasons = (
        *(Modifier(why, f"{by:+}, {'worse' if by > 0 else 'better'}") for why, by in test.terms()),
        *roll.modifiers[len(test.terms()) :],
    )
    bout = melee_roll(state.rulebook, fighter(state, nearest(target.at, men)), fighter(state, target))
    lines = (
        *(() if state.card.charged else (morale,)),
        Modifier("The nearest man wins his bout", percent(float(bout.mean(lambda each: each.attacker_wins)))),
        Modifier("Over this ground they go about", f"{mean(run.distance for run in runs) / INCH:.1f} in"),
        Modifier("Each man's chance of a fall", percent(mean(run.fall for run in runs))),
        *(() if state.card.charged else reasons),
        *bout.modifiers,
    )
    arrive = goes * sum(run.arrival for run in runs)
    they = "get there" if state.card.charged else "pass and get there"
    words = f"{they}: about {arrive:.0f} of {len(men)}" if len(men) > 1 else "that he gets there"
    return OddsCard(state.units[target.unit].name, target.side, lines, chances=((words, arrive / len(men)),))
