"""The control that a hint marks makes the hint's move, and Take back restores what was there."""

import json
import time
from contextlib import ExitStack

import pytest
from browser.axe import audit
from browser.chromium import resize
from browser.table_client import NAMES, TableClient
from fakes import FakeClock
from hint_helpers import NINE_MUST_CUT_IN
from in_process import app_in, ok
from playwright.sync_api import expect
from serving import serve
from table_fixtures import stack_the_pack

__all__ = ["stack_the_pack"]

HINT = "Hint: what should I do, and why?"
# Every reply and every message from the table comes a second late.
SLOW_NETWORK = """
const realFetch = fetch;
window.fetch = async (...request) => {
  const answer = await realFetch(...request);
  await new Promise((done) => setTimeout(done, 1000));
  return answer;
};
const realSend = WebSocket.prototype.send;
WebSocket.prototype.send = function (message) {
  setTimeout(() => this.readyState === 1 && realSend.call(this, message), 1000);
};
"""
# Gives those of these elements that are off the screen, or under something else at this point.
COVERED = """([selector, x, y]) => [...document.querySelectorAll(selector)].filter((each) => {
  const box = each.getBoundingClientRect();
  const top = document.elementFromPoint(box.left + x * box.width, box.top + y * box.height);
  return !each.contains(top);
}).map((each) => each.ariaLabel ?? each.textContent)"""


@pytest.fixture
def stacked(tmp_path, stack_the_pack, new_device):
    """Opens Anna's page at a table that was dealt this pack before the server started."""
    with ExitStack() as stack:

        def open_page(game, pack, people=1, prepare=None, slow=False, locale="en", **more):
            stack_the_pack(pack)
            clock = FakeClock()
            clock.time = time.time() - 60  # so that the cut is over
            with app_in(tmp_path, clock=clock) as app:
                everyone = app.table(game, people, **{"pace": "relaxed"} | more)
                if prepare:
                    prepare(*everyone)
            server, anna = stack.enter_context(serve(tmp_path)), everyone[0]
            page = new_device((320, 568), has_touch=True, locale=locale)
            known = [{"code": anna.code, "token": anna.token, "game": game, "at": 0}]
            stored = json.dumps(json.dumps(known))
            page.add_init_script(f"localStorage['gamester:tables'] ??= {stored}")
            if slow:
                page.add_init_script(SLOW_NETWORK)
            page.goto(f"{server.url}/t/{anna.code}")
            page.locator(".dock.my-turn").wait_for()
            return page

        yield open_page


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_a_hint_marks_ask_me_and_the_table_then_stops_for_the_nine(stacked):
    page = stacked("manille", NINE_MUST_CUT_IN, bots=["expert"], slow=True)
    button(page, HINT).tap()
    expect(page.locator(".hint")).to_contain_text("This counts on “Ask me”")
    audit(page, ".hint")
    page.locator(".nine [data-suggested]").tap()
    page.locator("dialog [data-suggested]").tap()
    expect(page.locator(".nine .order")).to_have_text("Ask me")
    page.locator("[data-suggested]").tap()
    expect(button(page, "Pass")).to_be_enabled()
    expect(page.locator("[data-move='play 9D']")).to_be_enabled()
    button(page, "Take back").tap()
    expect(page.locator(".hand .card")).to_have_count(26)
    expect(page.locator(".nine .order")).to_have_text("Ask me")


@pytest.mark.parametrize("locale", ["en", "ru"])
def test_on_the_smallest_phones_a_hint_hides_no_suit_and_no_control(stacked, locale):
    page = stacked("manille", NINE_MUST_CUT_IN, bots=["casual"], locale=locale)
    page.locator(".tool-button").last.tap()
    page.locator(".hint b").wait_for()
    for width, height in (320, 568), (568, 320), (390, 844):
        resize(page, width, height)
        assert page.evaluate(COVERED, [".pack .gap, .seat .nameplate", 0.5, 0.9]) == []
        assert page.evaluate(COVERED, [".nine .button, .hint", 0.5, 0.95]) == []
        assert page.evaluate(COVERED, [".hand .card", 0.5, 0.8]) == []


