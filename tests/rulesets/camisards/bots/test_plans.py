"""The side's plans, the cheap tricks, and what the bots say that they are doing."""

import math
from dataclasses import replace
from random import Random

import pytest

from game.rules.objectives.arson import houses
from game.rules.objectives.kinds import ConvoyLeaves, Escape, Murder
from game.rulesets.bot import Memory
from game.rulesets.camisards.bots import BOTS
from game.rulesets.camisards.bots.plans.escape_routes import beside
from game.rulesets.camisards.rules.clause_kinds import Sentinels
from game.rulesets.camisards.rules.escorting import Haul
from game.rulesets.camisards.rules.state import Convoy
from game.rulesets.camisards.rules.terrain import guards, opponents, the_house
from game.rulesets.camisards.rules.turn import EndPhase
from tests.rulesets.camisards.builders import (
    CAMISARD,
    HERO,
    PS,
    THEM,
    US,
    WAGON,
    WARD,
    at,
    belt,
    foe,
    game,
    house,
    man,
    stages,
)

BLANK = Memory()


def order(now, bot="scripted", memory=BLANK):
    return BOTS[bot].order(now.state, Random(1), memory)


def moved(now, bot="scripted", memory=BLANK):
    return now.do(order(now, bot, memory), otherwise=1)


def says(now, bot="scripted"):
    return BOTS[bot].intent(now.state, BLANK)


def test_every_door_of_the_abbes_house_is_watched_from_the_start():
    state = stages("chayla")[-1].state
    for door in houses(state.table.layout)[the_house(state.table.layout)].doors:
        assert sum(math.dist(man.at, door.at) < 3 * PS for man in state.men(CAMISARD)) >= 2


def test_a_besieged_ward_stays_in_unless_he_is_a_rushers():
    besiegers = [foe(12, y) for y in range(16, 32, 2)]
    now = game(man(24, **WARD), man(23, 22), *besiegers, on=[house()], rules=[Escape(US)])
    assert (says(now), moved(now).x(0)) == ("Us stand guard over Man 0", 24)
    assert says(now, "rusher") == "Us bring Man 0 out by the west door"
    assert moved(now, "rusher").x(0) < 20


def test_a_ward_takes_the_unguarded_way_and_his_guard_keeps_up():
    now = moved(
        game(man(20, **WARD), man(20, 26), *(foe(10, y) for y in range(16, 34, 2)), rules=[Escape(US)])
    )
    assert now.x(0) >= 20
    assert guards(now.state, now[0].base, US)


def test_hunters_engage_the_guard_and_then_charge_the_ward():
    pikes = [man(14, y, "scythe", fight=1) for y in (22, 24)]
    now = game(*pikes, foe(20, **WARD), foe(20, 26), rules=[Escape(THEM), Murder(US)])
    assert [route.charges for route in order(now).routes[:2]] == [3, 2]


def test_men_get_between_the_enemys_ward_and_his_edge():
    now = moved(game(man(3, 33), foe(12, facing=180, **WARD), rules=[Escape(THEM)], turns=3))
    assert now.x(0) < 10
    assert now[0].at[1] < 28 * PS


def test_the_escort_engages_whoever_halts_the_convoy_and_then_moves_it():
    convoy = Convoy(US, at(10), WAGON)
    now = moved(
        game(
            man(10, 27),
            man(6, 28),
            foe(7, 22),
            man(5, 21),
            man(12, 21),
            rules=[ConvoyLeaves(US)],
            convoy=convoy,
        )
    )
    assert opponents(now.state, now[2])
    assert isinstance(order(now), Haul)


def test_by_night_a_sentinel_is_set_on_by_several():
    men = [man(4, y) for y in (20, 22, 24, 26)]
    now = game(*men, foe(12, sentinel=True), foe(26), rules=[Sentinels(THEM)], night=True)
    assert says(now) == "Us creep up on the sentinels"
    after = moved(now)
    assert len(opponents(after.state, after[4])) == 3


def test_once_the_enemy_has_raised_the_alarm_even_marksmen_charge():
    now = game(man(10), foe(16), rules=[Sentinels(THEM)]).but(round=2, alarm=1)
    assert (says(now), order(now).routes[0].charges) == ("Us fall on the enemy", 1)
    assert not any(route.charges for route in order(now.but(round=3)).routes)


def test_nobody_deploys_in_the_river():
    state = stages("chayla")[-1].state
    assert "river" not in {state.table.map.kind_at(man.at) for man in state.standing}


def test_a_post_beside_a_way_is_out_of_doors():
    layout, way = game(man(5), on=[house()]).state.table.layout, (at(10, 17), at(40, 17))
    assert {beside(layout, way, 14, 4), beside(layout, way, 14, -4)} == {at(24, 13), at(24, 19)}


def test_men_who_set_off_in_file_fan_out():
    now = moved(game(*(man(x, gun="scythe") for x in (4, 5.2, 6.4, 7.6)), foe(44), alone=True))
    across = [each.at[1] for each in now.state.men(US)]
    assert max(across) - min(across) > PS
    assert min(now.x(each) for each in range(4)) > 13


def test_a_leader_and_his_pikes_do_not_run_ahead_of_the_muskets():
    muskets = [man(10, y, aim=1) for y in (20, 22, 24)]
    now = moved(game(man(7, 26, "sword", **HERO), man(7, 18, "scythe"), *muskets, foe(28), alone=True))
    assert 7 < now.x(0) < 11
    assert 7 < now.x(1) < 11


def test_a_side_says_that_it_opens_fire_only_if_it_has_shots():
    assert says(game(man(10), foe(18), alone=True)) == "Us open fire"
    assert says(game(man(10, loaded=False), foe(18), alone=True)) == "Us move up on the enemy"


def test_a_man_goes_round_a_burning_house():
    through = replace(house(), doors=(*house().doors, replace(house().doors[0], at=at(28))))
    start = game(man(18.6), foe(46), on=[through], alone=True)
    now = start.but(table=replace(start.state.table, burning=(0,)))
    assert moved(moved(now).next_turn()).x(0) > 22


def test_the_camper_takes_cover_and_stays_there():
    now = moved(game(man(10), foe(40), on=[belt("wood", 4, 7)], alone=True), "camper")
    assert now.state.table.map.kind_at(now[0].at) == "wood"
    assert not order(now.next_turn(), "camper").routes


def test_the_hider_backs_away_and_holds_his_fire():
    now = game(man(20), foe(26), alone=True)
    assert moved(now, "hider").apart(0, 1) > 12
    assert order(now.end(), "hider") == EndPhase()


@pytest.mark.parametrize("name", ["quarrel", "escape", "chayla", "worship", "burning"])
def test_every_bot_that_plays_to_win_says_in_a_few_words_what_it_is_doing(name):
    faces = {"quarrel": (6, 1, 6, 1), "escape": (6, 1), "burning": (1, 6, 1)}.get(name, ())
    now = stages(name, *faces)[-1]
    for words in (says(now, bot) for bot in BOTS if bot != "random"):
        assert words.startswith(now.state.side(now.now.seat).name)
        assert len(words.split()) <= 12
        assert not words.endswith(".")
