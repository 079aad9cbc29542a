"""The user's folders, and reading and writing that fail with a plain message and lose nothing."""

import os
import re
import unicodedata
from contextlib import suppress
from functools import cache
from pathlib import Path
from uuid import uuid4

import platformdirs

from game.errors import BadInput


def home() -> Path:
    return _home(os.environ.get("BANDOLERO_HOME"))


@cache  # Every frame asks for it, by way of the settings.
def _home(chosen: str | None) -> Path:
    return Path(chosen or platformdirs.user_data_dir("bandolero", appauthor=False))


def saves_folder() -> Path:
    return home() / "saves"


def saves_newest_first() -> list[Path]:
    dated = []
    for path in saves_folder().glob("[!.]*.json"):
        try:
            dated.append((path.stat().st_mtime_ns, path))
        except OSError:
            continue
    return [path for _, path in sorted(dated, reverse=True)]


def read_bytes(path: Path, largest: int, what: str) -> bytes:
    try:
        if path.stat().st_size <= largest:
            with path.open("rb") as file:
                if len(data := file.read(largest + 1)) <= largest:
                    return data
    except OSError as error:
        # Windows says "permission denied" of a folder.
        cause = "it is a folder" if os.path.isdir(path) else _cause(error)  # noqa: PTH112
        raise BadInput(f"cannot read {path}: {cause}") from None
    raise BadInput(f"{path} is too large to be a {what}: the limit is {largest / 1e6:g} MB")


def write_bytes(path: Path, data: bytes) -> None:
    """Writes beside the file and then swaps, so that it is always either the old one or the new, whole."""
    draft = path.parent / f".{uuid4().hex}.part"
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise BadInput(f"cannot write {path}: {_cause(error)}") from None
    finally:
        with suppress(OSError):
            draft.unlink()


def delete(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise BadInput(f"cannot delete {path}: {_cause(error)}") from None


def make_folder(path: Path) -> Path:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except FileExistsError:
        raise BadInput(f"cannot make the folder {path}: a file has that name") from None
    except OSError as error:
        raise BadInput(f"cannot make the folder {path}: {_cause(error)}") from None
    return path


def _cause(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def stem_for(title: str) -> str:
    """A name that every file system takes."""
    letters = "".join(c for c in unicodedata.normalize("NFKD", title.lower()) if not unicodedata.combining(c))
    stem = "-".join(re.findall(r"[^\W_]+", letters))[:48].strip("-") or "table"
    return f"{stem}-table" if re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d", stem) else stem
