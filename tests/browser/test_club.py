"""Keeping a table, coming back to it on a new phone, its standings, and lines to the table."""

import pytest
from browser.axe import audit
from browser.chromium import PHONE, TV
from browser.table_client import NAMES, TableClient, join
from playwright.sync_api import expect

NAME = "<b>Thursday</b> club"

# Quick enough for the host's key, and with the other pauses left as they are.
_QUICK_KEY = "from gamester.tables.roster import seat_keys as s; s._absence_seconds = float"
pytestmark = pytest.mark.server(prelude=_QUICK_KEY)


def as_a_guest(server, table, page="t"):
    """By the address that phones are given, which is not the owner's."""
    assert server.http.post("/ui/network", json={}).is_success
    return f"http://127.0.0.2:{server.port}/{page}/{table.code}"


def invitation_on(page):
    return page.locator(".invitation-letters b").inner_text()


def tap(page, label):
    page.get_by_role("button", name=label, exact=True).last.tap()


def test_a_table_is_kept_and_shows_its_standings(server, new_device):
    table = TableClient(server, "hannikin", NAMES[:2], deals=1)
    host, screen = table.seat(new_device(has_touch=True), 0), new_device(TV)
    screen.goto(as_a_guest(server, table, "tv"))
    screen.locator(".lobby").wait_for()
    tap(host, "Keep this table")
    host.get_by_label("The table's name").fill(NAME)
    audit(host, "dialog form")
    tap(host, "Keep this table")
    expect(screen.get_by_role("heading", name="This table is private")).to_be_visible()
    expect(screen.get_by_role("button", name="owner")).to_have_count(0)
    audit(screen, ".join")
    for typed in "KQTM KQTM", invitation_on(host).lower():  # with a remote control
        screen.get_by_label("Invitation or key").fill(typed)
        screen.keyboard.press("Enter")
    expect(screen.locator(".titles p")).to_have_text(NAME)
    table.post("cancel-invitations")
    screen.reload()
    expect(screen.locator(".invitation-letters b")).to_have_text(invitation_on(host))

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
        const { rememberTable } = await importStatic("shared/saved/known-tables.js");
        for (let n = 0; n < 101; n++) rememberTable(`T${n}`, "token", "comet");
    }""")
    host.reload()
    host.get_by_role("link", name=NAME).tap()
    expect(host.locator(".members li").first).to_contain_text("you")


def test_a_new_phone_gets_its_place_by_a_key_and_cannot_rename_the_table(server, new_device):
    table = TableClient(server, "hannikin", NAMES[:1])
    table.post("keep", name=NAME)
    link = as_a_guest(server, table)
    host = table.seat(new_device(has_touch=True), 0)
    invitation = host.locator(".link").inner_text()
    assert invitation.startswith(link + "#invite=")
    old_phone = join(new_device(), invitation, "Boris")
    expect(old_phone).to_have_url(link)
    old_phone.goto("about:blank")
    phone = new_device(PHONE, has_touch=True)
    phone.goto(invitation)
    expect(phone.locator("h2")).to_have_text(NAME)
    audit(phone, ".join")
    phone.get_by_label("Your name").fill("Boris")
    tap(phone, "Take a seat")
    expect(phone.locator(".toast")).to_contain_text("ask the host for a key")

    expect(host.locator(".members .absent")).to_contain_text("Boris")
    tap(host, "Members who are away")
    audit(host, "dialog .members")
    tap(host, "Key: Boris")
    phone.get_by_text("I have played here before").tap()
    phone.get_by_label("Key").fill(host.locator("dialog .code").inner_text())
    tap(phone, "Come in")
    expect(phone.locator(".members li").nth(1)).to_contain_text("you")

    table.post("host", member=1)
    tap(phone, "Menu")
    tap(phone, "Rename or let go")
    expect(phone.locator("dialog")).to_contain_text("gamester owner")
    expect(phone.locator("dialog input")).to_have_count(0)


def test_a_removed_member_is_shut_out_and_the_owner_gets_in(server, new_device):
    table = TableClient(server, "hannikin", NAMES[:1])
    table.post("keep", name=NAME)
    as_a_guest(server, table)
    host = table.seat(new_device(has_touch=True), 0)
    invitation = host.locator(".link").inner_text()
    phone = join(new_device(), invitation, "Boris")
    tap(host, "More: Boris")
    tap(host, "Remove from the table")
    tap(host, "Remove from the table")
    expect(phone.get_by_role("alert")).to_have_text("The host has removed you from the table.")
    phone.goto(invitation)
    expect(phone.get_by_role("alert")).to_contain_text("cancelled")

    tap(host, "Menu")
    with host.expect_popup() as opened:
        host.get_by_role("link", name="Open the big screen").tap()
    expect(opened.value.locator(".titles p")).to_have_text(NAME)

    owner = new_device(has_touch=True)
    owner.goto(f"{server.url}/t/{table.code}")
    tap(owner, "Come in as the server's owner")
    owner.get_by_label("Your name").fill("Olga")
    tap(owner, "Take a seat")
    tap(owner, "Menu")
    tap(owner, "Host it, as the server's owner")
    expect(owner.get_by_role("button", name="Start the match")).to_be_visible()


def test_the_maker_deletes_a_table_after_a_question(server, new_device):
    table = TableClient(server, "hannikin", NAMES[:2])
    maker, guest = (table.seat(new_device(has_touch=True), seat) for seat in (0, 1))
    for page in guest, maker:
        tap(page, "Menu")
    expect(guest.get_by_role("button", name="Delete this table")).to_have_count(0)
    tap(maker, "Delete this table")
    expect(maker.locator("dialog")).to_contain_text("cannot be undone")
    tap(maker, "Delete this table")
    expect(guest.get_by_text(f"There is no table “{table.code}”.")).to_be_visible()
    expect(maker).to_have_url(server.url + "/")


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
