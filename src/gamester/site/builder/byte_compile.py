"""Run under Pyodide, since bytecode suits only its own version of Python.

It imports nothing that Pyodide has not, which would seem to be needed by a first table.
"""

import marshal
from importlib.util import MAGIC_NUMBER
from pathlib import Path

_HEADER = MAGIC_NUMBER + bytes(12)  # with no date, so that equal builds are equal files


def byte_compile(folder: Path) -> None:
    """Replaces each .py with a .pyc."""
    for source in sorted(folder.rglob("*.py")):
        name = source.relative_to(folder).as_posix()
        # Pyodide reads its own docstrings, and our code keeps its assertions.
        optimize = 0 if name.startswith(("_pyodide/", "pyodide/", "gamester/")) else 2
        code = compile(source.read_bytes(), name, "exec", dont_inherit=True, optimize=optimize)
        source.with_suffix(".pyc").write_bytes(_HEADER + marshal.dumps(code))
        source.unlink()
