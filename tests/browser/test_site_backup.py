"""Export and import of all that the static site stores."""

import json

import pytest
from browser.site_visitor import Visitor
from browser.table_client import MOVE
from browser.test_accessibility import audit
from site_hosting import built_site, serve_files
from support import ROOT

BACKUP = ROOT / "tests/fixtures/1.1.0/site-storage.json"
_STORE = """values => {
    const prefix = `gamester${location.pathname.replace(/\\/(backup\\/)?$/, "")}:`;
    for (const name in values) localStorage.setItem(prefix + name, JSON.stringify(values[name]));
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with serve_files(built_site(tmp_path_factory)) as url:
        yield url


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
    assert f"both are kept. The backup's is now {code}Z." in tablet.import_backup(from_phone)
    assert f"here already: {count}." in tablet.import_backup(from_phone)
    logs, values = stored(tablet)
    # The bots may have gone on since the tablet's export.
    assert (logs[code][: len(tablets)], logs[f"{code}Z"]) == (tablets, phones)
    assert len(logs) == count + 1
    assert sorted(table["code"] for table in values["tables"] + values["pads"]) == sorted(logs)
    open_at(tablet, f"{code}Z")
    tablet.wait_for(".own")


def test_progress_from_both_sides_is_joined_whatever_its_key(new_visitor):
    there, here = new_visitor(), new_visitor()
    theirs = {"learnt": ["comet"], "puzzles": {"1": "solved", "2": "missed", "3": "solved"}}
    ours = {"learnt": ["minoru"], "puzzles": {"1": "missed", "2": "first-try"}}
    match = {"code": "DDDD", "match": 1, "game": "comet", "seat": 0, "won": True, "at": 1}
    second = match | {"match": 2, "won": False, "at": 2}
    split = match | {"code": "FFFF", "at": 3}  # its table has another code in the file
    day, next_day = {"day": "2030-01-31", "code": "DDDD"}, {"day": "2030-02-01", "code": "FFFF"}
    theirs["matches-1"] = [match | {"at": 4}, second, split | {"code": "FFFFZ"}]
    theirs["daily-1"] = [next_day, day | {"code": "GGGG"}]
    ours |= {"matches-1": [match, split], "daily-1": [day]}
    there.page.evaluate(_STORE, theirs | {"name": "Вера", "novel": {"a": 1}, "only-there": 5})
    there.page.evaluate("localStorage.setItem('gamester/elsewhere:name', '\"Other\"')")
    here.page.evaluate(_STORE, ours | {"name": "Anna", "novel": {"b": 2}})
    there.go_home()
    assert "this device's is kept" in here.import_backup(there.export_backup())
    audit(here.page.frames[1], ".outcome p")
    assert stored(here)[1] == {
        "learnt": ["minoru", "comet"],
        "puzzles": {"1": "solved", "2": "first-try", "3": "solved"},
        "matches-1": [split, second, match],
        "daily-1": [day, next_day],
        "name": "Anna",
        "novel": {"a": 1, "b": 2},
        "only-there": 5,
    }


def test_a_bad_file_or_a_full_device_is_named_and_nothing_changes(site, new_visitor, tmp_path):
    visitor, good = new_visitor(), BACKUP.read_text("utf-8")
    devtools = visitor.page.context.new_cdp_session(visitor.page)
    quota = {"origin": "/".join(site.split("/")[:3]), "quotaSize": 1}
    devtools.send("Storage.overrideQuotaForOrigin", quota)
    for text, cause in [
        ("", "not a backup"),
        ("null", "not a backup"),
        ((ROOT / "examples" / "manille.toml").read_text("utf-8"), "not a backup"),
        (good[:-200], "damaged"),
        (good.replace("manille", "manilla"), "damaged"),
        (good.replace('"version": 1', '"version": 2'), "newer Gamester"),
        (good, "storage is full"),
    ]:
        assert cause in visitor.import_backup(text)
    with (tmp_path / "film.mp4").open("wb") as film:
        film.truncate(100_000_001)
    visitor.shown.locator("input[type=file]").set_input_files(film.name)
    visitor.shown.get_by_text("too large").wait_for()
    assert stored(visitor) == ({}, {})
