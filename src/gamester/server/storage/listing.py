"""What tables a database holds. No match is played again, so a long log costs only its reading."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from pydantic_core import from_json
from sqlalchemy import Connection, select

from gamester.server.storage.schema import entries, log_ends
from gamester.tables.log.entries import EXPIRED

_KINDS = "rules", "kept", "let_go", "joined", "member", "pad", "pad_person", "pad_lineup"
_TELLING = (
    select(entries.c.code, entries.c.kind, entries.c.data)
    .where(entries.c.kind.in_(_KINDS))
    .order_by(entries.c.code, entries.c.position)
)


@dataclass(slots=True)
class TableSummary:
    code: str
    opened_at: float
    changed_at: float
    is_pad: bool = False
    game: str | None = None
    name: str | None = None  # of a kept table
    names: list[str | None] = field(default_factory=list)  # by member; None for a bot or a screen

    @property
    def people(self) -> list[str]:
        """Everyone who has ever joined, or a pad's players."""
        return [*dict.fromkeys(filter(None, self.names))]

    def note(self, kind: str, data: dict[str, Any]) -> None:
        if kind in ("rules", "pad_lineup"):
            self.game = data["game"]
        elif kind in ("kept", "let_go"):
            self.name = data.get("name")
        elif kind == "joined":
            self.names.append(None if data["bot"] else data["name"])
        elif kind == "pad":
            self.is_pad, self.names = True, [*data["players"]]
        elif kind == "pad_person":
            self.names[data["person"] : data["person"] + 1] = [data["name"]]
        elif "name" in data and not self.is_pad:
            self.names[data["member"]] = data["name"]


def list_tables(db: Connection) -> list[TableSummary]:
    """The last to have changed comes last."""
    logs = select(log_ends).where(log_ends.c.kind != EXPIRED)
    found = {row.code: TableSummary(row.code, row.opened_at, row.at) for row in db.execute(logs)}
    for code, kind, data in db.execute(_TELLING.execution_options(yield_per=5000)):
        # A damaged log is listed too, so that it can be deleted.
        with suppress(ValueError, LookupError, TypeError):
            found[code].note(kind, from_json(data))
    return sorted(found.values(), key=lambda table: (table.changed_at, table.code))