def test_among_people_the_holder_names_the_card_to_replace(stacked):
    page = stacked("manille", "4C 9D 8C  5C 2C 3C  7C 9C 10C ... 6C", people=3, slow=True)
    page.locator(".nine .button").tap()
    audit(page, ".nine dialog")
    expect(page.get_by_role("button", name="Ask me")).to_have_count(0)
    page.get_by_label("Play it in place of").select_option("6C")
    expect(page.locator(".nine .order")).to_contain_text("For 6")
    page.locator("[data-move='play 4C']").tap()
    expect(page.locator(".run .card").nth(2)).to_have_attribute("aria-label", "nine of diamonds")
    expect(page.locator(".run .stands-for")).to_have_text("as 6♣")


def sell_to_anna(anna, boris):
    """Boris offers the ace of trumps."""
    ok(anna.ui("settings", hints=True))
    for person, move in (anna, "turn"), (anna, "keep"), (boris, "turn"), (boris, "offer"):
        ok(person.move(move))


def test_bid_is_marked_only_while_it_would_make_the_hints_bid(stacked):
    more = {"pace": "instant", "options": {"speculator": False}}  # no countdown to race against
    page = stacked("speculant", "7C AD ... 6D", 2, sell_to_anna, slow=True, **more)
    box, bid = page.get_by_role("spinbutton"), button(page, "Bid")
    box.fill("")
    box.press_sequentially("1,5")
    bid.tap()
    expect(box).to_have_value("1,5")
    assert box.evaluate("box => box.validationMessage") == "The amount must be a whole number."
    box.fill("17")
    button(page, HINT).tap()
    expect(bid).to_have_attribute("data-suggested", "")
    hinted = box.input_value()
    assert page.locator(".hint b").text_content() == f"Bid: {hinted} chip{'s' * (hinted != '1')}."
    assert hinted != "17"
    box.fill("17")
    expect(bid).not_to_have_attribute("data-suggested", "")
    button(page, HINT).tap()
    expect(box).to_have_value(hinted)


def test_a_hint_outlasts_a_rivals_bid(server, new_device):
    table = TableClient(server, "speculant", NAMES[:3], speculator=False, limit=0)
    table.post("settings", pace="instant", hints=True)
    table.start()
    _, reader, rival = table.open_auction()
    page = table.seat(new_device(has_touch=True), reader)
    button(page, HINT).tap()
    page.locator(".hint b").wait_for()
    table.play(rival, "bid 9")
    expect(page.get_by_role("spinbutton")).to_have_attribute("aria-valuemin", "10")
    hint = table.post("hint", reader)
    expect(page.locator(".hint b")).to_have_text(f"{hint['label']}.")
    expect(page.locator("[data-suggested]").first).to_be_visible()


def test_a_slip_outlasts_a_reload_and_a_take_back(stacked):
    page = stacked("minoru", "...", bots=["casual"] * 2)
    button(page, HINT).tap()
    page.locator(".choice[data-suggested]").tap()
    done = button(page, "Done: bet 10 chips")
    expect(done).to_be_visible()
    page.reload()
    stake = page.get_by_role("spinbutton")
    expect(stake).to_have_value("10")
    stake.fill("1,0")
    button(page, "Done").tap()
    assert stake.evaluate("box => box.validationMessage") == "The amount must be a whole number."
    button(page, HINT).tap()
    done.tap()
    expect(page.locator(".slip")).to_have_count(0)
    button(page, "Take back").tap()
    expect(done).to_be_visible()


@pytest.mark.parametrize("slow", [False, True])
def test_a_double_tap_takes_back_one_move(stacked, slow):
    def draw_twice(anna):
        ok(anna.move("draw"))
        ok(anna.move("draw"))

    pack = "2C 3C 4C   KH QH JH   ...   5D 2H 2D"
    page = stacked("one-and-thirty", pack, prepare=draw_twice, bots=["casual"], slow=slow)
    take_back = button(page, "Take back")
    # The second tap comes as soon as the first is drawn, which is when it used to count.
    take_back.evaluate("""(button) => new Promise((done) => {
      new MutationObserver((_, observer) => {
        if (document.querySelectorAll(".hand .card").length === 5) return;
        observer.disconnect();
        setTimeout(() => done(button.click()), 100);
      }).observe(document.querySelector(".hand"), { childList: true, subtree: true });
      button.click();
    })""")
    expect(take_back).to_be_enabled()
    expect(page.locator(".hand .card")).to_have_count(4)
