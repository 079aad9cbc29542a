import base64
import hashlib
import json
import os
import zlib
from pathlib import Path

import pytest

from game.records import reduce_garbage_collection
from game.rules.match import Match
from game.rulesets.bots import let_bot_play
from game.storage import background_writer, scenario_file

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
reduce_garbage_collection()


@pytest.fixture(autouse=True)
def bandolero_home(tmp_path_factory, monkeypatch):
    """No test touches the real saves or scenarios of whoever runs it."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("BANDOLERO_HOME", str(home))
    # A write that an earlier test made fail for good would stand in the way of quitting.
    monkeypatch.setattr(background_writer, "_unfinished", set())
    return home


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    """A host in a test finds no network to listen on but the loopback."""
    monkeypatch.setattr("ifaddr.get_adapters", list)


@pytest.fixture
def well():
    """The smallest useful scenario's file."""
    return Path(__file__).parent / "data" / "well.yaml"


@pytest.fixture
def well_game(well):
    """A game at the well, some way in, with scripted bots in both seats."""
    match = Match(scenario_file.load(well), {}, seed=4)
    for _ in range(24):
        let_bot_play(match, "scripted")
    return match


@pytest.fixture
def rewrite_save():
    """Changes the game inside a save and gives it a true checksum, as another release might write it."""

    def rewrite(path, change, **cover):
        data = json.loads(path.read_text()) | cover
        if secret := data["game"].pop("secret", None):
            data["game"] |= json.loads(zlib.decompress(base64.b64decode(secret)))
        change(data["game"])
        game = json.dumps(data["game"], separators=(",", ":"))
        path.write_text(json.dumps(data | {"checksum": hashlib.sha256(game.encode()).hexdigest()}))

    return rewrite
