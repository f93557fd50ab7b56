"""Choosing a colour and a token, and where they and bots' faces are drawn."""

from browser.chromium import SMALL_PHONE
from browser.table_client import NAMES, TableClient, join, press
from playwright.sync_api import expect


def test_a_choice_is_seen_by_all_and_goes_to_the_replay_and_the_next_table(server, new_device):
    table = TableClient(server, "hannikin", NAMES[:2], deals=1)
    page, chosen = table.seat(new_device(SMALL_PHONE), 0), '[data-avatar="green fir"]'
    press(page, "Colour and token: Anna")
    expect(page.get_by_role("radio", name="Star")).to_be_disabled()
    page.get_by_role("radio", name="Green").check()
    page.get_by_role("radio", name="Top hat").check()
    table.post("avatar", 1, member=1, emblem="hat")
    expect(page.get_by_role("radio", name="Star")).to_be_enabled()
    press(page, "Save")
    expect(page.locator(".toast")).to_have_text("Someone else has that token.")
    page.get_by_role("radio", name="Fir tree").check()
    press(page, "Save")
    expect(page.locator(f".members {chosen}")).to_be_visible()
    expect(page.get_by_role("dialog")).to_have_count(0)

    other = table.start().seat(new_device(), 1)
    expect(other.locator(f".seat {chosen}")).to_be_visible()
    table.finish_deal()
    other.goto(f"{server.url}/replay/{table.code}/1")
    expect(other.locator(".nameplate", has_text="Anna").locator(chosen)).to_be_visible()

    another = TableClient(server, "comet", ["Clara"], ["casual"])
    with page.expect_response("**/portraits/badger.svg") as portrait:
        join(page, f"{server.url}/t/{another.code}", "Anna")
    assert portrait.value.ok
    expect(page.locator(f".own-avatar {chosen}")).to_be_visible()
