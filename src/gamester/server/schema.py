"""The database as it is today. A change here needs a migration in `migrations/versions`."""

from sqlalchemy import Column, Double, Integer, MetaData, String, Table, Text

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

# What a server must remember about itself after a crash.
notes = Table(
    "notes",
    metadata,
    Column("name", String(64), primary_key=True),
    Column("value", Text, nullable=False),
)
