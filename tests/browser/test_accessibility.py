"""axe-core on each kind of screen, small screens, the keyboard, and a screen reader's ear."""

import pytest
from browser.axe import audit
from browser.chromium import PHONE, SMALL_PHONE, TV
from browser.table_client import MOVE, NAMES, TableClient, press
from playwright.sync_api import expect

OFF_SCREEN = """() => [...document.querySelectorAll('[data-move], .status, .hand .card')]
    .filter(each => {
        const box = each.getBoundingClientRect();
        return box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
    })
    .map(each => each.outerHTML.slice(0, 80))"""

pytestmark = pytest.mark.server("--public-url", "http://party.test:{port}", speed=0.05)


def test_axe_finds_nothing_on_the_way_in(server, new_device):
    page = new_device()
    page.goto(server.url)
    audit(page, ".game")
    press(page, "Minoru")
    page.get_by_text("Rules, length and bots").click()
    page.get_by_text("House rules").click()
    audit(page, ".numbers")

    table = TableClient(server, "speculant", NAMES[:7])
    page.goto(f"{server.url}/t/{table.code}")
    audit(page, ".join")
    table.seat(page, 0)
    audit(page, ".caution")
    table.post("start")
    audit(page, ".cut")
    for panel, content in ("Rules", ".passage"), ("Menu", ".members"), ("React", ".emoji"):
        press(page, panel)
        audit(page, f"dialog {content}")
        page.keyboard.press("Escape")


@pytest.mark.parametrize(
    ("game", "players", "size"),
    [
        ("minoru", 10, PHONE),
        ("speculant", 10, PHONE),
        ("hannikin", 10, PHONE),
        ("comet", 10, PHONE),
        ("manille", 2, SMALL_PHONE),
    ],
)
def test_a_full_table_fits_a_phone_and_a_tv_and_passes_axe(server, new_device, game, players, size):
    options = {"speculator": False} if game == "speculant" else {}
    table = TableClient(server, game, NAMES[:players], **options).start()
    seat = table.open_auction()[1] if game == "speculant" else table.to_act[0]
    phone = table.seat(new_device(size, locale="ru"), seat)
    audit(phone, MOVE)
    assert phone.evaluate(OFF_SCREEN) == []
    tv = table.big_screen(new_device(TV))
    audit(tv, ".corner .qr")
    assert tv.locator(".table").evaluate("table => table.scrollHeight <= table.clientHeight")


def test_every_one_of_26_cards_can_be_tapped_at_320_pixels(server, new_device):
    table = TableClient(server, "manille", NAMES[:2]).start()
    page = table.seat(new_device(SMALL_PHONE), table.to_act[0])
    expect(page.locator(MOVE)).to_have_count(26)
    assert page.locator(MOVE).evaluate_all(
        """cards => cards.every(card => {
            const {x, y} = card.getBoundingClientRect();
            const under = (dx, dy) => card.contains(document.elementFromPoint(x + dx, y + dy));
            return under(1, 3) && under(23, 33);
        })"""
    )


def test_axe_finds_nothing_in_the_bill_or_the_results(server, new_device):
    table = TableClient(server, "bone-ace").start()
    table.finish_deal()
    page = table.seat(new_device(), 0)
    audit(page, ".bill")
    table.post("close", match=1)
    press(page, "See the result")
    audit(page, ".results")
    press(page, "Details")
    audit(page, ".chart")
    press(page, "Close")
    press(page, "End the evening")
    audit(page, ".game-winners")


def test_axe_finds_nothing_in_the_puzzles(server, new_device):
    page = new_device()
    page.goto(f"{server.url}/puzzles")
    audit(page, ".puzzle-numbers")
    page.get_by_role("link", name="Puzzle 1", exact=True).click()
    audit(page, MOVE)
    press(page, "Show the answer")
    audit(page, "[data-outcome=shown]:not([data-watching])")


def test_a_turn_by_keyboard_alone_with_each_event_announced_once(server, new_device):
    table = TableClient(server, "one-and-thirty").start()
    [first] = table.to_act
    mine = (first + 1) % 3
    page = table.seat(new_device(), mine)
    table.play(first, "stick")
    draw = page.locator("[data-move=draw]")
    draw.wait_for()
    page.keyboard.press("Tab")
    expect(draw).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator(".status")).to_have_text(f"{NAMES[(mine + 1) % 3]} to move.")
    expect(page.locator(".status")).to_be_focused()
    heard = page.locator("#announcements p").all_inner_texts()
    assert [heard[0], heard[2:]] == [f"{NAMES[first]} sticks.", [f"{NAMES[mine]} sticks."]]
    assert heard[1].startswith(f"{NAMES[mine]}, your move. You have ")
