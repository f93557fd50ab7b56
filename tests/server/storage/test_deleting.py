"""Nothing is deleted unless someone asks, and what is deleted leaves the database."""

import json
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest
from in_process import Person, app_in, ok, refusal
from serving import serve
from sqlalchemy import event, select
from support import run_gamester
from websockets.sync.client import connect

from gamester.server.settings import Settings
from gamester.server.storage import deletion, schema
from gamester.server.storage.database import existing_database
from gamester.server.storage.notes import DELETED, notes_under
from gamester.tables.log import registry
from gamester.tables.log.entries import Entry

DAY, NOT_FOUND = 86_400, (404, "not_found")
NINETY_DAYS = Settings(keep_days=90)


def rows_of(database, code):
    with existing_database(database) as engine, engine.connect() as db:
        return [
            row
            for table in (schema.entries, schema.tables)
            for row in db.execute(select(table).where(table.c.code == code))
        ]


def clean_up(app, after=0):
    app.wait(after)
    app.clean_up()


def new_pad(app, *players):
    body = {"game": "comet", "reading": "", "options": {}, "players": players, "dealer": 0}
    body["reading"] = app.table("comet", 1, start=False)[0].state()["reading"]
    return Person(app, **ok(app.http.post("/ui/pads", json=body)))


def listed(database):
    done = run_gamester("tables", "--json", "--db", database)
    return {table["code"]: table for table in json.loads(done.stdout)["tables"]}


def test_by_default_nothing_expires(tmp_path, database):
    with app_in(tmp_path, database=database) as app:
        codes = app.table("comet")[0].code, new_pad(app, "Anna", "Boris").code
    before = [rows_of(database, code) for code in codes]
    with app_in(tmp_path, database=database) as app:
        for _ in range(2):
            clean_up(app, after=5000 * DAY)
        assert [rows_of(database, code) for code in codes] == before


@pytest.mark.parametrize(("flags", "days"), [((), 0), (("--keep-days", 7), 7)])
def test_the_command_gives_the_server_no_days_but_those_it_is_given(flags, days, monkeypatch):
    from gamester import cli
    from gamester.server import process

    given = []
    monkeypatch.setattr(process, "run", lambda settings, _: given.append(settings.keep_days))
    monkeypatch.setattr("sys.argv", ["gamester", "serve", *map(str, flags)])
    with pytest.raises(SystemExit):
        cli._run()
    assert given == [days]


def test_keep_days_counts_from_the_last_change_and_logs_what_it_deletes(tmp_path, database, caplog):
    with app_in(tmp_path, database=database, settings=NINETY_DAYS) as app:
        [old, _], [used, _] = app.table("comet"), app.table("comet")
        clean_up(app, after=89 * DAY)
        ok(used.post("close", match=1))
        old.state()
        clean_up(app, after=2 * DAY)
        assert refusal(old.request("GET", "")) == NOT_FOUND
        clean_up(app, after=2 * 3600)
        assert not rows_of(database, old.code)
        assert used.state()["status"] == "over"
    lines = [each.getMessage() for each in caplog.records if each.levelname == "WARNING"]
    assert lines == [f"Deleted table {old.code}, unused for 91 days (--keep-days 90)"]


def test_a_process_that_still_holds_an_expired_table_cannot_add_to_it(tmp_path, database):
    with app_in(tmp_path, database=database) as app:
        anna, _ = app.table("comet")
        anna.connect("api")
        with app_in(tmp_path, database=database, settings=NINETY_DAYS) as other:
            clean_up(other, after=91 * DAY)
            clean_up(other)
        assert refusal(anna.post("close", match=1)) == NOT_FOUND
        assert anna.socket.receive_json()["error"]["code"] == "not_found"


@pytest.mark.parametrize("restart", [False, True])
def test_what_a_deleted_table_held_is_erased_and_then_its_code_is_free(
    tmp_path, database, restart, monkeypatch
):
    monkeypatch.setattr(deletion, "ROWS_AT_ONCE", 4)
    with app_in(tmp_path, database=database) as app:
        [anna, _], [other, _] = app.table("comet"), app.table("comet")
        anna.invite("Zenobia")
        ok(anna.ui("say", text="A secret word"))
        untouched = rows_of(database, other.code)
        ok(anna.ui("delete"))
        if not restart:
            check_erasing(app, anna.code)
    with app_in(tmp_path, database=database) as app:
        if restart:
            check_erasing(app, anna.code)
        assert rows_of(database, other.code) == untouched
        monkeypatch.setattr(registry, "new_code", lambda _: anna.code)
        [successor] = app.table("comet", 1, start=False)
        clean_up(app)
        assert successor.state()["status"] == "lobby"


def check_erasing(app, code):
    clean_up(app)
    *log, _ = rows_of(app.database, code)
    assert [(row.kind, row.data) for row in log] == [("expired", "{}")] * 2
    assert refusal(Person(app, code).request("GET", "")) == NOT_FOUND
    if "://" not in app.database:
        files = Path(app.database), Path(app.database + "-wal")
        stored = b"".join(file.read_bytes() for file in files)
        assert [text for text in (b"Zenobia", b"secret", b"Anna") if text in stored] == [b"Anna"]
    clean_up(app, after=2 * 3600)
    assert not rows_of(app.database, code)
    assert not app.http.portal.call(app.services.store.run, lambda db: notes_under(db, DELETED))


