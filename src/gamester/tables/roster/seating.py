"""Joining, leaving, who sits where, and when a bot plays for someone."""

from collections.abc import Iterable, Sequence

import gamester
from gamester.core.errors import BadOption, Phrase
from gamester.core.game import Game
from gamester.core.names import slug
from gamester.routing import action
from gamester.tables.draft import Draft
from gamester.tables.errors import Refusal, bad_request
from gamester.tables.play.match_settings import MatchSettings
from gamester.tables.roster import hosting
from gamester.tables.roster.members import Member
from gamester.tables.roster.names import free_bot_names, free_name, taken_names
from gamester.tables.roster.presence import Presence
from gamester.tables.table import Table
from gamester.tables.tokens import hashed
from gamester.words import Words

MOST_PEOPLE = 300


def require_lobby(table: Table) -> None:
    if table.play.match:
        raise bad_request(Phrase("That can be done only between matches."))


def require_guest(member: Member) -> None:
    if not member.is_guest:
        raise bad_request(Phrase("Join the table first."))


def companion(table: Table, caller: Member, number: int) -> Member:
    """The caller, or someone else for whom they may act."""
    member = table.roster.find(number)
    if not member.is_guest or member not in table.companions(caller):
        raise bad_request(Phrase("That person does not play on this device."))
    return member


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
    draft.add("rules", **rules.to_log())
    draft.add("settings", pace=pace)
    draft.add("joined", name=names[0] if names else None, bot=None, token=hashed(token))
    draft.add("host", member=0)
    for bot, bot_name in zip(bots, free_bot_names(words, names), strict=False):
        draft.add("joined", name=bot_name, bot=checked_bot(bot, rules.game), token=None)
    draft.add("seats", members=[*range(0 if names else 1, len(bots) + 1)])


def join(
    draft: Draft,
    name: str,
    token: str | None,
    *,
    or_watch: bool = False,
    program: bool = False,
    **more: int,
) -> None:
    """`more` are the fields that other parts add to the entry."""
    table = draft.table
    name = free_name(table, name)
    seated = not table.play.match and _has_room(table)
    _require_room_for_a_person(table)
    if not (seated or table.play.match or or_watch):
        raise _table_full()
    draft.add("joined", name=name, bot=None, token=token and hashed(token), **more)
    if program:
        draft.add("member", member=len(table.roster.members), program=True)
    if seated:
        draft.add("seats", members=[*_ids(table.roster.seats), len(table.roster.members)])
    if table.roster.host.gone:
        draft.add("host", member=len(table.roster.members))


@action("sit")
def sit(draft: Draft, caller: Member, name: str | None = None, program: bool = False) -> None:
    """Ask for a seat: now if one is free in the lobby, and otherwise for the next match."""
    table, member = draft.table, caller
    if member.program != program:
        draft.add("member", member=member.id, program=program)
    if table.roster.seat_of(member) is not None:
        return
    if not member.is_guest:
        _require_room_for_a_person(table)
    keeps_name = member.is_guest and name in (None, member.name)
    if not keeps_name and member not in table.roster.seats:  # a match keeps the name it knows
        name = free_name(table, name or member.name or "", member)
        draft.add("member", member=member.id, name=name)
    draft.add("member", member=member.id, gone=False, wants_seat=True)
    if not table.play.match and _has_room(table):
        draft.add("seats", members=_ids([*table.roster.seats, member]))


@action("rename")
def rename(draft: Draft, caller: Member, member: int, name: str) -> None:
    require_lobby(draft.table)
    renamed = companion(draft.table, caller, member)
    draft.add("member", member=member, name=free_name(draft.table, name, renamed))


@action("bots", "host")
def add_bot(draft: Draft, words: Words, bot: str = "casual") -> None:
    table = draft.table
    require_lobby(table)
    if not _has_room(table):
        raise _table_full()
    name = next(free_bot_names(words, taken_names(table)))
    draft.add("joined", name=name, bot=checked_bot(bot, table.settings.rules.game), token=None)
    draft.add("seats", members=[*_ids(table.roster.seats), len(table.roster.members)])


