"""The command `generate`."""

from pathlib import Path

import pytest

from game.storage import scenario_writer


def test_one_seed_gives_one_file_in_any_process(bandolero, launch, tmp_path):
    script = "from game.cli import main\nfor r in 'gold', 'jungle', 'camisards':\n"
    (tmp_path / "all.py").write_text(script + "    main(f'generate {r} --seed 7 --out {r}.yaml'.split())\n")
    assert launch("", python=("all.py",), PYTHONHASHSEED="12345").status == 0
    for rules in "gold", "jungle", "camisards":
        for seed in 7, 8:
            assert bandolero(f"generate {rules} --seed {seed} --out here.yaml").status == 0
            assert (Path("here.yaml").read_bytes() == Path(f"{rules}.yaml").read_bytes()) == (seed == 7)


def test_the_file_has_the_mission_that_was_asked_for_and_prints(bandolero):
    ran = bandolero("generate gold --seed -3 --out new.yml --mission Get_Away --players 1")
    data = scenario_writer.read(Path("new.yml"))
    assert data["title"] in ran.out
    assert ([goal["kind"] for goal in data["objectives"]], "band" in data) == (["get-away"], True)
    assert bandolero("check new.yml").status == 0
    assert bandolero("preview new.yml --out pack.pdf --games 1").status == 0
    assert Path("pack.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (
            "gold --seed 1 --out a.yaml --mission picnic",
            "choose from rout, hold, kill, get-away, convoy, hold-out",
        ),
        ("jungle --seed 1 --out a.yaml --mission seize", "choose from convoy, kill, hold, get-away, rout"),
        ("jungle --seed 1 --out a.yaml --players 1", "no table for 1 player; choose 2"),
        ("gold --seed 1 --out a.yaml --players 3", "choose 1 or 2"),
        ("chess --seed 1 --out a.yaml", "unknown rule set 'chess'"),
        ("gold --out a.yaml", "--seed"),
        ("gold --seed 1 --out a.png", "must name a .yaml file"),
        ("gold --seed 1 --out nowhere/a.yaml", "cannot write"),
    ],
)
def test_bad_input_is_refused_and_writes_nothing(bandolero, tmp_path, line, message):
    ran = bandolero(f"generate {line}")
    assert (ran.status, ran.out) == (2, "")
    assert message in ran.err
    assert [path.name for path in tmp_path.iterdir()] == ["well.yaml"]
