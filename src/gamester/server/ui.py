"""Routes for our own pages and terminal. They are not in the OpenAPI, and may change."""

import io
from collections.abc import Callable
from typing import Any, Literal

from fastapi import APIRouter, Request, Response
from pydantic import Field

from gamester.core.errors import Phrase
from gamester.server import bodies, coaching, courtesies, playing, seating
from gamester.server.api import opened, ticket
from gamester.server.bodies import Body
from gamester.server.context import Asker, Host, Live, Tongue, hall_of, network_of
from gamester.server.draft import Draft
from gamester.server.live import LiveTable
from gamester.server.members import NineOrder
from gamester.server.network import is_from_this_machine, qr_code
from gamester.server.paces import PaceName
from gamester.server.refusals import Refusal
from gamester.server.tokens import new_code, new_token

TABLE = "/ui/tables/{code}"
Json = dict[str, Any]
router = APIRouter(include_in_schema=False)
_ADVISER = coaching.Adviser()


class NewParty(bodies.NewTable):
    party: bool = True
    start: bool = False


class Slip(Body):
    id: bodies.MoveId
    version: int
    moves: list[str] = Field(min_length=1, max_length=10)


class TakeBack(Body):
    version: int


class Orders(Body):
    keep: bool | None = None
    turn: bool | None = None
    nine: NineOrder | None = None


class Ready(bodies.WhichMatch):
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
async def open_party(request: Request, wish: NewParty, words: Tongue) -> bodies.OpenedTable:
    return await opened(hall_of(request), wish, words, party=wish.party, start=wish.start)


@router.post(TABLE + "/join")
async def join_or_watch(live: Live, guest: bodies.Guest) -> bodies.Ticket:
    token = new_token()
    await live.change(lambda draft: seating.join(draft, guest.name, token, or_watch=True))
    return ticket(live, token)


@router.post(TABLE + "/slip")
async def slip(live: Live, asker: Asker, wish: Slip) -> Json:
    return await _done(live, lambda d: playing.play(d, asker, wish.id, wish.version, wish.moves))


@router.post(TABLE + "/hint")
async def hint(live: Live, asker: Asker, words: Tongue) -> Json:
    return (await _ADVISER.hint(live.table, asker, words))._asdict()


@router.post(TABLE + "/undo")
async def undo(live: Live, asker: Asker, wish: TakeBack) -> Json:
    return await _done(live, lambda draft: coaching.take_back(draft, asker, wish.version))


@router.post(TABLE + "/orders")
async def orders(live: Live, asker: Asker, wish: Orders) -> Json:
    changes = wish.model_dump(exclude_none=True)
    return await _done(live, lambda draft: draft.add("orders", member=asker.id, **changes))


@router.post(TABLE + "/ready")
async def ready(live: Live, asker: Asker, wish: Ready) -> Json:
    return await _done(live, lambda draft: playing.get_ready(draft, asker, wish.match, wish.deal))


@router.post(TABLE + "/back")
async def back(live: Live, asker: Asker) -> Json:
    return await _done(live, lambda draft: playing.come_back(draft, asker))


@router.post(TABLE + "/react")
async def react(live: Live, asker: Asker, wish: Reaction) -> Json:
    return await _done(live, lambda draft: courtesies.react(draft, asker, wish.reaction))


@router.post(TABLE + "/sit")
async def sit(live: Live, asker: Asker, wish: Name) -> Json:
    return await _done(live, lambda draft: seating.sit(draft, asker, wish.name))


@router.post(TABLE + "/handover")
async def handover(request: Request, live: Live, asker: Asker, wish: Whose) -> Json:
    member = asker if wish.member is None else seating.find_member(live.table, wish.member)
    key, here = new_code(courtesies.KEY_LENGTH), live.is_here(member)
    await live.change(lambda draft: courtesies.make_key(draft, asker, member, key, present=here))
    invitation = network_of(request).invitation(live.table.code)
    url = invitation and f"{invitation}#key={key}"
    qr = url and qr_code(url).svg_data_uri(omitsize=True, light="#fff")
    return {"key": key, "url": url, "qr": qr, "seconds": courtesies.KEY_SECONDS}


@router.post(TABLE + "/claim")
async def claim(live: Live, wish: Key) -> bodies.Ticket:
    token = new_token()
    await live.change(lambda draft: courtesies.use_key(draft, wish.key, token))
    return ticket(live, token)


@router.post(TABLE + "/rules")
async def rules(live: Live, _: Host, wish: NewRules) -> Json:
    def decide(draft: Draft) -> None:
        seating.require_lobby(draft.table)
        seating.change_rules(draft, draft.table.rules.amended(**wish.model_dump()))

    return await _done(live, decide)


@router.post(TABLE + "/settings")
async def settings(live: Live, _: Host, wish: Settings) -> Json:
    changes = wish.model_dump(exclude_none=True)
    return await _done(live, lambda draft: draft.add("settings", **changes))


@router.post(TABLE + "/bots")
async def add_bot(live: Live, _: Host, wish: NewBot, words: Tongue) -> Json:
    return await _done(live, lambda draft: seating.add_bot(draft, wish.bot, words))


@router.post(TABLE + "/seats")
async def arrange(live: Live, _: Host, wish: Seats) -> Json:
    return await _done(live, lambda draft: seating.arrange(draft, wish.members))


@router.post(TABLE + "/remove")
async def remove(live: Live, asker: Asker, wish: Whom) -> Json:
    member = seating.find_member(live.table, wish.member)
    return await _done(live, lambda draft: seating.remove(draft, asker, member))


@router.post(TABLE + "/cover")
async def cover(live: Live, _: Host, wish: Whom) -> Json:
    member = seating.find_member(live.table, wish.member)
    return await _done(live, lambda d: playing.cover(d, member, present=live.is_here(member)))


@router.post(TABLE + "/host")
async def hand_hosting(live: Live, _: Host, wish: Whom) -> Json:
    member = seating.find_member(live.table, wish.member)
    return await _done(live, lambda draft: seating.hand_hosting(draft, member))


@router.get(TABLE + "/qr.svg")
async def qr_image(request: Request, live: Live) -> Response:
    url = network_of(request).invitation(live.table.code)
    if not url:
        raise Refusal("not_found", Phrase("So far only this computer can reach the server."))
    image = io.BytesIO()
    qr_code(url).save(image, kind="svg", omitsize=True, light="#fff")
    return Response(image.getvalue(), media_type="image/svg+xml")


@router.post("/ui/network")
async def let_phones_in(request: Request, wish: Address) -> Json:
    if not is_from_this_machine(request):
        problem = Phrase("That can be done only on the computer that runs the server.")
        raise Refusal("not_local", problem)
    await network_of(request).open(wish.address)
    hall_of(request).announce()
    return {}
