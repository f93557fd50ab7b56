"""Joining, leaving, hosting, and who sits where."""

from collections.abc import Iterable, Iterator, Sequence

import gamester
from gamester.bots.names import bot_names
from gamester.core.errors import BadOption, Phrase, quoted
from gamester.core.game import Game
from gamester.core.names import fold, slug
from gamester.tables.commands import hosting, keeping
from gamester.tables.draft import Draft
from gamester.tables.errors import Refusal, bad_request
from gamester.tables.lookalike_names import look_alike
from gamester.tables.match_settings import MatchSettings
from gamester.tables.members import Member
from gamester.tables.plain_text import plain_name
from gamester.tables.presence import Presence
from gamester.tables.table import Table
from gamester.tables.tokens import hashed
from gamester.words import Words
from gamester.words.bidi import isolated

MOST_PEOPLE = 300


def require_lobby(table: Table) -> None:
    if table.match:
        raise bad_request(Phrase("That can be done only between matches."))


def find_member(table: Table, number: int) -> Member:
    if not 0 <= number < len(table.members):
        raise Refusal("not_found", Phrase("There is no such person at this table."))
    return table.members[number]


def open_table(
    draft: Draft,
    rules: MatchSettings,
    pace: str,
    name: str | None,
    token: str,
    bots: Sequence[str],
    words: Words,
) -> None:
    names = [] if name is None else [free_name(draft.table, name)]
    seated = len(names) + len(bots)
    if seated > rules.game.players[-1]:
        rules.setup(seated)  # refuses, and says how many may play
    write_rules(draft, rules)
    draft.add("settings", pace=pace)
    draft.add("joined", name=names[0] if names else None, bot=None, token=hashed(token))
    draft.add("host", member=0)
    for bot, bot_name in zip(bots, _free_bot_names(words, names), strict=False):
        draft.add("joined", name=bot_name, bot=checked_bot(bot, rules.game), token=None)
    draft.add("seats", members=[*range(0 if names else 1, len(bots) + 1)])


def join(
    draft: Draft,
    name: str,
    token: str | None,
    *,
    or_watch: bool = False,
    program: bool = False,
    device_of: Member | None = None,
) -> None:
    table = draft.table
    name = free_name(table, name)
    seated = not table.match and _has_room(table)
    _require_room_for_a_person(table)
    if not (seated or table.match or or_watch):
        raise _table_full()
    shared = {"device_of": device_of.id} if device_of else {}
    draft.add("joined", name=name, bot=None, token=token and hashed(token), **shared)
    if program:
        draft.add("member", member=len(table.members), program=True)
    if seated:
        draft.add("seats", members=[*_ids(table.seats), len(table.members)])
    if table.host.gone:
        draft.add("host", member=len(table.members))


def sit(draft: Draft, member: Member, name: str | None, *, program: bool = False) -> None:
    """Ask for a seat: now if one is free in the lobby, and otherwise for the next match."""
    table = draft.table
    if member.program != program:
        draft.add("member", member=member.id, program=program)
    if table.seat_of(member) is not None:
        return
    if not member.is_guest:
        _require_room_for_a_person(table)
    keeps_name = member.is_guest and name in (None, member.name)
    if not keeps_name and member not in table.seats:  # a match goes on using the name it knows
        name = free_name(table, name or member.name or "", member)
        draft.add("member", member=member.id, name=name)
    draft.add("member", member=member.id, gone=False, wants_seat=True)
    if not table.match and _has_room(table):
        draft.add("seats", members=_ids([*table.seats, member]))


def add_bot(draft: Draft, bot: str, words: Words) -> None:
    table = draft.table
    require_lobby(table)
    if not _has_room(table):
        raise _table_full()
    name = next(_free_bot_names(words, _names(table)))
    draft.add("joined", name=name, bot=checked_bot(bot, table.rules.game), token=None)
    draft.add("seats", members=[*_ids(table.seats), len(table.members)])


