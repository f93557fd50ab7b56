"""The invitation that lets a newcomer into a kept table.

Every member's screen shows the same one, which is worked out from the table's secret and the
date. So showing it writes nothing, and a photograph of the QR code stops working by itself.
"""

from functools import lru_cache

from gamester.core.errors import Phrase
from gamester.tables.errors import Refusal, private_table
from gamester.tables.table import Table
from gamester.tables.tokens import derived_code, read_code

INVITATION_LENGTH = 8
DAYS_VALID = 7  # after the day on which it was shown
_DAY = 86_400


def current_invitation(table: Table, now: float) -> str | None:
    """None at a table that is not kept, whose code is enough."""
    return _of_day(table.club.secret, int(now // _DAY)) if table.club.name else None


def require_invitation(table: Table, typed: str | None, now: float) -> None:
    if not table.club.name:
        return
    if not typed:
        raise private_table()
    valid = {current_invitation(table, now - days * _DAY) for days in range(DAYS_VALID + 1)}
    if read_code(typed) not in valid:
        problem = Phrase("This invitation is wrong, cancelled or too old. Ask for another.")
        raise Refusal("not_member", problem)


@lru_cache(1024)
def _of_day(secret: str, day: int) -> str:
    return derived_code(f"{secret} {day}", INVITATION_LENGTH)
