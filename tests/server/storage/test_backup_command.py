"""`gamester backup`, during play, and the way back from it."""

import os
import random
import subprocess
from concurrent.futures import ThreadPoolExecutor, wait

import pytest
from in_process import Person, app_in, ok, play_out
from postgres import programs
from support import run_gamester

import gamester
from gamester.server.storage.backups import back_up


def restored(backup, request):
    if backup.suffix == ".db":
        return str(backup)
    url = request.getfixturevalue("postgres").new_database()
    subprocess.run([programs() / "pg_restore", "--no-owner", "--dbname", url, backup], check=True)
    return url


def test_a_backup_taken_during_play_is_restored_and_played_on(database, tmp_path, request):
    path = f"{programs()}{os.pathsep}{os.environ['PATH']}"
    with app_in(tmp_path, database=database) as app, ThreadPoolExecutor() as pool:
        people = app.table("hannikin", options={"deals": 3})
        ok(people[people[0].state()["to_act"][0]].move("stick"))
        before = people[0].state()
        [busy] = app.table("comet", 1, start=False)
        copying = pool.submit(
            run_gamester, "backup", f"{tmp_path}/kept/", GAMESTER_DB=database, PATH=path
        )
        while not wait([copying], 0.05).done:
            ok(busy.ui("settings", chances=True))
        play_out(people, random.Random(1))

    [backup] = (tmp_path / "kept").iterdir()
    assert (copying.result().returncode, str(backup) in copying.result().stdout) == (0, True)
    assert backup.stat().st_mode & 0o777 == 0o600
    with app_in(tmp_path, database=restored(backup, request)) as app:
        people = [Person(app, person.code, person.token) for person in people]
        assert people[0].state() == before
        end = play_out(people, random.Random(2))
        assert gamester.replay(people[0].request("GET", "record").text).balances == end["balances"]


@pytest.mark.parametrize(
    ("source", "target", "hint"),
    [
        ("tables.db", "notes.txt", "exists already"),
        ("tables.db", "tables.db", "exists already"),
        ("tables.db", "notes.txt/copy.db", "No backup was made"),
        ("missing.db", "copy.db", "There is no database at"),
        ("notes.txt", "copy.db", "not a database"),
    ],
)
def test_a_refused_backup_changes_nothing(app, tmp_path, source, target, hint):
    (tmp_path / "notes.txt").write_text("Friday")
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    with pytest.raises(gamester.GamesterError, match=hint):
        back_up(str(tmp_path / source), str(tmp_path / target))
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


def test_postgresql_gives_its_reason_and_keeps_the_password(postgres, tmp_path, monkeypatch):
    url = postgres.url("missing").replace("@", ":secret@")
    for path, hint in (programs(), '"missing" does not exist'), (tmp_path, "needs pg_dump"):
        monkeypatch.setenv("PATH", str(path))
        with pytest.raises(gamester.GamesterError, match=hint) as refusal:
            back_up(url, str(tmp_path))
        assert ("secret" in refusal.value.message, list(tmp_path.iterdir())) == (False, [])
