"""Links for other devices and their QR codes, and listening on the local network."""

import io
import zlib

from fastapi import APIRouter, Request, Response

from gamester.core.errors import Phrase
from gamester.pad.commands import handover
from gamester.routing import TABLE, Json
from gamester.server.network import Network
from gamester.server.owner import require_owner
from gamester.server.routes.dependencies import AsMember, network_of, registry_of, token_of
from gamester.server.routes.schemas import Body
from gamester.tables.club.invitations import current_invitation
from gamester.tables.errors import Refusal
from gamester.tables.live_table import LiveTable
from gamester.tables.log.live_log import AnyLog
from gamester.tables.roster import seat_keys
from gamester.tables.tokens import new_code
from gamester.web.public_links import qr_code, qr_data_uri

router = APIRouter(include_in_schema=False)


class Address(Body):
    address: str | None = None


class SeatOwner(Body):
    member: int | None = None


def invitation_for_page(network: Network, is_owner: bool, may_keep: bool, live: AnyLog) -> Json:
    code, invitation = live.state.code, None
    if isinstance(live, LiveTable):
        invitation = current_invitation(live.table, live.clock.now())
    url = network.invitation(code)
    if url and invitation:
        url += f"#invite={invitation}"
        qr: str | None = qr_data_uri(url)
    else:
        qr = url and f"{network.prefix}/ui/tables/{code}/qr.svg?v={zlib.crc32(url.encode())}"
    may_open = is_owner and (not url or network.base_url != network.public_url)
    return {
        "url": url,
        "qr": qr,
        "invitation": invitation,
        "is_owner": is_owner,
        "may_open": may_open,
        "may_keep": may_keep,
        "addresses": network.choices if may_open else [],
        "address": network.address,
    }


@router.get("/ui/tables/{code}/qr.svg")
async def qr_image(request: Request, code: str) -> Response:
    live = await registry_of(request).find(code)  # a table or a score pad
    live.viewer_with(None)
    url = network_of(request).invitation(live.state.code)
    if not url:
        raise Refusal("not_found", Phrase("So far only this computer can reach the server."))
    image = io.BytesIO()
    qr_code(url).save(image, kind="svg", omitsize=True, light="#fff")
    return Response(image.getvalue(), media_type="image/svg+xml")


@router.post(TABLE + "/handover")
async def make_seat_key(request: Request, member: AsMember, body: SeatOwner) -> Json:
    live, caller, key = member.live, member.caller, new_code(seat_keys.KEY_LENGTH)
    owner = caller if body.member is None else live.table.roster.find(body.member)
    await member.change(lambda draft: seat_keys.make_key(draft, caller, owner, key, live.presence))
    return _key_json(request, live.table.code, key)


@router.post(TABLE + "/pad/handover")
async def make_pad_key(request: Request, code: str) -> Json:
    live, key = await registry_of(request).find(code), new_code(seat_keys.KEY_LENGTH)
    live.require_kind("pad", token_of(request))
    await live.request(token_of(request)).change(lambda draft: handover.make_key(draft, key))
    return _key_json(request, live.state.code, key)


def _key_json(request: Request, code: str, key: str) -> Json:
    link = network_of(request).invitation(code)
    url = link and f"{link}#key={key}"
    return {
        "key": key,
        "url": url,
        "qr": url and qr_data_uri(url),
        "seconds": seat_keys.KEY_SECONDS,
    }


@router.get("/ui/network")
async def guest_address(request: Request) -> Json:
    """How a page's links for others begin now."""
    address = network_of(request).base_url_for_links(request.url.hostname or "")
    return {"guest_address": address or ""}


@router.post("/ui/network")
async def let_phones_in(request: Request, body: Address) -> Json:
    await require_owner(request)
    await network_of(request).open(body.address)
    registry_of(request).notify_all()
    return {}
