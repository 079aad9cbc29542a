"""Deployment, the muster and the options."""

import math
from collections import Counter
from itertools import combinations

import pytest

from game.errors import BadInput
from game.rules.dice import Dice
from game.rules.match import Match
from game.rulesets.gold.rules.deployment import Deploy, waiting
from game.rulesets.gold.rules.turn import EndTurn
from game.rulesets.gold.rules.victory import Concede
from game.rulesets.gold.scenario.model import GoldScenario
from game.storage import catalogue, scenario_file, scenario_writer
from tests.builders import box
from tests.rulesets.gold.builders import Game

TEAMS = ["red", "blue", "green"]
FIGURES = [{"name": rank, "rank": rank, "weapons": ["revolver"]} for rank in ["hero"] + 3 * ["sidekick"]]
BAND = {"peasants": 4, "start": [{"outline": box(0, 70, 40, 130)}, {"outline": box(220, 70, 260, 130)}]}
FILE = {
    "format": 1,
    "title": "A test",
    "rules": "gold",
    "table": {"width": 260, "depth": 200},
    "fort": {"outline": box(100, 70, 160, 130), "entrances": [[100, 100], [160, 100]]},
    "dig": {"at": [70, 100], "radius": 4},
    "band": BAND,
    "sides": [{"id": team, "name": team, "figures": FIGURES} for team in TEAMS],
}
SOLO = {
    "options": {"team": "blue", "band": "seat"},
    "kits": {"raiders": [{"weapons": ["shotgun"], "dynamite": 3}]},
    "band": {
        **BAND,
        "jefe": "late",
        "approaches": 1,
        "wins_at_limit": True,
        "difficulty": {"easy": {"per_team": 3, "footmen": [["knife"]]}, "hard": {"extra_dice": 1}},
    },
}


def start(file=None, seed=0, **settings):
    scenario = GoldScenario.model_validate(FILE | (file or {}))
    assert list(scenario.problems()) == []
    return Game(scenario.start(settings, Dice(seed))).do(None)


def place(g, at):
    return Deploy(waiting(g.state, g.turn.seat)[0].id, at)


def roles(g):
    return Counter(man.rank for man in g.state.band)


def test_the_first_player_is_random_and_the_rest_follow_round_the_table():
    orders = {start(seed=seed, band_size=0).state.order for seed in range(12)}
    assert orders == {("red", "blue", "green"), ("blue", "green", "red"), ("green", "red", "blue")}


def test_teams_deploy_one_figure_at_a_time_and_then_the_band_strikes():
    g, seats = start(team_size=2), []
    assert "still deploying" in g.refusal(EndTurn())
    assert "not yours" in g.refusal(Deploy(waiting(g.state, g.state.order[1])[0].id, (130, 100)))
    for at in (82, 96), (82, 100), (82, 104), (130, 90), (130, 95), (130, 100):
        seats.append(g.turn.seat)
        g.do(place(g, at), otherwise=7)
    assert seats == 2 * list(g.state.order)
    assert (g.turn.seat, g.turn.quota, g.rolled) == ("band", 7, [10])


def test_a_figure_deploys_in_the_fort_or_within_20_cm_of_it_or_of_the_dig():
    g = start()
    assert not any(g.refusal(place(g, at)) for at in ((130, 100), (130, 48.6), (44.6, 100)))
    assert all("must stand" in g.refusal(place(g, at)) for at in ((130, 48.4), (44.4, 100)))
    assert "No room" in g.do(place(g, (130, 100))).refusal(place(g, (132, 100)))


def test_each_team_puts_at_least_one_figure_within_10_cm_of_the_dig():
    g = start(teams=2, team_size=2)
    g.do(place(g, (130, 100))).do(place(g, (70, 115.4)))
    assert "the dig" in g.refusal(place(g, (70, 84.4)))
    assert not g.do(place(g, (70, 84.6))).refusal(place(g, (140, 100)))


def test_a_team_may_concede_while_deploying():
    g = start()
    first, second, third = g.state.order
    assert g.do(Concede(first)).turn.seat == second
    assert g.do(place(g, (130, 100))).do(place(g, (140, 100))).turn.seat == second
    assert g.state.surviving == (second, third)


def test_the_band_is_six_per_team_a_third_mounted_with_peasants_and_el_jefe():
    g = start()
    assert roles(g) == {"bandolero": 18, "peasant": 4, "jefe": 1}
    leader = next(man for man in g.state.band if man.rank == "jefe")
    assert (leader.mounted, leader.weapons, leader.lives) == (True, ("revolver", "sword"), 1)
    men = [man for man in g.state.band if man.rank == "bandolero"]
    assert Counter(man.weapons for man in men if man.mounted) == {("revolver",): 3, ("winchester",): 3}
    on_foot = Counter(weapon for man in men if not man.mounted for weapon in man.weapons)
    assert on_foot == {"musket": 6, "revolver": 6, "machete": 4}


