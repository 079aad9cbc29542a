"""No text is cut short, clipped or overlapped, and no two buttons on a screen want one key.

The largest scale that a window allows always leaves 1440 by 810 points, as the smallest window does.
With PROOF=all in the environment, it reads whole games of every shipped scenario, in a 4K window as well.
"""

import os
from functools import cache
from itertools import combinations

import pytest
from pygame import FRect

from game.campaign import campaign_file
from game.host import Host
from game.playtest.background_jobs import Playtest
from game.playtest.balance import findings
from game.playtest.balance.runner import Runner
from game.playtest.balance.trial import batch_of
from game.playtest.batch import play_out
from game.playtest.result import result_of
from game.playtest.table_search import LOPSIDED, STALLED, Candidate, TableSearch, Wish
from game.records import changed
from game.rules.engine import why_not
from game.rules.match import Match
from game.rules.occupants import HUMAN, Occupant
from game.rules.seat import Seat
from game.rulesets import RULE_SETS
from game.rulesets.bots import BOTS, let_bot_play
from game.rulesets.camisards import CAMISARDS
from game.rulesets.camisards.rules.state import Splitting
from game.storage import catalogue, saves
from game.storage.settings import current
from game.ui.editor.document.document import Document
from game.ui.editor.screen import EditorScreen
from game.ui.editor.table_view import TableView
from game.ui.menus import new_game
from game.ui.menus.crash import Crash
from game.ui.menus.surprise import Surprise
from game.ui.menus.title import COURSES, Title
from game.ui.play.input.order_input import OrderInput
from game.ui.play.replay import ReplayScreen
from game.ui.play.screen import GameScreen
from game.ui.preview.balance_screen import BalanceScreen
from game.ui.preview.screen import PreviewScreen
from game.ui.shared.seat_rows import LONGEST_NAME
from game.ui.toolkit import theme
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.shortcuts import SHORTCUTS, TOGETHER
from tests.builders import concede, rules_of, version_of
from tests.ui.proof import proofs

ALL = os.environ.get("PROOF") == "all"
SCENARIOS = (
    list(catalogue.paths()) if ALL else ["gold-fort", "jungle-patrol", "camisards-quarrel", "gold-bank"]
)
SCENARIOS = [name for name in SCENARIOS if not name.startswith("user:")]
NAME = "Éléonore de Saint-Hilaire"[:LONGEST_NAME]


@pytest.fixture(autouse=True)
def _quick_tables(monkeypatch, unpainted):
    monkeypatch.setattr(TableView, "repaint", lambda _: None)
    monkeypatch.setattr(new_game, "sample", lambda scenario, settings: Seat(Match(scenario, settings, 1)))


@pytest.fixture
def read():
    """Proofreads a window as it stands. All that is found is told at the end."""
    faults = {}

    def read_window(window, where, **how):
        offered = {spot.id for spot in window.app.gui.hotspots} & SHORTCUTS.keys()
        strangers = (
            f"not in one set of TOGETHER: {pair}"
            for pair in combinations(sorted(offered), 2)
            if not any(together.issuperset(pair) for together in TOGETHER)
        )
        for fault in (*proof.faults(window, **how), *strangers):
            faults.setdefault(fault, where)

    with proofs() as proof:
        yield read_window
    assert not faults, "\n".join(f"{where}: {fault}" for fault, where in faults.items())


@pytest.fixture(params=[(1280, 720), (3840, 2160)][: 1 + ALL], ids=str)
def size(request):
    return request.param


@cache
def played(name):
    match = Match(catalogue.load(name), {}, 3)
    while match.deciding and (ALL or len(match.entries) < 50):
        let_bot_play(match, "scripted")
    for side in match.state.sides:
        if not why_not(match.state, rules_of(match).concede(side.id)):
            concede(match, side.id)
    play_out(match)
    return match


def ids(window, prefix):
    return [spot.id for spot in window.app.gui.hotspots if spot.id.startswith(prefix)]


