"""Saying how to install what an optional feature needs."""

from collections.abc import Iterator
from contextlib import contextmanager

from gamester.core.errors import GamesterError, Phrase


class MissingExtra(GamesterError, ImportError):
    """A refusal to the command line, and a failed import to a program."""


@contextmanager
def needing_extra(extra: str) -> Iterator[None]:
    """Stands round the imports of an extra's packages."""
    try:
        yield
    except ModuleNotFoundError as error:
        problem = Phrase(
            "This needs the package {package}. "
            'To install it, run this in Gamester’s folder: pip install ".[{extra}]"',
            package=(error.name or extra).partition(".")[0],
            extra=extra,
        )
        raise MissingExtra("missing_extra", problem) from None
