"""The tools and prompts that a player is offered are true of the game as it stands."""

from dataclasses import replace

import pytest

from game.errors import Refusal
from game.presentation.orders import Pointer
from game.rulesets.gold import GOLD
from game.rulesets.gold.rules.fire_table import Mode
from game.rulesets.gold.rules.horses import Mount
from game.rulesets.gold.rules.shooting import Shoot, Unjam
from game.rulesets.gold.rules.state import Horse
from tests.rulesets.gold.builders import HORSE, game, hero, sidekick, siege

SINGLE, AIMED = Shoot(0, 0, Mode.SINGLE, (1,)), Shoot(0, 0, Mode.AIMED, (1,))
RED, BLUE, GREEN = hero("red", (50, 50), "revolver"), hero("blue", (80, 50)), hero("green", (80, 90))
MATE = sidekick("red", (20, 20))


def tools(g, figure=0):
    return {tool.id: tool for tool in GOLD.orders(g.state).tools((figure,))}


def refusal(g, *pointer):
    with pytest.raises(Refusal) as raised:
        tools(g)["move"].plan(Pointer(*pointer))
    return raised.value.reason


def test_the_prompt_offers_an_enemy_only_if_one_can_be_attacked():
    assert "an enemy to attack" in tools(game(RED, BLUE))["move"].prompt
    assert "no target" in tools(game(RED, hero("blue", (150, 50))))["move"].prompt
    fired = tools(game(RED, BLUE).do(SINGLE, 2))["move"].prompt
    assert fired == "Hero 0 has had his shot: click the ground to move, or Done."
    assert "an enemy to brawl" in tools(game(RED, hero("blue", (55, 50))).do(SINGLE, 2))["move"].prompt


def test_a_jam_is_named_as_the_reason_but_leaves_him_free_to_rush_in():
    jammed = hero("red", (50, 50), "winchester", jammed=(0,))
    g = game(jammed, hero("blue", (95, 50)))
    assert tools(g)["move"].prompt == "Hero 0's Winchester is jammed: click Unjam, or the ground to move."
    assert refusal(g, (95, 50), 1) == "Hero 0's Winchester is jammed."
    near = game(jammed, hero("blue", (65, 50)))
    assert tools(near)["move"].plan(Pointer((65, 50), 1)).verb == "rush in and brawl"


def test_after_an_aimed_shot_the_next_man_is_offered_unless_he_can_still_do_something():
    g = game(RED, BLUE, MATE).do(AIMED, 2)
    assert GOLD.orders(g.state).figures == (2,)
    assert GOLD.sheet(g.state, 0).acted
    assert [tool.id for tool in tools(g).values() if tool.suggested] == ["face"]

    beset = game(RED, BLUE, sidekick("blue", (50, 55))).do(AIMED, 2)
    by_a_gate = siege(hero("red", (97, 100), "revolver"), hero("blue", (67, 100)), shut=True).do(AIMED, 2)
    for g, left in (beset, "brawl"), (by_a_gate, "gate"):
        assert GOLD.orders(g.state).figures == (0,)
        assert tools(g)["move"].refusal
        assert [tool.id for tool in tools(g).values() if tool.suggested] == [left]


def test_tools_keep_their_places():
    g = game(hero("red", (50, 50), "revolver", jammed=(0,)), BLUE, MATE)
    before = list(tools(g))
    assert before[:4] == list(tools(g, 2)) == ["move", "face", "done", "brawl"]
    assert [*tools(g.do(Unjam(0, 0))), "unjam"] == before
    assert list(tools(g.move(0, (50, 60)))) == before[:3]


def test_a_wound_is_given_as_the_reason_for_a_short_move():
    g = game(hero("red", (50, 50), wounds=1), BLUE)
    assert GOLD.sheet(g.state, 0).items[-1][1:3] == ("Wounded", "half move")
    assert refusal(g, (50, 75)) == "Too far: 25.0 cm, and he can go 20. Wounded, he goes 10 cm a move."
    assert refusal(game(RED, BLUE).move(0, (50, 60)), (50, 110)) == "Too far: 50.0 cm, and he can go 20."


def test_a_long_way_round_is_named_and_measured_against_the_actions_left():
    g = game(RED, BLUE).move(0, (50, 60))
    detour = g.walk(0, (20, 60), (20, 66), (50, 66))
    assert g.refusal(detour) == "Too far: 66.0 cm by the way round, and he can go 20."


def test_a_click_on_a_loose_horse_mounts_it():
    g = game(RED, BLUE)
    g.state = replace(g.state, horses=(Horse((50, 65), HORSE), Horse((50, 85), HORSE)))
    assert tools(g)["move"].plan(Pointer((50, 66))).commands[-1] == Mount(0, 0)
    assert refusal(g, (50, 85)).startswith("A loose horse, too far")


@pytest.mark.parametrize(("x", "explained"), [(85, True), (100, False)])
def test_an_aimed_shot_says_why_the_rifle_is_not_used(x, explained):
    g = game(hero("red", (50, 50), "winchester", "revolver"), hero("blue", (x, 50)))
    card = tools(g)["aim"].plan(Pointer((x, 50), 1)).card
    assert ("Too close to aim the Winchester" in [line.reason for line in card.lines]) == explained


def test_a_plain_click_that_fires_once_names_the_way_to_fire_twice():
    def remark(x):
        g = game(sidekick("red", (50, 50), "revolver"), hero("blue", (x, 50)))
        return tools(g)["move"].plan(Pointer((x, 50), 1)).card.lines[-2]

    assert remark(80) == ("Or use the Twice button", "34% to wound")
    assert remark(110).reason == "He cannot move afterwards"
