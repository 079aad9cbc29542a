"""The odds that are shown are the odds that are rolled."""

import json
from fractions import Fraction

import pytest
from icepool import d

from game.cli import main
from game.errors import Refusal
from game.rulesets.jungle.rules.charts import PRINTED
from game.rulesets.jungle.rules.fire_table import Shot, chances
from game.rulesets.jungle.rules.melee import Fought
from game.rulesets.jungle.rules.move_rolls import Marched
from game.rulesets.jungle.rules.paces import ground_along, move_odds
from tests.rulesets.jungle.builders import INCH, ambush, at, belt, game, man, odds, over_all_faces, train

KEYS = {
    "shot": "wound kill",
    "move": "fall",
    "melee": "run wound kill tie",
    "morale": "pass halt retire flee",
}
WORKED_CASES = [
    ("shot weapon=musket range=12 range_floor=no", "1/36 0"),
    ("shot weapon=musket range=12", "143/648 575/1296"),
    ("shot weapon=musket range=13", "143/648 575/1296"),
    ("shot weapon=musket range=4 first_shot=yes in_jungle=yes", "7/36 13/18"),
    ("shot weapon=pistol range=6.2 first_shot=yes", None),
    ("shot weapon=blunderbuss range=5 firer=walk target=stand cover=hard", "1/12 0"),
    ("shot weapon=bow range=14 european=yes target=stand", "61/216 5/54"),
    ("move pace=run ground=jungle", "1/8"),
    ("move pace=fast ground=brush", "1/216"),
    ("melee attacker=edged defender=club defender_wounded=yes", "11/36 5/36 5/18 1/9"),
    ("morale class=indio figures=10 in_jungle=yes killed=2", "55/144 23/144 7/48 5/16"),
    ("morale class=european figures=7 in_jungle=yes no_leader=yes", "1/36 5/36 1/4 7/12"),
]


@pytest.mark.parametrize(("query", "expected"), WORKED_CASES)
def test_worked_cases(query, expected, capsys):
    assert main(["odds", "jungle", *query.split(), "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert answer["legal"] == (expected is not None)
    if expected:
        assert answer["chances"] == dict(zip(KEYS[query.split()[0]].split(), expected.split(), strict=True))


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("shot weapon=muskit range=3", "did you mean 'musket'"),
        ("shot weapon=bow range=3 firer=run", "unknown firer"),
        ("move ground=brush", "pace= is missing"),
        ("morale class=indio figures=0", "1 or more"),
    ],
)
def test_a_bad_query_names_its_cause(query, cause, capsys):
    assert main(["odds", "jungle", *query.split()]) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize("floor", [True, False])
@pytest.mark.parametrize(
    ("weapon", "short", "long", "boundary", "kills_on"),
    [("pistol", 1, 0, 6, 2), ("blunderbuss", 1, 2, 6, 2), ("musket", 2, 4, 12, 2), ("bow", 2, 3, 12, 3)],
)
def test_the_small_arms_chart_at_every_range(weapon, short, long, boundary, kills_on, floor):
    for inches in range(28):
        # A first shot at a stationary European has +4 or +5, and an arrow loses 1 at long range.
        far = long @ d(6) - max(inches, boundary + 1) + 5 - (weapon == "bow") if long else d(1) - 99
        margin = short @ d(6) - inches + 4 if inches <= boundary else far
        if floor and far.probability(">=", 0) > margin.probability(">=", 0):
            margin = far
        hit, kill = margin.probability(">=", 0), margin.probability(">=", kills_on)
        shot = Shot(PRINTED, weapon, inches, target="stand", first_shot=True, armour=True, range_floor=floor)
        assert chances(shot) == pytest.approx((hit - kill, kill)), inches


def test_a_shot_that_cannot_hit_is_refused():
    assert odds("shot weapon=musket range=24") == {"wound": Fraction(1, 1296), "kill": 0}
    with pytest.raises(Refusal, match="No roll could hit"):
        odds("shot weapon=musket range=24.1")


@pytest.mark.parametrize(
    ("pace", "dice", "more"),
    [("walk", 2, {}), ("fast", 3, {"prone": True}), ("run", 3, {}), ("walk", 3, {"mounted": True})],
)
def test_a_move_goes_as_its_preview_says(pace, dice, more):
    start = game(train(man(10, **more)), on=[belt("brush", 12, 14), belt("jungle", 14)])
    promised = move_odds(
        PRINTED, pace, start[0].mounted, ground_along(start.state, start[0], pace, (at(10), at(15)))
    )

    def fate(*faces):
        (marched,) = start.move(pace, 15, *faces).told(Marched)
        return marched.path[-1][0] - at(10)[0], marched.fell

    real = over_all_faces(6, dice, fate).items()
    assert promised.distance == pytest.approx(sum(far * share for (far, _), share in real), abs=0.02)
    assert promised.fall == pytest.approx(sum(share for (_, fell), share in real if fell))
    assert promised.arrival == pytest.approx(sum(share for (far, _), share in real if far > 4.99 * INCH))


@pytest.mark.parametrize(
    ("ground", "falls_on"), [("track", (0, 0, 0, 0)), ("brush", (0, 0, 1, 2)), ("jungle", (0, 1, 2, 3))]
)
def test_the_chance_of_a_fall_is_that_of_a_low_highest_die(ground, falls_on):
    for pace, dice, most in zip(("crawl", "walk", "fast", "run"), (1, 2, 3, 3), falls_on, strict=True):
        assert odds(f"move pace={pace} ground={ground}")["fall"] == d(6).highest(dice).probability("<=", most)


def test_a_bout_goes_as_the_odds_say():
    start = game(train(man(10, weapon="pistol", wounds=1)), ambush(man(11.5, prone=True)))

    def fate(*faces):
        (bout,) = start.end(*faces, otherwise=1).told(Fought)
        return bout.result if bout.lead >= 0 else "lost"

    real, lead = over_all_faces(6, 2, fate), d(6) + 2 - 1 - d(6)
    assert odds("melee attacker=edged attacker_wounded=yes defender=none") == {
        result: real[result] for result in ("run", "wound", "kill", "tie")
    }
    assert (real["kill"], real["tie"]) == (lead.probability(">=", 4), lead.probability(0))
