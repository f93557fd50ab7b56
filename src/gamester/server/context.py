"""What a route needs to know about its request: the table, and who is asking."""

from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection

from gamester.server.hall import Hall
from gamester.server.language import words_for
from gamester.server.live import LiveTable
from gamester.server.members import Member
from gamester.server.network import Network
from gamester.server.seating import require_host
from gamester.server.tokens import bearer_token
from gamester.words import Words

BEARER = HTTPBearer(auto_error=False, scheme_name="token")  # declares the scheme to OpenAPI


def hall_of(connection: HTTPConnection) -> Hall:
    hall: Hall = connection.app.state.hall
    return hall


def network_of(connection: HTTPConnection) -> Network:
    network: Network = connection.app.state.network
    return network


def member_of(request: Request, live: LiveTable) -> Member:
    member = live.member_with(bearer_token(request.headers.get("authorization", "")))
    live.heard_from(member)
    return member


async def _live(request: Request, code: str) -> LiveTable:
    return await hall_of(request).find(code)


Live = Annotated[LiveTable, Depends(_live)]


async def _asker(request: Request, live: Live, _: Annotated[object, Depends(BEARER)]) -> Member:
    return member_of(request, live)


Asker = Annotated[Member, Depends(_asker)]


async def _host(live: Live, asker: Asker) -> Member:
    require_host(live.table, asker)
    return asker


async def _words(request: Request) -> Words:
    return words_for(request)


Host = Annotated[Member, Depends(_host)]
Tongue = Annotated[Words, Depends(_words)]
