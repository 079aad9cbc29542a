"""A view hides from a side the figures that it may not know of."""

from dataclasses import replace

from game.rules.state import Figure, Outcome, State
from game.rulesets.jungle.rules.charts import PRINTED
from tests.builders import table


def ambush(at, facing=0, hidden=True):
    scout = Figure(0, "column", "Scout", 1.25, (10, 10), status="standing")
    archer = Figure(1, "tribe", "Archer", 1.25, at, facing, "standing", hidden)
    return State(table(), (), (scout, archer), rulebook=PRINTED)


def test_states_that_differ_only_in_hidden_figures_look_alike_to_others():
    for seat in "column", None:
        assert ambush((50, 50)).view(seat) == ambush((90, 20), facing=180).view(seat)
        assert [figure.name for figure in ambush((50, 50)).view(seat).standing] == ["Scout"]


def test_a_view_inherits_nothing_that_the_whole_state_has_worked_out():
    state = ambush((50, 50))
    assert len(state.standing) == 2
    assert len(state.view("column").standing) == 1


def test_a_side_knows_its_own_hidden_figures():
    assert ambush((50, 50)).view("tribe").figures[1].at == (50, 50)


def test_everyone_sees_a_revealed_figure_and_all_is_shown_at_the_end():
    assert ambush((50, 50), hidden=False).view("column").figures[1].at == (50, 50)
    over = replace(ambush((50, 50)), outcome=Outcome(None))
    assert over.view("column").figures[1].at == (50, 50)
