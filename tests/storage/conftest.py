"""Fixtures that the tests of storage share."""

import pytest

from game.storage import scenario_file


@pytest.fixture
def load(tmp_path):
    def write_and_load(content):
        (tmp_path / "mine.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
        return scenario_file.load(tmp_path / "mine.yaml")

    return write_and_load
