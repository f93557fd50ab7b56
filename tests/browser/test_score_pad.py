"""A score pad on a phone and a TV, and settling up."""

import pytest
from browser.axe import audit
from browser.chromium import SMALL_PHONE, TV
from browser.pad_page import choice, enter_deal, expect_balances, fill, press, start_pad, tap
from browser.slow_fetch import SLOW_REQUESTS
from browser.table_client import TableClient
from playwright.sync_api import expect

SALES = [{"seller": 0, "buyer": 2, "price": 15}, {"seller": 0, "buyer": 3, "price": 20}]
KINGS = {"winner": 0, "nine_played": 1, "kings_played": [2, None, 1, None]}
SIDEWAYS = "document.documentElement.scrollWidth > innerWidth"
WAKE_LOCK_AFTER_A_TAP = """
  window.wakeLocks = 0;
  const request = async () => {
    if (window.event?.type !== "pointerup") throw new Error("Not allowed");
    wakeLocks++;
    return { released: false };
  };
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
"""

pytestmark = pytest.mark.server("--public-url", "http://party.test:{port}")


@pytest.fixture
def phone(new_device):
    return new_device(SMALL_PHONE, has_touch=True)


@pytest.mark.parametrize(
    ("query", "outcome", "taps", "balances"),
    [
        ("speculant", {"sales": SALES, "speculator": 2}, 8, "+15 −20 −25 −40"),
        ("bone-ace", {"bone": 1, "totals": ["over", 29, 30, 30]}, 6, "−2 +2 +2 −2"),
        (
            "manille",
            {"winner": 1, "cards_left": [3, None, 5, 2], "opera": True},
            6,
            "−6 +20 −10 −4",
        ),
        ("comet", KINGS | {"kings_left": [None, None, None, 1]}, 6, "+16 −1 −5 −10"),
    ],
)
def test_each_value_of_a_deal_is_one_tap(server, phone, query, outcome, taps, balances):
    start_pad(phone, server, query)
    assert enter_deal(phone, outcome) == taps
    expect_balances(phone, *balances.split())
    assert not phone.evaluate(SIDEWAYS)


def test_a_reload_a_second_tab_double_taps_and_slow_replies_add_one_deal(server, phone):
    start_pad(phone, server, "speculant&limit=0")
    fill(phone, {"sales": [{"seller": 0, "buyer": 1}]})
    phone.locator("[data-field=price] input").fill("35")
    phone.context.add_init_script(SLOW_REQUESTS)
    phone.reload()
    expect(phone.locator("[data-field=price] input")).to_have_value("35")
    tap(phone.get_by_text("Save the deal"))
    expect(phone.locator(".refusal")).to_have_text("“Who won the pot” is not filled in.")

    other = phone.context.new_page()
    other.goto(phone.url)
    choice(other, "winner", 1).dblclick()
    expect(choice(phone, "winner", 1)).to_have_attribute("aria-pressed", "true")
    for page in phone, other:
        page.evaluate("[1, 2].forEach(() => document.querySelector('.save-deal button').click())")
    for page in phone, other:
        expect_balances(page, "+25", "−5", "−10", "−10")
        expect(page.locator(".deal-fields")).to_have_attribute("aria-busy", "false")
        expect(page.locator(".pad-deal")).to_have_count(1)
        expect(page.locator("[aria-pressed=true], .refusal")).to_have_count(0)


def test_corrections_reach_the_tv_and_an_impossible_deal_is_kept(server, phone, new_device):
    code = start_pad(phone, server, "minoru&bank_term=1", ["Anna", "Boris", "Clara"])
    tv = new_device(TV)
    tv.goto(server.url)
    tv.get_by_label("Have a code?").fill(code.lower())
    tv.keyboard.press("Enter")
    enter_deal(phone, {"bets": [{"seat": 0, "on": "red-7", "stake": 3}], "winners": "red-2"})
    enter_deal(phone, {"bets": [{"seat": 2, "on": "red", "stake": 1}], "winners": "red-2"})
    expect_balances(tv, "−4", "0", "+4")
    expect(tv.locator(".deal-form")).to_have_count(0)
    audit(tv, ".bill")

    tap(phone.get_by_label("Deal 1"))
    tap(choice(phone.locator("dialog"), "winners", "red-7"))
    phone.reload()
    audit(phone, "dialog .deal-form")
    tap(phone.get_by_text("Save the correction"))
    expect(phone.locator(".pad-preview tbody tr")).to_have_text(["Anna−4+20", "Clara+4−20"])
    expect_balances(tv, "−4", "0", "+4")
    press(phone, "Make the correction")
    expect_balances(tv, "+20", "0", "−20")

    press(phone, "Deal 1")
    tap(phone.get_by_text("Other corrections"))
    press(phone, "Correct its players or rules")
    tap(phone.get_by_text("House rules", exact=True))
    phone.locator("dialog [role=spinbutton]").nth(5).fill("2")  # the highest stake
    press(phone, "Save the correction", "Make the correction")
    expect(phone.locator(".pad .notice")).to_contain_text("from 1 to 2")
    expect_balances(tv, "0", "0", "0")
    audit(phone, ".pad .notice")
    press(phone, "Settle up", "Open that deal")
    tap(phone.get_by_text("Other corrections"))
    press(phone, "Remove this deal", "Make the correction")
    expect_balances(tv, "−1", "0", "+1")
    press(phone, "Put it back")
    expect(phone.locator(".pad-preview")).to_contain_text("2 deals will not count")
    press(phone, "Cancel")
    expect(phone.locator("dialog")).to_have_count(0)


