"""What the Camisards war offers, says and shows."""

import re
from dataclasses import replace

import pytest

from game.errors import Refusal
from game.presentation import log
from game.presentation.log import reason_of
from game.presentation.orders import Pointer
from game.rules.dice import Dice
from game.rules.match import Match
from game.rulesets.bots import let_bot_play
from game.rulesets.camisards import CAMISARDS
from game.rulesets.camisards.rules.arson import Burn, Kindled
from game.rulesets.camisards.rules.clause_kinds import Arson, Evacuation, Kills, Rout
from game.rulesets.camisards.rules.escorting import Haul
from game.rulesets.camisards.rules.movement import Move
from game.rulesets.camisards.rules.set_up.deployment import Deploy, Deploying
from game.rulesets.camisards.rules.set_up.scenery import Lay, Laying, Scenery
from game.rulesets.camisards.rules.shooting import Fire
from game.rulesets.camisards.rules.state import Civilian, Convoy
from game.storage import catalogue
from tests.camisards_builders import (
    CAMISARD,
    CATHOLIC,
    CATHOLICS_WIN,
    FAIL,
    PASS,
    REBELS_WIN,
    THEM,
    US,
    Game,
    at,
    belt,
    foe,
    game,
    house,
    man,
    shipped,
    stages,
)

NAMES = "ambush", "burning", "chayla", "christmas", "escape", "quarrel", "sete", "worship"


def notes(game):
    return [note for event in game.events if (note := log.note(event, game.state))]


def tools(game, *chosen):
    orders = CAMISARDS.orders(game.state)
    return {tool.id: tool for tool in (orders.tools(chosen) if chosen else orders.general)}


def at_a_house(*more):
    return game(man(19.3, 21), *more, on=[house()], rules=[Arson(US), Kills()]).end()


def test_a_man_with_no_shot_is_told_to_burn():
    offered = tools(at_a_house(), 0)
    assert offered["burn"].suggested
    assert "No shot" in offered["volley"].prompt
    for tool in offered.values():
        plan = tool.plan(Pointer(at(24, 24)))
        assert (plan.commands, plan.warning) == ((Burn(0, 0),), "")
    assert not tools(at_a_house(foe(12, 21)), 0)["burn"].suggested


def test_burning_his_own_men_is_warned_of_logged_as_a_loss_and_counted():
    before = at_a_house(man(24, 24), man(26, 24))
    plan = tools(before, 0)["burn"].plan(Pointer(at(22, 22)))
    assert plan.warning == "2 of your own men are inside, and will be lost."
    assert at(26, 24) in plan.blast
    after = before.do(Burn(0), 6)
    note = log.note(after.told(Kindled)[0], after.state)
    assert (note.result, note.dice[0].tone) == ("2 of his own lost", "bad")
    assert CAMISARDS.reckoning(after.state, US) == "1 VP: 1 house. 2 men were trapped by fire."


def test_a_man_who_can_lead_is_picked_first_and_alone():
    village = game(man(9), man(10.1), man(11.2), rules=[Evacuation(US)], civilians=(Civilian(at(12.2)),))
    orders = CAMISARDS.orders(village.state)
    assert orders.figures[0] == 2
    assert [group.figures for group in orders.groups[:2]] == [(2,), (0, 1)]
    assert tools(village, 2)["lead"].suggested
    assert not tools(village, 0)["lead"].suggested
    assert list(tools(village, 2)) == list(tools(village, 0, 1))


def test_close_combat_gives_margins_and_says_who_suffered():
    charge = game(man(10, rank="leader"), man(10, 40), foe(14), foe(14, 40)).charge(2).charge(3, who=1)
    (note,) = (note for note in notes(charge.end(*FAIL, *PASS, *PASS, *FAIL)) if note.parts)
    assert [part.score for part in note.parts] == ["lost by 9", "won by 11"]
    assert note.parts[0].detail == "Fights Man 2: rolls 2+1 against 12"
    assert "Us suffer 1 killed. Them suffer 1 killed. The Man 0 of Us is killed." in note.detail
    (note,) = (note for note in notes(charge.end(*FAIL, *PASS, *FAIL, *PASS)) if note.parts)
    assert note.result == "Us: 2 killed"


def test_a_lone_fight_says_whose_dice_are_whose():
    fought = game(man(10), foe(14)).charge(1).end(*FAIL, *PASS)
    (note,) = (note for note in notes(fought) if note.dice)
    assert note.detail == "Fight hand to hand. Man 0 fights Man 1: rolls 2+1 against 12. Us suffer 1 killed."


def test_the_charge_card_counts_the_enemys_fight_against_him():
    card = tools(game(man(10), foe(14, fight=2)), 0)["move"].plan(Pointer(at(14), 1)).card
    assert ("The enemy's Fight", "-2") in card.lines


