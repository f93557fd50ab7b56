"""Routes for our own pages and terminal. They are not in the OpenAPI, and may change."""

import io
from collections.abc import Callable
from typing import Any, Literal

from fastapi import APIRouter, Request, Response
from pydantic import Field

from gamester.core.errors import Phrase
from gamester.server.network import is_from_this_machine, qr_code
from gamester.server.routes import schemas
from gamester.server.routes.api import opened, ticket
from gamester.server.routes.dependencies import (
    Caller,
    CurrentTable,
    Host,
    Language,
    network_of,
    registry_of,
)
from gamester.server.routes.schemas import Body
from gamester.tables import hints as coaching
from gamester.tables.commands import playing, seat_transfer, seating
from gamester.tables.draft import Draft
from gamester.tables.errors import Refusal
from gamester.tables.live_table import LiveTable
from gamester.tables.members import NineOrder
from gamester.tables.paces import PaceName
from gamester.tables.tokens import new_code, new_token

TABLE = "/ui/tables/{code}"
Json = dict[str, Any]
router = APIRouter(include_in_schema=False)
_ADVISER = coaching.Adviser()


class NewParty(schemas.NewTable):
    party: bool = True
    start: bool = False


class Slip(Body):
    id: schemas.MoveId
    version: int
    moves: list[str] = Field(min_length=1, max_length=10)


class TakeBack(Body):
    version: int


class Orders(Body):
    keep: bool | None = None
    turn: bool | None = None
    nine: NineOrder | None = None


class Ready(schemas.WhichMatch):
    deal: int


class Reaction(Body):
    reaction: Literal["clap", "laugh", "wow", "groan", "think", "luck"]


class Name(Body):
    name: str | None = None


class Whom(Body):
    member: int


class Whose(Body):
    member: int | None = None


class Key(Body):
    key: str


class NewRules(Body):
    game: str | None = None
    reading: str | None = None
    options: dict[str, Any] | None = None
    party: bool | None = None


class Settings(Body):
    pace: PaceName | None = None
    chances: bool | None = None
    hints: bool | None = None
    paused: bool | None = None


class NewBot(Body):
    bot: str = "casual"


class Seats(Body):
    members: list[int]


class Address(Body):
    address: str | None = None


async def _done(live: LiveTable, decide: Callable[[Draft], None]) -> Json:
    await live.change(decide)
    return {}


@router.post("/ui/tables")
async def open_party(request: Request, body: NewParty, words: Language) -> schemas.OpenedTable:
    return await opened(registry_of(request), body, words, party=body.party, start=body.start)


@router.post(TABLE + "/join")
async def join_or_watch(live: CurrentTable, guest: schemas.Guest) -> schemas.Ticket:
    token = new_token()
    await live.change(lambda draft: seating.join(draft, guest.name, token, or_watch=True))
    return ticket(live, token)


@router.post(TABLE + "/slip")
async def slip(live: CurrentTable, caller: Caller, body: Slip) -> Json:
    return await _done(live, lambda d: playing.play(d, caller, body.id, body.version, body.moves))


@router.post(TABLE + "/hint")
async def hint(live: CurrentTable, caller: Caller, words: Language) -> Json:
    return (await _ADVISER.hint(live.table, caller, words))._asdict()


@router.post(TABLE + "/undo")
async def undo(live: CurrentTable, caller: Caller, body: TakeBack) -> Json:
    return await _done(live, lambda draft: coaching.take_back(draft, caller, body.version))


@router.post(TABLE + "/orders")
async def orders(live: CurrentTable, caller: Caller, body: Orders) -> Json:
    changes = body.model_dump(exclude_none=True)
    return await _done(live, lambda draft: draft.add("orders", member=caller.id, **changes))


@router.post(TABLE + "/ready")
async def ready(live: CurrentTable, caller: Caller, body: Ready) -> Json:
    return await _done(live, lambda draft: playing.get_ready(draft, caller, body.match, body.deal))


