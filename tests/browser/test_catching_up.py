"""A page that reloads, or comes back after a dropout, picks up where the table is."""

import time

import pytest
from browser.table_client import TableClient, as_if_ended, pause_clock, press
from playwright.sync_api import expect
from serving import serve

from gamester.families.minoru.race import BANKER_BEATS
from gamester.tables.timing.paces import PACES

SPEED = 0.005  # so that the table stands still, and only a page's own clock moves
ROW_SECONDS = PACES["relaxed"].row / SPEED
RACING = "They're off! The highest card moves its horse."

pytestmark = pytest.mark.server(speed=SPEED)


def seated(table, new_device):
    page = table.seat(new_device(has_touch=True), 0)
    page.locator(".table").wait_for()
    return page


def reload_after(page, seconds):
    as_if_ended(page, seconds)
    page.reload()


@pytest.mark.parametrize(("races", "ending"), [(2, ".bill"), (1, ".results")])
def test_a_reload_picks_up_the_race_even_the_last(server, new_device, races, ending):
    table = TableClient(server, "minoru", deals=races).start()
    page = seated(table, new_device)
    pause_clock(page)
    page.reload()
    page.locator(".table").wait_for()
    table.finish_deal()
    expect(page.locator(".status")).to_have_text(RACING)
    expect(page.locator(".turned .card")).to_have_count(0)

    reload_after(page, 1.5 * BANKER_BEATS * ROW_SECONDS)
    expect(page.locator(".turned .card")).to_have_count(5)
    expect(page.locator(".story li:has(.card-name)")).to_have_count(1)
    expect(page.locator(".lane.won, .bill")).to_have_count(0)

    reload_after(page, 1000 * ROW_SECONDS)
    expect(page.locator(ending)).to_be_visible()
    expect(page.locator(".moment")).to_have_count(0)


def test_the_banker_turns_a_row_on_every_screen_and_a_reload_keeps_it(server, new_device):
    table = TableClient(server, "minoru").start()
    [seat] = {0, 1, 2} - set(table.to_act)
    banker, tv = table.seat(new_device(), seat), table.big_screen(new_device((960, 540)))
    table.play(table.to_act[0], "bet red-7 3")
    expect(banker.locator(".outcomes dd")).to_have_text(["+3", "+3", "+3", "−21", "+3"])
    table.finish_deal()
    expect(tv.locator(".status")).to_have_text(RACING)
    expect(tv.locator(".turned .card, [data-turn-row]")).to_have_count(0)
    banker.get_by_role("button", name="Turn the cards").click()
    expect(tv.locator(".turned .card")).to_have_count(5)
    banker.reload()
    for page in banker, tv:
        expect(page.locator(".story li:has(.card-name)")).to_have_count(1)


def test_a_screen_that_opens_in_a_showdown_picks_it_up(server, new_device):
    table = TableClient(server, "one-and-thirty").start()
    table.finish_deal()
    table.all_ready()  # on this slow clock, the first deal's countdown is still the cut's
    while not table.to_act:
        time.sleep(0.05)
    table.finish_deal()
    tv = table.big_screen(new_device((960, 540)), at_the_bill=False)
    expect(tv.locator(".status")).to_have_text("The showdown.")
    expect(tv.locator(".bill, .seat .card:not(.back)")).to_have_count(0)


def test_moves_made_during_a_dropout_are_spoken_once(server, new_device):
    table = TableClient(server, "one-and-thirty").start()
    page = seated(table, new_device)
    sticks = page.locator("#announcements p", has_text="sticks.")
    table.play(table.to_act[0], "stick")
    expect(sticks).to_have_count(1)
    page.context.set_offline(True)
    page.evaluate("dispatchEvent(new Event('offline'))")
    table.play(table.to_act[0], "stick")
    page.context.set_offline(False)
    expect(page.locator(".story li", has_text="sticks.")).to_have_count(2)
    assert sticks.count() == 2
    page.reload()
    expect(page.locator(".story li", has_text="sticks.")).to_have_count(2)
    assert sticks.count() == 0


def test_at_a_bill_tab_reaches_next_deal_first(tmp_path, new_device):
    with serve(tmp_path) as server:
        table = TableClient(server, "one-and-thirty").start()
        for _ in range(2):
            table.play(table.to_act[0], "stick")
        page = table.seat(new_device(), table.to_act[0])
        press(page, "Stick")
        for _ in "played", "reloaded":
            page.locator(".bill").wait_for()
            page.keyboard.press("Tab")
            expect(page.get_by_role("button", name="Next deal")).to_be_focused()
            page.reload()
