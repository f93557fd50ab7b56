"""What a route needs to know about its request: the table, who is asking, and in what language."""

from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection

from gamester.server.http.language import words_for
from gamester.server.network import Network
from gamester.server.services import Services
from gamester.tables.commands.hosting import require_host
from gamester.tables.commands.scoring import refuse_pad
from gamester.tables.live_table import LiveTable
from gamester.tables.members import Member
from gamester.tables.registry import TableRegistry
from gamester.tables.tokens import bearer_token
from gamester.words import Words

BEARER = HTTPBearer(auto_error=False, scheme_name="token")  # declares the scheme to OpenAPI


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


def registry_of(connection: HTTPConnection) -> TableRegistry:
    return services_of(connection).registry


def network_of(connection: HTTPConnection) -> Network:
    return services_of(connection).network


def member_of(request: Request, live: LiveTable) -> Member:
    return live.authenticate(bearer_token(request.headers.get("authorization", "")))


async def _table(request: Request, code: str) -> LiveTable:
    live = await registry_of(request).find(code)
    refuse_pad(live.table)
    return live


CurrentTable = Annotated[LiveTable, Depends(_table)]


async def _caller(
    request: Request, live: CurrentTable, _: Annotated[object, Depends(BEARER)]
) -> Member:
    return member_of(request, live)


Caller = Annotated[Member, Depends(_caller)]


async def _host(live: CurrentTable, caller: Caller) -> Member:
    require_host(live.table, caller)
    return caller


async def _words(request: Request) -> Words:
    return words_for(request)


Host = Annotated[Member, Depends(_host)]
Language = Annotated[Words, Depends(_words)]
