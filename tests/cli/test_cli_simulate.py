"""`bandolero simulate`."""

from collections import Counter
from pathlib import Path

import pytest

from game.bots import BOTS
from game.playtest import batch
from game.rules.gold.turn import EndTurn
from game.storage import save_file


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
    assert report["rounds"] == {"mean": round(sum(rounds) / 3, 2), "min": min(rounds), "max": max(rounds)}
    assert all(match.first_difference() is None for match in kept)


def test_the_report_in_words(bandolero):
    status, out, err = bandolero("simulate well.yaml --games 1")
    assert (status, err) == (0, "")
    assert out.startswith("well.yaml: 1 game by bots from seed 1\n")
    assert "earps (scripted)" in out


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
        monkeypatch.setitem(BOTS["scripted"], "gold", bot)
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