def test_the_proof_finds_each_kind_of_fault(drive):
    class Botched(Screen):
        def draw(self, app, gui):
            gui.text("far too long for its place", (10, 20), width=40)
            gui.text("off the edge", (gui.area.right - 20, 20))
            gui.text("under", (10, 100))
            gui.text("over", (20, 102))
            gui.text("behind a card", (10, 200))
            gui.box(FRect(0, 150, 200, 100), theme.CARD)
            gui.text("on the card", (10, 200))

    with proofs() as proof:
        assert list(proof.faults(drive(Botched()))) == [
            "cut short: 'far too long for its place'",
            "clipped: 'off the edge'",
            "overlap: 'under' and 'over'",
        ]


def test_the_pages(drive, read, size):
    for name in SCENARIOS[:3]:
        saves.save_copy(played(name))
    window = drive(Title(), size=size)
    read(window, "title")
    for page in "settings", "rules", "load", "open", "preview", "edit":
        window.click(page)
        for _ in range(3):
            window.frame()
        read(window, page, scrolls=page == "rules")
        window.click("back")
    window.click("new")
    for turn in "page-right", "page-left":
        window.click(turn)
        for scenario in ids(window, "scenario-"):
            window.click(scenario)
            read(window, scenario)
    window.click("scenario-gold-fort")
    window.click("forces")
    read(window, "forces")
    window.press("back")
    for _ in BOTS:
        window.click(ids(window, "who-")[2])
        read(window, "each bot")
    for _, rules, *_ in COURSES:
        window.app.to_guide(rules)
        window.wait()
        read(window, f"the guide to {rules}")
    for name in "road-north", "cevennes":
        window.app.to_campaigns(campaign_file.find(name))
        window.frame()
        read(window, name)
        window.click("finish")
        read(window, f"the first stop of {name}")
    window.app.show(Crash(ZeroDivisionError(), Screen()))
    read(window, "crash")


def test_surprise_me(drive, read, size, monkeypatch):
    monkeypatch.setattr(TableSearch, "poll", lambda _: None)
    window = drive(Surprise("gold", print), size=size)
    for name, rules in RULE_SETS.items():
        window.click(f"rules-{name}")
        read(window, "laying out a table")
        table = window.screen.search.candidate = Candidate(Wish(name, "get-away", 2), 999_999)
        table.data = rules.generator.generate(1, "get-away").data
        table.totals.add(batch_of(table.version.scenario, {}, 1).play(1))
        table.passed_over.update({STALLED: 2, LOPSIDED: 12})
        window.frame()
        read(window, "trying a table")
        window.screen.search.ready.append(table)
        window.frame()
        read(window, f"a table of {name}")


