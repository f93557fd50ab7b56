"""Standing orders, reactions, the tab's title, and the host's arranging of the lobby."""

from browser.table_client import NAMES, TableClient, pause_clock, press
from playwright.sync_api import expect


def test_standing_orders_play_a_deal_of_speculant_with_no_tap(server, new_device):
    table = TableClient(server, "speculant", NAMES[:2], speculator=False, deals=1).start()
    pages = [table.seat(new_device(), seat) for seat in range(2)]
    [first] = table.to_act
    expect(pages[first]).to_have_title("● Your move · Speculant · Gamester")
    expect(pages[1 - first]).to_have_title("Speculant · Gamester")
    for page in pages[1 - first], pages[first]:
        press(page, "Menu")
        for order in "Keep until I say", "Turn my cards for me":
            page.get_by_text(order).click()
            expect(page.get_by_label(order)).to_be_checked()
        page.keyboard.press("Escape")
    expect(pages[0].get_by_role("button", name="Play again")).to_be_visible()
    assert sorted(table.state()["balances"]) == [-10, 10]


def test_a_reaction_reaches_the_tv(server, new_device):
    table = TableClient(server, "hannikin").start()
    tv, phone = table.big_screen(new_device()), table.seat(new_device(), 1)
    press(phone, "React")
    press(phone, "Bravo!")
    expect(tv.locator(".reactions")).to_contain_text("Boris")


def test_the_host_reorders_removes_and_chooses_who_plays(server, new_device):
    table = TableClient(server, "minoru", NAMES[:7])
    host = table.seat(new_device(), 0)
    seated, watching = host.locator("ol.members bdi"), host.locator("ul.members bdi")
    press(host, "Move up: Clara")
    expect(seated).to_have_text(["Anna", "Clara", "Boris", *NAMES[3:7]])
    press(host, "More: Denis")
    press(host, "Remove from the table")
    press(host, "Remove from the table")
    expect(seated).to_have_count(6)

    table.post("rules", game="manille")
    expect(watching).to_have_text(["Galya"])
    press(host, "More: Boris")
    press(host, "Watch this match")
    press(host, "Seat: Galya")
    expect(seated).to_have_text(["Anna", "Clara", "Elena", "Fedor", "Galya"])
    expect(watching).to_have_text(["Boris"])


def test_the_host_is_told_when_a_smaller_game_sends_bots_away(server, new_device):
    table = TableClient(server, "minoru", NAMES[:4], ["casual"] * 3)
    host = table.seat(new_device(), 0)
    press(host, "Another game")
    press(host, "Manille")
    expect(host.get_by_role("alert")).to_have_text("This game has no seat for Magpie and Fox.")


def test_a_refusal_in_a_sheet_outlasts_a_change_at_the_table(server, new_device):
    table = TableClient(server, "minoru")
    page = new_device()
    pause_clock(page)
    page.goto(f"{server.url}/t/{table.code}")
    press(page, "Just watch")
    press(page, "Take a seat")
    page.get_by_label("Your name").fill("Anna")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("already called")
    table.post("join", name="Denis")
    expect(page.locator(".members li")).to_have_count(4)
    assert page.get_by_role("alert").is_visible()
