"""The one-time hints: when each is due, and when it goes."""

import re
from dataclasses import replace

import pytest

from game.data import ASSETS
from game.host import Host
from game.records import KINDS
from game.rules.events import Together
from game.rules.match import Match
from game.rules.occupants import Occupant
from game.rulesets.camisards.rules.charts import PRINTED as CAMISARDS_CHARTS
from game.rulesets.jungle.rules.charts import PRINTED as JUNGLE_CHARTS
from game.storage import catalogue, settings
from game.ui.play.guide.hints import READING, Hints, all_hints, triggers
from game.ui.play.panels.common_panels import regions
from game.ui.play.screen import GameScreen
from game.ui.toolkit.keys import KEYS


def opened(drive, scenario, side=0):
    match = Match(catalogue.load(scenario), {}, 1)
    match.seats[match.state.sides[side].id] = Occupant("human")
    window = drive(GameScreen(Host(match)))
    window.wait()
    return window


def shown(window, hints):
    hints.draw(window.app.gui, regions(window.app.gui).table, window.screen.session)
    return hints.showing and hints.showing.id


def test_every_hint_waits_for_things_that_exist():
    assert len({hint.id for hint in all_hints()}) == len(all_hints())
    for hint in all_hints():
        assert hint.when <= {*KINDS, *KEYS}, hint.id
        assert hint.when & {*KINDS}, hint.id
        assert (ASSETS / "icons" / f"{hint.icon}.svg").exists()


def test_a_hint_gives_the_figures_of_the_game_in_hand():
    usual = {"jungle": JUNGLE_CHARTS.numbers, "camisards": CAMISARDS_CHARTS.numbers}
    for hint in all_hints():
        assert not re.search(r"\d|third", re.sub(r"\{.*?}|D6", "", hint.text)), hint.id
        assert "{" not in hint.worded(usual[hint.id.partition("-")[0]])
    (loads,) = (hint for hint in all_hints() if hint.id == "jungle-loads")
    assert "within 5 in" in loads.worded(replace(usual["jungle"], escort_range=5))


def test_a_hint_keeps_off_the_table_and_comes_once(drive):
    window, hints = opened(drive, "jungle-patrol"), Hints()
    assert shown(window, hints) == "jungle-loads"
    assert not window.button("hint").rect.colliderect(window.screen.board.camera.view)
    window.click("got-it")
    assert settings.current().seen == {"jungle-loads"}
    assert shown(window, Hints()) == "jungle-cards"
    window.click("no-hints")
    assert shown(window, Hints()) is None


@pytest.mark.parametrize(
    ("scenario", "side"), [("jungle-patrol", 0), ("jungle-patrol", 1), ("camisards-quarrel", 0)]
)
def test_the_first_hint_is_about_winning(drive, scenario, side):
    shown(opened(drive, scenario, side), hints := Hints())
    assert " win" in hints.showing.title


def test_a_hint_that_has_been_there_long_enough_gives_way_at_his_next_decision(drive):
    window, hints = opened(drive, "jungle-patrol"), Hints()
    session = window.screen.session
    for _ in range(round(READING * 10) + 5):
        session.board.timeline.now += 0.1
        assert shown(window, hints) == "jungle-loads"
    session.accept({})
    assert shown(window, hints) == "jungle-cards"


def test_a_secret_event_is_no_trigger(drive):
    window = opened(drive, "jungle-patrol")
    session, entries, ambush = window.screen.session, window.match.entries, window.match.state.sides[1].id
    test = KINDS["jungle.tested"](ambush)
    for secret in True, False:
        entries[-1] = replace(entries[-1], events=(Together(ambush, (test,), secret=secret),))
        assert ("jungle.tested" in triggers(session)) != secret