@pytest.mark.parametrize("seed", range(3))
def test_peasants_start_at_the_dig_and_the_rest_on_both_sides_with_no_overlap(seed):
    band = start(seed=seed, band_size=61).state.band
    peasants = [man for man in band if man.rank == "peasant"]
    assert all(man.weapons == ("shovel",) and math.dist(man.at, (70, 100)) < 12 for man in peasants)
    assert sum(man.at[0] <= 40 for man in band) == sum(man.at[0] >= 220 for man in band) == 31
    assert min(math.dist(a.at, b.at) - a.radius - b.radius for a, b in combinations(band, 2)) > -0.03


def test_option_teams_takes_the_first_few_and_the_band_scales_with_it():
    g = start(teams=2)
    assert (sorted(g.state.order), roles(g)["bandolero"]) == (["blue", "red"], 12)


@pytest.mark.parametrize("size", [2, 3, 4])
def test_option_team_size_keeps_the_hero(size):
    assert [man.rank for man in waiting(start(team_size=size).state, "red")] == ["hero"] + ["sidekick"] * (
        size - 1
    )


def test_options_for_the_band():
    usual, changed = start().state.terms, start(band_dice="1", band="seat", rising="no").state.terms
    assert (usual.band_dice, usual.band_has_turn, usual.rising) == (2, False, True)
    assert (changed.band_dice, changed.band_has_turn, changed.rising) == (1, True, False)
    assert roles(start(band_size=7))["bandolero"] == 7


@pytest.mark.parametrize(
    "setting", [{"teams": 4}, {"team_size": 1}, {"band_dice": 3}, {"rising": "maybe"}, {"difficulty": "hard"}]
)
def test_an_option_out_of_bounds_is_bad_input(setting):
    with pytest.raises(BadInput, match=next(iter(setting))):
        start(**setting)


def test_the_solo_player_picks_his_team_and_kit():
    assert start(SOLO).state.order == ("blue",)
    g = start(SOLO, team="green", kit="raiders")
    assert [(man.side, man.weapons, man.dynamite) for man in g.state.figures[:2]] == [
        ("green", ("shotgun",), 3),
        ("green", ("revolver",), 0),
    ]


def test_difficulty_changes_the_bands_size_arms_and_dice():
    easy, normal, hard = (start(SOLO, difficulty=level) for level in ("easy", "normal", "hard"))
    assert [roles(g)["bandolero"] for g in (easy, normal, hard)] == [3, 6, 6]
    assert [g.state.terms.band_dice for g in (easy, normal, hard)] == [2, 2, 3]
    assert easy.state.band[-1].weapons == ("knife",)


def test_the_solo_bands_approach_varies_with_the_seed_and_el_jefe_waits():
    games = [start(SOLO, seed) for seed in range(6)]
    assert {g.state.band[-1].at[0] < 100 for g in games} == {True, False}
    assert [man.rank for man in games[0].state.band if man.status == "waiting"] == ["jefe"]
    assert games[0].state.terms.band_wins_at_limit


def test_two_teams_and_a_wall_are_a_valid_shoot_out():
    sides = [
        {"id": team, "name": team, "figures": FIGURES[:1], "deploy": {"outline": box(x, 0, x + 20, 20)}}
        for team, x in (("red", 0), ("blue", 100))
    ]
    terrain = [{"kind": "wall", "line": [[60, 0], [60, 50]]}]
    g = start({"sides": sides, "terrain": terrain, "fort": None, "dig": None, "band": None})
    for _ in sides:
        assert "must stand" in g.refusal(place(g, (50, 10)))
        g.do(place(g, (10 if g.turn.seat == "red" else 110, 10)))
    assert (g.state.round, g.turn.seat) == (1, g.state.order[0])
    assert g.end_round(10).state.outcome.winner is None


def with_a_band(**band):
    data = scenario_writer.read(catalogue.find("gold-mission"))
    return scenario_file.validate(data | {"band": data["band"] | {"events": []} | band})


@pytest.mark.parametrize(
    ("band", "problem"),
    [
        ({"events": [{"text": "Dust."}]}, "either a 'round' or 'after_alarm'"),
        ({"events": [{"text": "Dust.", "after_alarm": 1}]}, "the band has no 'sentries'"),
        ({"events": [{"text": "Dust.", "round": 2, "opens": "north gate"}]}, "north gate"),
        ({"sentries": [{"at": [54, 50], "facing": "west"}]}, "move him from"),
        ({"jefe": "late", "jefe_at": [10, 60]}, "both start here and come late"),
    ],
)
def test_sentries_and_events_that_cannot_work_are_refused(band, problem):
    scenario, problems = with_a_band(**band)
    assert scenario is None
    assert problem in problems[0][1]


def test_sentries_are_besides_the_bands_size_and_sleepers_are_on_foot():
    scenario, _ = with_a_band(sentries=[{"at": [10, 60], "facing": "North East"}])
    state = Match(scenario, {"band_size": 6}, 1).state
    assert (len(state.men("band")), state.alarm) == (7, None)
    assert [(man.at, man.facing) for man in state.men("band") if man.post] == [((10, 60), 315)]
    assert not any(man.mounted for man in state.men("band"))
