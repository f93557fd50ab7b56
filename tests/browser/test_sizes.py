"""On every playing screen, controls are high enough for a finger and no text is under 11 px."""

import pytest
from browser.chromium import PHONE, resize
from browser.sizes import too_small
from browser.table_client import MOVE, NAMES, TableClient
from browser.test_replay_page import DROP, RECORD, open_upload_page

SIZES = PHONE, (360, 640), (320, 568), (568, 320)

pytestmark = pytest.mark.server(speed=0.05)


def check_sizes(page, ready):
    page.locator(ready).first.wait_for()
    for size in SIZES:
        resize(page, *size)
        assert too_small(page) == [], size


@pytest.mark.parametrize(
    ("game", "players"), [("minoru", 4), ("speculant", 8), ("bone-ace", 8), ("manille", 5)]
)
def test_a_table(server, new_device, game, players):
    options = {"speculator": False} if game == "speculant" else {}
    table = TableClient(server, game, NAMES[:players], **options)
    table.post("settings", hints=True)
    table.start()
    seat = table.open_auction()[1] if game == "speculant" else table.to_act[0]
    check_sizes(table.seat(new_device(), seat), MOVE)
    if game == "bone-ace":
        table.finish_deal()
        check_sizes(table.seat(new_device(), seat), ".bill")


def test_a_lesson_a_puzzle_and_a_replay(server, new_device):
    page = new_device()
    for path in "learn/comet", "puzzles/1":
        page.goto(f"{server.url}/{path}")
        check_sizes(page, ".hand .card")
    open_upload_page(page, server).evaluate(DROP, RECORD)
    check_sizes(page, ".replay-screen .table")

    page.locator(".place").evaluate("place => place.style.fontSize = '10px'")
    page.locator(".step-button").first.evaluate("button => button.style.height = '35px'")
    assert [each.split(": ")[1] for each in too_small(page)] == ["35.0 px high", "10.0 px text"]
