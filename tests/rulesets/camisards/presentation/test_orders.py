"""What a player is offered in a turn, and what its previews promise."""

import pytest

from game.errors import Refusal
from game.presentation import log
from game.presentation.orders import Pointer
from game.rules.objectives.arson import Kindled
from game.rules.objectives.kinds import Evacuation
from game.rules.state import Civilian
from game.rulesets.camisards import CAMISARDS
from game.rulesets.camisards.rules.arson import Burn
from game.rulesets.camisards.rules.movement import Move
from tests.rulesets.camisards.builders import (
    FAIL,
    FOOT,
    US,
    at,
    at_a_house,
    belt,
    foe,
    game,
    house,
    man,
    tools,
)


def test_a_man_with_no_shot_is_told_to_burn():
    offered = tools(at_a_house(), 0)
    assert offered["burn"].suggested
    assert "No shot" in offered["volley"].prompt
    for tool in offered.values():
        plan = tool.plan(Pointer(at(24, 24)))
        assert (plan.commands, plan.warning) == ((Burn(0, 0),), "")
    assert not tools(at_a_house(foe(12, 21), man(24, 24)), 0)["burn"].suggested


def test_burning_his_own_men_is_warned_of_logged_as_a_loss_and_counted():
    before = at_a_house(man(24, 24), man(26, 24))
    plan = tools(before, 0)["burn"].plan(Pointer(at(22, 22)))
    assert plan.warning == "2 of your own men are inside, and will be lost."
    assert at(26, 24) in plan.blast
    after = before.do(Burn(0), 6)
    note = log.note(after.told(Kindled)[0], after.state)
    assert (note.result, note.dice[0].tone) == ("2 of his own lost", "bad")
    assert CAMISARDS.score_text(after.state, US) == "1 VP: 1 house. 2 men were trapped by fire."


def test_a_man_who_can_lead_is_picked_first_and_alone():
    village = game(
        man(9), man(10.1), man(11.2), rules=[Evacuation(US)], civilians=(Civilian(at(12.2), FOOT),)
    )
    orders = CAMISARDS.orders(village.state)
    assert orders.figures[0] == 2
    assert [group.figures for group in orders.groups[:2]] == [(2,), (0, 1)]
    assert tools(village, 2)["lead"].suggested
    assert not tools(village, 0)["lead"].suggested
    assert list(tools(village, 2)) == list(tools(village, 0, 1))


def test_the_charge_card_counts_the_enemys_fight_against_him():
    card = tools(game(man(10), foe(14, fight=2)), 0)["move"].plan(Pointer(at(14), 1)).card
    assert ("The enemy's Fight", "-2") in card.lines


def test_a_group_is_warned_of_whoever_could_fire_at_any_of_them():
    def danger(**how):
        start = game(man(5, 4), man(5, 44), *(foe(20, y, "musket", **how) for y in (4, 44)), alone=True)
        plan = tools(start, 0, 1)["move"].plan(Pointer(at(8, 24)))
        lines = [line for line in plan.sightlines() if line]
        assert {line.of for line in lines} == {march.ghost.at for march in plan.marches}
        return [(line.figure, line.exposed) for line in lines]

    assert danger() == [(2, True), (3, True)]
    assert danger(loaded=False) == [(2, False), (3, False)]


def test_a_charge_says_how_many_reach_and_gives_each_fight_its_odds():
    start = game(man(10), man(10, 27), man(1, 40), foe(14), foe(14, 27))
    plan = tools(start.charge(4, who=1), 0, 2)["move"].plan(Pointer(at(14), 3))
    assert plan.verb == "charge with 1 of the 2"
    assert [line.reason for line in plan.card.lines[:2]] == ["Wounds in all 2 fights", "1 man against 1"]
    assert [fight.text for fight in plan.fights] == ["44% v 24%"] * 2


