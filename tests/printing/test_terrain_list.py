"""The list of terrain, from which a real table is laid."""

import pytest

from game.printing.terrain_list import terrain_chart
from game.rulesets.gold import GOLD
from game.table.layout import Layout, Table
from game.table.pieces import Strip


@pytest.mark.parametrize(
    ("line", "size", "place"),
    [
        (((10, 10), (40, 50)), "50 long", "(10, 10) (40, 50)"),
        (((300, 20), (50, 20), (50, -90)), "70 long", "(100, 20) (50, 20) (50, 0)"),
        (((10, 10), (10, -5), (30, -5), (30, 20)), "30 long", "(10, 10) (10, 0); and (30, 0) (30, 20)"),
        (((0, -1), (40, -1)), "40 long", "(0, -1) (40, -1)"),
    ],
)
def test_a_road_is_listed_as_far_as_it_is_on_the_table(line, size, place):
    table = Table(Layout(100, 60, (Strip(name="the road", kind="road", line=line, width=6),)))
    ((*_, its_size, its_place),) = terrain_chart(table, GOLD.unit).rows
    assert (its_size, " ".join(its_place.split())) == (f"{size}, 6 wide", f"Along {place}")
