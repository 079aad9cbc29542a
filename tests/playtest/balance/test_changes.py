"""The versions that the balancer makes of a scenario, for its experiments and its search."""

import pytest

from game.errors import BadInput
from game.playtest.balance.causes import experiments_on
from game.playtest.balance.goal_changes import goal_changes
from game.playtest.balance.locks import Locks
from game.playtest.balance.table_changes import table_changes
from game.playtest.balance.trial import Trial
from game.rules.dice import Dice
from game.rules.scenario.variations import KINDS
from game.storage import catalogue, scenario_file, scenario_writer, yaml_text
from tests.builders import version_of

BEHIND_WALLS = [
    {"kind": "wall", "name": "Parapet", "height": "low", "line": [[14, 20], [14, 40]]},
    {"kind": "house", "outline": [[16, 50], [30, 50], [30, 62], [16, 62]], "doors": [[30, 56]]},
    {"kind": "rock", "at": [60, 45], "radius": 3},
]
STARTS = [("earps", ((6, 45),)), ("daltons", ((114, 45),))]


def every_series(version, best, worst, routes=()):
    start, variations = version.scenario.start({}, Dice(0)), version.variations
    every = (
        *variations.stronger(worst),
        *variations.weaker(best),
        *table_changes(version, routes, best, worst),
        *goal_changes(version, start, best, worst),
    )
    return [series for series in every if series]


def change(version, words, routes=()):
    changes = [each for series in every_series(version, "earps", "daltons", routes) for each in series]
    assert words in [each.words for each in changes]
    return version.changed(next(each for each in changes if each.words == words))


def controls(version):
    return {each.cause: [t.version for t in each.trials] for each in experiments_on(Trial(version, 1))}


@pytest.mark.parametrize("name", [name for name in catalogue.paths() if ":" not in name])
def test_a_change_to_a_shipped_scenario_can_be_written_and_read_and_alters_no_rule(name):
    version = version_of(name)
    first, second, *_ = version.variations.sides
    series = every_series(version, first, second)
    assert any(each[0].kind == "figures" for each in series)
    for smallest, *_ in series:
        written = yaml_text.parse(scenario_writer.dump(smallest.data)).data
        scenario, problems = scenario_file.validate(written)
        assert smallest.kind in KINDS
        assert smallest.data != version.data
        # A zone may be moved where it cannot be, and the search then passes it over.
        assert scenario or smallest.kind == "zones", problems
        assert not scenario or scenario.rulebook == version.scenario.rulebook


def test_a_change_does_what_its_words_say(well):
    version = version_of(well)
    men = change(version, "Give the Daltons 2 more men like Bill Dalton.").scenario.start({}, Dice(0)).figures
    assert [man.side for man in men].count("daltons") == 6
    men = change(version, "Take Morgan Earp from the Earps.").scenario.start({}, Dice(0)).figures
    assert [man.name for man in men if man.side == "earps"] == ["Wyatt Earp", "Virgil Earp", "Doc Holliday"]
    disarmed = change(version, "Take the Winchester from Virgil Earp.").scenario
    assert disarmed.sides[0].figures[1].weapons == ("revolver",)
    moved = change(version, "Move the zone of the Earps 20 cm east.").scenario
    assert moved.sides[0].deploy.outline == ((20, 0), (32, 0), (32, 90), (20, 90))


def test_cover_goes_to_the_matching_place_with_its_doors(well):
    version = version_of(well, terrain=BEHIND_WALLS)
    words = (
        "Move the Parapet from (14 cm, 30 cm) to (106 cm, 60 cm) "
        "and the house from (23 cm, 56 cm) to (97 cm, 34 cm), turned round."
    )
    wall, house, rock = change(version, words, STARTS).scenario.terrain
    assert (wall.line, house.doors[0].at, rock.at) == (((106, 70), (106, 50)), (90, 34), (60, 45))


def test_the_goal_is_changed_against_the_side_that_it_favours(well):
    objectives = [
        {"kind": "get-away", "side": "earps", "men": 2},
        {"kind": "hold-out", "side": "daltons", "vp": 2},
    ]
    version = version_of(well, turns=6, objectives=objectives)
    assert change(version, "Play 7 turns in place of 6.").scenario.turns == 7
    words = "Make the goal of the Daltons to hold out to the end worth 3 VP, in place of 2."
    assert change(version, words).scenario.objectives[1].vp == 3
    words = "Change the goal of the Earps to get 2 men off any edge: make it get 3 men off any edge."
    assert change(version, words).scenario.objectives[0].men == 3


def test_a_man_whom_an_objective_names_is_never_taken_away(well):
    version = version_of(well, objectives=[{"kind": "kill", "side": "daltons", "figure": "Doc Holliday"}])
    taken = [
        each.words
        for series in version.variations.weaker("earps")
        for each in series
        if each.kind == "figures"
    ]
    assert taken == ["Take Morgan Earp from the Earps."]


def test_only_what_differs_between_the_sides_is_tried(well):
    assert list(controls(version_of(well))) == ["ground"]
    assert list(controls(version_of("gold-fort"))) == []
    assert list(controls(version_of("camisards-worship"))) == ["forces", "ground", "going-first"]


def test_swapped_forces_take_their_handicaps_along_and_goals_name_the_new_men(well):
    objectives = [{"kind": "kill", "side": "daltons", "figure": "Virgil Earp"}]
    version = version_of(well, {"Handicap Earps": 2}, objectives=objectives)
    (swapped,) = controls(version)["forces"]
    points = version.scenario.force_points({})
    assert swapped.scenario.force_points({}) == {"earps": points["daltons"], "daltons": points["earps"]}
    assert swapped.scenario.objectives[0].figure == "Grat Dalton"
    assert scenario_file.validate(swapped.data)[1] == []


def test_a_lock_holds_a_kind_a_side_a_figure_or_a_piece(well):
    version = version_of(well, terrain=BEHIND_WALLS)
    changes = [each for series in every_series(version, "earps", "daltons", STARTS) for each in series]

    def allowed(*words):
        return " ".join(each.words for each in changes if Locks(version.scenario, words).allow(each))

    for lock, gone in (
        ("Zones", "zone"),
        ("daltons", "Dalton"),
        ("virgil earp", "Virgil"),
        ("parapet", "Parapet"),
    ):
        assert gone in allowed()
        assert gone not in allowed(lock)
    assert not allowed(*KINDS)
    with pytest.raises(BadInput, match="did you mean 'terrain'"):
        allowed("terain")
