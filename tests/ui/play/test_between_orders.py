"""What the window says, and leaves unsaid, while a person gives orders."""

import re
from dataclasses import replace

import pygame
import pytest

from game.host import Host
from game.presentation.log import Note
from game.presentation.orders import Acting, Plan, Sightline, Tool
from game.rules.match import Match
from game.rules.occupants import HUMAN, Occupant
from game.rulesets.bots import decide, let_bot_play
from game.rulesets.camisards.rules.set_up.scenery import Laying
from game.rulesets.camisards.rules.state import Moving
from game.rulesets.gold import GOLD
from game.rulesets.gold.rules.activation import EndActivation
from game.rulesets.gold.rules.turn import EndTurn
from game.rulesets.jungle import JUNGLE
from game.storage import catalogue
from game.ui.play.input.order_input import OrderInput
from game.ui.play.overlays import cards
from game.ui.play.overlays.labels import in_sight
from game.ui.play.panels import log
from game.ui.play.screen import GameScreen
from game.ui.toolkit import theme, widgets
from tests.builders import give
from tests.ui.proof import proofs, words_on

pytestmark = pytest.mark.usefixtures("unpainted")

DUEL = {"Bob Dalton": (60, 3), "Grat Dalton": (54, 3), "Lieutenant Silver": (80, 3)}


@pytest.fixture
def bubbles(monkeypatch):
    said, bubble = [], widgets.bubble
    monkeypatch.setattr(
        widgets, "bubble", lambda gui, text, *more: said.append(text) or bubble(gui, text, *more)
    )
    monkeypatch.setattr("game.ui.app.bubble", widgets.bubble)
    return said


def tool(name, warning="", **more):
    return Tool(name, name, "", lambda _: Plan((EndActivation(0),), name, warning=warning), **more)


def input_with(*tools):
    given, view = [], Match(catalogue.load("gold-solo"), {}, 1).state
    return OrderInput(view, Acting("", (0,), lambda _: tools, EndTurn(), "End"), given.append), given


def test_an_order_that_harms_his_own_side_must_be_given_twice():
    user_input, given = input_with(
        tool("move"), burn := tool("burn", "Two of yours are inside.", instant=True)
    )
    user_input.pick(burn)
    assert (given, user_input.warned.warning) == ([], "Two of yours are inside.")
    assert user_input.cancel()
    user_input.pick(burn)
    assert not given
    user_input.pick(burn)
    assert given == [(EndActivation(0),)]


def test_an_order_that_waits_for_its_second_target_says_that_nothing_is_fired(staged, bubbles):
    window = staged(DUEL)
    before = len(window.match.entries)
    window.user_input.pick(next(tool for tool in window.user_input.tools if tool.label == "Twice"))
    window.click_table(DUEL["Lieutenant Silver"])
    assert len(window.match.entries) == before
    assert any(said.startswith("He has not fired yet") for said in bubbles)
    window.click_table(DUEL["Lieutenant Silver"])
    assert len(window.match.entries) == before + 1


def test_the_suggested_tool_is_in_hand_and_is_the_one_to_go_back_to():
    user_input, _ = input_with(move := tool("move"), volley := tool("volley", suggested=True))
    assert (user_input.tool, user_input.cancel()) == (volley, False)
    user_input.pick(move)
    assert (user_input.cancel(), user_input.tool) == (True, volley)


@pytest.mark.parametrize(("pixels", "orders"), [(25, 1), (60, 0)])
def test_at_the_whole_table_an_unsteady_click_is_an_order_and_a_long_drag_is_none(staged, pixels, orders):
    window = staged(DUEL)
    camera, before = window.screen.board.camera, len(window.match.entries)
    camera.zoom_by(0)
    window.frame()
    x, y = window.match.state.figures[window.user_input.figure].at
    window.drag((x - pixels / camera.scale, y + 10), (x, y + 10))
    assert len(window.match.entries) - before == orders


def test_a_refusal_waits_for_the_mouse_to_stir_and_is_not_made_off_the_table(staged, bubbles):
    window = staged(DUEL)
    window.point(far := window.pixel((170, 110)))
    assert bubbles[-1].startswith("Too far")
    window.press("done")
    window.wait()
    bubbles.clear()
    window.frame()
    window.point(window.pixel((90, -3)))
    assert bubbles == []
    window.point(far)
    assert bubbles[-1].startswith("Too far")


def test_a_button_s_tip_does_not_come_back_straight_after_its_click(staged, bubbles):
    window = staged(DUEL)
    window.click("rings")
    assert bubbles == []
    x, y = window.button("rings").rect.center
    window.point((x + 6, y))
    assert len(bubbles) == 1


