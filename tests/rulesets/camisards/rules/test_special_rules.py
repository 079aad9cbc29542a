"""The alarm, the convoy, civilians and fire."""

from dataclasses import replace

import pytest

from game.rules.objectives.kinds import Arson, Evacuation, Kills
from game.rules.state import Civilian
from game.rulesets.camisards.rules.arson import Burn
from game.rulesets.camisards.rules.clause_kinds import Sentinels
from game.rulesets.camisards.rules.escorting import Haul, Lead
from game.rulesets.camisards.rules.rout import losses_to_bear
from game.rulesets.camisards.rules.shooting import Fire
from game.rulesets.camisards.rules.state import Convoy, Shooting
from tests import builders
from tests.rulesets.camisards.builders import (
    FOOT,
    THEM,
    US,
    WAGON,
    WARD,
    at,
    belt,
    foe,
    game,
    house,
    low_wall,
    man,
)

SCREEN = builders.wall(at(30, 0), at(30, 48))


def watch(*men, on=(), exposed=False):
    """We have the sentinels. Nobody sees beyond 30 ps from the west edge."""
    start = game(*men, on=[SCREEN, *on], rules=[Sentinels(US)], alone=True)
    return start.but(terms=replace(start.state.terms, alarm_if_exposed=exposed))


def test_only_sentinels_move_until_the_alarm():
    start = watch(man(5, sentinel=True), man(5, 30), foe(40))
    assert start.move(6).x(0) == 6
    assert "Only sentinels" in start.refusal(start.to(6, who=1))
    assert start.but(alarm=1).move(6, who=1).x(1) == 6
    assert start.their_go().move(41, who=2).x(2) == 41


@pytest.mark.parametrize(("seen", "alarm"), [(2, None), (3, 1)])
def test_the_alarm_is_raised_on_seeing_more_than_half_as_his_go_ends(seen, alarm):
    start = watch(man(5, sentinel=True), *(foe(28 if n < seen else 32, 20 + 2 * n) for n in range(4)))
    assert (start.state.alarm, start.their_go().state.alarm) == (None, alarm)


def test_one_man_must_see_them_all():
    apart = [builders.wall(at(0), at(30))]
    start = watch(man(5, 10, sentinel=True), man(5, 38), foe(28, 10), foe(28, 38), on=apart)
    assert start.their_go().state.alarm is None


@pytest.mark.parametrize(("ground", "alarm"), [([], 1), ([belt("brush", 21)], None), ([house()], None)])
def test_by_the_option_any_one_without_cover_raises_it(ground, alarm):
    start = watch(man(5, sentinel=True), foe(23), foe(40), foe(42), on=ground, exposed=True)
    assert start.their_go().state.alarm == alarm


@pytest.mark.parametrize("exposed", [False, True])
def test_the_sight_of_a_ward_alarms_nobody(exposed):
    start = watch(
        man(5, sentinel=True), foe(23, **WARD), foe(40, **WARD), foe(26, **WARD), foe(42), exposed=exposed
    )
    assert start.their_go().state.alarm is None


def test_a_shot_by_either_side_raises_it():
    start = watch(man(5, sentinel=True), foe(12, gun="musket"), foe(40), foe(42))
    assert start.fire(1, 1, 1).state.alarm == 1
    assert start.their_go().fire(0, 1, 1, who=1).state.alarm == 1


def test_a_sentinel_who_survives_a_fight_raises_it_and_one_who_dies_does_not():
    more = (man(x, 40, None, sentinel=True) for x in (3, 5, 7))
    charged = watch(man(5, gun=None), foe(12), foe(40), foe(42), *more).their_go().charge(0, who=1)
    assert charged.end(3, 3, 3, 4).state.alarm == 1
    assert charged.end(6, 6, 1, 1).state.alarm is None


def convoy(*men, x=10, **more):
    """Its base is 2.4 ps across, so a man 3.7 ps from its middle is 2 ps from it."""
    return game(*men, convoy=Convoy(US, at(x), WAGON), **more)


def haul(x, start=10):
    return Haul((at(start), at(x)))


def test_the_convoy_moves_six_paces_once_in_a_go():
    start = convoy(man(10, 27.7))
    after = start.do(haul(12))
    assert start.do(haul(16)).state.convoy.at == at(16)
    assert "Too far" in start.refusal(haul(16.1))
    assert "has moved" in after.refusal(haul(13, 12))
    assert after.move(12).next_turn().do(haul(13, 12)).state.convoy.at == at(13)
    assert "no convoy" in start.their_go().refusal(haul(12))


def test_it_needs_a_steady_unengaged_friend_within_two_paces():
    shaken = convoy(man(10, 27)).with_men([0], demoralised=True)
    for start in convoy(man(10, 27.8)), convoy(man(10, 27.7), foe(10, 28.7)), shaken:
        assert "needs a steady, unengaged friend" in start.refusal(haul(12))


