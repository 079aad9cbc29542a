"""The outer part of a saved game or campaign: what kind of file it is, its format, and a checksum."""

import base64
import hashlib
import json
import zlib
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from game.errors import BadInput
from game.storage.codec import Mismatch, decode
from game.storage.files import read_bytes

LARGEST = 50_000_000


class Envelope(NamedTuple):
    """One kind of file."""

    tag: str
    noun: str
    """What a message calls such a file."""
    key: str
    """The key under which its contents are."""
    formats: Collection[int]
    """The formats that can be read. The highest is written."""

    def sealed(self, contents: str) -> bytes:
        """A whole file, given its contents as JSON."""
        header = {"is": self.tag, "format": max(self.formats), "checksum": _checksum(contents)}
        return f'{compact(header)[:-1]},"{self.key}":{contents}}}\n'.encode()

    def fits(self, path: Path) -> bool:
        """Whether a file begins as one of this kind does."""
        try:
            # A pipe can be read only once.
            if not path.is_file():
                return False
            with path.open("rb") as file:
                return f'"{self.tag}"'.encode() in file.read(100)
        except OSError:
            return False

    def read(self, path: Path) -> Any:
        """A file's JSON, still sealed. Raises BadInput."""
        raw = read_bytes(path, LARGEST, self.noun)
        try:
            return json.loads(raw)
        except (ValueError, RecursionError):
            if not raw.strip():
                raise BadInput(f"{path} is empty") from None
            if self.tag.encode() not in raw[:100] and not compact({"is": self.tag}).encode().startswith(raw):
                raise BadInput(f"{path} is not a Bandolero {self.noun}") from None
            raise BadInput(f"{path} is cut short or damaged: it is not complete JSON") from None

    def opened(self, data: Any, path: Path) -> tuple[dict[str, Any], int]:
        """The contents of a file's JSON, with any secret part revealed, and its format. Raises BadInput."""
        if not isinstance(data, dict) or data.get("is") != self.tag:
            raise BadInput(f"{path} is not a Bandolero {self.noun}")
        with damage_reported(path):
            written = decode(int, data["format"])
            if written > max(self.formats):
                raise BadInput(
                    f"{path} was saved by a newer Bandolero (format {written}; this one reads up to "
                    f"{max(self.formats)}). Update the game to open it"
                )
            if written not in self.formats:
                raise Mismatch(f"there has never been a format {written}")
            if _checksum(compact(data[self.key])) != data["checksum"]:
                raise BadInput(
                    f"{path} has been edited or damaged since it was saved: its checksum does not match"
                )
            contents: dict[str, Any] = data[self.key]
            if "secret" in contents:
                contents |= _revealed(contents.pop("secret"))
            return contents, written


def compact(data: Any) -> str:
    return json.dumps(data, separators=(",", ":"))


def joined(parts: dict[str, str], secret: Collection[str] = ()) -> str:
    """A JSON object whose values are JSON text already.

    The `secret` parts are made illegible at a glance. That is not encryption.
    """
    shown = {key: text for key, text in parts.items() if key not in secret}
    if secret:
        hidden = joined({key: parts[key] for key in secret})
        shown["secret"] = compact(base64.b64encode(zlib.compress(hidden.encode())).decode())
    return "{" + ",".join(f'"{key}":{text}' for key, text in shown.items()) + "}"


def _revealed(secret: str) -> Any:
    reader = zlib.decompressobj()
    text = reader.decompress(base64.b64decode(secret), LARGEST)
    if not reader.eof:
        raise Mismatch(f"its secret part is cut short, or larger than {LARGEST / 1e6:g} MB")
    return json.loads(text)


def _checksum(contents: str) -> str:
    """A digest that finds accidents and casual edits. It does not stop a forger."""
    return hashlib.sha256(contents.encode()).hexdigest()


@contextmanager
def damage_reported(path: Path) -> Iterator[None]:
    """Turns whatever goes wrong in reading a file's contents into a BadInput."""
    try:
        yield
    except KeyError as error:
        raise BadInput(f"{path} is damaged: {error} is missing") from None
    except (Mismatch, TypeError, ValueError, IndexError, AttributeError, RecursionError, zlib.error) as error:
        raise BadInput(f"{path} is damaged: {str(error).splitlines()[0]}") from None
