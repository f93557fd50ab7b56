"""Whether a request comes from the server's owner, and what only the owner may do.

The owner is a browser that has used a link from `gamester owner`, and has a cookie to show for it.
At a server that is not public, so is anything on the server's own machine. Another site's page
cannot use the cookie, since `http/trusted_hosts.py` refuses its requests and its sockets.
"""

from functools import partial

from starlette.requests import HTTPConnection

from gamester.core.errors import Phrase
from gamester.server.http.client_address import is_from_this_machine
from gamester.server.services import Services
from gamester.server.storage.owners import is_owners
from gamester.tables.errors import Refusal

COOKIE = "gamester-owner"


def _services(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


async def owner_token(connection: HTTPConnection) -> str | None:
    """The cookie, if it is good. Looked up each time, so that revoking works in every process."""
    if not (token := connection.cookies.get(COOKIE)):
        return None
    is_good = await _services(connection).store.run(partial(is_owners, token=token))
    return token if is_good else None


async def is_owner(connection: HTTPConnection) -> bool:
    return is_from_this_machine(connection) or bool(await owner_token(connection))


async def require_owner(connection: HTTPConnection) -> None:
    if await is_owner(connection):
        return
    if _services(connection).settings.is_public:
        problem = Phrase(
            "Only the server's owner can do that. If that is you, run “gamester owner” on the "
            "server, and open its link in this browser."
        )
    else:
        problem = Phrase(
            "Do that on the computer that runs the server. Or run “gamester owner” there, and "
            "open its link in this browser."
        )
    raise Refusal("not_local", problem)


async def may_keep(connection: HTTPConnection) -> bool:
    return _services(connection).settings.allow_keeping or await is_owner(connection)


async def require_may_keep(connection: HTTPConnection) -> None:
    if not _services(connection).settings.allow_keeping:
        await require_owner(connection)
