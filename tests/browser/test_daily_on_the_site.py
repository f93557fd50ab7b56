"""Pyodide deals and plays the day's match as CPython does."""

from datetime import date, timedelta

import pytest
from browser.site_visitor import STARTING_MS, Visitor
from playwright.sync_api import expect

from gamester.core.notation import write_pack
from gamester.tables.prepared.daily import daily_match
from gamester.tables.prepared.seeded_match import play_expert_deal

WEEK = [date(2026, 1, 4) + timedelta(days) for days in range(7)]
EXPERT_OUTCOME = """async (_, day) => {
    const script = document.querySelector("script[type=module]").src;
    const { send } = await import(new URL("../../lib/http.js", script));
    for (;;) {
        const { outcome } = await send(`/ui/daily/expert?day=${day}`, { timeoutMs: 300e3 });
        if (outcome) return outcome;
    }
}"""


@pytest.fixture(scope="module")
def visitor(site, new_lasting_device):
    """Whose Python lasts from test to test."""
    visitor = Visitor(new_lasting_device(has_touch=True, service_workers="block"))
    visitor.page.goto(site)
    return visitor


def test_todays_cards_and_a_week_of_the_experts_results(site, visitor):
    visitor.open(site)
    visitor.shown.get_by_role("link", name="The day's deals").tap()
    visitor.tap("Play today's deals")
    visitor.wait_for(".prepared")
    first = {kind: data for kind, _, data in reversed(visitor.stored_log())}
    day = date.fromisoformat(first["prepared"]["purpose"].removeprefix("daily "))
    match = daily_match(day).new_match()
    match.next_deal()
    assert first["started"]["dealer"] == match.dealer
    assert first["dealt"]["pack"] == write_pack(match.deal.packs[0])

    visitor.page.go_back()
    visitor.tap("Go on with today's deals", "link")
    visitor.wait_for(".prepared")
    assert len({daily_match(day).rules.game for day in WEEK}) == 7
    for day in WEEK:
        progress = None
        while not (progress and progress.outcome):
            progress = play_expert_deal(daily_match(day), progress)
        in_browser = visitor.shown.locator("body").evaluate(EXPERT_OUTCOME, str(day))
        assert in_browser == progress.outcome._asdict() | {"by_deal": progress.scores}, day


def test_an_ordinary_match_gets_its_play_figure_in_my_games(site, visitor):
    visitor.open(site)
    visitor.open_table("hannikin")
    next_tap = "[data-move=stick]:not([aria-disabled=true]), .next button:not([aria-disabled=true])"
    body = visitor.shown.locator("body")
    while not visitor.shown.locator(".results").count():
        body.evaluate("(body, selector) => body.querySelector(selector)?.click()", next_tap)
        visitor.page.wait_for_timeout(100)
    visitor.wait_for(".own-verdict p:not(.about)")
    visitor.page.go_back()
    expect(visitor.shown.locator(".earlier")).to_contain_text("Against bots")
    visitor.shown.get_by_role("link", name="My games").tap()
    expect(visitor.shown.locator(".counts")).to_contain_text("1 match ·")
    figure = visitor.shown.get_by_text("Your decisions, in chips a deal")
    expect(figure).to_be_visible(timeout=STARTING_MS)
