"""What the screen is given to say is true of the game as it stands."""

from dataclasses import replace

import pytest

from game.errors import Refusal
from game.presentation import log
from game.presentation.log import reason_of
from game.presentation.orders import Pointer
from game.rulesets.gold import GOLD
from game.rulesets.gold.rules.brawl import Brawl
from game.rulesets.gold.rules.dynamite import Throw
from game.rulesets.gold.rules.fire_table import Mode
from game.rulesets.gold.rules.horses import Mount
from game.rulesets.gold.rules.shooting import Shoot, Unjam
from game.rulesets.gold.rules.state import Horse, Turn
from game.rulesets.gold.rules.victory import Concede
from tests.builders import bandolero, fallen, game, hero, sidekick, siege

SINGLE, AIMED = Shoot(0, 0, Mode.SINGLE, (1,)), Shoot(0, 0, Mode.AIMED, (1,))
RED, BLUE, GREEN = hero("red", (50, 50), "revolver"), hero("blue", (80, 50)), hero("green", (80, 90))
MATE = sidekick("red", (20, 20))


def tools(g, figure=0):
    return {tool.id: tool for tool in GOLD.orders(g.state).tools((figure,))}


def refusal(g, *pointer):
    with pytest.raises(Refusal) as raised:
        tools(g)["move"].plan(Pointer(*pointer))
    return raised.value.reason


def note(g):
    return log.note(g.events[0], g.state)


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


def test_the_log_tells_a_fall_from_a_wound():
    near = bandolero((55, 50))
    assert note(game(RED, BLUE).do(SINGLE, 8)).result == "1 wound"
    assert note(game(RED, near, BLUE).do(SINGLE, 4)).result == "Target down"
    assert note(game(RED, near, BLUE).do(Brawl(0, 1), 4, 1)).result == "Target down"
    both = note(game(RED, near, BLUE).do(Shoot(0, 0, Mode.DOUBLE, (1, 2)), 6, 10))
    assert both.result == "1 down, 1 wound"
    assert both.detail.endswith("; Bandolero 1 falls")

    g = game(hero("red", (50, 50), dynamite=1), *(bandolero((75, y)) for y in (46, 50, 54)), GREEN)
    blast = note(g.do(Throw(0, (72, 50)), 1, 6, 1, 6))
    assert blast.result == "2 down"
    assert blast.detail.endswith(
        "catches 3; 4+ wounds: Bandolero 1 rolls 6 and falls, "
        "Bandolero 2 rolls 1, Bandolero 3 rolls 6 and falls"
    )
    g = game(hero("red", (50, 50), dynamite=1), bandolero((75, 46)), BLUE)
    assert note(g.do(Throw(0, (72, 50)), 1, 1, 6)).detail.endswith("1 rolls 1, Hero 2 rolls 6 and is wounded")


def test_the_log_gives_the_number_needed_and_the_dice_of_a_stray():
    assert note(game(RED, BLUE).do(SINGLE, 5)).detail.endswith("; needs 6+")
    assert note(game(RED, BLUE).do(AIMED, 5)).detail.endswith("; needs 5+")
    g = game(hero("red", (50, 50), "revolver", "revolver"), BLUE)
    assert note(g.do(Shoot(0, 0, Mode.TWO_GUNS, (1, 1)), 2, 2)).detail.endswith("; needs 6+ and 8+")
    g = game(hero("red", (50, 50), dynamite=1), GREEN).do(Throw(0, (72, 50)), 2, 360, 2, 5, 3)
    assert note(g).detail == "Dynamite strays 10 cm (2+5+3) and catches nobody"


def test_the_log_keeps_the_target_s_fate_apart_from_the_shooter_s():
    g = game(hero("red", (50, 50), "shotgun"), bandolero((58, 50), mounted=True), BLUE)
    both = note(g.do(SINGLE, 4, 1))
    assert both.result == "Target down; shooter jams"
    assert both.detail.endswith("; a horse is hit")
    assert note(game(RED, BLUE).do(SINGLE, 1)).result == "Miss; shooter jams"


def test_a_click_on_a_loose_horse_mounts_it():
    g = game(RED, BLUE)
    g.state = replace(g.state, horses=(Horse((50, 65), 0), Horse((50, 85), 0)))
    assert tools(g)["move"].plan(Pointer((50, 66))).commands[-1] == Mount(0, 0)
    assert refusal(g, (50, 85)).startswith("A loose horse, too far")


def test_the_band_is_counted_up_to_those_who_can_act():
    g = game(RED, BLUE, bandolero((20, 90)), bandolero((30, 90))).end_turn(3, 2)
    assert note(g).result == "Up to 5; only 2 left"
    assert "(1 of 2)" in GOLD.orders(g.state).prompt


