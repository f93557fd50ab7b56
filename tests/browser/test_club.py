"""Keeping a table, coming back to it on a new phone, its standings, and lines to the table."""

import pytest
from browser.chromium import PARTY_HOST, PHONE, TV
from browser.table_client import NAMES, TableClient, join
from browser.test_accessibility import audit
from playwright.sync_api import expect

NAME = "<b>Thursday</b> club"

# Quick enough for the host's key, and with the other pauses left as they are.
_QUICK_KEY = "from gamester.tables.commands import seat_transfer as s; s._absence_seconds = float"
pytestmark = pytest.mark.server("--public-url", "http://party.test:{port}", prelude=_QUICK_KEY)


def tap(page, label):
    page.get_by_role("button", name=label, exact=True).last.tap()


def test_a_table_is_kept_and_shows_its_standings(server, new_device):
    table = TableClient(server, "hannikin", NAMES[:2], deals=1)
    host, screen = table.seat(new_device(has_touch=True), 0), table.big_screen(new_device(TV))
    tap(host, "Keep this table")
    host.get_by_label("The table's name").fill(NAME)
    audit(host, "dialog form")
    tap(host, "Keep this table")
    expect(screen.locator(".titles p")).to_have_text(NAME)

    table.start().finish_deal()
    table.post("next", match=1)
    expect(screen.locator(".club-standings tbody tr")).to_have_count(2)
    audit(screen, ".club-standings")
    tap(host, "Standings and replays")
    audit(host, ".club-matches li")
    with host.expect_popup() as opened:
        host.locator(".club-matches a").tap()
    expect(opened.value.locator(".board")).to_be_visible()

    # A hundred newer tables do not push it off the home page.
    host.goto(server.url)
    host.evaluate("""async () => {
        const { rememberTable } = await import("/static/js/lib/known-tables.js");
        for (let n = 0; n < 101; n++) rememberTable(`T${n}`, "token", "comet");
    }""")
    host.reload()
    host.get_by_role("link", name=NAME).tap()
    expect(host.locator(".members li").first).to_contain_text("you")


def test_a_new_phone_gets_its_place_by_a_key_and_cannot_rename_the_table(server, new_device):
    table = TableClient(server, "hannikin", NAMES[:1])
    table.post("keep", name=NAME)
    link = f"http://{PARTY_HOST}:{server.port}/t/{table.code}"
    join(new_device(), link, "Boris").goto("about:blank")
    phone = new_device(PHONE, has_touch=True)
    phone.goto(link)
    phone.get_by_label("Your name").fill("Boris")
    tap(phone, "Take a seat")
    expect(phone.locator(".toast")).to_contain_text("ask the host for a key")

    host = table.seat(new_device(has_touch=True), 0)
    expect(host.locator(".members .absent")).to_contain_text("Boris")
    tap(host, "Members who are away")
    audit(host, "dialog .members")
    tap(host, "Key: Boris")
    phone.get_by_text("I have played here before").tap()
    phone.get_by_label("Key").fill(host.locator("dialog .code").inner_text())
    tap(phone, "Move it here")
    expect(phone.locator(".members li").nth(1)).to_contain_text("you")

    table.post("host", member=1)
    tap(phone, "Menu")
    tap(phone, "Rename or let go")
    expect(phone.locator("dialog")).to_contain_text("--allow-keeping")
    expect(phone.locator("dialog input")).to_have_count(0)


def test_a_line_survives_a_redraw_and_a_refusal_and_is_shown_once(server, new_device):
    table = TableClient(server, "hannikin", NAMES[:2])
    table.post("add-player", 1, name="Clara")
    phone, screen = table.seat(new_device(has_touch=True), 1), table.big_screen(new_device(TV))
    tap(phone, "Menu")
    tap(phone, "React")
    field, line = phone.get_by_label("A line"), "<i>" + "w" * 90
    phone.get_by_label("Who is speaking").select_option(label="Clara")
    field.fill(line)
    audit(phone, ".chat")
    table.post("settings", chat=False)
    expect(phone.locator("dialog")).to_contain_text("switched messages off")
    table.post("settings", chat=True)
    table.post("start")  # which closes the dialog
    tap(phone, "React")
    expect(field).to_have_value(line)

    phone.route("**/say", lambda route: route.abort(), times=1)
    tap(phone, "Say it")
    expect(phone.locator(".toast")).to_contain_text("does not answer")
    expect(field).to_have_value(line)
    phone.get_by_role("button", name="Say it").dblclick()
    for page in phone, screen:
        expect(page.locator(".said")).to_have_text(f"Clara: {line}")
    box = phone.locator(".said").bounding_box()
    assert 0 <= box["x"] < box["x"] + box["width"] <= PHONE[0]
    screen.reload()
    screen.locator(".table-page").wait_for()
    assert screen.locator(".said").count() == 0
