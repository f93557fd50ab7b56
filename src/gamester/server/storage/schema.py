"""The database as it is today. A change here needs a migration in `migrations/versions`."""

from sqlalchemy import Column, Double, Integer, MetaData, String, Table, Text

REVISION = "0001"  # of the newest migration. They are numbered, so that a newer one can be told.
metadata = MetaData()

# Only ever appended to. Of two writers at one position of one table, the key refuses the second.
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

# What a server must remember about itself after a crash.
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