@pytest.mark.parametrize("name", SCENARIOS)
def test_each_kind_of_decision(drive, read, size, name):
    current().units = "in" if rules_of(played(name)).unit.name == "cm" else "cm"
    match, window = played(name), drive(Title(), size=size)
    entries = match.entries[: len(match.entries) * 3 // 4]
    asked = [(type(entry.state.decision), entry.state.decision.seat) for entry in entries]
    # Each kind as it last began, with everybody still to act.
    latest = {now[0]: index for index, now in enumerate(asked) if not index or now != asked[index - 1]}
    for kind, index in latest.items():
        branch = match.up_to(index)
        branch.seats.update({side: Occupant(HUMAN, NAME) for side in branch.seats})
        window.app.show(GameScreen(Host(branch)))
        window.wait()
        session, where = window.screen.session, kind.__name__
        while session.covered_for or session.recap:
            read(window, f"{where}, hand-over")
            window.click("uncover")
            window.wait()
        read(window, where)
        if isinstance(window.user_input, OrderInput):
            point_with_each_tool(window, read, where)
    for dialog in "menu", "help":
        window.click(dialog)
        read(window, dialog)
        window.click("back")
    window.click("help")
    window.click("rules")
    read(window, "rules", scrolls=True)
    window.app.show(GameScreen(Host(match.up_to(len(match.entries)))))
    window.wait()
    read(window, "ending")
    window.app.show(ReplayScreen(Host(match)))
    window.frame()
    window.click("scrub")
    read(window, "replay")
    for aid in "rings", "outline":
        window.press(aid)
    for man in window.screen.board.timeline.view.standing[:1]:
        window.point(window.pixel(man.at))
    read(window, "aids")
    for rolls in ids(window, "log-")[:1]:
        window.click(rolls)
        read(window, "a group's rolls")


def test_the_splitting_of_fights(drive, read, size):
    """Few games come to it."""
    match = Match(catalogue.load("camisards-quarrel"), {}, 1)
    while not (isinstance(match.state.decision, Splitting) and CAMISARDS.orders(match.state).figures):
        let_bot_play(match, "scripted")
    match.seats[match.deciding] = Occupant(HUMAN, NAME)
    window = drive(GameScreen(Host(match)), size=size)
    window.wait()
    point_with_each_tool(window, read, "splitting")


def point_with_each_tool(window, read, where):
    user_input = window.user_input
    for tool in user_input.tools:
        if tool.instant or tool.refusal:
            continue
        user_input.pick(tool)
        marks = [
            user_input.view.figures[each].at
            for each in (*user_input.selection[:1], *list(user_input.tags)[:1])
        ]
        for x, y in (*marks, *((x + 4, y + 5) for x, y in marks[:1])):
            window.look_at((x, y))
            window.point(window.pixel((x, y)))
            read(window, f"{where}, {tool.id}")


@pytest.mark.parametrize("name", SCENARIOS)
def test_the_preview(drive, read, size, monkeypatch, name):
    def poll(playtest):
        if not playtest.totals.games:
            result = result_of(1, played(name))
            reason = "The royal army are routed. The Camisards have 14 VP, and the royal army 10."
            playtest.totals.add(result._replace(reason=reason))

    monkeypatch.setattr("game.ui.preview.screen.sample", lambda *_: Seat(played(name)))
    monkeypatch.setattr(Playtest, "poll", poll)
    window = drive(PreviewScreen(version_of(name), None), size=size)
    for tab in ids(window, "map-"):
        window.click(tab)
        read(window, tab)


@pytest.mark.parametrize("name", SCENARIOS)
def test_the_balancer(drive, read, size, monkeypatch, name):
    monkeypatch.setattr(Runner, "poll", Runner.stop)
    screen = BalanceScreen(version_of(name), None, list)
    run, result = screen.run, result_of(1, played(name))
    sides = list(run.target.shares)
    for order in run.plan():
        for trial, games in order.items():
            for number in range(trial.games + 1, games + 1):
                # Any change makes this made-up game even.
                winner = sides[number % len(sides) if trial.version.changes else 0]
                trial.add(result._replace(number=number, outcome=changed(result.outcome, winner=winner)))
    window = drive(screen, size=size)
    assert run.offers
    warnings = ids(window, "warning-")
    while (turn := window.button("page-right")) and not turn.why_not:
        read(window, "findings")
        window.click("page-right")
        warnings = *warnings, *ids(window, "warning-")
    assert len(warnings) == len(findings.warnings(run))
    for button in *ids(window, "versions-"), "locks":
        window.click(button)
        read(window, button)


@pytest.mark.parametrize("name", SCENARIOS)
def test_the_editor(drive, read, size, name):
    window = drive(EditorScreen(Document.open(catalogue.find(name))), size=size)
    state = window.screen.state
    read(window, "editor")
    kinds = {
        tuple(part for part in shape.where if isinstance(part, str)): shape.where
        for shape in state.document.shapes
    }
    sections = [(section,) for section, value in state.data.items() if isinstance(value, dict | list)]
    for where in (*sections, *kinds.values()):
        state.select(where)
        read(window, where)
    window.click("charts")
    for tab in ids(window, "tab-"):
        window.click(tab)
        read(window, tab)
    window.click("back")
    for tool in "house", "doors", "eye":
        window.click(tool)
        read(window, tool)
    state.document.put(("title",), "Changed")
    for question in "photo", "close-editor":
        window.click(question)
        read(window, question)
        window.press("back")
