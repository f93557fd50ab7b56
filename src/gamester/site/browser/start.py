"""The first module that the worker imports."""

import pickle
from collections.abc import Callable
from pathlib import Path

from gamester.core import precomputed
from gamester.site.browser.backend import Backend
from gamester.site.browser.later_modules import fetch_on_import
from gamester.site.browser.store import CallStore
from gamester.tables.log.clock import Clock

PRECOMPUTED_FILE = Path(__file__).with_name("precomputed.pickle")  # which the builder adds


def start(
    call_store: CallStore,
    post: Callable[[str], None],
    runs_long_jobs: bool,
    unpack_rest: Callable[[], None],
) -> Callable[..., None]:
    """Gives the function that takes the document's messages: JSON, and a JavaScript buffer."""
    fetch_on_import(unpack_rest)
    load_precomputed()
    backend = Backend(call_store, post, runs_long_jobs, Clock())
    return lambda text, body=None: backend.receive(text, None if body is None else body.to_bytes())


def load_precomputed() -> None:
    precomputed.RESULTS.update(pickle.loads(PRECOMPUTED_FILE.read_bytes()))
