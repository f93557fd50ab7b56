"""The wheel is the whole product: installed elsewhere, it needs nothing from the checkout."""

import json
import re
import subprocess
import sys

import httpx
import pytest
from serving import serve
from site_hosting import site_without_node, sizes_in_archive
from support import ROOT, run_gamester
from system_tools import require


def python(*arguments, **more):
    return subprocess.check_output([sys.executable, *arguments], text=True, **more)


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    python("-m", "hatchling", "build", "--target", "wheel", "--directory", folder, cwd=ROOT)
    [wheel], site = folder.glob("*.whl"), folder / "site"
    python("-m", "pip", "install", "--no-index", "--no-deps", "--no-compile", "-t", site, wheel)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(site))
        patch.chdir(folder)
        assert python("-c", "import gamester; print(gamester.__file__)").startswith(str(site))
        yield site


def files_in(folder):
    found = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {path.as_posix() for path in found if "__pycache__" not in path.parts}


def test_pages_words_and_migrations_are_inside(installed):
    inside = files_in(installed / "gamester")
    assert inside == files_in(ROOT / "src" / "gamester")
    assert {
        "server/storage/migrations/env.py",
        "web/static/icon.svg",
        "words/ru/web.po",
    } <= inside
    command = python(
        installed / "bin" / "gamester", "rules", "comet", "--lang", "ru", encoding="utf-8"
    )
    assert "Комета" in command


def test_it_serves_its_pages_and_a_match(installed, tmp_path):
    with serve(tmp_path) as server, httpx.Client(base_url=server.url, timeout=60) as http:
        for path in "/", "/rules/comet", "/learn/comet", "/replay", "/study":
            page = http.get(path, headers={"accept-language": "ru"}).raise_for_status().text
            assert '<html lang="ru"' in page
            for address in re.findall(r'src="(/static/[^"]+)"', page):
                http.get(address).raise_for_status()
        [bot] = re.findall(r"```python\n(.*?)```", (ROOT / "docs/http.md").read_text("utf-8"), re.S)
        balances = json.loads(python("-c", bot, server.url))
        assert (len(balances), sum(balances)) == (3, 0)
        assert run_gamester("backup", tmp_path, "--db", server.database).returncode == 0


def test_it_writes_the_static_site_even_without_node(installed, tmp_path):
    url = "https://example.org/games/"
    urls = "--public-url", url, "--server", "https://play.example.org/"
    done = site_without_node(tmp_path, "--pyodide", require("Pyodide"), *urls)
    assert "Python is not compiled" in done.stdout, done.stderr
    [archive] = tmp_path.glob("build-*/python/first.bin")
    assert {"gamester/games/manille.py", "jinja2/loaders.py"} <= sizes_in_archive(archive).keys()
    entry = (tmp_path / "ru/rules/comet/index.html").read_text("utf-8")
    assert f'<link rel="canonical" href="{url}ru/rules/comet/">' in entry
    assert '"serverUrl": "https://play.example.org"' in entry
