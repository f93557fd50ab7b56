"""Saving a match's record without ever overwriting someone's file."""

import os
import tempfile
import time
from itertools import count
from pathlib import Path

from gamester.core.match import Match


def save_new(match: Match, wanted: Path | None) -> Path:
    """Write the record at `wanted`. In a folder it gets a dated name, and a taken one a number."""
    wanted = wanted or Path()
    if wanted.is_dir():
        wanted /= f"gamester-{match.game}-{time.strftime('%Y%m%d-%H%M')}.toml"
    names = (wanted.with_stem(f"{wanted.stem}-{n}") if n > 1 else wanted for n in count(1))
    path = next(name for name in names if not os.path.lexists(name))
    with path.open("x", encoding="utf-8") as file:
        file.write(match.record())
    return path


def overwrite(match: Match, path: Path) -> Path:
    """Replace an earlier record of this same match, atomically."""
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        save_new(match, Path(folder, path.name)).replace(path)
    return path
