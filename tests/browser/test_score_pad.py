"""A score pad on a phone and a TV, and settling up."""

import pytest
from browser.chromium import SMALL_PHONE, TV
from browser.pad_page import choice, enter_deal, expect_balances, fill, start_pad, tap
from browser.slow_fetch import SLOW_REQUESTS
from browser.table_client import TableClient
from browser.test_accessibility import audit
from playwright.sync_api import expect

SALES = [{"seller": 0, "buyer": 2, "price": 15}, {"seller": 0, "buyer": 3, "price": 20}]
KINGS = {"winner": 0, "nine_played": 1, "kings_played": [2, None, 1, None]}
SIDEWAYS = "document.documentElement.scrollWidth > innerWidth"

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
    audit(tv, ".pad-deals")

    tap(phone.get_by_label("Deal 1"))
    tap(choice(phone.locator("dialog"), "winners", "red-7"))
    phone.reload()
    audit(phone, "dialog .deal-form")
    tap(phone.get_by_text("Save the correction"))
    expect_balances(tv, "+20", "0", "−20")

    tap(phone.get_by_role("button", name="Deal 1"))
    tap(phone.get_by_text("Remove this deal"))
    expect(phone.locator(".pad .notice")).to_contain_text("Clara holds the bank, and cannot bet.")
    expect_balances(tv, "0", "0", "0")
    audit(phone, ".pad .notice")
    tap(phone.get_by_text("Put it back"))
    expect_balances(tv, "+20", "0", "−20")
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

    tap(phone.get_by_text("Give a chip a value"))
    phone.get_by_label("A chip's value").fill("half")
    expect(phone.locator("dialog .refusal")).to_contain_text("“half”")
    phone.get_by_label("A chip's value").fill("0,07")
    expect(phone.locator("dialog .owed")).to_have_text("5 chips 0.35")
    audit(phone, "dialog .owed")
    phone.keyboard.press("Escape")
    with phone.expect_download() as download:
        tap(phone.get_by_text("Export as CSV"))
    saved = download.value.path().read_bytes()
    assert saved.startswith("\ufeffDeal,Dealer,This deal: Аня".encode())
    assert "1,'=Боря,5,-5".encode() in saved

    tap(phone.get_by_text("Make the match longer"))
    tap(phone.get_by_text("House rules", exact=True))
    phone.get_by_label("Deals").last.fill("3")
    tap(phone.get_by_role("button", name="Save"))
    expect(phone.locator(".pad-next h2")).to_have_text("Deal 2 of 3. Аня deals.")

    phone.goto(server.url)
    tap(phone.get_by_role("link", name="Score pad"))
    tap(phone.locator(".earlier-pads a"))
    expect_balances(phone, "+5", "−5")


def test_a_tables_results_say_who_hands_whom_how_many(server, phone):
    table = TableClient(server, "hannikin", deals=1).start()
    table.finish_deal()
    table.seat(phone, 0)
    tap(phone.get_by_role("button", name="Settle up"))
    phone.get_by_label("A chip's value").fill("$.5")
    owed = [-chips for chips in table.state()["balances"] if chips < 0]
    expect(phone.locator(".owed")).to_have_text([f"{n} chips ${n // 2}.00" for n in owed])
