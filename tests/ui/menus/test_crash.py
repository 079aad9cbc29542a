"""What a player is left with after a bug."""

from game.host import Host
from game.rules.match import Match
from game.rulesets.bots import decide
from game.storage import catalogue, save_file
from game.ui.app import App
from game.ui.menus.crash import Crash
from game.ui.play.screen import GameScreen


def test_a_bug_saves_the_game_and_says_where(monkeypatch, capsys, bandolero_home):
    def faulty(match, bot):
        if len(match.entries) > 3:
            raise ZeroDivisionError
        return decide(match, bot)

    monkeypatch.setattr("game.host.decide", faulty)
    monkeypatch.setattr(Crash, "update", lambda self, app, seconds: app.quit())
    match = Match(catalogue.load("gold-village"), {}, 1)
    assert App((1280, 720)).run(GameScreen(Host(match))) == 1

    said = capsys.readouterr().err
    (save,), (report,) = bandolero_home.glob("saves/*rescued.json"), bandolero_home.glob("reports/*")
    assert str(save) in said
    assert str(report) in said
    assert "Traceback" not in said
    assert "ZeroDivisionError" in report.read_text()
    assert save_file.load(save).state == match.state
