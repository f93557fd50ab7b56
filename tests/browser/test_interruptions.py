"""Reloads, a killed server, lost Wi-Fi and people who leave."""

import pytest
from browser.table_client import NAMES, TableClient, join, press
from playwright.sync_api import expect

from gamester.tables.roster.seat_keys import KEY_SECONDS

# Slow clocks, so that no countdown runs out under a test.
pytestmark = pytest.mark.server(speed=0.05, shared=False)


def bid_box(page):
    return page.get_by_role("spinbutton", name="Bid")


def test_an_auction_outlives_a_reload_and_a_killed_server(server, new_device):
    table = TableClient(server, "speculant", speculator=False).start()
    seller, one, other = table.open_auction()
    first, second = table.seat(new_device(), one), table.seat(new_device(), other)
    press(first, "Bid 5")
    expect(second.locator(".auction .figure")).to_have_text("5")

    second.reload()
    expect(second.locator(".auction .bidder")).to_have_text(NAMES[one])
    expect(second.locator(".auction count-down")).to_be_visible()
    bid_box(second).fill("12")

    server.kill()
    expect(second.get_by_text("The connection is lost")).to_be_visible()
    server.start()
    expect(second.get_by_text("The connection is lost")).to_be_hidden()
    expect(bid_box(second)).to_have_value("12")
    press(second, "Bid")
    expect(first.locator(".auction .figure")).to_have_text("12")
    press(first, "Pass")
    expect(first.locator(".status")).to_have_text(f"{NAMES[seller]} to move.")
    balances = table.play(seller, "accept")["balances"]
    assert [balances[seat] for seat in (seller, one, other)] == [2, -10, -22]
    expect(first.locator(".sale .holder")).to_have_text(NAMES[other])


def test_a_half_typed_bid_and_the_focus_survive_other_bids(server, new_device):
    table = TableClient(server, "speculant", speculator=False).start()
    _, mine, rival = table.open_auction()
    page = table.seat(new_device(), mine)
    bid_box(page).fill("1")
    table.play(rival, "bid 7")
    expect(page.locator(".auction .figure")).to_have_text("7")
    expect(page.locator(".quick-bids button")).to_have_text(["8", "10", "12", "17", "20"])
    expect(bid_box(page)).to_be_focused()
    page.keyboard.type("4")
    page.keyboard.press("Enter")
    expect(page.locator(".auction .figure")).to_have_text("14")


def test_a_slip_stays_on_the_phone_until_done(server, new_device):
    table = TableClient(server, "minoru", NAMES[:4]).start()
    mine, other, _ = table.to_act
    page = table.seat(new_device(), mine)
    press(page, "Shadow, pays 5 to 1")
    table.play(other, "bet red-2 3")
    expect(page.locator(".lane .avatar")).to_have_accessible_name(NAMES[other])
    press(page, "Ruby, pays 7 to 1")
    press(page, "Stake on the horse: more")
    press(page, "Black, pays 1 to 1")
    assert len(table.state()["view"]["facts"]["bets"]) == 1
    press(page, "Done: bet 5 chips")
    expect(page.locator(".own .note")).to_have_text("3 on Ruby, 2 on Black")

    table.post("settings", chances=True)
    expect(page.locator(".lane .chance").first).to_have_text("wins 40%")


def test_a_phone_that_loses_the_network_catches_up(server, new_device):
    table = TableClient(server, "hannikin").start()
    [first] = table.to_act
    page = table.seat(new_device(), (first + 1) % 3)
    page.context.set_offline(True)
    expect(page.get_by_text("The connection is lost")).to_be_visible()
    table.play(first, "stick")
    page.context.set_offline(False)
    expect(page.locator(".status")).to_have_text("Your move")
    expect(page).to_have_title("● Your move · Hannikin · Gamester")


