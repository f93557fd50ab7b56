"""More than a screen has room for: crowds on a TV, and a phone on its side."""

import pytest
from browser.chromium import MOTION, TV
from browser.table_client import MOVE, NAMES, TableClient, pause_clock
from playwright.sync_api import expect

LANDSCAPE = 740, 360
HIDDEN_PART = "list => list.scrollHeight - list.clientHeight"

pytestmark = pytest.mark.server(speed=0.05)


def test_a_tv_shows_the_whole_of_a_long_bill(server, new_device):
    table = TableClient(server, "minoru", [f"Player {n}" for n in range(16)]).start()
    for seat in table.to_act:
        for move in "bet red-2 5", "bet black 5", "done":
            table.play(seat, move)
    tv = table.big_screen(new_device(TV))
    expect(tv.locator(".bill li")).to_have_count(30)
    for each in ".bill ol", ".seats":
        assert tv.locator(each).evaluate(HIDDEN_PART) <= 1


def test_a_list_too_long_for_a_tv_turns_its_own_pages(server, new_device):
    table, tv = TableClient(server, "minoru", NAMES[:1], ["random"] * 30), new_device(TV)
    pause_clock(tv)
    last = table.big_screen(tv).locator(".members li").last
    expect(last).not_to_be_in_viewport()
    tv.clock.run_for(3000)
    expect(last).to_be_in_viewport()


def test_a_short_list_is_not_shrunk_because_its_rows_slide_in(server, new_device):
    table, tv = TableClient(server, "hannikin"), new_device(TV, **MOTION)
    pause_clock(tv)  # so that it is fitted once, as it appears
    members = table.big_screen(tv).locator(".members-scroller")
    assert members.evaluate("list => list.style.getPropertyValue('--fit')") == ""


def test_a_bill_is_not_squeezed_out_of_a_crowded_phone(server, new_device):
    table = TableClient(server, "bone-ace", NAMES[:7]).start()
    table.finish_deal()
    page = table.seat(new_device((360, 640)), 0)
    first_of_the_rest = page.locator(".bill li.caption + li")  # under all of one's own
    expect(first_of_the_rest).to_be_in_viewport(ratio=0.9)


def test_a_phone_on_its_side_has_the_slip_beside_a_track_of_full_size(server, new_device):
    table = TableClient(server, "minoru", NAMES[:6]).start()
    page = table.seat(new_device(LANDSCAPE), table.to_act[0])
    expect(page.locator(MOVE)).to_be_in_viewport(ratio=1)
    expect(page.locator(".colours")).to_be_in_viewport(ratio=1)
    assert page.locator(".lane").first.bounding_box()["height"] > 40


def test_a_name_written_leftward_keeps_the_card_after_it_in_order(server, new_device):
    table = TableClient(server, "bone-ace", ("محمد", "שרה", "Anna")).start()
    line = (
        table.big_screen(new_device(TV))
        .locator(".story li", has_text="Anna")
        .filter(has_text="محمد")
    )
    expect(line.first.locator("bdi")).to_have_count(2)
