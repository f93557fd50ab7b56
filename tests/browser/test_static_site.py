"""The static site in Chromium, from a sub-folder of a plain file server."""

import re
import subprocess
from pathlib import Path

import pytest
from browser.site_visitor import STARTING_MS, Visitor
from browser.table_client import MOVE
from playwright.sync_api import expect
from support import GAMES, ROOT
from system_tools import require

import gamester
from gamester.tables.log.entries import Entry
from gamester.tables.table import Table


@pytest.fixture
def visitor(new_device):
    """Who does not download the site for offline play."""
    return Visitor(new_device(has_touch=True, service_workers="block"))


@pytest.fixture(scope="module")
def lasting_visitor(site, new_lasting_device):
    visitor = Visitor(new_lasting_device(has_touch=True))
    visitor.page.goto(site)
    return visitor


@pytest.fixture
def at_home(lasting_visitor):
    """A visitor on the home page, whose Python lasts from test to test."""
    if "/t/" in lasting_visitor.page.url:
        lasting_visitor.go_home()
    return lasting_visitor


def folded(log):
    """The match that a server would make of this log. An illegal move in it would raise."""
    table = Table("TEST")
    for entry in log:
        table.apply(Entry(*entry))
    return table.play.match


def test_a_deal_of_every_game_with_one_python_and_no_other_host(site, at_home):
    visitor = at_home
    for game in GAMES:
        visitor.open_table(game)
        visitor.finish_deal()
        match = folded(visitor.stored_log())
        assert match.game == game
        assert "[[deal]]" in match.record(finished_only=True)
        visitor.page.go_back()
    assert visitor.pythons_started == 1
    assert [url for url in visitor.requested if not url.startswith((site, "data:"))] == []


def test_a_reload_in_mid_deal_loses_nothing_and_the_match_is_replayed(site, new_device):
    visitor = Visitor(new_device(has_touch=True))
    visitor.page.goto(site)
    visitor.open_table("comet")
    visitor.make_a_move()
    visitor.wait_for(MOVE)
    before = visitor.stored_log()
    visitor.page.reload()
    visitor.finish_deal()
    assert visitor.stored_log()[: len(before)] == before
    expect(visitor.page).to_have_title(re.compile("Comet · Gamester"))

    visitor.tap("Menu")
    visitor.tap("End the match now")
    visitor.tap("End the match now")
    visitor.tap("See the result")
    visitor.tap("End the evening")
    visitor.wait_for(".game-winners")
    visitor.tap("Keep a picture")
    with visitor.page.expect_download():
        visitor.tap("Save the picture")
    visitor.tap("Close")
    visitor.tap("Play on")
    visitor.tap("Details")
    with visitor.page.expect_download() as download:
        visitor.tap("Download the record")
    assert gamester.replay(Path(download.value.path()).read_text("utf-8")).over
    visitor.tap("Replay and review", "link")
    visitor.wait_for(".board")
    expect(visitor.page).to_have_url(re.compile(r"\?page=/replay/[A-Z]+/1"))


def test_a_record_is_played_on_from_a_position(site, visitor):
    visitor.page.goto(f"{site}replay/")
    example = ROOT / "examples" / "manille.toml"
    visitor.shown.locator("input[type=file]").set_input_files(example)
    visitor.tap("Play from here")
    visitor.tap("Play against bots")
    expect(visitor.shown.locator(".notices")).to_contain_text("A prepared deal")
    visitor.play_until(".results")
    played = folded(visitor.stored_log())
    assert played.over
    assert played.deal.packs == gamester.replay(example.read_text("utf-8")).deal.packs


def test_two_tabs_play_one_log(at_home):
    visitor = at_home
    visitor.open_table("manille")
    other = Visitor(visitor.page.context.new_page())
    other.page.goto(visitor.page.url)
    other.wait_for(".table-page")
    while visitor.make_a_move() and other.make_a_move():
        pass
    for tab in visitor, other:
        tab.wait_for(".bill")
    assert "[[deal]]" in folded(other.stored_log()).record(finished_only=True)
    other.page.close()


