"""Leaders and heroes have names on which an objective can rely."""

import re

import pytest

from game.data import RULES
from game.rules.dice import Dice
from game.rules.match import Match
from game.rules.names import nth_name
from game.rulesets.bots import let_bot_play
from game.rulesets.camisards.rules.charts import PRINTED
from game.rulesets.camisards.rules.set_up.names import man_name
from game.storage import catalogue


def test_a_list_that_runs_out_is_used_again_with_a_number():
    assert [nth_name("Chief", ["A", "B"], n) for n in range(3)] == ["Chief A", "Chief B", "Chief A 2"]


def test_no_option_renames_a_jungle_leader():
    def leaders(**options):
        state = catalogue.load("jungle-bungle").start(options, Dice(0))
        assert len({man.name for man in state.figures}) == len(state.figures)
        return {(state.units[man.unit].name, man.name) for man in state.figures if man.leader}

    assert {("Cart guards", "Sergeant Jansen"), ("River hunters", "Chief Piragibe")} < leaders()
    assert leaders(scouts=0, captains=1, soldiers=15) < leaders() == leaders(mamelucos=True)


def test_the_men_who_muster_have_the_names_that_objectives_are_checked_against():
    match = Match(catalogue.load("camisards-sete"), {}, 1)
    for _ in match.state.sides:
        let_bot_play(match, "scripted")
    for side, names in match.scenario.figure_names().items():
        assert sorted(man.name for man in match.state.figures if man.side == side) == sorted(names)


def test_two_sides_with_one_army_list_have_different_leaders():
    chief = PRINTED.rank["camisards/chief"]
    assert man_name(chief, 0, ()) != man_name(chief, 0, ["camisards"])


@pytest.mark.parametrize("scenario", ["jungle-patrol", "camisards-quarrel", "camisards-sete"])
def test_the_manual_gives_the_first_names(scenario):
    manual = (RULES.parent / "objectives.md").read_text(encoding="utf-8")
    for names in catalogue.load(scenario).figure_names().values():
        assert f"`{next(name for name in names if not re.search('[0-9]', name))}`" in manual
