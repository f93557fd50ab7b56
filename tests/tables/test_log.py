"""The log's format, held to the databases that releases wrote."""

import json
import re
import shutil
import sqlite3
from collections import defaultdict
from contextlib import closing

import pytest
from support import ROOT

from gamester.catalogue import all_family_parts
from gamester.pad.state import PadState
from gamester.tables.log.entries import EXPIRED, Entry, follows
from gamester.tables.log.state import Part, format_of
from gamester.tables.orders.rules import OrderRules
from gamester.tables.play.family_part import FamilyPart
from gamester.tables.table import Table
from gamester.web.registry import TableRegistry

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
FORMAT = ROOT / "src/gamester/tables/log/README.md"


def table_format():
    """With every family's entries, and every family's orders."""
    kinds = {}
    for family in all_family_parts("table", FamilyPart):
        table = Table("")
        table._set_family(family)
        kinds |= table.kinds
    parts = all_family_parts("orders", OrderRules)
    orders = {name: type(value) for part in parts for name, value in part.defaults.items()}
    optional = {**kinds["orders"].optional, **orders}
    return kinds | {"orders": kinds["orders"]._replace(optional=optional, is_open=False)}


ENTRY_KINDS = PadState("").kinds | table_format()


def logs_in(database, folder):
    logs = defaultdict(list)
    with closing(sqlite3.connect(shutil.copy(database, folder))) as db:
        query = "SELECT code, kind, at, data FROM entries ORDER BY code, position"
        for code, kind, at, data in db.execute(query):
            ENTRY_KINDS[kind].check(kind, json.loads(data))
            logs[code].append(Entry(kind, at, json.loads(data)))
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
            table = TableRegistry(None, None, None).new_state(code, log)
            for entry in log:
                table.apply(entry)
            versions[code] = table.cursor.version
    known = {table["code"]: table["state"]["version"] for table in expected["tables"]}
    known |= {pad["code"]: pad["pad"]["version"] for pad in expected.get("pads", ())}
    assert versions == known


@pytest.mark.parametrize(
    "data", [{}, {"member": "0"}, {"member": 0, "chips": 5}], ids=["missing", "mistyped", "unknown"]
)
def test_what_the_format_lacks_cannot_be_written(data):
    with pytest.raises(TypeError, match="host"):
        ENTRY_KINDS["host"].check("host", data)


def test_the_manual_lists_every_kind_and_field():
    rows = re.findall(r"^\| `(\w+)` \|([^|]*)\|", FORMAT.read_text("utf-8"), re.M)
    listed = {name: set(re.findall(r"`([\w?]+)`", fields)) for name, fields in rows}
    assert listed == {
        name: {*kind.required, *(f"{field}?" for field in kind.optional)}
        for name, kind in ENTRY_KINDS.items()
    }


def test_a_part_cannot_follow_an_entry_that_nobody_writes():
    class Misspelt(Part):
        @follows("delt")
        def _clear(self, data): ...

    with pytest.raises(KeyError, match="delt"):
        format_of(Misspelt)
