"""The day's deals and My games, on a server whose date is a day of Hannikin."""

import json
import time
from datetime import UTC, datetime

import pytest
from browser.axe import audit
from browser.chromium import SMALL_PHONE
from browser.slow_fetch import SLOW_REQUESTS
from browser.table_client import TableClient, until
from playwright.sync_api import expect

SHIFT = datetime(2027, 1, 4, 12, tzinfo=UTC).timestamp() - time.time()
SHIFTED_SERVER = f"""
import time
from gamester.tables.log.clock import Clock
Clock.now = lambda self: time.time() + {SHIFT}
"""
SHIFTED_PAGE = f"""{{
    const now = Date.now;
    Date.now = () => now() + {round(SHIFT * 1000)} + (localStorage.hoursLater ?? 0) * 3600e3;
}}"""
NEXT_TAP = "[data-move=stick]:not([aria-disabled=true]), .next button:not([aria-disabled=true])"

pytestmark = pytest.mark.server(speed=20, prelude=SHIFTED_SERVER)


@pytest.fixture
def phone(new_device):
    page = new_device(SMALL_PHONE, has_touch=True, timezone_id="UTC")
    page.context.add_init_script(SHIFTED_PAGE)
    return page


def tap(page, name, role="button"):
    page.get_by_role(role, name=name).last.tap()


def stored(page, kind):
    texts = page.evaluate("({...localStorage})")
    return [json.loads(texts[key]) for key in sorted(texts) if key.startswith(f"gamester:{kind}:")]


def store(page, name, value):
    script = "([name, text]) => localStorage.setItem(`gamester:${name}`, text)"
    page.evaluate(script, [name, json.dumps(value)])


def stick_to_the_end(page):
    while not page.locator(".results").count():
        page.locator(f"{NEXT_TAP}, .results").first.wait_for()
        page.evaluate("selector => document.querySelector(selector)?.click()", NEXT_TAP)
        page.wait_for_timeout(50)


def end_the_match(page):
    for name in "Menu", "End the match now", "End the match now", "See the result":
        tap(page, name)


def test_the_first_attempt_counts_once_even_past_midnight(server, phone):
    phone.goto(server.url)
    tap(phone, "The day's deals", "link")
    audit(phone, ".match-sheet")
    expect(phone.locator(".match-sheet .main")).to_have_text("New to it? Learn it first")
    tap(phone, "Play today's deals")
    expect(phone.get_by_text("The prepared deals of January 4.", exact=True)).to_be_visible()
    table = phone.url
    phone.go_back()
    tap(phone, "Go on with today's deals", "link")
    expect(phone).to_have_url(table)
    phone.locator("[data-move=stick]").wait_for()
    expect(phone.locator(".tool-button")).to_have_count(0)

    phone.evaluate("localStorage.hoursLater = 13")
    stick_to_the_end(phone)
    phone.reload()
    expect(phone.locator(".share-line")).to_contain_text("January 4 · Hannikin")
    audit(phone, ".comparison")
    expect(phone.locator(".what-next")).to_have_text("1 day in a rowPlay today's deals")
    score = phone.locator(".comparison dd").first.inner_text()

    tap(phone, "My games", "link")
    expect(phone.locator(".counts")).to_contain_text("1 match ·")
    expect(phone.locator(".played-games")).to_contain_text("Your decisions, in chips a deal")
    expect(phone.get_by_role("link", name="Run of days")).to_contain_text("1Run")
    audit(phone, ".played-games")
    assert stored(phone, "unreviewed") == []
    phone.goto(server.url)
    expect(phone.locator(".earlier li")).to_contain_text(score)
    phone.goto(f"{server.url}/daily")
    expect(phone.get_by_role("heading", name="Manille")).to_be_visible()
    phone.get_by_text("Earlier days").tap()
    tap(phone, "January 3", "link")
    tap(phone, "Play these deals")
    expect(phone.get_by_text("The prepared deals of January 3. Not scored.")).to_be_visible()
    assert len(stored(phone, "day")) == 1


def test_two_tabs_make_one_attempt_and_giving_up_does_not_reset_it(server, phone):
    phone.context.add_init_script(SLOW_REQUESTS)
    other = phone.context.new_page()
    for page in phone, other:
        page.goto(f"{server.url}/daily")
        page.get_by_role("button", name="Play today's deals").wait_for()
    deleted = []
    phone.context.on(
        "response", lambda reply: reply.url.endswith("/delete") and deleted.append(reply.ok)
    )
    held = []  # so that both ask before either hears, and hear together
    phone.context.route("**/ui/daily", lambda route: held.append((route, route.fetch())))
    for page in phone, other:
        page.locator(".match-sheet button").evaluate("play => { play.click(); play.click(); }")
    while len(held) < 2:
        phone.wait_for_timeout(20)
    for route, reply in held:
        route.fulfill(response=reply)
    phone.wait_for_url("**/t/*")
    expect(other).to_have_url(phone.url)
    other.close()
    phone.context.unroute("**/ui/daily")
    assert (len(stored(phone, "table")), deleted) == (1, [True])

    end_the_match(phone)
    expect(phone.locator(".comparison")).to_contain_text("Ended early")
    expect(phone.locator(".what-next")).to_have_text("Tomorrow: Manille")
    first = stored(phone, "day")
    phone.goto(f"{server.url}/daily")
    tap(phone, "Play again, unscored")
    expect(phone.get_by_text("A repeat: not scored.")).to_be_visible()
    stick_to_the_end(phone)
    expect(phone.locator(".comparison")).to_contain_text("is not scored")
    assert stored(phone, "day") == first
    assert stored(phone, "match") == []


