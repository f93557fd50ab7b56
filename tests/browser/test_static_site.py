"""The static site in Chromium, from a sub-folder of a plain file server."""

import re
from pathlib import Path

import pytest
from browser.site_visitor import Visitor
from browser.table_client import MOVE
from playwright.sync_api import expect
from support import GAMES, ROOT

import gamester
from gamester.tables.log.entries import Entry
from gamester.tables.table import Table

REQUESTED = "() => performance.getEntriesByType('resource').map(({ name }) => name)"


@pytest.fixture(scope="module")
def lasting_visitor(site, new_lasting_device):
    visitor = Visitor(new_lasting_device(has_touch=True, service_workers="block"))
    visitor.page.goto(site)
    return visitor


@pytest.fixture
def at_home(site, lasting_visitor):
    """A visitor on the home page, whose Python lasts from test to test."""
    lasting_visitor.open(site)
    return lasting_visitor


def folded(log):
    """The match that a server would make of this log. An illegal move in it would raise."""
    table = Table("TEST")
    for entry in log:
        table.apply(Entry(*entry))
    return table.play.match


def test_a_deal_of_every_game_with_one_python_and_no_other_host(site, at_home):
    visitor, requested = at_home, []
    for game in GAMES:
        visitor.open_table(game)
        visitor.finish_deal()
        match = folded(visitor.stored_log())
        assert match.game == game
        assert "[[deal]]" in match.record(finished_only=True)
        requested += visitor.shown.locator("body").evaluate(REQUESTED)
        visitor.page.go_back()
    [python] = visitor.page.workers
    requested += visitor.page.evaluate(REQUESTED) + python.evaluate(REQUESTED)
    assert any(url.endswith(".wasm") for url in requested)
    assert [url for url in requested if not url.startswith(site)] == []
    assert visitor.pythons_started == 1


def test_a_match_is_ended_and_its_picture_record_and_replay_are_had(at_home):
    visitor = at_home
    visitor.open_table("hannikin")
    visitor.finish_deal()
    expect(visitor.page).to_have_title(re.compile("^Hannikin · .*Gamester"))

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


def test_a_record_is_played_on_from_a_position(site, at_home):
    visitor = at_home
    visitor.open(f"{site}replay/")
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


def test_rule_pages_keep_their_options_language_and_place(site, at_home):
    visitor, page = at_home, at_home.page
    visitor.open(f"{site}?page=/t/QQQQ")
    expect(visitor.shown.get_by_role("alert")).to_contain_text("no table")
    started = visitor.pythons_started
    visitor.tap("The study", "link")
    visitor.wait_for(".share")
    visitor.open(f"{site}rules/speculant?players=6&lang=ru")
    expect(page).to_have_url(f"{site}ru/rules/speculant/?players=6")
    visitor.wait_for(".odds table")
    visitor.shown.locator("a[href$='#sources']").tap()
    expect(visitor.shown.locator("#sources")).to_be_in_viewport()
    page.go_back()
    expect(visitor.shown.locator("#sources")).not_to_be_in_viewport()
    assert visitor.pythons_started == started + 1  # for these odds: the study is shipped
    visitor.tap("English", "link")
    expect(page).to_have_title(re.compile("^Speculant"))
    assert page.url == f"{site}rules/speculant/?players=6"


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
