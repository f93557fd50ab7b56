"""`gamester site`: where its runtime comes from, and what it writes."""

import gzip
import json
import re
import subprocess
from urllib.parse import unquote

import pytest
from PIL import Image
from site_hosting import built_site, site_without_node, sizes_in_archive
from support import CASES, ROOT
from system_tools import require

from gamester.site.builder.runtime import VERSION

# Runs a program with only what the site ships. The tests' folder is at /tests.
RUN_PYODIDE = """
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
const [runtime, python, root, program] = process.argv.slice(1);
const { loadPyodide } = await import(`${runtime}/pyodide.mjs`);
const { unpack } = await import(`${root}/src/gamester/web/static/site/archive.js`);
const unpackFile = (FS, name) => unpack(FS, gunzipSync(readFileSync(`${python}/${name}`)));
const pyodide = await loadPyodide({
    indexURL: runtime,
    stdLibURL: `${python}/python_stdlib.zip`,
    env: { PYTHONPATH: "/python" },
    fsInit: (FS) => unpackFile(FS, "first.bin"),
});
const { start } = pyodide.pyimport("gamester.site.browser.start");
start(null, null, false, () => unpackFile(pyodide.FS, "rest.bin"));
pyodide.mountNodeFS("/tests", `${root}/tests`);
pyodide.runPython(program);
"""
IMPORT_EVERYTHING = """
import importlib, pkgutil, gamester
for module in pkgutil.walk_packages(gamester.__path__, "gamester."):
    print(importlib.import_module(module.name).__name__)
"""
PLAY_CASES = """
import json, pathlib, runpy
outcome = runpy.run_path("/tests/case_outcome.py")["outcome"]
cases = pathlib.Path("/tests/rules/cases")
for path in sorted(cases.glob("*.toml")):
    print(json.dumps(outcome(path)))
for line in (cases / "random.jsonl").read_text().splitlines():
    print(json.dumps(outcome(json.loads(line)["record"])))
"""


def printed_under_pyodide(site, program):
    [python] = site.glob("build-*/python")
    arguments = require("Pyodide"), python, ROOT, program
    command = ["node", "--input-type=module", "-e", RUN_PYODIDE, *arguments]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr[-2000:]
    return done.stdout.splitlines()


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
    for holder in "Emscripten authors", "Meta Platforms", "Anthony Green", "Expat maintainers":
        assert holder in licences


def test_a_first_table_waits_only_for_what_it_imports(tmp_path_factory):
    [python] = built_site(tmp_path_factory).glob("build-*/python")
    first, rest = (sizes_in_archive(python / name) for name in ("first.bin", "rest.bin"))
    assert {name for name, size in first.items() if not size} >= rest.keys()
    for name in "jinja2/__init__.pyc", "markdown_it/__init__.pyc", "gamester/web/study/routes.pyc":
        assert name in rest
    for name in "families/runs/casual", "families/runs/second_person", "web/table/routes":
        assert first[f"gamester/{name}.pyc"]
    # The runtime is 3.83 MB and the two pages about 0.3, of the 6 MB that a first table may take.
    assert (python / "first.bin").stat().st_size < 1_850_000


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
    imported = printed_under_pyodide(built_site(tmp_path_factory), IMPORT_EVERYTHING)
    assert "gamester.families.runs.expert.inference" in imported


def test_the_shared_cases_under_pyodide(tmp_path_factory):
    worked = json.loads((CASES / "expected.json").read_text())
    random = map(json.loads, (CASES / "random.jsonl").read_text().splitlines())
    expected = [worked[path.name] for path in sorted(CASES.glob("*.toml"))]
    expected += [case["expected"] for case in random]
    printed = printed_under_pyodide(built_site(tmp_path_factory), PLAY_CASES)
    assert [*map(json.loads, printed)] == expected


@pytest.mark.parametrize(("folder", "language"), [("", "en"), ("ru", "ru")])
def test_each_language_has_a_manifest_with_real_icons(tmp_path_factory, folder, language):
    site = built_site(tmp_path_factory)
    home = site / folder
    manifest = json.loads((home / "manifest.json").read_bytes())
    assert manifest["lang"] == language
    assert (home / manifest["scope"]).samefile(site)
    assert (home / manifest["start_url"]).samefile(home)
    for icon in manifest["icons"]:
        with Image.open(home / icon["src"]) as picture:
            assert "{}x{}".format(*picture.size) == icon["sizes"]