def test_a_half_erased_log_is_gone_and_not_damaged(tmp_path, database, monkeypatch):
    monkeypatch.setattr(deletion, "ROWS_AT_ONCE", 1)
    monkeypatch.setattr(registry, "ENTRIES_READ_AT_ONCE", 2)
    with app_in(tmp_path, database=database) as app:
        anna, _ = app.table("comet")
        ok(anna.ui("delete"))
        app.registry.tables.clear()
        store, finished = app.services.store, False
        while not finished:
            assert refusal(anna.request("GET", "")) == NOT_FOUND
            finished = app.http.portal.call(
                store.run, lambda db: deletion.erase_some(db, [anna.code])
            )


def test_the_sweeps_do_not_read_through_the_logs_of_tables_in_use(tmp_path):
    with app_in(tmp_path, settings=NINETY_DAYS) as app:
        store, hundreds_of_steps = app.services.store, []
        log = [Entry("closed", 1, {})] * 5000 + [Entry("closed", 100 * DAY, {})]
        app.http.portal.call(store.append, "QQQQ", 0, log)

        @event.listens_for(store.engine, "checkout")
        def count_steps(connection, *_):
            connection.set_progress_handler(lambda: hundreds_of_steps.append(1), 100)

        clean_up(app, after=101 * DAY)
        assert len(hundreds_of_steps) < 20
        app.http.portal.call(store.read, "QQQQ")
        assert len(hundreds_of_steps) > 200


def test_the_command_lists_tables_and_pads_and_names_stay_text(tmp_path, database):
    hostile = "\x1b[2J[red]\u202e\nx"
    with app_in(tmp_path, database=database) as app:
        app.clock.time = 1_800_000_000
        [club, _] = app.table("comet", start=False, bots=["casual"])
        ok(club.ui("keep", name="Клуб [b]"))
        app.wait(60)
        ok(club.ui("rules", game="hannikin"))
        pad, [gone, _] = new_pad(app, "Вера", "Igor"), app.table("comet")
        ok(gone.ui("delete"))
        for code, log in [
            ("QQQQ", [Entry("joined", 1, {"name": hostile, "bot": None})]),
            ("ZZZZ", [Entry("rules", 1, {})]),
        ]:
            app.http.portal.call(app.services.store.append, code, 0, log)
    found = listed(database)
    assert found[club.code] == {
        "code": club.code,
        "kind": "table",
        "game": "hannikin",
        "name": "Клуб [b]",
        "people": ["Anna", "Boris"],
        "opened": "2027-01-15T08:00:00+00:00",
        "changed": "2027-01-15T08:01:00+00:00",
    }
    assert (found[pad.code]["kind"], found[pad.code]["people"]) == ("pad", ["Вера", "Igor"])
    assert (gone.code in found, "ZZZZ" in found) == (False, True)
    text = run_gamester("tables", "--db", database, "--lang", "ru").stdout
    assert "постоянный стол «Клуб [b]»: Anna, Boris" in text
    assert r"\x1b[2J[red]\u202e\nx" in text
    assert len(text.splitlines()) == len(found) + 1


def test_the_command_makes_no_database_and_changes_none_that_it_lists(tmp_path):
    other = tmp_path / "other.db"
    with closing(sqlite3.connect(other)) as db:
        db.execute("CREATE TABLE recipes (name)")
    before = other.read_bytes()
    for place, problem in (tmp_path / "a" / "b.db", "no database at"), (other, "No Gamester has"):
        done = run_gamester("tables", "--db", place)
        assert (done.returncode, problem in done.stderr) == (1, True)
    assert (list(tmp_path.iterdir()), other.read_bytes()) == ([other], before)


def test_the_command_deletes_a_table_under_a_running_server(tmp_path, database):
    with serve(tmp_path, database=database) as server:
        body = {"game": "comet", "name": "Zenobia"}
        code, other = (server.http.post("/api/tables", json=body).json()["code"] for _ in range(2))
        with connect(f"ws://127.0.0.1:{server.port}/ui/tables/{code}/live", proxy=None) as page:
            page.send("{}")
            page.recv(30)
            done = run_gamester("tables", "--db", database, "--delete", code.lower())
            assert (done.returncode, done.stdout) == (0, f"Table {code} is deleted.\n")
            assert refusal(server.http.get(f"/api/tables/{code}")) == NOT_FOUND
            assert json.loads(page.recv(30))["error"]["code"] == "not_found"
        assert "Zenobia" not in str(rows_of(database, code))
        ok(server.http.get(f"/api/tables/{other}"))
    again = run_gamester("tables", "--db", database, "--delete", code)
    assert (again.returncode, again.stderr) == (1, f"There is no table “{code}”.\n")


def test_every_process_hears_of_a_deletion(tmp_path, postgres):
    database = postgres.new_database()
    with app_in(tmp_path, database=database) as east, app_in(tmp_path, database=database) as west:
        east.clock.time = west.clock.time = time.time()
        anna, boris = east.table("comet", start=False)
        people = anna.connect("api"), Person(west, boris.code, boris.token).connect("api")
        with existing_database(database) as engine:
            deletion.delete_table(engine, anna.code, wait_for_server=False)
        for person in people:
            while "error" not in (message := person.socket.receive_json()):
                pass
            assert message["error"]["code"] == "not_found"
        for app in east, west:
            clean_up(app, after=2 * 3600)
        assert not rows_of(database, anna.code)
