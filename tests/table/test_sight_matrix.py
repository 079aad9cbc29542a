"""The bots' survey of many pairs against the rules' own sight."""

from itertools import product
from random import Random

import pytest

from game.rules.match import Match
from game.rulesets.gold.rules.charts import FOLIAGE, PRINTED
from game.storage import catalogue
from game.table.geometry import snap
from game.table.paths.walking import Walker
from game.table.sight import Stance, sight
from game.table.sight_matrix import sight_matrix
from tests.builders import gate, low_wall, table


@pytest.mark.parametrize("scenario", ["gold-fort", "gold-village"])
def test_it_agrees_with_true_sight_but_for_lines_that_graze(scenario):
    on, rng = Match(catalogue.load(scenario), {}, 1).state.table, Random(1)
    spots = (snap((rng.uniform(30, 130), rng.uniform(15, 100))) for _ in range(130))
    walker = Walker(on, PRINTED.numbers.walking)
    men = [Stance(spot, 1.5, rng.random() < 0.2) for spot in spots if walker.has_room(spot)]
    ours, theirs = men[:30], men[30:]
    found = sight_matrix(on, ours, theirs, FOLIAGE.cover)
    wrong, kinds = 0, set()
    for (i, a), (j, b) in product(enumerate(ours), enumerate(theirs)):
        there, back = sight(on, a, b, FOLIAGE), sight(on, b, a, FOLIAGE)
        true = there.visible, there.cover, back.cover
        seen = found.visible[i, j]
        wrong += true != (seen, seen and found.theirs_in_cover[i, j], seen and found.ours_in_cover[i, j])
        kinds.add(true)
    assert len(kinds) == 5
    assert wrong < 0.02 * found.visible.size


def test_a_low_wall_covers_only_the_man_behind_it():
    found = sight_matrix(
        table(low_wall((13, 0), (13, 40))), [Stance((10, 20), 1.5)], [Stance((50, 20), 1.5)], ()
    )
    answers = found.gaps, found.visible, found.ours_in_cover, found.theirs_in_cover
    assert [answer[0, 0] for answer in answers] == [pytest.approx(37), True, True, False]


@pytest.mark.parametrize("shut", [True, False])
def test_a_gate_blocks_it_only_while_shut(shut):
    on = table(gate((30, 0), (30, 40)), shut=shut)
    assert sight_matrix(on, [Stance((10, 20), 1.5)], [Stance((50, 20), 1.5)], ()).visible[0, 0] != shut


@pytest.mark.parametrize(("ours", "theirs"), [(0, 0), (0, 2), (2, 0), (1, 2)])
def test_a_bare_table_hides_nobody_however_few_there_are(ours, theirs):
    men = [Stance((10.0 + 10 * place, 20), 1.5) for place in range(ours + theirs)]
    found = sight_matrix(table(), men[:ours], men[ours:], ())
    assert found.visible.shape == (ours, theirs)
    assert found.visible.all()
    assert not found.theirs_in_cover.any()
