"""The user's folder of battle reports and bug reports."""

from datetime import datetime
from pathlib import Path

from game.storage.files import home, make_folder, stem_for, write_new


def keep(title: str, report: str, suffix: str = ".md") -> Path:
    """Writes a report under a name that no other has."""
    name = f"{stem_for(title)}-{datetime.now():%Y%m%d-%H%M%S}{suffix}"
    return write_new(make_folder(home() / "reports") / name, f"{report}\n".encode(errors="replace"))
