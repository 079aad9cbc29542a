"""Each command, as a user types it."""

import sys
from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from game.rules.occupants import Occupant
from game.storage import save_file
from game.ui.app import App
from tests.builders import match_of

SHOT = "odds gold shot weapon=revolver rank=hero"

BAD_INPUT = {
    "shoot": "invalid choice: 'shoot'",
    "list --jsno": "--jsno",
    "check": "FILE",
    "check nothing.yaml": "cannot read nothing.yaml",
    "check .": "it is a folder",
    "check " + "long" * 99: "unknown scenario",
    "check user:my.table": "your own are the .yaml files in",
    "check game.json": "a saved game, not a scenario",
    "render gold-frot --out a.png": "did you mean 'gold-fort'",
    "render well.yaml": "--out",
    "render well.yaml --out a.jpg": ".png",
    "render nothing.json --out a.png": "cannot read nothing.json",
    "measure well.yaml --from 5 --to 5,5": "'5' is not a point",
    "measure well.yaml --from 5,5 --to nan,5": "not a point",
    "measure well.yaml --from -5,3 --to 5,5": "off the table",
    "measure well.yaml --from 5,5 --to 45,25 --json": "--to 45,25: a man cannot stand there",
    "odds gold": "required: TEST (",
    "odds chess shot": "unknown rule set 'chess'",
    "odds gold shoot": "did you mean 'shot'",
    f"{SHOT} --json": "range= is missing",
    f"{SHOT} range": "equals sign",
    f"{SHOT} range=nan": "range must be a distance",
    f"{SHOT} range=5 range=6": "given twice",
    f"{SHOT} range=5 cover=maybe": "yes or no",
    f"{SHOT} range=5 cvoer=yes": "did you mean 'cover'",
    "simulate game.json": "a saved game, not a scenario",
    "simulate well.yaml --games 0": "1 or more",
    "simulate well.yaml --jobs many": "1 or more",
    "simulate well.yaml --seed 1.5": "'1.5' is not a whole number",
    "simulate well.yaml --seat earps=human": "'human' cannot play here",
    "simulate well.yaml --seat erps=random --json": "did you mean 'earps'",
    "simulate well.yaml --set temas=2": "did you mean 'teams'",
    "simulate gold-fort --set teams=9": "teams cannot be '9'",
    "simulate well.yaml --keep well.yaml": "a file has that name",
    "replay well.yaml --text": "not a Bandolero save",
    "replay nothing.json --verify": "cannot read nothing.json",
    "play nowhere": "unknown scenario 'nowhere'",
    "play well.yaml --seat earps=wizard": "'wizard' cannot play here",
    "play well.yaml --set teams=7": "teams cannot be '7'",
    "play game.json --seed 0": "keeps its own seed",
}


@pytest.fixture
def opened(monkeypatch):
    """The matches that reach the window, which closes at once."""
    matches = []
    monkeypatch.setattr(App, "__init__", lambda app: None)
    monkeypatch.setattr(App, "run", lambda app, match: matches.append(match) or 0)
    monkeypatch.setattr("game.cli.play.GameScreen", match_of)
    monkeypatch.setattr("game.ui.play.replay.ReplayScreen", match_of)
    return matches


@pytest.mark.usefixtures("saved", "opened")
@pytest.mark.parametrize(("line", "cause"), BAD_INPUT.items(), ids=[line[:60] for line in BAD_INPUT])
def test_bad_input_gets_one_line_that_names_the_cause(bandolero, line, cause):
    status, out, err = bandolero(line)
    assert (status, out) == (2, "")
    assert cause in err
    assert err.count("\n") == 1


