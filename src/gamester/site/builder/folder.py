"""Writing the site's folder. Only files that an earlier build listed are replaced or deleted."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from gamester.core.errors import GamesterError, Phrase

Files = dict[str, bytes]  # by relative path, with forward slashes
LIST_FILE = ".gamester-site"


def files_under(folder: Path, *left_out: str) -> Files:
    """`left_out` are patterns for the ends of paths."""
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in sorted(folder.rglob("*"))
        if path.is_file() and not any(map(path.match, left_out))
    }


def check_folder(folder: Path) -> None:
    """It may be new, an earlier site, or empty but for hidden files such as `.git`."""
    if not folder.exists() or (folder / LIST_FILE).is_file():
        return
    if not folder.is_dir() or any(not each.name.startswith(".") for each in folder.iterdir()):
        problem = Phrase(
            "{folder} holds other files. Name a new or empty folder, or an earlier site's.",
            folder=str(folder),
        )
        raise GamesterError("bad_folder", problem)


def write_folder(folder: Path, files: Files) -> None:
    """In the order of `files`. The old ones go last, so a site that is served stays whole."""
    folder = folder.resolve()
    earlier = _listed(folder)
    # Somebody's own file that is just what we would write, such as `.nojekyll`, stays theirs.
    ours = {name: data for name, data in files.items() if _is_ours(folder, name, data, earlier)}
    folder.mkdir(parents=True, exist_ok=True)
    _write_list(folder, earlier | ours.keys())  # first, in case this build is interrupted
    for name, data in ours.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    for name in earlier - ours.keys():
        (folder / name).unlink(missing_ok=True)
        with suppress(OSError):  # at the first folder that is not empty
            for parent in Path(name).parents[:-1]:
                (folder / parent).rmdir()
    _write_list(folder, ours)


def is_foreign(folder: Path, name: str) -> bool:
    """Whether the site's owner has put a file of their own there."""
    return (folder / name).exists() and name not in _listed(folder.resolve())


def _is_ours(folder: Path, name: str, data: bytes, earlier: set[str]) -> bool:
    path = folder / name
    if _is_inside(folder, name):
        if name in earlier or not path.exists():
            return True
        if path.is_file() and path.read_bytes() == data:
            return False
    problem = Phrase("{file} is in the way, and is not ours. Nothing has changed.", file=str(path))
    raise GamesterError("bad_folder", problem)


def _is_inside(folder: Path, name: str) -> bool:
    """With no `..` and no symbolic link on the way."""
    path = folder / name
    return path.resolve() == path and folder in path.parents


def _listed(folder: Path) -> set[str]:
    if not (folder / LIST_FILE).is_file():
        return set()
    names = (folder / LIST_FILE).read_text("utf-8", errors="replace").splitlines()
    return {name for name in names if _is_inside(folder, name)}


def _write_list(folder: Path, names: Iterable[str]) -> None:
    (folder / LIST_FILE).write_text("".join(f"{name}\n" for name in sorted(names)), "utf-8")