def test_the_panels_do_not_give_a_result_away_before_its_dice(staged):
    window = staged(DUEL)
    before, timeline = window.match.state, window.screen.board.timeline
    window.click_table(DUEL["Lieutenant Silver"])
    assert (timeline.view, timeline.logged_view) == (window.match.state, before)
    window.wait()
    assert timeline.logged_view == window.match.state != before


def test_once_the_bot_would_do_no_more_one_click_ends_the_turn(drive):
    match = Match(catalogue.load("jungle-patrol"), {}, 1)
    while True:
        orders, command = JUNGLE.orders(match.state.view(match.deciding)), decide(match, "scripted")
        is_done = isinstance(orders, Acting) and orders.figures and command == orders.finish
        if is_done and match.deciding == "train":
            break
        give(match, command)
    match.seats[match.deciding] = Occupant(HUMAN)
    window, before = drive(GameScreen(Host(match))), len(match.entries)
    window.wait()
    window.click("auto")
    window.wait()
    assert window.user_input.prompt.startswith("The bot would do no more")
    assert window.button("auto").why_not
    window.click("finish")
    assert match.entries[before].command == orders.finish


def test_a_decision_with_nothing_to_choose_ends_itself_unless_there_is_something_to_undo(staged):
    window = staged(DUEL)
    match = window.match
    window.screen.session.rules = replace(
        GOLD, orders=lambda view: replace(GOLD.orders(view), ends_itself=view.figures[0].activations)
    )
    window.click_table((64, 3))
    window.wait()
    assert match.deciding == "daltons"
    window.click_table(DUEL["Lieutenant Silver"])
    window.screen.update(window.app, 60)
    assert match.entries[-1].command == EndTurn()


def test_a_placing_tool_stays_in_hand(drive):
    match = Match(catalogue.load("camisards-quarrel"), {}, 1)
    while not isinstance(match.state.decision, Laying):
        let_bot_play(match, "scripted")
    match.seats[match.deciding] = Occupant(HUMAN)
    window, pieces = drive(GameScreen(Host(match))), len(match.state.table.layout.pieces)
    window.wait()
    window.order("wood", (20, 20))
    assert len(match.state.table.layout.pieces) > pieces
    assert window.user_input.tool.id == "wood"


def test_the_news_gives_way_to_a_player_who_points_near_it(staged, bubbles, monkeypatch):
    window = staged(DUEL)
    monkeypatch.setattr(type(window.screen.session), "news", news := "Bob Dalton is wounded.")
    x, y = window.screen.board.camera.view.midbottom
    for above, shown in (300, True), (40, False):
        bubbles.clear()
        window.point((x, y - above))
        assert (news in bubbles) == shown


def test_the_news_and_the_headlines_keep_off_men_at_the_foot_of_the_table(staged, monkeypatch):
    window = staged({"Bob Dalton": (90, 113), "Lieutenant Silver": (80, 104)})
    screen, gui = window.screen, window.app.gui
    screen.board.camera.zoom_by(0)
    window.point((640, 10))
    men = [gui.pixels(screen.board.camera.box(gui, man.base)) for man in screen.board.timeline.view.standing]

    def look():
        window.frame(0)
        return [pygame.image.tobytes(gui.surface.subsurface(man), "RGB") for man in men]

    before = look()
    monkeypatch.setattr(type(screen.session), "news", news := "Since your last order: Grat Dalton is down.")
    monkeypatch.setattr(
        type(screen.headlines), "shown", [Note(None, "", headline=(headline := "The band leaves the fort."))]
    )
    assert look() == before
    assert {news, headline} <= {*words_on(window)}


def test_a_player_who_concedes_keeps_his_seat_while_a_bot_answers_for_it(play, drive):
    window = play(teams=3)
    window.screen.session.concede("daltons")
    resumed = drive(GameScreen(Host(window.match))).screen.session
    assert window.match.seats["daltons"].player == HUMAN
    assert [resumed.host.player(side) for side in ("daltons", "silver")] == ["scripted", HUMAN]


