"""Every game to its end through the real controls: two browsers, a bot, and a TV looking on."""

import re
from contextlib import suppress
from pathlib import Path

import pytest
from browser.table_client import MOVE, TableClient
from browser.traffic import TrafficRecorder
from playwright.sync_api import TimeoutError as PlaywrightTimeout
from playwright.sync_api import expect
from support import GAMES

import gamester

# Two deals, so that a person is eldest, or bets, in at least one.
OPTIONS = {"minoru": {"bank_term": 1}, "manille": {"target": 10_000}, "speculant": {"deals": 1}}
SMALL_TV = 960, 540  # which costs a quarter as much to draw
NAMES = "Anna", "Борис"

pytestmark = pytest.mark.server(speed=15)


def take_turn(page, turn):
    page.locator(f"{MOVE}, .dock:not(.my-turn), .results").first.wait_for()
    # A countdown may end the turn first, as it would for a person.
    with suppress(PlaywrightTimeout):
        if page.locator(".slip").count():
            page.locator(".on-horse .choice").nth(turn % 5).click(timeout=3000)
            page.locator(".on-colour .choice").nth(turn % 2).click(timeout=3000)
        if count := page.locator(MOVE).count():
            corner = {"x": 8, "y": 8}  # which shows even when the next card covers the rest
            page.locator(MOVE).nth(turn % count).click(timeout=3000, position=corner)


@pytest.mark.parametrize("game", GAMES)
def test_a_match_is_played_to_its_end_and_no_secret_is_sent(server, new_device, game):
    table = TableClient(server, game, NAMES[:1], **{"deals": 2} | OPTIONS.get(game, {}))
    anna, boris, tv = new_device(), new_device(locale="ru"), new_device(SMALL_TV)
    traffic = {
        0: TrafficRecorder(anna, "en"),
        1: TrafficRecorder(boris, "ru"),
        None: TrafficRecorder(tv, "en"),
    }
    table.seat(anna, 0)  # first, or on these fast clocks hosting would pass to Boris
    table.tokens.append(table.post("join", name=NAMES[1])["token"])
    table.post("bots", bot="casual")
    table.seat(boris, 1)
    table.big_screen(tv)
    anna.get_by_role("button", name="Start the match").click()

    awaited = tv.locator(".seat.awaited", has_text=re.compile("|".join(NAMES)))
    for turn in range(2000):
        awaited.or_(tv.locator(".results")).first.wait_for()
        if tv.locator(".results").count():
            break
        for page in anna, boris:
            take_turn(page, turn)

    with anna.expect_download() as download:
        anna.get_by_role("button", name="Download the record").click()
    record = Path(download.value.path()).read_text("utf-8")
    match = gamester.replay(record)
    assert match.over
    for page in anna, boris, tv:
        for name, balance in zip(match.view(None).players, match.balances, strict=True):
            chips = page.locator(".standings tr", has_text=name).locator("td").last
            expect(chips).to_have_text(f"{balance:+}".replace("-", "−") if balance else "0")
        expect(page.locator(".chart polyline")).to_have_count(3)
    assert traffic[0].accepted_moves + traffic[1].accepted_moves > 0
    for seat, recorder in traffic.items():
        assert recorder.check(record, seat) > 2


def test_the_last_bill_waits_for_someone_alone_but_not_on_their_tv(server, new_device):
    table = TableClient(server, "hannikin", NAMES[:1], ["casual"], deals=1)
    phone, tv = new_device(has_touch=True), table.big_screen(new_device(SMALL_TV))
    with phone.expect_response("**/orders"):
        table.seat(phone, 0)
    table.start()
    phone.locator(MOVE).first.wait_for()
    table.play(0, "stick")
    expect(tv.locator(".results")).to_be_visible()
    phone.get_by_role("button", name="See the result").tap()
    expect(phone.locator(".results")).to_be_visible()
