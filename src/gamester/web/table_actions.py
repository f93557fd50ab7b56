"""What a table's page asks of its table. Each action takes the members of its JSON body by name."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Annotated, Literal

from annotated_types import Len, MaxLen

from gamester.core.errors import Phrase
from gamester.tables.commands import (
    attendance,
    chat,
    deleting,
    hosting,
    interest,
    keeping,
    orders,
    playing,
    reactions,
    seat_transfer,
    seating,
    shared_device,
)
from gamester.tables.commands.take_back import take_back
from gamester.tables.draft import Draft
from gamester.tables.errors import Refusal
from gamester.tables.invitations import require_invitation
from gamester.tables.live_table import LiveTable
from gamester.tables.match_settings import MatchSettings
from gamester.tables.members import Member
from gamester.tables.paces import PaceName
from gamester.tables.registry import TableRegistry
from gamester.tables.tokens import hashed, new_code, new_token
from gamester.web.routes import (
    Function,
    Json,
    TableRequest,
    route,
)
from gamester.words import Words

TABLE = "/ui/tables/{code}"
MOST_TYPED = 2000  # characters of a line or a table's name, before it is cleaned
Token = Annotated[str, Len(40, 40)]  # as long as the server's own


def _action(path: str, allowed: Literal["member", "host"]) -> Callable[[Function], Function]:
    return route("POST", f"{TABLE}/{path}", host_only=allowed == "host")


def _given(**values: object) -> Json:
    return {name: value for name, value in values.items() if value is not None}


# Getting a token


@route("POST", "/ui/tables")
async def create_table(
    registry: TableRegistry,
    words: Words,
    game: str,
    name: str | None = None,
    reading: str | None = None,
    options: Json | None = None,
    bots: list[str] | None = None,
    pace: PaceName | None = None,
    party: bool = True,
    start: bool = False,
    seed: None = None,  # so that one is refused, and not ignored
) -> Json:
    rules = MatchSettings.checked(game, reading, options or {}, party)
    token, seated = new_token(), bots or []
    if start:
        rules.setup(len(seated) + (name is not None))  # refuses before there is a table
    live = await registry.create(
        lambda draft: seating.open_table(
            draft, rules, pace or "relaxed", name, token, seated, words
        )
    )
    if start:
        await live.change(playing.start)
    return _credentials(live, token) | {"code": live.table.code}


async def join(
    live: LiveTable, name: str, invitation: str | None, token: str | None = None, **how: bool
) -> Json:
    def command(draft: Draft, token: str) -> None:
        require_invitation(draft.table, invitation, draft.now)
        seating.join(draft, name, token, device_of=None, **how)

    return await _admit(live, token, command)


@route("POST", TABLE + "/join", admits=True)
async def join_or_watch(
    live: LiveTable, name: str, invitation: str | None = None, token: Token | None = None
) -> Json:
    return await join(live, name, invitation, token, or_watch=True)


@route("POST", TABLE + "/join/screen", admits=True)
async def join_as_screen(live: LiveTable, invitation: str = "", token: Token | None = None) -> Json:
    return await _admit(live, token, partial(keeping.add_screen, invitation=invitation))


@route("POST", TABLE + "/join/check", admits=True)
def check_invitation(live: LiveTable, invitation: str | None = None) -> Json:
    """What someone is invited to, before they are asked for their name."""
    table = live.table
    require_invitation(table, invitation, live.clock.now())
    game = table.rules.game.name
    return {"name": table.name, "game": game, "match": table.number, "status": table.status}


@route("POST", TABLE + "/claim", admits=True)
async def claim_seat(live: LiveTable, key: str, token: Token | None = None) -> Json:
    present = [each for each in live.table.members if each.device and live.is_here(each)]
    use_key = partial(seat_transfer.use_key, typed=key, presence=live.presence)
    credentials = await _admit(live, token, use_key)
    for member in present:  # their device may have to connect again, with another's token
        live.note_request(member)
    return credentials


async def _admit(live: LiveTable, chosen: str | None, command: Callable[..., None]) -> Json:
    """A page chooses its own token, so that it can safely repeat a request that had no reply."""
    token = chosen or new_token()

    def once(draft: Draft) -> None:
        if hashed(token) not in draft.table.tokens:
            command(draft, token=token)

    await live.change(once)
    return _credentials(live, token)


def _credentials(live: LiveTable, token: str) -> Json:
    return {"token": token, "seat": live.table.seat_of(live.authenticate(token))}


async def make_seat_key(request: TableRequest, member: int | None) -> str:
    live, caller = request.live, request.caller
    owner = caller if member is None else seating.find_member(live.table, member)
    key = new_code(seat_transfer.KEY_LENGTH)
    await live.change(
        lambda draft: seat_transfer.make_key(draft, caller, owner, key, live.presence)
    )
    return key


def match_record(live: LiveTable, number: int | None) -> tuple[str, Iterator[str]]:
    """A file name, and that match's finished deals. By default the current match's."""
    table = live.table
    number = table.number if number is None else number
    if not 1 <= number <= len(table.matches):
        raise Refusal("not_found", Phrase("Match {number} has not started.", number=number))
    match = table.matches[number - 1]
    return f"{match.game}-{table.code}-{number}.toml", match.record_by_deal(finished_only=True)


# Anyone at the table


@route("GET", TABLE + "/record")
async def record(request: TableRequest, match: int) -> Json:
    _, deals = match_record(request.live, match)
    return {"text": await request.live.turns.join(deals)}


@_action("hint", "member")
async def hint(request: TableRequest) -> Json:
    live = request.live
    await live.change(partial(orders.wait_for, member=request.caller))
    return (await live.hints.hint(live.table, request.caller, request.words)).to_json()


@_action("undo", "member")
async def undo(request: TableRequest, version: int) -> None:
    await request.live.change(partial(take_back, member=request.caller, version=version))


@_action("orders", "member")
async def set_orders(
    request: TableRequest,
    keep: bool | None = None,
    turn: bool | None = None,
    nine: str | None = None,
    lively: bool | None = None,
    lay: bool | None = None,
    tap: str | None = None,
    skip: bool | None = None,
) -> None:
    changes = _given(keep=keep, turn=turn, nine=nine, lively=lively, lay=lay, tap=tap, skip=skip)
    await request.live.change(lambda draft: orders.set_orders(draft, request.caller, changes))


@_action("interest", "member")
async def show_interest(request: TableRequest, subject: str, amount: int) -> None:
    await request.live.change(lambda d: interest.show_interest(d, request.caller, subject, amount))


@_action("ready", "member")
async def mark_ready(request: TableRequest, match: int, deal: int) -> None:
    await request.live.change(lambda draft: playing.mark_ready(draft, request.caller, match, deal))


@_action("back", "member")
async def come_back(request: TableRequest) -> None:
    await request.live.change(partial(playing.come_back, member=request.caller))


@_action("react", "member")
async def react(
    request: TableRequest, reaction: reactions.ReactionName, member: int | None = None
) -> None:
    speaker = _speaker(request, member)
    await request.live.change(lambda draft: reactions.react(draft, speaker, reaction))


@_action("say", "member")
async def say(
    request: TableRequest, text: Annotated[str, MaxLen(MOST_TYPED)], member: int | None = None
) -> None:
    speaker = _speaker(request, member)
    await request.live.change(lambda draft: chat.say(draft, speaker, text))


def _speaker(request: TableRequest, member: int | None) -> Member:
    """The caller, or another on the caller's device."""
    if member is None:
        return request.caller
    speaker = seating.find_member(request.live.table, member)
    shared_device.require_on_device(request.caller, speaker)
    return speaker


