"""`bandolero host` and `bandolero join`, on the loopback."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.rules.occupants import Occupant
from game.storage import save_file
from game.storage.files import hosting_folder, saves_newest_first

ROOT = Path(__file__).parents[2]
WITHOUT_PYGAME = "import sys; sys.modules['pygame'] = None; from game.cli import main; sys.exit(main())"


def test_a_referee_and_a_guests_bot_play_a_game_with_no_display(bandolero, launch):
    words = "host well.yaml --no-window --listen 127.0.0.1:0 --seed 4 --seat daltons=scripted"
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    with subprocess.Popen(
        [sys.executable, "-c", WITHOUT_PYGAME, *words.split()],
        env=environment,
        stdout=subprocess.PIPE,
        text=True,
    ) as host:
        try:
            side, invitation = host.stdout.readline().split()
            wrong = bandolero(f"join {invitation[:-32]}{'0' * 32} --bot scripted")
            joined = bandolero(f"join {invitation} --bot tactician")
            assert (host.wait(20), host.stdout.read()) == (0, "")
        finally:
            host.kill()
    assert (side, wrong.status, "wrong or spent" in wrong.err, joined.status) == ("earps", 2, True, 0)
    guests, hosts = map(save_file.load, saves_newest_first())
    assert (hosts.first_difference(), hosts.seed, guests.entries) == (None, 4, hosts.entries)
    assert hosts.state.outcome
    assert not list(hosting_folder().iterdir())
    assert "that game is over" in bandolero(f"host {saves_newest_first()[1]} --no-window").err


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("host well.yaml --no-window --seat earps=human", "'human' cannot play here"),
        ("host well.yaml --no-window --listen 127.0.0.1:port", "is not an address"),
        ("host well.yaml --no-window --listen 127.0.0.1:0 --address 0.0.0.0", "no guest can reach"),
        ("host well.yaml --seat earps=scripted --seat daltons=scripted", "no seat is remote"),
        ("host game.json --no-window --seed 3", "keeps its own seed"),
        ("host real.json --no-window", "real dice"),
        ("join hello", "not an invitation"),
        (f"join bandolero://127.0.0.1:1/{'a' * 64}/{'b' * 32} --bot genius", "unknown bot"),
        ("play well.yaml --seat earps=remote", "'remote' cannot play here"),
    ],
)
def test_bad_input_is_refused_and_nothing_is_written(bandolero, saved, well_game, line, cause):
    well_game.seats["earps"] = Occupant("human", has_real_dice=True)
    save_file.save(well_game, Path("real.json"))
    ran = bandolero(line)
    assert (ran.status, cause in ran.err, ran.out, saves_newest_first()) == (2, True, "", [])
