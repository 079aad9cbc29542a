"""Makes the project's local environment on first use. It needs nothing but Python itself."""

from __future__ import annotations  # so that an old Python gets as far as being told

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / ".venv"
PYTHON = FOLDER / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST = (3, 11)


def prepare(extras: str = "") -> Path:
    """The environment's Python. The project is installed again after a move, or a change of needs."""
    if sys.version_info < OLDEST:
        sys.exit(
            f"Bandolero needs Python {OLDEST[0]}.{OLDEST[1]} or later; this is {sys.version.split()[0]}."
        )
    place = os.fsencode(f"{ROOT} {sys.version_info[:2]}")
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + place).hexdigest()
    stamp = FOLDER / f"installed{extras}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return PYTHON
    print(f"Setting up {FOLDER}. This takes a minute, and only happens once.", file=sys.stderr)
    making = "make the environment (is python3-venv installed?)"
    # An environment that runs may be the user's own, so it is added to and never cleared.
    if not _runs("--version"):
        _run([sys.executable, "-m", "venv", "--clear", str(FOLDER)], making)
    elif not _runs("-m", "pip", "--version"):
        _run([str(PYTHON), "-m", "ensurepip"], making)
    install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", f".{extras}"]
    _run([str(PYTHON), *install], "install the libraries (is the network up?)")
    stamp.write_text(wanted)
    return PYTHON


def _runs(*arguments: str) -> bool:
    return PYTHON.exists() and not subprocess.run([PYTHON, *arguments], capture_output=True).returncode


def _run(command: list[str], purpose: str) -> None:
    # Standard output belongs to the command that follows, which may be asked for JSON.
    if subprocess.call(command, cwd=ROOT, stdout=sys.stderr):
        sys.exit(f"Could not {purpose}")
