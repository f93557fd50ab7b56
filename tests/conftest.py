import os
from collections import Counter

import pytest
from hypothesis import settings
from slow_tests import is_slow, quick_selection
from system_tools import install_hint

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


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
