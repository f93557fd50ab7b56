"""A seat is on one device, and the host is someone who is there: by touch, with slow replies."""

import pytest
from browser.aiming import double_tap
from browser.chromium import TV
from browser.slow_fetch import SLOW_REPLIES, SLOW_SOCKETS
from browser.table_client import NAMES, TableClient
from playwright.sync_api import expect

from gamester.tables.timing.paces import PACES

SPEED = 6

pytestmark = pytest.mark.server(speed=SPEED)


@pytest.fixture
def phone(new_device):
    def open_page(*size):
        page = new_device(*size, has_touch=True)
        page.context.add_init_script(SLOW_REPLIES + SLOW_SOCKETS)
        return page

    return open_page


def tap(page, *labels):
    for label in labels:
        page.get_by_role("button", name=label, exact=True).tap()


def link(table):
    return f"{table.server.url}/t/{table.code}"


def paused_match(server):
    table = TableClient(server, "manille").start()
    table.post("settings", paused=True)
    return table


def test_the_old_phone_loses_the_hand_and_says_where_the_seat_went(server, phone):
    table = paused_match(server)
    old, new = table.seat(phone(), 1), phone()
    tap(old, "Menu")
    old.get_by_role("button", name="Move my seat").dblclick()
    new.goto(f"{link(table)}#key={old.locator('dialog .code').inner_text()}")
    expect(new.locator(".hand .card")).to_have_count(17)
    expect(old.get_by_role("alert")).to_have_text("Your seat has moved to another device.")
    expect(old.locator(".hand, dialog")).to_have_count(0)

    tap(new, "Menu", "Move my seat")
    old.get_by_label("Key").fill(new.locator("dialog .code").inner_text())
    tap(old, "Move it here")
    expect(old.locator(".hand .card")).to_have_count(17)
    expect(new.locator(".hand")).to_have_count(0)


def test_a_guests_key_on_the_hosts_phone_asks_first_and_keeps_both_seats(server, phone):
    table = paused_match(server)
    host = table.seat(phone(), 0)
    with_key = f"{link(table)}#key={table.post('handover', 1)['key']}"
    host.goto(with_key)
    expect(host.locator("dialog")).to_contain_text("already has a seat: Anna")
    tap(host, "Cancel")
    assert table.state(1)["seat"] == 1

    host.goto(with_key)
    tap(host, "Use the key here")
    expect(host.locator(".own .name")).to_have_text("Boris")
    host.reload()
    expect(host.locator(".own .name")).to_have_text("Boris")
    second_tab = host.context.new_page()
    second_tab.goto(link(table))
    expect(second_tab.locator(".own .name")).to_have_text("Anna")
    tap(host, "Menu", "Switch to: Anna")
    expect(host.locator(".own .name")).to_have_text("Anna")
    cards = host.locator(".hand .card")
    expect(cards).to_have_text(second_tab.locator(".hand .card").all_text_contents())


def test_the_whole_table_is_told_of_the_hosts_key(server, phone):
    table = TableClient(server, "manille")
    host, clara = table.seat(phone(), 0), table.seat(phone(), 2)
    table.seat(phone(), 1).close()
    tap(host, "More: Boris")
    host.wait_for_timeout(PACES["relaxed"].away * 1000 / SPEED)
    tap(host, "Move this seat to another device")
    expect(clara.get_by_role("alert")).to_contain_text("Boris is away. The host has made a key")
    phone().goto(f"{link(table)}#key={host.locator('dialog .code').inner_text()}")
    expect(clara.locator(".members li", has_text="Boris")).to_contain_text("moved by the host")
    expect(host.locator("dialog")).to_have_count(0)


