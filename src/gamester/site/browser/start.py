"""The first module that the worker imports."""

import pickle
from collections.abc import Callable
from pathlib import Path

from gamester.core import precomputed
from gamester.site.browser.backend import Backend
from gamester.site.browser.store import CallStore

PRECOMPUTED_FILE = Path(__file__).with_name("precomputed.pickle")  # which the builder adds


def start(
    call_store: CallStore, post: Callable[[str], None], runs_long_jobs: bool
) -> Callable[..., None]:
    """Gives the function that takes the document's messages: JSON, and a JavaScript buffer."""
    precomputed.RESULTS.update(pickle.loads(PRECOMPUTED_FILE.read_bytes()))
    backend = Backend(call_store, post, runs_long_jobs)
    return lambda text, body=None: backend.receive(text, None if body is None else body.to_bytes())
