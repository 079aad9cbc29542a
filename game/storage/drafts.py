"""Unsaved work in the editor, kept on disk so that it survives a crash."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple
from uuid import uuid4

from game.errors import BadInput
from game.storage.files import home, make_folder, read_bytes, write_bytes
from game.storage.photo_file import PhotoPlacement

LARGEST = 10_000_000


class Draft(NamedTuple):
    """A scenario that was being edited, and had not been saved."""

    time: float
    path: Path
    data: dict[str, Any]
    source: Path | None
    """The file that the scenario would be saved to, if it has one."""
    digest: str | None
    """The digest of that file as the editor last read or wrote it. Release 0.1.0 recorded none."""
    photo: PhotoPlacement | None


def new_path() -> Path:
    """A path for a new draft. Each editor has its own, so that none overwrites another's."""
    return home() / "drafts" / f"{uuid4().hex}.json"


def write(
    path: Path,
    data: dict[str, Any],
    source: Path | None,
    digest: str | None = None,
    photo: PhotoPlacement | None = None,
) -> None:
    make_folder(path.parent)
    kept = {
        "source": source and str(source.absolute()),
        "digest": digest,
        "photo": photo and photo.model_dump(),
        "data": data,
    }
    write_bytes(path, json.dumps(kept).encode())


def claim(draft: Draft) -> Draft:
    """The draft as it is now, moved to a new path, so that two editors that recover it never share a file."""
    path = new_path()
    with suppress(OSError):
        draft.path.rename(path)
    return _read(path) or draft._replace(path=path)


def discard(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def newest_first() -> list[Draft]:
    """The drafts, newest first. One that is damaged hides no other."""
    found = filter(None, map(_read, (home() / "drafts").glob("[!.]*.json")))
    return sorted(found, key=lambda draft: -draft.time)


def _read(path: Path) -> Draft | None:
    try:
        kept = json.loads(read_bytes(path, LARGEST, "draft"))
        source = Path(kept["source"]) if kept["source"] else None
        photo = PhotoPlacement.model_validate(kept["photo"]) if kept.get("photo") else None
        return Draft(path.stat().st_mtime, path, dict(kept["data"]), source, kept.get("digest"), photo)
    except (BadInput, OSError, ValueError, LookupError, TypeError, RecursionError):
        return None