def test_joining_in_one_tab_seats_the_other(server, phone):
    table = TableClient(server, "comet", NAMES[:1])
    first = phone()
    second = first.context.new_page()
    for tab in first, second:
        tab.goto(link(table))
        tab.get_by_label("Your name").fill("Nina")
    tap(first, "Take a seat")
    for tab in first, second:
        expect(tab.locator(".members li", has_text="Nina")).to_contain_text("you")
    assert len(table.state()["players"]) == 2


@pytest.mark.parametrize("route", ["join", "claim"])
def test_a_reload_before_the_reply_loses_no_seat(server, new_device, route):
    table = TableClient(server, "comet", NAMES[:2])
    page = new_device(has_touch=True)
    page.route(f"**/{route}", lambda held: None, times=1)  # the page never hears the reply
    with page.expect_request(f"**/{route}") as sent:
        if route == "claim":
            page.goto(f"{link(table)}#key={table.post('handover', 1)['key']}")
        else:
            page.goto(link(table))
            page.get_by_label("Your name").fill("Nina")
            tap(page, "Take a seat")
    seat = table.post(route, **sent.value.post_data_json)["seat"]
    page.reload()
    expect(page.locator(".members li").nth(seat)).to_contain_text("you")
    assert len(table.state()["players"]) == seat + 1
    assert page.evaluate("localStorage['gamester:seat-request']") is None


def test_removing_asks_first_even_after_a_double_tap_and_says_who_did_it(server, phone):
    table = paused_match(server)
    host, boris = table.seat(phone(), 0), table.seat(phone(), 1)
    tap(host, "Menu", "More: Boris")
    double_tap(host.get_by_role("button", name="Remove from the table"))
    assert table.state(1)["seat"] == 1
    tap(host, "Remove from the table")
    expect(boris.get_by_role("alert")).to_contain_text("The host has removed you")
    tap(host, "Menu")
    expect(host.get_by_role("button", name="More: Boris")).to_have_count(0)

    tap(host, "More: Clara")
    table.post("remove", 2, member=2)
    expect(host.locator("dialog")).to_have_count(0)


def test_the_new_host_of_a_paused_table_is_told_and_can_resume(server, phone):
    table = paused_match(server)
    clara = table.seat(phone(), 2)
    expect(clara.locator(".notices")).to_contain_text("paused")
    table.seat(phone(), 1).close()
    table.post("remove", member=0)
    expect(clara.get_by_role("alert")).to_have_text("You are the host now.")
    tap(clara, "Resume")
    expect(clara.locator(".notices")).to_be_empty()


def test_a_shared_screen_that_was_away_is_host_again_with_no_banner(server, phone):
    table = TableClient(server, "comet", (None, "Boris", "Clara"))
    boris = table.seat(phone(), 1)
    expect(boris.get_by_role("button", name="Start the match")).to_be_visible()
    screen = table.seat(phone(TV), 0)
    expect(screen.get_by_role("button", name="Start the match")).to_be_visible()
    table.post("host", member=1)
    expect(screen.get_by_role("button", name="Start the match")).to_have_count(0)
    expect(screen.locator(".notices")).to_be_empty()


def test_a_match_ended_before_any_deal_has_no_result(server, phone):
    table = TableClient(server, "comet").start()
    host = table.seat(phone(), 0)
    tap(host, "Menu", "End the match now", "End the match now")
    expect(host.locator(".winner")).to_have_text("The match ended before any deal was finished.")
    expect(host.locator(".winner .icon, .places")).to_have_count(0)


def test_a_right_to_left_name_leaves_its_sentence_in_order(server, phone):
    names = "Anna", "דוד", "שרה"
    page = phone((900, 700))
    page.goto(link(TableClient(server, "comet", names)))
    lefts = page.get_by_text("At the table:").evaluate(
        """(line, names) => names.map((name) => {
          const range = new Range(), at = line.textContent.indexOf(name);
          range.setStart(line.firstChild, at);
          range.setEnd(line.firstChild, at + name.length);
          return range.getBoundingClientRect().left;
        })""",
        names,
    )
    assert lefts == sorted(lefts)
