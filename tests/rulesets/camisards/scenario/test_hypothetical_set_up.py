"""Every printed limit on the set-up of the four hypothetical scenarios."""

from dataclasses import replace

import pytest

from game.rulesets.camisards.rules.set_up.deployment import Deploy, Ready
from game.rulesets.camisards.rules.set_up.scenery import Pass
from tests.rulesets.camisards.builders import (
    CAMISARD,
    CATHOLIC,
    JAIL,
    REBELS_WIN,
    ROLL_OFFS,
    TIE,
    WEST,
    at,
    lays,
    only,
    places,
    sequence,
    shipped,
    stages,
)


@pytest.mark.parametrize(
    "name", ["quarrel", "ambush", "escape", "worship", "chayla", "christmas", "burning", "sete"]
)
def test_the_table_is_120_cm_square_and_night_is_offered(name):
    day, night = (
        shipped(name).start(settings, None).table for settings in ({"night": "no"}, {"night": "yes"})
    )
    assert (day.layout.width, day.layout.depth, day.night, night.night) == (120, 120, False, True)


@pytest.mark.parametrize(("faces", "higher", "lower"), ROLL_OFFS)
def test_quarrel_the_lower_roll_places_and_the_higher_picks_and_deploys_first(faces, higher, lower):
    assert sequence(stages("quarrel", *TIE, *faces, *REBELS_WIN))[:-1] == [
        (lower, "Laying"),
        (higher, "ChoosingEdge"),
        (higher, "Deploying"),
        (lower, "Deploying"),
    ]


def test_quarrel_they_deploy_twelve_paces_deep_on_opposite_sides():
    *_, first, second, _ = stages("quarrel", *REBELS_WIN, *REBELS_WIN, choices=WEST)
    assert places(first, (11.5, 1), (11.6, 1), (0.5, 47.5), (0.4, 24)) == [True, False, True, False]
    assert places(second, (36.5, 1), (36.4, 1)) == [True, False]


@pytest.mark.parametrize(
    ("name", "before"),
    [("quarrel", REBELS_WIN), ("ambush", ()), ("escape", ()), ("burning", (1,)), ("sete", ())],
)
@pytest.mark.parametrize(("faces", "winner"), [((5, 4), 0), ((2, 2, 4, 5), 1)])
def test_the_higher_roll_starts(name, before, faces, winner):
    begun = stages(name, *before, *faces, scenery=JAIL)[-1]
    assert begun.now.seat == begun.state.sides[winner].id


def test_a_deployment_is_not_over_until_all_are_placed_and_takes_no_overlap():
    first = stages("quarrel", *REBELS_WIN, *REBELS_WIN, choices=WEST)[2]
    assert "more must be placed" in first.refusal(Ready())
    assert "another base" in first.refusal(Deploy(((0, at(5)), (1, at(5.9)))))
    assert "not yours" in first.refusal(Deploy(((first.state.waiting(CATHOLIC)[0].id, at(5)),)))
    assert first.do(Deploy(((0, at(5)),))).do(Deploy(((0, at(5.5)),))).x(0) == 5.5


def test_ambush_the_attacker_places_and_the_defender_picks_and_deploys_first():
    assert sequence(stages("ambush", *REBELS_WIN, choices=WEST))[:-1] == [
        (CAMISARD, "Laying"),
        (CATHOLIC, "ChoosingEdge"),
        (CATHOLIC, "Deploying"),
        (CAMISARD, "Deploying"),
    ]


def test_ambush_the_defender_keeps_twelve_paces_from_the_other_three_edges():
    column = stages("ambush", *REBELS_WIN, choices=WEST)[2]
    assert all(places(column, (0.5, 24), (35.5, 24), (9, 12.5), (9, 35.5)))
    assert not any(places(column, (35.6, 24), (9, 12.4), (9, 35.6)))


def test_ambush_the_attacker_deploys_anywhere_eight_paces_from_every_defender():
    trap = only(stages("ambush", *REBELS_WIN, choices=WEST)[3], CATHOLIC, (24, 24), (12, 24))
    assert all(places(trap, (33.1, 24), (2.9, 24), (1, 1), (47, 47)))
    assert not any(places(trap, (32.9, 24), (3.1, 24)))


def test_ambush_only_the_variant_has_a_convoy_and_it_is_the_defenders():
    assert stages("ambush", *REBELS_WIN, choices=WEST)[-1].state.convoy is None
    games = stages("ambush", *REBELS_WIN, choices=WEST, convoy=True)
    assert games[-1].state.convoy.side == CATHOLIC
    assert not any(places(games[2], (35, 24), (9, 13), (9, 35)))


def test_escape_the_defender_must_place_a_building_at_the_centre():
    laying = stages("escape", *REBELS_WIN, scenery=JAIL)[0]
    assert laying.now.seat == CAMISARD
    assert "First place 1 more house" in laying.refusal(Pass())
    assert lays(laying, "house", (24, 24), (12, 12)) == [True, False]
    assert lays(laying, "wood", (24, 24)) == [False]