def test_from_a_rule_page_to_settling_up_and_back_again(server, phone):
    phone.goto(f"{server.url}/rules/hannikin?deals=1&stake=5")
    tap(phone.get_by_role("link", name="Score pad"))
    for box, name in enumerate(["Аня", "", "=Боря"]):
        phone.locator(".name-boxes input").nth(box).fill(name)
    phone.reload()
    audit(phone, ".pad-setup")
    tap(phone.get_by_text("Start the pad"))
    audit(phone, ".deal-form")
    enter_deal(phone, {"totals": [14, "over"]})

    press(phone, "Settle up")
    phone.get_by_label("A chip's value").fill("half")
    expect(phone.locator("dialog .refusal")).to_contain_text("“half”")
    phone.get_by_label("A chip's value").fill("0,07")
    expect(phone.locator("dialog .owed")).to_have_text("5 chips 0.35")
    audit(phone, "dialog .owed")
    press(phone, "Mark as settled")
    expect(phone.locator("dialog .owed")).to_have_count(0)
    phone.keyboard.press("Escape")
    with phone.expect_download() as download:
        press(phone, "More", "Export as CSV")
    phone.keyboard.press("Escape")
    saved = download.value.path().read_bytes()
    assert saved.startswith("\ufeffDeal,Dealer,This deal: Аня".encode())
    assert "1,'=Боря,5,-5".encode() in saved

    tap(phone.get_by_text("Make the match longer"))
    tap(phone.get_by_role("button", name="Save"))
    expect(phone.locator(".pad-next h2")).to_have_text("Deal 2 of 3. Аня deals.")

    phone.goto(server.url)
    tap(phone.get_by_role("link", name="Score pad"))
    tap(phone.locator(".earlier-pads a"))
    expect_balances(phone, "+5", "−5")


def test_a_newcomer_a_lost_reply_and_another_phone(server, phone, new_device):
    phone.context.add_init_script(WAKE_LOCK_AFTER_A_TAP)
    code = start_pad(phone, server, "speculant", ["Anna", "Boris"])
    assert phone.evaluate("wakeLocks") == 0
    phone.route("**/pad/enter", lambda route: (route.fetch(), route.abort()), times=1)
    enter_deal(phone, {"winner": 0})
    fill(phone, {"winner": 1})  # it names a seat, so it must not outlast the seating
    expect(phone.locator(".refusal")).to_have_count(0)
    assert phone.evaluate("wakeLocks") == 1

    press(phone, "Players")
    phone.locator(".pad-chairs select").first.select_option("gone")
    phone.get_by_label("A newcomer's name").fill("Anna")
    press(phone, "Save", "Someone else", "Move up: Anna")
    audit(phone, ".pad-chairs")
    press(phone, "Save")
    names = ["Anna dealer", "Boris", "Anna (earlier) has left"]
    expect(phone.locator(".pad-totals tbody th")).to_have_text(names)
    expect_balances(phone, "0", "−10", "+10")
    expect(phone.locator("[aria-pressed=true]")).to_have_count(0)

    press(phone, "More", "Hand to another phone")
    other = new_device(has_touch=True)
    other.goto(f"{server.url}/t/{code}")
    press(other, "Take over the pad")
    other.get_by_label("Key").fill(phone.locator("dialog .code").inner_text())
    press(other, "Take over the pad")
    enter_deal(other, {"winner": 1})
    expect_balances(phone, "−10", "0", "+10")
    expect(phone.locator(".deal-form, dialog")).to_have_count(0)


def test_a_tables_results_say_who_hands_whom_how_many(server, phone):
    table = TableClient(server, "hannikin", deals=1).start()
    table.finish_deal()
    table.seat(phone, 0)
    tap(phone.get_by_role("button", name="Settle up"))
    phone.get_by_label("A chip's value").fill("$.5")
    owed = [-chips for chips in table.state()["balances"] if chips < 0]
    expect(phone.locator(".owed")).to_have_text([f"{n} chips ${n // 2}.00" for n in owed])
