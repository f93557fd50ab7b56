"""An error that says how to install the extra that a feature needs."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from gamester.core.errors import GamesterError, Phrase


class MissingExtra(GamesterError, ImportError):
    """The command line reports it like any of our errors, and a program sees an ImportError."""


@contextmanager
def needing_extra(extra: str) -> Iterator[None]:
    """Wrap the imports of an extra's packages in this."""
    try:
        yield
    except ModuleNotFoundError as error:
        # A bare `pip` is seldom this Python's: ./run activates no environment.
        command = f'{sys.executable} -m pip install ".[{extra}]"'
        problem = Phrase(
            "This needs the package {package}. "
            "To install it, run this in Gamester’s folder: {command}",
            package=(error.name or extra).partition(".")[0],
            command=command,
        )
        raise MissingExtra("missing_extra", problem) from None
