"""The forces, the options and the opening position."""

from collections import Counter
from functools import cache
from itertools import combinations

import pytest

from game.errors import BadInput
from game.rules.match import Match
from game.rulesets.jungle.rules.loads import escorts
from game.rulesets.jungle.rules.state import AMBUSH, TRAIN, Deploying, Watch
from game.rulesets.jungle.rules.terrain import bases, track
from game.storage import catalogue
from game.table.geometry import gap
from tests.rulesets.jungle.builders import at

scenario = cache(catalogue.load)


def bungle(**options):
    return Match(scenario("jungle-bungle"), options, seed=1).state


def sizes(state):
    return [(unit.side, unit.troop, len(state.remaining(unit.id))) for unit in state.units]


def arms(state, side, troop):
    men = (man for man in state.figures if man.side == side and not man.mounted)
    return Counter(man.weapon for man in men if state.units[man.unit].troop == troop)


def test_the_printed_forces():
    state = bungle()
    assert (state.table.layout.width, state.table.layout.depth) == at(96, 60)
    # Each European unit of the train has a captain besides its ten men.
    assert [size for *_, size in sizes(state)] == [20, 11, 11, 12, 15, 15]
    assert arms(state, TRAIN, "european") == {"pistol": 2, "blunderbuss": 6, "musket": 12}
    assert arms(state, TRAIN, "indio") == {"bow": 10, "musket": 10}
    assert arms(state, AMBUSH, "european") == {"pistol": 1, "blunderbuss": 4, "musket": 7}
    assert arms(state, AMBUSH, "indio") == {"bow": 18, "musket": 12}
    assert Counter(load.kind for load in state.loads) == {"cart": 4, "mule": 5}
    assert all(man.loaded and man.first_shot for man in state.figures)
    assert Counter(man.unit for man in state.figures if man.leader and not man.mounted) == dict.fromkeys(
        range(6), 1
    )


def test_no_unit_of_the_patrol_is_under_ten_men():
    assert min(size for *_, size in sizes(Match(scenario("jungle-patrol"), {}, 1).state)) >= 10


@pytest.mark.parametrize("options", [{}, {"mules": 6}, {"scouts": 0, "captains": 1, "carts": 3}])
def test_the_train_starts_in_column_on_the_track_with_every_load_escorted(options):
    state = bungle(**options)
    assert all(man.status == "standing" for man in state.figures if man.side == TRAIN)
    assert all(load.at in track(state.table.layout) and escorts(state, load) for load in state.loads)
    assert all(track(state.table.layout).distance(man.at) < 3 for man in state.standing)
    assert all(gap(one, other) > -0.02 for one, other in combinations(bases(state), 2))


def test_the_size_of_each_force_is_an_option_within_the_printed_range():
    state = bungle(scouts=0, soldiers=15, warriors=13, captains=1, carts=3, mules=6)
    assert [size for *_, size in sizes(state)] == [11, 10, 15, 13, 15]
    assert Counter(load.kind for load in state.loads) == {"cart": 3, "mule": 6}
    for key, value in ("scouts", 21), ("soldiers", 9), ("soldiers", 16), ("carts", 5), ("captains", 0):
        with pytest.raises(BadInput, match=f"option {key} cannot be"):
            bungle(**{key: value})


@pytest.mark.parametrize(
    ("who", "units"),
    [("none", []), ("train", [0, 1, 2]), ("ambush", [3, 4, 5]), ("all", range(6)), ("soldiers", [3])],
)
def test_veterans(who, units):
    assert [unit.id for unit in bungle(veterans=who).units if unit.veteran] == list(units)


def test_one_portuguese_native_unit_may_be_mamelucos():
    assert [troop for _, troop, _ in sizes(bungle(mamelucos="yes"))[3:]] == ["european", "mameluco", "indio"]


def test_the_range_floor_is_on_and_quick_bows_are_off_unless_told():
    usual, changed = bungle().terms, bungle(range_floor="no", quick_bows="yes").terms
    assert (usual.range_floor, usual.quick_bows) == (True, False)
    assert (changed.range_floor, changed.quick_bows) == (False, True)


def test_the_game_opens_with_the_ambushers_to_be_placed_holding_beyond_spotting_range():
    state = bungle()
    assert state.decision == Deploying(AMBUSH)
    assert [(unit.hidden, unit.watch) for unit in state.units] == [(False, None)] * 3 + [
        (True, Watch(18))
    ] * 3
