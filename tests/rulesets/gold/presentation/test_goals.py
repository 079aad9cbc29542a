"""What each side is told that it must do to win."""

from dataclasses import replace

import pytest

from game.rulesets.gold import GOLD
from game.rulesets.gold.rules.state import Turn
from game.rulesets.gold.rules.victory import Concede
from tests.rulesets.gold.builders import bandolero, fallen, game, hero, sidekick, siege

RED, BLUE, GREEN = hero("red", (50, 50), "revolver"), hero("blue", (80, 50)), hero("green", (80, 90))
MATE = sidekick("red", (20, 20))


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
    assert GOLD.goal_line(g.state, "red").startswith(goal)
    leader = next(man for man in g.state.figures if man.rank == "jefe")
    warned = [item.status for item in GOLD.sheet(g.state, leader.id).items if item.name == "Gets up"]
    assert [words.split()[1] for words in warned] == [goal.split()[2]] * ("then El Jefe" in goal)
    assert [sign.by for sign in GOLD.signs(g.state)] == [g[2].base] * (status == "standing")


def test_each_side_has_its_own_goal():
    g = game(RED, MATE, BLUE, el_jefe("standing"))
    assert GOLD.goal_line(g.state, "red").endswith("Take down Blue too: 1 left.")
    assert GOLD.goal_line(g.state, "band") == "Take down every team to win: 3 left."
    g.do(Concede("band"))
    assert GOLD.goal_line(g.state, "blue") == "The band is gone. Take down Red to win: 2 left."
    assert GOLD.goal_line(g.state, None).endswith("The last team standing wins.")


def test_a_lone_team_is_told_its_time_limit_and_nothing_of_rivals():
    g = game(RED, el_jefe("standing"), band_wins_at_limit=True)
    assert GOLD.goal_line(g.state, "red").endswith("will run. The band wins if it lasts 30 rounds.")
    assert GOLD.goal_line(g.do(Concede("band")).state, "red") == "The band is gone."


def test_the_cart_says_what_it_is_for():
    g = siege(RED, BLUE, cart=(100, 100))
    (cart,) = GOLD.props(g.state)
    assert "You need not move it" in cart.about


def test_a_gang_that_is_out_is_told_why_it_still_has_a_turn():
    g = game(RED, hero("blue", (80, 50), status="down"), GREEN, bandolero((20, 90)))
    g.state = replace(g.state, order=("red", "blue", "green"), steps=(Turn("blue", 3),))
    assert GOLD.orders(g.state).prompt == "Your gang is out, but you still run the band (1 of 1)."
    assert GOLD.goal_line(g.state, "blue").startswith("Your gang is out and cannot win")


def test_the_opening_is_explained_while_it_lasts():
    state = replace(game(RED, BLUE, bandolero((20, 90))).state, steps=(Turn("band", 7, opening=True),))
    assert GOLD.goal_line(state, "red").endswith("up to 7 of it move and attack before any team has a turn.")
