"""What a roster hands on from state to state is what a fresh one would work out."""

from random import Random

from game.records import changed
from game.rules.roster import Roster
from game.rules.state import Figure

SIDES = ("red", "blue", "green")
CHANGES = {
    "at": ((1.0, 2.0), (30.0, 4.0), (7.0, 50.0)),
    "radius": (1.5, 2.5),
    "status": ("standing", "standing", "down", "waiting"),
    "hidden": (False, True),
    "side": SIDES,
    "facing": (0, 90),
}
QUESTIONS = (
    lambda roster, side: roster.having("side", side),
    lambda roster, side: roster.having("facing", 90),
    lambda roster, side: roster.standing,
    lambda roster, side: (roster.sides_in_game, roster.census.has_secrets),
    lambda roster, side: (roster.group(side, "standing"), roster.count(side, "down")),
    lambda roster, side: list(roster.bases),
    lambda roster, side: list(roster.enemy_bases(side)),
)


def test_a_roster_agrees_with_a_fresh_one_after_any_changes_and_questions():
    rng = Random(1)
    rosters = [Roster(tuple(Figure(n, SIDES[n % 3], "A man", 1.5, status="standing") for n in range(6)))]
    for _ in range(3000):
        # Earlier states are asked again too, as they are after an undo.
        roster = rng.choice(rosters[-3:])
        fields = rng.sample(list(CHANGES), rng.randint(1, 2))
        men = (changed(rng.choice(roster.figures), **{field: rng.choice(CHANGES[field])}) for field in fields)
        rosters.append(roster.with_figures(men))
        for asked in rosters[-3:]:
            question, side = rng.choice(QUESTIONS), rng.choice(SIDES)
            assert question(asked, side) == question(Roster(asked.figures), side)
