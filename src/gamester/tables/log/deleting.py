"""Deleting a table or a score pad."""

from typing import Any

from gamester.routing import action
from gamester.tables.log.draft import LogDraft
from gamester.tables.log.entries import EXPIRED


@action("delete", of="any")
def delete(draft: LogDraft[Any], caller: object) -> None:
    draft.state.check_may_delete(caller)
    draft.add(EXPIRED)