def test_escape_any_one_figure_is_the_captive_and_starts_in_it():
    picking = stages("escape", *REBELS_WIN, scenery=JAIL)[1]
    assert places(picking, (24, 24), (30, 24)) == [True, False]
    assert "At most 1" in picking.refusal(Deploy(((0, at(24)), (1, at(26)))))
    assert picking.refusal(Ready())
    chief = picking.do(Deploy(((0, at(24)),)))[0]
    assert (chief.rank, chief.lives, chief.fight, chief.arms) == ("ward", 2, 0, ())


def test_escape_the_rest_start_in_it_or_within_six_paces():
    rest = stages("escape", *REBELS_WIN, scenery=JAIL)[2]
    assert rest.now.seat == CAMISARD
    assert places(only(rest, CAMISARD), (26, 26), (34.5, 24), (34.6, 24)) == [True, True, False]


def cordon(*spots):
    """The attacker's deployment, against defenders who stand at those spots."""
    rest = stages("escape", *REBELS_WIN, scenery=JAIL)[2]
    men = rest.state.waiting(CAMISARD)
    return (
        only(rest.with_men(men, status="standing"), CAMISARD, *spots).but(steps=rest.state.steps[1:]).do(None)
    )


def test_escape_the_attacker_deploys_eighteen_paces_from_every_defender():
    attackers = cordon((24, 24))
    assert attackers.now.seat == CATHOLIC
    assert places(attackers, (43.1, 24), (42.9, 24), (24, 4.9), (1, 47)) == [True, False, True, True]


def test_escape_the_eighteen_paces_are_relaxed_where_they_leave_no_room():
    attackers = cordon(*((x, y) for x in (13, 35) for y in (13, 35)))
    slack = attackers.now.slack
    assert 1 <= slack <= 8
    assert f"{18 - slack} paces from every enemy" in attackers.refusal(
        Deploy(((attackers.state.waiting(CATHOLIC)[0].id, at(13, 10)),))
    )
    corner = [(13 - (19 - slack + more) / 2**0.5,) * 2 for more in (0.2, -0.2)]
    assert places(attackers, *corner) == [True, False]


def test_a_zone_that_fills_up_is_widened_by_a_pace():
    attackers = cordon((24, 24))
    full = attackers.but(steps=(replace(attackers.now, zone=replace(attackers.now.zone, from_enemies=200)),))
    assert full.do(Ready()).now.slack == 1


def test_preamble_a_quarter_of_the_henchmen_stand_sentinel_within_twelve_paces():
    posting = stages("escape", scenery=JAIL, choices=WEST, preamble=True)[2]
    men = posting.state.waiting(CATHOLIC)
    assert (posting.now.least, posting.now.most) == (0, sum(not man.is_hero for man in men) // 4)
    assert places(posting, (40.5, 24), (40.6, 24), (26, 26)) == [True, False, False]
    assert "not yours" in posting.refusal(Deploy(((men[0].id, at(35)),)))


def test_preamble_the_rescuers_pick_a_side_deploy_twelve_deep_and_start():
    games = stages("escape", scenery=JAIL, choices=WEST, preamble=True)
    assert sequence(games)[3:] == [(CAMISARD, "ChoosingEdge"), (CAMISARD, "Deploying"), (CAMISARD, "Moving")]
    assert places(games[4], (11.5, 1), (11.6, 1)) == [True, False]
    assert {man.sentinel for man in games[-1].state.men(CATHOLIC)} == {True}


def test_worship_the_camisards_place_and_deploy_and_the_attacker_picks_a_side_and_starts():
    assert sequence(stages("worship", choices=WEST)) == [
        (CAMISARD, "Laying"),
        (CAMISARD, "Deploying"),
        (CAMISARD, "Deploying"),
        (CATHOLIC, "ChoosingEdge"),
        (CATHOLIC, "Deploying"),
        (CATHOLIC, "Moving"),
    ]


def test_worship_up_to_a_quarter_all_henchmen_are_sentinels_anywhere():
    posting = stages("worship", choices=WEST)[1]
    assert (posting.now.least, posting.now.most) == (0, len(posting.state.waiting(CAMISARD)) // 4)
    assert all(places(posting, (1, 1), (47, 47), (24, 24)))
    assert "not yours" in posting.refusal(Deploy(((0, at(5)),)))


def test_worship_the_rest_are_at_the_centre_and_the_attacker_twelve_paces_deep():
    _, _, flock, _, attackers, _ = stages("worship", choices=WEST)
    assert places(only(flock, CAMISARD), (24, 24), (24, 12), (36, 24)) == [True, False, False]
    assert places(only(attackers, CAMISARD), (11.5, 1), (11.6, 1)) == [True, False]
