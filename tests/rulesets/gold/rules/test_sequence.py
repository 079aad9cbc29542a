"""The round, the band, and the end of the game."""

import math
from dataclasses import replace
from itertools import combinations

import pytest

from game.rulesets.gold.rules.activation import EndActivation
from game.rulesets.gold.rules.brawl import Brawl
from game.rulesets.gold.rules.dynamite import Throw
from game.rulesets.gold.rules.fire_table import Mode
from game.rulesets.gold.rules.horses import Pull
from game.rulesets.gold.rules.movement import Climb
from game.rulesets.gold.rules.shooting import Shoot
from game.rulesets.gold.rules.state import Fort
from game.rulesets.gold.rules.turn import EndTurn, NewRound, OpeningAttack
from game.rulesets.gold.rules.victory import Concede, LastStanding, OnWoundsToSpare
from tests.builders import box, ruin, table, wall
from tests.rulesets.gold.builders import bandolero, fallen, game, hero, sidekick, siege

RED, BLUE = hero("red", (120, 80), "revolver"), hero("blue", (140, 80), "revolver")
GREEN = hero("green", (130, 120))


def band(count):
    return [bandolero((10 + 5 * n, 10), "revolver") for n in range(count)]


def the_fallen(count):
    return [fallen((10 + 5 * n, 30)) for n in range(count)]


def jefe(at=(125, 80), **more):
    return bandolero(at, "revolver", "sword", role="jefe", **more)


def shoot(figure, target):
    return Shoot(figure, 0, Mode.SINGLE, (target,))


def hold(g, *figures):
    for figure in figures:
        g.do(EndActivation(figure))
    return g


def turns(g, count):
    """Each decision's seat, and the D6 that were rolled for it, while everybody passes."""
    found = []
    for _ in range(count):
        found.append((g.turn.seat, len(g.rolled)))
        g.do(EndTurn(), otherwise=1)
    return found


def opening(face, *men):
    return game(RED, BLUE, *men).but(round=0, steps=(OpeningAttack(), NewRound())).do(None, face)


def test_the_game_master_opens_with_a_d10_of_the_band_and_peasants_go_first():
    g = opening(3, *band(3), bandolero((50, 50), role="peasant"), bandolero((60, 50), role="peasant"))
    assert (g.rolled, g.turn.seat, g.ready) == ([10], "band", [5, 6])
    assert "peasants" in g.refusal(EndActivation(2))
    assert hold(g, 5, 6).ready == [2, 3, 4]
    assert hold(g, 2).ready == []


def test_the_opening_does_not_use_up_their_activation_in_round_1():
    g = hold(opening(1, *band(2)), 2).end_turn()
    assert (g.state.round, g.turn.seat) == (1, "red")
    assert g.end_turn(1, 1).ready == [2, 3]


def test_each_player_activates_his_team_then_2d6_of_the_band_and_the_first_drops_to_last():
    g = game(RED, BLUE, GREEN, *band(6))
    order = "red", "blue", "green", "blue", "green", "red", "green"
    assert turns(g, 14) == [(seat, dice) for seat in order for dice in (0, 2)]


def test_the_dice_limit_how_many_of_the_band_act():
    g = game(RED, BLUE, *band(5)).end_turn(1, 2)
    assert "not yours" in g.refusal(EndActivation(0))
    assert "The dice gave 3" in hold(g, 2, 3, 4).refusal(EndActivation(5))


def test_a_bandolero_acts_again_only_once_all_have_and_never_twice_in_a_turn():
    g = hold(game(RED, BLUE, *band(3)).end_turn(6, 6), 2, 3).end_turn().end_turn(6, 6)
    assert "the rest of the band" in g.refusal(EndActivation(2))
    assert hold(g, 4).ready == [2, 3]
    assert "this turn" in hold(g, 2, 3).refusal(EndActivation(4))


def test_a_bandolero_has_two_actions_and_never_attacks_his_player_or_the_band():
    g = game(RED, BLUE, bandolero((125, 80), "revolver"), bandolero((125, 85))).end_turn(1, 1)
    assert "never attacks" in g.refusal(shoot(2, 0))
    assert "never attacks" in g.refusal(Brawl(2, 0))
    assert "own side" in g.refusal(shoot(2, 3))
    assert g.move(2, (130, 80)).do(shoot(2, 1), 4)[1].wounds == 1


