"""The log: its schema, its commits, and tables folded from it anew."""

import asyncio
import random
import sqlite3

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event
from tabling import Person, house_in, ok, play_out, refusal

import gamester
from gamester.server.database import open_database
from gamester.server.schema import metadata
from gamester.server.store import Entry, Overtaken, Store


def test_the_migrations_build_the_schema(tmp_path):
    with open_database(str(tmp_path / "new folder" / "a?b%.db")).connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2


def test_a_newer_database_and_a_file_that_is_none_are_refused(tmp_path):
    with open_database(str(tmp_path / "new.db")).begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    (tmp_path / "notes.txt").write_text("Buy milk. " * 100)
    for name, cause in ("new.db", "newer"), ("notes.txt", "not a database"), (".", "unable"):
        with pytest.raises(gamester.GamesterError, match=cause):
            open_database(str(tmp_path / name))
    with pytest.raises(gamester.GamesterError, match="on disk"):
        open_database(":memory:")
    assert (tmp_path / "notes.txt").read_text() == "Buy milk. " * 100


def test_appends_share_a_commit_and_a_clash_spoils_only_its_own(tmp_path):
    store = Store(open_database(str(tmp_path / "tables.db")))
    commits = []
    event.listen(store.engine, "commit", commits.append)
    entry = Entry("next", 1.5, {})

    async def scenario():
        await asyncio.gather(*(store.append(f"T{n}", 0, [entry]) for n in range(50)))
        assert len(commits) == 1
        clash, fine = store.append("T1", 0, [entry] * 2), store.append("T2", 1, [entry])
        outcomes = await asyncio.gather(clash, fine, return_exceptions=True)
        assert [type(outcome) for outcome in outcomes] == [Overtaken, type(None)]
        assert (await store.read("T1"), await store.read("T2")) == ([entry], [entry] * 2)
        await store.close()

    asyncio.run(scenario())


@pytest.mark.parametrize("game", ["minoru", "speculant", "bone-ace"])
def test_a_table_read_from_disk_is_the_same_table(house, tmp_path, game):
    long_race = {"steps": [12] * 5} if game == "minoru" else {}
    people = house.table(game, 1, bots=["casual"] * 2, options={"deals": 2, **long_race})
    play_out(people, random.Random(1))
    [anna] = people
    record = anna.request("GET", "record").text
    assert ("reshuffles" in record) == bool(long_race)
    ok(anna.post("next", match=1, game="manille"))
    ok(anna.post("start"))
    ok(anna.ui("orders", nine="hold"))
    house.wait()
    before = anna.connect(since=0).heard[0]
    with house_in(tmp_path) as other:
        again = Person(other, anna.code, anna.token)
        assert again.connect(since=0).heard[0] == before
        assert again.request("GET", "record", params={"match": 1}).text == record


def test_two_processes_cannot_both_play_one_turn(house, tmp_path, stack_the_pack):
    stack_the_pack("2C 3C 4C ...")
    anna, _ = house.table("one-and-thirty")
    with house_in(tmp_path) as other:
        twin = Person(other, anna.code, anna.token)
        version = twin.state()["version"]
        ok(anna.move("draw", version))
        assert refusal(twin.move("draw", version)) == (409, "stale")
        assert twin.state() == anna.state()


def test_a_failed_write_changes_nothing_and_bots_try_again(house, tmp_path, stack_the_pack):
    stack_the_pack("2C 3C 4C ...")
    [anna] = house.table("one-and-thirty", 1, pace="brisk", pages=True, bots=["casual"])
    disk = sqlite3.connect(tmp_path / "tables.db", isolation_level=None)
    hide, restore = "ALTER TABLE entries RENAME TO lost", "ALTER TABLE lost RENAME TO entries"
    before = anna.state()
    disk.execute(hide)
    assert refusal(anna.move("stick", id="a")) == (503, "unavailable")
    assert refusal(house.http.get("/healthz")) == (503, "unavailable")
    assert anna.state() == before
    disk.execute(restore)
    version = ok(anna.move("stick", id="a"))["version"]
    disk.execute(hide)
    house.wait(10)
    assert anna.state()["version"] == version
    disk.execute(restore)
    disk.close()
    house.wait(2)
    assert anna.state()["version"] > version


def test_tokens_and_keys_are_stored_hashed(house, tmp_path):
    anna, boris = house.table("comet")
    key = ok(boris.ui("handover"))["key"]
    second = ok(boris.ui("claim", key=key))["token"]
    stored = b"".join(path.read_bytes() for path in tmp_path.glob("tables.db*"))
    assert b"Boris" in stored
    assert not [each for each in (anna.token, boris.token, key, second) if each.encode() in stored]


def test_codes_grow_when_the_short_ones_are_taken(house, monkeypatch):
    monkeypatch.setattr("gamester.server.hall.new_code", lambda length: "K" * length)
    assert [house.table("comet")[0].code for _ in range(2)] == ["KKKK", "KKKKK"]
    ok(house.http.get("/api/tables/кк кк"))
