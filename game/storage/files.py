"""The user's folders, and reading and writing that fail with a plain message and lose nothing."""

import os
import re
import time
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from itertools import count
from pathlib import Path
from uuid import uuid4

import platformdirs

from game.errors import BadInput

RENAME_PAUSES = (0.01, 0.03, 0.1, 0.3, 0.6)
"""The seconds to wait before each further try at a rename that the system refused."""
STALE_AFTER = 600
"""The age in seconds at which a temporary file cannot belong to a write that is still going on."""


def home() -> Path:
    return _home(os.environ.get("BANDOLERO_HOME"))


@cache  # Every frame asks for it, by way of the settings.
def _home(chosen: str | None) -> Path:
    return Path(chosen or platformdirs.user_data_dir("bandolero", appauthor=False))


def saves_folder() -> Path:
    return home() / "saves"


def hosting_folder() -> Path:
    """The folder of the keys of hosted games."""
    return home() / "hosting"


def keys_file_of(autosave: Path) -> Path:
    return hosting_folder() / autosave.name


def campaign_saves_folder() -> Path:
    return saves_folder() / "campaigns"


def saves_newest_first(*folders: Path) -> list[Path]:
    """The saves in some folders, or by default the saved games."""
    dated = []
    for path in (path for folder in folders or [saves_folder()] for path in folder.glob("[!.]*.json")):
        with suppress(OSError):
            dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]


def folder_contents(folder: Path, suffixes: tuple[str, ...]) -> list[tuple[Path, bool]]:
    """The files of some kinds in a folder and then its folders, by name, each with whether it is a folder."""
    try:
        with os.scandir(folder) as entries:
            found = [(Path(entry), os.path.isdir(entry)) for entry in entries if entry.name[0] != "."]  # noqa: PTH112
    except OSError as error:
        raise BadInput(f"cannot read {folder}: {cause_of(error)}") from None
    wanted = ((path, is_folder) for path, is_folder in found if is_folder or path.suffix.lower() in suffixes)
    return sorted(wanted, key=lambda entry: (entry[1], entry[0].name.casefold()))


def read_bytes(path: Path, largest: int, what: str) -> bytes:
    try:
        if path.stat().st_size <= largest:
            with path.open("rb") as file:
                if len(data := file.read(largest + 1)) <= largest:
                    return data
    except OSError as error:
        # Windows says "permission denied" of a folder.
        cause = "it is a folder" if os.path.isdir(path) else cause_of(error)  # noqa: PTH112
        raise BadInput(f"cannot read {path}: {cause}") from None
    raise BadInput(f"{path} is too large to be a {what}: the limit is {largest / 1e6:g} MB")


def write_bytes(path: Path, data: bytes) -> None:
    """Writes a file or replaces it, so that it is always either the old one or the new, whole."""
    with _written_beside(path, data) as part:
        _rename(part, path)


def write_new(path: Path, data: bytes, *, always_numbered: bool = False) -> Path:
    """Writes a file that replaces no other, and returns its path: `path`, or that with a number added."""
    with _written_beside(path, data) as part:
        names = (
            path.with_stem(f"{path.stem}-{number}") if number > 1 or always_numbered else path
            for number in count(1)
        )
        taken = next(name for name in names if _create(name))
        try:
            _rename(part, taken)
        except OSError:
            taken.unlink()
            raise
    return taken


@contextmanager
def _written_beside(path: Path, data: bytes) -> Iterator[Path]:
    """A temporary file that holds the data, in the folder of `path`."""
    part = path.parent / f".{uuid4().hex}.part"
    try:
        with part.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _clear_stale_parts(path.parent)
        yield part
    except OSError as error:
        raise BadInput(f"cannot write {path}: {cause_of(error)}") from None
    finally:
        with suppress(OSError):
            part.unlink()


def _create(path: Path) -> bool:
    """Makes an empty file if the name is free. Of two programs that try at once, only one succeeds."""
    if os.path.lexists(path):
        return False
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        return False
    return True


def _rename(part: Path, path: Path) -> None:
    # Windows refuses while a virus scanner or a sync tool has either file open.
    for pause in RENAME_PAUSES:
        with suppress(PermissionError):
            part.replace(path)
            return
        time.sleep(pause)
    part.replace(path)


@cache  # Once for each folder is enough, and a playtest may write thousands of saves into one.
def _clear_stale_parts(folder: Path) -> None:
    """Deletes the temporary files that a killed write left behind."""
    for part in folder.glob(f".{'[0-9a-f]' * 32}.part"):
        with suppress(OSError):
            if part.stat().st_mtime < time.time() - STALE_AFTER:
                part.unlink()


def delete(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise BadInput(f"cannot delete {path}: {cause_of(error)}") from None


def make_folder(path: Path) -> Path:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except FileExistsError:
        raise BadInput(f"cannot make the folder {path}: a file has that name") from None
    except OSError as error:
        raise BadInput(f"cannot make the folder {path}: {cause_of(error)}") from None
    return path


def cause_of(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def stem_for(title: str) -> str:
    """A file name, without its suffix, that is made from a title and that every file system takes."""
    letters = "".join(c for c in unicodedata.normalize("NFKD", title.lower()) if not unicodedata.combining(c))
    stem = "-".join(re.findall(r"[^\W_]+", letters))[:48].strip("-") or "table"
    return f"{stem}-table" if re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d", stem) else stem
