"""The reveal of the results, the end of an evening, and what must not be covered."""

from browser.chromium import MOTION, SMALL_PHONE
from browser.table_client import NAMES, TableClient, as_if_ended, pause_clock, press
from PIL import Image
from playwright.sync_api import expect


def test_the_places_come_from_last_to_first_and_a_tap_skips_the_rest(server, new_device):
    table = TableClient(server, "hannikin", deals=1).start()
    pause_clock(page := new_device(**MOTION))
    table.seat(page, 0).locator(".table").wait_for()
    table.finish_deal()
    while not page.locator(".results").count():
        page.clock.run_for(400)
    hidden, places = page.locator(".to-come"), page.locator(".places li:not(.to-come) .place")
    expect(places).to_have_count(0)
    page.clock.run_for(1000)
    expect(places).to_have_text(["2", "2"])
    expect(page.locator(".winner .to-come")).to_have_count(1)
    page.locator(".places").click()
    expect(hidden).to_have_count(0)
    expect(page.locator(".page-actions button")).to_have_text(["Play again", "Another game"])
    as_if_ended(page, seconds=60)
    page.reload()
    expect(places).to_have_text(["1", "2", "2"])


def test_the_evening_ends_on_every_screen_with_a_picture_and_settling_up(server, new_device):
    table = TableClient(server, "hannikin", deals=1).start()
    table.finish_deal()
    champion = NAMES[table.state()["view"]["winners"][0]]
    host, tv = table.seat(new_device(), 0), table.big_screen(new_device((960, 540)))
    press(host, "End the evening")
    expect(tv.locator(".winner h2")).to_have_text(f"{champion} is the evening's champion!")
    for page in host, tv:
        expect(page.locator(".game-winners dd")).to_have_text([champion])
        expect(page.locator(".to-come")).to_have_count(0)
    press(host, "Keep a picture")
    with host.expect_download() as download:
        press(host, "Save the picture")
    with Image.open(download.value.path()) as picture:
        assert (picture.format, picture.width) == ("PNG", 1080)
        colours = {colour[:3] for _, colour in picture.getcolors(10**6)}
        assert colours >= {(0xC9, 0x30, 0x2C), (0x2C, 0x60, 0xB8)}  # the red token and the blue
    press(host, "Close")
    press(host, "Settle up")
    expect(host.get_by_role("dialog")).to_contain_text(champion)
    press(host, "Close")
    press(host, "Play on")
    expect(tv.locator("[data-screen=results]")).to_be_visible()


def test_chat_leaves_a_phones_board_clear_and_a_toast_its_resume_button(server, new_device):
    table = TableClient(server, "minoru", NAMES[:5], deals=1).start()
    page = table.seat(new_device(SMALL_PHONE), 1)
    pause_clock(page)
    for seat in range(5):
        table.post("say", seat, text="A very long line. " * 5)
    expect(page.locator(".said")).to_have_count(5)
    line = page.locator(".said:visible").bounding_box()
    assert line["y"] + line["height"] <= page.locator(".board").bounding_box()["y"]
    assert line["x"] + line["width"] <= page.locator(".rules-button").bounding_box()["x"] + 1

    table.post("settings", paused=True)
    table.post("host", member=1)
    resume = page.get_by_role("button", name="Resume").bounding_box()
    assert page.locator(".toast").bounding_box()["y"] >= resume["y"] + resume["height"]

    press(page, "Resume")
    expect(page.locator(".notices p")).to_have_count(0)
    table.finish_deal()
    expect(page.locator(".racing")).to_be_visible()
    press(page, "Menu")
    press(page, "Pause")  # though the match is decided, its last race is still to be shown
    expect(page.locator(".dock")).to_contain_text("The game is paused.")
