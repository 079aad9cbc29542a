"""The goals, signs and names that the table shows."""

from game.rules.match import Match
from game.rulesets.jungle import JUNGLE
from game.rulesets.jungle.rules.state import AMBUSH, TRAIN
from game.storage import catalogue
from tests.rulesets.jungle.builders import WIDTH, ambush, cart, game, man, mule, train


def test_each_side_reads_its_own_goal():
    state = game(loads=[cart(10), cart(20), mule(30, side=AMBUSH)]).state
    assert JUNGLE.goal_line(state, TRAIN).startswith("Get loads worth 3 off")
    assert JUNGLE.goal_line(state, TRAIN).endswith("captured 1; at 3 they win.")
    assert "3 captured to win (1 now)" in JUNGLE.goal_line(state, AMBUSH)


def test_a_sign_stands_where_the_loads_leave():
    sign = JUNGLE.signs(game().state)[0]
    assert WIDTH - 2 < sign.by.at[0] / 2.54 < WIDTH


def test_a_sign_stands_by_the_trains_load_that_is_nearest_the_far_end():
    state = game(loads=(cart(20), mule(40), cart(60, side=AMBUSH), mule(80, delivered=True))).state
    assert [sign.by for sign in JUNGLE.signs(state)[1:]] == [state.loads[1].base]


def test_a_sign_stands_by_the_nearest_load_that_the_drawn_unit_could_seize():
    loads = mule(44), mule(52), mule(66)
    state = game(ambush(man(60)), train(man(67.5)), loads=loads).state
    assert [sign.words for sign in JUNGLE.signs(state)[1:]] == ["The first load", "Mule 2: no guard"]


def test_a_unit_that_is_not_drawn_says_how_many_cards_it_has_left():
    played = game(train(man(20), rating=1), ambush(man(60), rating=2))
    assert JUNGLE.sheet(played.state, 1).idle == "2 cards left"
    assert JUNGLE.sheet(played.end(otherwise=1).state, 0).idle == "no card left"


def test_a_banner_counts_the_hurt():
    state = game(train(man(20, wounds=1), man(22), man(24, wounds=1)), ambush(man(60))).state
    assert [dict(banner.remarks).get("wound") for banner in JUNGLE.banners(state)] == ["2 hurt", None]


def test_carts_and_mules_are_each_numbered_from_one():
    names = {load.name for load in Match(catalogue.load("jungle-patrol"), {}, 1).state.loads}
    assert {"Cart 1", "Mule 1"} <= names
