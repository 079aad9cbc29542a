"""The army lists, against the tables on the rule page; and mustering."""

import re
from pathlib import Path

import pytest

from game.rulesets.camisards.rules.army_lists import LISTS, on_offer, ready_made
from game.rulesets.camisards.rules.charts import PRINTED
from game.rulesets.camisards.rules.set_up.muster import Muster, recruit
from game.rulesets.camisards.rules.state import Group
from tests.rulesets.camisards.builders import CAMISARD, CATHOLIC, Game, shipped

PAGE = (Path(__file__).parents[4] / "docs/rules/camisards.md").read_text(encoding="utf-8")
TABLES = dict(
    zip(LISTS, re.findall(r"^\|[^|]*\| Pts \|.*?\n\n", PAGE, re.DOTALL | re.MULTILINE), strict=True)
)


def mustering(army="camisards", points=300):
    state = shipped("quarrel").start({"points": points}, None)
    return Game(state).but(groups=(Group(CAMISARD, (army,)), state.groups[1]))


def force(army="camisards", **counts):
    return Muster(tuple((f"{army}/{name}", count) for name, count in counts.items()))


@pytest.mark.parametrize("army", LISTS)
def test_a_list_is_as_its_table_has_it(army):
    heading, _, *rows = TABLES[army].strip().splitlines()
    for key, row in zip(on_offer(PRINTED, [army]), rows, strict=True):
        name, *stats, kit = (cells := [cell.strip() for cell in row.split("|")[1:-1]])[:6]
        man, rank = recruit(PRINTED, key, ""), {"(L)": "leader", "(H)": "hero"}.get(name[-3:], "henchman")
        listed = {*kit.replace("g p", "g-p").split(", "), *["Hillfolk"] * ("all Hillfolk" in heading)}
        assert (man.name, man.rank) == (re.sub(r" \(.\)|\*", "", name), rank)
        assert [man.points, man.aim, man.fight, man.nerve] == list(map(int, stats))
        assert {*man.arms, *man.traits} == listed
        assert (man.lives, man.mounted) == (1 + (rank != "henchman"), "Mounted" in listed)
        assert ("Rare" in PRINTED.rank[key].traits) == name.endswith("*")
        counts = [ready_made(PRINTED, army, points)[key] for points in (200, 300, 500, 1000)]
        assert counts == [int(cell or 0) for cell in cells[6:]]


@pytest.mark.parametrize("army", LISTS)
def test_the_ready_made_force_is_legal_and_nearly_full_at_any_points(army):
    for points in range(200, 1001, 50):
        raised = mustering(army, points).do(Muster(tuple(ready_made(PRINTED, army, points).items())))
        assert points - 20 < sum(man.points for man in raised.state.figures) <= points


@pytest.mark.parametrize(
    ("counts", "cause"),
    [
        ({"chief": 1, "peasant": 24}, ""),
        ({"chief": 1, "peasant": 25}, "costs 311 points, and the limit is 300"),
        ({"peasant": 8}, "exactly one leader"),
        ({"chief": 2, "peasant": 8}, "exactly one leader"),
        ({"chief": 1, "prophet": 1, "peasant": 6}, ""),
        ({"chief": 1, "prophet": 1, "peasant": 5}, "at most a quarter"),
        ({"chief": 1, "hunter": 2, "peasant": 7}, ""),
        ({"chief": 1, "hunter": 2, "peasant": 6}, "at most a fifth"),
        ({"chief": 1, "peasant": 30, "camisard": -5}, "your own lists"),
        ({"army": "royal", "captain": 1, "fusilier": 5}, "your own lists"),
    ],
)
def test_the_limits_on_a_force(counts, cause):
    refusal = mustering().refusal(force(**counts))
    assert cause in refusal if cause else not refusal


def test_at_christmas_the_catholic_mixes_two_lists_under_one_leader():
    second = Game(shipped("christmas").start({}, None)).do(force(chief=1, peasant=3))
    royal = force("royal", captain=1, sergeant=1, fusilier=5).counts
    mixed = second.do(Muster(royal + force("militia", sergeant=1, watchman=5).counts))
    assert len({man.name for man in mixed.state.waiting(CATHOLIC)}) == 13
    assert "one leader" in second.refusal(Muster(royal + force("militia", captain=1, watchman=5).counts))
