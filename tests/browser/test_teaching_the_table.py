"""From the lobby through the lesson and a practice deal to the match."""

import pytest
from browser.axe import audit
from browser.chromium import TV
from browser.lesson_steps import give_answer, shorten_pauses, wait_for_step
from browser.table_client import NAMES, TableClient, join, press
from playwright.sync_api import expect


@pytest.fixture
def phone(new_device):
    def opened(**more):
        shorten_pauses(page := new_device(**more))
        return page

    return opened


def test_everyone_follows_the_host_and_a_latecomer_can_learn_alone(server, phone):
    table = TableClient(server, "one-and-thirty", NAMES[:2])
    host = table.seat(phone(), 0)
    guest = table.seat(phone(locale="ru"), 1)
    screen = table.big_screen(phone(size=TV))
    expect(host.locator(".page-actions .main")).to_have_text("Teach the table")
    press(host, "Teach the table")
    wait_for_step(host, 0)
    press(host, "Go on")
    wait_for_step(guest, 1)
    give_answer(guest, "stick")
    expect(guest.locator(".advice")).to_contain_text("риска нет")
    give_answer(guest, "draw")
    expect(screen.locator(".pupils .answered")).to_have_text("✓ Boris")
    audit(screen, ".pupils")
    guest.reload()
    expect(guest.locator(".lesson-foot")).to_contain_text("Верно! Ответили: 1 из 2")
    give_answer(host, "draw")
    wait_for_step(screen, 2)
    press(host, "Skip the lesson")
    press(host, "Play a practice deal")
    expect(guest.locator(".notices")).to_contain_text("Пробная сдача")

    late = join(phone(), f"{server.url}/t/{table.code}", "Clara")
    press(late, "Learn while you wait")
    wait_for_step(late, 0)
    press(late, "Go on")
    wait_for_step(late, 1)
    late.reload()
    wait_for_step(late, 1)
    table.finish_deal()
    press(host, "See the result")
    press(host, "Start the match")
    expect(late.locator(".table-page")).to_have_attribute("data-screen", "play")
    assert [each["name"] for each in table.state()["players"]] == ["Anna", "Boris", "Clara"]
