"""A tap that was meant for one thing never lands on another that has just taken its place."""

import pytest
from browser.aiming import double_tap, hurry
from browser.chromium import MOTION
from browser.table_client import DOUBLE_TAP_MS, MOVE, TableClient, pause_clock, until
from browser.test_own_hands import pytestmark  # noqa: F401  its server deals a written pack
from playwright.sync_api import expect

REACTION_MS = 250
CARDS_ARE_STILL = "document.getAnimations().every(each => !each.effect.target.dataset.globalKey)"
IS_ON_A_MOVE = "([x, y]) => !!document.elementFromPoint(x, y).closest('[data-move]')"


def seated(server, page, game, pack, seat, **options):
    """The page's clock moves only when the test moves it."""
    (server.folder / "pack").write_text(pack)
    table = TableClient(server, game, ("Anna", "Boris"), **options)
    pause_clock(page)
    with page.expect_response("**/orders"):
        table.seat(page, seat)
    hurry(page)
    return table.start()


def draw_until(page, selector):
    """States that come close together are drawn on a timer."""
    until(page, lambda: page.clock.run_for(1) or page.locator(selector).count(), selector)


def corner(locator):
    box = locator.bounding_box()
    return box["x"] + 8, box["y"] + 12


@pytest.mark.parametrize("motion", [MOTION, {}], ids=["motion", "still"])
def test_a_tap_that_just_misses_a_king_that_has_gone_leads_no_other_card(
    server, new_device, motion
):
    boris = new_device(has_touch=True, **motion)
    table = seated(server, boris, "manille", "QC 2C 4C  KC KD 8H ...", 1)
    table.play(0, "play QC")
    draw_until(boris, ".slot.rising")
    below = corner(boris.locator(".slot:has([data-global-key=KD])"))
    table.post("orders", 1, tap="KC")  # as when its time runs out
    draw_until(boris, f"{MOVE}:not(.rising)")
    until(boris, lambda: boris.evaluate(CARDS_ARE_STILL), "the cards to stop")
    boris.clock.run_for(REACTION_MS)
    assert boris.evaluate(IS_ON_A_MOVE, below)
    boris.touchscreen.tap(*below)
    assert boris.locator("[data-move][aria-disabled=true]").count() == 0
    assert table.state()["view"]["laid"] == ["QC", "KC"]

    boris.clock.run_for(DOUBLE_TAP_MS - REACTION_MS)
    boris.touchscreen.tap(*below)
    until(boris, lambda: len(table.state()["view"]["laid"]) > 2, "the lead that was meant")


def test_keys_and_taps_on_a_control_that_stays_are_not_held_up(server, new_device):
    page = new_device(has_touch=True)
    table = seated(server, page, "minoru", "...", 0)
    draw_until(page, ".slip")
    page.locator(".choice").first.press("Enter")
    amount = page.locator(".slip input").first
    before = int(amount.input_value())
    page.clock.run_for(DOUBLE_TAP_MS)
    for _ in range(3):
        page.locator(".slip").get_by_role("button", name=": more").first.tap()
        page.clock.run_for(60)
    expect(amount).to_have_value(str(before + 3))
    assert table.to_act == [0]


def test_a_double_tap_opens_the_menu_and_does_no_more(server, new_device):
    page = TableClient(server, "comet").seat(new_device(), 0)
    double_tap(page.get_by_role("button", name="Menu"))
    expect(page.get_by_role("dialog", name="Menu")).to_be_visible()
