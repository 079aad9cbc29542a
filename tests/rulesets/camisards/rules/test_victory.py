"""Every way in which each shipped scenario ends, and the special rules that lead there."""

import pytest

from game.rules.state import Civilian
from game.rulesets.camisards.rules.arson import Burn
from game.rulesets.camisards.rules.escorting import Haul, Lead
from game.rulesets.camisards.rules.movement import Move, Route
from game.rulesets.camisards.rules.rout import fighters
from game.rulesets.camisards.rules.set_up.deployment import Deploying
from game.rulesets.camisards.rules.state import Convoy, Moving
from game.rulesets.camisards.rules.turn import Go
from game.rulesets.camisards.rules.victory import TimeUp
from tests.rulesets.camisards.builders import (
    CAMISARD,
    CATHOLIC,
    CATHOLICS_WIN,
    FAIL,
    FOOT,
    JAIL,
    PASS,
    REBELS_WIN,
    WAGON,
    WEST,
    at,
    belt,
    only,
    places,
    stages,
)

FACES = {"quarrel": REBELS_WIN * 2, "worship": (), "chayla": (), "burning": (1, *CATHOLICS_WIN)}


def begun(name, **settings):
    faces = () if settings.get("preamble") else FACES.get(name, REBELS_WIN)
    return stages(name, *faces, scenery=JAIL, choices=WEST, **settings)[-1]


def lose(game, side, count, status="down"):
    """Its last fighters, who are henchmen."""
    return game.with_men(
        [m for m in fighters(game.state, side) if m.status != "down"][-count:], status=status
    )


def go_of(game, side, *faces):
    return game.but(steps=(Go(side), *game.state.steps[-1:])).do(None, *faces)


