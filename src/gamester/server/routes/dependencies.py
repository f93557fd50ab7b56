"""What a route needs to know about its request: the table, and who is asking."""

from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection

from gamester.server.http.language import words_for
from gamester.server.network import Network
from gamester.tables.commands.seating import require_host
from gamester.tables.live_table import LiveTable
from gamester.tables.members import Member
from gamester.tables.registry import TableRegistry
from gamester.tables.tokens import bearer_token
from gamester.words import Words

BEARER = HTTPBearer(auto_error=False, scheme_name="token")  # declares the scheme to OpenAPI


def registry_of(connection: HTTPConnection) -> TableRegistry:
    registry: TableRegistry = connection.app.state.registry
    return registry


def network_of(connection: HTTPConnection) -> Network:
    network: Network = connection.app.state.network
    return network


def member_of(request: Request, live: LiveTable) -> Member:
    member = live.member_with(bearer_token(request.headers.get("authorization", "")))
    live.heard_from(member)
    return member


async def _live(request: Request, code: str) -> LiveTable:
    return await registry_of(request).find(code)


CurrentTable = Annotated[LiveTable, Depends(_live)]


async def _asker(
    request: Request, live: CurrentTable, _: Annotated[object, Depends(BEARER)]
) -> Member:
    return member_of(request, live)


Caller = Annotated[Member, Depends(_asker)]


async def _host(live: CurrentTable, caller: Caller) -> Member:
    require_host(live.table, caller)
    return caller


async def _words(request: Request) -> Words:
    return words_for(request)


Host = Annotated[Member, Depends(_host)]
Language = Annotated[Words, Depends(_words)]
