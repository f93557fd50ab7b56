"""What the server's owner may do with kept tables."""

from functools import partial

from fastapi import APIRouter, Request

from gamester.routing import TABLE, Json
from gamester.server.owner import is_owner, require_may_keep, require_owner
from gamester.server.routes.dependencies import AsHost, AsMember, CurrentTable
from gamester.server.routes.schemas import Body
from gamester.tables.club import commands
from gamester.tables.club.invitations import current_invitation
from gamester.tables.errors import private_table
from gamester.tables.roster.hosting import hand_over

router = APIRouter(include_in_schema=False)


class TableName(Body):
    name: str


@router.post(TABLE + "/keep")
async def keep_table(request: Request, host: AsHost, body: TableName) -> Json:
    await require_may_keep(request)
    await host.change(partial(commands.keep, typed=body.name))
    return {}


@router.post(TABLE + "/let-go")
async def let_table_go(request: Request, host: AsHost) -> Json:
    await require_may_keep(request)
    await host.change(commands.let_go)
    return {}


@router.post(TABLE + "/owner-invitation")
async def invite_the_owner(request: Request, live: CurrentTable) -> Json:
    if not await is_owner(request):
        raise private_table()
    return {"invitation": current_invitation(live.table, live.clock.now())}


@router.post(TABLE + "/owner-hosts")
async def make_the_owner_host(request: Request, member: AsMember) -> Json:
    """For a club whose members have all lost their places, as when its address has changed."""
    await require_owner(request)
    await member.change(partial(hand_over, member=member.caller, chosen=True))
    return {}
