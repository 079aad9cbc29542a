"""A game at a real table, in the window: dice, the checklist, the game master and the second screen."""

import pygame
import pytest

from game.host import Host
from game.rules.corrections import REFEREE
from game.rules.match import Match
from game.rules.occupants import HUMAN, Occupant
from game.rules.real_dice import Ready
from game.rulesets.bots import let_bot_play
from game.storage import catalogue, save_file
from game.ui.menus.new_game import NewGame
from game.ui.play.real_table.checklist_panel import ChecklistPanel
from game.ui.play.screen import GameScreen
from tests.campaign.builders import begun
from tests.ui.proof import proofs, words_on

pytestmark = pytest.mark.usefixtures("unpainted")
MEN = {
    "Bob Dalton": (90, 60),
    "Bill Dalton": (90, 66),
    "Lieutenant Silver": (110, 60),
    "Dutch Keller": (75, 60),
}


def settle(window):
    window.until(lambda: window.screen.real_table.panel or window.user_input or window.screen.dialog)


def type_keys(window, *keys):
    for key in keys:
        window.post(pygame.KEYDOWN, key=pygame.key.key_code(key))
        window.frame()
    settle(window)


@pytest.fixture
def table(staged):
    """Two teams in the fort, of which the Daltons roll real dice, with a game master."""
    window = staged(MEN)
    window.screen.session.reseat("daltons", Occupant(HUMAN, has_real_dice=True))
    window.screen.session.host.has_referee = True
    settle(window)
    return window


def shoot(window):
    window.click_table(MEN["Lieutenant Silver"])
    settle(window)


def faces(window):
    return [die.face for die in window.match.entries[-1].events[0].dice]


def test_a_shot_takes_a_click_and_the_faces_and_a_slip_is_corrected(table):
    shoot(table)
    assert {"Bob Dalton shoots at Lieutenant Silver", "Hits on 4+ and 6+"} <= set(words_on(table))
    type_keys(table, "7")
    assert table.app.notice == "A D6 has no 7."
    type_keys(table, "5", "backspace", "2", "3")
    assert (table.clicks, faces(table), table.man("Lieutenant Silver").wounds) == (1, [2, 3], 0)
    table.click("undo")
    settle(table)
    for button in "die-0-1", "face-8", "finish":
        table.click(button)
    assert (faces(table), table.man("Lieutenant Silver").wounds) == ([2, 8], 1)


def test_an_order_can_be_called_off_or_left_to_the_program_once_or_always(table):
    shoot(table)
    table.click("undo")
    settle(table)
    assert (len(table.match.entries), table.match.pending) == (1, None)
    shoot(table)
    table.click("always")
    settle(table)
    table.click_table(MEN["Bill Dalton"])
    shoot(table)
    assert table.screen.real_table.panel is None
    assert [entry.typed for entry in table.match.entries[1:] if entry.events] == [(), ()]


def test_the_deviation_dies_arrow_is_pointed_with_the_mouse(table):
    table.click_table(MEN["Bill Dalton"])
    table.click("dynamite")
    table.click_table((108, 66))
    settle(table)
    table.click("face-2")
    table.click_table((108, 46))
    type_keys(table, "2", "2", "2", "1")
    assert table.match.entries[-1].events[0].path[-1] == pytest.approx((108, 60), abs=0.5)


def test_quitting_in_the_middle_of_a_roll_loses_no_face(table):
    shoot(table)
    type_keys(table, "5")
    table.app.to_title()
    table.frame()
    table.click("continue")
    settle(table)
    type_keys(table, "6")
    assert faces(table) == [5, 6]


def test_the_game_master_corrects_the_game_by_clicks_and_each_is_in_the_log(table):
    table.click("referee")
    table.drag(MEN["Bob Dalton"], (100, 62))
    for button, *spots in (
        ("add", MEN["Dutch Keller"], (75, 64)),
        ("take-off", MEN["Dutch Keller"]),
        ("work-gate", (120, 60)),
        ("condition", MEN["Bill Dalton"]),
        ("wounds-right",),
        ("jam-0-right",),
        ("finish",),
        ("overrule", MEN["Bill Dalton"], MEN["Lieutenant Silver"]),
        ("sight-left",),
        ("finish",),
        ("revive", (80, 62)),
        ("undo",),
    ):
        table.click(button)
        for spot in spots:
            table.click_table(spot)
        assert table.app.notice is None, button
    assert table.man("Bob Dalton").at == pytest.approx((100, 62), abs=0.3)
    assert [note.detail for note in table.screen.board.timeline.log] == [
        "Moves Bob Dalton",
        "Adds Dutch Keller 2",
        "Removes Dutch Keller",
        "Opens the east gate",
        "Corrects Bill Dalton (revolver: jammed)",
        "Corrects Bill Dalton (wounds: 1)",
        "Rules on Bill Dalton shooting at Lieutenant Silver: out of sight",
    ]
    table.click("finish")
    settle(table)
    assert table.user_input


