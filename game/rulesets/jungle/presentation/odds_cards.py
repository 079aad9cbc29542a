"""The cards of odds for a volley and for a charge."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from statistics import mean

from game.presentation.orders import Card
from game.rules.rolls import Modifier, percent
from game.rulesets.jungle.presentation.selection_text import counted
from game.rulesets.jungle.rules.fire_table import least_to_hit, shooting_roll
from game.rulesets.jungle.rules.melee import fighter, melee_roll
from game.rulesets.jungle.rules.morale import morale_roll, nerve_of
from game.rulesets.jungle.rules.paces import Prospect
from game.rulesets.jungle.rules.state import INCH, Jungle, Man
from game.rulesets.jungle.rules.terrain import nearest
from game.rulesets.jungle.suggestions.volleys import Sighting, any_hit, expected_hits


def volley_card(state: Jungle, target: Man, volley: Sequence[Sighting], held: int) -> Card:
    rolls = [shooting_roll(shot.shot) for shot in volley]
    rolled = Counter(line for roll in rolls for line in roll.modifiers[2:-1])
    needs = defaultdict(list)
    for roll in rolls:
        needs[len(roll.dice)].append(least_to_hit(roll))
    marks = counted(len({shot.aim[1] for shot in volley}), "man", "men")
    elsewhere = sum(state.figures[shot.aim[1]].unit != target.unit for shot in volley)
    lines = (
        Modifier(
            f"{len(volley)} shot{'s' * (len(volley) > 1)} at {marks}",
            f"{_span(shot.shot.range for shot in volley)} in",
        ),
        *[Modifier("Aimed by you at other units", counted(elsewhere, "shot", "shots"))] * bool(elsewhere),
        *[Modifier("Holding fire, with no fair shot", counted(held, "man", "men"))] * bool(held),
        *(Modifier(f"{why} ({count} of them)", effect) for (why, effect), count in rolled.most_common(7)),
        *(
            Modifier(f"To hit on {dice}D6 ({counted(len(scores), 'man', 'men')})", f"need {_span(scores)}")
            for dice, scores in sorted(needs.items())
        ),
        Modifier("Hits to expect", f"{expected_hits(volley):.1f}"),
    )
    return Card(
        state.units[target.unit].name, target.side, lines, chances=(("to hit at least one", any_hit(volley)),)
    )


def charge_card(state: Jungle, men: Sequence[Man], target: Man, runs: Sequence[Prospect]) -> Card:
    """`runs` are those of the men who have a way to go, each as far as contact."""
    nerve = nerve_of(state, men[0].unit, charging=True)
    test = morale_roll(nerve)
    goes = 1.0 if state.card.charged else float(test.chance("pass"))
    tested = (
        Modifier(f"Morale: 2D{test.dice[0]} against {nerve.figures} left", f"{percent(goes)} pass"),
        *(Modifier(why, f"{by:+}, {'worse' if by > 0 else 'better'}") for why, by in nerve.terms()),
    )
    bout = melee_roll(fighter(state, nearest(target.at, men)), fighter(state, target))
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
    return Card(state.units[target.unit].name, target.side, lines, chances=((words, arrive / len(men)),))


def _span(numbers: Iterable[float]) -> str:
    rising = sorted(numbers)
    return " to ".join(dict.fromkeys((str(rising[0]), str(rising[-1]))))
