"""Writes game packs, battle reports and bug reports into the user's folders, replacing no file."""

from datetime import datetime
from pathlib import Path

from game.storage.files import home, make_folder, stem_for, write_new


def save_pack(title: str, pdf: bytes) -> Path:
    return write_new(make_folder(home() / "packs") / f"{stem_for(title)}.pdf", pdf)


def save_report(title: str, report: str, suffix: str = ".md") -> Path:
    name = f"{stem_for(title)}-{datetime.now():%Y%m%d-%H%M%S}{suffix}"
    return write_new(make_folder(home() / "reports") / name, f"{report}\n".encode(errors="replace"))
