"""One deal with hints for all and no countdowns. As a prepared match, it counts for nothing."""

import secrets
from functools import partial

from gamester.core.match import Match
from gamester.core.setup import Setup, make_setup
from gamester.routing import action
from gamester.tables.club import attendance
from gamester.tables.draft import Draft
from gamester.tables.live_table import TableRequest
from gamester.tables.prepared.commands import start_prepared
from gamester.tables.prepared.notes import PRACTICE_NOTE
from gamester.tables.prepared.preparation import PRACTICE, Preparation
from gamester.tables.roster.seating import require_lobby
from gamester.words import Words

MOST_SHUFFLES = 100


@action("practice", "host")
async def practise(request: TableRequest, match: int, words: Words) -> None:
    await request.change(partial(attendance.update, presence=request.live.presence))
    await request.change(partial(_deal, match=match, words=words))


def _deal(draft: Draft, match: int, words: Words) -> None:
    table, seats = draft.table, draft.table.roster.seats
    if match < table.play.number or (match == table.play.number and table.play.match):
        return  # the request was repeated
    require_lobby(table)
    usual = table.settings.rules.setup([member.name or "" for member in seats])
    setup = make_setup(usual.game, usual.players, usual.reading, {**usual.options, "deals": 1})
    # A dealer may have nothing to choose, so it is whoever has least need of the practice.
    knowing = table.teaching.knowing
    dealer = max(seats, key=lambda m: (bool(m.bot), m in knowing, m is table.roster.host))
    seat, note = seats.index(dealer), words.phrase(PRACTICE_NOTE)
    seed = _seed_that_is_not_void(setup, seat)
    start_prepared(draft, setup, Preparation(seat, (), note, purpose=PRACTICE, shuffle_seed=seed))


def _seed_that_is_not_void(setup: Setup, dealer: int) -> int:
    """A void deal would be dealt again, and in a large party most of some games' deals are."""
    for _ in range(MOST_SHUFFLES):
        match = Match(setup, dealer, seed := secrets.randbits(52))
        match.next_deal()
        while match.to_act:
            seat = match.to_act[0]
            match.play(seat, match.deal.routine_move(seat) or match.legal_moves(seat)[-1])
        if match.over:
            break
    return seed
