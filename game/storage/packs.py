"""The user's folder of game packs."""

from pathlib import Path

from game.storage.files import home, make_folder, stem_for, write_new


def keep(title: str, pdf: bytes) -> Path:
    """Writes a pack under a name that no other has, and returns its path."""
    return write_new(make_folder(home() / "packs") / f"{stem_for(title)}.pdf", pdf)