def test_a_volley_lights_the_house_that_covers_its_target_and_leads_with_what_matters():
    start = game(man(24, 14), man(25.1, 14), foe(24, 21), on=[house()]).end()
    plan = tools(start, 0, 1)["volley"].plan(Pointer(at(24, 21), 2))
    assert plan.pieces == (0,)
    assert [line.reason for line in plan.card.lines[:3]] == [
        "Wounds to expect",
        "2 men fire at 1 enemy",
        "Dense cover",
    ]


@pytest.mark.parametrize("kind", ["brush", "wood"])
def test_a_shot_lights_the_thicket_that_covers_its_target(kind):
    start = game(man(10), foe(18), on=[belt(kind, 16, 20)]).end()
    assert tools(start, 0)["volley"].plan(Pointer(at(18), 1)).pieces == (0,)


def test_a_shot_says_when_it_passes_through_a_house():
    def verb(target):
        start = game(man(19, 25), foe(*target), on=[house()]).end()
        return tools(start, 0)["volley"].plan(Pointer(at(*target), 1)).verb

    assert verb((26, 18)) == "fire through a house's doors or windows"
    assert verb((22, 22)) == "fire"


def test_a_faint_hope_is_not_shown_as_none():
    far = game(man(10), man(10, 26), foe(25), on=[belt("wood", 24, 27)]).end()
    assert tools(far, 0, 1)["volley"].tags() == {2: "<0.1 wounds"}


def test_loading_is_promised_only_to_men_who_will_load():
    def prompt(*more):
        return CAMISARDS.orders(game(man(10), foe(15), *more).fire(1, *FAIL).state).prompt

    assert "load" not in prompt()
    assert prompt(man(10, 30, loaded=False)).endswith("1 man will then reload.")


def test_a_phase_ends_itself_only_when_nobody_is_left_to_act():
    start = game(man(10), man(10, 26), foe(15), foe(40), alone=True)
    one_fired = start.fire(2, *FAIL)
    phases = start, start.end(), one_fired, one_fired.fire(2, *FAIL, who=1), start.do(Move((), (0, 1)))
    assert [CAMISARDS.orders(each.state).ends_itself for each in phases] == [False] * 3 + [True] * 2


def test_ending_the_moves_asks_only_if_someone_would_do_nothing():
    def asks(*men):
        return CAMISARDS.orders(game(*men, foe(25), alone=True).state).asks_twice

    assert not asks(man(15), man(1, loaded=False))
    assert asks(man(15), man(1))


def test_a_man_is_asked_for_his_foe_only_while_he_has_a_choice():
    knot = game(man(10), man(11, 25), foe(11), foe(10, 25)).end()
    assert CAMISARDS.orders(knot.state).figures == (0, 1)
    take_on = tools(knot, 0)["brawl"]
    assert take_on.tags() == {3: "His fight", 2: "Or him"}
    orders = CAMISARDS.orders(knot.do(*take_on.plan(Pointer(at(11), 2)).commands).state)
    assert (orders.prompt, orders.figures) == ("Man 0 takes on Man 2. Click Fight.", ())


def test_a_volley_s_tag_promises_what_its_card_does():
    armed = {"gun": "musket"}
    start = game(
        *(man(10, 20 + 2 * n, **armed) for n in range(6)), foe(16, 20), foe(24, 26), foe(26, 30)
    ).end()
    fire = tools(start, *range(6))["volley"]
    ((mark, tag),) = fire.tags().items()
    card = fire.plan(Pointer(start.state.figures[mark].at, mark)).card
    assert tag == f"{dict(card.lines)['Wounds to expect']} wounds"


def test_a_man_is_not_set_against_a_foe_whom_he_would_not_fight():
    chain = game(foe(9), man(10), foe(11), man(12)).end()
    assert CAMISARDS.orders(chain.state).figures == ()
    with pytest.raises(Refusal, match="Man 1 must fight Man 0"):
        tools(chain, 1)["brawl"].plan(Pointer(at(11), 2))
