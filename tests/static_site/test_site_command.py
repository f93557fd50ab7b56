"""`gamester site`: where its runtime comes from, and what it writes."""

import gzip
import json
import re
import subprocess
from urllib.parse import unquote

import pytest
from site_hosting import built_site, site_without_node
from support import ROOT
from system_tools import require

from gamester.site.builder.runtime import VERSION

# Imports all of ours that the site ships, with only what the site ships.
IMPORT_EVERYTHING = """
import { readFileSync } from "node:fs";
const [runtime, python] = process.argv.slice(1);
const { loadPyodide } = await import(`${runtime}/pyodide.mjs`);
const pyodide = await loadPyodide({ indexURL: runtime, stdLibURL: `${python}/python_stdlib.zip` });
pyodide.unpackArchive(new Uint8Array(readFileSync(`${python}/gamester.zip`)), "zip");
pyodide.runPython(`
import importlib, pkgutil, gamester
for module in pkgutil.walk_packages(gamester.__path__, "gamester."):
    print(importlib.import_module(module.name).__name__)
`);
"""


def test_the_tests_use_the_pinned_runtime():
    assert json.loads((ROOT / "package.json").read_text())["devDependencies"]["pyodide"] == VERSION


def test_with_neither_npm_nor_a_path_it_says_what_to_do(tmp_path):
    done = site_without_node(tmp_path / "site")
    assert done.returncode == 1
    assert "Install Node.js with npm" in done.stderr
    assert not (tmp_path / "site").exists()


@pytest.mark.parametrize("name", ["missing", ".", "package.json"])
def test_a_path_that_is_not_the_runtime_is_named(tmp_path, name):
    (tmp_path / "package.json").write_text('{"version": "0.26.0"}')
    done = site_without_node(tmp_path / "site", "--pyodide", tmp_path / name)
    assert (done.returncode, f"is not Pyodide {VERSION}" in done.stderr) == (1, True)


def test_the_site_is_under_ten_megabytes_and_has_its_licences(tmp_path_factory):
    site = built_site(tmp_path_factory)
    files = [path for path in site.rglob("*") if path.is_file()]
    assert sum(len(gzip.compress(path.read_bytes(), 6)) for path in files) < 10_000_000
    licences = (site / "LICENCES.txt").read_text("utf-8")
    for part in "Mozilla Public License Version 2.0", "PYTHON SOFTWARE FOUNDATION", "Pallets":
        assert part in licences


def test_every_link_of_an_entry_page_is_a_real_file(tmp_path_factory):
    site = built_site(tmp_path_factory)
    entries = list(site.rglob("index.html"))
    assert site / "ru/rules/minoru/track/index.html" in entries
    for entry in entries:
        for link in re.findall(r'(?:href|src)="([^"#?]+)', entry.read_text("utf-8")):
            if not link.startswith(("https://", "http://")):
                target = entry.parent / unquote(link)
                assert (target / "index.html" if link.endswith("/") else target).is_file(), link


def test_all_that_is_shipped_can_be_imported(tmp_path_factory):
    [python] = built_site(tmp_path_factory).glob("build-*/python")
    command = ["node", "--input-type=module", "-e", IMPORT_EVERYTHING, require("Pyodide"), python]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-2000:]
    assert "gamester.families.runs.expert.inference" in done.stdout.split()
