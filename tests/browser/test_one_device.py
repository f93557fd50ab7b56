"""Several people on one phone, by touch and with replies a second late."""

import pytest
from browser.axe import audit
from browser.slow_fetch import SLOW_REQUESTS
from browser.table_client import MOVE, TableClient
from playwright.sync_api import expect

# The last seat deals an unshuffled pack.
_STACKED = """
from gamester.core import match
cut = match.cut_for_deal
match.cut_for_deal = lambda setup, _: (len(setup.players) - 1, cut(setup, 1)[1])
match.shuffled = lambda cards, *_: tuple(cards)
"""
HIDE_PAGE = """() => {
    Object.defineProperty(document, "hidden", {value: true, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
    delete document.hidden;
}"""
BODY = "document.body.innerHTML"

pytestmark = pytest.mark.server(speed=3, prelude=_STACKED)


def shared_phone(server, new_device, game, others=(), **options):
    """Anna and Boris share it, and sit before the others."""
    table = TableClient(server, game, ["Anna"], **options)
    table.post("add-player", name="Boris")
    for name in others:
        table.tokens.append(table.post("join", name=name)["token"])
    page = new_device(has_touch=True)
    page.add_init_script(SLOW_REQUESTS)
    with page.expect_response("**/token"):
        table.seat(page, 0)
    return table, page


def tap(page, label):
    page.get_by_role("button", name=label, exact=True).tap()


def expect_cover(page, name):
    expect(page.locator(".hand-cover h2 b")).to_have_text(name)
    expect(page.locator(".hand")).to_have_count(0)


def tap_often(page, control):
    """Twice, and again the moment that the screen shows someone else."""
    expect(control).to_be_enabled()
    box = control.bounding_box()
    page.evaluate(
        """([x, y]) => {
            const dock = document.querySelector(".dock");
            new MutationObserver((_, observer) => {
                if (dock.isConnected) return;
                observer.disconnect();
                document.elementFromPoint(x, y).click();
                document.querySelector(".hand-cover .main")?.click();
                document.querySelector("[data-move]")?.click();
            }).observe(document.body, {childList: true, subtree: true});
        }""",
        point := [box["x"] + 10, box["y"] + 10],
    )
    for _ in range(2):
        page.touchscreen.tap(*point)


def test_friends_are_added_from_the_home_page_and_play_a_match_and_another(server, new_device):
    page = new_device(has_touch=True)
    page.goto(server.url)
    tap(page, "Minoru")
    page.get_by_label("Your name").fill("Anna")
    tap(page, "Play on one device")
    page.get_by_label("Add a player on this device").tap()
    for name in "Bors", "Clara", "Denis":
        page.keyboard.type(f"{name}\n")
        expect(page.locator(".members")).to_contain_text(name)
    audit(page, ".add-player")
    tap(page, "More: Bors")
    tap(page, "Rename")
    page.get_by_role("dialog").get_by_label("Name", exact=True).fill("Boris")
    page.keyboard.press("Enter")
    tap(page, "More: Anna")
    tap(page, "Remove from the table")
    expect(page.locator(".members bdi")).to_have_text(["Boris", "Clara", "Denis"])
    tap(page, "Start the match")

    status = page.locator(".status")
    expect(status).to_have_text("Boris, your move")
    page.locator(".choice").first.tap()
    page.locator(MOVE).tap()
    expect(status).to_have_text("Clara, your move")
    tap(page, "Done: no bet")  # and not Boris's slip
    tap(page, "Next race")
    tap(page, "Menu")
    tap(page, "End the match now")
    page.get_by_role("dialog", name="End the match now").locator(".main").tap()
    tap(page, "See the result")
    tap(page, "Play again")
    expect(status).to_have_text("Boris, your move")


def test_the_cover_holds_no_secret_and_comes_back_whenever_the_page_is_left(server, new_device):
    table, page = shared_phone(server, new_device, "one-and-thirty", ["Clara"])
    table.post("settings", hints=True)
    table.start()
    expect_cover(page, "Anna")
    audit(page, ".hand-cover")
    tap(page, "Show my cards")
    page.get_by_role("button", name="Hint").tap()
    expect(page.locator(".hint b")).to_be_visible()
    secrets = [
        *(card.get_attribute("aria-label") for card in page.locator(".hand .card").all()),
        page.locator(".hint b").inner_text(),
        'class="total',
    ]
    assert all(secret in page.evaluate(BODY) for secret in secrets)

    for leave in (
        lambda: page.evaluate(HIDE_PAGE),
        lambda: page.evaluate("dispatchEvent(new Event('blur'))"),
        lambda: page.evaluate("dispatchEvent(new Event('pagehide'))"),
        page.reload,
        lambda: (page.goto(server.url), page.go_back()),
    ):
        leave()
        assert [secret for secret in secrets if secret in page.evaluate(BODY)] == []
        assert page.locator("#announcements p").count() == 0
        expect_cover(page, "Anna")
        tap(page, "Show my cards")
        expect(page.locator(".hand .card")).to_have_count(3)

    second_tab = page.context.new_page()
    second_tab.goto(page.url)
    expect_cover(second_tab, "Anna")
    second_tab.close()

    tap_often(page, page.locator("[data-move=stick]"))
    expect_cover(page, "Boris")
    assert table.to_act == [1]


def test_a_late_tap_does_not_peek_for_the_next_person(server, new_device):
    table, page = shared_phone(server, new_device, "speculant", peeking=True, speculator=False)
    table.start()
    expect(page.locator(".status")).to_have_text("Anna, your move")
    page.locator("[data-move=turn]").tap()
    tap_often(page, page.locator("[data-move=keep]"))
    expect(page.locator(".status")).to_have_text("Boris, your move")
    page.wait_for_timeout(1500)  # a move that had been sent would have arrived
    moves = [event["move"] for event in table.state()["view"]["events"] if "move" in event]
    assert moves == ["turn", "keep"]


def test_hands_are_seen_in_turn_and_one_person_moves_to_their_own_phone(server, new_device):
    table, page = shared_phone(server, new_device, "manille", ["Clara"])
    table.start()
    expect_cover(page, "Boris")
    tap(page, "Show my cards")
    tap(page, "Done: hide my cards")
    assert page.locator(".hand").count() == 0  # before the reply
    expect_cover(page, "Anna")

    tap(page, "Menu")
    tap(page, "More: Anna")
    tap(page, "Move this seat to another device")
    key = page.locator("dialog .code").inner_text()
    phone = new_device(has_touch=True)
    phone.goto(f"{server.url}/t/{table.code}#key={key}")
    expect(phone.locator(".status")).to_have_text("Your move")

    expect(page.locator(".hand-cover")).to_contain_text("The cards are hidden")
    tap(page, "Look at a hand")
    expect(page.locator("dialog .stack button")).to_have_text(["Give the device to: Boris"])
    tap(page, "Give the device to: Boris")
    tap(page, "Show my cards")
    expect(page.locator(".own .name")).to_have_text("Boris")


def test_the_name_field_stays_clear_of_its_button_on_a_small_phone(server, new_device):
    table = TableClient(server, "manille", ["Anna"])
    page = table.seat(new_device((320, 568), locale="ru", has_touch=True), 0)
    tap(page, "Добавить игрока на этом устройстве")
    name, add = (page.locator(f".add-player {part}").bounding_box() for part in ("input", "button"))
    assert name["width"] > 100
    assert name["x"] + name["width"] <= add["x"]
