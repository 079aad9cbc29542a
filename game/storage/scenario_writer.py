"""Reads a scenario file as plain data, and writes such data back as YAML that a person can read."""

import os
import re
import textwrap
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from game.data import SCENARIOS
from game.errors import BadInput
from game.storage import photo_file
from game.storage.files import home, make_folder, stem_for, write_bytes, write_new
from game.storage.photo_file import PhotoPlacement
from game.storage.save_file import is_a_save
from game.storage.scenario_file import LARGEST, contents, parse

WIDTH = 108
PLAIN = re.compile(r"\w([\w .'/()-]*[\w.')])?")
"""Matches text that needs no quotes anywhere."""


class SavedScenario(NamedTuple):
    """Where a scenario was saved, and what became of the file that was there."""

    path: Path
    digest: str
    backup: Path | None = None
    """A copy of the old file, if saving dropped its comments or layout."""
    spared: Path | None = None
    """The file that was left alone, because it may hold someone else's changes."""


def read(path: Path) -> dict[str, Any]:
    """A scenario file's data, whether or not it is playable."""
    if is_a_save(path):
        raise BadInput(f"{path} is a saved game, not a scenario")
    parsed = parse(path)
    if parsed.errors:
        line, reason = parsed.errors[0]
        raise BadInput(f"{path}:{line}: {reason}")
    if not isinstance(parsed.data, dict):
        raise BadInput(f"{path} is not a scenario; one starts with 'format:', 'title:' and 'rules:'")
    return parsed.data


def is_shipped(path: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(SCENARIOS))


def digest_of(path: Path) -> str | None:
    """A value that changes whenever a scenario or its photo file does. It is None for an unreadable file."""
    try:
        return _digest(contents(path), photo_file.contents(path))
    except BadInput:
        return None


def save_new(data: dict[str, Any], title: str, photo: PhotoPlacement | None = None) -> SavedScenario:
    """Saves a scenario in the user's own folder, under a name that no file there has."""
    return _write_new(home() / "scenarios" / f"{stem_for(title)}.yaml", encoded(data), photo)


def save(
    data: dict[str, Any], path: Path, digest: str | None = None, photo: PhotoPlacement | None = None
) -> SavedScenario:
    """Replaces the file if it still has that digest. Otherwise the scenario goes to a new file beside it."""
    if is_shipped(path):
        raise BadInput(f"{path} is a shipped scenario, and is never overwritten")
    text, found = encoded(data), digest_of(path)
    wanted = _digest(text, photo_file.encode(photo))
    if found is None or found not in (digest, wanted):
        saved = _write_new(path, text, photo)
        return saved if saved.path == path else saved._replace(spared=path)
    backup = None
    if not _is_as_dumped(path):
        backup = write_new(path.with_name(f"{path.name}.bak"), contents(path))
    write_bytes(Path(os.path.realpath(path)), text)
    photo_file.write(path, photo)
    return SavedScenario(path, wanted, backup)


def dump(data: dict[str, Any]) -> str:
    sections = (list(_block({key: value}, "")) for key, value in data.items())
    text = ""
    for lines in sections:
        gap = "\n" if len(lines) > 1 and ">-" not in lines[0] else ""
        text += gap + "\n".join(lines) + "\n"
    return text


def encoded(data: dict[str, Any]) -> bytes:
    """The bytes of a scenario's file. Raises BadInput if it would be too large to load."""
    text = dump(data).encode()
    if len(text) > LARGEST:
        raise BadInput(f"the scenario is too large to save: the limit is {LARGEST / 1e6:g} MB")
    return text


def _write_new(path: Path, text: bytes, photo: PhotoPlacement | None) -> SavedScenario:
    make_folder(path.parent)
    path = write_new(path, text)
    photo_file.write(path, photo)
    return SavedScenario(path, _digest(text, photo_file.encode(photo)))


def _digest(text: bytes, photo: bytes) -> str:
    return sha256(text + photo).hexdigest()


def _is_as_dumped(path: Path) -> bool:
    try:
        return dump(read(path)).encode() == contents(path)
    except BadInput:
        return False


def _block(value: dict[str, Any] | list[Any], indent: str) -> Iterator[str]:
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        lead = f"{indent}- " if isinstance(value, list) else f"{indent}{_flow(key)}: "
        flow, deeper = _flow(inner), indent + "  "
        listed = isinstance(inner, list) and len(inner) > 1 and any(isinstance(each, dict) for each in inner)
        if not inner or (len(lead + flow) <= WIDTH and not (listed and not indent)):
            yield lead + flow
        elif isinstance(inner, str):
            lines = textwrap.wrap(inner, WIDTH - len(deeper), break_long_words=False, break_on_hyphens=False)
            if inner.isprintable() and " ".join(inner.split()) == inner == " ".join(lines):
                yield from (f"{lead}>-", *(deeper + line for line in lines))
            else:
                yield lead + flow
        elif isinstance(inner, list) and all(isinstance(point, list) and len(point) == 2 for point in inner):
            rows = (_flow(inner[start : start + 5])[1:-1] for start in range(0, len(inner), 5))
            yield lead + "[" + f",\n{' ' * len(lead)} ".join(rows) + "]"
        elif isinstance(inner, dict) and isinstance(value, list):
            first, *rest = _block(inner, deeper)
            yield from (lead + first.lstrip(), *rest)
        else:
            yield from (lead.rstrip(), *_block(inner, deeper))


def _flow(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_flow(key)}: {_flow(inner)}" for key, inner in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_flow, value)) + "]"
    if isinstance(value, bool):
        return str(value).lower()
    text = f"{value:g}" if isinstance(value, float) else str(value)
    return text if PLAIN.fullmatch(text) else '"' + "".join(map(_escaped, text)) + '"'


def _escaped(letter: str) -> str:
    if letter in '"\\':
        return "\\" + letter
    return letter if letter.isprintable() else f"\\U{ord(letter):08x}"
