"""`bandolero balance`, with real games."""

import json
import shlex
from pathlib import Path

import pytest
from pypdf import PdfReader

from game.cli.parser import parse
from game.playtest.balance.runner import Runner
from game.playtest.batch import GameFailed
from game.storage import scenario_file


@pytest.fixture(autouse=True)
def lopsided(_folder, well):
    Path("lopsided.yaml").write_bytes(source := well.with_name("lopsided.yaml").read_bytes())
    yield
    assert Path("lopsided.yaml").read_bytes() == source


def test_it_finds_the_cause_and_writes_the_same_even_version_for_any_jobs(bandolero):
    one, two = (
        bandolero(f"balance lopsided.yaml --games 500 --jobs {n} --out {n}.yaml --json").json for n in (1, 2)
    )
    assert one | {"timing": 0} == two | {"timing": 0}
    assert Path("1.yaml").read_text() == Path("2.yaml").read_text()
    assert (one["causes"][0]["cause"], one["games"] <= 500) == ("forces", True)
    assert one["before"]["wins"]["earps"] > 0.9 * one["before"]["games"]
    assert "2 ft" in Path("1.yaml").read_text()

    after = one["after"]
    again = bandolero(f"simulate 1.yaml --seed {after['seed']} --games {after['games']} --jobs 1 --json").json
    assert again["wins"] == after["wins"]
    assert 0.35 < after["wins"]["earps"] / after["games"] < 0.65


def test_an_even_game_is_written_as_it_is_with_its_settings(bandolero):
    ran = bandolero("balance lopsided.yaml --set handicap_earps=-2 --out even.yaml --jobs 1")
    assert (ran.status, "Even." in ran.out, "Nothing is changed." in ran.out) == (0, True, True)
    assert scenario_file.load(Path("even.yaml")).chosen({})["handicap_earps"] == -2


def test_a_warning_comes_with_the_command_that_shows_it(bandolero):
    with Path("well.yaml").open("a") as file:
        file.write("turns: 1\nobjectives: [{kind: kill, side: earps, figure: Bob Dalton}]\n")
    out = bandolero("balance well.yaml --games 100 --jobs 1 --set team_size=2").out
    assert "Warning: The objective 'kill' was never met" in out
    command = parse(shlex.split(next(line for line in out.splitlines() if "bandolero play" in line))[1:])
    assert (command.scenario, command.set, len(command.seat)) == ("well.yaml", [("team_size", "2")], 2)


def test_ctrl_c_gives_the_best_so_far(bandolero, monkeypatch):
    def follow(balancing, plan, jobs):
        runner = Runner(plan, jobs)
        while not balancing.offers:
            runner.poll(1)
        runner.stop()
        raise KeyboardInterrupt

    monkeypatch.setattr("game.cli.balance.follow", follow)
    ran = bandolero("balance lopsided.yaml --out best.yaml --jobs 1 --json")
    found = json.loads(ran.out)
    assert (ran.status, found["verdict"], found["after"]) == (130, "unconfirmed", None)
    assert scenario_file.load(Path("best.yaml")) != scenario_file.load(Path("lopsided.yaml"))


def test_the_pack_tells_the_causes(bandolero):
    assert bandolero("preview lopsided.yaml --games 60 --out pack.pdf").status == 0
    text = " ".join(" ".join(page.extract_text() for page in PdfReader("pack.pdf").pages).split())
    assert "Causes and warnings The forces give the Earps" in text


@pytest.mark.parametrize(
    ("flags", "status", "cause"),
    [
        ("--out lopsided.yaml", 2, "balance replaces no file"),
        ("--out well.yaml", 2, "balance replaces no file"),
        ("--out even.txt", 2, "must name a .yaml file"),
        ("--out missing/even.yaml", 2, "cannot write missing"),
        ("--lock wepons", 2, "did you mean 'weapons'"),
        ("--win-rate 60", 2, "is for a solo game"),
        ("--win-rate 0.6", 2, "from 10 to 90"),
        ("--set teems=2", 2, "did you mean 'teams'"),
        ("--out even.yaml", 1, "seed 7"),
    ],
)
def test_bad_input_or_a_failed_game_writes_nothing(bandolero, monkeypatch, flags, status, cause):
    def fail(*_, **__):
        raise GameFailed("game 1, seed 7, failed")

    monkeypatch.setattr(Runner, "poll", fail)
    ran = bandolero(f"balance lopsided.yaml {flags}")
    assert (ran.status, cause in ran.err) == (status, True)
    assert sorted(path.name for path in Path().iterdir()) == ["lopsided.yaml", "well.yaml"]
