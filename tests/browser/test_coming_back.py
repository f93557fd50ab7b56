"""What a device shows when it comes back to a table, or to the home page."""

from browser.table_client import NAMES, TableClient, press
from playwright.sync_api import expect


def test_a_phone_that_has_left_opens_as_the_seat_that_it_then_took_by_key(server, new_device):
    table = TableClient(server, "hannikin")
    phone = table.seat(new_device(), 1)
    table.post("remove", 1, member=1)
    expect(phone.locator(".notices")).to_contain_text("You have left")
    link = f"{server.url}/t/{table.code}"
    phone.goto(f"{link}#key={table.post('handover', 2)['key']}")
    for tab in phone, phone.context.new_page():
        if tab is not phone:
            tab.goto(link)
        expect(tab.locator(".members li", has_text="you")).to_contain_text("Clara")


def test_a_rows_replay_opens_the_game_that_the_row_names(server, new_device):
    table = TableClient(server, "hannikin", NAMES[:2], deals=1).start()
    table.finish_deal()
    phone = table.seat(new_device(), 0)
    phone.locator("[data-screen=results]").wait_for()
    phone.goto(server.url)
    table.post("next", match=1, game="bone-ace", options={"deals": 1})
    table.start().finish_deal()
    table.post("next", match=2, game="comet")
    expect(phone.locator(".earlier li")).to_contain_text("Hannikin")
    phone.locator(".replay-link").click()
    expect(phone).to_have_url(f"{server.url}/replay/{table.code}/1")

    table.seat(phone, 0).goto(server.url)
    expect(phone.locator(".earlier li")).to_contain_text("Comet")
    phone.locator(".replay-link").click()
    expect(phone.get_by_role("alert")).to_contain_text("Comet: no match has been finished")
    expect(phone.get_by_role("link", name="2. Bone Ace")).to_be_visible()


def test_a_guest_mends_their_own_name_and_it_is_kept_for_the_next_table(server, new_device):
    table = TableClient(server, "hannikin", ["Anna", "Borsi"])
    phone = table.seat(new_device(), 1)
    expect(phone.get_by_role("button", name="More: Anna")).to_have_count(0)
    press(phone, "More: Borsi")
    press(phone, "Rename")
    phone.get_by_label("Name", exact=True).fill("Boris")
    phone.keyboard.press("Enter")
    expect(phone.locator("dialog")).to_have_count(0)
    expect(phone.locator(".members li", has_text="you")).to_contain_text("Boris")
    phone.goto(f"{server.url}/t/{TableClient(server, 'comet', NAMES[:1]).code}")
    expect(phone.get_by_label("Your name")).to_have_value("Boris")