def remove(draft: Draft, caller: Member, member: Member, presence: Presence) -> None:
    """In the lobby this frees a seat; in a match a bot plays it to the end."""
    table = draft.table
    removed = not caller.is_with(member)
    if removed:
        hosting.require_host(table, caller)
    if member.removed or (member.gone and not removed) or (member.bot and table.match):
        return
    covered = "left" if table.match and member in table.seats else None
    draft.add(
        "member", member=member.id, gone=True, removed=removed, wants_seat=False, covered=covered
    )
    if removed and not member.bot:
        keeping.cancel_invitations(draft)  # or they could come straight back
    if not table.match:
        seats = [each for each in table.seats if each is not member]
        free = table.rules.game.players[-1] - len(seats)
        waiting = [each for each in waiting_for_seats(table) if each is not member]
        draft.add("seats", members=_ids(seats + waiting[:free]))
    if member is table.host:
        hosting.replace_leaving_host(draft, presence)


def arrange(draft: Draft, numbers: Sequence[int]) -> None:
    """Seat just these, in this order. The other people watch, and the other bots go."""
    table = draft.table
    require_lobby(table)
    chosen = [find_member(table, number) for number in dict.fromkeys(numbers)]
    if not all((each.is_guest and not each.absent) or each in table.seats for each in chosen):
        raise bad_request(Phrase("Someone on that list has left the table."))
    if len(chosen) > table.rules.game.players[-1]:
        raise _table_full()
    for member in dict.fromkeys(table.seats + chosen):
        if (member in chosen) != (member in table.seats):
            draft.add("member", member=member.id, wants_seat=member in chosen)
    draft.add("seats", members=_ids(chosen))


def change_rules(draft: Draft, rules: MatchSettings) -> None:
    """Set the next match's rules, and seat as many as its game can: people before bots."""
    table = draft.table
    seats = [
        member
        for member in table.seats + waiting_for_seats(table)
        if not member.gone and (not member.bot or _plays(member.bot, rules.game))
    ]
    kept = sorted(seats, key=lambda member: bool(member.bot))[: rules.game.players[-1]]
    write_rules(draft, rules)
    draft.add("seats", members=_ids(member for member in seats if member in kept))


def write_rules(draft: Draft, rules: MatchSettings) -> None:
    game, reading, changes, party = rules
    draft.add("rules", game=game.name, reading=reading, changes=changes, party=party)


def waiting_for_seats(table: Table) -> list[Member]:
    unseated = (member for member in table.members if member not in table.seats)
    return [
        member for member in unseated if member.is_guest and member.wants_seat and not member.absent
    ]


def _require_room_for_a_person(table: Table) -> None:
    if sum(member.is_guest for member in table.members) >= MOST_PEOPLE:
        problem = Phrase(
            "A table may have at most {most} people, counting those who are away. "
            "The host can remove some.",
            most=MOST_PEOPLE,
        )
        raise Refusal("table_full", problem)


def _has_room(table: Table) -> bool:
    return len(table.seats) < table.rules.game.players[-1]


def _table_full() -> Refusal:
    return Refusal("table_full", Phrase("There are no free seats at this table."))


def _ids(members: Iterable[Member]) -> list[int]:
    return [member.id for member in members]


def _names(table: Table, but: Member | None = None) -> list[str]:
    holders = [m for m in table.name_holders() if not (m.gone and but and _same_name(m, but))]
    return [each.name for each in holders + table.seats if each.name and each is not but]


def _same_name(one: Member, other: Member) -> bool:
    return fold(one.name or "") == fold(other.name or "")


def free_name(table: Table, typed: str, owner: Member | None = None) -> str:
    return distinct_name(typed, _names(table, owner), kept=bool(table.name))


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


def _free_bot_names(words: Words, taken: Sequence[str]) -> Iterator[str]:
    for name in bot_names(words, taken):
        if not any(look_alike(name, other) for other in taken):
            yield name


def checked_bot(name: str, game: type[Game]) -> str:
    gamester.bot(name).check_game(game)
    return slug(name)


def _plays(bot: str, game: type[Game]) -> bool:
    try:
        checked_bot(bot, game)
    except BadOption:
        return False
    return True
