"""Hints and take-back on a table's page."""

import pytest
from browser.axe import audit
from browser.chromium import SMALL_PHONE
from browser.table_client import NAMES, TableClient, press
from browser.test_accessibility import OFF_SCREEN
from playwright.sync_api import expect

ASK = "Hint: what should I do, and why?"

pytestmark = pytest.mark.server(speed=5)


def test_a_hint_and_a_take_back_against_bots(server, new_device):
    table = TableClient(server, "hannikin", NAMES[:1], ["casual"] * 2)
    page = table.seat(new_device(SMALL_PHONE), 0)
    table.start()
    page.locator(".dock.my-turn").wait_for()
    hand, take_back = page.locator(".hand .card"), page.get_by_role("button", name="Take back")
    expect(take_back).to_be_disabled()

    press(page, ASK)
    hint = table.post("hint")
    expect(page.locator(".hint")).to_have_text(f"{hint['label']}. {hint['reason']}")
    expect(page.get_by_role("log")).to_contain_text(hint["reason"])
    expect(page.locator("[data-suggested]")).to_have_text(hint["label"])
    assert page.evaluate(OFF_SCREEN) == []
    audit(page, ".hint")

    press(page, "Draw a card")
    expect(hand).to_have_count(2)
    expect(page.locator(".hint")).to_have_count(0)
    take_back.click()
    expect(hand).to_have_count(1)
    expect(page.locator(".story")).not_to_contain_text("Anna draws")
    expect(take_back).to_be_disabled()
    press(page, "Draw a card")
    expect(hand).to_have_count(2)


def test_among_people_the_host_allows_hints(server, new_device):
    table = TableClient(server, "minoru", NAMES[:3])
    table.post("settings", pace="instant")
    table.start()
    seat = table.to_act[-1]
    host, guest = table.seat(new_device(), 0), table.seat(new_device(SMALL_PHONE), seat)
    guest.locator(".slip").wait_for()
    expect(guest.locator(".tool-buttons button")).to_have_count(0)
    press(host, "Menu")
    host.get_by_label("Allow hints").click()
    press(guest, ASK)
    expect(guest.locator(".hint")).to_contain_text("wins 39.7% of races")
    expect(guest.locator(".tool-buttons button")).to_have_count(1)
    guest.locator("[data-suggested]").click()
    press(guest, "Done: bet 10 chips")
    expect(guest.locator(".own")).to_contain_text("10 on Minoru")
