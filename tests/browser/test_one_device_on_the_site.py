"""Two people on one phone, with no server."""

from browser.site_visitor import Visitor
from browser.test_one_device import expect_cover


def test_a_deal_goes_round_and_a_reload_covers_the_hand(site, new_device):
    visitor = Visitor(new_device(has_touch=True, service_workers="block"))
    page, shown = visitor.page, visitor.shown
    page.goto(site)
    visitor.tap("One-and-Thirty")
    shown.get_by_label("Your name").fill("Anna")
    visitor.tap("Play on one device")
    shown.get_by_label("Add a player on this device").fill("Boris")
    visitor.tap("Add")
    visitor.wait_for(".members li:nth-child(2)")
    visitor.tap("Start the match")
    visitor.tap("Show my cards")
    first = shown.locator(".own .name").inner_text()
    page.reload()
    visitor.wait_for(".hand-cover h2")
    for name in first, *({"Anna", "Boris"} - {first}):
        expect_cover(shown, name)
        visitor.tap("Show my cards")
        visitor.tap("Stick")
    visitor.wait_for(".bill")
