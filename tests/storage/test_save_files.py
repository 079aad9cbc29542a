"""Reading saves: sound ones, damaged ones, and those of other releases."""

import base64
import json
import pickle
import zlib
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from game.errors import BadInput
from game.playtest.batch import play_out
from game.rules.match import Match
from game.rules.occupants import Occupant
from game.rulesets.bots import let_bot_play
from game.storage import catalogue, migrations, save_file
from tests.builders import concede


@pytest.fixture
def path(well_game, tmp_path):
    save_file.save(well_game, tmp_path / "game.json")
    return tmp_path / "game.json"


def assert_refused(path, cause, readers=(save_file.load, save_file.summarise)):
    before = path.read_bytes()
    for read in readers:
        with pytest.raises(BadInput, match=cause) as error:
            read(path)
        assert str(error.value).startswith(str(path))
        assert "\n" not in str(error.value)
    assert path.read_bytes() == before


def test_a_save_holds_the_whole_match(well_game, path):
    well_game.seats["earps"] = Occupant("human", 'Zoë "Łucky" 🤠')
    well_game.revision = 41
    loaded = save_file.load(save_file.save(well_game, path))
    for part in "entries", "seats", "options", "seed", "revision":
        assert getattr(loaded, part) == getattr(well_game, part)
    assert loaded.scenario.model_dump() == well_game.scenario.model_dump()


def test_a_summary_has_what_the_list_shows(well_game, path):
    summary = save_file.summarise(path)
    assert (summary.title, summary.rules, summary.state) == ("Showdown at the well", "gold", well_game.state)
    assert abs(datetime.now(UTC) - summary.saved) < timedelta(hours=1)


def test_opening_a_save_runs_no_rule(well_game, path, monkeypatch):
    monkeypatch.delattr("game.rules.match.advance")
    assert save_file.load(path).entries == well_game.entries


def test_an_editor_or_a_mailer_may_lay_it_out_anew(well_game, path):
    path.write_text(json.dumps(json.loads(path.read_text()), indent=2), encoding="utf-8-sig", newline="\r\n")
    assert save_file.load(path).entries == well_game.entries


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        pytest.param(spoil, cause, id=name)
        for name, spoil, cause in [
            ("empty", lambda raw: b"", "is empty"),
            ("barely begun", lambda raw: raw[:12], "cut short"),
            ("half", lambda raw: raw[: len(raw) // 2], "cut short"),
            ("nearly whole", lambda raw: raw[:-2], "cut short"),
            ("zeroed", lambda raw: raw[:500] + bytes(len(raw) - 500), "damaged"),
            ("edited", lambda raw: raw.replace(b'"rules":"gold"', b'"rules":"jungle"'), "edited"),
            ("no checksum", lambda raw: raw.replace(b'"checksum"', b'"sum"'), "'checksum' is missing"),
            ("newer", lambda raw: raw.replace(b'"format":', b'"format":9', 1), "newer Bandolero"),
            (
                "no such format",
                lambda raw: raw.replace(b'"format":', b'"format":-', 1),
                "never been a format",
            ),
            ("other JSON", lambda raw: b'{"level": 3}', "not a Bandolero save"),
            ("a list", lambda raw: b"[1]", "not a Bandolero save"),
            ("bottomless", lambda raw: b"[" * 100_000, "not a Bandolero save"),
            ("a pickle", lambda raw: pickle.dumps({"a": 1}), "not a Bandolero save"),
        ]
    ],
)
def test_a_spoilt_save_is_refused_and_left_alone(path, spoil, cause):
    path.write_bytes(spoil(path.read_bytes()))
    assert_refused(path, cause)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda game: game.update(rules="chess"), "needs the rule set 'chess'"),
        (lambda game: game.update(record=[]), "damaged"),
        (lambda game: game.update(seed="four"), "damaged"),
        (lambda game: game.update(secret="bm90IHpsaWI="), "damaged"),
        (lambda game: game.update(secret=base64.b64encode(zlib.compress(bytes(2**26))).decode()), "50 MB"),
        (lambda game: game.update(now={}), "does not lead to its last position"),
        (lambda game: game.pop("seats"), "'seats' is missing"),
        (lambda game: game["scenario"].pop("table"), "damaged"),
        (lambda game: game["options"].update(teams=9), "damaged: option teams"),
        (lambda game: game["record"][1].update(command={"is": "os.system"}), "unexpected 'os.system'"),
        (lambda game: game["record"][1].update(command={"is": "seat", "player": ""}), "'command' belongs"),
        (lambda game: game["record"][1]["command"].update(at=[float("nan"), 1]), "nan is not"),
    ],
)
def test_a_true_checksum_excuses_no_nonsense(path, rewrite_save, change, cause):
    rewrite_save(path, change)
    assert_refused(path, cause, [save_file.load])


