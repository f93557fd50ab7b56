"""The database as it is today. A change here needs a migration in `migrations/versions`."""

from sqlalchemy import Column, Double, Integer, MetaData, String, Table, Text, select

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

# Each row of `tables`, with its log's last entry. As a join, SQLite would read every entry.
log_ends = select(
    tables,
    *(
        select(entries.c[name])
        .where(entries.c.code == tables.c.code)
        .order_by(entries.c.position.desc())
        .limit(1)
        .scalar_subquery()
        .label(name)
        for name in ("position", "kind", "at")
    ),
).subquery("log_ends")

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
