"""The answers of the `odds` command, against worked cases and against icepool."""

from fractions import Fraction
from itertools import product

import pytest
from icepool import d

from game.errors import BadInput, Refusal
from tests.rulesets.gold.builders import odds

# A shot's chances are: a wound, two wounds, a jam, the horse.
WORKED_CASES = [
    ("shot weapon=revolver range=20 rank=hero", "1/2 0 1/6 0"),
    ("shot weapon=revolver range=20.1 rank=sidekick", "1/4 0 1/8 0"),
    ("shot weapon=revolver range=8 rank=hero cover=yes", "3/8 0 1/8 0"),
    ("shot weapon=revolver range=8 rank=hero mounted=yes", "3/4 0 1/4 1/4"),
    ("shot weapon=revolver range=25 rank=bandolero mode=aimed mounted=yes", "1/4 0 1/8 1/8"),
    ("shot weapon=revolver range=15 rank=hero mode=aimed cover=yes", None),
    ("shot weapon=revolver range=15 rank=hero mode=double", "9/16 9/64 15/64 0"),
    ("shot weapon=revolver range=15 rank=hero mode=two-guns", "11/16 3/16 13/48 0"),
    ("shot weapon=revolver range=45 rank=hero cover=yes", None),
    ("shot weapon=winchester range=9.9 rank=sidekick", "1/3 0 1/6 0"),
    ("shot weapon=winchester range=10 rank=sidekick", "1/2 0 1/4 0"),
    ("shot weapon=musket range=60 rank=bandolero cover=yes", "1/12 0 1/12 0"),
    ("shot weapon=musket range=60.1 rank=bandolero", None),
    ("shot weapon=shotgun range=10 rank=sidekick", "3/4 1/4 7/16 0"),
    ("shot weapon=shotgun range=25 rank=sidekick", "1/4 0 1/8 0"),
    ("brawl attacker=knife defender=revolver", "11/16"),
    ("brawl attacker=revolver defender=sword rear=yes", "7/40"),
]


@pytest.mark.parametrize(("query", "expected"), WORKED_CASES)
def test_worked_cases(query, expected):
    if expected is None:
        with pytest.raises(Refusal):
            odds(query)
    else:
        keys = "wound", "two_wounds", "jam", "horse"
        assert odds(query).chances == dict(zip(keys, map(Fraction, expected.split()), strict=False))


@pytest.mark.parametrize(
    "query",
    [
        "shot weapon=knife range=5 rank=hero",
        "shot weapon=musket range=nan rank=hero",
        "shot weapon=musket range=-1 rank=hero",
        "shot weapon=musket rank=hero",
        "brawl attacker=knife defender=knife rear=perhaps",
        "brawl attacker=knife defender=knife cover=yes",
    ],
)
def test_a_malformed_question_is_bad_input(query):
    with pytest.raises(BadInput):
        odds(query)


BRAWL_DICE = {"none": 4, "revolver": 4, "rifle": 6, "musket": 6, "shotgun": 6, "winchester": 6, "knife": 8}
BRAWL_DICE |= {"shovel": 10, "beam": 10, "machete": 12, "sword": 20}


def test_every_brawl_agrees_with_icepool():
    for attacker, defender, rear in product(BRAWL_DICE, BRAWL_DICE, (False, True)):
        wins = d(BRAWL_DICE[attacker]) > d(BRAWL_DICE[defender]) - 2 * rear
        found = odds(f"brawl attacker={attacker} defender={defender} rear={rear}")
        assert found.chances["wound"] == wins.probability(True)


@pytest.mark.parametrize(("rank", "top"), [("hero", 3), ("sidekick", 2), ("bandolero", 1)])
def test_shots_agree_with_icepool(rank, top):
    def hit(sides, aim=0):
        return (d(sides) + aim).map(lambda total: int(total > sides - top))

    wounds = {
        "weapon=winchester range=110 mode=aimed": hit(20, aim=1),
        "weapon=shotgun range=15 cover=yes": hit(10) + hit(10),
        "weapon=revolver range=45 mode=two-guns": hit(12) + hit(20),
        "weapon=musket range=5 mode=double": d(8).map(lambda f: 0 if f == 1 else hit(8) + int(f > 8 - top)),
    }
    for query, expected in wounds.items():
        found = odds(f"shot rank={rank} {query}").chances
        assert found["wound"] == expected.probability(">=", 1)
        assert found["two_wounds"] == expected.probability(2)
