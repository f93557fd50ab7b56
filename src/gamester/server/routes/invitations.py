"""Inviting phones: the link, its QR code, and listening on the local network."""

import io
import zlib
from typing import Any

from fastapi import APIRouter, Request, Response

from gamester.core.errors import Phrase
from gamester.server.http.client_address import is_from_this_machine, not_local
from gamester.server.network import Network, qr_code
from gamester.server.routes.dependencies import network_of, registry_of
from gamester.server.routes.schemas import Body
from gamester.tables.errors import Refusal

router = APIRouter(include_in_schema=False)


class Address(Body):
    address: str | None = None


def invitation_for_page(network: Network, code: str, local: bool, may_keep: bool) -> dict[str, Any]:
    """`local` is whether the page is on the server's own machine."""
    url = network.invitation(code)
    may_open = local and (not url or network.base_url != network.public_url)
    return {
        "url": url,
        "qr": url and f"{network.prefix}/ui/tables/{code}/qr.svg?v={zlib.crc32(url.encode())}",
        "may_open": may_open,
        "may_keep": may_keep,
        "addresses": network.choices if may_open else [],
        "address": network.address,
    }


@router.get("/ui/tables/{code}/qr.svg")
async def qr_image(request: Request, code: str) -> Response:
    live = await registry_of(request).find(code)  # a table or a score pad
    url = network_of(request).invitation(live.table.code)
    if not url:
        raise Refusal("not_found", Phrase("So far only this computer can reach the server."))
    image = io.BytesIO()
    qr_code(url).save(image, kind="svg", omitsize=True, light="#fff")
    return Response(image.getvalue(), media_type="image/svg+xml")


@router.post("/ui/network")
async def let_phones_in(request: Request, body: Address) -> dict[str, Any]:
    if not is_from_this_machine(request):
        raise not_local()
    await network_of(request).open(body.address)
    registry_of(request).notify_all()
    return {}