def el_jefe(status):
    return bandolero((150, 150), role="jefe", status=status)


@pytest.mark.parametrize(
    ("status", "down", "goal"),
    [
        ("waiting", 0, "Take down 3 more of the band to bring out its leader, El Jefe."),
        ("waiting", 3, "El Jefe rides in at the end of this round."),
        ("standing", 1, "Take down 1 more of the band, then El Jefe,"),
        ("standing", 2, "Take down El Jefe,"),
        ("standing", 3, "Take down El Jefe,"),
        ("down", 0, "El Jefe is down. Take down 2 more"),
    ],
)
def test_the_goal_and_the_sign_follow_el_jefe(status, down, goal):
    band = [(fallen if n < down else bandolero)((20 + 10 * n, 120)) for n in range(5)]
    g = game(RED, BLUE, el_jefe(status), *band)
    assert GOLD.status(g.state, "red").startswith(goal)
    leader = next(man for man in g.state.figures if man.role == "jefe")
    warned = [item.status for item in GOLD.sheet(g.state, leader.id).items if item.name == "Gets up"]
    assert [words.split()[1] for words in warned] == [goal.split()[2]] * ("then El Jefe" in goal)
    assert [sign.by for sign in GOLD.signs(g.state)] == [g[2].base] * (status == "standing")


def test_each_side_has_its_own_goal():
    g = game(RED, MATE, BLUE, el_jefe("standing"))
    assert GOLD.status(g.state, "red").endswith("Take down Blue too.")
    assert GOLD.status(g.state, "band") == "Take down every team to win: 3 left."
    g.do(Concede("band"))
    assert GOLD.status(g.state, "blue") == "The band is gone. Take down Red to win: 2 left."
    assert GOLD.status(g.state, None).endswith("The last team standing wins.")


def test_a_lone_team_is_told_its_time_limit_and_nothing_of_rivals():
    g = game(RED, el_jefe("standing"), band_wins_at_limit=True)
    assert GOLD.status(g.state, "red").endswith("will run. The band wins if it lasts 30 rounds.")
    assert GOLD.status(g.do(Concede("band")).state, "red") == "The band is gone."


def test_the_outcome_says_who_conceded():
    assert reason_of(game(RED, bandolero((90, 90))).do(Concede("red")).state) == "Red conceded."
    assert reason_of(game(RED, BLUE).do(Concede("blue")).state).startswith("Blue conceded. No rival")
    g = game(hero("red", (50, 50), dynamite=1, wounds=3), BLUE, bandolero((150, 150))).do(Concede("blue"))
    assert reason_of(g.do(Throw(0, (54, 50)), 1, 6).state) == "Blue conceded. Every other team has fallen."


@pytest.mark.parametrize(("x", "explained"), [(85, True), (100, False)])
def test_an_aimed_shot_says_why_the_rifle_is_not_used(x, explained):
    g = game(hero("red", (50, 50), "winchester", "revolver"), hero("blue", (x, 50)))
    card = tools(g)["aim"].plan(Pointer((x, 50), 1)).card
    assert ("Too close to aim the Winchester" in [line.reason for line in card.lines]) == explained


def test_the_cart_says_what_it_is_for():
    g = siege(RED, BLUE, cart=(100, 100))
    (cart,) = GOLD.props(g.state)
    assert "You need not move it" in cart.about


def test_a_plain_click_that_fires_once_names_the_way_to_fire_twice():
    def last_line(x):
        g = game(sidekick("red", (50, 50), "revolver"), hero("blue", (x, 50)))
        return tools(g)["move"].plan(Pointer((x, 50), 1)).card.lines[-1]

    assert last_line(80) == ("Or use the Twice button", "34% to wound")
    assert last_line(110).reason == "He cannot move afterwards"


def test_a_gang_that_is_out_is_told_why_it_still_has_a_turn():
    g = game(RED, hero("blue", (80, 50), status="down"), GREEN, bandolero((20, 90)))
    g.state = replace(g.state, order=("red", "blue", "green"), steps=(Turn("blue", 3),))
    assert GOLD.orders(g.state).prompt == "Your gang is out, but you still run the band (1 of 1)."
    assert GOLD.status(g.state, "blue").startswith("Your gang is out and cannot win")


def test_the_opening_is_explained_while_it_lasts():
    state = replace(game(RED, BLUE, bandolero((20, 90))).state, steps=(Turn("band", 7, opening=True),))
    assert GOLD.status(state, "red").endswith("up to 7 of it move and attack before any team has a turn.")


def test_a_lone_team_that_falls_is_named():
    g = game(hero("red", (50, 50), dynamite=1, wounds=3), bandolero((150, 150)))
    assert reason_of(g.do(Throw(0, (54, 50)), 1, 6).state) == "The last of Red has fallen."
