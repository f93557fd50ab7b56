"""Choosing a game: its tile, the vote, and the table against bots."""

from browser.chromium import TV
from browser.table_client import NAMES, TableClient, press
from playwright.sync_api import expect


def test_a_guests_vote_is_on_the_big_screen_and_the_host_decides(server, new_device):
    table = TableClient(server, "hannikin", NAMES[:7])
    host, guest = (table.seat(new_device(), seat) for seat in range(2))
    screen = table.big_screen(new_device(TV))
    press(host, "Another game")
    tiles = screen.locator(".game-tile")
    expect(tiles.first).to_contain_text("Best with 6–12 · mostly luck")
    expect(tiles.last).to_contain_text("Seats only 5 of you")
    expect(tiles.get_by_role("button")).to_have_count(0)
    press(guest, "Comet")
    expect(screen.locator(".leading .voters")).to_have_text("1 vote Boris")
    expect(guest.get_by_role("button", name="Comet")).to_have_attribute("aria-pressed", "true")
    press(host, "Play Comet")
    expect(guest.locator("[data-screen=lobby] h1")).to_have_text("Comet")


def test_a_rule_page_leads_to_the_best_table_unless_players_were_chosen(server, new_device):
    page = new_device()
    for query, bots in ("", "1"), ("?players=5", "4"):
        page.goto(f"{server.url}/rules/manille{query}")
        press(page, "Play by these rules")
        expect(page.get_by_label("Bots to play against")).to_have_value(bots)