@router.post(TABLE + "/back")
async def back(live: CurrentTable, caller: Caller) -> Json:
    return await _done(live, lambda draft: playing.come_back(draft, caller))


@router.post(TABLE + "/react")
async def react(live: CurrentTable, caller: Caller, body: Reaction) -> Json:
    return await _done(live, lambda draft: seat_transfer.react(draft, caller, body.reaction))


@router.post(TABLE + "/sit")
async def sit(live: CurrentTable, caller: Caller, body: Name) -> Json:
    return await _done(live, lambda draft: seating.sit(draft, caller, body.name))


@router.post(TABLE + "/handover")
async def handover(request: Request, live: CurrentTable, caller: Caller, body: Whose) -> Json:
    member = caller if body.member is None else seating.find_member(live.table, body.member)
    key, here = new_code(seat_transfer.KEY_LENGTH), live.is_here(member)
    await live.change(
        lambda draft: seat_transfer.make_key(draft, caller, member, key, present=here)
    )
    invitation = network_of(request).invitation(live.table.code)
    url = invitation and f"{invitation}#key={key}"
    qr = url and qr_code(url).svg_data_uri(omitsize=True, light="#fff")
    return {"key": key, "url": url, "qr": qr, "seconds": seat_transfer.KEY_SECONDS}


@router.post(TABLE + "/claim")
async def claim(live: CurrentTable, body: Key) -> schemas.Ticket:
    token = new_token()
    await live.change(lambda draft: seat_transfer.use_key(draft, body.key, token))
    return ticket(live, token)


@router.post(TABLE + "/rules")
async def rules(live: CurrentTable, _: Host, body: NewRules) -> Json:
    def decide(draft: Draft) -> None:
        seating.require_lobby(draft.table)
        seating.change_rules(draft, draft.table.rules.amended(**body.model_dump()))

    return await _done(live, decide)


@router.post(TABLE + "/settings")
async def settings(live: CurrentTable, _: Host, body: Settings) -> Json:
    changes = body.model_dump(exclude_none=True)
    return await _done(live, lambda draft: draft.add("settings", **changes))


@router.post(TABLE + "/bots")
async def add_bot(live: CurrentTable, _: Host, body: NewBot, words: Language) -> Json:
    return await _done(live, lambda draft: seating.add_bot(draft, body.bot, words))


@router.post(TABLE + "/seats")
async def arrange(live: CurrentTable, _: Host, body: Seats) -> Json:
    return await _done(live, lambda draft: seating.arrange(draft, body.members))


@router.post(TABLE + "/remove")
async def remove(live: CurrentTable, caller: Caller, body: Whom) -> Json:
    member = seating.find_member(live.table, body.member)
    return await _done(live, lambda draft: seating.remove(draft, caller, member))


@router.post(TABLE + "/cover")
async def cover(live: CurrentTable, _: Host, body: Whom) -> Json:
    member = seating.find_member(live.table, body.member)
    return await _done(live, lambda d: playing.cover(d, member, present=live.is_here(member)))


@router.post(TABLE + "/host")
async def hand_hosting(live: CurrentTable, _: Host, body: Whom) -> Json:
    member = seating.find_member(live.table, body.member)
    return await _done(live, lambda draft: seating.hand_hosting(draft, member))


@router.get(TABLE + "/qr.svg")
async def qr_image(request: Request, live: CurrentTable) -> Response:
    url = network_of(request).invitation(live.table.code)
    if not url:
        raise Refusal("not_found", Phrase("So far only this computer can reach the server."))
    image = io.BytesIO()
    qr_code(url).save(image, kind="svg", omitsize=True, light="#fff")
    return Response(image.getvalue(), media_type="image/svg+xml")


@router.post("/ui/network")
async def let_phones_in(request: Request, body: Address) -> Json:
    if not is_from_this_machine(request):
        problem = Phrase("That can be done only on the computer that runs the server.")
        raise Refusal("not_local", problem)
    await network_of(request).open(body.address)
    registry_of(request).announce()
    return {}