def test_a_player_with_no_figures_keeps_his_turn_and_rolls_3d6():
    g = game(RED, replace(BLUE, status="down"), GREEN, *band(6))
    assert turns(g, 5) == [("red", 0), ("red", 2), ("blue", 3), ("green", 0), ("green", 2)]


def test_the_last_teams_roll_goes_to_the_seat_band():
    g = game(RED, replace(BLUE, status="down"), *band(6))
    assert turns(g, 3) == [("red", 0), ("band", 2), ("blue", 3)]


def test_with_one_band_die_an_eliminated_player_rolls_two():
    g = game(RED, replace(BLUE, status="down"), GREEN, *band(6), band_dice=1)
    assert turns(g, 3) == [("red", 0), ("red", 1), ("blue", 2)]


def test_a_band_with_its_own_turn_rolls_for_each_surviving_team_and_players_activate_none():
    g = game(RED, replace(BLUE, status="down"), GREEN, *band(6), band_has_turn=True)
    assert turns(g, 4) == [("red", 0), ("green", 0), ("band", 4), ("green", 0)]


def bands_turn(*men, **more):
    """The band, from figure 2 on, is about to act for red."""
    return siege(RED, BLUE, *men, rising=False, **more).end_turn(6, 6)


def test_idle_bandoleros_drift_one_move_to_the_nearest_entrance_and_those_inside_stay():
    men = bandolero((50, 100)), bandolero((230, 100), mounted=True), bandolero((130, 100))
    g = bands_turn(*men).end_round()
    assert [g[n].at[0] for n in (2, 3, 4)] == pytest.approx([70, 190, 130], abs=0.05)


def test_one_who_neither_attacked_nor_closed_10_cm_still_drifts():
    g = bands_turn(bandolero((20, 100)), bandolero((30, 100)), bandolero((190, 100)))
    g.move(2, (29.9, 96)).move(3, (35, 100)).move(3, (40, 100)).do(EndActivation(4)).end_round()
    assert [g[n].at[0] for n in (2, 3, 4)] == pytest.approx([49.9, 40, 170], abs=0.1)


def test_one_who_attacked_or_closed_on_a_man_in_sight_does_not_drift_that_round():
    men = RED, hero("blue", (20, 100)), bandolero((50, 100), "musket"), bandolero((50, 110))
    g = siege(*men).end_turn(6, 6).do(shoot(2, 1), 2).move(3, (38, 106)).end_round()
    assert [g[2].at, g[3].at] == [(50, 100), (38, 106)]
    assert g.end_round()[2].at[0] == pytest.approx(70, abs=0.05)


