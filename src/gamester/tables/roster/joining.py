"""Getting a token: by opening a table, by joining one, or by a key."""

from collections.abc import Callable
from functools import partial
from typing import Annotated

from annotated_types import Len

from gamester.routing import JOIN, KEY, NEW_TABLE, Json, action, route
from gamester.tables.club.invitations import require_invitation
from gamester.tables.draft import Draft
from gamester.tables.live_table import LiveTable
from gamester.tables.log.registry import Registry
from gamester.tables.play import moves
from gamester.tables.play.match_settings import MatchSettings
from gamester.tables.roster import seat_keys, seating
from gamester.tables.timing.paces import PaceName
from gamester.tables.tokens import hashed, new_token
from gamester.words import Words

Token = Annotated[str, Len(40, 40)]  # as long as the server's own


@route("POST", "/ui/tables", NEW_TABLE)
async def create_table(
    registry: Registry,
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
    live = await LiveTable.create(
        registry,
        lambda d: seating.open_table(d, rules, pace or "relaxed", name, token, seated, words),
    )
    if start:
        await live.change(moves.start)
    return _credentials(live, token) | {"code": live.table.code}


@action("join", "anyone", JOIN)
async def join(
    live: LiveTable,
    name: str,
    invitation: str | None = None,
    token: Token | None = None,
    program: bool = False,
    or_watch: bool = True,
) -> Json:
    def command(draft: Draft, token: str) -> None:
        require_invitation(draft.table, invitation, draft.now)
        seating.join(draft, name, token, program=program, or_watch=or_watch)

    return await admit(live, token, command)


@action("claim", "anyone", KEY)
async def claim_seat(live: LiveTable, key: str, token: Token | None = None) -> Json:
    sharing = [each for each in live.table.devices.device_of if live.is_here(each)]
    use_key = partial(seat_keys.use_key, typed=key, presence=live.presence)
    credentials = await admit(live, token, use_key)
    for member in sharing:  # their device may have to connect again, with another's token
        live.note_request(member)
    return credentials


async def admit(live: LiveTable, chosen: str | None, command: Callable[..., None]) -> Json:
    """A page chooses its own token, so that it can safely repeat a request that had no reply."""
    token = chosen or new_token()

    def once(draft: Draft) -> None:
        if hashed(token) not in draft.table.access.tokens:
            command(draft, token=token)

    await live.change(once)
    return _credentials(live, token)


def _credentials(live: LiveTable, token: str) -> Json:
    return {"token": token, "seat": live.table.roster.seat_of(live.request(token).caller)}