def test_full_storage_is_named_and_play_begins_once_there_is_room(site, visitor):
    devtools = visitor.page.context.new_cdp_session(visitor.page)
    origin = {"origin": re.match(r"http://[^/]+", site)[0]}
    visitor.page.goto(site)
    devtools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    visitor.ask_for_table("hannikin")
    alert = visitor.page.get_by_role("alert")
    expect(alert).to_contain_text("storage is full", timeout=STARTING_MS)
    devtools.send("Storage.overrideQuotaForOrigin", origin)
    visitor.tap("Play against bots")
    visitor.wait_for(".table-page")
    expect(alert).to_have_count(0)


def test_lessons_and_the_study_work_where_storage_is_refused(site, visitor):
    def refuse_storage(route):
        refusal = 'indexedDB.open = () => { throw new DOMException("", "SecurityError"); };\n'
        route.fulfill(body=refusal + route.fetch().text(), content_type="text/javascript")

    visitor.page.context.route("**/log-store.js", refuse_storage)
    visitor.page.goto(site)
    visitor.ask_for_table("comet")
    alert = visitor.page.get_by_role("alert")
    expect(alert).to_contain_text("does not let the site keep tables", timeout=STARTING_MS)
    alert.get_by_role("button").tap()
    visitor.tap("Close")
    visitor.tap("Learn: Comet", "link")
    visitor.wait_for(".lesson[data-step='0']")
    visitor.page.go_back()
    visitor.tap("The study", "link")
    visitor.wait_for(".share")
    assert visitor.pythons_started == 1


def test_rule_pages_keep_their_options_language_and_place(site, visitor):
    page = visitor.page
    page.goto(f"{site}rules/speculant?players=6&lang=ru")
    expect(page).to_have_url(f"{site}ru/rules/speculant/?players=6", timeout=STARTING_MS)
    visitor.wait_for(".odds table")
    visitor.shown.locator("a[href$='#sources']").tap()
    expect(visitor.shown.locator("#sources")).to_be_in_viewport()
    page.go_back()
    expect(visitor.shown.locator("#sources")).not_to_be_in_viewport()
    assert visitor.pythons_started == 2  # these are not the usual rules, whose odds are shipped
    visitor.tap("English", "link")
    expect(page).to_have_title(re.compile("^Speculant"))
    assert page.url == f"{site}rules/speculant/?players=6"
    page.goto(f"{site}?page=/t/QQQQ")
    expect(visitor.shown.get_by_role("alert")).to_contain_text("no table", timeout=STARTING_MS)


def test_a_browser_that_cannot_run_it_says_so_and_reads_and_prints_the_rules(site, visitor):
    page = visitor.page
    page.add_init_script("delete window.WebAssembly")
    page.goto(site)
    expect(page.get_by_role("alert")).to_contain_text("This browser cannot run the games")
    page.get_by_role("button", name="Close").tap()
    visitor.tap("Rules: Comet", "link")
    visitor.wait_for("#history")
    assert not any("/python/" in url for url in visitor.requested)
    command = [require("Poppler"), "-", "-"]
    printed = subprocess.run(command, input=page.pdf(), capture_output=True, check=True).stdout
    assert b"Sources" in printed
    assert printed.count(b"\f") > 1  # pages


def test_a_failed_download_is_named_and_tried_again(site, visitor):
    visitor.page.context.route("**/*.wasm", lambda route: route.abort(), times=1)
    visitor.page.goto(site)
    expect(visitor.page.get_by_role("alert")).to_contain_text("could not be loaded")
    visitor.open_table("minoru")
    expect(visitor.page.get_by_role("alert")).to_have_count(0)


def test_a_hint_and_a_move_taken_back(at_home):
    visitor = at_home
    visitor.open_table("manille")
    visitor.wait_for(MOVE)
    visitor.tap("Hint: what should I do, and why?")
    visitor.wait_for(".hint")
    while not visitor.shown.get_by_role("button", name="Take back").is_enabled():
        assert visitor.make_a_move()
    visitor.tap("Take back")
    expect(visitor.shown.locator(".hint")).to_have_count(0)
    visitor.wait_for(MOVE)
    for _ in range(100):
        if "taken_back" in (kinds := [kind for kind, *_ in visitor.stored_log()]):
            break
        visitor.page.wait_for_timeout(100)
    assert "taken_back" in kinds
