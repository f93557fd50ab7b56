"""What a route needs to know about its request: the table, who is asking, and in what language."""

from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection

from gamester.server.http.language import words_for
from gamester.server.network import Network
from gamester.server.services import Services
from gamester.tables.errors import Refusal
from gamester.tables.live_table import LiveTable, TableRequest
from gamester.tables.tokens import bearer_token
from gamester.web.registry import TableRegistry
from gamester.words import Words

BEARER = HTTPBearer(auto_error=False, scheme_name="token")  # declares the scheme to OpenAPI


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


def registry_of(connection: HTTPConnection) -> TableRegistry:
    return services_of(connection).registry


def network_of(connection: HTTPConnection) -> Network:
    return services_of(connection).network


def token_of(request: Request) -> str | None:
    return bearer_token(request.headers.get("authorization", ""))


async def _table(request: Request, code: str) -> LiveTable:
    live = await registry_of(request).find(code)
    if not isinstance(live, LiveTable):
        raise Refusal("not_found", live.wrong_kind(live.state.code))
    return live


CurrentTable = Annotated[LiveTable, Depends(_table)]
_Bearer = Annotated[object, Depends(BEARER)]


async def _caller(request: Request, live: CurrentTable, _: _Bearer) -> TableRequest:
    return live.request(token_of(request))


async def _host(request: Request, live: CurrentTable, _: _Bearer) -> TableRequest:
    return live.request(token_of(request), host=True)


async def _words(request: Request) -> Words:
    return words_for(request)


AsMember = Annotated[TableRequest, Depends(_caller)]
AsHost = Annotated[TableRequest, Depends(_host)]
Language = Annotated[Words, Depends(_words)]
