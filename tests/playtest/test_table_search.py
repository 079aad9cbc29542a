"""Which generated tables the search passes over, on made-up results."""

import pytest

from game.playtest import table_search
from game.playtest.balance.trial import batch_of
from game.playtest.table_search import GAMES, LOPSIDED, STALLED, TableSearch, Wish
from game.playtest.worker_pool import WorkerDied
from game.records import changed
from game.storage import scenario_file, scenario_writer

EVEN = "ed" * 8


@pytest.fixture
def search(monkeypatch, well):
    """Searches tables whose games end as their letters say: an Earp or Dalton win, a limit, or a crash."""
    data, played = scenario_writer.read(well), batch_of(scenario_file.load(well), {}, 1).play(1)

    def start(*tables):
        class Pool:
            def __init__(self, task, jobs, count):
                self.jobs = jobs

            def assign(self, jobs):
                self.jobs = jobs

            def collect(self, timeout):
                while self.jobs:
                    _, seed, number = self.jobs.pop()
                    letter = tables[seed][number - 1]
                    if letter == "!":
                        raise WorkerDied(seed)
                    outcome = changed(
                        played.outcome,
                        winner={"e": "earps", "d": "daltons"}.get(letter),
                        hit_limit=letter == "l",
                    )
                    yield data, None if letter == "c" else played._replace(outcome=outcome)

            def close(self):
                pass

        monkeypatch.setattr(table_search, "WorkerPool", Pool)
        return TableSearch(Wish("gold"), 0)

    return start


def run(search):
    for _ in range(6 * GAMES):
        search.poll()
    return search


@pytest.mark.parametrize(
    ("games", "fault"),
    [
        ("edl", STALLED),
        ("ec", STALLED),
        ("e" * 7, LOPSIDED),
        ("ddd" + "e" * 13, LOPSIDED),
        ("ddd---" + "e" * 10, LOPSIDED),
    ],
)
def test_a_table_is_passed_over_as_soon_as_its_games_rule_it_out(search, games, fault):
    (found,) = run(search(games, EVEN)).ready
    assert (found.seed, found.totals.games, found.passed_over) == (1, GAMES, {fault: 1})


def test_four_wins_are_enough_and_only_one_table_is_kept_ready(search):
    found = run(search("dddd" + "e" * 12, EVEN))
    assert [table.seed for table in found.ready] == [0]
    found.ready.clear()
    assert [table.seed for table in run(found).ready] == [1]


def test_a_game_of_an_earlier_wish_is_not_counted(search):
    found = search("l", EVEN)
    found.poll()
    found.want(Wish("gold", "hold"))
    (table,) = run(found).ready
    assert (table.wish.kind, table.passed_over) == ("hold", {})


def test_a_worker_that_dies_stops_the_search_with_a_reason(search):
    found = run(search("e!"))
    assert not found.ready
    assert "died" in found.failure
