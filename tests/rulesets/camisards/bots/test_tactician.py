"""The tactician takes cover, picks his shots and his fights, and still plays the objective."""

from random import Random

import pytest

from game.rules.match import Match
from game.rules.objectives.kinds import Escape
from game.rulesets.bot import Memory
from game.rulesets.bots import let_bot_play
from game.rulesets.camisards.bots import BOTS
from game.rulesets.camisards.rules.shooting import Fire
from game.rulesets.camisards.rules.terrain import cover_of, sight
from game.rulesets.camisards.rules.turn import EndPhase
from game.rulesets.camisards.rules.victory import Routed
from tests.rulesets.camisards.builders import HERO, US, WARD, belt, foe, game, house, low_wall, man, shipped


def order(now):
    return BOTS["tactician"].order(now.state, Random(1), Memory())


def moved(now):
    return now.do(order(now), otherwise=1)


def charges(now):
    return {route.figure: route.charges for route in order(now).routes if route.charges is not None}


def muskets(x):
    return [foe(x, y, "musket", aim=1) for y in (21, 23, 25, 27)]


def test_under_fire_he_steps_into_the_wood():
    now = moved(game(man(14), *muskets(29), on=[belt("wood", 10, 13)]))
    assert now.state.table.map.kind_at(now[0].at) == "wood"


def test_under_fire_he_lines_the_wall():
    now = moved(game(man(12, aim=1), *muskets(24), on=[low_wall(16)]))
    assert cover_of(now.state.table.layout, now[0], sight(now.state, now[2], now[0])) == "dense"


def test_in_cover_he_stands_to_load():
    assert 0 in order(game(man(12, loaded=False), *muskets(26), on=[belt("wood", 10, 13)])).standing


def test_he_fires_at_the_man_in_the_open_and_not_at_the_nearer_one_in_the_wood():
    now = game(man(10), foe(15), foe(19), on=[belt("wood", 14, 16)]).end()
    assert order(now) == Fire(((0, 2),))


def test_he_fires_at_the_enemy_whom_he_can_see():
    now = game(man(24, 16), foe(24, 30), foe(39, 16), on=[house()]).end()
    assert order(now) == Fire(((0, 2),))


def test_he_finishes_a_wounded_hero_first():
    now = game(man(10), foe(16, 22, **HERO), foe(18, 26, wounds=1, **HERO)).end()
    assert order(now) == Fire(((0, 2),))


def test_he_keeps_his_powder_for_a_better_shot():
    assert order(game(man(10), foe(28), on=[belt("wood", 27, 30)]).end()) == EndPhase()


def test_he_charges_the_weaker_of_two():
    assert charges(game(man(10, gun=None, fight=1), foe(15, 20, fight=3), foe(16, 29))) == {0: 2}


def test_alone_he_does_not_charge_a_champion():
    assert not charges(game(man(10), foe(16, fight=4, **HERO)))


def test_friends_gang_up():
    pikes = [man(10, y, None, fight=1) for y in (22, 24, 26)]
    assert charges(game(*pikes, foe(16, fight=1))) == {0: 3, 1: 3, 2: 3}


def test_he_leaves_his_cover_once_his_patience_is_gone():
    now = game(man(12, gun=None, fight=1), *muskets(32), on=[belt("wood", 10, 13)])
    assert moved(now).x(0) <= 13
    assert moved(now.but(round=8)).x(0) > 18


def test_the_ward_still_runs_for_the_edge():
    assert moved(game(man(4, **WARD), foe(30), rules=[Escape(US)]))[0].status == "gone"


def test_a_large_force_is_moved_in_several_orders():
    first = order(game(*(man(5, y) for y in range(4, 44, 2)), foe(40)))
    assert 0 < len(first.routes) + len(first.standing) < 20


def played(name, bot, until=lambda state: state.outcome, **settings):
    match = Match(shipped(name), settings, 1)
    while not until(match.state):
        let_bot_play(match, bot)
    return match.state


def test_he_takes_the_same_force_as_the_script_and_much_of_it_starts_in_cover():
    his, plain = (played("quarrel", bot, lambda state: state.round) for bot in ("tactician", "scripted"))
    assert [man.profile for man in his.figures] == [man.profile for man in plain.figures]
    in_cover = [man for man in his.standing if his.table.map.kind_at(man.at) in ("wood", "scree")]
    assert len(in_cover) > len(his.standing) / 3


@pytest.mark.parametrize("night", [False, True])
def test_two_tacticians_fight_it_out(night):
    assert isinstance(played("quarrel", "tactician", night=night, points=200).outcome, Routed)
