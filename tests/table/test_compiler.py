"""Where the compiled loops are kept, and how processes take turns to compile them."""

from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

import numba
import pytest
from filelock import FileLock

from game.table.compiled import compiler


def double(number):
    return 2 * number


def compile_double():
    return compiler.compiled("int64(int64)")(double)


@pytest.fixture
def cache(tmp_path, monkeypatch):
    folder = tmp_path / "user" / "cache"
    monkeypatch.setattr(compiler, "CACHE", str(folder))
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(folder))
    return folder


def test_a_loop_is_compiled_once_and_kept_outside_the_install(cache):
    first, second = compile_double(), compile_double()
    assert second(4) == 8
    assert [sum(loop.stats.cache_hits.values()) for loop in (first, second)] == [0, 1]
    assert Path(second.stats.cache_path).is_relative_to(cache)


def test_a_loop_is_not_compiled_while_another_process_holds_the_lock(cache):
    with ThreadPoolExecutor(1) as pool:
        compile_double()
        with FileLock(cache / "lock"):
            waiting = pool.submit(compile_double)
            assert not wait([waiting], timeout=0.5).done
        assert waiting.result(timeout=30)(4) == 8


def test_without_a_cache_folder_a_loop_still_runs_and_nothing_is_kept(cache):
    cache.parent.write_text("A file is in the folder's way.")
    loop = compile_double()
    assert loop(4) == 8
    assert loop.stats.cache_path is None
