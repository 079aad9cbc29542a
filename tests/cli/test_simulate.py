"""`bandolero simulate`."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

import pytest

from game.playtest import batch, worker_pool
from game.playtest.totals import Totals
from game.rulesets.bot import Bot
from game.rulesets.gold import GOLD
from game.rulesets.gold.rules.turn import EndTurn
from game.storage import save_file


@pytest.fixture(autouse=True)
def ctrl_c_is_heard():
    """A shell ignores it for jobs in the background, and every process under them would too."""
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, usual)


def test_the_report_adds_up_to_the_games_that_were_kept(bandolero):
    flags = "--games 3 --seed 0 --jobs 1 --seat daltons=random --set team_size=2 --keep new/folder --json"
    report = bandolero(f"simulate well.yaml {flags}").json
    assert (report["scenario"], report["games"], report["seed"]) == ("well.yaml", 3, 0)
    assert report["options"]["team_size"] == 2
    assert report["seats"] == {"earps": "scripted", "daltons": "random"}

    kept = [save_file.load(path) for path in Path("new/folder").iterdir()]
    assert len({match.seed for match in kept}) == 3
    winners = Counter(match.state.outcome.winner for match in kept)
    rounds = [match.state.round for match in kept]
    assert report["wins"] == {"earps": winners["earps"], "daltons": winners["daltons"]}
    assert report["draws"] == winners[None]
    assert report["hit_limit"] == sum(match.state.outcome.hit_limit for match in kept)
    lengths = {"mean": round(sum(rounds) / 3, 2), "min": min(rounds), "max": max(rounds)}
    assert report["rounds"].items() >= lengths.items()
    assert all(match.first_difference() is None for match in kept)


def test_the_report_in_words(bandolero):
    status, out, err = bandolero("simulate well.yaml --games 1")
    assert (status, err) == (0, "")
    assert out.startswith("well.yaml: 1 game by bots from seed 1\n")
    words = " ".join(out.split())
    for part in (
        "The Earps (scripted)",
        "By the Daltons",
        "95% interval",
        "How games ended",
        "Losses in a game",
        "Weapons in a game",
        "hours at a real table. The hours assume",
        "teams=2, team_size=4",
        "Bots are not people",
    ):
        assert part in words


def test_progress_is_shown_on_a_terminal(bandolero, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    ran = bandolero("simulate well.yaml --games 1 --set team_size=2 --json")
    assert ran.json["games"] == 1
    assert "0/1" in ran.err


def test_each_variant_is_the_report_that_it_would_get_alone_and_keeps_its_own_games(bandolero):
    line = "simulate gold-village --games 1 --set band_size=0 --set team_size=2 --json"
    one, two = bandolero(f"{line} --vary teams=1,2 --seat pinkertons=random --keep kept").json
    alone = bandolero(f"{line} --set teams=2 --seat pinkertons=random").json
    assert two | {"timing": None} == alone | {"timing": None}
    assert "pinkertons" not in one["seats"]
    assert [save_file.load(path).options["teams"] for path in sorted(Path("kept").glob("*/*"))] == [1, 2]


def test_two_files_side_by_side_may_have_different_sides(bandolero):
    renamed = Path("well.yaml").read_text().replace("earps", "clantons").replace("Earps", "Clantons")
    Path("other.yaml").write_text(renamed)
    status, out, _ = bandolero("simulate well.yaml --versus other.yaml --games 1 --set team_size=2")
    assert status == 0
    assert out.splitlines()[0].split()[-2:] == ["well.yaml", "other.yaml"]
    assert re.search(r"^The Clantons won \(95% interval\) +- +\d+%", out, re.MULTILINE)
    assert "The most even is well.yaml" in out
    assert "The difference from other.yaml is within noise" in out


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--vary team_size=2,9", "cannot be '9'"),
        ("--vary team_size=2,", "cannot be ''"),
        ("--vary team_size=2,2", "names a value twice"),
        ("--vary colour=red,blue", "unknown option 'colour'"),
        ("--vary team_size=2,3 --set team_size=2", "both --set and --vary"),
        ("--versus jungle-patrol --set team_size=2", "--versus jungle-patrol: unknown option"),
        ("--versus nowhere.yaml", "nowhere.yaml"),
    ],
)
def test_a_bad_comparison_is_refused_before_any_game(bandolero, flags, cause):
    status, out, err = bandolero(f"simulate well.yaml --keep kept {flags}")
    assert (status, out) == (2, "")
    assert cause in err
    assert not Path("kept").exists()


def test_ctrl_c_while_a_game_is_counted_reports_whole_games(bandolero, monkeypatch):
    line, add = "simulate well.yaml --jobs 1 --set team_size=2 --json --games", Totals.add
    whole = bandolero(f"{line} 1").json
    monkeypatch.setattr(Totals, "add", lambda *both: (signal.raise_signal(signal.SIGINT), add(*both)))
    status, out, err = bandolero(f"{line} 50")
    assert status == 130
    assert json.loads(out) | {"timing": None} == whole | {"timing": None}
    assert "stopped after 1 of 50 games" in err


@pytest.mark.skipif(os.name == "nt", reason="signals a process group, as a POSIX terminal does")
def test_ctrl_c_stops_the_workers_too_and_reports_the_games_so_far():
    line = "-m game simulate well.yaml --games 1000000000 --jobs 2 --set team_size=2 --keep kept --json"
    with subprocess.Popen(
        [sys.executable, *line.split()],
        env=os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as run:
        # No worker gets this far ahead until the first games are counted.
        far, deadline = f"kept/game-{2 * worker_pool.AHEAD + 4:04}-*", time.monotonic() + 120
        while not list(Path().glob(far)) and time.monotonic() < deadline:
            time.sleep(0.05)
        os.killpg(run.pid, signal.SIGINT)
        # The workers hold these pipes too, so this returns only once they are gone.
        out, err = run.communicate(timeout=60)
    report = json.loads(out)
    assert run.returncode == 130
    assert sum(report["wins"].values()) + report["draws"] == report["games"] > 0
    assert err == f"bandolero: well.yaml stopped after {report['games']} of 1000000000 games\n"


def test_jobs_and_hash_order_change_nothing(launch):
    line = "simulate gold-village --games 3 --set teams=1 --set band_size=4 --set team_size=2 --json --jobs "
    one, two = (launch(line + jobs, PYTHONHASHSEED=jobs) for jobs in "12")
    assert list((one.json | {"timing": None}).items()) == list((two.json | {"timing": None}).items())


@pytest.mark.parametrize(
    ("bot", "cause"),
    [(lambda *_: 1 / 0, "ZeroDivisionError"), (lambda *_: EndTurn(), "Refusal"), (None, "stalled")],
)
def test_a_game_that_fails_prints_its_seed_and_is_kept(bandolero, monkeypatch, bot, cause):
    if bot:
        monkeypatch.setitem(GOLD.bots, "scripted", Bot(lambda view, rng, _: bot(view, rng)))
    else:
        monkeypatch.setattr(batch, "MOST_COMMANDS", 10)
    status, out, err = bandolero("simulate well.yaml --games 2 --jobs 1 --keep kept --json")
    (kept,) = Path("kept").iterdir()
    assert (status, out) == (1, "")
    assert f"seed {save_file.load(kept).seed}" in err
    assert cause in err


@pytest.mark.parametrize("fault", ["1 / 0", "os._exit(9)"])
def test_a_game_that_fails_in_a_worker_prints_its_seed(launch, fault):
    seed = batch.Batch(None, {}, {}, seed=1).seed_of(2)
    # Workers import the main script, so they get its faulty `play_out`.
    Path("faulty.py").write_text(
        "import os, sys\n"
        "from game.cli import main\n"
        "from game.playtest import batch\n"
        "sound = batch.play_out\n"
        f"batch.play_out = lambda match: {fault} if match.seed == {seed} else sound(match)\n"
        "if __name__ == '__main__': sys.exit(main())\n"
    )
    status, out, err = launch("simulate well.yaml --games 2 --jobs 2", python=["faulty.py"])
    assert (status, out) == (1, "")
    assert f"game 2, seed {seed}" in err
    assert "Traceback" not in err


def test_one_seed_gives_the_same_games_for_any_number_of_jobs(bandolero):
    def games(jobs):
        bandolero(f"simulate well.yaml --games 4 --seed 5 --set team_size=2 --jobs {jobs} --keep by-{jobs}")
        return {match.seed: match.entries for match in map(save_file.load, Path(f"by-{jobs}").iterdir())}

    assert len(alone := games(1)) == 4
    assert games(2) == alone
