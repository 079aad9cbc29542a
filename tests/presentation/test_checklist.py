"""Markers, places and the checklist."""

from dataclasses import replace

import pytest

from game.presentation.checklist import Checklist
from game.presentation.log import Moment
from game.presentation.markers import markers
from game.presentation.places import from_two_edges, landmark
from game.rules.distance import TAPES
from game.rules.events import Attacked, Wounded
from game.rules.state import Figure
from game.rulesets.gold import GOLD
from game.storage import catalogue
from tests.rulesets.gold.builders import WEST_GATE, bandolero, hero, siege


def test_markers_are_unique_in_a_side_and_stay_as_men_are_added():
    names = "Chief", "Fusilier 1", "Fanatic 1", "Fusilier 2", "Fusilier 2", "7 9", "Abbé"
    men = tuple(Figure(number, "red", name, 1) for number, name in enumerate(names))
    assert markers(men) == ["1", "F1", "Fa1", "F2", "2", "3", "4"]
    more = *men, Figure(7, "red", "Fusilier 3", 1), Figure(8, "blue", "Chief", 1)
    assert markers(more) == [*markers(men), "F3", "1"]


@pytest.mark.parametrize(
    ("at", "place", "in_cm", "in_inches"),
    [
        ((95, 43), "In the Chapel", "E 85, N 43", "E 33.5, N 17"),
        ((123, 60), "E side of the east gate", "E 57, N 60", "E 22.5, N 23.5"),
        ((150, 66), "N of the Toll house", "E 30, S 54", "E 12, S 21.5"),
    ],
)
def test_a_spot_is_given_by_a_landmark_and_its_two_nearer_edges(at, place, in_cm, in_inches):
    layout = catalogue.load("gold-fort").starting_table.layout
    assert landmark(layout, at) == place
    assert [from_two_edges(layout, at, TAPES[unit]) for unit in ("cm", "in")] == [in_cm, in_inches]


def lines(*steps):
    """The checklist of some commands, each given as the new places of some men and its events."""
    state = siege(
        hero("gang", (130, 100)), *(bandolero((10, 10 + 20 * n)) for n in range(4)), shut=True
    ).state
    checklist = Checklist(TAPES["cm"], GOLD.props)
    for places, events, *table in steps:
        after = state.with_figures(replace(state.figures[man], at=at) for man, at in places.items())
        after = after.but(table=after.table.with_gate(WEST_GATE, shut=False)) if table else after
        checklist.add(Moment(state, events, after))
        state = after
    return [(task.who, task.distances, *task.deeds) for task in checklist.tasks]


def test_a_mans_moves_and_his_attack_are_one_line():
    shot = Attacked(1, (0,), True, 1, 0.5), Wounded(0, 1, False)
    assert lines(({1: (30, 10)}, ()), ({1: (50, 20)}, ()), ({}, shot), ({}, (), "opens")) == [
        ("B1", "W 50, N 20", "Shoots Hero 0: hurt"),
        ("Gate", ""),
    ]


def test_men_who_move_together_are_one_line_and_a_straggler_another():
    together = {1: (40, 40), 2: (44, 40), 3: (48, 40), 4: (40, 90)}
    assert lines((together, ())) == [("B1 +2", "W 44, N 40"), ("B4", "W 40, N 90")]
