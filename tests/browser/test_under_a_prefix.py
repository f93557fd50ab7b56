"""The pages behind the manual's nginx, under /games/."""

import pytest
from browser.chromium import PARTY_HOST, TV
from browser.table_client import MOVE, NAMES, TableClient, join, press
from playwright.sync_api import expect
from proxying import behind_nginx
from support import ROOT

pytestmark = [
    pytest.mark.shipped_scripts,
    pytest.mark.server(PARTY_HOST, speed=25, start=behind_nginx),
]


@pytest.fixture
def new_page(server, new_device):
    """Opens pages that may ask for nothing outside the prefix, and nothing that is refused."""
    unexpected = []

    def on_response(answer):
        if answer.status not in (200, 304, 409) or not answer.url.startswith(server.public + "/"):
            unexpected.append((answer.status, answer.url))

    def open_page(*size):
        page = new_device(*size)
        page.on("response", on_response)
        return page

    yield open_page
    assert unexpected == []


def links_outside(page):
    links = page.locator("a[href]").evaluate_all("all => all.map((link) => link.href)")
    return [link for link in links if PARTY_HOST in link and "/games/" not in link]


def test_guests_come_in_by_the_qr_code_and_play_a_match(server, new_page):
    table = TableClient(server, "hannikin", ["Host"], deals=1)
    tv = new_page(TV)
    tv.goto(f"{server.public}/tv/{table.code}")
    qr = tv.locator("img[src*='qr.svg']").first
    expect(qr).not_to_have_js_property("naturalWidth", 0)
    phones = [join(new_page(), f"{server.public}/t/{table.code}", name) for name in NAMES[:2]]
    table.post("remove", member=0)
    press(phones[0], "Start the match")

    for _ in range(600):
        if tv.locator(".results").count():
            break
        for phone in phones:
            phone.locator(MOVE).evaluate_all("moves => moves.at(-1)?.click()")
        tv.wait_for_timeout(100)
    press(phones[1], "Details")
    with phones[1].expect_download() as download:
        press(phones[1], "Download the record")
    assert f"{NAMES[1]}: " in download.value.path().read_text("utf-8")
    assert links_outside(phones[1]) == []


def test_the_other_pages(server, new_page):
    page = new_page()
    for path in "/", "/rules", "/rules/minoru", "/learn", "/learn/comet", "/study", "/replay":
        page.goto(server.public + path)
        page.get_by_role("heading").first.wait_for()
        assert links_outside(page) == []
    with page.expect_response("**/ui/replay/frames*"):
        page.locator("input[type=file]").set_input_files(ROOT / "examples" / "hannikin.toml")
