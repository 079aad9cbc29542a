"""Unsaved work in the editor, kept on disk so that it survives a crash."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple
from uuid import uuid4

from game.errors import BadInput
from game.storage.files import home, make_folder, read_bytes, write_bytes

LARGEST = 10_000_000


class Draft(NamedTuple):
    time: float
    path: Path
    data: dict[str, Any]
    source: Path | None
    """The file that it would be saved to, if it has one."""


def new_path() -> Path:
    """Each sitting has its own, so that none overwrites another's."""
    return home() / "drafts" / f"{uuid4().hex}.json"


def keep(path: Path, data: dict[str, Any], source: Path | None) -> None:
    make_folder(path.parent)
    write_bytes(path, json.dumps({"source": source and str(source.absolute()), "data": data}).encode())


def discard(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def waiting() -> list[Draft]:
    """The newest first. One that is damaged hides no other."""
    found = []
    for path in (home() / "drafts").glob("[!.]*.json"):
        with suppress(BadInput, OSError, ValueError, LookupError, TypeError, RecursionError):
            kept = json.loads(read_bytes(path, LARGEST, "draft"))
            source = Path(kept["source"]) if kept["source"] else None
            found.append(Draft(path.stat().st_mtime, path, dict(kept["data"]), source))
    return sorted(found, key=lambda draft: -draft.time)
