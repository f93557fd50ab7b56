"""Every game to its end through the real controls: two browsers, a bot, and a TV looking on."""

from pathlib import Path

import pytest
from browser.chromium import MOTION
from browser.table_client import DOUBLE_TAP_MS, MOVE, TableClient, press, until
from browser.traffic import TrafficRecorder
from playwright.sync_api import expect
from support import GAMES

import gamester

# Two deals, so that a person is eldest, or bets, in at least one.
OPTIONS = {"minoru": {"bank_term": 1}, "manille": {"target": 10_000}, "speculant": {"deals": 1}}
SMALL_TV = 960, 540  # which costs a quarter as much to draw
NAMES = "Anna", "Борис"
WITH_MOTION = "minoru", "speculant", "one-and-thirty", "manille"  # one of each family
RUNS = "comet", "manille"
BOT = 2  # its seat
MOST_TURNS = 300

# No countdown ends, so a match goes on only if each tap makes its move.
_NO_COUNTDOWNS = """
waits = dict.fromkeys(("lay", "bidding", "away", "idle", "host"), 10**6)
paces.PACES["relaxed"] = paces.PACES["relaxed"]._replace(**waits)"""

pytestmark = [pytest.mark.shipped_scripts, pytest.mark.server(speed=15, prelude=_NO_COUNTDOWNS)]


def awaited_person(table, traffic):
    """The seat that the table waits for, once the bot has moved and the page has been told."""
    for seat in range(len(NAMES)):
        state = traffic[seat].state
        if seat in state["room"]["awaited"] and BOT not in state["to_act"]:
            return seat if state["version"] == table.state()["version"] else None
    return None


def offers_only(page, legal):
    offered = page.locator(MOVE).evaluate_all("all => all.map(each => each.dataset.move)")
    return offered and all(any(is_move(each, move) for move in legal) for each in offered)


def is_move(asked, move):
    """What a control asks for may lack an amount."""
    return f"{move} ".startswith(f"{asked} ")


def tap_a_move(page, state, turn):
    """Gives the moves that were asked for."""
    if to_lay := state["room"]["orders"]["to_lay"]:
        control, asked = page.locator(".slot.rising").first, [f"play {to_lay[0]}"]
        control.wait_for()
    else:
        until(page, lambda: offers_only(page, state["legal"]), "legal moves to be offered")
        control = page.locator(MOVE).nth(turn % page.locator(MOVE).count())
        asked = [control.get_attribute("data-move")]
    page.wait_for_timeout(DOUBLE_TAP_MS)
    if page.locator(".slip").count():
        page.locator(".on-horse .choice").nth(turn % 5).click()
        page.locator(".on-colour .choice").nth(turn % 2).click()
        asked = ["bet", "bet", *asked]
    control.click(position={"x": 8, "y": 8})  # which shows even when the next card covers the rest
    return asked


def take_turn(page, recorder, seat, turn):
    known = len(recorder.moves_by(seat))
    asked = tap_a_move(page, recorder.state, turn)
    until(page, lambda: len(recorder.moves_by(seat)) >= known + len(asked), f"the move {asked}")
    made = recorder.moves_by(seat)[known:]
    assert all(map(is_move, asked, made)), (asked, made)


def play_to_the_end(table, pages, traffic):
    """Gives the number of turns that people took."""
    seat = None

    def is_over():
        return traffic[None].state["status"] == "over"

    def is_a_turn():
        nonlocal seat
        seat = awaited_person(table, traffic)
        return seat is not None

    for turn in range(MOST_TURNS):
        until(pages[0], lambda: is_over() or is_a_turn(), "a turn")
        if is_over():
            return turn
        take_turn(pages[seat], traffic[seat], seat, turn)
    pytest.fail("The match does not end")


@pytest.mark.parametrize("game", GAMES)
def test_a_match_is_played_to_its_end_and_no_secret_is_sent(server, new_device, game):
    table = TableClient(server, game, NAMES[:1], **{"deals": 2} | OPTIONS.get(game, {}))
    motion = MOTION if game in WITH_MOTION else {}
    anna, boris = new_device(**motion), new_device(locale="ru")
    tv = new_device(SMALL_TV, **motion)
    traffic = {
        0: TrafficRecorder(anna, "en"),
        1: TrafficRecorder(boris, "ru"),
        None: TrafficRecorder(tv, "en"),
    }
    table.seat(anna, 0)
    table.tokens.append(table.post("join", name=NAMES[1])["token"])
    table.post("bots", bot="casual")
    table.seat(boris, 1)
    table.big_screen(tv)
    anna.get_by_role("button", name="Start the match").click()
    if game in RUNS:  # Anna lays her own cards, and Boris leaves his to the table
        boris.locator(".table").wait_for()
        press(boris, "Меню")
        boris.get_by_label("Класть карты за меня").check()
        boris.keyboard.press("Escape")
        until(boris, lambda: not traffic[1].state["room"]["orders"]["lay"], "the order")

    assert play_to_the_end(table, (anna, boris), traffic) > 0

    for page, details in (anna, "Details"), (boris, "Подробности"), (tv, "Details"):
        press(page, details)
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
    for seat, recorder in traffic.items():
        assert recorder.refusals == []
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
