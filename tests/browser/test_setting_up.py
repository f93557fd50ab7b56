"""From tapping cards into hands to a prepared table, and on to a fair one."""

import pytest
from browser.axe import audit
from browser.chromium import SMALL_PHONE, TV
from playwright.sync_api import expect

MARK = "A prepared deal, not a fair shuffle."

pytestmark = pytest.mark.server(speed=5)


@pytest.fixture
def phone(new_device):
    page = new_device(SMALL_PHONE, has_touch=True)
    page.route("**/replay/review?*", lambda route: route.abort())  # it would outlast a test
    return page


def tap(page, *names):
    for name in names:
        page.get_by_role("button", name=name).last.tap()


def test_chosen_cards_are_played_at_a_marked_table_and_tried_again(server, phone, new_device):
    phone.goto(f"{server.url}/rules/one-and-thirty?players=2")
    phone.get_by_role("link", name="Set up a deal of your own").tap()
    tap(phone, "two of clubs", "three of clubs", "four of clubs", "king of hearts")
    phone.locator(".piles button").last.tap()
    tap(phone, "ace of spades", "ace of spades", "king of spades")
    phone.reload()
    expect(phone.locator(".piles small")).to_have_text(["3/3 +1", "1/3"])
    assert phone.evaluate("document.documentElement.scrollWidth <= innerWidth")
    audit(phone, ".pack")
    tap(phone, "Deal the rest at random")
    expect(phone.locator(".prepared-mark")).to_have_text(MARK)
    tap(phone, "Play from here", "Play against bots")

    expect(phone.locator(".notices")).to_contain_text(MARK)
    television = new_device(TV)
    television.goto(phone.url.replace("/t/", "/tv/"))
    expect(television.get_by_text(MARK)).to_be_visible()
    for ending in "Try this deal again", "Shuffle and play":
        tap(phone, "Draw")
        expect(phone.locator(".hand").get_by_role("img", name="king of hearts")).to_be_visible()
        tap(phone, "Stick", "See the result", ending)
    expect(television.get_by_text(MARK)).to_have_count(0)


def test_a_pasted_deal_has_values_and_a_solution(server, phone):
    phone.goto(f"{server.url}/setup")
    phone.get_by_text("Or paste a record").tap()
    record = 'format = 1\ngame = "manille"\nplayers = ["Anna", "Boris"]\n[[deal]]\n'
    phone.get_by_label("Its text").fill(record + 'hands = { Anna = "KS KS" }')
    tap(phone, "Open the text")
    expect(phone.get_by_role("alert")).to_contain_text("given twice")
    phone.get_by_label("Its text").fill(record + 'hands = { Anna = "KS 9D" }')
    tap(phone, "Open the text", "Values")
    expect(phone.locator(".move-values")).to_contain_text("K♠")
    tap(phone, "Solve this position")
    expect(phone.locator(".solution h3")).to_contain_text("Anna is to move, and")
    audit(phone, "dialog")
