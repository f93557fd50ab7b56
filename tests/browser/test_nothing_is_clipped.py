"""Words and cards that would be cut off or covered, mostly in Russian on the smallest phone."""

import pytest
from browser.chromium import SMALL_PHONE, TV, resize
from browser.table_client import MOVE, NAMES, TableClient, press
from playwright.sync_api import expect
from serving import serve

CLIPPED = """all => all
    .filter(each => each.scrollWidth > each.clientWidth)
    .map(each => each.textContent)"""
UNDER_THE_BADGE = """badge => {
    const a = badge.getBoundingClientRect();
    return [...document.querySelectorAll(".seat .card, .seat .note > span")]
        .filter(each => {
            const b = each.getBoundingClientRect();
            return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        })
        .map(each => each.ariaLabel ?? each.textContent);
}"""
SLICED = """story => {
    if (getComputedStyle(story.firstChild).visibility === "hidden") return false;
    const edge = story.getBoundingClientRect().top;
    return [...story.querySelectorAll("li")].some(line => {
        const { top, bottom } = line.getBoundingClientRect();
        const row = parseFloat(getComputedStyle(line).lineHeight);
        const part = ((bottom - edge) % row) / row;
        return top < edge && edge < bottom && part > 0.15 && part < 0.85;
    });
}"""

pytestmark = pytest.mark.server(speed=0.05)


def small_phone(new_device):
    return new_device(SMALL_PHONE, locale="ru")


def test_the_dealers_badge_covers_nothing_on_a_crowded_phone(server, new_device):
    table = TableClient(server, "bone-ace", NAMES[:8]).start()
    table.finish_deal()
    # From here the dealer is alone in the third row, under the middle of the second.
    page = table.seat(small_phone(new_device), (table.state()["view"]["dealer"] + 1) % 8)
    page.locator(".bill").wait_for()
    assert page.locator(".seat .role").evaluate(UNDER_THE_BADGE) == []


def test_no_card_covers_the_dealers_badge_on_the_near_side_of_a_tv(server, new_device):
    table = TableClient(server, "one-and-thirty", NAMES[:6]).start()
    tv = table.big_screen(new_device(TV))
    badge = tv.locator(".seat .role")
    # The cut is random, so the badge is carried to the near side.
    badge.evaluate("badge => document.querySelector('.near .nameplate').append(badge)")
    cards = tv.locator(".near .seat-cards").first.bounding_box()
    assert cards["y"] + cards["height"] <= badge.bounding_box()["y"]


def test_a_tv_has_room_for_a_verdict_of_two_lines(server, new_device):
    table = TableClient(server, "one-and-thirty", NAMES[:6]).start()
    table.finish_deal()
    tv = table.big_screen(new_device(TV))
    tv.locator(".bill").wait_for()
    assert tv.locator(".table").evaluate("""table => {
        table.querySelector(".status").innerText = "A tie:\\nAnna wins.";
        return table.scrollHeight <= table.clientHeight;
    }""")


def test_a_short_phone_shows_only_whole_lines_of_the_story(server, new_device):
    table = TableClient(server, "hannikin", NAMES[:6]).start()
    page = table.seat(small_phone(new_device), table.to_act[0])
    page.locator(MOVE).first.wait_for()
    for height in range(560, 660, 6):
        resize(page, 320, height)
        assert not page.locator(".story").evaluate(SLICED), height


def test_the_bar_has_room_for_the_game_and_the_deal(server, new_device):
    table = TableClient(server, "speculant")
    page = table.seat(small_phone(new_device), 0)
    assert page.locator(".titles > *").evaluate_all(CLIPPED) == []
    table.post("rules", game="one-and-thirty")
    table.start()
    page.locator(".table").wait_for()
    assert page.locator(".titles > *").evaluate_all(CLIPPED) == []


def test_a_host_has_room_to_type_a_name_and_to_read_the_list(server, new_device):
    page = small_phone(new_device)
    page.goto(server.url)
    press(page, "Минору")
    assert page.get_by_label("Ваше имя").bounding_box()["width"] > 120
    table = TableClient(server, "minoru", ["Александра"], ["casual"])
    host = table.seat(small_phone(new_device), 0)
    assert host.locator(".members bdi").evaluate_all(CLIPPED) == []


def test_ones_own_bet_on_a_colour_is_shown_whole(server, new_device):
    table = TableClient(server, "minoru", NAMES[:4]).start()
    mine, *others = table.to_act
    for seat in mine, *others:
        table.play(seat, "bet red 10")
    page = table.seat(small_phone(new_device), mine)
    expect(page.locator(".colour").get_by_role("img", name=NAMES[mine])).to_be_visible()
    assert page.locator(".colour").evaluate_all(CLIPPED) == []


def test_a_long_name_stays_inside_the_chart(server, new_device):
    table = TableClient(server, "hannikin", ("Александра", "Максимилиан")).start()
    table.finish_deal()
    table.post("close", match=1)
    page = table.seat(new_device(), 0)
    page.locator(".results, .bill").wait_for()
    if page.locator(".bill").count():
        press(page, "See the result")
    press(page, "Details")
    expect(page.locator(".chart .name")).to_have_count(2)
    assert page.locator(".chart").evaluate("""chart => [...chart.querySelectorAll(".name")]
        .map(name => name.getBoundingClientRect().right)
        .every(right => right <= chart.parentNode.getBoundingClientRect().right + 0.5)""")


def test_a_clubs_tv_covers_and_crushes_no_name(server, new_device):
    table = TableClient(server, "hannikin", ("Александра", "Максимилиан"), deals=1)
    table.keep("Клуб", new_device())
    table.post("sit", 1, program=True)
    table.start().finish_deal()
    tv = table.big_screen(new_device(TV, locale="ru"))
    winner, corner = (
        tv.locator(each).bounding_box() for each in (".winner h2", ".results .corner")
    )
    assert winner["x"] + winner["width"] <= corner["x"]
    table.post("next", match=1)
    tv.locator(".club-standings").wait_for()
    assert tv.locator(".members bdi").evaluate_all(CLIPPED) == []


def test_no_horse_stands_on_its_name_on_a_tv(server, new_device):
    tv = TableClient(server, "minoru").start().big_screen(new_device(TV, locale="ru"))
    expect(tv.locator(".lane-label")).to_have_count(5)
    assert tv.locator(".lane-label").evaluate_all(CLIPPED) == []


@pytest.mark.parametrize("letters", [6, 12])
def test_a_long_code_is_whole_on_a_tv(tmp_path, new_device, letters):
    arguments = (
        "--code-length",
        letters,
        "--public-url",
        "http://party.test:{port}",
        "--allow-keeping",
    )
    with serve(tmp_path, *arguments, speed=0.05) as server:
        table = TableClient(server, "hannikin", NAMES[:2], deals=1)
        table.keep("Клуб", new_device())
        tv = table.start().big_screen(new_device(TV, locale="ru"))
        code = tv.locator(".corner .code bdi").bounding_box()
        assert code["x"] + code["width"] <= TV[0]
        table.finish_deal()
        table.post("next", match=1)
        tv.locator(".club-standings").wait_for()
        assert tv.locator(".lobby .panel").evaluate_all(CLIPPED) == []
