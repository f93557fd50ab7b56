"""Which names are free at a table."""

from collections.abc import Iterable, Iterator, Sequence

from gamester.bots.names import bot_names
from gamester.core.errors import Phrase, quoted
from gamester.core.names import fold
from gamester.tables.errors import Refusal
from gamester.tables.roster.lookalike_names import look_alike
from gamester.tables.roster.members import Member
from gamester.tables.roster.plain_text import plain_name
from gamester.tables.table import Table
from gamester.words import Words
from gamester.words.bidi import isolated


def name_holders(table: Table) -> list[Member]:
    """The people whose names are taken. A kept table holds those of people who have left."""
    played, kept = table.standings.players - table.standings.same_as.keys(), table.club.name
    return [
        each
        for each in table.roster.members
        if each.is_guest
        or (kept and each.name and not each.bot and (not each.removed or each.id in played))
    ]


def taken_names(table: Table, but: Member | None = None) -> list[str]:
    holders = [m for m in name_holders(table) if not (m.gone and but and _same_name(m, but))]
    return [each.name for each in holders + table.roster.seats if each.name and each is not but]


def _same_name(one: Member, other: Member) -> bool:
    return fold(one.name or "") == fold(other.name or "")


def free_name(table: Table, typed: str, owner: Member | None = None) -> str:
    return distinct_name(typed, taken_names(table, owner), kept=bool(table.club.name))


def distinct_name(typed: str, others: Iterable[str], *, kept: bool = False) -> str:
    name = plain_name(typed)
    for taken in others:
        if look_alike(name, taken):
            shown = isolated(quoted(taken))
            problem = Phrase("Someone here is already called “{name}”.", name=shown)
            if kept:
                problem = Phrase(
                    "“{name}” has a place at this table. If that is you, ask the host for a key.",
                    name=shown,
                )
            raise Refusal("name_taken", problem)
    return name


def free_bot_names(words: Words, taken: Sequence[str]) -> Iterator[str]:
    for name in bot_names(words, taken):
        if not any(look_alike(name, other) for other in taken):
            yield name
