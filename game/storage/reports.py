"""The user's folder of battle reports."""

import os
from datetime import datetime
from itertools import count
from pathlib import Path

from game.storage.files import home, make_folder, stem_for, write_bytes


def keep(title: str, report: str) -> Path:
    """Writes it under a name that no other report has."""
    folder, stem = make_folder(home() / "reports"), f"{stem_for(title)}-{datetime.now():%Y%m%d-%H%M%S}"
    names = (folder / f"{stem}{f'-{n}' * (n > 1)}.md" for n in count(1))
    path = next(path for path in names if not os.path.lexists(path))
    write_bytes(path, f"{report}\n".encode())
    return path
