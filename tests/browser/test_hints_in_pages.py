"""Hints and take-back on a table's page."""

import pytest
from browser.chromium import SMALL_PHONE
from browser.party import NAMES, Party, press
from browser.test_for_everyone import SPILLS, audit
from playwright.sync_api import expect
from serving import serve

ASK = "Hint: what should I do, and why?"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serve(tmp_path_factory.mktemp("hints"), speed=5) as running:
        yield running


def test_a_hint_and_a_take_back_against_bots(server, new_device):
    party = Party(server, "hannikin", NAMES[:1], ["casual"] * 2)
    page = party.seat(new_device(SMALL_PHONE), 0)
    party.start()
    page.locator(".dock.asked").wait_for()
    hand, take_back = page.locator(".hand .card"), page.get_by_role("button", name="Take back")
    expect(take_back).to_be_disabled()

    press(page, ASK)
    hint = party.post("hint")
    expect(page.locator(".hint")).to_have_text(f"{hint['label']}. {hint['reason']}")
    expect(page.get_by_role("log")).to_contain_text(hint["reason"])
    expect(page.locator("[data-suggested]")).to_have_text(hint["label"])
    assert page.evaluate(SPILLS) == []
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
    party = Party(server, "minoru", NAMES[:3])
    party.post("settings", pace="instant")
    party.start()
    seat = party.to_act[-1]
    host, guest = party.seat(new_device(), 0), party.seat(new_device(SMALL_PHONE), seat)
    guest.locator(".slip").wait_for()
    expect(guest.locator(".aids button")).to_have_count(0)
    press(host, "Menu")
    host.get_by_label("Allow hints").click()
    press(guest, ASK)
    expect(guest.locator(".hint")).to_contain_text("wins 39.7% of races")
    expect(guest.locator(".aids button")).to_have_count(1)
    guest.locator("[data-suggested]").click()
    press(guest, "Done: bet 10 chips")
    expect(guest.locator(".own")).to_contain_text("10 on Black 2")
