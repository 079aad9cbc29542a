"""What a player is offered while he musters, lays the table and deploys."""

from game.rules.dice import Dice
from game.rulesets.camisards import CAMISARDS
from game.rulesets.camisards.rules.set_up.deployment import Deploy, Deploying
from game.rulesets.camisards.rules.set_up.scenery import Allowance, Lay, Laying
from game.rulesets.camisards.rules.set_up.scenery_pieces import SceneryPiece
from tests.rulesets.camisards.builders import (
    CAMISARD,
    JAIL,
    REBELS_WIN,
    Game,
    at,
    lay,
    laying,
    shipped,
    stages,
    tools,
)


def test_a_first_batch_says_that_more_follow():
    steps = (each for each in stages("chayla") if isinstance(each.now, Deploying))
    tool = tools(next(each for each in steps if each.now.seat == CAMISARD))["deploy"]
    assert tool.prompt.endswith("(9 now, and 9 later).")
    assert tool.dial.settings[0].label == "Any 9"


def stage(kind, name, *faces):
    return next(each for each in stages(name, *faces) if isinstance(each.now, kind))


def test_scenery_buttons_keep_their_places_and_what_is_owed_is_in_hand():
    bare = stage(Laying, "quarrel", *REBELS_WIN, *REBELS_WIN)
    offered = tools(bare.do(Lay((SceneryPiece("road", at(24)),))))
    assert list(offered) == list(tools(bare))
    assert offered["road"].refusal
    assert [tool.id for tool in offered.values() if tool.suggested] == ["wood"]


def test_a_type_that_is_all_deployed_is_greyed_in_its_place():
    before = stage(Deploying, "sete", *REBELS_WIN)
    after = before.do(Deploy(((before.state.waiting(before.now.seat)[0].id, at(24, 40)),)))
    old, new = (tools(each)["deploy"].dial.settings for each in (before, after))
    assert [setting.id for setting in new] == [setting.id for setting in old]
    assert [setting.label for setting in new if setting.why_not] == ["Captain"]


def test_the_muster_explains_traits_and_foretells_the_free_men():
    rebels = shipped("burning").start({}, Dice(0))
    first, second = (CAMISARDS.orders(Game(rebels).but(steps=rebels.steps[n:]).state) for n in (0, 1))
    assert first.lines[3].remarks == "Musket (20 paces). Hillfolk: not slowed by woods or scree."
    assert ["4 to 6 more men" in each.limits[-1] for each in (first, second)] == [False, True]


def test_the_jail_is_asked_for_at_the_marked_centre_alone():
    bare = stage(Laying, "escape", *REBELS_WIN)
    assert tools(bare)["house"].prompt == "Click to place a house within 1 pace of the centre (1 more)."
    assert [sign.words for sign in CAMISARDS.signs(bare.state)] == ["The centre"]


def test_the_prompt_names_the_piece_that_is_owed():
    none = laying(Allowance(("wood",), least=2, most=3))
    one = none.do(lay("wood", 12))
    prompts = [CAMISARDS.orders(now.state).prompt for now in (none, one)]
    assert prompts == ["The table needs a wood.", "The table needs another wood."]


def test_the_cheapest_man_is_offered_as_the_captive():
    picking = stages("escape", *REBELS_WIN, scenery=JAIL)[1]
    (tool,) = CAMISARDS.orders(picking.state).general
    men = picking.state.waiting(picking.now.seat)
    assert tool.dial.usual == min(men, key=lambda each: each.points).profile
    assert "unarmed" in tool.prompt
