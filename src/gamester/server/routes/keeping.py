"""Keeping a table, which takes the server's disk for good, and so needs the operator's leave."""

from typing import Annotated

from fastapi import APIRouter, Request
from pydantic import Field
from starlette.requests import HTTPConnection

from gamester.core.errors import Phrase
from gamester.server.http.client_address import is_from_this_machine
from gamester.server.routes.dependencies import CurrentTable, Host, services_of
from gamester.server.routes.schemas import Body
from gamester.tables.commands import keeping
from gamester.tables.errors import Refusal
from gamester.web.routes import Json
from gamester.web.table_actions import MOST_TYPED, TABLE

router = APIRouter(include_in_schema=False)


class TableName(Body):
    name: Annotated[str, Field(max_length=MOST_TYPED)]


def may_keep(connection: HTTPConnection) -> bool:
    return services_of(connection).settings.allow_keeping or is_from_this_machine(connection)


def _require_allowed(request: Request) -> None:
    if not may_keep(request):
        problem = Phrase(
            "A table can be kept, renamed or let go only on the computer that runs the server, "
            "unless the server was started with --allow-keeping."
        )
        raise Refusal("not_local", problem)


@router.post(TABLE + "/keep")
async def keep_table(request: Request, live: CurrentTable, host: Host, body: TableName) -> Json:
    _require_allowed(request)
    local = is_from_this_machine(request)
    await live.change(lambda draft: keeping.keep(draft, host, body.name, local=local))
    return {}


@router.post(TABLE + "/let-go")
async def let_table_go(request: Request, live: CurrentTable, host: Host) -> Json:
    _require_allowed(request)
    local = is_from_this_machine(request)
    await live.change(lambda draft: keeping.let_go(draft, host, local=local))
    return {}