def test_a_blocked_drift_goes_as_far_as_it_can_and_the_game_goes_on():
    penned = bandolero((30, 30), mounted=True)
    crowd = [bandolero((80 + 4 * (n % 3), 90 + 4 * (n // 3))) for n in range(18)]
    g = bands_turn(penned, *crowd, shut=True, more=[wall(*box(20, 20, 40, 40), (20, 20))]).end_round(3)
    assert (g.state.round, g[2].at) == (4, (30, 30))
    assert max(man.at[0] for man in g.state.band) == pytest.approx(98, abs=0.1)
    assert min(math.dist(a.at, b.at) for a, b in combinations(g.state.band, 2)) > 2.97


def test_riders_drift_to_the_door_of_a_fort_that_they_cannot_enter():
    keep, rider = box(100, 70, 160, 130), bandolero((40, 100), mounted=True)
    g = game(RED, BLUE, rider, on=table(ruin(keep, doors=[(100, 100)])), fort=Fort(keep, ((100, 100),)))
    assert g.end_round()[2].at == pytest.approx((80, 100), abs=1.5)
    assert g.end_round()[2].at == pytest.approx((97, 100), abs=1.5)


def test_a_drift_goes_round_a_man_in_the_way():
    g = siege(RED, hero("blue", (60, 100)), bandolero((50, 100))).end_round()
    assert g[2].at[0] > 68


def test_without_a_fort_the_band_drifts_to_the_cart_and_without_either_it_stays():
    assert game(RED, BLUE, *band(1), cart=(90, 10)).end_round()[2].at == pytest.approx((30, 10), abs=0.05)
    assert game(RED, BLUE, *band(1), cart=(22, 10)).end_round()[2].at == (10, 10)
    assert game(RED, BLUE, *band(1)).end_round()[2].at == (10, 10)


def test_only_a_chase_lets_a_bandolero_go_farther_from_the_fort():
    def refusal(target, *more):
        g = siege(RED, hero("blue", target), bandolero((60, 100)), shut=True, more=more).end_turn(1, 1)
        return g.refusal(g.walk(2, (50, 100)))

    assert not refusal((20, 100))
    assert "farther from the fort" in refusal((80, 100))
    assert "farther from the fort" in refusal((20, 100), wall((30, 80), (30, 120)))


@pytest.mark.parametrize("x", [94.9, 94, 92, 88, 60])
def test_a_bandolero_may_walk_along_the_walls_at_any_distance(x):
    for y in range(76, 80):
        g = bands_turn(bandolero((x, y)), shut=True)
        assert [far for far in range(1, 9) if g.refusal(g.walk(2, (x, y + far)))] == []
        assert g.refusal(g.walk(2, (x - 0.5, y)))


def test_distance_from_the_fort_is_walking_distance():
    g = bands_turn(bandolero((70, 100)), shut=True, more=[ruin(box(50, 90, 80, 110), doors=[(50, 100)])])
    assert not g.refusal(g.walk(2, (60, 100)))
    assert "farther" in g.refusal(g.walk(2, (75, 100)))


def test_inside_the_fort_any_move_is_legal():
    g = bands_turn(bandolero((103, 100)))
    assert not g.refusal(g.walk(2, (70, 100)))


def test_the_leash_holds_for_climbing_and_for_pulling_the_cart():
    g = bands_turn(bandolero((62, 100)), shut=True, more=[wall((60, 80), (60, 120))])
    assert "farther" in g.refusal(Climb(2, (55, 100)))
    g = bands_turn(bandolero((62, 100)), shut=True, cart=(57.5, 100))
    assert "farther" in g.refusal(Pull(2, ((57.5, 100), (50, 100))))


def test_while_fewer_than_half_are_down_el_jefe_gets_up_at_the_end_of_the_round():
    g = game(RED, BLUE, jefe(mounted=True), *band(3), *the_fallen(1), rising=False).do(shoot(0, 2), 4)
    assert (g[2].status, g.state.band_left) == ("down", False)
    assert (g.end_round()[2].status, g[2].wounds) == ("standing", 0)
    assert math.dist(g[2].at, g.state.horses[0].at) > 3.97


def test_the_band_leaves_at_once_when_half_are_down_and_el_jefe_too_in_either_order():
    g = game(RED, BLUE, jefe(), *band(2), *the_fallen(1)).do(shoot(0, 2), 4)
    assert (g.state.band_left, g.state.men("band"), g.state.outcome) == (True, [], None)
    g = game(RED, BLUE, bandolero((125, 80)), jefe((5, 5), status="down", wounds=1), *band(2))
    assert not g.state.band_left
    assert g.do(shoot(0, 2), 4).state.band_left
    assert turns(g.end_turn(), 3) == [("blue", 0), ("blue", 0), ("red", 0)]
    assert g.state.men("band") == []


@pytest.mark.parametrize(("down", "status"), [(1, "waiting"), (2, "standing")])
def test_a_late_jefe_rides_in_at_the_end_of_a_round_once_half_are_down(down, status):
    men = jefe(status="waiting"), *band(3 - down), *the_fallen(down)
    g = game(RED, BLUE, *men, approaches=(box(180, 0, 200, 20),), rising=False).end_round()
    assert g[2].status == status
    assert (g[2].at[0] >= 180) == (status == "standing")


@pytest.mark.parametrize(
    ("teams", "standing", "rising", "after"),
    [(2, 3, True, 7), (2, 4, True, 4), (3, 5, True, 9), (2, 3, False, 3)],
)
def test_d6_of_the_fallen_rise_when_fewer_than_two_per_team_stand(teams, standing, rising, after):
    g = game(*(RED, BLUE, GREEN)[:teams], *band(standing), *the_fallen(8), rising=rising)
    while g.state.round == 1:
        g.do(EndTurn(), otherwise=4)
    assert [man.wounds for man in g.state.men("band")] == [0] * after


def test_a_man_who_rises_in_a_crowd_stays_on_his_side_of_the_gate():
    crowd = [bandolero((98 - 3 * (n % 3), 94 + 3 * (n // 3)), attacked=True) for n in range(15)]
    others = [hero(f"team {n}", (110 + 5 * n, 120)) for n in range(6)]
    g = siege(RED, BLUE, fallen((98, 100)), *crowd, *others, shut=True).end_round()
    assert g[2].status == "standing"
    assert g[2].at[0] < 100


def outcome(g):
    return g.state.outcome and (g.state.outcome.winner, g.state.outcome.hit_limit)


def test_a_team_wins_when_no_rival_is_left_and_the_band_is_dead_or_gone():
    last = sidekick("blue", (125, 80), wounds=1)
    assert outcome(game(RED, last).do(shoot(0, 1), 4)) == ("red", False)
    assert outcome(game(RED, last, *the_fallen(2)).do(shoot(0, 1), 4)) == ("red", False)
    assert outcome(game(RED, last, *band(1)).do(shoot(0, 1), 4)) is None
    g = game(RED, jefe(), *band(1)).do(shoot(0, 1), 4)
    assert g.state.outcome == LastStanding("red")
    assert g.refusal(EndTurn()) == "The game is over."


@pytest.mark.parametrize(("men", "winner"), [(band(1), "band"), ([], None)])
def test_if_every_team_figure_falls_the_band_wins_and_with_no_band_it_is_a_draw(men, winner):
    g = game(hero("red", (50, 50), dynamite=1, wounds=3), hero("blue", (55, 50), wounds=3), *men)
    assert outcome(g.do(Throw(0, (52, 50)), 1, 6, 6)) == (winner, False)


def test_a_player_who_blows_up_his_last_man_goes_on_to_roll_3d6():
    g = game(hero("red", (50, 50), dynamite=1, wounds=3), BLUE, GREEN, *band(1))
    assert (g.do(Throw(0, (52, 50)), 1, 6, 2, 2, 2).turn.seat, g.turn.quota) == ("red", 6)


def test_after_ten_quiet_rounds_the_game_is_scored():
    g = game(RED, BLUE).do(shoot(0, 1), 6).end_round(10)
    assert outcome(g) is None
    assert g.end_round().state.outcome == OnWoundsToSpare("red", quiet_rounds=10, hit_limit=True)
    assert g.state.round == 11


def test_the_band_never_gives_up_to_a_team_that_will_not_fight():
    assert outcome(game(RED, *band(2)).end_round(10)) == ("band", True)


@pytest.mark.parametrize(("stride", "is_stopped"), [(5, False), (-1, True)])
def test_no_stalemate_is_called_while_sides_are_closing(stride, is_stopped):
    g = game(hero("red", (30, 100)), hero("blue", (190, 100)))
    while g.state.round < 15 and not g.state.outcome:
        if g.turn.seat == "red":
            g.move(0, (g[0].at[0] + stride, 100))
        g.end_turn()
    assert bool(g.state.outcome) == is_stopped


def last_round(*men, **more):
    return game(*men, **more).but(round=30, last_blood=30).end_round()


def test_after_round_30_the_most_wounds_in_hand_within_20_cm_of_the_cart_win():
    men = sidekick("red", (74.5, 50)), hero("blue", (50, 74.6)), sidekick("blue", (45, 50), wounds=1)
    assert outcome(last_round(*men, cart=(50, 50))) == ("red", True)
    assert outcome(last_round(*men)) == ("blue", True)
    assert outcome(last_round(RED, BLUE)) == (None, True)
    assert outcome(game(*men).but(round=29, last_blood=29).end_round()) is None


@pytest.mark.parametrize(("holds_out", "winner"), [(True, "band"), (False, "red")])
def test_in_the_solo_game_a_band_that_is_still_there_after_round_30_wins(holds_out, winner):
    assert outcome(last_round(RED, *band(2), band_wins_at_limit=holds_out)) == (winner, True)


def test_a_side_may_concede_at_any_decision():
    g = game(RED, BLUE, GREEN, *band(2)).do(Concede("blue"))
    assert (g.turn.seat, g.state.surviving) == ("red", ("red", "green"))
    assert g.refusal(Concede("blue"))
    assert g.refusal(Concede("nobody"))
    assert g.end_turn(1, 1).do(Concede("band")).turn.seat == "green"
    assert outcome(g.do(Concede("green"))) == ("red", False)