def test_list_gives_shipped_and_own_scenarios_and_a_broken_one_hides_none(bandolero, bandolero_home, well):
    own = bandolero_home / "scenarios"
    own.mkdir()
    (own / "mine.yaml").write_bytes(well.read_bytes())
    (own / "broken.yaml").write_text("format: 1")
    (own / "._mine.yaml").write_bytes(b"\0\5\26\7")
    ran = bandolero("list --json")
    rows = {row.pop("id"): row for row in ran.json}
    assert rows.keys() >= {"gold-fort", "gold-village", "gold-solo"}
    assert rows["user:mine"] == {
        "title": "Showdown at the well",
        "rules": "gold",
        "sides": ["earps", "daltons"],
    }
    assert "broken.yaml:1" in ran.err
    assert "._mine" not in ran.err
    assert "user:mine" in bandolero("list").out
    assert bandolero("check user:mine").status == 0


def test_check_reports_on_every_file(bandolero):
    Path("empty.yaml").touch()
    status, out, err = bandolero("check empty.yaml well.yaml gold-fort")
    assert status == 2
    assert err.startswith("empty.yaml:1: ")
    assert out.count("is playable") == 2


@pytest.mark.parametrize(
    ("points", "expected"),
    [
        ("5,40 --to 35,40", {"range_cm": 27.0, "visible": True, "cover": False, "walk_cm": 30.0}),
        ("5,5 --to 5,5", {"range_cm": 0.0, "visible": True, "cover": False, "walk_cm": 0.0}),
        ("40,25 --to 50,25", {"range_cm": 7.0, "visible": False, "cover": False}),
        ("10,62 --to 32.5,62", {"range_cm": 19.5, "visible": True, "cover": True}),
    ],
)
def test_measure(bandolero, points, expected):
    assert bandolero(f"measure well.yaml --json --from {points}").json.items() >= expected.items()


def test_measure_walks_round_a_wall_and_names_it(bandolero):
    line = "measure well.yaml --from 40,25 --to 50,25"
    assert 24 < bandolero(f"{line} --json").json["walk_cm"] < 28
    assert "no, the high wall is in the way" in bandolero(line).out


@pytest.mark.parametrize(("is_open", "walk"), [("true", 10.0), ("false", None)])
def test_measure_finds_no_walk_through_a_shut_gate(bandolero, well, is_open, walk):
    fence = (
        "terrain:\n  - {kind: wall, line: [[80, 0], [80, 40]]}\n"
        "  - {kind: wall, line: [[80, 50], [80, 90]]}\n"
        f"  - {{kind: gate, line: [[80, 40], [80, 50]], open: {is_open}}}"
    )
    Path("fenced.yaml").write_text(well.read_text().replace("terrain:", fence))
    assert bandolero("measure fenced.yaml --from 75,45 --to 85,45 --json").json["walk_cm"] == walk


@pytest.mark.parametrize("line", ["{} range=30 --json", "{} --json range=30"])
def test_odds_are_exact_fractions_wherever_the_flag_stands(bandolero, line):
    answer = bandolero(line.format(SHOT)).json
    assert answer["legal"] is True
    assert answer["chances"] == {"wound": "3/8", "two_wounds": "0", "jam": "1/8", "horse": "0"}
    assert answer["dice"] == ["D8"]


def test_odds_in_words(bandolero):
    assert "37.5%  3/8" in bandolero(f"{SHOT} range=30").out
    assert "size up  D6" in bandolero("odds gold shot weapon=musket rank=hero range=5").out


def test_a_forbidden_roll_is_an_answer_not_an_error(bandolero):
    answer = bandolero(f"{SHOT} range=500 --json").json
    assert answer.keys() == {"legal", "reason"}
    assert answer["legal"] is False


def test_render_draws_a_save_without_its_hidden_figures(bandolero, well_game, monkeypatch):
    monkeypatch.setattr("game.cli.render.LONGER_SIDE", 240)
    last = well_game.entries[-1]
    man = last.state.standing[0]

    def picture(**changes):
        figures = tuple(replace(f, **changes) if f is man else f for f in last.state.figures)
        well_game.entries[-1] = replace(last, state=replace(last.state, figures=figures))
        path = save_file.save(well_game, Path("from-a-friend"))
        assert bandolero(f"render {path} --out table.png") == (0, "", "")
        return Path("table.png").read_bytes()

    assert picture() != picture(hidden=True) == picture(status="waiting")
    assert pygame.image.load("table.png").size == (240, 180)
    assert "cannot write" in bandolero("render well.yaml --out nowhere/table.png").err


