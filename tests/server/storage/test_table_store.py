"""The log, on both databases: its schema, its commits, and tables folded from it anew."""

import asyncio
import random
import sys
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from in_process import Person, app_in, ok, play_out, refusal
from sqlalchemy import create_engine

import gamester
from gamester.server.storage import schema
from gamester.server.storage.database import database_url, migrate, open_database
from gamester.server.storage.store import SqlStore
from gamester.tables.log.entries import Entry
from gamester.tables.log.store import WriteConflict

DAY = 86_400


@pytest.fixture
def app(tmp_path, database):
    with app_in(tmp_path, database=database) as app:
        yield app


@contextmanager
def connection_to(database):
    engine = create_engine(database_url(database), isolation_level="AUTOCOMMIT")
    with engine.connect() as connection:
        yield connection
    engine.dispose()


def everything_in(database):
    with connection_to(database) as db:
        return {
            name: db.execute(table.select()).all() for name, table in schema.metadata.tables.items()
        }


def clean_up(app, after):
    app.wait(after)
    app.clean_up()


def test_the_migrations_build_the_schema(database):
    with connection_to(database) as db:
        migrate(db)
        context = MigrationContext.configure(db)
        assert compare_metadata(context, schema.metadata) == []
        assert context.get_current_revision() == schema.REVISION


def test_sqlite_waits_for_the_disk(tmp_path):
    with open_database(str(tmp_path / "new folder" / "a?b%.db")).connect() as db:
        assert db.exec_driver_sql("PRAGMA synchronous").scalar() == 2
        assert db.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"


def test_many_can_start_at_once_on_an_empty_database(postgres):
    database = postgres.new_database()
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(open_database, [database] * 6))
    with connection_to(database) as db:
        context = MigrationContext.configure(db)
        assert compare_metadata(context, schema.metadata) == []
        assert context.get_current_heads() == (schema.REVISION,)


def test_a_newer_database_is_refused_untouched(database):
    with connection_to(database) as db:
        migrate(db)
        db.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")

    def contents():
        return everything_in(database) if "://" in database else Path(database).read_bytes()

    before = contents()
    with pytest.raises(gamester.GamesterError, match="newer"):
        open_database(database)
    assert contents() == before
    with connection_to(database) as db:
        assert MigrationContext.configure(db).get_current_revision() == "9999"


