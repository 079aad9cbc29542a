"""No text can crash a screen."""

import pytest

from game.host import Host
from game.rules.match import Match
from game.rules.occupants import HUMAN, Occupant
from game.rulesets.bots import let_bot_play
from game.storage import drafts, scenario_file, scenario_writer
from game.ui.editor.start import EditorStart
from game.ui.menus.new_game import NewGame
from game.ui.play.screen import GameScreen
from tests.awkward_text import NAMES, REFUSED, renamed

EVERYTHING = NAMES | REFUSED


@pytest.mark.parametrize("text", EVERYTHING.values(), ids=EVERYTHING)
def test_the_editor_shows_any_title_briefing_and_name(drive, well, text):
    drafts.write(drafts.new_path(), renamed(scenario_writer.read(well), text), None)
    window = drive(EditorStart())
    for button in "recover", "/briefing", "save":
        window.click(button)
    assert window.screen.state.data["title"] == text
    assert window.app.notice.startswith("Saved as")


@pytest.mark.parametrize("text", NAMES.values(), ids=NAMES)
def test_a_game_shows_any_title_briefing_and_name(drive, unpainted, well, text):
    scenario, _ = scenario_file.validate(renamed(scenario_writer.read(well), text))
    window = drive(NewGame())
    window.screen._choose(scenario, well)
    window.frame()
    seats = {"earps": Occupant(HUMAN, text), "daltons": Occupant(HUMAN, "\0\udce9")}
    match = Match(scenario, {}, 4, seats)
    for _ in range(24):
        let_bot_play(match, "scripted")
    window.app.show(GameScreen(Host(match)))
    window.wait()
    window.click("menu")
    assert window.button("name-earps")
