"""The static site before Python is there, and when Python or the storage cannot be had."""

import re
import subprocess
import threading

import pytest
from browser.chromium import PARTY_HOST, device
from browser.lesson_steps import give_answer, wait_for_step
from browser.site_visitor import NO_PYTHON, STARTING_MS, Visitor
from browser.table_client import MOVE
from playwright.sync_api import expect
from site_hosting import built_site, serve_files
from system_tools import require

from gamester.puzzles import all_puzzles

FILTER_PAGE = 200, "text/html", b"<h1>This address is blocked</h1>"


@pytest.fixture
def visitor(new_device):
    return Visitor(new_device(has_touch=True, service_workers="block"))


@pytest.fixture
def folder(tmp_path_factory):
    return built_site(tmp_path_factory)


def with_prelude(folder, name, prelude):
    """A host's answer: one of the build's scripts, after some lines of ours."""
    [script] = folder.glob(f"build-*/static/{name}")
    return 200, "text/javascript", prelude.encode() + script.read_bytes()


def test_a_lesson_and_a_puzzle_need_neither_python_nor_storage_until_a_choice(folder, visitor):
    page, shown, puzzle = visitor.page, visitor.shown, all_puzzles()[0]
    may_load, refusal = threading.Event(), 'indexedDB.open = () => { throw new Error("No"); };'

    def intercept(path):
        if "/python/" in path:
            may_load.wait(STARTING_MS / 1000)
        return with_prelude(folder, "site/worker.js", refusal) if "/worker.js" in path else None

    with serve_files(folder, intercept) as site:
        page.goto(f"{site}learn/one-and-thirty/")
        visitor.tap("Go on")
        wait_for_step(shown, 1)
        give_answer(shown, "draw")
        wait_for_step(shown, 2)

        visitor.open(f"{site}?page=/puzzles/{puzzle.number}")
        expect(page).to_have_title(f"Puzzle {puzzle.number} · Gamester")
        shown.locator(f"[data-move='{puzzle.answer}']").tap(position={"x": 8, "y": 8})
        expect(page.locator(".site-rules h2")).to_have_text("Manille")
        expect(page.locator(".site-rules .card").first).to_be_visible()
        may_load.set()
        shown.get_by_text(re.compile("You are still winning|Solved")).first.wait_for()
        expect(page.locator("#site-status > *")).to_have_count(0)

        visitor.go_home()
        visitor.ask_for_table("comet")
        expect(page.get_by_role("alert")).to_contain_text("does not let the site keep tables")
        assert visitor.pythons_started == 1


def test_each_failure_is_named_and_play_begins_once_it_is_mended(folder, visitor):
    """Over plain HTTP, where a browser has fewer of its interfaces."""
    page, faults = visitor.page, {".wasm": (503, "text/plain", b"")}
    alert = page.get_by_role("alert")

    def intercept(path):
        return next((faults.pop(end) for end in [*faults] if path.endswith(end)), None)

    with serve_files(folder, intercept) as site:
        site = site.replace("127.0.0.1", PARTY_HOST)
        devtools = page.context.new_cdp_session(page)
        origin = {"origin": re.match(r"http://[^/]+", site)[0]}
        page.goto(site)
        devtools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
        expect(alert).to_contain_text("could not be loaded")
        faults[".wasm"] = FILTER_PAGE  # which the browser will cache
        visitor.ask_for_table("hannikin")
        expect(alert).to_contain_text("Something else arrived")
        visitor.tap("Play against bots")
        expect(alert).to_contain_text("storage is full", timeout=STARTING_MS)
        devtools.send("Storage.overrideQuotaForOrigin", origin)
        visitor.tap("Play against bots")
        visitor.wait_for(f"{MOVE}, .bill")
        expect(alert).to_have_count(0)


@pytest.mark.parametrize("cause", ["not enough memory", "need Safari or iOS 16.4"])
def test_a_runtime_that_the_device_cannot_take(folder, visitor, cause):
    no_memory = 'WebAssembly.instantiateStreaming = async () => { throw new RangeError("No"); };'

    def intercept(path):
        if "memory" in cause and path.endswith("/worker.js"):
            return with_prelude(folder, "site/worker.js", no_memory)
        if "Safari" in cause and path.endswith("/pyodide.asm.js"):
            return 200, "text/javascript", b"class Later { syntax from the future {} }"
        return None

    with serve_files(folder, intercept) as site:
        visitor.page.goto(f"{site}backup/")
        expect(visitor.page.get_by_role("alert")).to_contain_text(cause)


def test_a_browser_that_cannot_run_it_says_so_and_reads_and_prints_the_rules(folder, visitor):
    page, requested = visitor.page, []
    page.add_init_script("delete window.DecompressionStream")  # as in Safari 16.3
    with serve_files(folder, requested.append) as site:
        page.goto(site)
        expect(page.get_by_role("alert")).to_contain_text("This browser cannot run the games")
        page.get_by_role("button", name="Close").tap()
        visitor.tap("Rules: Comet", "link")
        visitor.wait_for("#history")
    assert not any("/python/" in path for path in requested)
    command = [require("Poppler"), "-", "-"]
    printed = subprocess.run(command, input=page.pdf(), capture_output=True, check=True).stdout
    assert b"Sources" in printed
    assert printed.count(b"\f") > 1  # pages


def test_a_wrong_address_leads_home(folder, browser):
    def fall_back_to_root_page(path):
        return (200, "text/html", (folder / "index.html").read_bytes()) if "/no/" in path else None

    page = device(browser)  # which may log that its scripts are HTML
    with page.context, serve_files(folder, fall_back_to_root_page) as site:
        page.goto(f"{site}no/such/page", wait_until="commit")
        expect(page.get_by_text("There is nothing at this address.")).to_be_visible()
        expect(page.get_by_role("link", name="To the games")).to_have_attribute("href", site)


def test_a_shared_link_is_the_page_shown_and_the_licences_are_linked(site, visitor):
    page = visitor.page
    page.add_init_script(NO_PYTHON)
    page.goto(f"{site}rules/comet/")
    visitor.wait_for("#history")
    expect(page.locator("link[rel=canonical]")).to_have_count(1)
    visitor.go_home()
    expect(page.locator("link[rel=canonical], meta[property='og:url']")).to_have_count(0)
    licences = visitor.shown.get_by_role("link", name="Licences")
    assert "Emscripten" in page.request.get(licences.evaluate("link => link.href")).text()
