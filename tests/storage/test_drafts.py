"""The editor's drafts, and the scenario files that it writes."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.errors import BadInput
from game.storage import catalogue, drafts, scenario_writer, yaml_text


def test_a_damaged_draft_hides_no_other(tmp_path):
    drafts.write(path := drafts.new_path(), {"title": "Été"}, tmp_path / "a.yaml")
    for damage in "{", "[]", '{"source": 3, "data": {}}':
        drafts.new_path().write_text(damage)
    assert [draft[1:4] for draft in drafts.newest_first()] == [(path, {"title": "Été"}, tmp_path / "a.yaml")]


def test_a_backup_is_kept_each_time_that_comments_would_be_lost(well, tmp_path):
    path, data = tmp_path / "mine.yaml", scenario_writer.read(well)
    path.write_text("# first\n" + well.read_text())
    first = scenario_writer.save(data, path, scenario_writer.digest_of(path))
    assert scenario_writer.save(data | {"title": "Changed"}, path, first.digest).backup is None
    path.write_text("# second\n" + path.read_text())
    second = scenario_writer.save(data, path, scenario_writer.digest_of(path))
    assert (first.backup.read_text()[:7], second.backup.read_text()[:8]) == ("# first", "# second")


def test_a_shipped_file_is_never_overwritten():
    path = catalogue.find("gold-fort")
    with pytest.raises(BadInput, match="never overwritten"):
        scenario_writer.save(scenario_writer.read(path), path)


def test_a_new_file_takes_a_free_name_in_the_users_folder(bandolero_home):
    for _ in range(2):
        scenario_writer.save_new({"title": "x"}, "../Cévennes: II")
    assert {path.name for path in (bandolero_home / "scenarios").iterdir()} == {
        "cevennes-ii.yaml",
        "cevennes-ii-2.yaml",
    }


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.text() | st.text("a #:-'\"", min_size=110))
def test_any_text_is_read_back_as_it_was_written(text):
    data = {"briefing": text, "sides": [{"name": text, "weapons": [text]}], "kits": {text[:80]: "1"}}
    assert yaml_text.read(scenario_writer.dump(data))[0] == data
