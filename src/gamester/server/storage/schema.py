"""The database as it is today. A change here needs a migration in `migrations/versions`."""

from sqlalchemy import Column, Double, Integer, MetaData, String, Table, Text, func, select

REVISION = "0001"  # of the newest migration. They are numbered, so that a newer one can be told.
metadata = MetaData()

# Only appended to, until a table is deleted. Of two writers at one position of one table, the key
# refuses the second.
entries = Table(
    "entries",
    metadata,
    Column("code", String(16), primary_key=True),
    Column("position", Integer, primary_key=True, autoincrement=False),
    Column("at", Double, nullable=False),
    Column("kind", String(32), nullable=False),
    Column("data", Text, nullable=False),
    sqlite_with_rowid=False,
)

# One row for each log, so that old tables are found without reading every entry.
tables = Table(
    "tables",
    metadata,
    Column("code", String(16), primary_key=True),
    Column("opened_at", Double, nullable=False, index=True),
)

# A query for the end of each log, which costs the same however long the log is.
_log = entries.alias()
_end = select(func.max(_log.c.position)).where(_log.c.code == tables.c.code).scalar_subquery()
last_entries = select(entries.c.code, entries.c.position, entries.c.kind, entries.c.at).join_from(
    tables, entries, (entries.c.code == tables.c.code) & (entries.c.position == _end)
)

# What a server must remember about itself: its address, its owner's browsers, unfinished work.
notes = Table(
    "notes",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

# The processes that share the database, and who is at each table through each of them.
processes = Table(
    "processes",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("seen_at", Double, nullable=False),
)
visitors = Table(
    "visitors",
    metadata,
    Column("code", String(16), primary_key=True),
    Column("process", String(32), primary_key=True),
    Column("data", Text, nullable=False),
)