@action("remove")
def remove(draft: Draft, caller: Member, member: int, presence: Presence) -> None:
    """In the lobby this frees a seat; in a match a bot plays it to the end."""
    table, match, leaver = draft.table, draft.table.play.match, draft.table.roster.find(member)
    if removed := leaver not in table.companions(caller):
        table.require_host(caller)
    if leaver.removed or (leaver.gone and not removed) or (leaver.bot and match):
        return
    covered = "left" if match and leaver in table.roster.seats else None
    draft.add(
        "member", member=member, gone=True, removed=removed, wants_seat=False, covered=covered
    )
    if removed and not leaver.bot and table.club.name:
        draft.add("invitations_cancelled")  # or they could come straight back
    if not match:
        seats = [each for each in table.roster.seats if each is not leaver]
        free = table.settings.rules.game.players[-1] - len(seats)
        waiting = [each for each in waiting_for_seats(table) if each is not leaver]
        draft.add("seats", members=_ids(seats + waiting[:free]))
    if leaver is table.roster.host:
        hosting.replace_leaving_host(draft, presence)


@action("cover", "host")
def cover(draft: Draft, member: int, presence: Presence) -> None:
    covered = draft.table.roster.find(member)
    if draft.table.play.status != "playing" or covered not in draft.table.roster.seats:
        raise bad_request(Phrase("That person is not playing now."))
    if not covered.played_by:
        why = "idle" if presence.is_here(covered, draft.now) else "away"
        draft.add("member", member=member, covered=why)


@action("back")
def come_back(draft: Draft, caller: Member) -> None:
    if caller.covered in ("away", "idle"):
        draft.add("member", member=caller.id, covered=None)


@action("seats", "host")
def arrange(draft: Draft, members: list[int]) -> None:
    """Seat just these, in this order. The other people watch, and the other bots go."""
    table = draft.table
    require_lobby(table)
    chosen = [table.roster.find(number) for number in dict.fromkeys(members)]
    if not all(
        (each.is_guest and not each.absent) or each in table.roster.seats for each in chosen
    ):
        raise bad_request(Phrase("Someone on that list has left the table."))
    if len(chosen) > table.settings.rules.game.players[-1]:
        raise _table_full()
    for member in dict.fromkeys(table.roster.seats + chosen):
        if (member in chosen) != (member in table.roster.seats):
            draft.add("member", member=member.id, wants_seat=member in chosen)
    draft.add("seats", members=_ids(chosen))


def change_rules(draft: Draft, rules: MatchSettings, also: Sequence[Member] = ()) -> None:
    """Set the next match's rules, and seat as many as its game can: people before bots."""
    table = draft.table
    seats = [
        member
        for member in dict.fromkeys([*table.roster.seats, *waiting_for_seats(table), *also])
        if not member.gone and (not member.bot or plays(member.bot, rules.game))
    ]
    kept = sorted(seats, key=lambda member: bool(member.bot))[: rules.game.players[-1]]
    draft.add("rules", **rules.to_log())
    draft.add("seats", members=_ids(member for member in seats if member in kept))


def waiting_for_seats(table: Table) -> list[Member]:
    unseated = (member for member in table.roster.members if member not in table.roster.seats)
    return [
        member for member in unseated if member.is_guest and member.wants_seat and not member.absent
    ]


def _require_room_for_a_person(table: Table) -> None:
    if sum(member.is_guest for member in table.roster.members) >= MOST_PEOPLE:
        problem = Phrase(
            "A table may have at most {most} people, counting those who are away. "
            "The host can remove some.",
            most=MOST_PEOPLE,
        )
        raise Refusal("table_full", problem)


def _has_room(table: Table) -> bool:
    return len(table.roster.seats) < table.settings.rules.game.players[-1]


def _table_full() -> Refusal:
    return Refusal("table_full", Phrase("There are no free seats at this table."))


def _ids(members: Iterable[Member]) -> list[int]:
    return [member.id for member in members]


def checked_bot(name: str, game: type[Game]) -> str:
    gamester.bot(name).check_game(game)
    return slug(name)


def plays(bot: str, game: type[Game]) -> bool:
    try:
        checked_bot(bot, game)
    except BadOption:
        return False
    return True