@_action("sit", "member")
async def sit(request: TableRequest, name: str | None = None, program: bool = False) -> None:
    await request.live.change(
        lambda draft: seating.sit(draft, request.caller, name, program=program)
    )


@_action("remove", "member")
async def remove(request: TableRequest, member: int) -> None:
    live = request.live
    removed = seating.find_member(live.table, member)
    await live.change(lambda draft: seating.remove(draft, request.caller, removed, live.presence))


@route("POST", TABLE + "/delete", or_pad=True)
async def delete(request: TableRequest) -> None:
    await request.live.change(partial(deleting.delete, caller=request.caller))


# The host


async def seat_those_here(live: LiveTable) -> None:
    """Before a start, which may come sooner than the table would see to this by itself."""
    await live.change(partial(attendance.update, presence=live.presence))


@_action("start", "host")
async def start_match(request: TableRequest) -> None:
    await seat_those_here(request.live)
    await request.live.change(playing.start)


@_action("close", "host")
async def close_match(request: TableRequest, match: int) -> None:
    await request.live.change(partial(playing.close, number=match))


@_action("next", "host")
async def next_match(request: TableRequest, match: int) -> None:
    await request.live.change(lambda draft: playing.return_to_lobby(draft, match, None, None, None))


@_action("rules", "host")
async def change_rules(
    request: TableRequest,
    game: str | None = None,
    reading: str | None = None,
    options: Json | None = None,
    party: bool | None = None,
) -> None:
    def command(draft: Draft) -> None:
        seating.require_lobby(draft.table)
        seating.change_rules(draft, draft.table.rules.amended(game, reading, options, party))

    await request.live.change(command)


@_action("settings", "host")
async def change_settings(
    request: TableRequest,
    pace: PaceName | None = None,
    chances: bool | None = None,
    hints: bool | None = None,
    paused: bool | None = None,
    chat: bool | None = None,
) -> None:
    changes = _given(pace=pace, chances=chances, hints=hints, paused=paused, chat=chat)
    await request.live.change(lambda draft: draft.add("settings", **changes))


@_action("bots", "host")
async def add_bot(request: TableRequest, bot: str = "casual") -> None:
    await request.live.change(lambda draft: seating.add_bot(draft, bot, request.words))


@_action("seats", "host")
async def arrange_seats(request: TableRequest, members: list[int]) -> None:
    await request.live.change(lambda draft: seating.arrange(draft, members))


@_action("cover", "host")
async def cover(request: TableRequest, member: int) -> None:
    live = request.live
    covered = seating.find_member(live.table, member)
    await live.change(lambda draft: playing.cover(draft, covered, present=live.is_here(covered)))


@_action("host", "host")
async def hand_hosting(request: TableRequest, member: int) -> None:
    new_host = seating.find_member(request.live.table, member)
    await request.live.change(lambda draft: hosting.choose_host(draft, request.caller, new_host))


@_action("cancel-invitations", "host")
async def cancel_invitations(request: TableRequest) -> None:
    await request.live.change(keeping.cancel_invitations)
