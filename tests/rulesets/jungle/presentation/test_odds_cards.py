"""The odds on a card are the odds that are rolled."""

import pytest
from icepool import d

from game.presentation.orders import Pointer
from game.rules.rolls import percent
from game.rulesets.jungle import JUNGLE
from tests.rulesets.jungle.builders import BASE, ambush, belt, game, man, odds, over_all_faces, rank, train


def planned(start, tool, pointer):
    men = tuple(man.id for man in start.state.men_of(start.up))
    return next(each for each in JUNGLE.orders(start.view).tools(men) if each.id == tool).plan(pointer)


@pytest.mark.parametrize(("weapon", "inches", "dice"), [("pistol", 4, 1), ("musket", 6, 2), ("bow", 15, 3)])
def test_a_shot_falls_as_its_card_says(weapon, inches, dice):
    start = game(train(man(10, weapon=weapon)), ambush(man(10 + BASE + inches)), on=[belt("brush", 11.5, 14)])
    plan = planned(start, "volley", Pointer(start[1].at, 1))

    def fate(*faces):
        target = start.do(*plan.commands, *faces, otherwise=6)[1]
        return "kill" if target.status == "down" else "wound" if target.wounded else "miss"

    real = over_all_faces(6, dice, fate)
    assert real["wound"]
    assert dict(plan.card.chances) == pytest.approx({"to hit": 1 - real["miss"], "kill": real["kill"]})


@pytest.mark.parametrize(
    ("troop", "men", "sides", "modifier"),
    [("european", 7, 6, 2), ("mameluco", 3, 8, -3), ("indio", 3, 12, -3 + 2)],
)
def test_a_charge_is_dared_as_its_card_says(troop, men, sides, modifier):
    start = game(train(*rank(men, 10), troop=troop), ambush(man(20)), on=[belt("jungle")])
    plan = planned(start, "charge", Pointer(start[men].at, men, setting="run"))
    real = over_all_faces(
        sides, 2, lambda *faces: start.do(*plan.commands, *faces, otherwise=4).unit(0).morale
    )
    assert real == odds(f"morale class={troop} figures={men} in_jungle=yes charging=yes")
    assert real["pass"] == (2 @ d(sides) + modifier).probability("<=", men)
    assert plan.card.lines[0].effect == f"{percent(float(real['pass']))} pass"