@pytest.mark.parametrize("chosen", [False, True])
def test_the_camera_takes_in_the_nearest_enemy_unless_the_player_has_zoomed(drive, chosen):
    match = Match(catalogue.load("jungle-bungle"), {}, 1)
    while not match.state.round:
        let_bot_play(match, "scripted")
    board = (window := drive(GameScreen(Host(match)))).screen.board
    ours, theirs = (
        next(man for man in match.state.figures if man.side == side.id) for side in match.state.sides
    )
    men = [replace(man, at=(120, y), status="standing") for man, y in ((ours, 30), (theirs, 100))]
    kept = {man.id: man for man in men}
    figures = tuple(kept.get(man.id, replace(man, status="gone")) for man in match.state.figures)
    board.timeline.jump_to(replace(board.timeline.view, figures=figures), [])
    window.screen.dialog = "help"
    if chosen:
        board.camera.zoom_by(4)
    board.bring_into_view(men[:1])
    board.draw(window.app.gui, pygame.FRect(104, 48, 940, 592))
    board.camera.update(1)
    assert (board.camera.zoom > 1) == chosen
    assert [board.camera.view.collidepoint(board.camera.pixel(man.at)) for man in men] == [True, not chosen]


@pytest.mark.parametrize(
    ("exposed", "words"),
    [
        ((), "No enemy in sight"),
        ((False,), "1 enemy in sight"),
        ((True, False, True), "3 enemies in sight, 2 with a clear shot"),
        ((True, True), "2 enemies in sight, all with a clear shot"),
    ],
)
def test_who_would_see_him_is_said_plainly(exposed, words):
    assert in_sight(tuple(Sightline(*line) for line in enumerate(exposed))) == words


def test_going_back_from_a_man_who_has_acted_picks_one_who_has_not(staged):
    window = staged(DUEL)
    window.click("done")
    window.wait()
    window.click_table(DUEL["Bob Dalton"])
    assert window.user_input.figure == window.man("Bob Dalton").id
    window.press("back")
    assert (window.user_input.figure, window.screen.dialog) == (window.man("Grat Dalton").id, None)


def test_the_key_that_ends_a_turn_does_not_lift_the_cover_and_says_what_does(play):
    window = play("jungle-patrol")
    window.wait()
    window.press("finish")
    window.frame()
    assert window.screen.session.covered_for
    assert window.app.notice == "Click Show the table, or press U."


@pytest.fixture
def two_groups(drive):
    """The Camisards about to move at Chayla's house, and a man of the group that is not picked."""
    match = Match(catalogue.load("camisards-chayla"), {}, 1)
    while not (isinstance(match.state.decision, Moving) and match.deciding == "camisards"):
        let_bot_play(match, "scripted")
    match.seats[match.deciding] = Occupant(HUMAN)
    window = drive(GameScreen(Host(match)))
    window.wait()
    window.click("fit")
    others = [man for man in window.user_input.orders.figures if man not in window.user_input.selection]
    return window, max((match.state.figures[man] for man in others), key=lambda man: man.at[1])


def test_dragging_a_man_who_is_not_picked_moves_his_group(two_groups):
    window, man = two_groups
    window.drag(man.at, (man.at[0], man.at[1] + 8))
    assert window.match.state.figures[man.id].at[1] > man.at[1] + 4


def test_a_drag_with_shift_picks_those_in_the_box(two_groups, monkeypatch):
    window, man = two_groups
    monkeypatch.setattr(pygame.key, "get_mods", lambda: pygame.KMOD_SHIFT)
    before, (x, y) = len(window.match.entries), man.at
    window.drag((x + 1.2, y + 6), (x - 1.2, y - 1))
    assert (window.user_input.selection, len(window.match.entries)) == ((man.id,), before)
    window.drag((1, 1), (5, 5))
    assert window.app.notice == "Nobody in the box can take an order now."


def test_dragging_the_ruler_measures_and_does_not_pan(staged, monkeypatch):
    window, tags = staged(DUEL), []
    monkeypatch.setattr(widgets, "tag", lambda _, text, *__: tags.append(text))
    window.click("zoom-in")
    window.click("ruler")
    centre = window.screen.board.camera.centre
    window.drag(centre, (centre[0] + 30, centre[1]))
    assert window.screen.board.camera.centre == centre
    assert any(re.fullmatch(r"(29\.9|30\.[01]) cm", tag) for tag in tags)
    window.press("back")
    assert (window.screen.board.aids.on, window.screen.dialog) == ({}, None)


def test_a_heading_in_the_log_names_the_entries_under_it():
    notes = [Note("a", "Muster"), Note(None, "Round 1"), Note("a", "Shot"), Note(None, "Round 2")]
    assert [log._heading_under(notes, place).title for place in (1, 3)] == ["Set-up", "Round 1"]