def test_a_seat_moves_to_another_device(server, new_device):
    table = TableClient(server, "manille").start()
    old = table.seat(new_device(), 1)
    press(old, "Menu")
    press(old, "Move my seat")
    key = old.locator("dialog .code").inner_text()
    new = new_device()
    new.goto(f"{server.url}/t/{table.code}#key={key}")
    expect(new.locator(".own .name")).to_have_text("Boris")
    expect(new.locator(".hand .card")).to_have_count(17)
    assert "key" not in new.url
    expect(old.locator("dialog")).to_have_count(0)


def test_a_key_is_put_away_when_it_is_too_old(server, new_device):
    page = new_device()
    page.clock.install()
    TableClient(server, "manille").seat(page, 1)
    press(page, "Menu")
    press(page, "Move my seat")
    expect(page.locator("dialog .code")).to_be_visible()
    page.clock.fast_forward(KEY_SECONDS * 1000)
    expect(page.locator("dialog")).to_have_count(0)


def test_the_host_sees_who_is_away_and_can_pause_or_let_a_bot_play(server, new_device):
    table = TableClient(server, "minoru").start()
    absent = max(table.to_act)
    host = table.seat(new_device(), 0)
    table.seat(new_device(), absent).close()
    press(host, "Menu")
    press(host, f"More: {NAMES[absent]}")
    press(host, "Do not wait: let a bot play")
    expect(host.locator(".seat", has_text=NAMES[absent])).to_contain_text("a bot stands in")

    press(host, "Menu")
    press(host, "Pause")
    expect(host.get_by_text("The host has paused the game.")).to_be_visible()
    press(host, "Resume")
    expect(host.get_by_text("The host has paused the game.")).to_be_hidden()


def test_a_latecomer_watches_and_is_seated_for_another_game(server, new_device):
    table = TableClient(server, "hannikin").start()
    host = table.seat(new_device(), 0)
    late = join(new_device(), f"{server.url}/t/{table.code}", "Zoya")
    expect(late.get_by_text("will be seated for the next match")).to_be_visible()
    press(late, "React")
    press(late, "Bravo!")
    expect(host.locator("#announcements")).to_contain_text("Zoya: Bravo!")

    press(host, "Menu")
    press(host, "End the match now")
    expect(host.get_by_text("An unfinished deal is undone")).to_be_visible()
    press(host, "End the match now")
    press(host, "See the result")
    press(host, "Another game")
    press(host, "Comet")
    expect(late.get_by_role("heading", level=1)).to_have_text("Comet")
    press(host, "Move up: Zoya")
    expect(late.locator(".members bdi")).to_have_text(["Anna", "Boris", "Zoya", "Clara"])
    press(host, "Start the match")
    expect(late.locator(".cut ul").first).to_contain_text("Zoya")
    expect(late.get_by_role("button", name="Begin")).to_be_visible()


def test_someone_who_leaves_is_played_for_and_offered_no_move(server, new_device):
    table = TableClient(server, "hannikin").start()
    page = table.seat(new_device(), table.to_act[0])
    press(page, "Menu")
    press(page, "Leave the table")
    expect(page.get_by_text("a bot finishes it for you")).to_be_visible()
    press(page, "Leave the table")
    expect(page.get_by_text("You have left the table.")).to_be_visible()
    expect(page.locator("[data-move]")).to_have_count(0)


def test_the_nine_is_armed_beforehand_and_only_its_holder_can(server, new_device):
    table = TableClient(server, "manille", NAMES[:2]).start()
    holder = int("9D" in table.state(1)["view"]["hand"])
    page, other = table.seat(new_device(), holder), table.seat(new_device(), 1 - holder)
    page.get_by_role("button", name="As my last card").click()
    page.get_by_role("button", name="At once").click()
    expect(page.locator(".nine .order")).to_have_text("At once")
    page.reload()
    expect(page.locator(".nine .order")).to_have_text("At once")
    expect(other.locator(".hand .card")).to_have_count(26)
    expect(other.locator(".nine")).to_have_count(0)