def test_there_is_no_game_master_unless_asked_for_and_none_in_a_campaign(play, drive):
    assert play().button("referee") is None
    campaign = begun(player=HUMAN)
    campaign.ride_to(campaign.choices[0])
    window = drive(GameScreen(campaign.host()))
    window.click("menu")
    assert (window.button("referee"), "no game master" in window.button("real-table").why_not) == (None, True)


def test_new_game_gives_real_dice_to_one_seat_and_the_bots_turn_becomes_a_checklist(drive):
    window = drive(NewGame(catalogue.find("gold-dig")))
    for button in "real-table", "dice-gang-right", "checklist-right", "finish", "finish":
        window.click(button)
    settle(window)
    assert [seat.has_real_dice for seat in window.match.seats.values()] == [True, False]
    panel = window.screen.real_table.panel
    assert isinstance(panel, ChecklistPanel)
    listed = [figure for task in panel.page for figure in task.figures]
    assert sorted(listed) == [man.id for man in window.match.state.men("band")]
    man = window.match.state.figures[listed[-1]]
    window.drag(man.at, (150, 90))
    assert window.match.state.figures[man.id].at == pytest.approx((150, 90), abs=0.5)
    assert window.match.entries[-1].giver == REFEREE
    window.click("finish")
    settle(window)
    assert window.user_input


@pytest.mark.parametrize("name", ["gold-hacienda", "jungle-patrol", "camisards-quarrel"])
def test_bots_play_with_real_dice_and_a_checklist_and_all_the_text_fits(drive, name):
    scenario = catalogue.load(name)
    seats = {side.id: Occupant("scripted", has_real_dice=True) for side in scenario.sides_in_play({})}
    window, kinds, faults = drive(GameScreen(Host(Match(scenario, {}, 2, seats)))), set(), set()
    window.screen.board.timeline.speed = 1000
    with proofs() as proof:
        while len(window.match.entries) < 45 and not window.screen.dialog:
            settle(window)
            dice = window.screen.session.dice_input
            if (kind := dice.roll.purpose.kind if dice else len(window.match.entries) // 15) not in kinds:
                kinds.add(kind)
                # Results float over the table for a moment.
                window.screen.board.timeline.update(10)
                faults |= set(proof.faults(window))
            window.click("auto" if dice else "finish")
    assert faults == set()
    assert "shot" in kinds
    window.screen.close()
    assert save_file.load(window.screen.session.host.autosave.path).first_difference() is None
    assert isinstance(window.match.entries[0].state.decision, Ready) == (name == "jungle-patrol")


def test_the_second_screen_follows_the_game_and_never_shows_a_hidden_man(drive):
    match = Match(catalogue.load("jungle-patrol"), {}, 1, {"ambush": Occupant(HUMAN)})
    while not match.state.round:
        let_bot_play(match, "scripted")
    window = drive(GameScreen(Host(match)))
    window.screen.session.uncover()
    window.screen.session.recap.clear()
    window.screen.real_table.show_second_screen(True)
    second, began = window.screen.real_table.second_screen, len(match.entries)
    window.screen.board.timeline.speed = 1000
    while match.state.view(None).figures == match.entries[began - 1].state.view(None).figures:
        window.until(lambda: window.user_input)
        window.screen.session.submit((window.user_input.orders.finish,))
        window.until(lambda: window.user_input)
    window.screen.dialog = "menu"
    window.screen.board.timeline.skip()
    window.frame()
    hidden = {man.id for man in match.state.figures if man.hidden}
    assert hidden
    assert hidden <= window.screen.board.timeline.scene().actors.keys()
    assert not hidden & second.board.timeline.scene().actors.keys()
    assert second.board.timeline.view.figures != match.entries[began - 1].state.view(None).figures
    window.post(pygame.WINDOWCLOSE, window=second.window)
    window.frame()
    assert (window.screen.real_table.second_screen, window.app.running) == (None, True)