def test_a_dividing_line_shows_at_any_offset_in_the_smallest_window(staged):
    gui = staged(DUEL).app.gui
    for tenth in range(100):
        gui.surface.fill("black")
        gui.divider(0, 20 + tenth / 10, 50)
        assert any(gui.surface.get_at((5, y))[:3] == theme.LINE for y in range(40)), tenth


def test_a_d20_is_shown_as_runs_of_faces(staged, monkeypatch):
    gui, written = staged(DUEL).app.gui, []
    monkeypatch.setattr(gui, "text", lambda text, *_: written.append(text))
    cards._draw_faces(gui, pygame.FRect(0, 0, 272, 22), ("bad", *["plain"] * 17, "good", "good"))
    cards._draw_faces(gui, pygame.FRect(0, 0, 120, 22), ("bad", "plain", "plain", "good"))
    assert written == ["1", "2-18", "19-20", "1", "2", "3", "4"]


def test_an_order_brings_a_scrolled_log_back_to_the_newest(staged):
    window = staged(DUEL)
    book, notes = window.screen._panels.log, window.screen.board.timeline.log
    notes += [Note("daltons", "Bob Dalton", "Waits")] * 9
    book.scroll(3, notes)
    window.frame()
    assert book.shown(notes) == len(notes) - 3
    window.click_table(DUEL["Lieutenant Silver"])
    window.wait()
    assert book.shown(notes) == len(notes) > 9


@pytest.mark.parametrize("pointed", ["Lieutenant Silver", "Grat Dalton"])
def test_a_card_hides_neither_the_shooter_nor_his_targets(staged, monkeypatch, pointed):
    rivals = {"Lieutenant Silver": (20, 60), "Dutch Keller": (22, 78), "Reno Pike": (20, 44)}
    window = staged({"Bob Dalton": (48, 60), "Grat Dalton": (24, 66), **rivals})
    placed, place = [], cards._place
    monkeypatch.setattr(cards, "_place", lambda *args: placed.append(place(*args)) or placed[-1])
    window.point(window.pixel(window.man(pointed).at))
    assert len(window.user_input.tags) == 3
    for name in "Bob Dalton", *rivals:
        assert (
            not placed[-1]
            .inflate(20, 20)
            .collidepoint(window.app.gui.points(window.pixel(window.man(name).at)))
        )


def test_a_spent_man_s_card_does_not_ask_for_a_click(staged):
    window = staged(DUEL)

    def card(name):
        window.point(window.pixel(DUEL[name]))
        return words_on(window)

    assert "Click to pick him" in card("Grat Dalton")
    window.press("done")
    window.wait()
    assert {"He has acted.", "Click to pick him"} & {*card("Bob Dalton")} == {"He has acted."}


def test_tool_buttons_keep_their_places_from_man_to_man(staged):
    window = staged({"Bob Dalton": (78, 56), "Grat Dalton": (10, 3), "Lieutenant Silver": (170, 3)})
    before, many = window.button("done").rect, len(window.user_input.tools)
    window.press("done")
    window.wait()
    assert len(window.user_input.tools) < 10 < many
    assert window.button("done").rect == before
    window.user_input.select((window.man("Bob Dalton").id,))
    window.app.gui.clear_cache()
    window.frame()
    assert (len(window.user_input.tools), window.button("done").rect) == (3, before)


@pytest.mark.parametrize(
    ("start", "end"), [((20, 12), (12, 3)), ((12, 30), (3, 24)), ((165, 110), (177, 117))]
)
def test_a_move_s_label_keeps_off_the_rulers_and_the_zoom_buttons(staged, start, end):
    window = staged({"Bob Dalton": start, "Lieutenant Silver": (90, 60)})
    window.screen.board.camera.zoom_by(0)
    window.point(window.pixel(end))
    with proofs() as proof:
        (label,) = (text.pixels for text in proof.of(window) if text.words.endswith("1 action left"))
    mat = window.screen.board.camera.table_rect()
    assert label.left >= mat.left
    assert label.top >= mat.top
    assert label.collidelist([window.button(name).rect for name in ("fit", "zoom-in", "zoom-out")]) < 0


def test_a_warning_stands_on_the_card_of_odds_which_does_not_hide_the_one_below(staged, monkeypatch):
    window, warning = staged({"Bob Dalton": (60, 117), "Lieutenant Silver": (80, 117)}), "He will be sorry."
    plan = window.user_input._plan
    monkeypatch.setattr(window.user_input, "_plan", lambda pointer: replace(plan(pointer), warning=warning))
    window.click_table((80, 117))
    assert words_on(window).count(warning) == 2