def test_a_volley_keeps_nerve_tests_apart_from_its_shots():
    fired = game(man(10), man(10, 26), foe(15)).end().do(Fire(((0, 2), (1, 2))), 1, 1, 3, 4, *FAIL)
    (note,) = notes(fired)
    assert [part.aside for part in note.parts] == [False, False, True]
    assert (note.detail, note.result) == ("Fire 2 shots. 1 Nerve test, failed.", "1 demoralised")


def test_a_chip_is_the_total_with_its_modifiers():
    far = game(man(10), man(10, 26), foe(25), foe(25, 26)).end()
    (note,) = notes(far.do(Fire(((0, 2), (1, 3))), 4, 5, *PASS, 5, 5))
    shot, nerve, kill = note.parts
    assert [(part.score, part.result) for part in (shot, kill)] == [("8", "Close call"), ("9", "Wound")]
    assert int(nerve.score) == sum(PASS) + far.state.figures[2].nerve


def test_a_group_is_warned_of_whoever_could_fire_at_any_of_them():
    def danger(**how):
        start = game(man(5, 4), man(5, 44), *(foe(20, y, "musket", **how) for y in (4, 44)), alone=True)
        plan = tools(start, 0, 1)["move"].plan(Pointer(at(8, 24)))
        lines = [line for line in plan.sightlines() if line]
        assert {line.of for line in lines} == {march.ghost.at for march in plan.marches}
        return [(line.figure, line.exposed) for line in lines]

    assert danger() == [(2, True), (3, True)]
    assert danger(loaded=False) == [(2, False), (3, False)]


def test_a_charge_says_how_many_reach_and_that_its_card_is_one_fight():
    start = game(man(10), man(10, 27), man(1, 40), foe(14), foe(14, 27))
    plan = tools(start.charge(4, who=1), 0, 2)["move"].plan(Pointer(at(14), 3))
    assert plan.verb == "charge with 1 of the 2"
    assert plan.card.lines[0].reason == "1 man against 1 (1 of 2 fights)"


def test_a_shot_says_when_it_passes_through_a_house():
    def verb(target):
        start = game(man(19, 25), foe(*target), on=[house()]).end()
        return tools(start, 0)["volley"].plan(Pointer(at(*target), 1)).verb

    assert verb((26, 18)) == "fire through a house's doors or windows"
    assert verb((22, 22)) == "fire"


def test_a_first_batch_says_that_more_follow():
    steps = (each for each in stages("chayla") if isinstance(each.now, Deploying))
    tool = tools(next(each for each in steps if each.now.seat == CAMISARD))["deploy"]
    assert tool.prompt.endswith("(6 now, and 6 later).")
    assert tool.dial.settings[0].label == "Any 6"


def test_a_faint_hope_is_not_shown_as_none():
    far = game(man(10), man(10, 26), foe(25), on=[belt("wood", 24, 27)]).end()
    assert tools(far, 0, 1)["volley"].tags() == {2: "<0.1 wounds"}


def test_loading_is_promised_only_to_men_who_will_load():
    def prompt(*more):
        return CAMISARDS.orders(game(man(10), foe(15), *more).fire(1, *FAIL).state).prompt

    assert "load" not in prompt()
    assert prompt(man(10, 30, loaded=False)).endswith("1 man will then load.")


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


@pytest.mark.parametrize(("x", "words"), [(45, "Goes 2.0 paces"), (46.8, "Leaves the table")])
def test_the_convoys_move_is_logged(x, words):
    hauled = game(man(41), convoy=Convoy(US, at(43))).do(Haul((at(43), at(x))))
    assert notes(hauled)[0][:3] == (US, "The convoy", words)


def test_the_roster_says_how_many_losses_bring_on_the_rout_test():
    state = game(*(man(x) for x in (4, 6, 8, 10)), foe(40), alone=True).state
    assert CAMISARDS.standing(state, US) == ("Rout test after", "2 more losses")
    assert CAMISARDS.standing(state, THEM) == ("Rout test after", "1 more loss")


def test_moves_are_counted_in_men():
    start = game(man(10), man(10, 26), man(10, 28))
    routes = (start.to(x, who=who).routes[0] for who, x in enumerate((12, 19, 19)))
    assert notes(start.do(Move(tuple(routes))))[0][1:3] == ("2 men", "Run, 1 walks")


@pytest.mark.parametrize("name", NAMES)
def test_each_side_has_a_short_goal_from_the_muster_on(name):
    scenario = catalogue.load(f"camisards-{name}")
    for settings in {}, dict.fromkeys(scenario.variants, True):
        state = scenario.start(settings, Dice(0))
        for side in (*(side.id for side in state.sides), None):
            goal = CAMISARDS.status(state, side)
            assert re.search(r"\bwins?\b", goal)
            assert len(goal) <= 135, goal


