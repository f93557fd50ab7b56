"""What a table's page asks for the people who share its device."""

from typing import Annotated

from annotated_types import Len

from gamester.tables.commands import playing, seating, shared_device
from gamester.tables.tokens import new_token
from gamester.web.routes import Json, TableRequest, route
from gamester.web.table_actions import TABLE


@route("POST", TABLE + "/add-player")
async def add_player(request: TableRequest, name: str) -> None:
    await request.live.change(lambda draft: shared_device.add_player(draft, request.caller, name))


@route("POST", TABLE + "/rename")
async def rename(request: TableRequest, member: int, name: str) -> None:
    live, caller = request.live, request.caller
    renamed = seating.find_member(live.table, member)
    await live.change(lambda draft: shared_device.rename(draft, caller, renamed, name))


@route("POST", TABLE + "/token")
async def member_token(request: TableRequest, member: int) -> Json:
    live, caller, token = request.live, request.caller, new_token()
    owner = seating.find_member(live.table, member)
    await live.change(lambda draft: shared_device.give_token(draft, caller, owner, token))
    return {"token": token}


@route("POST", TABLE + "/slip")
async def play_moves(
    request: TableRequest,
    id: Annotated[str, Len(1, 64)],
    version: int,
    moves: Annotated[list[str], Len(1, 10)],
) -> None:
    """A move or a betting slip. A socket takes them only from the member who opened it."""
    await request.live.change(lambda draft: playing.play(draft, request.caller, id, version, moves))


@route("POST", TABLE + "/pick")
async def pick(request: TableRequest, member: int) -> None:
    picked = seating.find_member(request.live.table, member)
    await request.live.change(lambda draft: shared_device.pick(draft, request.caller, picked))


@route("POST", TABLE + "/looked")
async def finish_looking(request: TableRequest, match: int, deal: int) -> None:
    live, caller = request.live, request.caller
    await live.change(lambda draft: shared_device.finish_looking(draft, caller, match, deal))