def test_the_home_page_that_wakes_next_morning_shows_the_new_day(server, phone):
    phone.goto(server.url)
    attempt = {"day": "2027-01-04", "code": "GONE", "game": "comet"}
    store(phone, "day:2027-01-04", attempt | {"outcome": {"won": True, "score": 1}})
    phone.reload()
    link = phone.locator(".shortcut").first
    expect(link).to_contain_text("Today: +1 chip")
    phone.evaluate("localStorage.hoursLater = 20")
    phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert "The same cards for everyone · 1 day in a row" in link.inner_text()


def test_a_helped_match_has_no_figure_and_watching_does_not_count(server, phone, new_device):
    table = TableClient(server, "hannikin", ["Anna"], ["casual"], deals=1)
    table.start()
    table.seat(phone, 0)
    television = new_device()
    table.big_screen(television)
    phone.locator("[data-move=stick]").wait_for()
    tap(phone, "Hint")
    stick_to_the_end(phone)
    television.locator(".results").wait_for()
    expect(phone.locator(".own-verdict p:not(.about)")).to_be_visible()
    assert [("own" in each, "feat" in each) for each in stored(phone, "match")] == [(False, True)]
    expect(television.locator(".own-verdict")).to_have_count(0)
    assert stored(television, "match") == []


def test_a_match_that_a_bot_played_for_someone_has_no_figure_of_theirs(server, phone):
    table = TableClient(server, "hannikin", ["Anna"], ["casual"], deals=1).start()
    table.seat(phone, 0).locator("[data-move=stick]").wait_for()
    table.post("cover", member=0)
    until(phone, lambda: not table.to_act, "the bot's moves")
    stick_to_the_end(phone)
    expect(phone.locator(".own-verdict")).to_contain_text("A bot made some of your moves.")
    assert [("own" in each, "feat" in each) for each in stored(phone, "match")] == [(False, True)]


def test_my_games_invites_a_newcomer_and_survives_damage(server, phone):
    phone.goto(f"{server.url}/my-games")
    audit(phone, ".played-games")
    for damage in 7, "text", [None, {"day": "2027-13-45"}], {"comet": {"matches": "9"}}:
        for name in "daily-1", "matches-1", "unreviewed-1", "older-matches-1":
            store(phone, name, damage)
        phone.reload()
        expect(phone.locator(".next-step")).to_have_text(["Take the lesson"] * 7)

    match = {"code": "GONE", "game": "comet", "seat": 0, "won": False, "inPoints": False}
    matches = [match | {"match": n, "at": n, "own": n - 8, "won": n > 9} for n in range(12)]
    matches.append(match | {"match": 12, "at": 12, "play": 50})  # of the old kind
    matches[11] |= {"beat": "casual", "feat": True}
    store(phone, "learnt:minoru", True)
    store(phone, "matches-1", matches[::-1])  # as an imported backup leaves them
    store(phone, "older-matches-1", {"comet": {"matches": 7, "wins": 1}})
    outcome = {"won": True, "score": 1}
    days = ["2027-01-03", "2027-01-02", "2026-12-31", "2026-12-30", "2026-12-29"]
    attempts = [{"day": day, "code": "GONE", "game": "comet", "outcome": outcome} for day in days]
    store(phone, "daily-1", attempts)
    store(phone, "puzzles", {"a": "solved", "b": "missed"})
    phone.reload()
    expect(phone.locator(".counts")).to_have_text("20 matches · 3 wins")
    expect(phone.locator(".played-games b")).to_have_text("was −4.0, now +1.0")
    expect(phone.locator(".totals b")).to_have_text(["2", "1"])
    expect(phone.get_by_text("Longest run: 3")).to_be_visible()
    expect(phone.locator(".review-status")).to_be_empty()
    done = ["Take the lesson", "Beat casual bots", "Play two kings in a deal"]
    expect(phone.locator(".goals .done")).to_have_text([f"{each} (done)" for each in done])
    tap(phone, "Beat the experts: Comet")
    phone.locator(".table").wait_for()
    [table] = stored(phone, "table")
    players = server.http.get(f"/api/tables/{table['code']}").json()["players"]
    assert [each["bot"] for each in players] == [None, "expert", "expert", "expert"]
