"""Asking for a hint."""

from functools import partial

from gamester.routing import Json, RequestKind, action
from gamester.tables.hints.search import may_have_hints
from gamester.tables.live_table import TableRequest
from gamester.tables.orders.commands import wait_for
from gamester.words import Words


@action("hint", kind=RequestKind("hint", "hints"))
async def hint(request: TableRequest, words: Words) -> Json:
    live = request.live
    if may_have_hints(live.table, request.caller):
        await request.change(partial(wait_for, member=request.caller))
    return (await live.hints.hint(live.table, request.caller, words)).to_json()
