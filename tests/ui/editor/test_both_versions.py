"""Saving, recovering and printing never write over work that the editor has not seen."""

import json

import pygame
import pytest

from game.storage import drafts, scenario_writer


@pytest.fixture
def file(well, tmp_path):
    """A scenario as the editor writes one, so that no backup is owed for its comments."""
    path = tmp_path / "well.yaml"
    path.write_text(scenario_writer.dump(scenario_writer.read(well)))
    return path


def retitle(path, title):
    path.write_text(scenario_writer.dump(scenario_writer.read(path) | {"title": title}))


def titles(folder):
    return {path.name: scenario_writer.read(path)["title"] for path in folder.glob("*.yaml*")}


def drafted():
    return sorted(draft.data["title"] for draft in drafts.newest_first())


def names_both(window, file):
    text = window.state.question.text
    return str(file) in text and str(file.with_stem("well-2")) in text


def test_a_file_changed_since_it_was_opened_is_left_alone(edit, file):
    window = edit(file)
    window.type("/title", "Mine")
    retitle(file, "Theirs")
    window.click("save")
    assert titles(file.parent) == {"well.yaml": "Theirs", "well-2.yaml": "Mine"}
    assert names_both(window, file)

    window.click("back")
    window.type("/title", "Mine again")
    window.click("save")
    assert titles(file.parent) == {"well.yaml": "Theirs", "well-2.yaml": "Mine again"}
    assert window.state.question is None


def test_saving_on_leaving_says_where_both_versions_are_before_it_leaves(edit, file):
    window = edit(file)
    window.type("/title", "Mine")
    retitle(file, "Theirs")
    window.post(pygame.QUIT)
    window.frame()
    window.click("pick-save")
    assert titles(file.parent) == {"well.yaml": "Theirs", "well-2.yaml": "Mine"}
    assert window.app.running
    assert names_both(window, file)
    window.click("pick-leave")
    assert not window.app.running


def test_saving_on_leaving_names_the_backup_of_a_commented_file(edit, file):
    file.write_text("# My notes\n" + file.read_text())
    window = edit(file)
    window.type("/title", "Mine")
    window.clicks_on("close-editor", "pick-save")
    (backup,) = file.parent.glob("*.bak")
    assert backup.read_text().startswith("# My notes")
    assert str(backup) in window.state.question.text


def test_two_editors_on_one_file_keep_a_version_each(edit, file):
    windows = {"First": edit(file), "Second": edit(file)}
    for title, window in windows.items():
        window.type("/title", title)
        window.click("save")
    assert titles(file.parent) == {"well.yaml": "First", "well-2.yaml": "Second"}


@pytest.mark.parametrize(
    ("stale", "kept"),
    [(True, {"well.yaml": "Newer", "well-2.yaml": "Draft"}), (False, {"well.yaml": "Draft"})],
)
def test_a_recovered_draft_replaces_only_the_file_that_it_began_from(edit, file, stale, kept):
    crashed = edit(file)
    crashed.type("/title", "Draft")
    crashed.screen.rescue()
    if stale:
        retitle(file, "Newer")
    edit().clicks_on("recover", "save")
    assert titles(file.parent) == kept


def test_a_draft_of_the_first_release_opens_and_replaces_nothing(edit, file, bandolero_home):
    draft = {"source": str(file), "data": scenario_writer.read(file) | {"title": "Draft"}}
    (bandolero_home / "drafts").mkdir()
    (bandolero_home / "drafts" / "0a1b.json").write_text(json.dumps(draft))
    retitle(file, "Newer")
    window = edit()
    window.clicks_on("recover", "save")
    assert titles(file.parent) == {"well.yaml": "Newer", "well-2.yaml": "Draft"}
    assert names_both(window, file)


def test_two_editors_that_recover_one_draft_keep_a_draft_each(edit, file):
    drafts.write(drafts.new_path(), scenario_writer.read(file), None)
    windows = {"First": edit(), "Second": edit()}
    for title, window in windows.items():
        window.click("recover")
        window.type("/title", title)
        window.screen.files.flush()
    assert drafted() == ["First", "Second"]


def test_an_open_editor_keeps_its_draft_when_another_recovers_it_and_throws_it_away(edit):
    working = edit(rules="gold")
    working.type("/title", "In hand")
    working.screen.files.flush()
    edit().clicks_on("recover", "close-editor", "pick-discard")
    working.screen.files.flush()
    assert drafted() == ["In hand"]


def test_a_new_scenario_whose_name_is_taken_meanwhile_takes_another(edit, bandolero_home, monkeypatch):
    window, folder, dump = edit(rules="gold"), bandolero_home / "scenarios", scenario_writer.dump
    window.type("/title", "Pass")
    folder.mkdir()

    def dump_while_another_saves(data):
        (folder / "pass.yaml").write_text(dump({"title": "Theirs"}))
        return dump(data)

    monkeypatch.setattr(scenario_writer, "dump", dump_while_another_saves)
    window.click("save")
    assert titles(folder) == {"pass.yaml": "Theirs", "pass-2.yaml": "Pass"}
    assert "pass-2.yaml" in window.app.notice


def test_a_file_deleted_since_it_was_opened_is_written_again(edit, file):
    window = edit(file)
    window.type("/title", "Mine")
    file.unlink()
    window.click("save")
    assert titles(file.parent) == {"well.yaml": "Mine"}
    assert window.state.question is None


def test_printing_keeps_an_earlier_pack_of_the_same_title(edit, file, bandolero_home):
    earlier = bandolero_home / "packs" / "showdown-at-the-well.pdf"
    earlier.parent.mkdir()
    earlier.write_text("earlier")
    window = edit(file)
    window.click("print-it")
    window.until(lambda: window.state.question)
    assert earlier.read_bytes() == b"earlier"
    assert str(earlier.with_stem("showdown-at-the-well-2")) in window.state.question.text
