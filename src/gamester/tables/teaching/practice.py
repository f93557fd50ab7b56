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
    seed = _seed_with_one_void_deal_at_most(setup, seat)
    start_prepared(draft, setup, Preparation(seat, (), note, purpose=PRACTICE, shuffle_seed=seed))


def _seed_with_one_void_deal_at_most(setup: Setup, dealer: int) -> int:
    """The first deal is void as often as in a match, where a crowd may need many more."""
    wanted = None
    for _ in range(MOST_SHUFFLES):
        match = Match(setup, dealer, seed := secrets.randbits(52))
        while not match.over and match.deal_number < 2:
            _play_a_deal(match)
        wanted = wanted or match.deal_number
        if match.over and match.deal_number == wanted:
            break
    return seed


def _play_a_deal(match: Match) -> None:
    match.next_deal()
    while match.to_act:
        seat = match.to_act[0]
        match.play(seat, match.deal.routine_move(seat) or match.legal_moves(seat)[-1])
