"""The manual's Python examples run, each alone, and its links and their anchors exist."""

import re
import subprocess
import sys
from collections import Counter
from contextlib import ExitStack
from itertools import pairwise
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt
from serving import serve
from support import ROOT

import gamester

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EVERY_PAGE = [*PAGES, *sorted((ROOT / "src").rglob("README.md"))]
every_page = pytest.mark.parametrize("page", EVERY_PAGE, ids=lambda p: str(p.relative_to(ROOT)))


def blocks(page, language):
    return re.findall(
        rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE
    )


EXAMPLES = [
    pytest.param(page, source, id=f"{page.name}-{number}")
    for page in EVERY_PAGE
    for number, source in enumerate(blocks(page, "python"), start=1)
]


@pytest.mark.parametrize(("page", "source"), EXAMPLES)
def test_each_python_example_runs_alone(page, source, tmp_path):
    script = tmp_path / "example.py"
    script.write_text(source, "utf-8")
    command = [sys.executable, script]
    with ExitStack() as stack:
        if page.name == "http.md":  # its client takes a server's address
            command.append(stack.enter_context(serve(tmp_path)).url)
        subprocess.run(command, cwd=ROOT, check=True, timeout=300)


def parse(page):
    return MarkdownIt().enable("table").parse(page.read_text("utf-8"))


def anchors(page):
    """The anchors that GitHub gives to the page's headings."""
    tokens, seen = parse(page), Counter()
    for opening, heading in pairwise(tokens):
        if opening.type == "heading_open":
            title = "".join(
                p.content for p in heading.children if p.type in ("text", "code_inline")
            )
            anchor = re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-")
            yield f"{anchor}-{seen[anchor]}" if seen[anchor] else anchor
            seen[anchor] += 1


def broken_links(page):
    parts = (part for token in parse(page) for part in token.children or ())
    for link in filter(None, (part.attrGet("href") or part.attrGet("src") for part in parts)):
        url = urlsplit(link)
        if url.scheme:
            continue
        target = page.parent / unquote(url.path) if url.path else page
        if not target.exists() or (url.fragment and unquote(url.fragment) not in anchors(target)):
            yield link


@every_page
def test_links_and_their_anchors_exist(page):
    assert list(broken_links(page)) == []


def test_broken_links_are_found(tmp_path):
    (tmp_path / "b.md").write_text("# `--db`, 9♦\n## Twice\n## Twice\n```\n# code\n```", "utf-8")
    good = ["b.md", "b.md#--db-9", "b.md#twice-1", "#top", "https://example.org/#x"]
    bad = ["c.md", "b.md#top", "b.md#twice-2", "b.md#code", "#twice"]
    (tmp_path / "a.md").write_text("# Top\n" + " ".join(f"[a]({link})" for link in good + bad))
    assert list(broken_links(tmp_path / "a.md")) == bad


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []


def test_the_manuals_record_replays():
    record, from_a_book = blocks(ROOT / "docs" / "records.md", "toml")
    assert gamester.replay(from_a_book).balances == [15, -20, -25, -40]
    assert gamester.replay(record).legal_moves("Igor") == ["keep", "offer"]


def test_every_public_name_is_in_the_manual():
    manual = (ROOT / "docs" / "python.md").read_text("utf-8")
    assert [name for name in gamester.__all__ if f"`{name}" not in manual] == []