def test_the_sides_goals_differ():
    state = shipped("burning").start({}, Dice(0))
    assert "Lead civilians off, burn houses, kill: 1 VP each." in CAMISARDS.status(state, CATHOLIC)
    assert "Don't let them lead civilians off or burn houses." in CAMISARDS.status(state, CAMISARD)


def test_signs_mark_the_exit_and_what_is_left_to_burn():
    (sign,) = CAMISARDS.signs(game(convoy=Convoy(US, at(10))).state)
    assert (sign.words, sign.by.at) == ("The convoy leaves here", at(47.5))
    assert [sign.words for sign in CAMISARDS.signs(at_a_house().state)] == ["1 VP if burnt"]
    assert not CAMISARDS.signs(at_a_house().do(Burn(0), 6).state)


def test_a_rout_gives_its_roll_and_each_sides_score():
    start = game(man(10), foe(15), foe(40), rules=[Kills(), Rout(5)], alone=True)
    end = start.fire(1, *PASS).end(*FAIL)
    assert reason_of(end.state) == (
        "Them are routed, on a roll of 2 that needed 7. Us have 6 VP, and Them 0."
    )
    assert CAMISARDS.reckoning(end.state, US) == "6 VP: 1 kill, 1 rout."
    assert CAMISARDS.reckoning(end.state, THEM) == "0 VP."


def stage(kind, name, *faces):
    return next(each for each in stages(name, *faces) if isinstance(each.now, kind))


def test_scenery_buttons_keep_their_places_and_what_is_owed_is_in_hand():
    bare = stage(Laying, "quarrel", *REBELS_WIN, *REBELS_WIN)
    offered = tools(bare.do(Lay((Scenery("road", at(24)),))))
    assert list(offered) == list(tools(bare))
    assert offered["road"].refusal
    assert [tool.id for tool in offered.values() if tool.suggested] == ["wood"]


def test_a_type_that_is_all_deployed_is_greyed_in_its_place():
    before = stage(Deploying, "sete", *REBELS_WIN)
    after = before.do(Deploy(((before.state.waiting(before.now.seat)[0].id, at(24, 40)),)))
    old, new = (tools(each)["deploy"].dial.settings for each in (before, after))
    assert [setting.id for setting in new] == [setting.id for setting in old]
    assert [setting.label for setting in new if setting.why_not] == ["Captain"]


def test_the_set_up_explains_its_dice_and_the_free_men():
    laying = stage(Laying, "burning", 2, *CATHOLICS_WIN).state
    civilians, free = notes(Game(laying).but(steps=laying.steps[1:]).do(None, 2))
    assert (civilians.title, civilians.detail) == ("4 civilians", "Half a D6, rounded up, is 1; add 3")
    assert free.title == "4 more men for the royal army"
    rolling = Game(laying).but(steps=(*laying.steps[4:6], laying.steps[0]))
    assert notes(rolling.do(None, *CATHOLICS_WIN))[0].detail == "They go first"


def test_the_muster_explains_traits_and_foretells_the_free_men():
    rebels = shipped("burning").start({}, Dice(0))
    first, second = (CAMISARDS.orders(Game(rebels).but(steps=rebels.steps[n:]).state) for n in (0, 1))
    assert first.lines[3].remarks == "Musket (20 paces). Hillfolk: not slowed by woods or scree."
    assert ["4 to 6 more men" in each.limits[-1] for each in (first, second)] == [False, True]


def test_a_volley_says_who_held_back():
    fired = game(man(10), man(10, 26), foe(15)).end().do(Fire(((0, 2), (1, 2))), *PASS)
    assert "(1 held back: the target had fallen or fled)" in notes(fired)[0].detail


def test_a_routed_side_that_wins_is_told_why():
    start = game(man(10), foe(15), foe(40), rules=[Kills()], alone=True).fire(1, *PASS)
    dead = [man(0, 0, status="down")] * 2
    lost = start.but(figures=(*start.state.figures, *dead)).end(*FAIL)
    assert reason_of(lost.state).endswith("but they win on points, 2 VP to 1.")


def test_the_jail_is_asked_for_at_the_marked_centre_alone():
    bare = stage(Laying, "escape", *REBELS_WIN)
    assert tools(bare)["house"].prompt == "Click to place a house within 1 pace of the centre (1 more)."
    assert [sign.words for sign in CAMISARDS.signs(bare.state)] == ["The centre"]


def test_the_goal_says_when_the_captive_is_dead():
    match = Match(shipped("escape"), {}, 1)
    while not match.state.round:
        let_bot_play(match, "scripted")
    state, ward = match.state, match.state.ward(CAMISARD)
    dead = replace(state, figures=tuple(replace(m, status="down") if m is ward else m for m in state.figures))
    assert "get the captive off" in CAMISARDS.status(state, CAMISARD)
    assert CAMISARDS.status(dead, CAMISARD) == "The captive is dead. To win, rout the enemy."
    assert "captive on the table" not in CAMISARDS.status(dead, CATHOLIC)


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