def routed(game, side, status="down"):
    """It loses just enough men, and fails the test."""
    size = sum(not man.free for man in fighters(game.state, side))
    return go_of(lose(game, side, -(-size // game.state.numbers.rout_one_in), status), side, *FAIL)


def to_the_end(game, otherwise=None):
    return game.until(99, otherwise=otherwise)


def leave(game, man, start, end):
    there = game.with_men([man], at=at(*start), radius=1.25, mounted=False)
    return there, Move((Route(man.id, (at(*start), at(*end)), leaves=True),))


@pytest.mark.parametrize("name", ["quarrel", "escape", "worship", "chayla", "christmas"])
@pytest.mark.parametrize(("loser", "winner"), [(CAMISARD, CATHOLIC), (CATHOLIC, CAMISARD)])
def test_a_failed_rout_test_loses(name, loser, winner):
    outcome = routed(begun(name), loser).state.outcome
    assert (outcome.winner, outcome.side, outcome.on_points) == (winner, loser, False)
    assert tuple(die.face for die in outcome.test.dice) == FAIL


@pytest.mark.parametrize("name", ["quarrel", "worship", "chayla", "christmas", "sete"])
def test_with_no_printed_limit_the_smaller_loss_wins_after_turn_15(name):
    late = begun(name).but(round=14)
    one, other = (side.id for side in late.state.sides)
    level, behind = to_the_end(late, 1), to_the_end(lose(late, one, 1, "gone"), 1)
    assert (level.winner, behind.winner) == (None, other)
    assert (behind.state.round, behind.state.outcome.hit_limit) == (15, True)


def test_it_is_the_share_of_points_lost_that_counts_and_not_the_men():
    late = lose(begun("quarrel").but(round=15), CATHOLIC, 2).with_men([0], status="down")
    assert to_the_end(late).winner == CATHOLIC


@pytest.mark.parametrize("name", ["ambush", "burning"])
def test_after_five_turns_equal_scores_are_a_draw(name):
    over = to_the_end(begun(name))
    assert (over.state.round, over.state.outcome) == (5, TimeUp(None, 5, "points"))


def test_ambush_scores_the_dead_and_the_demoralised_but_not_those_who_left():
    start = lose(begun("ambush"), CATHOLIC, 2)
    shaken, fled = start.state.men(CATHOLIC)[:2]
    scored = start.with_men([shaken, fled], demoralised=True).with_men([fled], status="gone").do(None)
    assert (scored.vp(CAMISARD), scored.vp(CATHOLIC)) == (3, 0)
    assert scored.with_men([shaken], demoralised=False).do(None).vp(CAMISARD) == 2
    assert to_the_end(lose(begun("ambush"), CAMISARD, 1)).winner == CATHOLIC


def test_ambush_a_rout_ends_it_and_the_score_decides():
    assert routed(begun("ambush"), CATHOLIC).winner == CAMISARD
    assert routed(lose(begun("ambush"), CAMISARD, 1), CATHOLIC, "gone").winner == CATHOLIC


def test_ambush_the_convoy_scores_ten_by_the_opposite_edge():
    start = only(go_of(only(begun("ambush", convoy=True), CAMISARD, (1, 1)), CATHOLIC), CATHOLIC, (44, 27))
    there = start.but(convoy=Convoy(CATHOLIC, at(44), WAGON))
    assert [there.do(Haul((at(44), at(x)))).vp(CATHOLIC) for x in (46, 46.8)] == [0, 10]


@pytest.mark.parametrize(
    ("side", "turn", "may"),
    [(CATHOLIC, 1, [True, False, False]), (CAMISARD, 2, [False] * 3), (CAMISARD, 3, [True] * 3)],
)
def test_ambush_who_may_leave_by_which_edge(side, turn, may):
    start = only(only(begun("ambush"), CAMISARD, (20, 20)), CATHOLIC, (30, 30))
    start = go_of(start.but(round=turn), side)
    ways = ((45, 24), (47.5, 24)), ((3, 24), (0.5, 24)), ((24, 3), (24, 0.5))
    tries = [leave(start, start.state.men(side)[0], *way) for way in ways]
    assert [not there.refusal(order) for there, order in tries] == may


@pytest.mark.parametrize("way", [((45, 24), (47.5, 24)), ((24, 3), (24, 0.5)), ((0.5, 24), (0.5, 24))])
def test_escape_the_defender_wins_when_the_captive_leaves_by_any_edge(way):
    start = only(begun("escape"), CATHOLIC, (1, 1))
    there, order = leave(start, start.state.ward(CAMISARD), *way)
    assert there.do(order).winner == CAMISARD


def test_escape_otherwise_the_attacker_wins_after_five_turns():
    over = to_the_end(lose(begun("escape"), CATHOLIC, 3))
    assert (over.state.round, over.state.outcome) == (5, TimeUp(CATHOLIC, 5, "held_out"))


def test_escape_the_captives_death_leaves_the_defender_the_rout_to_play_for():
    start = begun("escape")
    assert routed(start.with_men([start.state.ward(CAMISARD)], status="down"), CATHOLIC).winner == CAMISARD


def test_escape_demoralised_defenders_run_to_the_building():
    start = begun("escape")
    start = only(start, CAMISARD, (15, 22), (5, 40)).with_men([0], demoralised=True)
    after = go_of(start, CAMISARD, *FAIL)
    assert after.state.table.map.house_at(after[0].at) == 0


def preamble():
    """One rescuer is at the door, and one sentinel is behind the house."""
    start = begun("escape", preamble=True)
    start = only(only(start, CAMISARD, (18, 24)), CATHOLIC, (30, 24))
    return start.with_men([start.state.ward(CAMISARD)], status="standing", at=at(26, 26))


def skipping_deployments(game, turn=99):
    """Passes until a turn or the end. The reserves arrive, but stay off the table."""
    while not game.state.outcome and game.state.round < turn:
        game = (
            game.but(steps=game.state.steps[1:]).do(None) if isinstance(game.now, Deploying) else game.end()
        )
    return game


def test_preamble_the_captive_cannot_act_until_a_friend_enters():
    start = preamble()
    order = start.to(25, who=start.state.ward(CAMISARD).id)
    assert "until a friend enters" in start.move(19).refusal(order)
    assert not start.move(22).refusal(order)


def test_preamble_a_friend_who_flees_into_the_house_has_entered():
    assert go_of(preamble().with_men([0], demoralised=True), CAMISARD, *FAIL).state.entered == 1


def test_preamble_the_sentinels_do_not_attack_their_prisoner():
    start = go_of(only(preamble(), CATHOLIC, (22, 26)), CATHOLIC)
    charge = start.onto(start.state.ward(CAMISARD).id, start.state.men(CATHOLIC)[0].id)
    assert "prisoner" in start.refusal(charge)
    assert not start.but(entered=1).refusal(charge)


@pytest.mark.parametrize("cause", ["alarm", "entered"])
def test_preamble_the_enemy_arrives_the_turn_after_the_alarm_or_the_entry(cause):
    start = preamble().but(round=3, **{cause: 3})
    assert isinstance(start.until(3, CATHOLIC).now, Moving)
    arriving = start.until(4, CATHOLIC)
    assert arriving.now.least == len(start.state.waiting(CATHOLIC))
    assert places(arriving, (45.1, 26), (44.9, 26)) == [True, False]
    assert arriving.state.alarm


@pytest.mark.parametrize(("alarm", "entry", "last"), [(None, 1, 6), (1, 2, 6), (1, 4, 8), (None, 10, 15)])
def test_preamble_the_five_turns_count_from_the_later_of_arrival_and_entry(alarm, entry, last):
    over = skipping_deployments(skipping_deployments(preamble().but(alarm=alarm), entry).move(22))
    assert (over.state.round, over.winner) == (last, CATHOLIC)


def test_preamble_with_no_entry_by_turn_ten_the_attacker_wins():
    over = to_the_end(preamble())
    assert (over.state.round, over.winner, over.state.arrived) == (10, CATHOLIC, None)
    assert over.state.outcome.decided_by == "no_rescue"


def test_worship_only_sentinels_move_until_the_alarm():
    start = go_of(begun("worship"), CAMISARD)
    sentinel = next(man.id for man in start.state.men(CAMISARD) if man.sentinel)
    assert not start.refusal(Move((), (sentinel,)))
    assert "Only sentinels" in start.refusal(Move((), (0,)))
    assert not start.but(alarm=1).refusal(Move((), (0,)))


@pytest.mark.parametrize(
    ("alarm", "in_brush", "raised"),
    [("half", False, False), ("exposed", False, True), ("half", True, True), ("exposed", True, False)],
)
def test_worship_has_both_readings_of_the_alarm(alarm, in_brush, raised):
    """Either one of three is seen in the open, or all three are seen in brush."""
    start = stages("worship", scenery=(belt("brush", 0, 5),), choices=WEST, alarm=alarm, night=True)[-1]
    spots = ((4, 22), (4, 24), (4, 26)) if in_brush else ((8, 24), (1, 1), (1, 47))
    start = only(only(start, CAMISARD, (12, 24)), CATHOLIC, *spots).with_men([0], sentinel=True)
    assert (start.next_turn().state.alarm == 1) == raised


@pytest.mark.parametrize(("turn", "needs"), [(2, 5), (3, 4), (4, 3), (5, 2), (9, 2)])
def test_chayla_one_roll_brings_all_the_reserves(turn, needs):
    start = begun("chayla").but(round=turn)
    assert isinstance(go_of(start, CATHOLIC, needs - 1).now, Moving)
    assert go_of(start, CATHOLIC, needs).now.least == len(start.state.waiting(CATHOLIC))


def test_chayla_they_come_by_any_edge_of_the_village():
    coming = only(go_of(begun("chayla").but(round=2), CATHOLIC, 6), CAMISARD)
    assert all(places(coming, (0.5, 20), (24, 0.5), (47.5, 20)))
    assert not any(places(coming, (0.5, 30), (24, 47.5), (24, 4)))


def test_chayla_the_priests_last_wound_wins_for_the_camisards():
    start = only(go_of(only(begun("chayla"), CATHOLIC, (1, 1)), CAMISARD), CAMISARD, (24, 20))
    priest = start.state.ward(CATHOLIC)
    start = start.with_men([priest], status="standing", at=at(24, 23))
    assert not start.with_men([priest], lives=2).fire(priest.id, *PASS).state.outcome
    assert start.fire(priest.id, *PASS).winner == CAMISARD


def test_chayla_his_exit_wins_for_the_catholics():
    start = begun("chayla")
    there, order = leave(start, start.state.ward(CATHOLIC), (24, 3), (24, 0.5))
    assert there.do(order).winner == CATHOLIC


def test_burning_a_house_and_a_civilian_are_a_point_each():
    start = only(begun("burning"), CATHOLIC, (28.75, 24), (40, 2)).but(civilians=(Civilian(at(40, 3), FOOT),))
    torch, guide = start.state.men(CATHOLIC)
    after = start.do(Lead(guide.id, 0, (guide.at, at(40, 0.5))), 4).end().do(Burn(torch.id), 4)
    assert (after.vp(CATHOLIC), after.vp(CAMISARD)) == (2, 0)
    assert to_the_end(after).winner == CATHOLIC


@pytest.mark.parametrize("name", ["burning", "sete"])
@pytest.mark.parametrize("loser", [0, 1])
def test_a_kill_is_a_point_and_the_rout_five(name, loser):
    start = begun(name)
    loser, winner = start.state.sides[loser].id, start.state.sides[1 - loser].id
    over = routed(lose(start, winner, 2), loser, "gone")
    assert (over.winner, over.vp(winner), over.vp(loser)) == (winner, 5, 2)


def test_sete_the_routed_side_wins_if_it_has_more_points():
    assert routed(lose(begun("sete"), "french", 6), "english", "gone").winner == "english"
