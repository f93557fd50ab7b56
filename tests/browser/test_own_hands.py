"""Laying one's own cards, skipping and offers, by touch and with replies a second late."""

import time

import pytest
from browser.axe import audit
from browser.slow_fetch import SLOW_REQUESTS
from browser.table_client import TableClient, press
from playwright.sync_api import expect

# Each deal has the pack that the test has written, and the last seat deals it.
_STACKED = """
import sys
from pathlib import Path
from gamester.core import match, notation
cut = match.cut_for_deal
match.cut_for_deal = lambda setup, _: (len(setup.players) - 1, cut(setup, 1)[1])
pack = Path(sys.argv[sys.argv.index("--db") + 1]).with_name("pack")
match.shuffled = lambda cards, *_: notation.read_pack(pack.read_text(), cards)
paces.PACES["relaxed"] = paces.PACES["relaxed"]._replace(lay=600)
paces.PACES["relaxed alone"] = paces.PACES["relaxed alone"]._replace(forced=600, hand=600)
"""

pytestmark = pytest.mark.server(speed=3, prelude=_STACKED)


def seated(server, new_device, game, pack, seat, names, bots=(), **options):
    (server.folder / "pack").write_text(pack)
    table = TableClient(server, game, names, bots, **options)
    page = new_device(has_touch=True)
    page.add_init_script(SLOW_REQUESTS)
    with page.expect_response("**/orders"):
        table.seat(page, seat)
    return table.start(), page


def until(condition):
    deadline = time.monotonic() + 45
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def flick(page, card):
    box, touch = card.bounding_box(), page.context.new_cdp_session(page)
    for kind, rise in ("touchStart", 0), ("touchMove", 30), ("touchMove", 70), ("touchEnd", None):
        points = [] if rise is None else [{"x": box["x"] + 8, "y": box["y"] + 12 - rise}]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


@pytest.mark.parametrize("how", ["tap", "flick", "setting"])
def test_a_stretch_rises_and_is_laid_in_one(server, new_device, how):
    pack = "JC 2C AC  QC KC 4C  9D 7C 8C ... 9C"
    table, boris = seated(server, new_device, "manille", pack, 1, ("Anna", "Boris", "Clara"))
    table.play(0, "play JC")
    expect(boris.locator(".prompt")).to_contain_text("Play your card")
    rising = boris.locator(".slot.rising")
    expect(rising).to_have_count(2)
    if how == "tap":
        audit(boris, ".rising")
        box = rising.last.bounding_box()
        for _ in range(2):
            boris.touchscreen.tap(box["x"] + 8, box["y"] + 12)
        expect(boris.locator(".slot.tapped")).to_have_count(2)
    elif how == "flick":
        flick(boris, rising.first)
    else:
        press(boris, "Menu")
        boris.get_by_label("Play my cards for me").check()
    expect(boris.locator(".prompt")).not_to_contain_text("Play your card")
    until(lambda: len(table.state()["view"]["laid"]) >= 3)
    state = table.state()
    assert (state["view"]["laid"], state["to_act"]) == (["JC", "QC", "KC"], [1])


def test_a_tap_on_the_cloth_skips_bots_and_their_showdown_to_a_bill_that_waits(server, new_device):
    table, anna = seated(
        server, new_device, "one-and-thirty", "2C 3C 4C ...", 0, ("Anna",), ["casual"] * 2
    )
    anna.locator("[data-move=stick]").tap()
    expect(anna.locator(".tip")).to_have_text("Tap the cloth to skip ahead.")
    anna.wait_for_timeout(500)  # a tap any sooner is the second of a double tap
    assert table.to_act == [1]
    anna.locator(".centre").tap()
    expect(anna.locator(".bill")).to_be_visible()
    expect(anna.locator(".bill count-down")).to_have_count(0)
    anna.wait_for_timeout(500)
    anna.get_by_role("button", name="Next deal").tap()
    until(lambda: table.state()["view"]["deal_number"] == 2)
    expect(anna.locator(".bill")).to_have_count(0)
    expect(anna.locator(".tip")).to_have_count(0)


def test_an_offer_shows_on_the_tv_stops_keep_and_is_ready_to_bid(server, new_device):
    names = "Anna", "Boris", "Clara"
    table, clara = seated(server, new_device, "speculant", "QD 6C 7C ... KS", 2, names)
    tv = table.big_screen(new_device((960, 540)))
    table.play(0, "turn")
    table.play(0, "keep")
    table.post("orders", keep=True)
    clara.get_by_role("button", name="I would give…").tap()
    audit(clara, "dialog")
    clara.get_by_role("spinbutton").fill("12")
    clara.get_by_role("button", name="Show it").tap()
    expect(tv.locator(".offer")).to_have_text("Clara:I would give 12")
    clara.reload()
    expect(clara.get_by_role("button", name="I would give 12")).to_be_visible()
    table.play(1, "turn")
    expect(tv.locator(".status")).to_have_text("Anna to move.")
    table.play(0, "offer")
    expect(clara.get_by_role("spinbutton")).to_have_value("12")
