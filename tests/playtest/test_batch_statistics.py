from collections import Counter

import pytest
from scipy.stats import binomtest

from game.playtest.batch import Result
from game.playtest.statistics import interval, summary
from game.rules.core.state import Outcome


def test_a_summary_has_every_side_and_counts_limits_whoever_won():
    results = [
        Result(Outcome("earps", ""), 4, Counter(shots=3)),
        Result(Outcome("earps", "", hit_limit=True), 30, Counter(shots=1, jams=2)),
        Result(Outcome(None, "", hit_limit=True), 12, Counter()),
    ]
    assert summary(["daltons", "earps"], results) == {
        "wins": {"daltons": 0, "earps": 2},
        "draws": 1,
        "hit_limit": 2,
        "rounds": {"mean": 15.33, "min": 4, "max": 30},
        "events": {"jams": 2, "shots": 4},
    }


@pytest.mark.parametrize(("count", "games"), [(0, 1), (1, 1), (66, 200), (400, 400)])
def test_the_interval_is_wilsons(count, games):
    expected = binomtest(count, games).proportion_ci(method="wilson")
    assert interval(count, games) == pytest.approx(tuple(expected), abs=1e-4)
