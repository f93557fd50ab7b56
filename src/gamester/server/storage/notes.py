"""The `notes` table: named values that belong to no table's log."""

from sqlalchemy import Connection, select, text

from gamester.server.storage.schema import notes

# SQLAlchemy spells this differently for each database, though both take the same SQL.
_UPSERT = text("""
    INSERT INTO notes VALUES (:name, :value)
    ON CONFLICT (name) DO UPDATE SET value = excluded.value
""")
DELETED = "deleted:"  # and a table's code, until a server has erased that table's log
SNAPSHOT = "snapshot:"  # and a table's code


def read_note(db: Connection, name: str) -> str | None:
    value: str | None = db.scalar(select(notes.c.value).where(notes.c.name == name))
    return value


def write_note(db: Connection, name: str, value: str) -> None:
    db.execute(_UPSERT, {"name": name, "value": value})


def delete_note(db: Connection, name: str) -> bool:
    """Whether there was one. Of several who ask at once, only one is told so."""
    return bool(db.execute(notes.delete().where(notes.c.name == name)).rowcount)


def notes_under(db: Connection, prefix: str) -> dict[str, str]:
    """By the rest of their names."""
    rows = db.execute(select(notes).where(notes.c.name.startswith(prefix)))
    return {name.removeprefix(prefix): value for name, value in rows}
