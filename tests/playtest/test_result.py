"""What is read off real games."""

from collections import Counter

import pytest

from game.playtest.batch import Batch
from game.playtest.report import report_of
from game.playtest.result import result_of, square_of
from game.playtest.totals import Totals
from game.rules.events import RoundBegan
from game.storage import catalogue, scenario_file


def played(scenario, **settings):
    bots = {side.id: "scripted" for side in scenario.sides_in_play(settings)}
    batch = Batch(scenario, scenario.chosen(settings), bots, 1)
    match = batch.match(1)
    result = result_of(1, match)
    return match, result, report_of("name", batch, Totals([result]))


@pytest.mark.parametrize(
    ("name", "settings", "gun"),
    [("jungle-patrol", {}, "bow"), ("camisards-quarrel", {"points": 200}, "musket")],
)
def test_the_counts_agree_with_the_rule_sets_own(name, settings, gun):
    match, result, found = played(catalogue.load(name), **settings)
    guns = {counts["weapon"]: counts["attacks"] for counts in found["weapons"] if counts["ranged"]}
    assert gun in guns
    assert "no weapon" not in guns
    assert sum(guns.values()) == result.fire.total() == found["events"]["shots"]
    assert 0 < sum(counts["downed"] for counts in found["weapons"]) <= found["events"]["kills"]
    assert result.falls.total() == found["events"]["kills"]
    assert result.moves > 0
    for side, lost in found["losses"].items():
        fates = Counter(man.status for man in match.state.figures if man.side == side)
        assert lost == {"figures": fates.total(), "down": fates["down"], "gone": fates["gone"]}


def test_who_went_first_and_where_men_fell(well):
    match, result, found = played(scenario_file.load(well))
    began = next(n for n, entry in enumerate(match.entries) if RoundBegan(1) in entry.events)
    fallen = [man for man in match.state.figures if man.status == "down"]
    assert result.first == match.entries[began + 1].seat
    assert result.falls == Counter(square_of(man.at) for man in fallen)
    assert sum(counts["downed"] for counts in found["weapons"]) == len(fallen)
