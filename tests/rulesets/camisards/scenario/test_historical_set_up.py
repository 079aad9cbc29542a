"""Every printed limit on the set-up of the four historical scenarios."""

from dataclasses import replace

import pytest

from game.rules.objectives.arson import houses
from game.rulesets.camisards.rules.set_up.scenery import Lay, Pass
from game.rulesets.camisards.rules.set_up.scenery_pieces import SceneryPiece, piece_of
from game.rulesets.camisards.rules.set_up.step_kinds import TakeOrder
from game.rulesets.camisards.rules.terrain import the_house
from game.table.geometry import centre_of
from tests.rulesets.camisards.builders import (
    CAMISARD,
    CATHOLIC,
    PS,
    REBELS_WIN,
    ROLL_OFFS,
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
    ("name", "least", "most", "lists"),
    [
        ("chayla", 200, 300, [{"camisards"}, {"militia"}]),
        ("christmas", 200, 500, [{"camisards"}, {"militia", "royal"}]),
        ("burning", 200, 500, [{"camisards"}, {"royal"}]),
        ("sete", 500, 1000, [{"royal"}, {"english"}]),
    ],
)
def test_the_points_and_lists_of_the_historical_scenarios(name, least, most, lists):
    points = next(option.values for option in shipped(name).choices({}) if option.key == "points")
    assert (points[0], points[-1]) == (least, most)
    assert [{*group.lists} for group in shipped(name).start({}, None).groups] == lists


def test_chayla_a_river_halves_the_table_and_the_priests_house_faces_the_bridge():
    layout = shipped("chayla").starting_table.layout
    river = next(
        layout.map.spreads[n]
        for n, piece in enumerate(layout.pieces)
        if getattr(piece, "kind", "") == "river"
    )
    assert all(river.distance(at(x)) < PS for x in range(49))
    assert [layout.map.kind_at(at(24, y)) for y in (16, 24)] == ["road", "bridge"]
    assert all(centre_of(each.outline)[1] < 60 for each in houses(layout).values())
    assert "Abbé" in layout.pieces[the_house(layout)].name


def test_chayla_the_priest_and_up_to_four_start_in_his_house_and_the_rest_in_reserve():
    priest, guard, *_, begun = stages("chayla")
    layout, ward = begun.state.table.layout, begun.state.ward(CATHOLIC)
    assert (priest.now.least, guard.now.least, guard.now.most) == (1, 0, 4)
    assert not any(places(priest, (24, 10)) + places(guard, (24, 10)))
    assert {layout.map.house_at(man.at) for man in begun.state.men(CATHOLIC)} == {the_house(layout)}
    assert (ward.status, ward.lives, ward.points) == ("standing", 1, 0)
    assert begun.state.waiting(CATHOLIC)
    assert begun.now.seat == CATHOLIC


def test_chayla_half_the_camisards_are_within_eight_paces_and_half_outside_the_village():
    _, _, near, far, _ = stages("chayla")
    size, layout = len(near.state.waiting(CAMISARD)), near.state.table.layout
    assert (near.now.least, near.now.most, far.now.least) == (size // 2, size // 2, size - size // 2)
    outline = layout.map.footprints[the_house(layout)]
    reach = [
        outline.distance(at(x, y)) / PS - 0.5 for x in range(48) for y in range(30) if near.can_place(x, y)
    ]
    assert min(reach) > 0
    assert 7.8 < max(reach) <= 8
    assert places(only(far, CAMISARD), (24, 24.5), (24, 24.4), (24, 47)) == [True, False, True]


def test_christmas_the_camisard_picks_a_side_and_puts_the_houses_there():
    games = stages("christmas", *REBELS_WIN, choices=WEST)
    assert sequence(games)[:2] == [(CAMISARD, "ChoosingEdge"), (CAMISARD, "Laying")]
    assert lays(games[1], "house", (8, 24), (30, 24)) == [True, False]
    assert all(lays(games[1], kind, (30, 24)) == [True] for kind in ("wood", "wall", "road"))
    assert "house" in games[1].refusal(Pass())
    assert games[1].state.group(CATHOLIC).edge == "east"


@pytest.mark.parametrize("first", [True, False])
@pytest.mark.parametrize(("faces", "winner", "loser"), ROLL_OFFS)
def test_christmas_the_winner_chooses_and_who_deploys_second_starts(faces, winner, loser, first):
    games = stages("christmas", *faces, choices=(*WEST, TakeOrder(first)))
    one, two = (winner, loser) if first else (loser, winner)
    assert sequence(games)[2:] == [
        (winner, "ChoosingOrder"),
        (one, "Deploying"),
        (two, "Deploying"),
        (two, "Moving"),
    ]
    for game in games[3:5]:
        assert places(game, (1, 1), (47, 1)) == [game.now.seat == CAMISARD, game.now.seat == CATHOLIC]


@pytest.mark.parametrize(
    ("kind", "third"), [("house", 0), ("wood", 1), ("scree", 1), ("wall", 1), ("brush", 2), ("hill", 2)]
)
def test_burning_scenery_goes_by_thirds(kind, third):
    laying = stages("burning", 1, *REBELS_WIN)[0]
    assert (laying.state.group(CATHOLIC).edge, laying.state.group(CAMISARD).edge) == ("north", "south")
    assert lays(laying, kind, (24, 15.9), (24, 16.1), (24, 32.1)) == [n == third for n in range(3)]


@pytest.mark.parametrize(("name", "faces", "spot"), [("burning", (1,), (24, 8)), ("sete", (), (24, 36))])
def test_in_the_burning_and_at_sete_the_players_place_in_turn(name, faces, spot):
    laying, piece = stages(name, *faces, *REBELS_WIN)[0], SceneryPiece("house", at(*spot))
    after = laying.do(Lay((piece,)))
    assert after.now.seat == laying.state.other(laying.now.seat)
    assert after.state.table.layout.pieces == (piece_of(piece, 0),)
    assert "one piece" in laying.refusal(Lay((piece, replace(piece, at=at(10, spot[1])))))


@pytest.mark.parametrize(("face", "count"), [(1, 4), (2, 4), (3, 5), (4, 5), (5, 6), (6, 6)])
def test_burning_has_d3_plus_3_civilians_in_the_village_and_as_many_free_fusiliers(face, count):
    _, placing, *_, begun = stages("burning", face, *REBELS_WIN)
    assert placing.now.seat == CAMISARD
    assert places(placing, (24, 15.5), (24, 16)) == [True, False]
    assert len(begun.state.civilians) == count
    assert [man.profile for man in begun.state.men(CATHOLIC) if man.free] == ["royal/fusilier"] * count


def test_burning_the_catholic_deploys_first_and_both_eight_paces_deep():
    _, _, first, second, _ = stages("burning", 1, *REBELS_WIN)
    assert (first.now.seat, second.now.seat) == (CATHOLIC, CAMISARD)
    assert places(first, (1, 7.5), (1, 7.6)) == places(second, (1, 40.5), (1, 40.4)) == [True, False]


def test_sete_is_half_village_and_the_english_deploy_in_it_before_the_french():
    laying, english, french, _ = stages("sete", *REBELS_WIN)
    assert (
        lays(laying, "house", (24, 24.1), (24, 23.9))
        == lays(laying, "wood", (24, 23.9), (24, 24.1))
        == [True, False]
    )
    assert (english.now.seat, french.now.seat) == ("english", "french")
    assert places(english, (1, 24.5), (47, 47), (1, 24.4)) == [True, True, False]
    assert places(french, (1, 7.5), (1, 7.6)) == [True, False]
