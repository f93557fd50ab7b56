"""What the server's owner may do with kept tables."""

from typing import Annotated

from fastapi import APIRouter, Request
from pydantic import Field

from gamester.server.owner import is_owner, require_may_keep, require_owner
from gamester.server.routes.dependencies import Caller, CurrentTable, Host
from gamester.server.routes.schemas import Body
from gamester.tables.access import private_table
from gamester.tables.commands import hosting, keeping
from gamester.tables.invitations import current_invitation
from gamester.web.routes import Json
from gamester.web.table_actions import MOST_TYPED, TABLE

router = APIRouter(include_in_schema=False)


class TableName(Body):
    name: Annotated[str, Field(max_length=MOST_TYPED)]


@router.post(TABLE + "/keep")
async def keep_table(request: Request, live: CurrentTable, _: Host, body: TableName) -> Json:
    await require_may_keep(request)
    await live.change(lambda draft: keeping.keep(draft, body.name))
    return {}


@router.post(TABLE + "/let-go")
async def let_table_go(request: Request, live: CurrentTable, _: Host) -> Json:
    await require_may_keep(request)
    await live.change(keeping.let_go)
    return {}


@router.post(TABLE + "/owner-invitation")
async def invite_the_owner(request: Request, live: CurrentTable) -> Json:
    if not await is_owner(request):
        raise private_table()
    return {"invitation": current_invitation(live.table, live.clock.now())}


@router.post(TABLE + "/owner-hosts")
async def make_the_owner_host(request: Request, live: CurrentTable, caller: Caller) -> Json:
    """For a club whose members have all lost their places, as when its address has changed."""
    await require_owner(request)
    await live.change(lambda draft: hosting.hand_over(draft, caller, chosen=True))
    return {}
