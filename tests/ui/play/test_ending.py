"""The end of a game: its story, and the report."""

from dataclasses import replace

import pygame

from game.host import Host
from game.presentation.side_results import results_by_side
from game.rules.events import Die
from game.rules.match import Match
from game.rulesets import RULE_SETS
from game.rulesets.camisards import CAMISARDS
from game.rulesets.gold.rules.fire_table import Mode
from game.rulesets.gold.rules.shooting import Fired
from game.storage import catalogue
from game.storage.files import home
from game.ui.play.ending.dialog import EndingDialog
from game.ui.play.ending.fallen import FACE
from game.ui.play.ending.side_results import in_words
from game.ui.play.screen import GameScreen
from tests.builders import concede, report_on
from tests.presentation.builders import finished, history_of, told
from tests.ui.proof import words_on


def ended(drive, match):
    window = drive(GameScreen(Host(match)))
    window.wait()
    assert window.screen.dialog == "ending"
    return window


def test_one_roll_is_given_as_a_chance_and_misses_are_counted():
    match = told((0, 9, 0.23, 9), (1, 10, 0.75, None))
    assert EndingDialog(Host(match)).honours[1].words.endswith("His chance was 23%.")
    assert (results_by_side(history_of(match))[0].attacks, results_by_side(history_of(match))[0].misses) == (
        2,
        1,
    )
    assert not EndingDialog(Host(match)).advice


def test_a_long_list_of_the_fallen_is_shown_a_page_at_a_time(drive):
    match = told(*((4 + man, man % 4, 0.5, man % 4) for man in range(12)))
    concede(match, "earps")
    window = ended(drive, match)
    fallen, seen = window.screen.ending.fallen, set()
    for _ in range(3):
        seen |= {spot.id for spot in window.app.gui.hotspots if spot.id.startswith("tally-")}
        window.post(pygame.KEYDOWN, key=pygame.K_RIGHT)
        window.frame()
    assert fallen.pager.page > 0
    assert seen == {f"tally-{tally.victor.id}" for tally in fallen.pager.items}


def test_the_fallen_have_room_under_a_solo_score(drive):
    window = ended(drive, finished("gold-solo"))
    rows = [spot.rect for spot in window.app.gui.hotspots if spot.id.startswith("tally-")]
    assert window.screen.ending.score
    assert min(row.height for row in rows) >= window.app.gui.px(FACE)


def test_the_report_is_written_and_copied_and_the_screen_says_where(drive):
    window = ended(drive, finished("gold-solo"))
    window.click("report")
    (path,) = (home() / "reports").iterdir()
    assert path.read_text(encoding="utf-8") == report_on(window.match) + "\n"
    assert str(path) in window.screen.ending.reported
    assert pygame.scrap.get_text() == report_on(window.match)


def test_a_report_that_cannot_be_written_says_why(drive):
    window = ended(drive, finished("gold-solo"))
    home().mkdir(exist_ok=True)
    (home() / "reports").touch()
    window.click("report")
    assert "a file has that name" in window.app.notice
    assert not window.screen.ending.reported


def test_a_game_conceded_before_it_began_has_an_ending_too(drive):
    match = Match(catalogue.load("camisards-quarrel"), {}, 1)
    concede(match, match.deciding)
    assert [honour.figure for honour in ended(drive, match).screen.ending.honours] == [None] * 3


def test_each_side_is_told_how_it_came_by_its_score(drive, monkeypatch):
    monkeypatch.setitem(
        RULE_SETS, "camisards", replace(CAMISARDS, score_text=lambda _, side: f"9 VP to {side}")
    )
    match = Match(catalogue.load("camisards-quarrel"), {}, 1)
    concede(match, match.deciding)
    shown = words_on(ended(drive, match))
    for side in match.state.sides:
        assert f"9 VP to {side.id}" in shown
        assert f"9 VP to {side.id}." in report_on(match)


def test_a_leader_is_named_before_the_other_victims():
    band = [man for man in told().state.figures if man.side == "band"]
    jefe = next(man for man in band if man.name == "El Jefe")
    match = told(*((0, man.id, 0.5, man.id) for man in (*[m for m in band if m != jefe][:6], jefe)))
    assert EndingDialog(Host(match)).fallen.pager.items[0].falls[0].victim == jefe


def test_leaving_the_replay_leads_back_to_the_ending_and_on_to_a_new_game(drive):
    window = ended(drive, finished("gold-solo"))
    window.click("replay")
    window.press("back")
    window.click("new")
    assert window.button("scenario-gold-fort")


def test_attacks_that_hit_and_hits_are_counted_apart():
    fared = results_by_side(history_of(told((0, 9, 0.5, 9), (1, 10, 0.3, None))))[0]
    assert in_words(fared) == "1 of 2 attacks hit; 0.8 promised"
    assert in_words(fared._replace(hits=2)) == "1 of 2 attacks hit, 2 hits in all; 0.8 promised"


def test_a_shot_that_hits_a_horse_is_not_the_worst_miss():
    match = told((0, 9, 0.2, None))
    shot = Fired(
        1, (9,), True, 0, 0.5, "revolver", Mode.SINGLE, 5, False, (Die(4, 2),), jam=False, horse=True
    )
    match.entries.append(replace(match.entries[-1], events=(shot,)))
    assert EndingDialog(Host(match)).honours[2].figure.id == 0
