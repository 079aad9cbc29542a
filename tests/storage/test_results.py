"""The tables of best results."""

import pytest

from game.errors import BadInput
from game.storage import results
from game.storage.results import KEPT, Result


def scores(table):
    return [each.score for each in results.best(table)]


def test_each_table_keeps_its_best_and_counts_a_game_once():
    for score in *range(KEPT + 2), 7:
        results.add(Result("easy", f"game {score}", score, True, "Ames"))
    results.add(Result("hard", "game 0", 0, False, "Ames"))
    assert (scores("easy"), scores("hard"), scores("normal")) == ([*range(KEPT + 1, 1, -1)], [0], [])


def test_a_damaged_file_is_not_written_over(bandolero_home):
    results.add(Result("easy", "one", 5, True, "Ames"))
    path = bandolero_home / "results.json"
    path.write_text(damaged := path.read_text()[:-20])
    with pytest.raises(BadInput, match="cut short"):
        results.add(Result("easy", "two", 9, True, "Ames"))
    assert path.read_text() == damaged
