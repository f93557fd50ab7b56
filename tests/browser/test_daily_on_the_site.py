"""Pyodide deals and plays the day's match as CPython does."""

from datetime import date, timedelta

import pytest
from browser.site_visitor import Visitor
from site_hosting import built_site, serve_files

from gamester.core.notation import write_pack
from gamester.tables.daily import DailyMatch, play_expert_deal

WEEK = [date(2026, 1, 4) + timedelta(days) for days in range(7)]
EXPERT_OUTCOME = """async (_, day) => {
    const script = document.querySelector("script[type=module]").src;
    const { send } = await import(new URL("../lib/http.js", script));
    for (;;) {
        const { outcome } = await send(`/ui/daily/expert?day=${day}`, { timeoutMs: 300e3 });
        if (outcome) return outcome;
    }
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with serve_files(built_site(tmp_path_factory)) as url:
        yield url


def test_todays_cards_and_a_week_of_the_experts_results(site, new_device):
    visitor = Visitor(new_device(has_touch=True))
    visitor.page.goto(site)
    visitor.shown.get_by_role("link", name="The day's deals").tap()
    visitor.tap("Play today's deals")
    visitor.wait_for(".prepared")
    first = {kind: data for kind, _, data in reversed(visitor.stored_log())}
    day = date.fromisoformat(first["prepared"]["purpose"].removeprefix("daily "))
    match = DailyMatch(day).new_match()
    match.next_deal()
    assert first["started"]["dealer"] == match.dealer
    assert first["dealt"]["pack"] == write_pack(match.deal.packs[0])

    visitor.page.go_back()
    visitor.tap("Go on with today's deals", "link")
    visitor.wait_for(".prepared")
    assert len({DailyMatch(day).rules.game for day in WEEK}) == 7
    for day in WEEK:
        progress = None
        while not (progress and progress.outcome):
            progress = play_expert_deal(DailyMatch(day), progress)
        in_browser = visitor.shown.locator("body").evaluate(EXPERT_OUTCOME, str(day))
        assert in_browser == progress.outcome._asdict(), day
