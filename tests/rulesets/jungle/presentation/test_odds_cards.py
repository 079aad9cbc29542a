"""The odds on a card are the odds that are rolled."""

import pytest
from icepool import Die, d

from game.presentation.orders import Pointer
from game.rules.rolls import percent
from game.rulesets.jungle import JUNGLE
from game.rulesets.jungle.rules.fire_table import MISS
from game.rulesets.jungle.rules.shooting import roll_for
from tests.rulesets.jungle.builders import (
    BASE,
    INCH,
    ambush,
    at,
    belt,
    game,
    man,
    odds,
    over_all_faces,
    rank,
    train,
)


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


def test_a_volley_leads_with_its_hits_and_lights_the_cover():
    start = game(train(*rank(8, 10)), ambush(*rank(8, 16)), on=[belt("brush", 15, 18)])
    plan = planned(start, "volley", Pointer(start[8].at, 8))
    assert [line.reason for line in plan.card.lines[:3:2]] == ["Hits to expect", "Target in cover"]
    assert plan.pieces == (0,)
    ((words, chance),) = plan.card.chances
    rolls = (roll_for(start.state, aim) for aim in plan.commands[0].aims)
    hits = sum(
        Die({0: roll.outcomes()[MISS], 1: 6 ** len(roll.dice) - roll.outcomes()[MISS]}) for roll in rolls
    )
    assert chance == pytest.approx(float(hits.probability(">=", int(words.split()[2]))))


def test_each_pair_in_a_melee_has_its_odds():
    start = game(train(*rank(3, 10)), ambush(*rank(3, 11.5)))
    fights = JUNGLE.orders(start.view).fights()
    assert [fight.pairs for fight in fights] == [((start[n].at, start[n + 3].at),) for n in range(3)]
    assert {fight.text for fight in fights} == {"42% v 42%"}


def test_a_move_goes_round_a_melee():
    start = game(train(man(10, 10), man(10, 11)), ambush(man(15, 10.5)), train(man(15, 11.6)))
    plan = planned(start, "move", Pointer(at(20, 10.5), setting="walk"))
    assert [round(march.path[-1][0] / INCH) for march in plan.marches] == [20, 20]
    assert not start.refusal(*plan.commands)
