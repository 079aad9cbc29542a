"""The size of the table."""

import pytest

from game.errors import BadInput
from game.playtest.batch import play_out
from game.rules.match import Match
from game.rules.objectives.arson import houses
from game.rulesets.camisards.rules.terrain import the_house
from tests.rulesets.camisards.builders import shipped, stages


def test_a_larger_table_keeps_its_terrain_in_the_middle_and_its_river_from_edge_to_edge():
    small, large = (stages("chayla", table_size=size)[0].state.table.layout for size in (120, 240))
    assert (large.width, large.depth, large.map.kind_at((120, 120))) == (240, 240, "bridge")
    assert all("river" in {large.map.kind_at((x, y)) for y in range(110, 130)} for x in (0.1, 239.9))
    before, after = (houses(layout)[the_house(layout)].doors[0].at for layout in (small, large))
    assert after == pytest.approx((before[0] + 60, before[1] + 60))


def test_a_table_with_fixed_terrain_does_not_shrink():
    with pytest.raises(BadInput, match="table_size cannot be 100"):
        shipped("chayla").choices({"table_size": 100})


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("escape", {"table_size": 100, "points": 1000}),
        ("burning", {"table_size": 100, "points": 500}),
        ("ambush", {"table_size": 240, "points": 200, "convoy": True}),
        ("chayla", {"table_size": 240}),
    ],
)
def test_the_extremes_of_size_and_points_play_to_the_end(name, settings):
    match = Match(shipped(name), settings, 1)
    play_out(match)
    begun = next(entry.state for entry in match.entries if entry.state.round)
    assert begun.table.layout.width == settings["table_size"]
    assert not begun.waiting("camisards")
    assert name == "chayla" or not begun.waiting("catholics")
