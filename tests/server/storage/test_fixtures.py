"""What each release wrote must open in this one. Never change a folder under tests/fixtures."""

import json
import shutil

import pytest
from in_process import Person, app_in, ok, refusal
from support import ROOT

import gamester
from gamester.server.storage import schema
from gamester.server.storage.database import open_database

RELEASES = sorted(path.parent for path in ROOT.glob("tests/fixtures/*/tables.db"))
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def expected_of(release):
    return json.loads((release / "expected.json").read_text("utf-8"))


def as_far_as(known, now):
    """Today's answer, less the keys that have been added since."""
    if isinstance(known, dict) and isinstance(now, dict):
        return {key: as_far_as(part, now[key]) for key, part in known.items()}
    if isinstance(known, list) and isinstance(now, list):
        return [as_far_as(*pair) for pair in zip(known, now, strict=True)]
    return now


@each_release
def test_records_replay(release):
    for game, known in expected_of(release)["records"].items():
        match = gamester.replay((release / "records" / f"{game}.toml").read_text("utf-8"))
        assert (match.over, match.balances, match.pot) == (True, known["balances"], known["pot"])


@each_release
def test_tables_go_on(release, tmp_path, database):
    shutil.copy(release / "tables.db", tmp_path)
    if "://" in database:
        source, target = open_database(str(tmp_path / "tables.db")), open_database(database)
        with source.connect() as old, target.begin() as new:
            for table in schema.entries, schema.tables:
                new.execute(table.insert(), old.execute(table.select()).mappings().all())
        target.dispose()
    expected = expected_of(release)
    with app_in(tmp_path, database=database) as app:
        assert refusal(Person(app, expected["expired"]).request("GET", "")) == (404, "not_found")
        people = [Person(app, table["code"], table["token"]) for table in expected["tables"]]
        for person, table in zip(people, expected["tables"], strict=True):
            assert as_far_as(table["state"], person.state()) == table["state"]
            if standings := table.get("standings"):
                now = ok(person.request("GET", "standings", "ui"))
                assert as_far_as(standings, now) == standings
        for pad in expected.get("pads", ()):
            keeper = Person(app, pad["code"], pad["token"]).connect()
            assert as_far_as(pad["pad"], keeper.page["pad"]) == pad["pad"]
            ok(keeper.ui("pad/chip-value", value="2"))
        evening, lesson, *others = people
        for known in expected["records"].values():
            record = evening.request("GET", "record", params={"match": known["match"]}).text
            assert gamester.replay(record).balances == known["balances"]
        assert ok(evening.post("start"))["status"] == "playing"
        ok(lesson.move(lesson.state()["legal"][0]))
        for person in others:
            if legal := person.state()["legal"]:
                ok(person.move(legal[0]))
