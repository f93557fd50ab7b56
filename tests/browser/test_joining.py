"""From the home page to a seat."""

import pytest
from browser.chromium import PARTY_HOST, TV
from browser.table_client import MOVE, NAMES, TableClient, join, press
from playwright.sync_api import expect
from serving import serve

pytestmark = pytest.mark.server(speed=4)


def test_two_taps_start_a_game_against_bots(server, new_device):
    page = new_device()
    page.goto(server.url)
    press(page, "Hannikin")
    press(page, "Play against bots")
    expect(page.locator(".status")).to_have_text("Your move")
    expect(page.locator(".seat")).to_have_count(3)
    press(page, "Rules")
    expect(page.locator(".passage").first).to_contain_text("15")
    table_url = page.url
    page.goto(server.url)
    page.locator(".earlier").get_by_role("link", name="Hannikin").click()
    expect(page).to_have_url(table_url)
    expect(page.locator(".own .name")).to_have_text("You")


def test_the_reading_house_rules_and_bots_reach_the_table(server, new_device):
    page = new_device()
    page.goto(server.url)
    press(page, "Bone Ace")
    page.get_by_text("Rules, length and bots").click()
    page.get_by_label("Bots to play against").select_option("1")
    page.get_by_label("Reading").select_option("willughby")
    page.get_by_text("House rules").click()
    page.get_by_role("spinbutton", name="Stake").fill("7")
    press(page, "Play against bots")
    expect(page.locator(".pot .figure")).to_have_text("14")
    press(page, "Rules")
    expect(page.locator(".terms")).to_contain_text("Willughby")


def test_phones_are_let_in_by_a_button_and_a_crowd_is_warned(server, new_device):
    table = TableClient(server, "speculant", NAMES[:7])
    host = table.seat(new_device(TV), 0)
    expect(host.locator(".qr")).to_have_count(0)
    press(host, "Let phones in")
    expect(host.locator(".link")).to_contain_text("127.0.0.2")
    press(host, "Guests cannot get in?")
    host.get_by_label("This computer's address").select_option("127.0.0.3")
    press(host, "Close")
    expect(host.locator(".link")).to_contain_text("127.0.0.3")
    expect(host.locator(".caution")).to_contain_text("58%")
    press(host, "Play without the Speculator")
    expect(host.locator(".caution")).to_have_count(0)


def test_a_party_on_plain_http_under_a_prefix(tmp_path, new_device):
    with serve(tmp_path, "--public-url", f"http://{PARTY_HOST}:{{port}}/games", speed=3) as server:
        home = f"http://{PARTY_HOST}:{server.port}/games/"
        host, guest, asked = new_device(), new_device(), []
        for page in host, guest:
            page.on("request", lambda request: asked.append(request.url))
            page.goto(home)
        assert not host.evaluate("isSecureContext || 'randomUUID' in crypto")
        press(host, "One-and-Thirty")
        host.get_by_label("Your name").fill("Anna")
        press(host, "Invite friends")
        code = host.locator(".code").inner_text()
        expect(host.locator(".link")).to_have_text(f"{home}t/{code}")
        assert host.locator(".qr").evaluate("image => image.decode().then(() => true)")

        guest.get_by_label("Have a code?").fill(f" {code.lower()} ")
        press(guest, "Join")
        guest.get_by_label("Your name").fill("Boris")
        press(guest, "Take a seat")
        press(host, "Start the match")
        host.locator(".dock.my-turn, .seat.awaited").first.wait_for()
        for page in (host, guest) if host.locator(MOVE).count() else (guest, host):
            press(page, "Stick")
        expect(guest.locator(".bill")).to_contain_text("the winnings")
        assert [url for url in asked if not url.startswith(home)] == []


def test_a_name_stays_text_and_a_taken_one_is_refused(server, new_device):
    table = TableClient(server, "comet")
    url, name = f"{server.url}/t/{table.code}", "<img src=x> 李 {name} 😀"
    page = new_device()
    page.goto(url)
    page.get_by_label("Your name").fill("anna")
    press(page, "Take a seat")
    expect(page.get_by_role("alert")).to_contain_text("anna", ignore_case=True)
    join(page, url, name)
    table.post("start")
    expect(page.locator(".own .name")).to_have_text(name)
    expect(page.locator("main img")).to_have_count(0)


def test_a_wrong_code_says_so_and_can_be_typed_again(server, new_device):
    page = new_device()
    assert page.goto(f"{server.url}/t/0000").status == 404
    expect(page.get_by_role("alert")).to_contain_text("0000")
    expect(page.get_by_label("Have a code?")).to_be_visible()


def test_four_suit_colours_are_chosen_in_the_menu_and_kept_for_other_pages(server, new_device):
    page = TableClient(server, "comet").seat(new_device(), 0)
    count = """parts => new Set(parts.map(part => getComputedStyle(part).color)).size"""
    press(page, "Menu")
    assert page.locator("dialog .suit").evaluate_all(count) == 2
    page.get_by_label("Four suit colours").check()
    assert page.locator("dialog .suit").evaluate_all(count) == 4
    page.goto(f"{server.url}/rules/comet")
    page.locator(".picture .card").first.wait_for()
    assert page.locator(".card[data-suit]").evaluate_all(count) == 4


def test_each_person_chooses_a_language_which_is_kept(server, new_device):
    page = new_device(locale="ru-RU")
    page.goto(server.url)
    expect(page.get_by_role("button", name="Минору")).to_be_visible()
    page.get_by_role("link", name="English").click()
    expect(page.get_by_role("button", name="Minoru")).to_be_visible()
    table = TableClient(server, "manille", NAMES[:2]).start()
    table.seat(page, 1)
    expect(page.locator("html")).to_have_attribute("lang", "en")
    press(page, "Menu")
    page.get_by_role("link", name="Русский").click()
    expect(page.locator(".suit-row").first.locator("b")).to_have_text([*"Т23456789", "10", *"ВДК"])
    expect(page.locator(".left")).to_have_attribute("aria-label", "26 карт")
