"""Whether a request comes from the server's owner, and what only the owner may do."""

from starlette.requests import HTTPConnection

from gamester.server.http.client_address import is_from_this_machine, not_local
from gamester.server.settings import Settings


async def is_owner(connection: HTTPConnection) -> bool:
    return is_from_this_machine(connection)


async def require_owner(connection: HTTPConnection) -> None:
    if not await is_owner(connection):
        raise not_local()


async def may_keep(connection: HTTPConnection) -> bool:
    settings: Settings = connection.app.state.services.settings
    return settings.allow_keeping or await is_owner(connection)


async def require_may_keep(connection: HTTPConnection) -> None:
    if not await may_keep(connection):
        raise not_local()
