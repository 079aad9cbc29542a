"""What must hold of the generated scenarios of every rule set."""

import re
from contextlib import suppress
from functools import cache
from random import Random

import pytest

from game.errors import BadInput
from game.generating.site import NoRoom
from game.generating.wording import in_words, word_lists
from game.playtest.balance.trial import batch_of
from game.playtest.balance.version import Version
from game.rulesets import RULE_SETS
from game.storage import scenario_file, scenario_writer
from game.table.regions import Region, overlaps

GENERATORS = {name: rules.generator for name, rules in RULE_SETS.items()}
MISSIONS = [(name, mission) for name, each in GENERATORS.items() for mission in each.missions]
PLACES = [(name, place) for name, each in GENERATORS.items() for place in each.places]
each_mission = pytest.mark.parametrize(
    ("rules", "mission"), MISSIONS, ids=[f"{r}-{m.id}" for r, m in MISSIONS]
)


@cache
def made(rules, mission):
    """A table of a mission. The missions' seeds differ, so that between them they have every place."""
    generator = GENERATORS[rules]
    return generator.generate(generator.missions.index(mission), mission.kind, mission.players).data


def drafts(rules, place, mission, how_many):
    found = []
    for seed in range(4 * how_many):
        with suppress(NoRoom):
            found.append(GENERATORS[rules].draft(Random(seed), place, mission))
        if len(found) == how_many:
            return found
    pytest.fail("this place hardly ever fits")


@each_mission
def test_a_table_passes_check_and_bots_finish_a_game_on_it(rules, mission, tmp_path):
    (path := tmp_path / "table.yaml").write_bytes(scenario_writer.encoded(made(rules, mission)))
    scenario = scenario_file.load(path)
    assert scenario_file.warnings(scenario, path) == []
    assert mission.kind in {objective.kind for objective in scenario.objectives}
    assert sum(side.is_player_side for side in scenario.sides_in_play({})) == mission.players
    assert batch_of(scenario, {}, 1).play(1).first_attack


@each_mission
def test_the_briefing_gives_the_edges_and_numbers_of_its_own_table(rules, mission):
    for data in drafts(rules, next(iter(GENERATORS[rules].places)), mission, 6):
        briefing = data["briefing"]
        limit = [in_words(data["turns"])] if "turns" in data else []
        assert re.findall(r"(\w+) rounds(?! running)", briefing) == limit
        for goal in data["objectives"]:
            assert goal.get("figure", "") in briefing
            assert all(f" {in_words(goal[key])} " in briefing for key in ("men", "at_least") if key in goal)
        for edge in re.findall(r"off the (\w+) edge", briefing):
            assert edge == exit_of(data)


def exit_of(data):
    """The edge at which the road ends. The first side always travels towards it."""
    x, y = next(piece for piece in data["terrain"] if piece["kind"] == "road")["line"][-1]
    edges = {"west": x == 0, "east": x == data["table"]["width"], "north": y == 0}
    edge = next((edge for edge, is_on in edges.items() if is_on), "south")
    assert all(goal.get("edge", edge) == edge for goal in data["objectives"])
    assert data["sides"][1:] == [] or data["sides"][1].get("edge", edge) == edge
    return edge


@pytest.mark.parametrize(("rules", "place"), PLACES)
def test_a_place_has_named_buildings_that_stand_apart_and_off_the_road(rules, place):
    tables = drafts(rules, place, GENERATORS[rules].missions[0], 6)
    assert len({str(data["terrain"]) for data in tables}) == len(tables)
    for data in tables:
        buildings = [piece for piece in data["terrain"] if piece["kind"] in ("house", "ruin")]
        names = [piece["name"] for piece in buildings]
        assert 0 < len(names) == len(set(names))
        plots = [Region.inside(piece["outline"]) for piece in buildings]
        assert overlaps(plots) == {}
        walls = [
            Region.along(piece["line"], 0.1)
            for piece in data["terrain"]
            if piece["kind"] in ("wall", "fence")
        ]
        for way in (piece for piece in data["terrain"] if piece["kind"] in ("road", "river")):
            ground = Region.along(way["line"], way["width"] - 1)
            assert not any(ground.is_within(each, 0) for each in plots + walls)
        assert "." not in re.sub(r"'[^']*'|\"[^\"]*\"", "", str(data["terrain"])), "every number is whole"
        assert max(len(piece.get("outline", piece.get("line", ()))) for piece in data["terrain"]) <= 24


@pytest.mark.parametrize("rules", GENERATORS)
def test_every_sentence_asks_only_for_facts_that_are_noted(rules, monkeypatch):
    def tell_all(words, section, entry, key):
        return " ".join(text.format_map(words._facts) for text in word_lists(rules)[section][entry][key])

    monkeypatch.setattr("game.generating.wording.Wording.tell", tell_all)
    generator = GENERATORS[rules]
    places = list(generator.places)
    pairs = [(place, generator.missions[0]) for place in places] + [
        (places[0], m) for m in generator.missions
    ]
    for place, mission in pairs:
        (data,) = drafts(rules, place, mission, 1)
        assert re.fullmatch(r"([A-ZÀ-Ý][^{}.]*\. ?)+", data["briefing"])


@pytest.mark.parametrize("rules", ["gold", "jungle"])
def test_the_second_side_has_the_points_that_the_odds_give_it(rules):
    for mission in GENERATORS[rules].missions:
        first, second = Version(made(rules, mission)).scenario.force_points({}).values()
        assert second / first == pytest.approx(mission.odds, rel=0.1)


def test_no_odds_make_a_band_that_is_too_large_for_a_file():
    (data,) = drafts("gold", "camp", GENERATORS["gold"].missions[-1]._replace(odds=20), 1)
    assert scenario_file.validate(data)[1] == []


def test_the_camisards_odds_become_a_handicap_for_the_stronger_side():
    mission = GENERATORS["camisards"].missions[0]
    for odds in 0.7, 1, 1.4:
        (data,) = drafts("camisards", "temple", mission._replace(odds=odds), 1)
        first, second = Version(data).scenario.force_points({}).values()
        assert second / first == pytest.approx(odds, rel=0.07)


def test_seeds_in_a_row_give_every_place_in_turn():
    generator = GENERATORS["jungle"]
    assert [generator.generate(seed).place for seed in range(6)] == list(generator.places)


def test_a_draft_with_a_warning_is_never_given(monkeypatch):
    generator = GENERATORS["gold"]
    usual = generator.generate(1)
    monkeypatch.setattr(
        generator.model,
        "warnings",
        lambda self: iter([((), "spoilt")] * (self.briefing == usual.data["briefing"])),
    )
    assert generator.generate(1).drafts > usual.drafts


def test_a_goal_that_so_many_players_cannot_have_is_refused():
    with pytest.raises(BadInput, match="no mission 'hold' for 1 player; choose from rout, hold-out"):
        GENERATORS["gold"].generate(1, "hold", players=1)
