"""The manual's Python examples run, and its links lead somewhere."""

import re
from contextlib import ExitStack

import pytest
from serving import serve
from support import ROOT

import gamester

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page, language):
    return re.findall(
        rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE
    )


@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "python")], ids=lambda p: p.name)
def test_python_examples_run(page, monkeypatch, tmp_path):
    monkeypatch.chdir(ROOT)
    namespace = {"__name__": "example"}
    with ExitStack() as stack:
        if page.name == "http.md":  # its client takes a server's address
            monkeypatch.setattr("sys.argv", ["client", stack.enter_context(serve(tmp_path)).url])
        for block in blocks(page, "python"):
            exec(compile(block, page.name, "exec"), namespace)


@every_page
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#\s]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []


def test_the_manuals_record_replays():
    [record] = blocks(ROOT / "docs" / "records.md", "toml")
    assert gamester.replay(record).legal_moves("Igor") == ["keep", "offer"]


def test_every_public_name_is_in_the_manual():
    manual = (ROOT / "docs" / "python.md").read_text("utf-8")
    assert [name for name in gamester.__all__ if f"`{name}" not in manual] == []
