import os
import random
from collections import Counter
from contextlib import ExitStack
from functools import cache
from types import SimpleNamespace

import pytest
from hypothesis import settings
from serving import serve
from slow_tests import is_slow, quick_selection, running_order
from system_tools import install_hint

from gamester.bots.base import Bot
from gamester.core import shuffling

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# Hundreds of child processes would each compile the same source.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


@pytest.fixture(autouse=True)
def _seeded_luck(request, monkeypatch):
    """Shuffles and bots with no seed are the same at each run, so a failure repeats."""
    packs, bots, start_bot = random.Random(request.node.name), random.Random(0), Bot.__init__

    def start_seeded_bot(bot, seed=None):
        start_bot(bot, bots.getrandbits(32) if seed is None else seed)

    monkeypatch.setattr(shuffling, "os", SimpleNamespace(urandom=packs.randbytes))
    monkeypatch.setattr(Bot, "__init__", start_seeded_bot)


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    """Gives this worker's one server for a speed. It has room for the tables of every file."""
    with ExitStack() as servers:

        @cache
        def at_speed(speed, _scripts):
            folder = tmp_path_factory.mktemp("server")
            return servers.enter_context(serve(folder, "--limit", "tables=10000", speed=speed))

        yield lambda speed=1: at_speed(speed, os.environ.get("JOINED_SCRIPTS"))


@pytest.fixture(scope="module")
def server(request, shared_server, tmp_path_factory):
    """A real server. `pytestmark = pytest.mark.server(...)` gives a file's arguments to `serve`.

    Files that ask for no more than a speed share one. A file that restarts its server, or counts
    what is in it, says `shared=False`. `start` stands in for `serve`.
    """
    mark = request.node.get_closest_marker("server", pytest.mark.server().mark)
    options = dict(mark.kwargs)
    if options.pop("shared", True) and not mark.args and options.keys() <= {"speed"}:
        running = shared_server(**options)
        known = len(running.errors.read_text())
        yield running
        errors = running.errors.read_text()[known:]
        assert "Traceback" not in errors, errors
    else:
        start = options.pop("start", serve)
        with start(tmp_path_factory.mktemp("server"), *mark.args, **options) as running:
            yield running


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out what slow_tests.py lists")


def pytest_ignore_collect(collection_path, config):
    """Whole files are left out unread, since some take seconds to import."""
    return (config.getoption("quick") and is_slow(collection_path)) or None


def pytest_collection_modifyitems(config, items):
    if config.getoption("quick"):
        quick = list(quick_selection(items))
        config.hook.pytest_deselected(items=list(set(items) - set(quick)))
        items[:] = quick
    items.sort(key=running_order)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _no_skipping_under_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _no_skipping_under_ci((yield))


def _no_skipping_under_ci(report):
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"No test may skip under CI: {report.longrepr}"
    return report


def pytest_terminal_summary(terminalreporter):
    skipped = terminalreporter.stats.get("skipped", ())
    reasons = Counter(report.longrepr[2].removeprefix("Skipped: ") for report in skipped)
    for reason, count in sorted(reasons.items()):
        tests = "1 test" if count == 1 else f"{count} tests"
        terminalreporter.write_line(
            f"Skipped {tests}: {reason}.{install_hint(reason)}", yellow=True
        )