def test_a_file_over_50_mb_is_refused_unread(path, monkeypatch):
    with path.open("r+b") as file:
        file.truncate(50_000_001)
    with monkeypatch.context() as patch:
        patch.setattr(type(path), "open", None)
        with pytest.raises(BadInput, match="the limit is 50 MB"):
            save_file.load(path)
    assert path.stat().st_size == 50_000_001


def test_an_old_save_goes_through_each_migration_in_turn(well_game, path, rewrite_save, monkeypatch):
    rewrite_save(path, lambda game: game.update(luck=game.pop("seed")))
    old, before = migrations.FORMAT, path.read_bytes()
    monkeypatch.setattr(migrations, "FORMAT", old + 2)
    monkeypatch.setattr(save_file, "ENVELOPE", save_file.ENVELOPE._replace(formats=range(1, old + 3)))
    monkeypatch.setitem(migrations.STEPS, old, lambda game: game.update(fate=game["luck"]))
    monkeypatch.setitem(migrations.STEPS, old + 1, lambda game: game.update(seed=game["fate"]))
    loaded = save_file.load(path)
    assert (loaded.seed, loaded.entries) == (well_game.seed, well_game.entries)
    assert path.read_bytes() == before
    assert json.loads(save_file.save(loaded, path).read_text())["format"] == old + 2


def test_every_earlier_format_has_a_migration():
    assert list(migrations.STEPS) == list(range(1, migrations.FORMAT))


def test_a_writer_notices_a_record_that_changed_without_growing(well_game, path):
    writer = save_file.SaveWriter(well_game)
    writer.text()
    well_game.entries[-1] = replace(well_game.entries[-1], events=(), rolled={"open": 77})
    path.write_bytes(writer.text())
    assert save_file.load(path).entries == well_game.entries


def test_the_seed_is_not_legible_until_the_game_is_over(well_game, tmp_path):
    well_game.seed = seed = 2**127 + 1
    unfinished = save_file.save(well_game, tmp_path / "game.json")
    assert str(seed) not in unfinished.read_text()
    assert len(json.loads(unfinished.read_text())["game"]["record"]) == len(well_game.entries)
    assert save_file.load(unfinished).seed == seed
    play_out(well_game)
    assert json.loads(save_file.save(well_game, tmp_path / "over.json").read_text())["game"]["seed"] == seed


def test_hidden_men_are_not_legible_until_the_game_is_over(tmp_path):
    match = Match(catalogue.load("jungle-patrol"), {}, 3)
    while not match.state.round:
        let_bot_play(match, "scripted")
    places = [json.dumps(man.at).replace(" ", "") for man in match.state.standing if man.hidden]
    unfinished = save_file.save(match, tmp_path / "game.json")
    assert places
    assert not any(place in unfinished.read_text() for place in places)
    assert save_file.load(unfinished).entries == match.entries
    concede(match, "train")
    over = save_file.save(match, tmp_path / "over.json").read_text()
    assert all(place in over for place in places)
