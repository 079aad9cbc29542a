"""What a player must not miss: headlines, the recap after a skip, and the log's story."""

from itertools import pairwise

import pytest

from game.host import Host
from game.presentation.log import Moment, Note, notes, placed_note
from game.presentation.story import story
from game.rules.match import Match
from game.rules.objectives.kinds import Arson, Kills
from game.rules.occupants import HUMAN, Occupant
from game.rulesets.bots import let_bot_play
from game.rulesets.camisards.rules.arson import Burn
from game.storage import catalogue
from game.ui.play.overlays.headlines import MOST, SECONDS, Headlines
from game.ui.play.screen import GameScreen
from game.ui.toolkit import theme
from tests.presentation.builders import finished, history_of
from tests.rulesets.camisards.builders import PASS, US, foe, game, house, man

pytestmark = pytest.mark.usefixtures("unpainted")


def headlines_of(played):
    moment = Moment(played.state, tuple(played.events), played.state)
    return [
        note.headline for event in played.events if (note := placed_note(event, moment)) and note.headline
    ]


def test_a_leader_s_fall_is_a_headline_that_names_his_killer_and_a_henchman_s_is_not():
    assert headlines_of(game(man(10), foe(16, rank="leader")).fire(1, *PASS)) == [
        "Man 1 falls to Man 0. Them have lost their leader."
    ]
    assert headlines_of(game(man(10), foe(16)).fire(1, *PASS)) == []


@pytest.mark.parametrize(("face", "told"), [(6, ["Man 0 sets fire to a house."]), (1, [])])
def test_a_goal_is_a_headline_and_a_failure_is_not(face, told):
    start = game(man(19.3, 21), on=[house()], rules=[Arson(US), Kills()]).end()
    assert headlines_of(start.do(Burn(0), face)) == told


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("gold-village", "The band leaves."),
        ("gold-village", "El Jefe falls to"),
        ("camisards-worship", "the alarm"),
    ],
)
def test_what_turns_a_game_has_a_headline(name, words):
    assert any(words in note.headline for note in notes(history_of(finished(name))))


def test_headlines_wait_their_turn_and_old_ones_are_not_told_again():
    log = [Note(US, "", headline=str(number)) for number in range(MOST + 2)]
    headlines = Headlines(log[:1])
    headlines.update(log, 0)
    assert headlines.shown == log[1 : MOST + 1]
    headlines.update(list(log), SECONDS)
    assert headlines.shown == log[-1:]
    headlines.update(log, SECONDS)
    assert headlines.shown == []


def test_after_a_skip_the_table_shows_what_was_missed_and_a_banner_tells_of_the_alarm(drive):
    match = Match(catalogue.load("camisards-worship"), {}, 3)
    while match.state.alarm is None:
        let_bot_play(match, "scripted")
    raiser = match.entries.pop().seat
    seats = {side: Occupant("scripted" if side == raiser else HUMAN) for side in match.seats}
    window = drive(GameScreen(Host(Match(match.scenario, {}, 3, seats, match.entries))))
    window.press("skip")
    while not window.user_input:
        window.frame(0)
    window.frame(0)
    assert window.screen.board.traced
    assert any("alarm" in note.headline for note in window.screen.headlines.shown)
    with_banner = window.picture()
    window.screen.headlines.update(window.screen.board.timeline.log, 10 * SECONDS)
    window.frame(0)
    paper = bytes(theme.PARCHMENT)
    assert with_banner.count(paper) > window.picture().count(paper) + 5000


def test_the_camisards_walks_are_one_line_and_a_charge_has_its_own():
    played, log = game(man(10), man(10, 30), man(10, 36), foe(14, 36)), []
    for order in played.to(12), played.to(12, who=1), played.onto(3, who=2):
        before, played = played, played.do(order)
        moment = Moment(before.state, tuple(played.events), played.state)
        log += filter(None, (placed_note(event, moment) for event in played.events))
    assert [(note.title, note.detail) for _, note in story(log)] == [("Man 2", "Charges"), ("2 men", "Move")]


def test_the_story_has_every_deed_and_a_side_s_moves_in_one_line():
    log = list(notes(history_of(finished("gold-village"))))
    lines = [note for _, note in story(log)]
    assert [note for note in lines if note.weight != "move"] == [n for n in log[::-1] if n.weight != "move"]
    moves = [[trace for n in each if n.weight == "move" for trace in n.traces] for each in (log, lines[::-1])]
    assert moves[0] == moves[1]
    assert len(lines) < len(log)
    for newer, older in pairwise(lines):
        assert not (newer.weight == "move" and newer.side == older.side)