def test_play_starts_the_game_that_was_asked_for(bandolero, opened):
    assert bandolero("play gold-fort --seed 0 --set teams=2 --seat daltons=random").status == 0
    (match,) = opened
    assert (match.seed, match.options["teams"]) == (0, 2)
    assert [seat.player for seat in match.seats.values()] == ["random", "human", "scripted"]


def test_play_and_replay_open_a_save(bandolero, opened, saved, well_game):
    assert bandolero("play game.json --seat earps=human").status == bandolero("replay game.json").status == 0
    assert [match.entries for match in opened] == [well_game.entries] * 2
    assert opened[0].seats == {"earps": Occupant("human"), "daltons": Occupant("scripted")}


def test_replay_verifies_and_retells(bandolero, saved):
    assert bandolero("replay game.json --verify") == (
        0,
        "game.json: all 24 commands give the same game\n",
        "",
    )
    status, out, _ = bandolero("replay game.json --text")
    assert status == 0
    assert out.startswith("Showdown at the well\n")


@pytest.mark.parametrize(
    ("change", "status", "cause"),
    [
        (lambda game: game["record"][12].update(rolled={"open": 999}), 1, "command 12"),
        (lambda game: game.update(revision=0), 3, "revised"),
    ],
)
def test_replay_says_why_a_game_does_not_verify(bandolero, saved, rewrite_save, change, status, cause):
    rewrite_save(saved, change)
    ran = bandolero("replay game.json --verify")
    assert ran.status == status
    assert cause in ran.err
    assert bandolero("replay game.json --text").status == 0


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
@pytest.mark.parametrize("line", ["", "play well.yaml", "replay game.json"])
def test_no_display(launch, saved, line):
    # Naming a driver that does not exist keeps the test off any real desktop.
    status, out, err = launch(line, SDL_VIDEODRIVER="none-at-all")
    assert (status, out) == (2, "")
    assert err.startswith("bandolero: no display")
    assert err.count("\n") == 1


def test_commands_that_do_not_draw_never_import_pygame(launch, saved):
    lines = [
        "list",
        "check well.yaml",
        "measure well.yaml --from 5,5 --to 9,9",
        f"{SHOT} range=9",
        "simulate well.yaml --games 1",
        "replay game.json --verify --text",
    ]
    script = (
        "import sys; from game.cli import main\n"
        f"assert not any(main(line.split()) for line in {lines})\n"
        "assert 'pygame' not in sys.modules"
    )
    status, _, err = launch("", python=("-c", script))
    assert (status, err) == (0, "")


def test_a_console_that_cannot_show_a_name_does_not_stop_a_command(launch, well):
    Path("east.yaml").write_text(well.read_text().replace("Showdown", "Łódź"), encoding="utf-8")
    assert launch("check east.yaml", PYTHONIOENCODING="ascii") == (
        0,
        "east.yaml: '\\u0141\\xf3d\\u017a at the well' is playable\n",
        "",
    )


@pytest.mark.parametrize(
    ("flags", "real_dice", "referee"),
    [("", False, False), ("--dice real", True, False), ("--referee", False, True)],
)
def test_play_has_real_dice_and_a_game_master_only_if_asked(
    bandolero, monkeypatch, flags, real_dice, referee
):
    hosts = []
    monkeypatch.setattr("game.cli.play.GameScreen", hosts.append)
    monkeypatch.setattr("game.cli.play.App.run", lambda *_: 0)
    assert bandolero(f"play well.yaml {flags}").status == 0
    assert {seat.has_real_dice for seat in hosts[0].occupants.values()} == {real_dice}
    assert (hosts[0].has_referee, hosts[0].has_checklist) == (referee, real_dice or referee)
    hosts[0].close()
