"""A hand of 26 at Manille: where its cards lie, and how a lead is looked at and played."""

import pytest
from browser.table_client import MOVE
from browser.test_following_hints_in_pages import COVERED
from browser.test_one_device import shared_phone, tap
from browser.test_own_hands import _STACKED, seated
from playwright.sync_api import expect

# Anna has 4♥ 5♥ 6♥, J♥ Q♥ K♥ and the 9♦; Boris has 7♥.
PACK = "4H 5H 6H  7H 3H 10H  JH QH KH  8H 9H 2H  9D 2C 4S ..."
PLACES = """cards => Object.fromEntries(cards.map(card => {
    const {x, y} = card.parentElement.getBoundingClientRect();
    return [card.dataset.globalKey, [x, y]];
}))"""

pytestmark = pytest.mark.server(speed=3, prelude=_STACKED)


@pytest.fixture
def anna(server, new_device):
    table, page = seated(server, new_device, "manille", PACK, 0, ("Anna", "Boris"))
    expect(page.locator(MOVE)).to_have_count(26)
    return table, page


def lead(page, name):
    return page.locator(f"[data-move='play {name}']")


def test_cards_keep_their_places_and_a_held_lead_is_only_looked_at(anna):
    table, page = anna
    before = page.locator(".hand .card").evaluate_all(PLACES)
    rows = [{y for name, (_, y) in before.items() if name[-1] == suit} for suit in "CDSH"]
    assert [len(row) for row in rows] == [1] * 4
    assert [*map(min, rows)] == sorted(set().union(*rows))
    assert before["4S"][0] == before["4H"][0]
    assert page.locator(".table").evaluate("table => table.scrollHeight <= table.clientHeight")

    touch, (x, y) = page.context.new_cdp_session(page), before["JH"]
    finger = [{"x": x + 10, "y": y + 20}]
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": finger})
    expect(page.locator(".preview .caption")).to_have_text("3 cards, to a stop")
    page.wait_for_timeout(550)  # a long press
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(page.locator(".preview")).to_have_count(0)

    lead(page, "5H").hover()
    expect(page.locator(".carried")).to_have_count(2)
    expect(page.locator(".needed .card")).to_have_attribute("aria-label", "seven of hearts")
    lead(page, "4H").tap()
    expect(page.locator(".hand .card")).to_have_count(23)
    assert table.state()["view"]["laid"][:3] == ["4H", "5H", "6H"]  # Boris follows by himself
    assert page.locator(".hand .card").evaluate_all(PLACES).items() <= before.items()


def test_arrows_move_within_the_hand_and_an_order_comes_back_to_it(anna):
    table, page = anna

    def keys(*names):
        for name in names:
            page.keyboard.press(name)

    expect(page.locator(".status")).to_be_focused()
    keys("Shift+Tab", "Enter", "Tab", "Tab", "Enter")
    expect(page.locator(MOVE).first).to_be_focused()
    expect(page.locator(".nine .order")).to_have_text("Not yet")
    expect(page.locator(".hand [tabindex='0']")).to_have_count(1)
    keys("End", "ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowUp")
    expect(lead(page, "4S")).to_be_focused()
    keys("ArrowDown", "ArrowRight")
    expect(page.locator(".preview .caption")).to_have_text("2 cards of yours")
    keys("Enter")
    expect(page.locator(".status")).to_be_focused()
    expect(page.locator(".hand .card")).to_have_count(24)
    assert table.state()["view"]["laid"][0] == "5H"


def test_a_small_shared_phone_says_whose_hand_it_shows(server, new_device):
    (server.folder / "pack").write_text(PACK)
    table, page = shared_phone(server, new_device, "manille")
    page.set_viewport_size({"width": 320, "height": 568})
    table.post("settings", hints=True)
    table.start()
    name = page.locator(".hand-cover h2 b").inner_text()
    tap(page, "Show my cards")
    expect(page.locator(".has-tools .own .name")).to_have_text(name)
    assert page.evaluate(COVERED, [".own .name", 0.9, 0.5]) == []
