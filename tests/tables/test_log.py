"""The log's format, held to the databases that releases wrote."""

import json
import shutil
import sqlite3
from collections import defaultdict
from contextlib import closing

import pytest
from support import ROOT

from gamester.tables.log import ENTRY_KINDS, EXPIRED, new_entry
from gamester.tables.table import Table

DATABASES = sorted(ROOT.glob("tests/fixtures/*/tables.db"))
# Every field that 1.0.0 could write. Its database lacks a few.
FIRST_RELEASE = {
    "rules": "game reading changes party",
    "settings": "pace paused chances hints",
    "joined": "name bot token",
    "member": "member name gone wants_seat covered",
    "orders": "member keep turn nine",
    "seats": "members",
    "host": "member",
    "ready": "member",
    "reacted": "member reaction",
    "key_made": "member key",
    "key_used": "key token",
    "started": "options dealer cut",
    "dealt": "pack",
    "moved": "seat move id reshuffles",
    "taken_back": "seat moves",
    "closed": "",
    "next": "",
    "expired": "",
}


def logs_in(database, folder):
    logs = defaultdict(list)
    with closing(sqlite3.connect(shutil.copy(database, folder))) as db:
        query = "SELECT code, kind, at, data FROM entries ORDER BY code, position"
        for code, kind, at, data in db.execute(query):
            logs[code].append(new_entry(kind, at, json.loads(data)))
    return logs


def test_every_stored_entry_fits_the_format_and_every_kind_is_stored(tmp_path):
    logs = [log for database in DATABASES for log in logs_in(database, tmp_path).values()]
    assert {entry.kind for log in logs for entry in log} == set(ENTRY_KINDS)


def test_the_format_keeps_all_that_the_first_release_wrote():
    for name, fields in FIRST_RELEASE.items():
        kind = ENTRY_KINDS[name]
        assert set(kind.required) <= set(fields.split()) <= {*kind.required, *kind.optional}


@pytest.mark.parametrize("database", DATABASES, ids=lambda path: path.parent.name)
def test_stored_logs_fold_to_the_versions_that_their_release_answered(database, tmp_path):
    expected = json.loads(database.with_name("expected.json").read_text("utf-8"))
    versions = {}
    for code, log in logs_in(database, tmp_path).items():
        if log[-1].kind != EXPIRED:
            table = Table(code)
            for entry in log:
                table.apply(entry)
            versions[code] = table.version
    known = {table["code"]: table["state"]["version"] for table in expected["tables"]}
    known |= {pad["code"]: pad["pad"]["version"] for pad in expected.get("pads", ())}
    assert versions == known


@pytest.mark.parametrize(
    "data", [{}, {"member": "0"}, {"member": 0, "chips": 5}], ids=["missing", "mistyped", "unknown"]
)
def test_what_the_format_lacks_cannot_be_written(data):
    with pytest.raises(TypeError, match="host"):
        new_entry("host", 0, data)
