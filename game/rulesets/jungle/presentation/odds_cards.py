"""The cards of odds for a volley and for a charge."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import mean

from game.presentation.orders import OddsCard
from game.rules.rolls import Modifier, percent
from game.rules.rulebook import HOUSE_RULE
from game.rulesets.jungle.presentation.log import span_of
from game.rulesets.jungle.rules.charts import INCH
from game.rulesets.jungle.rules.fire_table import least_to_hit, shooting_roll
from game.rulesets.jungle.rules.melee import fighter, melee_roll
from game.rulesets.jungle.rules.morale import morale_roll, morale_test
from game.rulesets.jungle.rules.paces import MoveOdds
from game.rulesets.jungle.rules.state import Jungle, Man
from game.rulesets.jungle.rules.terrain import nearest
from game.rulesets.jungle.suggestions.volleys import Sighting, any_hit, expected_hits
from game.words import counted


def volley_card(state: Jungle, target: Man, volley: Sequence[Sighting], held: int) -> OddsCard:
    rolls = [shooting_roll(shot.shot) for shot in volley]
    lines_of_all = [line for roll in rolls for line in roll.modifiers[2:-1]]
    house = dict.fromkeys(line for line in lines_of_all if line.reason.startswith(HOUSE_RULE))
    rolled = Counter(line for line in lines_of_all if line not in house)
    needs = defaultdict(list)
    for roll in rolls:
        needs[len(roll.dice)].append(least_to_hit(roll))
    targets = counted(len({shot.aim[1] for shot in volley}), "man", "men")
    elsewhere = sum(state.figures[shot.aim[1]].unit != target.unit for shot in volley)
    ranges = span_of(shot.shot.range for shot in volley)
    lines = [Modifier(f"{len(volley)} shot{'s' * (len(volley) > 1)} at {targets}", f"{ranges} in")]
    if elsewhere:
        lines.append(Modifier("Aimed by you at other units", counted(elsewhere, "shot")))
    if held:
        lines.append(Modifier("Holding fire, with no fair shot", counted(held, "man", "men")))
    lines += (Modifier(f"{why} ({count} of them)", effect) for (why, effect), count in rolled.most_common(7))
    for dice, scores in sorted(needs.items()):
        men = counted(len(scores), "man", "men")
        lines.append(Modifier(f"To hit on {dice}D6 ({men})", f"need {span_of(scores)}"))
    lines += house
    lines.append(Modifier("Hits to expect", f"{expected_hits(volley):.1f}"))
    chance = "to hit at least one", any_hit(volley)
    return OddsCard(state.units[target.unit].name, target.side, tuple(lines), chances=(chance,))


def charge_card(state: Jungle, men: Sequence[Man], target: Man, runs: Sequence[MoveOdds]) -> OddsCard:
    """The card for a charge. `runs` has the averages of each charger's move, as far as contact."""
    test = morale_test(state, men[0].unit, charging=True)
    roll = morale_roll(test)
    goes = 1.0 if state.card.charged else float(roll.chance("pass"))
    tested = (
        Modifier(f"Morale: 2D{roll.dice[0]} against {test.figures} left", f"{percent(goes)} pass"),
        *(Modifier(why, f"{by:+}, {'worse' if by > 0 else 'better'}") for why, by in test.terms()),
        *roll.modifiers[len(test.terms()) :],
    )
    bout = melee_roll(state.rulebook, fighter(state, nearest(target.at, men)), fighter(state, target))
    lines = (
        *(() if state.card.charged else tested),
        Modifier("Over this ground they go about", f"{mean(run.distance for run in runs) / INCH:.1f} in"),
        Modifier("Each man's chance of a fall", percent(mean(run.fall for run in runs))),
        *bout.modifiers,
        Modifier("The nearest man wins his bout", percent(float(bout.mean(lambda each: each.attacker_wins)))),
    )
    arrive = goes * sum(run.arrival for run in runs)
    they = "get there" if state.card.charged else "pass and get there"
    words = f"{they}: about {arrive:.0f} of {len(men)}" if len(men) > 1 else "that he gets there"
    return OddsCard(state.units[target.unit].name, target.side, lines, chances=((words, arrive / len(men)),))
