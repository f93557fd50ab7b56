"""Browsers that are too old, and settings that change how a page is drawn."""

import io

import pytest
from browser.painting import painted
from browser.table_client import NAMES, TableClient
from PIL import Image
from playwright.sync_api import expect

pytestmark = pytest.mark.server(speed=0.05)


@pytest.mark.parametrize(
    ("locale", "missing", "advice"),
    [("en", "Object.hasOwn", "laptop"), ("ru", "window.HTMLDialogElement", "ноутбук")],
)
def test_an_old_browser_says_so_in_place_of_the_page(server, new_device, locale, missing, advice):
    page = new_device(locale=locale)
    page.goto(server.url)
    expect(page.locator(".home")).to_be_visible()
    expect(page.get_by_text(advice)).to_be_hidden()
    page = page.context.new_page()  # whose scripts may fail
    page.route(
        "**/old-browser.js",
        lambda route: route.fulfill(
            response=(script := route.fetch()), body=f"delete {missing};\n{script.text()}"
        ),
    )
    page.goto(server.url)
    expect(page.get_by_text(advice)).to_be_visible()
    expect(page.locator("#page")).to_be_hidden()


def test_cards_stay_white_under_forced_dark_mode(server, new_device):
    table = TableClient(server, "one-and-thirty", NAMES[:2]).start()
    page = new_device(color_scheme="dark")
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    card = table.seat(page, 0).locator(".hand .card").first
    with painted(page):
        picture = Image.open(io.BytesIO(card.screenshot())).convert("L")
    assert sum(picture.histogram()[200:]) > picture.width * picture.height / 3


def test_a_phone_on_its_side_keeps_the_table_clear_of_the_notch(server, new_device):
    table = TableClient(server, "one-and-thirty", NAMES[:2]).start()
    page = new_device((844, 390))
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"left": 47, "right": 47}})
    table.seat(page, 0)
    for part in ".bar", ".table":
        box = page.locator(part).bounding_box()
        assert (box["x"], box["width"]) == (47, 844 - 2 * 47)


def test_a_card_shows_its_pips_only_if_it_is_large_enough(server, new_device):
    page = new_device()
    page.goto(f"{server.url}/rules/manille")
    card = page.locator(".slot:last-child > .card:has(.pips)").first
    for width, shown, hidden in (
        (49, ".small-face", ".full-face"),
        (50, ".full-face", ".small-face"),
    ):
        card.evaluate("(card, width) => card.style.setProperty('--card', `${width}px`)", width)
        widths = [card.locator(each).evaluate("svg => svg.clientWidth") for each in (shown, hidden)]
        assert widths == [width, 0]
