"""Where the rules leave a player a choice, the window lets him make it."""

import pytest

from game.host import Host
from game.rules.match import Match
from game.rules.objectives.kinds import Arson, Evacuation, Kills
from game.rules.occupants import HUMAN, Occupant
from game.rules.record import Entry
from game.rules.state import Civilian
from game.rulesets.camisards.rules.arson import Burn
from game.rulesets.gold import GOLD
from game.rulesets.gold.rules.fire_table import Mode
from game.rulesets.gold.rules.shooting import Shoot
from game.storage import catalogue
from game.ui.play.screen import GameScreen
from tests.rulesets.camisards.builders import FOOT, THEM, US, at, game, house, man
from tests.rulesets.gold import builders as gold

GRAT = "Grat Dalton"
WINCHESTER, REVOLVER = 0, 1


@pytest.mark.parametrize(("button", "left"), [("unjam", REVOLVER), ("revolver", WINCHESTER)])
def test_a_man_with_two_jammed_guns_clears_the_one_that_is_clicked(staged, button, left):
    jammed = {"at": (80.0, 60.0), "jammed": (WINCHESTER, REVOLVER)}
    window = staged({GRAT: jammed, "Lieutenant Silver": (170.0, 60.0)})
    assert [tool.label for tool in window.user_input.tools[-2:]] == ["Rifle", "Revolver"]
    assert "click Rifle or Revolver to clear it" in window.user_input.prompt
    window.click(button)
    window.wait()
    assert window.man(GRAT).jammed == (left,)
    assert window.user_input.tools[-1].label == "Unjam"


def unjamming(state):
    return [tool for tool in GOLD.orders(state).tools((0,)) if tool.prompt.startswith("Clears")]


def test_only_the_older_of_two_jams_can_be_cleared_in_the_activation_of_the_newer():
    hero = gold.hero("red", (50, 50), "winchester", "revolver", jammed=(WINCHESTER,))
    fired = gold.game(hero, gold.hero("blue", (80, 50))).do(Shoot(0, REVOLVER, Mode.SINGLE, (1,)), 1)
    older, newer = unjamming(fired.state)
    assert older.refusal is None
    assert "next activation" in newer.refusal.reason


def test_two_jammed_revolvers_need_only_one_button():
    hero = gold.hero("red", (50, 50), "revolver", "revolver", jammed=(1, 0))
    (tool,) = unjamming(gold.game(hero, gold.hero("blue", (80, 50))).state)
    assert (tool.label, tool.prompt) == ("Unjam", "Clears his revolver: one action, which counts as moving.")


def opened(drive, position):
    """A window on a position of the Camisards war."""
    seats, record = dict.fromkeys((US, THEM), Occupant(HUMAN)), [Entry(None, None, (), position.state, {})]
    window = drive(GameScreen(Host(Match(catalogue.load("camisards-burning"), {}, 1, seats, record))))
    window.wait()
    return window


@pytest.mark.parametrize(("button", "civilian"), [("setting-1", 0), ("setting-2", 1)])
def test_a_soldier_between_two_civilians_leads_the_one_that_is_chosen(drive, button, civilian):
    civilians = Civilian(at(10), FOOT), Civilian(at(12.05), FOOT)
    window = opened(drive, game(man(11), civilians=civilians, rules=[Evacuation(US)]))
    assert [setting.lines for setting in window.user_input.tool.dial.settings] == [("west",), ("east",)]
    window.click(button)
    window.click_table(at(11, 19))
    assert window.match.entries[1].command.civilian == civilian


def between_two_houses():
    houses = [house(20, 28), house(29.5, 37.5), house(5, 13)]
    return game(man(28.75, 22), on=houses, rules=[Arson(US), Kills()]).end()


@pytest.mark.parametrize(("x", "index"), [(24, 0), (33, 1)])
def test_a_soldier_between_two_houses_burns_the_one_that_is_clicked(drive, x, index):
    window = opened(drive, start := between_two_houses())
    window.order("burn", at(x, 22))
    assert start.do(window.match.entries[1].command, 4).state.table.burning == (index,)


def test_he_cannot_name_a_house_that_he_does_not_touch():
    assert "not touching" in between_two_houses().refusal(Burn(0, 2))
