"""The page that an owner's link opens. Its key is in the fragment, which no request carries."""

from functools import partial

from fastapi import APIRouter, Request, Response

from gamester.core.errors import Phrase
from gamester.routing import KEY
from gamester.server.http.request_kinds import limited
from gamester.server.owner import COOKIE, is_owner, owner_token
from gamester.server.routes.dependencies import services_of
from gamester.server.routes.pages.responses import page_response
from gamester.server.routes.schemas import Body
from gamester.server.storage import owners
from gamester.tables.errors import Refusal
from gamester.tables.tokens import new_token
from gamester.web.page import Page

_COOKIE_SECONDS = 400 * 86_400  # the most that browsers allow
router = APIRouter(include_in_schema=False)


class Link(Body):
    key: str


@router.get("/owner")
async def owner_page(request: Request) -> Response:
    return page_response(request, Page("owner.html", {}))


@router.get("/ui/owner")
async def owner_status(request: Request) -> dict[str, bool]:
    return {"owner": await is_owner(request), "by_link": bool(await owner_token(request))}


@router.post("/ui/owner")
@limited(KEY)
async def use_link(request: Request, response: Response, body: Link) -> dict[str, bool]:
    services = services_of(request)
    token, now = await owner_token(request) or new_token(), services.registry.clock.now()
    key = body.key if body.key.isascii() else ""  # half of a surrogate pair cannot be hashed
    if not await services.store.run(partial(owners.use_key, key=key, token=token, now=now)):
        problem = Phrase("This link has been used, is over a day old, or is another server's.")
        raise Refusal("not_local", problem)
    _set_cookie(request, response, token, _COOKIE_SECONDS)
    return {}


@router.post("/ui/owner/revoke")
async def revoke(request: Request, response: Response) -> dict[str, bool]:
    if token := request.cookies.get(COOKIE):
        await services_of(request).store.run(partial(owners.revoke, token=token))
    _set_cookie(request, response, "", 0)
    return {}


def _set_cookie(request: Request, response: Response, token: str, seconds: int) -> None:
    response.set_cookie(
        COOKIE,
        token,
        seconds,
        path=request.scope.get("root_path") or "/",
        # Only the browser knows whether it came by a proxy's HTTPS, or straight to loopback.
        secure=request.headers.get("origin", "").startswith("https:"),
        httponly=True,
        samesite="lax",
    )
