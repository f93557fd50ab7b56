"""Saving a match's record without ever overwriting someone's file."""

import os
import shutil
import tempfile
import time
from contextlib import suppress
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
    path.touch(exist_ok=False)
    try:
        path.write_text(match.record(), "utf-8")
    except OSError:  # such as a full disk. Half a record would look like a shorter match.
        path.unlink()
        raise
    return path


def overwrite(match: Match, path: Path) -> Path:
    """Replace an earlier record of this same match, atomically."""
    target = path.resolve()  # so that a link stays a link
    with tempfile.TemporaryDirectory(dir=target.parent) as folder:
        new = save_new(match, Path(folder, target.name))
        with suppress(FileNotFoundError):
            shutil.copymode(target, new)
        new.replace(target)
    return path
