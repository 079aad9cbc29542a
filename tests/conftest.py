import os

import pytest

os.environ["SDL_VIDEODRIVER"] = "dummy"


@pytest.fixture(autouse=True)
def bandolero_home(tmp_path_factory, monkeypatch):
    """No test touches the real saves or scenarios of whoever runs it."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("BANDOLERO_HOME", str(home))
    return home