def test_it_halts_while_a_steady_unengaged_enemy_is_within_two_paces():
    assert "halts" in convoy(man(10, 27), foe(6.3)).refusal(haul(12))
    assert not convoy(man(10, 27), foe(6.2)).refusal(haul(12))
    assert not convoy(man(10, 27), foe(6.3, demoralised=True)).refusal(haul(12))
    assert not convoy(man(10, 27), foe(6.3), man(5.3)).refusal(haul(12))


def test_it_crosses_no_wall_and_is_slow_in_woods():
    assert "the low wall" in convoy(man(10, 27), on=[low_wall(12)]).refusal(haul(14))
    assert "Too far" in convoy(man(10, 27), on=[belt("wood")]).refusal(haul(13.1))


def test_it_leaves_only_by_the_far_edge():
    assert convoy(man(44, 27), x=44).do(haul(46.8, 44)).state.convoy.through
    assert not convoy(man(4, 27), x=4).do(haul(1.2, 4)).state.convoy.through


def village(*men, x=10, **more):
    return game(*men, civilians=(Civilian(at(x), FOOT),), rules=[Evacuation(US)], **more)


def lead(x, start=11, who=0):
    return Lead(who, 0, (at(start), at(x)))


def test_on_four_or_more_a_soldier_and_a_civilian_go_six_paces():
    start = village(man(11))
    went, stayed = start.do(lead(17), 4), start.do(lead(17), 3)
    assert went.x(0) == 17
    assert went.state.civilians[0].at == pytest.approx(at(16), abs=0.2)
    assert stayed.x(0) == 11
    assert stayed.state.civilians[0].at == at(10)
    assert "Too far" in start.refusal(lead(17.1))


@pytest.mark.parametrize("face", [3, 4])
def test_leading_takes_his_whole_go(face):
    after = village(man(11), foe(20, 28)).do(lead(13), face)
    assert after.refusal(after.to(14))
    assert "has acted" in after.but(steps=(Shooting(US),)).refusal(Fire(((0, 1),)))
    assert not after.with_men([0], loaded=False).their_go()[0].loaded


def test_who_cannot_lead():
    assert "up to touch the civilian" in village(man(11.2)).refusal(lead(14, 11.2))
    assert "steady enemy" in village(man(11), foe(7)).refusal(lead(14))
    assert not village(man(11), foe(6.9)).refusal(lead(14))
    assert not village(man(11), foe(7, demoralised=True)).refusal(lead(14))
    assert "does not lead" in village(foe(11)).their_go().refusal(lead(14))
    assert "has been led" in village(man(11), man(9)).do(lead(14), 1).refusal(lead(5, 9, who=1))


def test_a_civilian_led_to_an_edge_scores_and_the_soldier_stays():
    after = village(man(4), x=5).do(lead(0.5, 4), 4)
    assert (after.vp(US), after[0].status, after.state.props) == (1, "standing", ())


def arson(*men, **more):
    return game(*men, on=[house()], rules=[Arson(US), Kills()], **more)


def test_a_man_touching_a_house_burns_it_on_four_or_more():
    ready = arson(man(28.75)).end()
    assert [ready.do(Burn(0), face).state.table.burning for face in (3, 4)] == [(), (0,)]
    assert ready.do(Burn(0), 4).vp(US) == 1


def test_he_tries_once_and_in_place_of_shooting():
    ready = arson(man(28.75), foe(36)).end()
    assert "has acted" in ready.do(Burn(0), 1).refusal(Burn(0))
    assert "has acted" in ready.do(Burn(0), 1).refusal(Fire(((0, 1),)))
    assert "has acted" in ready.fire(1, 1, 1).refusal(Burn(0))


def test_who_cannot_burn():
    def why(start, side=US):
        return start.but(steps=(Shooting(side),)).refusal(Burn(0))

    assert not why(arson(man(34)).move(28.75))
    assert "ran" in why(arson(man(36)).move(28.75))
    assert "touching" in why(arson(man(29)))
    assert "outside" in why(arson(man(27.25)))
    assert "does not burn" in why(arson(foe(28.75)), THEM)
    assert "not yet burning" in why(arson(man(28.75), man(28.75, 26)).end().do(Burn(1), 6))


def test_those_inside_are_lost_for_the_rout_test_and_score_nothing():
    ready = arson(man(28.75), foe(26, 26)).end()
    after = ready.do(Burn(0), 6)
    assert (after[1].status, after.vp(US)) == ("gone", 1)
    assert losses_to_bear(after.state, THEM) == losses_to_bear(ready.state, THEM) - 1


def test_nobody_enters_a_burning_house_and_the_man_in_its_door_can_walk_away():
    after = arson(man(19.6), man(16)).end().do(Burn(0), 6).next_turn()
    assert "on fire" in after.refusal(after.to(23, who=1))
    assert "burning" in after.refusal(after.to(23))
    assert after.move(14, 20).x(0) == 14


def test_no_civilian_is_led_out_of_a_burning_house():
    start = village(man(19.6), x=20.6, on=[house()])
    assert not start.refusal(lead(15, 19.6))
    assert "burning" in start.but(table=replace(start.state.table, burning=(0,))).refusal(lead(15, 19.6))
