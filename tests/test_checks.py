"""The checks themselves: the quick selection, and what happens when a tool is missing."""

import os
import shutil
import subprocess
import sys

from slow_tests import FIRST_CASE_ONLY, LONGEST, SLOW, TESTS

SAMPLE = """
import pytest
import system_tools

@pytest.mark.parametrize("case", [1, 2, 3])
def test_cases(case): ...

def test_needs_a_tool(monkeypatch):
    missing = system_tools.TOOLS["Poppler"]._replace(find=lambda: None)
    monkeypatch.setitem(system_tools.TOOLS, "Poppler", missing)
    system_tools.require("Poppler")
"""


def exists(entry):
    name, _, test = entry.partition("::")
    return any(not test or f"def {test}(" in path.read_text("utf-8") for path in TESTS.rglob(name))


def test_the_slow_lists_name_only_what_exists():
    assert [entry for entry in sorted(SLOW | FIRST_CASE_ONLY | LONGEST) if not exists(entry)] == []


def run_sample(folder, *arguments, names=("test_sample.py",), ci=""):
    for name in "conftest.py", "serving.py", "slow_tests.py", "system_tools.py":
        shutil.copy(TESTS / name, folder)
    for name in names:
        (folder / name).write_text(SAMPLE)
    env = os.environ | {"CI": ci, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    command = [sys.executable, "-m", "pytest", "-q", *arguments]
    return subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)


def test_quick_leaves_out_what_is_listed_and_a_skip_names_its_package(tmp_path):
    names = "test_sample.py", "test_wheel.py", "test_properties.py"
    result = run_sample(tmp_path, "--quick", names=names)
    assert result.returncode == 0
    *_, skips, totals = result.stdout.splitlines()
    assert totals.startswith("4 passed, 2 skipped, 2 deselected")
    assert skips.startswith("Skipped 2 tests: Poppler is not installed.")
    assert skips.endswith("apt-get install poppler-utils")


def test_a_skip_fails_under_ci(tmp_path):
    result = run_sample(tmp_path, ci="true")
    assert result.returncode == 1
    assert "No test may skip under CI" in result.stdout
