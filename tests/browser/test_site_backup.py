"""Export and import of all that the static site stores."""

import json

import pytest
from browser.axe import audit
from browser.site_visitor import Visitor
from browser.stored_data import of_kind
from browser.table_client import MOVE
from support import ROOT

BACKUP = ROOT / "tests/fixtures/1.1.0/site-storage.json"
# The worker's connection is closed after each use, with no event, as iOS does in the background.
_DROP_CONNECTIONS = """{
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...given) {
        const begun = transaction.apply(this, given);
        if (given[1] === "readwrite") this.close();
        return begun;
    };
}
"""


@pytest.fixture
def new_visitor(new_device, site):
    def at_the_backup_page():
        visitor = Visitor(new_device(has_touch=True, service_workers="block"))
        visitor.page.goto(f"{site}backup/")
        return visitor

    return at_the_backup_page


def stored(visitor):
    """The logs and the parsed values, from the backup page and back to it."""
    visitor.go_home()
    backup = json.loads(visitor.export_backup())
    visitor.tap("Offline and backup", "link")
    return backup["logs"], {name: json.loads(text) for name, text in backup["values"].items()}


def open_at(visitor, code):
    visitor.go_home()
    visitor.shown.locator(f"a[href$='/t/{code}']").last.tap()
    visitor.wait_for(f"{MOVE}, .bill")


def play_on(visitor, code):
    """Makes a move, and gives a backup."""
    open_at(visitor, code)
    before = visitor.stored_log()
    visitor.shown.locator(MOVE).last.tap(position={"x": 8, "y": 8})
    for _ in range(100):
        if visitor.stored_log() != before:
            break
        visitor.page.wait_for_timeout(200)
    else:
        pytest.fail("The move was not stored")
    visitor.go_home()
    backup = visitor.export_backup()
    visitor.tap("Offline and backup", "link")
    return backup


def test_a_table_played_on_two_devices_is_kept_in_both_forms(new_visitor):
    first = BACKUP.read_text("utf-8")
    count = len(json.loads(first)["logs"])
    code = json.loads(json.loads(first)["values"]["tables"])[0]["code"]  # of the deal in play

    def with_first_backup():
        device = new_visitor()
        assert f"New tables: {count}." in device.import_backup(first)
        return device

    phone = with_first_backup()
    from_phone = play_on(phone, code)
    phones = json.loads(from_phone)["logs"][code]
    phone.page.close()

    laptop = with_first_backup()
    assert "brought up to date: 1." in laptop.import_backup(from_phone)
    assert f"here already: {count}." in laptop.import_backup(first)
    assert stored(laptop)[0][code] == phones
    laptop.page.close()

    tablet = with_first_backup()
    tablets = json.loads(play_on(tablet, code))["logs"][code]
    assert "are now kept twice: 1." in tablet.import_backup(from_phone)
    assert f"here already: {count}." in tablet.import_backup(from_phone)
    logs, values = stored(tablet)
    # The bots may have gone on since the tablet's export.
    assert (logs[code][: len(tablets)], logs[f"{code}Z"]) == (tablets, phones)
    assert len(logs) == count + 1
    assert sorted(each["code"] for each in of_kind(values, "table", "pad")) == sorted(logs)
    open_at(tablet, f"{code}Z")
    tablet.wait_for(".own")


def test_a_deleted_table_is_erased_in_every_tab_until_a_backup_brings_it_back(site, new_visitor):
    visitor, backup = new_visitor(), BACKUP.read_text("utf-8")
    code = json.loads(json.loads(backup)["values"]["tables"])[0]["code"]
    visitor.import_backup(backup)
    audit(visitor.page.frames[1], ".outcome p")
    other = Visitor(visitor.page.context.new_page())
    other.page.goto(f"{site}?page=/t/{code}")
    other.wait_for(MOVE)
    visitor.go_home()
    visitor.tap("Edit: Your earlier tables")
    row = visitor.shown.locator(f".earlier li:has(a[href$='/t/{code}'])")
    assert code not in row.inner_text()
    row.get_by_role("button", name="Delete").tap()
    visitor.tap("Delete this table")
    other.wait_for(".home [role=alert]")
    assert visitor.stored_log(code) == []
    assert code not in visitor.export_backup().replace(f"match:{code}", "")

    visitor.tap("Offline and backup", "link")
    assert "New tables: 1." in visitor.import_backup(backup)
    open_at(visitor, code)


def test_a_move_is_stored_though_the_browser_has_closed_the_database(new_visitor):
    def drop_connections(route):
        route.fulfill(body=_DROP_CONNECTIONS + route.fetch().text(), content_type="text/javascript")

    visitor = new_visitor()
    visitor.page.context.route("**/site/worker.js", drop_connections)
    visitor.page.reload()
    visitor.go_home()
    visitor.open_table("hannikin", deals=1)
    visitor.play_until(".bill, .results")
    assert "moved" in [kind for kind, _, _ in visitor.stored_log()]
    assert not visitor.page.get_by_role("alert").count()


def test_a_bad_file_or_a_full_device_is_named_and_nothing_changes(site, new_visitor):
    visitor, good = new_visitor(), BACKUP.read_text("utf-8")
    devtools = visitor.page.context.new_cdp_session(visitor.page)
    quota = {"origin": "/".join(site.split("/")[:3]), "quotaSize": 1}
    devtools.send("Storage.overrideQuotaForOrigin", quota)
    for text, cause in [
        ((ROOT / "examples" / "manille.toml").read_text("utf-8"), "not a backup"),
        (good[:-200], "damaged"),
        (good.replace('"version": 1', '"version": 3'), "newer Gamester"),
        (good, "storage is full"),
    ]:
        assert cause in visitor.import_backup(text)
    assert stored(visitor) == ({}, {})
