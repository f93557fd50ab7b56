"""What a server's pages keep in a browser: full storage, long lists, deleting and backups."""

import json

import pytest
from browser.axe import audit
from browser.pad_page import tap
from browser.site_visitor import Visitor
from browser.table_client import TableClient
from playwright.sync_api import expect

FILL_STORAGE = """() => {
    for (let size = 2 ** 23, n = 0; size >= 1; size /= 2)
        try { localStorage.setItem(`other ${n++}`, "x".repeat(size)); } catch {}
}"""
COUNT_READS = """{
    const { getItem } = Storage.prototype;
    window.reads = 0;
    Storage.prototype.getItem = function (key) { reads++; return getItem.call(this, key); };
}"""
REMEMBER_TABLES = """async ([prefix, count]) => {
    const { rememberTable } = await importStatic("shared/saved/known-tables.js");
    for (let n = 0; n < count; n++) rememberTable(prefix + n, "token", "comet");
}"""


@pytest.fixture
def phone(new_device, server):
    page = new_device(has_touch=True)
    page.goto(server.url)
    return page


def press(page, name, role="button"):
    page.get_by_role(role, name=name).last.tap()


def store(page, values):
    texts = {f"gamester:{name}": json.dumps(value) for name, value in values.items()}
    page.evaluate("texts => void Object.assign(localStorage, texts)", texts)


def known(table, seat):
    details = {"code": table.code, "game": table.game, "member": seat, "at": 1}
    return {f"table:{table.code}": details | {"token": table.tokens[seat]}}


def start_pad(page, server):
    page.goto(f"{server.url}/pad")
    page.locator(".pad-setup select").first.select_option("speculant")
    for box, name in enumerate(["Anna", "Vera"]):
        page.locator(".name-boxes input").nth(box).fill(name)
    tap(page.get_by_text("Start the pad"))


def test_full_storage_is_named_before_a_table_or_a_pad_is_made(server, phone):
    posted = []
    phone.on("request", lambda request: request.method == "POST" and posted.append(request.url))
    phone.evaluate(FILL_STORAGE)
    refusal = phone.get_by_text("storage is full. A new game could not be kept")
    phone.locator("button[data-game=hannikin]").tap()
    press(phone, "Play against bots")
    expect(refusal).to_be_visible()
    start_pad(phone, server)
    expect(refusal).to_be_visible()
    assert not [url for url in posted if url.endswith(("/ui/tables", "/ui/pads"))]


def test_tabs_that_add_tables_at_once_lose_none(server, phone):
    other = phone.context.new_page()
    other.goto(server.url)
    for page, prefix in (phone, "A"), (other, "B"):
        listen = f"""(window.go = new BroadcastChannel("go")).onmessage =
            () => ({REMEMBER_TABLES})(["{prefix}", 20])"""
        page.evaluate(f"void ({listen})")
    phone.evaluate("new BroadcastChannel('go').postMessage(1)")
    press(phone, "Older ones")
    expect(phone.locator(".earlier li")).to_have_count(40)


def test_the_home_page_reads_as_much_with_many_tables_as_with_few(phone):
    phone.add_init_script(COUNT_READS)
    reads = []
    for prefix, count in ("A", 10), ("B", 500):
        phone.evaluate(REMEMBER_TABLES, [prefix, count])
        phone.reload()
        phone.reload()
        phone.locator("button[data-game=comet]").tap()
        reads.append(phone.evaluate("reads"))
    assert reads[0] == reads[1] > 0


def test_a_101st_pad_drops_no_other_and_a_pad_can_be_deleted(server, phone, new_device):
    start_pad(phone, server)
    phone.wait_for_url("**/t/*")
    first = phone.url
    now = phone.evaluate("Date.now()")
    pad = {"token": "t", "game": "comet", "players": ["A"], "at": now + 1}
    store(phone, {f"pad:P{n}": pad | {"code": f"P{n}"} for n in range(100)})
    start_pad(phone, server)
    phone.wait_for_url("**/t/*")
    second = phone.url
    follower = new_device()
    follower.goto(first)
    follower.get_by_text("only follows the pad").wait_for()

    phone.goto(first)
    tap(phone.get_by_role("button", name="More"))
    for _ in "the button", "the question":
        tap(phone.get_by_role("button", name="Delete this pad").last)
    phone.wait_for_url("**/pad")
    expect(follower.locator(".home [role=alert]")).to_be_visible()
    for name in "Edit", f"Delete: {second.rpartition('/')[2]}", "Delete this pad":
        tap(phone.get_by_role("button", name=name))
    expect(phone.locator(".earlier-pads")).not_to_contain_text("Vera")
    assert [server.http.get(url).status_code for url in (first, second)] == [404, 404]


def test_tables_are_deleted_forgotten_and_dropped_when_the_server_has_none(server, phone):
    own, others, later = (TableClient(server, "hannikin", ["Anna", "Boris"]) for _ in range(3))
    expired = {"table:AAAAAAAA": {"code": "AAAAAAAA", "game": "comet", "token": "t", "at": 1}}
    store(phone, known(own, 0) | known(others, 1) | known(later, 1) | expired)
    phone.reload()
    rows = phone.locator(".earlier li")
    expect(rows).to_have_count(3)
    press(phone, "Edit")
    audit(phone, ".earlier")
    expect(rows.get_by_role("button", name="Delete")).to_have_count(1)
    for name in f"Delete: {own.code}", "Cancel", f"Forget: {others.code}", "Forget this table":
        press(phone, name)
    expect(rows).to_have_count(2)
    for name in f"Delete: {own.code}", "Delete this table":
        press(phone, name)
    expect(rows).to_have_count(1)
    assert [server.http.get(f"/t/{each.code}").status_code for each in (own, others)] == [404, 200]

    later.post("delete")
    rows.get_by_role("link").tap()
    phone.get_by_role("alert").wait_for()
    expect(rows).to_have_count(0)


def test_a_backup_takes_a_place_and_my_games_to_another_browser(server, phone, new_device):
    table = TableClient(server, "hannikin", ["Anna", "Boris"])
    match = {"code": "GONE", "match": 1, "game": "comet", "seat": 0, "won": True, "at": 1}
    store(phone, known(table, 1) | {"match:GONE/1/comet": match, "puzzle-result:a": "solved"})
    backup = Visitor(phone, in_frame=False).export_backup()
    other = new_device(has_touch=True)
    other.goto(f"{server.url}/backup")
    assert "is imported" in Visitor(other, in_frame=False).import_backup(backup)
    other.goto(f"{server.url}/my-games")
    expect(other.locator(".counts")).to_have_text("1 match · 1 win")

    for _ in "the button", "the question":
        press(other, "Clear My games")
    expect(other.locator(".counts")).to_have_count(0)
    other.goto(f"{server.url}/t/{table.code}")
    expect(other.locator(".members li")).to_contain_text(["Anna", "you"])


def test_safari_is_offered_the_home_screen_once_there_is_something_to_lose(phone):
    phone.add_init_script("navigator.standalone = false")
    offer = phone.locator(".home-screen-offer")
    phone.reload()
    expect(offer).to_have_count(0)
    store(phone, {"learnt:comet": True})
    phone.reload()
    audit(phone, ".home-screen-offer")
    press(phone, "Show me how", "link")
    expect(phone.locator(".home-screen-steps")).to_contain_text("Add to Home Screen")
    press(phone, "Gamester", "link")
    phone.locator(".games").wait_for()
    expect(offer).to_have_count(0)
