"""Fixtures that run commands, in this process or in another."""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from game.cli import main
from game.storage import save_file

ROOT = Path(__file__).parents[2]


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)


@pytest.fixture(autouse=True)
def _folder(tmp_path, monkeypatch, well):
    """Commands run in an empty folder but for well.yaml."""
    (tmp_path / "well.yaml").write_bytes(well.read_bytes())
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def saved(well_game, tmp_path):
    save_file.save(well_game, tmp_path / "game.json")
    return tmp_path / "game.json"


@pytest.fixture
def bandolero(capsys):
    return lambda line: Ran(main(line.split()), *capsys.readouterr())


@pytest.fixture
def launch():
    """In a process of its own. A variable set to None is taken out of its environment."""

    def run(line, python=("-m", "game"), **variables):
        environment = os.environ | {"PYTHONPATH": str(ROOT)} | variables
        done = subprocess.run(
            [sys.executable, *python, *line.split()],
            env={name: value for name, value in environment.items() if value is not None},
            capture_output=True,
            text=True,
            timeout=120,
        )
        return Ran(done.returncode, done.stdout, done.stderr)

    return run
