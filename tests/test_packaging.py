"""The wheel, used from another folder with nothing but its own files."""

import configparser
import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
# The wheel's geometry is compiled afresh, and a second worker would only wait for that.
pytestmark = pytest.mark.xdist_group("wheel")


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    dist, site = tmp_path_factory.mktemp("dist"), tmp_path_factory.mktemp("site")
    subprocess.run([sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", dist, ROOT], check=True)
    with zipfile.ZipFile(next(dist.glob("*.whl"))) as wheel:
        wheel.extractall(site)
    return site


def bandolero(site, folder, *words):
    """Runs the wheel's own entry point, having made sure that the checkout does not stand in for it."""
    entry_points = configparser.ConfigParser()
    entry_points.read(next(site.glob("*.dist-info/entry_points.txt")))
    module, function = entry_points["console_scripts"]["bandolero"].split(":")
    script = (
        f"import pathlib, sys, game.data, {module}\n"
        f"assert game.data.ASSETS.is_relative_to(pathlib.Path({str(site)!r}).resolve())\n"
        f"sys.exit({module}.{function}())"
    )
    environment = os.environ | {"PYTHONPATH": str(site)}
    return subprocess.check_output([sys.executable, "-c", script, *words], cwd=folder, env=environment)


def test_the_wheel_holds_every_shipped_file_inside_one_package(unpacked):
    assert [path.name for path in unpacked.iterdir() if path.suffix != ".dist-info"] == ["game"]
    for path in (
        *ROOT.glob("assets/**/*.*"),
        *ROOT.glob("scenarios/*/*.yaml"),
        *ROOT.glob("docs/rules/*.md"),
    ):
        assert path.name.startswith(".") or (unpacked / "game" / "_data" / path.relative_to(ROOT)).exists()


def test_list_works_from_the_wheel(unpacked, tmp_path):
    listed = {row["id"] for row in json.loads(bandolero(unpacked, tmp_path, "list", "--json"))}
    assert listed == {path.stem for path in ROOT.glob("scenarios/*/*.yaml")}


def test_render_works_from_the_wheel(unpacked, tmp_path):
    bandolero(unpacked, tmp_path, "render", "gold-village", "--out", "table.png")
    assert (tmp_path / "table.png").read_bytes().startswith(b"\x89PNG")