def test_what_is_no_database_is_refused(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("Buy milk. " * 100)
    causes = {notes: "not a database", tmp_path: "unable", ":memory:": "on disk"}
    for place, cause in (causes | {"mysql://me@localhost/games": "postgresql://"}).items():
        with pytest.raises(gamester.GamesterError, match=cause):
            open_database(str(place))
    assert notes.read_text() == "Buy milk. " * 100


def test_postgres_urls_work_as_people_type_them(postgres):
    name, port = postgres.new_database().rpartition("/")[2], postgres.port
    for url in (
        f"postgres://gamester:p%40ss@127.0.0.1:{port}/{name}",
        f" PostgreSQL://gamester@127.0.0.1:{port}/{name}?sslmode=disable&connect_timeout=9\n",
        f"postgresql+psycopg2://gamester@127.0.0.1:{port}/{name}",
        f"postgresql:///{name}?host=127.0.0.1&port={port}&user=gamester",
        f"postgresql://gamester@127.0.0.1:{port},127.0.0.1:{port}/{name}",
    ):
        engine = open_database(url)
        with engine.connect() as db:
            assert db.exec_driver_sql("SELECT current_database()").scalar() == name
        engine.dispose()


def test_a_bad_postgres_url_is_explained_without_its_password(postgres, monkeypatch):
    start = f"postgresql://gamester:hunter2@127.0.0.1:{postgres.port}"
    causes = {"/nowhere": '"nowhere" does not exist', "/a?colour": "URL such as", "x/a": "port"}
    for end, cause in causes.items():
        with pytest.raises(gamester.GamesterError, match=cause) as caught:
            open_database(start + end)
        assert "hunter2" not in caught.value.message
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(gamester.GamesterError, match=r'pip install "\.\[postgres\]'):
        open_database(start)


def test_appends_share_a_commit_and_a_clash_spoils_only_its_own(database):
    store = SqlStore(open_database(database))
    entry = Entry("next", 1.5, {"text": "'); --\0 %s ♦"})

    async def scenario():
        await asyncio.gather(*(store.append(f"T{n}", 0, [entry]) for n in range(50)))
        assert store.commits == 1
        appends = ("T1", 0, [entry] * 2), ("T2", 1, [entry]), ("T2", 1, [entry] * 2)
        writes = (store.append(*each) for each in appends)
        outcomes = await asyncio.gather(*writes, return_exceptions=True)
        assert [type(outcome) for outcome in outcomes] == [WriteConflict, type(None), WriteConflict]
        assert (await store.read("T1"), await store.read("T2")) == ([entry], [entry] * 2)
        await store.close()

    asyncio.run(scenario())


@pytest.mark.parametrize("game", ["minoru", "speculant", "bone-ace"])
def test_a_table_read_from_disk_is_the_same_table(app, tmp_path, database, game):
    long_race = {"steps": [12] * 5} if game == "minoru" else {}
    people = app.table(game, 1, bots=["casual"] * 2, options={"deals": 2, **long_race})
    play_out(people, random.Random(1))
    [anna] = people
    record = anna.request("GET", "record").text
    assert ("reshuffles" in record) == bool(long_race)
    ok(anna.post("next", match=1, game="manille"))
    ok(anna.post("start"))
    ok(anna.ui("orders", nine="hold"))
    app.wait()
    before = anna.connect(since=0).heard[0]
    with app_in(tmp_path, database=database) as other:
        again = Person(other, anna.code, anna.token)
        assert again.connect(since=0).heard[0] == before
        assert again.request("GET", "record", params={"match": 1}).text == record


def test_two_processes_cannot_both_play_one_turn(app, tmp_path, database, stack_the_pack):
    stack_the_pack("2C 3C 4C ...")
    anna, _ = app.table("one-and-thirty")
    with app_in(tmp_path, database=database) as other:
        twin = Person(other, anna.code, anna.token)
        version = twin.state()["version"]
        ok(anna.move("draw", version))
        assert refusal(twin.move("draw", version)) == (409, "stale")
        assert twin.state() == anna.state()


def test_a_failed_write_changes_nothing_and_bots_try_again(app, database, stack_the_pack):
    stack_the_pack("2C 3C 4C ...")
    [anna] = app.table("one-and-thirty", 1, pace="brisk", pages=True, bots=["casual"])

    def alter(statement):
        with connection_to(database) as db:
            db.exec_driver_sql(statement)

    hide, restore = "ALTER TABLE entries RENAME TO lost", "ALTER TABLE lost RENAME TO entries"
    before = anna.state()
    alter(hide)
    assert refusal(anna.move("stick", before["version"], "a")) == (503, "unavailable")
    assert refusal(app.http.get("/healthz")) == (503, "unavailable")
    alter(restore)
    assert anna.state() == before
    version = ok(anna.move("stick", id="a"))["version"]
    alter(hide)
    app.wait(10)
    alter(restore)
    assert anna.state()["version"] == version
    app.wait(2)
    assert anna.state()["version"] > version


def test_tokens_and_keys_are_stored_hashed(app, database):
    anna, boris = app.table("comet")
    key = ok(boris.ui("handover"))["key"]
    second = ok(boris.ui("claim", key=key))["token"]
    stored = str(everything_in(database))
    assert "Boris" in stored
    assert not [each for each in (anna.token, boris.token, key, second) if each in stored]


def test_codes_grow_when_the_short_ones_are_taken(app, monkeypatch):
    monkeypatch.setattr("gamester.tables.log.registry.new_code", lambda length: "K" * length)
    assert [app.table("comet")[0].code for _ in range(2)] == ["KKKK", "KKKKK"]
    ok(app.http.get("/api/tables/кк кк"))


def test_moves_that_queue_behind_a_failed_write_do_not_each_wait_for_the_database(app, monkeypatch):
    live = app.registry.tables[app.table("minoru", 9)[0].code]
    attempts = []

    def locked(engine, appends):
        attempts.append(appends)
        return [TimeoutError("locked")] * len(appends)

    async def all_are_done():
        drafts = [
            lambda draft, seat=seat: draft.play(seat, "done") for seat in live.schedule.awaited
        ]
        return await asyncio.gather(*map(live.change, drafts), return_exceptions=True)

    with monkeypatch.context() as patched:
        patched.setattr("gamester.server.storage.store.commit", locked)
        assert [each.code for each in app.http.portal.call(all_are_done)] == ["unavailable"] * 8
    assert len(attempts) == 1
    assert app.http.portal.call(all_are_done) == [None] * 8


def test_an_idle_table_leaves_memory_and_comes_back(app):
    [idle, _], [watched, _] = app.table("comet"), app.table("comet")
    watched.connect()
    before, memory = idle.state(), weakref.ref(app.registry.tables[idle.code].table)
    clean_up(app, after=299)
    assert set(app.registry.tables) == {idle.code, watched.code}
    clean_up(app, after=2)
    assert set(app.registry.tables) == {watched.code}
    assert memory() is None
    assert idle.state() == before


def test_bots_do_not_keep_a_table_in_memory_when_nobody_watches(app):
    app.bot_runner.stuck.add("instant")
    body = {"game": "hannikin", "bots": ["casual"] * 3, "pace": "instant"}
    made = ok(app.http.post("/api/tables", json=body))
    host = Person(app, made["code"], made["token"])
    ok(host.post("start"))
    app.wait(299)
    table = app.registry.tables[host.code]
    app.http.portal.call(table.change, lambda draft: draft.play(draft.match.to_act[0], "stick"))
    clean_up(app, after=2)
    assert not app.registry.tables


@pytest.mark.parametrize("damage", ["data = '{'", "data = '{}'", "kind = 'nonsense'"])
def test_a_damaged_log_is_refused_in_words_and_spoils_no_other_table(app, database, damage):
    [damaged, _], [sound, _] = app.table("comet"), app.table("comet")
    clean_up(app, after=301)
    with connection_to(database) as db:
        where = f"code = '{damaged.code}' AND kind = 'dealt'"
        db.exec_driver_sql(f"UPDATE entries SET {damage} WHERE {where}")
    answer = damaged.request("GET", "")
    assert (refusal(answer), "damaged" in answer.text) == ((503, "unavailable"), True)
    assert sound.state()["status"] == "playing"
